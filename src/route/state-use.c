/* Sorting the visits brings those of one state together, within them those of one player, and then of one attempt. */
#include "route/state-use.h"

#include <gsl/gsl_statistics_double.h>

typedef struct {
    ScNode node;
    guint player;
    guint route;
    guint step;
} Visit;

static int compare(guint a, guint b) {
    return (a > b) - (a < b);
}

static int compare_visits(gconstpointer first, gconstpointer second) {
    const Visit *a = first;
    const Visit *b = second;

    if (a->node != b->node)
        return compare(a->node, b->node);
    if (a->player != b->player)
        return compare(a->player, b->player);
    return compare(a->route, b->route);
}

static GArray *list_visits(const ScRoutes *routes) {
    GArray *visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        for (guint step = 0; route->attempt->valid && step <= route->attempt->n_moves; step++) {
            const Visit visit = {.node = route->nodes[step], .player = route->player, .route = i, .step = step};
            if (visit.node != SC_NO_NODE)
                g_array_append_val(visits, visit);
        }
    }

    g_array_sort(visits, compare_visits);
    return visits;
}

static double share(guint part, guint whole) {
    return whole > 0 ? (double)part / whole : NAN;
}

/* Of the sorted visits of one state. */
static ScStateUse add_up(const ScRoutes *routes, const Visit *visits, guint count) {
    ScStateUse use = {.node = visits->node, .visits = count, .median_seconds = NAN};
    g_autofree double *times = g_new(double, count);
    guint n_timed = 0;
    guint n_solved = 0;
    guint n_judged = 0;
    guint n_away = 0;

    for (guint i = 0; i < count; i++) {
        const ScRoute *route = &routes->routes[visits[i].route];
        const ScAttempt *attempt = route->attempt;
        const guint step = visits[i].step;

        use.players += i == 0 || visits[i].player != visits[i - 1].player;
        if (i == 0 || visits[i].route != visits[i - 1].route) {
            use.attempts++;
            n_solved += attempt->ending == SC_ENDING_SOLVED;
        }
        if (step == attempt->n_moves) {
            use.given_up += sc_attempt_given_up(attempt);
            continue;
        }

        const ScTrend trend = sc_space_trend(routes->space, use.node, route->nodes[step + 1]);
        n_judged += trend != SC_TREND_UNKNOWN;
        n_away += trend == SC_TREND_AWAY;
        if (!isnan(attempt->seconds[step]))
            times[n_timed++] = attempt->seconds[step];
    }

    if (n_timed > 0)
        use.median_seconds = gsl_stats_median(times, 1, n_timed);
    use.solved_share = share(n_solved, use.attempts);
    use.away_share = share(n_away, n_judged);
    return use;
}

GArray *sc_state_uses_find(const ScRoutes *routes) {
    g_return_val_if_fail(routes != NULL, NULL);

    g_autoptr(GArray) visits = list_visits(routes);
    const Visit *all = (const Visit *)visits->data;
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(ScStateUse));

    guint end = 0;
    for (guint first = 0; first < visits->len; first = end) {
        end = first + 1;
        while (end < visits->len && all[end].node == all[first].node)
            end++;

        const ScStateUse use = add_up(routes, all + first, end - first);
        g_array_append_val(uses, use);
    }
    return uses;
}

ScTable *sc_state_table(const ScRoutes *routes) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},      {"state", SC_TYPE_TEXT},         {"visits", SC_TYPE_INT},
        {"players", SC_TYPE_INT},     {"median_time_s", SC_TYPE_REAL}, {"solved_share", SC_TYPE_REAL},
        {"away_share", SC_TYPE_REAL}, {"attempts", SC_TYPE_INT},       {"given_up", SC_TYPE_INT},
        {"from_start", SC_TYPE_INT},  {"to_goal", SC_TYPE_INT},        {"optimal", SC_TYPE_BOOL},
    };

    g_return_val_if_fail(routes != NULL, NULL);

    const ScSpace *space = routes->space;
    g_autoptr(GArray) uses = sc_state_uses_find(routes);
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));

    for (guint i = 0; i < uses->len; i++) {
        const ScStateUse *use = &g_array_index(uses, ScStateUse, i);
        g_autofree char *state = sc_level_state_text(space->level, sc_space_state(space, use->node));

        SC_TABLE_PUT(table, sc_text(space->level->name), sc_text(state), sc_int(use->visits), sc_int(use->players));
        SC_TABLE_PUT(table, sc_real(use->median_seconds), sc_real(use->solved_share), sc_real(use->away_share));
        SC_TABLE_PUT(table, sc_int(use->attempts), sc_int(use->given_up));
        SC_TABLE_PUT(table, sc_distance_value(space->from_start[use->node]),
                     sc_distance_value(space->to_goal[use->node]));
        sc_table_put(table, sc_known_if(space->optimal_known, sc_bool(space->optimal[use->node])));
    }
    return table;
}
