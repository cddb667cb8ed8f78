#include "region/way.h"

/* In visits. It only decides between solutions that are about as much travelled. */
#define CHANGE_COST 0.5

typedef struct {
    const ScSpace *space;
    const ScRegions *regions;
    const guint32 *visits;
    double *costs; /* Of the cheapest way on from each optimal node. */
} Search;

guint32 *sc_count_visits(const ScSpace *space, const ScRoutes *routes) {
    g_return_val_if_fail(space != NULL, NULL);

    guint32 *visits = g_new0(guint32, sc_space_n_nodes(space));
    for (guint i = 0; routes && i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];

        for (guint step = 0; route->attempt->valid && step <= route->attempt->n_moves; step++)
            if (route->nodes[step] != SC_NO_NODE)
                visits[route->nodes[step]]++;
    }

    return visits;
}

/* Where the cheapest way on leads, or SC_NO_NODE at the goal. It also sets the node's cost. */
static ScNode cheapest_next(const Search *search, ScNode node) {
    const ScAdjacency *arcs = &search->space->graph->arcs;

    ScNode next = SC_NO_NODE;
    for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++) {
        const ScNode to = arcs->to[arc];
        if (!sc_space_is_optimal_move(search->space, node, to))
            continue;

        const gboolean changes = search->regions && search->regions->region_of[to] != search->regions->region_of[node];
        const double cost = search->costs[to] + CHANGE_COST * changes - search->visits[to];
        if (next == SC_NO_NODE || cost < search->costs[node]) {
            search->costs[node] = cost;
            next = to;
        }
    }

    return next;
}

GArray *sc_usual_solution(const ScSpace *space, const ScRegions *regions, const ScRoutes *routes) {
    g_return_val_if_fail(space != NULL, NULL);

    /* A sample marks no optimal states, but it may hold an optimal solution. */
    if (!space->optimal[SC_START_NODE]) {
        g_autoptr(GArray) any = sc_space_solve(space, SC_START_NODE);
        return any && any->len - 1 == space->lsp ? g_steal_pointer(&any) : NULL;
    }

    g_autofree guint32 *visits = sc_count_visits(space, routes);
    g_autofree double *costs = g_new0(double, sc_space_n_nodes(space));
    const Search search = {.space = space, .regions = regions, .visits = visits, .costs = costs};

    /* Nodes are numbered breadth first, so going backwards meets every state after those that it leads to. */
    for (ScNode node = sc_space_n_nodes(space); node-- > 0;)
        if (space->optimal[node])
            cheapest_next(&search, node);

    GArray *solution = g_array_new(FALSE, FALSE, sizeof(ScNode));
    for (ScNode node = SC_START_NODE; node != SC_NO_NODE; node = cheapest_next(&search, node))
        g_array_append_val(solution, node);

    return solution;
}
