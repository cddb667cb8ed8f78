/* What igraph says of a state graph. Each call gives a value for every node, which the caller frees. */
#pragma once

#include "base/job.h"
#include "graph/graph.h"

/* 1 for the nodes that every way from `start` to a node marked in `final` passes, except those ends themselves. */
guint8 *sc_graph_bottlenecks(ScGraph *graph, ScNode start, const guint8 *final, const ScJob *job, GError **error);

/* Communities, numbered from 0 in the order of their first node. The same seed gives the same regions. */
guint32 *sc_graph_regions(ScGraph *graph, guint64 seed, guint32 *n_regions, const ScJob *job, GError **error);

#define SC_BETWEENNESS_MAX_NODES 10000

/* The number of shortest paths through each node, with edges taken both ways; equally short paths share one count.
 * Time O(nodes × moves), so a graph past the limit is refused. */
double *sc_graph_betweenness(ScGraph *graph, const ScJob *job, GError **error);
