/* Graphs of some of a graph's nodes. */
#pragma once

#include "graph/graph.h"

/* Of the ScNodes in `nodes`, in that order. `places` has the place of each in that list, and SC_NO_NODE for others. */
ScGraph *sc_graph_of_part(const ScAdjacency *arcs, const GArray *nodes, const ScNode *places);

/* Of the nodes that may still reach the goal, in their order. It fills in `places`. Time O(nodes + arcs). */
ScGraph *sc_graph_of_living(const ScGraph *graph, const ScDistance *to_goal, ScNode *places);
