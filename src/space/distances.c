#include "space/distances.h"

/* Under breadth-first numbering, the lowest node that leads to a node is the one that found it. */
static void find_from_start(ScSpace *space, const ScAdjacency *reverse) {
    space->from_start = g_new0(ScDistance, reverse->n_nodes);
    for (ScNode node = SC_START_NODE + 1; node < reverse->n_nodes; node++)
        space->from_start[node] = space->from_start[reverse->to[reverse->first[node]]] + 1;
}

/* A way through a node whose moves are missing takes at least one move more than the way to that node.
 * A distance that such a way could undercut is unknown, except on a shortest way from the start. */
static void forget_uncertain(ScSpace *space, const ScAdjacency *reverse) {
    const guint32 n_nodes = sc_space_n_nodes(space);
    g_autofree ScNode *open = g_new(ScNode, n_nodes);
    g_autofree ScDistance *to_open = g_new(ScDistance, n_nodes);
    guint32 n_open = 0;
    for (ScNode node = space->n_expanded; node < n_nodes; node++)
        if (!space->final[node])
            open[n_open++] = node;
    sc_adjacency_distances(reverse, open, n_open, to_open);
    for (ScNode node = 0; node < n_nodes; node++)
        if (!space->optimal[node] && to_open[node] != SC_UNREACHABLE && space->to_goal[node] > to_open[node] + 1)
            space->to_goal[node] = SC_DISTANCE_UNKNOWN;
    space->lsp = space->to_goal[SC_START_NODE];
    if (space->level->puzzle->why_unsolvable && space->level->puzzle->why_unsolvable(space->level))
        space->lsp = SC_UNREACHABLE;
    space->optimal_known = space->lsp == SC_UNREACHABLE || space->from_start[space->n_expanded] >= space->lsp;
    if (!space->optimal_known)
        memset(space->optimal, FALSE, n_nodes);
}

/* A sample lacks most optimal solutions, so none is marked. */
static void ask_puzzle(ScSpace *space) {
    space->way_out = space->to_goal;
    space->to_goal = g_new0(ScDistance, sc_space_n_nodes(space));
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++) {
        space->to_goal[node] = space->level->puzzle->moves_to_goal(space->level, sc_space_state(space, node));
        space->optimal[node] = FALSE;
    }
    space->lsp = space->level->puzzle->moves_to_goal(space->level, space->level->start);
    space->optimal_known = FALSE;
}

void sc_space_find_distances(ScSpace *space, const ScAdjacency *reverse) {
    const guint32 n_nodes = sc_space_n_nodes(space);
    g_autofree ScNode *finals = g_new(ScNode, n_nodes);
    find_from_start(space, reverse);
    space->final = g_new0(guint8, n_nodes);
    for (ScNode node = 0; node < n_nodes; node++) {
        space->final[node] = space->level->puzzle->is_final(space->level, sc_space_state(space, node));
        if (space->final[node])
            finals[space->n_finals++] = node;
    }
    space->to_goal = g_new(ScDistance, n_nodes);
    sc_adjacency_distances(reverse, finals, space->n_finals, space->to_goal);
    space->lsp = space->to_goal[SC_START_NODE];
    space->optimal_known = TRUE;
    space->optimal = g_new0(guint8, n_nodes);
    for (ScNode node = 0; node < n_nodes; node++)
        space->optimal[node] =
            space->to_goal[node] != SC_UNREACHABLE && space->from_start[node] + space->to_goal[node] == space->lsp;
    if (sc_space_is_sample(space))
        ask_puzzle(space);
    else if (space->truncated)
        forget_uncertain(space, reverse);
}
