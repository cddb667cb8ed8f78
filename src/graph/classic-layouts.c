#include "graph/classic-layouts.h"

#include <math.h>

#include "graph/igraph-call.h"

enum { FRUCHTERMAN_REINGOLD_ROUNDS = 500, KAMADA_KAWAI_MOVES_PER_NODE = 50 };

typedef igraph_error_t (*Method)(const igraph_t *graph, igraph_matrix_t *places);

/* igraph's faster grid variant folds state graphs into a ball. */
static igraph_error_t fruchterman_reingold(const igraph_t *graph, igraph_matrix_t *places) {
    return igraph_layout_fruchterman_reingold(graph, places, FALSE, FRUCHTERMAN_REINGOLD_ROUNDS,
                                              sqrt((double)igraph_vcount(graph)), IGRAPH_LAYOUT_NOGRID, NULL, NULL,
                                              NULL, NULL, NULL);
}

static igraph_error_t kamada_kawai(const igraph_t *graph, igraph_matrix_t *places) {
    const igraph_integer_t n_nodes = igraph_vcount(graph);
    return igraph_layout_kamada_kawai(graph, places, FALSE, KAMADA_KAWAI_MOVES_PER_NODE * n_nodes, 0, (double)n_nodes,
                                      NULL, NULL, NULL, NULL, NULL);
}

static double *lay_out(ScGraph *graph, Method method, guint64 seed, const ScJob *job, GError **error) {
    const guint32 n_nodes = sc_graph_n_nodes(graph);
    if (n_nodes > SC_CLASSIC_LAYOUT_MAX_NODES) {
        sc_fail(error, SC_ERROR_LIMIT,
                N_("this layout is for spaces of up to %u states, and this one has %u; choose force or layers"),
                SC_CLASSIC_LAYOUT_MAX_NODES, n_nodes);
        return NULL;
    }

    g_autoptr(ScIgraphCall) call = sc_igraph_enter(_("Laying out"), seed, job, error);
    if (!call)
        return NULL;

    const igraph_t *undirected = sc_igraph_of(call, graph);
    if (!undirected)
        return NULL;

    g_auto(igraph_matrix_t) places = {0};
    if (!sc_igraph_ok(call, igraph_matrix_init(&places, n_nodes, 2)))
        return NULL;
    if (!sc_igraph_ok(call, method(undirected, &places)))
        return NULL;

    double *coordinates = g_new(double, 2 * (gsize)n_nodes);
    for (ScNode node = 0; node < n_nodes; node++) {
        coordinates[node] = MATRIX(places, node, 0);
        coordinates[(gsize)n_nodes + node] = MATRIX(places, node, 1);
    }

    return coordinates;
}

double *sc_graph_fruchterman_reingold(ScGraph *graph, guint64 seed, const ScJob *job, GError **error) {
    g_return_val_if_fail(graph != NULL, NULL);

    return lay_out(graph, fruchterman_reingold, seed, job, error);
}

double *sc_graph_kamada_kawai(ScGraph *graph, guint64 seed, const ScJob *job, GError **error) {
    g_return_val_if_fail(graph != NULL, NULL);

    return lay_out(graph, kamada_kawai, seed, job, error);
}
