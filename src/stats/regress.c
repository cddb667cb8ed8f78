#include "stats/regress.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>

#include "base/error.h"
#include "stats/classes.h"
#include "stats/least-squares.h"

enum { MOST_CELLS = 20000000 };

typedef struct {
    ScTable *rows;             /* The complete ones. */
    GArray *columns;           /* guint: those of the terms. */
    GArray *ends;              /* guint: the number of coefficients up to and with each of those columns. */
    GPtrArray *names, *values; /* For each coefficient: its name, and a number for each row. */
    double *matrix, *response;
} Design;

static void clear_design(Design *design) {
    g_clear_pointer(&design->rows, sc_table_unref);
    g_array_unref(design->columns);
    g_array_unref(design->ends);
    g_ptr_array_unref(design->names);
    g_ptr_array_unref(design->values);
    g_free(design->matrix);
    g_free(design->response);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Design, clear_design)

static gboolean add_columns(Design *design, const ScTable *table, const char *const *names, GError **error) {
    for (; names && *names; names++) {
        guint column = 0, place = 0;
        if (!sc_table_lookup(table, *names, &column, error) || !sc_table_check_stray_words(table, column, error))
            return FALSE;
        while (place < design->columns->len && g_array_index(design->columns, guint, place) != column)
            place++;
        if (place == design->columns->len)
            g_array_append_val(design->columns, column);
    }
    return TRUE;
}

static ScTable *complete_rows(const ScTable *table, guint response, const GArray *columns) {
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint row = 0; row < sc_table_n_rows(table); row++) {
        gboolean complete = sc_table_get(table, row, response).known;
        for (guint i = 0; i < columns->len; i++)
            complete &= sc_table_get(table, row, g_array_index(columns, guint, i)).known;
        if (complete)
            g_array_append_val(rows, row);
    }
    return sc_table_pick(table, rows);
}

static gboolean add_term(Design *design, guint column, GError **error) {
    const ScColumn term = sc_table_column(design->rows, column);
    const guint n = sc_table_n_rows(design->rows);
    g_autoptr(ScClasses) classes = term.type == SC_TYPE_TEXT ? sc_classes_new(design->rows, column, NULL, NULL) : NULL;
    const guint total = design->names->len + (classes ? MAX(classes->groups->len, 1) - 1 : 1);
    if (total > SC_MAX_TERMS || (guint64)total * n > MOST_CELLS)
        return sc_fail(error, SC_ERROR_LIMIT,
                       _("with “%s” the model passes the limit of %d terms, or of %d terms × rows"), term.name,
                       SC_MAX_TERMS, MOST_CELLS);
    if (classes && classes->groups->len == 1)
        return sc_fail(error, SC_ERROR_INPUT, _("column “%s” has only one value"), term.name);
    if (!classes) {
        g_ptr_array_add(design->names, g_strdup(term.name));
        g_ptr_array_add(design->values, sc_table_numbers(design->rows, column));
    }
    for (guint i = 1; classes && i < classes->groups->len; i++) {
        double *indicator = g_new0(double, n);
        for (guint k = 0; k < sc_classes_rows(classes, i)->len; k++)
            indicator[g_array_index(sc_classes_rows(classes, i), guint, k)] = 1;
        g_ptr_array_add(design->names, g_strdup_printf("%s=%s", term.name, (const char *)classes->labels->pdata[i]));
        g_ptr_array_add(design->values, indicator);
    }
    g_array_append_val(design->ends, total);
    return TRUE;
}

/* Squares must be finite, or GSL's decomposition never ends, and must not all vanish. */
static gboolean check_size(const double *values, guint n, GError **error) {
    const double size = fmax(gsl_stats_max(values, 1, n), -gsl_stats_min(values, 1, n));
    if (!(size < 1e150))
        return sc_fail(error, SC_ERROR_LIMIT, _("values beyond 1e150 cannot be fitted; take their logarithm"));
    return size == 0 || size > 1e-150 ||
           sc_fail(error, SC_ERROR_LIMIT, _("values below 1e-150 cannot be fitted; take their logarithm"));
}

static gboolean fill(Design *design, guint response, GError **error) {
    const guint n = sc_table_n_rows(design->rows);
    g_ptr_array_add(design->names, g_strdup("(intercept)"));
    g_ptr_array_add(design->values, NULL);
    for (guint i = 0; i < design->columns->len; i++) {
        if (g_array_index(design->columns, guint, i) == response)
            return sc_fail(error, SC_ERROR_USAGE, _("the response cannot be one of the terms"));
        if (!add_term(design, g_array_index(design->columns, guint, i), error))
            return FALSE;
    }
    const guint width = design->names->len;
    if (n <= width)
        return sc_fail(error, SC_ERROR_INPUT, _("%u coefficients need more than the %u rows that have every value"),
                       width, n);
    design->response = sc_table_numbers(design->rows, response);
    for (guint term = 1; term < width; term++)
        if (!check_size(design->values->pdata[term], n, error))
            return FALSE;
    design->matrix = g_new(double, (gsize)n *width);
    for (gsize cell = 0; cell < (gsize)n * width; cell++)
        design->matrix[cell] = cell % width ? ((const double *)design->values->pdata[cell % width])[cell / width] : 1;
    return check_size(design->response, n, error);
}

