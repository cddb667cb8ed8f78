#include "stats/summary.h"

#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>

ScSummary sc_summarise(const double *values, guint n) {
    g_autofree double *sorted = g_new(double, n + 1);
    ScSummary summary = {0, 0, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    for (guint i = 0; i < n; i++)
        if (!isnan(values[i]))
            summary.sum += sorted[summary.n++] = values[i];
    if (!summary.n)
        return summary;
    gsl_sort(sorted, 1, summary.n);
    summary.least = sorted[0];
    summary.most = sorted[summary.n - 1];
    summary.mean = summary.least == summary.most ? summary.least : summary.sum / summary.n;
    summary.sd = summary.n > 1 ? gsl_stats_sd_m(sorted, 1, summary.n, summary.mean) : NAN;
    summary.lower_quartile = gsl_stats_quantile_from_sorted_data(sorted, 1, summary.n, 0.25);
    summary.median = gsl_stats_quantile_from_sorted_data(sorted, 1, summary.n, 0.5);
    summary.upper_quartile = gsl_stats_quantile_from_sorted_data(sorted, 1, summary.n, 0.75);
    return summary;
}

ScSummary sc_summarise_rows(const ScTable *table, int column, const GArray *rows) {
    const guint n = column < 0 ? 0 : rows ? rows->len : sc_table_n_rows(table);
    g_autofree double *values = g_new0(double, n + 1);
    for (guint i = 0; i < n; i++)
        values[i] = sc_value_number(sc_table_get(table, rows ? g_array_index(rows, guint, i) : i, column));
    return sc_summarise(values, n);
}
