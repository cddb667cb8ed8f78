#include "people/dilemmas.h"

static gboolean is_counterintuitive(const ScSpace *space, ScNode from, ScNode to) {
    const ScLevel *level = space->level;

    return level->puzzle->facts.is_counterintuitive(level, sc_space_state(space, from), sc_space_state(space, to));
}

static gboolean leads_closer(const ScSpace *space, ScNode from, ScNode to) {
    return space->to_goal[to] < space->to_goal[from];
}

/* The ScNodes from which the goal can be reached, the nearest first. */
static GArray *sort_by_distance(const ScSpace *space) {
    const guint32 n_nodes = sc_space_n_nodes(space);
    g_autofree guint32 *next_place = g_new0(guint32, n_nodes + 2);
    for (ScNode node = 0; node < n_nodes; node++)
        if (space->to_goal[node] < n_nodes)
            next_place[space->to_goal[node] + 1]++;

    for (guint32 distance = 0; distance < n_nodes; distance++)
        next_place[distance + 1] += next_place[distance];

    GArray *nodes = g_array_new(FALSE, TRUE, sizeof(ScNode));
    g_array_set_size(nodes, next_place[n_nodes]);
    for (ScNode node = 0; node < n_nodes; node++)
        if (space->to_goal[node] < n_nodes)
            g_array_index(nodes, ScNode, next_place[space->to_goal[node]]++) = node;

    return nodes;
}

/* For each node, the fewest counterintuitive moves in a shortest solution from it. */
static guint32 *count_needed(const ScSpace *space) {
    const ScAdjacency *arcs = &space->graph->arcs;
    g_autoptr(GArray) nodes = sort_by_distance(space);
    guint32 *needed = g_new0(guint32, sc_space_n_nodes(space));

    for (guint i = 0; i < nodes->len; i++) {
        const ScNode from = g_array_index(nodes, ScNode, i);
        needed[from] = space->to_goal[from];

        for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++) {
            const ScNode to = arcs->to[arc];
            if (leads_closer(space, from, to) && needed[to] < needed[from])
                needed[from] = needed[to] + is_counterintuitive(space, from, to);
        }
    }

    return needed;
}

static ScDilemma describe_move(const ScSpace *space, const guint32 *needed, ScNode from, ScNode chosen) {
    const ScAdjacency *arcs = &space->graph->arcs;
    ScDilemma dilemma = {
        .to_goal = space->to_goal[from],
        .n_open = sc_adjacency_degree(arcs, from),
        .is_due = TRUE,
        .counterintuitive = is_counterintuitive(space, from, chosen),
        .closer = leads_closer(space, from, chosen),
        .best_share = NAN,
    };

    guint n_best = 0;
    guint n_best_counterintuitive = 0;
    for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++) {
        const ScNode to = arcs->to[arc];
        if (!leads_closer(space, from, to))
            continue;

        const gboolean counterintuitive = is_counterintuitive(space, from, to);
        const gboolean is_best = needed[to] + counterintuitive == needed[from];
        dilemma.n_closer++;
        dilemma.is_due &= counterintuitive;
        n_best += is_best;
        n_best_counterintuitive += is_best && counterintuitive;
    }

    if (dilemma.closer && needed[chosen] + dilemma.counterintuitive == needed[from])
        dilemma.best_share = (double)n_best_counterintuitive / n_best;
    return dilemma;
}

static void add_route(GArray *dilemmas, const ScSpace *space, const guint32 *needed, const ScRoute *route) {
    const ScAttempt *attempt = route->attempt;
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);

    /* An answer leaves the space, and is no move within it. */
    for (guint step = 0; step < attempt->n_moves && route->nodes[step + 1] != SC_NO_NODE; step++) {
        const ScNode from = route->nodes[step];
        if (space->to_goal[from] == 0)
            return;
        if (sc_space_is_dead(space, from) || !sc_space_has_move(space, from, route->nodes[step + 1]))
            continue;

        ScDilemma dilemma = describe_move(space, needed, from, route->nodes[step + 1]);
        dilemma.player = attempt->player;
        dilemma.level = attempt->level->name;
        dilemma.seconds = attempt->seconds[step];
        dilemma.is_start = step == 0;
        dilemma.is_revisit = !g_hash_table_add(visited, GUINT_TO_POINTER(from));
        dilemma.undoes = step > 0 && route->nodes[step + 1] == route->nodes[step - 1];
        g_array_append_val(dilemmas, dilemma);
    }
}

GArray *sc_dilemmas_find(const ScRoutes *routes) {
    g_return_val_if_fail(routes != NULL, NULL);

    const ScSpace *space = routes->space;
    GArray *dilemmas = g_array_new(FALSE, FALSE, sizeof(ScDilemma));
    if (routes->n_routes == 0 || !sc_space_is_whole(space) || !space->level->puzzle->facts.is_counterintuitive)
        return dilemmas;

    g_autofree guint32 *needed = count_needed(space);
    for (guint i = 0; i < routes->n_routes; i++)
        if (routes->routes[i].attempt->valid)
            add_route(dilemmas, space, needed, &routes->routes[i]);

    return dilemmas;
}
