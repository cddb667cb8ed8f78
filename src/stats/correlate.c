#include "stats/correlate.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>

#include "base/error.h"
#include "stats/classes.h"

/* The variance of Fisher's z is this much over n − 3 for ranks (Fieller, Hartley and Pearson). */
#define RANK_VARIANCE 1.06

static ScCoefficient coefficient(double r, guint n, double variance) {
    r = CLAMP(r, -1, 1);
    const double t = fabs(r) * sqrt((n - 2.0) / ((1 - r) * (1 + r)));
    const double margin = n > 3 ? gsl_cdf_ugaussian_Qinv(0.025) * sqrt(variance / (n - 3)) : NAN;
    const double p = n < 3 || isnan(r) ? NAN : isinf(t) ? 0 : 2 * gsl_cdf_tdist_Q(t, n - 2);
    return (ScCoefficient){r, p, tanh(atanh(r) - margin), tanh(atanh(r) + margin)};
}

static gboolean varies(const double *values, guint n) {
    return n > 1 && gsl_stats_min(values, 1, n) < gsl_stats_max(values, 1, n);
}

/* GSL's sums of squares overflow or vanish far from 1, and it then returns 0 or 1. A power of two changes no digit. */
static void scale_near_one(double *values, guint n) {
    int exponent = 0;
    frexp(fmax(gsl_stats_max(values, 1, n), -gsl_stats_min(values, 1, n)), &exponent);
    for (guint i = 0; i < n; i++)
        values[i] = ldexp(values[i], -exponent);
}

ScCorrelation sc_correlation(const double *x, const double *y, guint n) {
    g_autofree double *room = g_new0(double, 4 * (gsize)n + 1);
    double *xs = room, *ys = room + n;
    guint pairs = 0;
    for (guint i = 0; i < n; i++)
        if (!isnan(x[i]) && !isnan(y[i])) {
            xs[pairs] = x[i];
            ys[pairs++] = y[i];
        }
    double pearson = NAN, spearman = NAN;
    if (varies(xs, pairs) && varies(ys, pairs)) {
        spearman = gsl_stats_spearman(xs, 1, ys, 1, pairs, ys + n);
        scale_near_one(xs, pairs);
        scale_near_one(ys, pairs);
        pearson = gsl_stats_correlation(xs, 1, ys, 1, pairs);
    }
    return (ScCorrelation){pairs, coefficient(pearson, pairs, 1), coefficient(spearman, pairs, RANK_VARIANCE)};
}

static void put_coefficient(ScTable *table, ScCoefficient value) {
    const double numbers[] = {value.r, value.p, value.low, value.high};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
        sc_table_put(table, sc_real(numbers[i]));
}

static double *numbers_or_ranks(const ScTable *table, guint column, const char *order, GError **error) {
    if (sc_table_column(table, column).type != SC_TYPE_TEXT)
        return sc_table_numbers(table, column);
    if (!order && !sc_table_check_stray_words(table, column, error))
        return NULL;
    g_autoptr(ScClasses) classes = sc_classes_new(table, column, order, error);
    if (classes && !classes->ordered)
        sc_fail(error, SC_ERROR_INPUT,
                _("column “%s” holds text; if those are classes, --class-order lists them from low to high"),
                sc_table_column(table, column).name);
    return classes && classes->ordered ? sc_classes_ranks(classes, table) : NULL;
}

ScTable *sc_correlate(const ScTable *table, const char *with, const char *order, GError **error) {
    static const ScColumn columns[] = {
        {"column", SC_TYPE_TEXT},       {"n", SC_TYPE_INT},
        {"pearson", SC_TYPE_REAL},      {"pearson_p", SC_TYPE_REAL},
        {"pearson_low", SC_TYPE_REAL},  {"pearson_high", SC_TYPE_REAL},
        {"spearman", SC_TYPE_REAL},     {"spearman_p", SC_TYPE_REAL},
        {"spearman_low", SC_TYPE_REAL}, {"spearman_high", SC_TYPE_REAL},
    };
    guint target = 0;
    g_autofree double *y =
        sc_table_lookup(table, with, &target, error) ? numbers_or_ranks(table, target, order, error) : NULL;
    if (!y)
        return NULL;
    if (!sc_table_has_values(table, sc_table_column(table, target).name)) {
        sc_fail(error, SC_ERROR_INPUT, _("column “%s” has no values"), with);
        return NULL;
    }
    ScTable *result = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint column = 0; column < sc_table_n_columns(table); column++) {
        if (column == target || sc_table_column(table, column).type == SC_TYPE_TEXT)
            continue;
        g_autofree double *x = sc_table_numbers(table, column);
        const ScCorrelation correlation = sc_correlation(x, y, sc_table_n_rows(table));
        sc_table_put(result, sc_text(sc_table_column(table, column).name));
        sc_table_put(result, sc_int(correlation.n));
        put_coefficient(result, correlation.pearson);
        put_coefficient(result, correlation.spearman);
    }
    sc_table_add_constant(result, "with", sc_text(sc_table_column(table, target).name));
    sc_table_copy_constants(result, table);
    return result;
}
