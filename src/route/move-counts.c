#include "route/move-counts.h"

static guint add_move(GArray *counts, const ScSpace *space, ScNode from, ScMove move, ScNode to) {
    const ScMoveCount count = {.move = move, .to = to, .is_best = sc_space_trend(space, from, to) == SC_TREND_CLOSER};
    g_array_append_val(counts, count);
    return counts->len - 1;
}

static void add_network_moves(GArray *counts, const ScSpace *space, ScNode node) {
    if (sc_space_is_sample(space)) {
        const ScAdjacency *arcs = &space->graph->arcs;
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            add_move(counts, space, node, space->moves[arc], arcs->to[arc]);
        return;
    }

    /* A state at the edge of a truncated space has moves that are no arcs. */
    g_auto(ScSuccessors) successors = sc_successors_new(space->level);
    sc_successors_of(&successors, sc_space_state(space, node));
    for (guint i = 0; i < successors.count; i++)
        add_move(counts, space, node, successors.moves[i], sc_space_find(space, sc_successors_state(&successors, i)));
}

/* A log may spell a move in another way than the network does, so the same end will also do. */
static guint find_or_add(GArray *counts, const ScSpace *space, ScNode from, ScMove move, ScNode to) {
    for (guint i = 0; i < counts->len; i++)
        if (g_array_index(counts, ScMoveCount, i).move == move)
            return i;

    for (guint i = 0; to != SC_NO_NODE && to != from && i < counts->len; i++)
        if (g_array_index(counts, ScMoveCount, i).to == to)
            return i;

    return add_move(counts, space, from, move, to);
}

static int most_chosen_first(gconstpointer first, gconstpointer second) {
    const ScMoveCount *a = first;
    const ScMoveCount *b = second;
    return (a->count < b->count) - (a->count > b->count);
}

GArray *sc_move_counts_at(const ScSpace *space, const ScRoutes *routes, ScNode node) {
    g_return_val_if_fail(space != NULL && node < sc_space_n_nodes(space), NULL);

    GArray *counts = g_array_new(FALSE, FALSE, sizeof(ScMoveCount));
    if (sc_space_is_folded(space, node))
        return counts;

    add_network_moves(counts, space, node);

    for (guint i = 0; routes && i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        for (guint step = 0; route->attempt->valid && step < route->attempt->n_moves; step++) {
            if (route->nodes[step] != node)
                continue;

            const guint index = find_or_add(counts, space, node, route->attempt->moves[step], route->nodes[step + 1]);
            g_array_index(counts, ScMoveCount, index).count++;
        }
    }

    g_array_sort(counts, most_chosen_first);
    return counts;
}

guint sc_move_counts_total(const GArray *counts) {
    g_return_val_if_fail(counts != NULL, 0);

    guint total = 0;
    for (guint i = 0; i < counts->len; i++)
        total += g_array_index(counts, ScMoveCount, i).count;
    return total;
}
