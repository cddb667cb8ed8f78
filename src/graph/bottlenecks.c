/* Bottlenecks are the dominators of the goal. They all lie on any one solution, so away from it, nodes that reach each
 * other by reversible moves can stand as one. That spares igraph nearly all the moves of a large space. */
#include "graph/igraph-call.h"
#include "graph/structure.h"

/* A group goes by the number of its first node. All final nodes form the goal, which is numbered after the last. */
typedef struct {
    const ScGraph *graph;
    ScNode goal;
    ScNode *group_of;
    ScNode *members; /* Every node but the final ones, group after group. */
    guint32 n_members;
} Groups;

static void join(Groups *groups, ScNode node, ScNode group) {
    groups->group_of[node] = group;
    groups->members[groups->n_members++] = node;
}

static ScNode step_back(const ScGraph *graph, const ScDistance *distances, ScNode node) {
    const ScNode *before = graph->links.to + graph->links.first[node];
    while (distances[*before] != distances[node] - 1 || !sc_adjacency_has(&graph->arcs, *before, node))
        before++;
    return *before;
}

/* Forms the goal, and a group for each node on a shortest way to it. FALSE if there is no way. */
static gboolean single_out_a_solution(Groups *groups, ScNode start, const guint8 *final) {
    g_autofree ScDistance *distances = g_new(ScDistance, groups->goal);
    sc_adjacency_distances(&groups->graph->arcs, &start, 1, distances);
    ScNode end = SC_NO_NODE;
    for (ScNode node = 0; node < groups->goal; node++) {
        groups->group_of[node] = final[node] ? groups->goal : SC_NO_NODE;
        if (final[node] && distances[node] < (end == SC_NO_NODE ? SC_UNREACHABLE : distances[end]))
            end = node;
    }
    for (ScNode node = end; node != SC_NO_NODE && node != start;) {
        node = step_back(groups->graph, distances, node);
        join(groups, node, node);
    }
    return end != SC_NO_NODE;
}

static void grow_group(Groups *groups, ScNode first) {
    const ScAdjacency *arcs = &groups->graph->arcs;
    guint32 next = groups->n_members;
    for (join(groups, first, first); next < groups->n_members; next++) {
        const ScNode node = groups->members[next];
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            if (groups->group_of[arcs->to[arc]] == SC_NO_NODE && sc_adjacency_has(arcs, arcs->to[arc], node))
                join(groups, arcs->to[arc], first);
    }
}

static igraph_error_t list_arcs_between(const Groups *groups, igraph_vector_int_t *ends) {
    const ScAdjacency *arcs = &groups->graph->arcs;
    g_autofree ScNode *last_from = g_new(ScNode, groups->goal + 1);
    for (ScNode group = 0; group <= groups->goal; group++)
        last_from[group] = SC_NO_NODE;
    IGRAPH_CHECK(igraph_vector_int_init(ends, 0));
    for (guint32 i = 0; i < groups->n_members; i++) {
        const ScNode node = groups->members[i], from = groups->group_of[node];
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++) {
            const ScNode to = groups->group_of[arcs->to[arc]];
            if (to == from || last_from[to] == from)
                continue;
            last_from[to] = from;
            IGRAPH_CHECK(igraph_vector_int_push_back(ends, from));
            IGRAPH_CHECK(igraph_vector_int_push_back(ends, to));
        }
    }
    return IGRAPH_SUCCESS;
}

static gboolean mark_dominators(const Groups *groups, ScNode start, guint8 *marks, const ScJob *job, GError **error) {
    g_autoptr(ScIgraphCall) call = sc_igraph_enter(_("Finding bottlenecks"), 0, job, error);
    g_auto(igraph_vector_int_t) ends = {0}, dominators = {0};
    if (!call || !sc_igraph_ok(call, list_arcs_between(groups, &ends)))
        return FALSE;
    g_autoptr(igraph_t) flow = sc_igraph_new(call, &ends, groups->goal + 1, TRUE);
    if (!flow || !sc_igraph_ok(call, igraph_vector_int_init(&dominators, 0)) ||
        !sc_igraph_ok(call, igraph_dominator_tree(flow, start, &dominators, NULL, NULL, IGRAPH_OUT)))
        return FALSE;
    for (igraph_integer_t node = VECTOR(dominators)[groups->goal]; node != start; node = VECTOR(dominators)[node])
        marks[node] = TRUE;
    return TRUE;
}

guint8 *sc_graph_bottlenecks(ScGraph *graph, ScNode start, const guint8 *final, const ScJob *job, GError **error) {
    const guint32 n_nodes = sc_graph_n_nodes(graph);
    g_autofree guint8 *marks = g_new0(guint8, n_nodes);
    g_autofree ScNode *group_of = g_new(ScNode, n_nodes);
    g_autofree ScNode *members = g_new(ScNode, n_nodes);
    Groups groups = {graph, n_nodes, group_of, members};
    if (final[start] || !single_out_a_solution(&groups, start, final))
        return g_steal_pointer(&marks);
    for (ScNode node = 0; node < n_nodes; node++)
        if (group_of[node] == SC_NO_NODE)
            grow_group(&groups, node);
    return mark_dominators(&groups, start, marks, job, error) ? g_steal_pointer(&marks) : NULL;
}
