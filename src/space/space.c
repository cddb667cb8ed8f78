#include "space/space.h"

#include "base/error.h"

#include "space/solver.h"

ScSpace *sc_space_ref(ScSpace *space) {
    g_return_val_if_fail(space != NULL, NULL);

    return g_atomic_rc_box_acquire(space);
}

static void clear_space(ScSpace *space) {
    g_clear_pointer(&space->level, sc_level_unref);
    g_clear_pointer(&space->graph, sc_graph_free);
    sc_state_set_clear(&space->states);
    g_free(space->from_start);
    g_free(space->to_goal);
    g_free(space->final);
    g_free(space->optimal);
    g_clear_pointer(&space->trails, g_ptr_array_unref);
    g_free(space->moves);
    g_free(space->to_goal_within);
}

void sc_space_unref(ScSpace *space) {
    g_return_if_fail(space != NULL);

    g_atomic_rc_box_release_full(space, (GDestroyNotify)clear_space);
}

ScNode sc_space_find_text(const ScSpace *space, const char *text, GError **error) {
    g_return_val_if_fail(space != NULL && text != NULL, SC_NO_NODE);

    ScWord state[SC_MAX_STATE_WORDS] = {0};
    if (!space->level->puzzle->notation.parse_state(space->level, text, state, error))
        return SC_NO_NODE;

    const ScNode node = sc_space_find(space, state);
    if (node != SC_NO_NODE)
        return node;

    if (sc_space_is_whole(space))
        sc_fail(error, SC_ERROR_INPUT, N_("that state cannot be reached from the start"));
    else
        sc_fail(error, SC_ERROR_INPUT, N_("that state is not in the explored part of the space"));

    return SC_NO_NODE;
}

ScTrend sc_space_trend(const ScSpace *space, ScNode from, ScNode to) {
    if (from == SC_NO_NODE || to == SC_NO_NODE || space->lsp == SC_UNREACHABLE)
        return SC_TREND_UNKNOWN;

    const ScDistance before = space->to_goal[from];
    const ScDistance after = space->to_goal[to];
    if (before == SC_DISTANCE_UNKNOWN || after == SC_DISTANCE_UNKNOWN)
        return SC_TREND_UNKNOWN;
    if (after == before)
        return SC_TREND_LEVEL;

    return after < before ? SC_TREND_CLOSER : SC_TREND_AWAY;
}

ScValue sc_distance_value(ScDistance distance) {
    return sc_known_if(sc_distance_is_finite(distance), sc_int(distance));
}

ScValue sc_space_solvable(const ScSpace *space) {
    g_return_val_if_fail(space != NULL, SC_UNKNOWN);

    return sc_known_if(space->lsp != SC_DISTANCE_UNKNOWN, sc_bool(space->lsp != SC_UNREACHABLE));
}

const char *sc_space_why_unsolvable(const ScSpace *space) {
    g_return_val_if_fail(space != NULL, NULL);

    return space->lsp == SC_UNREACHABLE ? sc_unsolvable_cause(space->level) : NULL;
}

/* The first successor that is a move nearer to the goal. There must be one. */
static ScNode step_closer(const ScAdjacency *arcs, const ScDistance *to_goal, ScNode node) {
    guint32 arc = arcs->first[node];
    while (to_goal[arcs->to[arc]] != to_goal[node] - 1)
        arc++;

    return arcs->to[arc];
}

GArray *sc_space_solve(const ScSpace *space, ScNode from) {
    g_return_val_if_fail(space != NULL && from < sc_space_n_nodes(space), NULL);

    const ScDistance *to_goal = sc_space_is_sample(space) ? space->to_goal_within : space->to_goal;
    if (!sc_distance_is_finite(to_goal[from]))
        return NULL;

    GArray *path = g_array_new(FALSE, FALSE, sizeof(ScNode));
    ScNode node = from;
    g_array_append_val(path, node);
    while (to_goal[node] > 0) {
        node = step_closer(&space->graph->arcs, to_goal, node);
        g_array_append_val(path, node);
    }

    return path;
}

gboolean sc_space_has_move(const ScSpace *space, ScNode from, ScNode to) {
    const ScAdjacency *arcs = &space->graph->arcs;
    if (from == SC_NO_NODE)
        return FALSE;

    for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++)
        if (arcs->to[arc] == to)
            return TRUE;
    return FALSE;
}

ScMove sc_space_move(const ScSpace *space, ScNode from, ScNode to) {
    const ScAdjacency *arcs = &space->graph->arcs;
    guint32 index = 0;
    while (arcs->to[arcs->first[from] + index] != to)
        index++;

    if (sc_space_is_sample(space))
        return space->moves[arcs->first[from] + index];

    /* A whole space stores no moves, but has its arcs in the order of the successors. */
    g_auto(ScSuccessors) successors = sc_successors_new(space->level);
    sc_successors_of(&successors, sc_space_state(space, from));
    return successors.moves[index];
}
