#pragma once

#include "puzzle/level-set.h"
#include "space/space.h"

/* The rows of one level, or NULL with an error. Called on any thread; every call returns the same columns. */
typedef ScTable *(*ScLevelRowsFunc)(ScLevel *level, gconstpointer user_data, const ScJob *job, GError **error);

/* Works through the levels on all threads and joins their rows in the order of the set, which is not empty. */
ScTable *sc_levels_tabulate(const ScLevelSet *levels, ScLevelRowsFunc rows_of, gconstpointer user_data,
                            const ScJob *job, GError **error);

/* The same from a level's space. */
typedef ScTable *(*ScSpaceRowsFunc)(ScSpace *space, gconstpointer user_data);

/* Explores each level first. Each thread holds one space at a time. */
ScTable *sc_spaces_tabulate(const ScLevelSet *levels, const ScExploreOptions *options, ScSpaceRowsFunc rows_of,
                            gconstpointer user_data, const ScJob *job, GError **error);
