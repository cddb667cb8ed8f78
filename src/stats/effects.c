/* The effects are removed from the response and from each term. A regression of what is left has the estimates and
 * the residuals of the whole model (Frisch, Waugh and Lovell). */
#include "stats/effects.h"

#include <gsl/gsl_blas.h>

#include "stats/two-way.h"

/* The share of a term's length that may be left by rounding alone. */
#define NEGLIGIBLE 1e-6

enum { LEFT_OUT = -1 };

struct ScEffects {
    ScTwoWay *layout;
    guint n_terms;
    int *column_of;            /* For each term its column in the fit, or LEFT_OUT. */
    double *response_effects;  /* For each player. */
    GPtrArray *column_effects; /* The same for each column. */
    ScFit fit;                 /* Empty without columns. */
    ScInference inference;
    double freedom;
    double residual_variance;
};

/* Gram and Schmidt's step: adds the column to the basis, unless that spans it already. */
static gboolean extend_basis(GPtrArray *basis, const gsl_vector *column, double least_length) {
    g_autoptr(gsl_vector) rest = gsl_vector_alloc(column->size);
    gsl_vector_memcpy(rest, column);

    for (guint i = 0; i < basis->len; i++) {
        double along = 0;
        gsl_blas_ddot(basis->pdata[i], rest, &along);
        gsl_blas_daxpy(-along, basis->pdata[i], rest);
    }

    const double length = gsl_blas_dnrm2(rest);
    if (length <= least_length)
        return FALSE;

    gsl_vector_scale(rest, 1 / length);
    g_ptr_array_add(basis, g_steal_pointer(&rest));
    return TRUE;
}

/* What is left of the terms that are kept, as gsl_vectors. */
static GPtrArray *reduce_terms(ScEffects *effects, const ScEffectsData *data) {
    GPtrArray *columns = g_ptr_array_new_with_free_func((GDestroyNotify)gsl_vector_free);
    g_autoptr(GPtrArray) basis = g_ptr_array_new_with_free_func((GDestroyNotify)gsl_vector_free);

    for (guint term = 0; term < data->n_terms; term++) {
        g_autoptr(gsl_vector) column = gsl_vector_alloc(data->n_rows);
        memcpy(column->data, data->terms[term], data->n_rows * sizeof(double));
        const double length = gsl_blas_dnrm2(column);
        g_autofree double *player_effects = sc_two_way_remove(effects->layout, column->data);

        effects->column_of[term] = LEFT_OUT;
        if (!extend_basis(basis, column, NEGLIGIBLE * length))
            continue;

        effects->column_of[term] = (int)columns->len;
        g_ptr_array_add(columns, g_steal_pointer(&column));
        g_ptr_array_add(effects->column_effects, g_steal_pointer(&player_effects));
    }

    return columns;
}

static gboolean fit_columns(ScEffects *effects, const ScEffectsData *data, const GPtrArray *columns,
                            const double *response) {
    g_autoptr(gsl_matrix) terms = gsl_matrix_alloc(data->n_rows, columns->len);
    for (guint i = 0; i < columns->len; i++)
        gsl_matrix_set_col(terms, i, columns->pdata[i]);

    if (!sc_fit_linear(&effects->fit, terms, response))
        return FALSE;

    g_auto(ScClusters) clusters = sc_clusters_of_numbers(data->players, data->n_rows);
    effects->inference = sc_inference_new(&effects->fit, &clusters);
    return TRUE;
}

ScEffects *sc_effects_fit(const ScEffectsData *data) {
    g_return_val_if_fail(data != NULL, NULL);

    if (data->n_rows == 0)
        return NULL;

    ScTwoWay *layout = sc_two_way_new(data->players, data->levels, data->n_rows, SC_MAX_EFFECT_LEVELS);
    if (!layout)
        return NULL;

    g_autoptr(ScEffects) effects = g_new0(ScEffects, 1);
    effects->layout = layout;
    effects->n_terms = data->n_terms;
    effects->column_of = g_new0(int, data->n_terms + 1);
    effects->column_effects = g_ptr_array_new_with_free_func(g_free);

    g_autofree double *response = g_memdup2(data->response, data->n_rows * sizeof(double));
    effects->response_effects = sc_two_way_remove(layout, response);
    g_autoptr(GPtrArray) columns = reduce_terms(effects, data);
    if (columns->len > 0 && !fit_columns(effects, data, columns, response))
        return NULL;

    double deviance = effects->fit.deviance;
    for (guint row = 0; columns->len == 0 && row < data->n_rows; row++)
        deviance += response[row] * response[row];

    effects->freedom = (double)data->n_rows - sc_two_way_rank(layout) - columns->len;
    effects->residual_variance = deviance / effects->freedom;
    return g_steal_pointer(&effects);
}

void sc_effects_free(ScEffects *effects) {
    sc_inference_clear(&effects->inference);
    sc_fit_clear(&effects->fit);
    g_ptr_array_unref(effects->column_effects);
    g_free(effects->response_effects);
    g_free(effects->column_of);
    sc_two_way_free(effects->layout);
    g_free(effects);
}

ScTermTest sc_effects_test_term(const ScEffects *effects, guint term) {
    g_return_val_if_fail(effects != NULL && term < effects->n_terms, SC_NO_TEST);

    if (effects->column_of[term] == LEFT_OUT)
        return SC_NO_TEST;

    const ScTermTest test = sc_inference_test_term(&effects->inference, effects->column_of[term]);
    if (effects->freedom < 1)
        return sc_untested(test.estimate);
    return test;
}

ScTermTest sc_effects_test_player(const ScEffects *effects, guint player) {
    g_return_val_if_fail(effects != NULL, SC_NO_TEST);

    if (player >= sc_two_way_n_players(effects->layout) || isnan(effects->response_effects[player]))
        return SC_NO_TEST;

    double estimate = effects->response_effects[player];
    double variance = sc_two_way_player_variance(effects->layout, player);

    /* The terms explain a part of the effect, and pass on their own error. */
    const guint n_columns = effects->column_effects->len;
    for (guint i = 0; i < n_columns; i++) {
        estimate -= gsl_vector_get(effects->fit.estimates, i) * ((double *)effects->column_effects->pdata[i])[player];

        double passed_on = 0;
        for (guint j = 0; j < n_columns; j++)
            passed_on +=
                gsl_matrix_get(effects->fit.to_terms, j, i) * ((double *)effects->column_effects->pdata[j])[player];
        variance += passed_on * passed_on;
    }

    if (effects->freedom < 1)
        return sc_untested(estimate);

    const double se = sqrt(variance * effects->residual_variance);
    const double reach = se * sc_interval_reach(effects->freedom);
    return (ScTermTest){
        .estimate = estimate,
        .se = se,
        .t = estimate / se,
        .p = sc_two_sided_p(estimate / se, effects->freedom),
        .low = estimate - reach,
        .high = estimate + reach,
    };
}
