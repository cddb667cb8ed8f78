#pragma once

#include "puzzle/level-set.h"
#include "space/space.h"

/* One row: the level's name, `solvable`, `truncated`, and every measure that its puzzle has. Time O(moves). */
ScTable *sc_measure_space(const ScSpace *space);

/* That row for each level of the set, explored on all threads, with the set's facts beside it. */
ScTable *sc_measure_levels(const ScLevelSet *levels, const ScExploreOptions *options, const ScJob *job, GError **error);
