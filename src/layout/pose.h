#pragma once

#include "layout/layout.h"

/* The mean length of a sample of the edges; 1 if there are none or they have no length. Time O(1). */
double sc_typical_edge(const ScAdjacency *links, const ScPoint *points);

/* The layout of these points, centred, with its long axis horizontal, node 0 in the upper left quarter and a typical
 * edge 1 long. Time O(nodes). */
ScLayout *sc_layout_posed(const ScAdjacency *links, const ScPoint *points);
