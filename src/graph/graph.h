#pragma once

#include "base/job.h"
#include "graph/adjacency.h"

/* A state graph. Immutable. */
typedef struct {
    ScAdjacency arcs;  /* One for each move. */
    ScAdjacency links; /* The same without direction: each joined pair once from either end. */
    gpointer igraph;   /* The links as an igraph_t, made on first use. Only for this folder, under igraph's lock. */
} ScGraph;

/* Takes the arrays of `arcs`. `reverse` is their sc_adjacency_reverse, and stays the caller's.
 * Time and memory O(nodes + arcs). */
ScGraph *sc_graph_new(ScAdjacency arcs, const ScAdjacency *reverse);
void sc_graph_free(ScGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScGraph, sc_graph_free)

/* Makes the igraph graph now, which the first question about structure would otherwise do.
 * Time O(nodes + edges) without a chance to cancel; keeps 32 bytes an edge. */
gboolean sc_graph_build_igraph(ScGraph *graph, const ScJob *job, GError **error);

static inline guint32 sc_graph_n_nodes(const ScGraph *graph) {
    return graph->arcs.n_nodes;
}

/* A move and its inverse are one edge. */
static inline guint32 sc_graph_n_edges(const ScGraph *graph) {
    return graph->links.first[graph->links.n_nodes] / 2;
}
