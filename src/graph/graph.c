#include "graph/graph.h"

ScGraph *sc_graph_new(ScAdjacency arcs) {
    ScGraph *graph = g_atomic_rc_box_new0(ScGraph);
    graph->arcs = arcs;
    graph->links = sc_adjacency_symmetric(&arcs);
    return graph;
}

ScGraph *sc_graph_ref(ScGraph *graph) {
    return g_atomic_rc_box_acquire(graph);
}

static void clear(ScGraph *graph) {
    sc_adjacency_clear(&graph->arcs);
    sc_adjacency_clear(&graph->links);
}

void sc_graph_unref(ScGraph *graph) {
    g_atomic_rc_box_release_full(graph, (GDestroyNotify)clear);
}
