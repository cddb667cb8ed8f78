#pragma once

#include "puzzle/level-set.h"
#include "space/space.h"

/* The rows of one level. Called on any thread; every call returns the same columns. */
typedef ScTable *(*ScSpaceRowsFunc)(ScSpace *space, gconstpointer user_data);

/* Explores the levels on all threads and joins their rows in the order of the set, which is not empty.
 * Each thread holds one space at a time. */
ScTable *sc_spaces_tabulate(const ScLevelSet *levels, const ScExploreOptions *options, ScSpaceRowsFunc rows_of,
                            gconstpointer user_data, const ScJob *job, GError **error);
