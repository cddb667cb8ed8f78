#pragma once

#include "table/table.h"

#define SC_MAX_TERMS 100

/* Least squares over the rows that have every value. */
typedef struct {
    ScTable
        *coefficients; /* A row for each term, with the model's n, r2, adjusted_r2, aic, f and model_p as constants. */
    ScTable
        *models; /* The nested models from the intercept alone up to all terms, each tested against the one before. */
} ScRegression;

/* `terms` is NULL-terminated. A column of text gives a term for each value but its first. With `against`, some of the
 * terms, `models` holds only that smaller model and the whole one. Time O(rows × terms³). */
gboolean sc_regress(ScRegression *regression, const ScTable *table, const char *response, const char *const *terms,
                    const char *const *against, GError **error);
void sc_regression_clear(ScRegression *regression);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScRegression, sc_regression_clear)
