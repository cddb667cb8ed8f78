#pragma once

#include "space/space.h"

/* The second half of exploring: fills in the distances, final states and optimal subgraph. Time O(moves). */
void sc_space_find_distances(ScSpace *space, const ScAdjacency *reverse);
