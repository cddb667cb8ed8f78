#include "route/walkers.h"

#include "route/hitting-time.h"

const char *const sc_walker_names[] = {"random", "climber", "drawn", NULL};

double sc_walker_weight(const ScWalker *walker, const ScSpace *space, ScNode from, ScNode to) {
    if (walker->kind == SC_WALKER_DRAWN && sc_distance_is_finite(space->to_goal[from])) {
        const gboolean leads_closer = space->to_goal[to] < space->to_goal[from];
        return space->to_goal[from] + (leads_closer ? walker->bias : 0);
    }

    const ScPuzzleFacts *facts = &space->level->puzzle->facts;
    const gboolean can_be_reluctant = walker->kind == SC_WALKER_CLIMBER && facts->is_counterintuitive;
    if (can_be_reluctant &&
        facts->is_counterintuitive(space->level, sc_space_state(space, from), sc_space_state(space, to)))
        return SC_CLIMBER_RELUCTANCE;
    return 1;
}

/* The space's arcs, but with a single one from each dead end, which leads to the start. */
static ScAdjacency arcs_with_restarts(const ScSpace *space) {
    const ScAdjacency *arcs = &space->graph->arcs;
    const ScAdjacency result = {
        .n_nodes = arcs->n_nodes,
        .first = g_new0(guint32, arcs->n_nodes + 1),
        .to = g_new(ScNode, (gsize)arcs->first[arcs->n_nodes] + arcs->n_nodes),
    };

    guint32 count = 0;
    for (ScNode node = 0; node < arcs->n_nodes; node++) {
        if (sc_space_is_dead(space, node))
            result.to[count++] = SC_START_NODE;
        for (guint32 arc = arcs->first[node]; !sc_space_is_dead(space, node) && arc < arcs->first[node + 1]; arc++)
            result.to[count++] = arcs->to[arc];
        result.first[node + 1] = count;
    }
    return result;
}

double sc_walker_expected_moves(const ScWalker *walker, const ScSpace *space, const ScJob *job) {
    g_return_val_if_fail(walker != NULL && space != NULL, NAN);

    if (!sc_space_is_whole(space) || !sc_distance_is_finite(space->lsp))
        return NAN;

    g_auto(ScAdjacency) arcs = arcs_with_restarts(space);
    g_autofree double *weights = g_new(double, arcs.first[arcs.n_nodes] + 1);
    for (ScNode node = 0; node < arcs.n_nodes; node++)
        for (guint32 arc = arcs.first[node]; arc < arcs.first[node + 1]; arc++)
            weights[arc] = sc_walker_weight(walker, space, node, arcs.to[arc]);
    return sc_hitting_time(&arcs, weights, space->final, SC_START_NODE, job);
}

/* Each move in turn replaces the one chosen so far with its share of the weight so far. */
static ScNode choose(const ScWalker *walker, const ScSpace *space, ScNode node, ScRandom *random) {
    const ScAdjacency *arcs = &space->graph->arcs;
    ScNode chosen = SC_NO_NODE;
    double total = 0;
    for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++) {
        const double weight = sc_walker_weight(walker, space, node, arcs->to[arc]);
        total += weight;
        if (sc_random_unit(random) * total < weight)
            chosen = arcs->to[arc];
    }
    return chosen;
}

void sc_walker_play(const ScWalker *walker, const ScSpace *space, guint most_moves, ScRandom *random,
                    ScAttempt *attempt) {
    g_return_if_fail(walker != NULL && space != NULL && random != NULL && attempt != NULL);

    GArray *moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    ScNode node = SC_START_NODE;
    gboolean has_lost = FALSE;
    while (!space->final[node] && !has_lost && moves->len < most_moves) {
        const ScNode next = choose(walker, space, node, random);
        if (next == SC_NO_NODE)
            break;

        const ScMove move = sc_space_move(space, node, next);
        g_array_append_val(moves, move);
        has_lost = sc_space_is_fatal(space, node, next);
        node = next;
    }

    attempt->ending = space->final[node] ? SC_ENDING_SOLVED : SC_ENDING_UNFINISHED;
    attempt->n_moves = moves->len;
    attempt->moves = (ScMove *)g_array_free(moves, FALSE);
    attempt->seconds = g_new(double, attempt->n_moves);
    for (guint i = 0; i < attempt->n_moves; i++)
        attempt->seconds[i] = NAN;
}
