#include "route/likelihood.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_roots.h>

enum { MOST_ROUNDS = 200 };

#define ROOT_TOLERANCE 1e-11

G_DEFINE_AUTOPTR_CLEANUP_FUNC(gsl_root_fsolver, gsl_root_fsolver_free)

static ScChoice describe(const ScSpace *space, ScNode from, ScNode to) {
    static const ScWalker climber = {.kind = SC_WALKER_CLIMBER};
    const ScAdjacency *arcs = &space->graph->arcs;
    const ScDistance distance = space->to_goal[from];
    /* In a dead end no move leads closer, so all weigh the same, whatever the distance is taken to be. */
    ScChoice choice = {
        .distance = sc_distance_is_finite(distance) ? distance : 1,
        .moves = sc_adjacency_degree(arcs, from),
        .took_closer = space->to_goal[to] < distance,
    };

    double total = 0;
    for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++) {
        choice.closer += space->to_goal[arcs->to[arc]] < distance;
        total += sc_walker_weight(&climber, space, from, arcs->to[arc]);
    }
    choice.climber_chance = sc_walker_weight(&climber, space, from, to) / total;
    return choice;
}

GArray *sc_choices_find(const ScRoutes *routes) {
    g_return_val_if_fail(routes != NULL, NULL);

    GArray *choices = g_array_new(FALSE, FALSE, sizeof(ScChoice));
    if (!sc_space_is_whole(routes->space))
        return choices;

    for (guint i = 0; i < routes->n_routes; i++) {
        const ScNode *nodes = routes->routes[i].nodes;
        const ScAttempt *attempt = routes->routes[i].attempt;
        if (!attempt->valid)
            continue;

        for (guint step = 0; step < attempt->n_moves && nodes[step + 1] != SC_NO_NODE; step++) {
            if (!sc_space_has_move(routes->space, nodes[step], nodes[step + 1]))
                continue;

            const ScChoice choice = describe(routes->space, nodes[step], nodes[step + 1]);
            g_array_append_val(choices, choice);
        }
    }
    return choices;
}

static double own_weight(const ScChoice *choice, double bias) {
    return choice->distance + (choice->took_closer ? bias : 0);
}

static double total_weight(const ScChoice *choice, double bias) {
    return (double)choice->moves * choice->distance + choice->closer * bias;
}

static double chance_of(const ScChoice *choice, const ScWalker *walker) {
    if (walker->kind == SC_WALKER_CLIMBER)
        return choice->climber_chance;

    /* Without a bias, the drawn walker is the random one. */
    const double bias = walker->kind == SC_WALKER_DRAWN ? walker->bias : 0;
    return own_weight(choice, bias) / total_weight(choice, bias);
}

double sc_choices_log_likelihood(const GArray *choices, const ScWalker *walker) {
    double sum = 0;
    for (guint i = 0; i < choices->len; i++)
        sum += log(chance_of(&g_array_index(choices, ScChoice, i), walker));
    return sum;
}

/* The log-likelihood's slope in B. It is a function of log(1 + B), in which the root is found in a few rounds. */
static double slope(double log_bias, void *data) {
    const GArray *choices = data;
    const double bias = expm1(log_bias);
    double sum = 0;
    for (guint i = 0; i < choices->len; i++) {
        const ScChoice *choice = &g_array_index(choices, ScChoice, i);
        if (choice->closer < choice->moves)
            sum += choice->took_closer / own_weight(choice, bias) - choice->closer / total_weight(choice, bias);
    }
    return sum * (1 + bias);
}

double sc_choices_fit_bias(const GArray *choices) {
    g_return_val_if_fail(choices != NULL, NAN);

    gsl_function function = {.function = slope, .params = (gpointer)choices};
    const double highest = log1p(SC_MOST_BIAS);
    const double at_zero = GSL_FN_EVAL(&function, 0);
    const double at_highest = GSL_FN_EVAL(&function, highest);
    if (at_zero == 0 && at_highest == 0)
        return NAN;
    if (at_zero <= 0)
        return 0;
    if (at_highest >= 0)
        return SC_MOST_BIAS;

    g_autoptr(gsl_root_fsolver) solver = gsl_root_fsolver_alloc(gsl_root_fsolver_brent);
    gsl_root_fsolver_set(solver, &function, 0, highest);
    for (guint round = 0; round < MOST_ROUNDS; round++) {
        if (gsl_root_fsolver_x_upper(solver) - gsl_root_fsolver_x_lower(solver) <= ROOT_TOLERANCE)
            break;
        gsl_root_fsolver_iterate(solver);
    }
    return expm1(gsl_root_fsolver_root(solver));
}

ScTable *sc_likelihood_table(const GArray *choices, guint n_recorded) {
    static const ScColumn columns[] = {
        {"simulated_player", SC_TYPE_TEXT}, {"moves", SC_TYPE_INT}, {"log_likelihood", SC_TYPE_REAL},
        {"per_move", SC_TYPE_REAL},         {"aic", SC_TYPE_REAL},  {"bias", SC_TYPE_REAL},
        {"moves_left_out", SC_TYPE_INT},
    };

    g_return_val_if_fail(choices != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    const double bias = sc_choices_fit_bias(choices);
    for (ScWalkerKind kind = 0; kind < SC_N_WALKERS; kind++) {
        const ScWalker walker = {.kind = kind, .bias = isnan(bias) ? 0 : bias};
        const double sum = choices->len > 0 ? sc_choices_log_likelihood(choices, &walker) : NAN;
        const int n_fitted = kind == SC_WALKER_DRAWN;

        SC_TABLE_PUT(table, sc_text(sc_walker_names[kind]), sc_int(choices->len), sc_real(sum),
                     sc_real(sum / choices->len), sc_real(2 * n_fitted - 2 * sum));
        SC_TABLE_PUT(table, sc_known_if(n_fitted > 0, sc_real(bias)), sc_int(n_recorded - choices->len));
    }
    return table;
}
