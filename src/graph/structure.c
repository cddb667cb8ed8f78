#include "graph/structure.h"

#include "graph/igraph-call.h"
#include "graph/igraph-versions.h"

/* Leiden maximises modularity when nodes weigh their degrees and the resolution is one over their sum. */
static gboolean find_communities(ScIgraphCall *call, ScGraph *graph, igraph_vector_int_t *communities) {
    static const double randomness = 0.01;
    static const int passes = 2;

    const igraph_t *undirected = sc_igraph_of(call, graph);
    if (!undirected)
        return FALSE;

    g_auto(igraph_vector_t) degrees = {0};
    if (!sc_igraph_ok(call, igraph_vector_init(&degrees, sc_graph_n_nodes(graph))))
        return FALSE;
    for (ScNode node = 0; node < sc_graph_n_nodes(graph); node++)
        VECTOR(degrees)[node] = sc_adjacency_degree(&graph->links, node);

    const double resolution = 0.5 / MAX(sc_graph_n_edges(graph), 1);
    return sc_igraph_ok(call, sc_igraph_leiden(undirected, &degrees, resolution, randomness, passes, communities));
}

static guint32 *number_by_first_node(const igraph_vector_int_t *communities, guint32 n_nodes, guint32 *n_regions) {
    /* For each community, its region counted from 1, or 0 while it has none. */
    g_autofree guint32 *ordinals = g_new0(guint32, n_nodes);
    guint32 *regions = g_new(guint32, n_nodes);

    *n_regions = 0;
    for (ScNode node = 0; node < n_nodes; node++) {
        const igraph_integer_t community = VECTOR(*communities)[node];
        if (ordinals[community] == 0)
            ordinals[community] = ++*n_regions;
        regions[node] = ordinals[community] - 1;
    }

    return regions;
}

guint32 *sc_graph_regions(ScGraph *graph, guint64 seed, guint32 *n_regions, const ScJob *job, GError **error) {
    g_return_val_if_fail(graph != NULL && n_regions != NULL, NULL);

    g_autoptr(ScIgraphCall) call = sc_igraph_enter(_("Finding regions"), seed, job, error);
    if (!call)
        return NULL;

    const guint32 n_nodes = sc_graph_n_nodes(graph);
    g_auto(igraph_vector_int_t) communities = {0};
    if (!sc_igraph_ok(call, igraph_vector_int_init(&communities, n_nodes)))
        return NULL;
    if (!find_communities(call, graph, &communities))
        return NULL;

    return number_by_first_node(&communities, n_nodes, n_regions);
}

double *sc_graph_betweenness(ScGraph *graph, const ScJob *job, GError **error) {
    g_return_val_if_fail(graph != NULL, NULL);

    const guint32 n_nodes = sc_graph_n_nodes(graph);
    if (n_nodes > SC_BETWEENNESS_MAX_NODES) {
        sc_fail(error, SC_ERROR_LIMIT, N_("betweenness is for spaces of up to %u states, and this one has %u"),
                SC_BETWEENNESS_MAX_NODES, n_nodes);
        return NULL;
    }

    g_autoptr(ScIgraphCall) call = sc_igraph_enter(_("Finding betweenness"), 0, job, error);
    if (!call)
        return NULL;

    const igraph_t *undirected = sc_igraph_of(call, graph);
    if (!undirected)
        return NULL;

    g_auto(igraph_vector_t) values = {0};
    if (!sc_igraph_ok(call, igraph_vector_init(&values, n_nodes)))
        return NULL;
    if (!sc_igraph_ok(call, sc_igraph_betweenness(undirected, &values)))
        return NULL;

    return g_memdup2(VECTOR(values), n_nodes * sizeof(double));
}
