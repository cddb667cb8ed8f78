#include "route/stretches.h"

/* Leaves sums in the means, and counts the attempts that had a time in `timed`. */
static void add_stretches(GArray *stretches, guint *timed, const ScRoute *route) {
    guint next = 0;
    guint moves = 0;
    double seconds = NAN;
    for (guint step = 0; step < route->attempt->n_moves && next < stretches->len; step++) {
        ScStretch *stretch = &g_array_index(stretches, ScStretch, next);
        moves++;
        seconds = sc_seconds_add(seconds, route->attempt->seconds[step]);
        if (route->nodes[step + 1] != stretch->node)
            continue;

        stretch->reached++;
        stretch->mean_moves += moves;
        stretch->mean_seconds = sc_seconds_add(stretch->mean_seconds, seconds);
        timed[next] += !isnan(seconds);

        next++;
        moves = 0;
        seconds = NAN;
    }

    if (next < stretches->len)
        g_array_index(stretches, ScStretch, next).given_up += sc_attempt_given_up(route->attempt);
}

GArray *sc_stretches_find(const ScRoutes *routes, const guint8 *bottlenecks) {
    g_return_val_if_fail(routes != NULL && bottlenecks != NULL, NULL);

    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(ScStretch));
    /* Nodes are numbered breadth first, which is the order in which every solution meets the bottlenecks. */
    for (ScNode node = 0; node < sc_space_n_nodes(routes->space); node++) {
        const ScStretch stretch = {.node = node, .mean_seconds = NAN};
        if (bottlenecks[node])
            g_array_append_val(stretches, stretch);
    }

    g_autofree guint *timed = g_new0(guint, stretches->len + 1);
    for (guint i = 0; i < routes->n_routes; i++)
        if (routes->routes[i].attempt->valid)
            add_stretches(stretches, timed, &routes->routes[i]);

    for (guint i = 0; i < stretches->len; i++) {
        ScStretch *stretch = &g_array_index(stretches, ScStretch, i);
        stretch->mean_moves = stretch->reached ? stretch->mean_moves / stretch->reached : NAN;
        stretch->mean_seconds = timed[i] ? stretch->mean_seconds / timed[i] : NAN;
    }
    return stretches;
}