static ScTable *coefficient_table(const Design *design, const ScFit *fit, const char *response) {
    static const ScColumn columns[] = {
        {"term", SC_TYPE_TEXT}, {"estimate", SC_TYPE_REAL}, {"se", SC_TYPE_REAL},   {"t", SC_TYPE_REAL},
        {"p", SC_TYPE_REAL},    {"low", SC_TYPE_REAL},      {"high", SC_TYPE_REAL},
    };
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    const double freedom = fit->n - fit->n_terms, critical = gsl_cdf_tdist_Qinv(0.025, freedom);
    for (guint term = 0; term < fit->n_terms; term++) {
        const double estimate = fit->estimates[term], se = fit->errors[term], t = isfinite(se) ? estimate / se : NAN;
        const double numbers[] = {estimate,
                                  se,
                                  t,
                                  isfinite(t) ? 2 * gsl_cdf_tdist_Q(fabs(t), freedom) : NAN,
                                  estimate - critical * se,
                                  estimate + critical * se};
        sc_table_put(table, sc_text(design->names->pdata[term]));
        for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
            sc_table_put(table, sc_real(numbers[i]));
    }
    const ScFTest test = sc_fit_compare(fit, 1, fit->total_squares);
    sc_table_add_constant(table, "response", sc_text(response));
    sc_table_add_constant(table, "n", sc_int(fit->n));
    sc_table_add_constant(table, "r2", sc_real(sc_fit_r2(fit)));
    sc_table_add_constant(table, "adjusted_r2", sc_real(sc_fit_adjusted_r2(fit)));
    sc_table_add_constant(table, "aic", sc_real(sc_fit_aic(fit)));
    sc_table_add_constant(table, "f", sc_real(test.f));
    sc_table_add_constant(table, "model_p", sc_real(test.p));
    sc_table_copy_constants(table, design->rows);
    return table;
}

static void put_model(ScTable *models, const Design *design, guint n_columns, const ScFit *fit, const ScFit *before) {
    g_autoptr(GString) formula = g_string_new(n_columns ? "" : design->names->pdata[0]);
    for (guint i = 0; i < n_columns; i++)
        g_string_append_printf(formula, "%s%s", i ? " + " : "",
                               sc_table_column(design->rows, g_array_index(design->columns, guint, i)).name);
    const ScFTest test =
        before->n ? sc_fit_compare(fit, before->n_terms, before->residual_squares) : (ScFTest){NAN, NAN};
    const double numbers[] = {fit->residual_squares, sc_fit_r2(fit), sc_fit_adjusted_r2(fit),
                              sc_fit_aic(fit),       test.f,         test.p};
    sc_table_put(models, sc_text(formula->str));
    sc_table_put(models, sc_int(fit->n));
    sc_table_put(models, sc_int(fit->n - fit->n_terms));
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
        sc_table_put(models, sc_real(numbers[i]));
}

/* Fits ever more columns. If `smaller` is not -1, only the model of that many and the whole one are listed. */
static gboolean fit_models(ScRegression *regression, const Design *design, int smaller, const char *response,
                           GError **error) {
    static const ScColumn columns[] = {
        {"model", SC_TYPE_TEXT}, {"n", SC_TYPE_INT},   {"df", SC_TYPE_INT},
        {"rss", SC_TYPE_REAL},   {"r2", SC_TYPE_REAL}, {"adjusted_r2", SC_TYPE_REAL},
        {"aic", SC_TYPE_REAL},   {"f", SC_TYPE_REAL},  {"p", SC_TYPE_REAL},
    };
    ScFit before = {0};
    regression->models = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint count = 0; count <= design->columns->len; count++) {
        g_auto(ScFit) fit = {0};
        const guint width = count ? g_array_index(design->ends, guint, count - 1) : 1;
        if (!sc_fit(&fit, design->matrix, design->names->len, width, design->response, sc_table_n_rows(design->rows)))
            return sc_fail(error, SC_ERROR_INPUT,
                           _("“%s” is constant, or follows from the terms before it; leave it out"),
                           sc_table_column(design->rows, g_array_index(design->columns, guint, count - 1)).name);
        if (fit.total_squares == 0)
            return sc_fail(error, SC_ERROR_INPUT, _("column “%s” has only one value"), response);
        if (count == design->columns->len)
            regression->coefficients = coefficient_table(design, &fit, response);
        else if (smaller >= 0 && (int)count != smaller)
            continue;
        put_model(regression->models, design, count, &fit, &before);
        before = (ScFit){fit.n, fit.n_terms, .residual_squares = fit.residual_squares};
    }
    sc_table_add_constant(regression->models, "response", sc_text(response));
    sc_table_copy_constants(regression->models, design->rows);
    return TRUE;
}

gboolean sc_regress(ScRegression *regression, const ScTable *table, const char *response, const char *const *terms,
                    const char *const *against, GError **error) {
    g_auto(Design) design = {NULL, g_array_new(FALSE, FALSE, sizeof(guint)), g_array_new(FALSE, FALSE, sizeof(guint)),
                             g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    guint column = 0;
    *regression = (ScRegression){0};
    if (!sc_table_lookup_numbers(table, response, &column, error) || !add_columns(&design, table, against, error))
        return FALSE;
    const int smaller = against ? (int)design.columns->len : -1;
    if (!add_columns(&design, table, terms, error))
        return FALSE;
    if ((int)design.columns->len == MAX(smaller, 0))
        return sc_fail(error, SC_ERROR_USAGE,
                       against ? _("--terms must have a term that --against lacks") : _("a model needs a term"));
    design.rows = complete_rows(table, column, design.columns);
    return fill(&design, column, error) &&
           fit_models(regression, &design, smaller, sc_table_column(table, column).name, error);
}

void sc_regression_clear(ScRegression *regression) {
    g_clear_pointer(&regression->coefficients, sc_table_unref);
    g_clear_pointer(&regression->models, sc_table_unref);
}
