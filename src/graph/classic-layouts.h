/* igraph's layouts. Both take time O(nodes²) in each round, so they refuse a graph past the limit.
 * Each gives every x and then every y, in an array that the caller frees. */
#pragma once

#include "graph/graph.h"

#define SC_CLASSIC_LAYOUT_MAX_NODES 2500

double *sc_graph_fruchterman_reingold(ScGraph *graph, guint64 seed, const ScJob *job, GError **error);
double *sc_graph_kamada_kawai(ScGraph *graph, guint64 seed, const ScJob *job, GError **error);
