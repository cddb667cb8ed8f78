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

/* For each state, its number among those that a walker can come to, or SC_NO_NODE. A walker restarts at its first dead
 * end, so the states behind that, which in Sokoban are most, need no equation. The caller frees the numbers. */
static ScNode *number_walked_states(const ScSpace *space, guint32 *count) {
    const ScAdjacency *arcs = &space->graph->arcs;
    g_autofree guint8 *is_walked = g_new0(guint8, arcs->n_nodes);
    for (ScNode node = 0; node < arcs->n_nodes; node++) {
        if (sc_space_is_dead(space, node))
            continue;

        is_walked[node] = TRUE;
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            is_walked[arcs->to[arc]] = TRUE;
    }

    ScNode *numbers = g_new(ScNode, arcs->n_nodes);
    *count = 0;
    for (ScNode node = 0; node < arcs->n_nodes; node++)
        numbers[node] = is_walked[node] ? (*count)++ : SC_NO_NODE;

    return numbers;
}

double sc_walker_expected_moves(const ScWalker *walker, const ScSpace *space, const ScJob *job) {
    g_return_val_if_fail(walker != NULL && space != NULL, NAN);

    if (!sc_space_is_whole(space) || !sc_distance_is_finite(space->lsp))
        return NAN;

    const ScAdjacency *arcs = &space->graph->arcs;
    guint32 n_walked = 0;
    g_autofree ScNode *numbers = number_walked_states(space, &n_walked);

    const gsize most_steps = (gsize)arcs->first[arcs->n_nodes] + n_walked;
    g_auto(ScAdjacency) steps = {
        .n_nodes = n_walked, .first = g_new0(guint32, n_walked + 1), .to = g_new(ScNode, most_steps)};
    g_autofree double *weights = g_new(double, most_steps);
    g_autofree guint8 *final = g_new(guint8, n_walked);

    guint32 count = 0;
    for (ScNode node = 0; node < arcs->n_nodes; node++) {
        if (numbers[node] == SC_NO_NODE)
            continue;

        if (sc_space_is_dead(space, node)) {
            weights[count] = 1;
            steps.to[count++] = numbers[SC_START_NODE];
        } else {
            for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++) {
                weights[count] = sc_walker_weight(walker, space, node, arcs->to[arc]);
                steps.to[count++] = numbers[arcs->to[arc]];
            }
        }

        steps.first[numbers[node] + 1] = count;
        final[numbers[node]] = space->final[node];
    }

    return sc_hitting_time(&steps, weights, final, numbers[SC_START_NODE], job);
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
