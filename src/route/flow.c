/* Every visit and every move becomes a passage. Sorting them brings those of one node or edge together, and within
 * them those of one player, so that one pass counts both the passages and the players. */
#include "route/flow.h"

#include <stdlib.h>

/* One passage of an edge, or with `to` equal to `from` one visit of a node. */
typedef struct {
    ScNode from;
    ScNode to;
    guint player;
    gboolean given_up;
    gboolean is_forward;
} Passage;

static int compare(guint a, guint b) {
    return (a > b) - (a < b);
}

static int compare_passages(gconstpointer first, gconstpointer second) {
    const Passage *a = first;
    const Passage *b = second;

    if (a->from != b->from)
        return compare(a->from, b->from);
    if (a->to != b->to)
        return compare(a->to, b->to);
    return compare(a->player, b->player);
}

static void add_passages(GArray *passages, const ScRoute *route) {
    const guint last = route->attempt->n_moves;

    for (guint step = 0; step <= last; step++) {
        const ScNode node = route->nodes[step];
        if (node == SC_NO_NODE)
            continue;

        const gboolean given_up = step == last && sc_attempt_given_up(route->attempt);
        const Passage visit = {.from = node, .to = node, .player = route->player, .given_up = given_up};
        g_array_append_val(passages, visit);
        if (step == last)
            break;

        const ScNode next = route->nodes[step + 1];
        const Passage move = {
            .from = MIN(node, next),
            .to = MAX(node, next),
            .player = route->player,
            .is_forward = node < next,
        };
        if (next != SC_NO_NODE && next != node)
            g_array_append_val(passages, move);
    }
}

/* Adds the sorted passages of one node or edge. */
static void add_place(ScFlow *flow, const Passage *passages, guint count) {
    guint players = 0;
    guint given_up = 0;
    guint forward = 0;
    for (guint i = 0; i < count; i++) {
        players += i == 0 || passages[i].player != passages[i - 1].player;
        given_up += passages[i].given_up;
        forward += passages[i].is_forward;
    }

    if (passages->from == passages->to) {
        const ScFlowNode node = {.node = passages->from, .visits = count, .players = players, .given_up = given_up};
        g_array_append_val(flow->nodes, node);
    } else {
        const ScFlowEdge edge = {
            .from = passages->from,
            .to = passages->to,
            .traversals = count,
            .players = players,
            .forward = forward,
        };
        g_array_append_val(flow->edges, edge);
    }
}

static void add_places(ScFlow *flow, const GArray *passages) {
    const Passage *all = (const Passage *)passages->data;

    guint end = 0;
    for (guint first = 0; first < passages->len; first = end) {
        while (end < passages->len && all[end].from == all[first].from && all[end].to == all[first].to)
            end++;
        add_place(flow, all + first, end - first);
    }
}

ScFlow *sc_flow_new(const ScRoutes *routes, const guint8 *included) {
    g_return_val_if_fail(routes != NULL, NULL);

    ScFlow *flow = g_new0(ScFlow, 1);
    flow->edges = g_array_new(FALSE, FALSE, sizeof(ScFlowEdge));
    flow->nodes = g_array_new(FALSE, FALSE, sizeof(ScFlowNode));

    g_autoptr(GArray) passages = g_array_new(FALSE, FALSE, sizeof(Passage));
    g_autofree guint8 *is_counted = g_new0(guint8, routes->n_players + 1);
    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        if (!route->attempt->valid || (included && !included[i]))
            continue;

        flow->n_routes++;
        flow->n_players += !is_counted[route->player];
        is_counted[route->player] = TRUE;
        add_passages(passages, route);
    }

    g_array_sort(passages, compare_passages);
    add_places(flow, passages);
    return flow;
}

void sc_flow_free(ScFlow *flow) {
    g_array_unref(flow->edges);
    g_array_unref(flow->nodes);
    g_free(flow);
}

static int compare_nodes(gconstpointer a, gconstpointer b) {
    return compare(((const ScFlowNode *)a)->node, ((const ScFlowNode *)b)->node);
}

const ScFlowNode *sc_flow_node(const ScFlow *flow, ScNode node) {
    g_return_val_if_fail(flow != NULL, NULL);

    if (flow->nodes->len == 0)
        return NULL;

    const ScFlowNode wanted = {.node = node};
    return bsearch(&wanted, flow->nodes->data, flow->nodes->len, sizeof wanted, compare_nodes);
}
