#include "graph/part.h"

ScGraph *sc_graph_of_part(const ScAdjacency *arcs, const GArray *nodes, const ScNode *places) {
    g_return_val_if_fail(arcs != NULL && nodes != NULL && places != NULL, NULL);

    GArray *to = g_array_sized_new(FALSE, FALSE, sizeof(ScNode), nodes->len);
    ScAdjacency kept = {.n_nodes = nodes->len, .first = g_new0(guint32, nodes->len + 1)};

    for (guint i = 0; i < nodes->len; i++) {
        const ScNode node = g_array_index(nodes, ScNode, i);
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            if (places[arcs->to[arc]] != SC_NO_NODE)
                g_array_append_val(to, places[arcs->to[arc]]);

        kept.first[i + 1] = to->len;
    }

    kept.to = (ScNode *)g_array_free(to, FALSE);
    g_auto(ScAdjacency) reverse = sc_adjacency_reverse(&kept);
    return sc_graph_new(kept, &reverse);
}

ScGraph *sc_graph_of_living(const ScGraph *graph, const ScDistance *to_goal, ScNode *places) {
    g_return_val_if_fail(graph != NULL && to_goal != NULL && places != NULL, NULL);

    g_autoptr(GArray) living = g_array_new(FALSE, FALSE, sizeof(ScNode));
    for (ScNode node = 0; node < sc_graph_n_nodes(graph); node++) {
        places[node] = to_goal[node] == SC_UNREACHABLE ? SC_NO_NODE : living->len;
        if (places[node] != SC_NO_NODE)
            g_array_append_val(living, node);
    }

    return sc_graph_of_part(&graph->arcs, living, places);
}
