#pragma once

#include "layout/layout.h"

/* The mean length of a sample of the edges; 1 if there are none or they have no length. Time O(1). */
double sc_typical_edge(const ScAdjacency *links, const ScPoint *points);

/* The layout of these points, centred, with its long axis horizontal and a typical edge 1 long. Node 0 lies in the
 * upper half, and left of the final states, or else of the centre. `to_goal` may be NULL. Time O(nodes). */
ScLayout *sc_layout_posed(const ScAdjacency *links, const ScPoint *points, const ScDistance *to_goal);
