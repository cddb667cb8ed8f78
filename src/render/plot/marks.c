#include "base/random.h"
#include "render/plot/chart.h"
#include "stats/summary.h"

#define BAR_WIDTH 0.8
#define BOX_WIDTH 0.62
#define WHISKER_REACH 1.5

enum { MOST_BINS = 30 };

static guint row_at(const GArray *rows, guint index) {
    return g_array_index(rows, guint, index);
}

static void span_classes(ScAxis *axis, const ScClasses *classes) {
    axis->log = FALSE;
    axis->least = 0;
    axis->most = classes->groups->len;
}

static void add_dot(ScChart *chart, double x, double y, guint shade) {
    const ScDot dot = {x, y, shade};
    if (isfinite(x) && isfinite(y))
        g_array_append_val(chart->dots, dot);
}

void sc_chart_add_dots(ScChart *chart, const ScSeriesData *data) {
    g_autofree double *x = data->classes ? g_new(double, data->n_rows) : g_memdup2(data->x, data->n_rows * sizeof *x);
    ScRandom random = {data->seed};
    for (guint row = 0; data->classes && row < data->n_rows; row++)
        x[row] = NAN;
    for (guint i = 0; data->classes && i < data->classes->groups->len; i++)
        for (guint k = 0; k < sc_classes_rows(data->classes, i)->len; k++)
            x[row_at(sc_classes_rows(data->classes, i), k)] = i + 0.5 + BOX_WIDTH * (sc_random_unit(&random) - 0.5);
    for (guint row = 0; row < data->n_rows; row++)
        add_dot(chart, x[row], data->y[row], data->shades[row]);
    if (data->classes)
        span_classes(&chart->x, data->classes);
    else
        sc_axis_span(&chart->x, x, data->n_rows);
    sc_axis_span(&chart->y, data->y, data->n_rows);
}

static void add_box(ScChart *chart, const ScSeriesData *data, const GArray *rows, double middle) {
    g_autofree double *values = g_new(double, rows->len);
    guint shade = data->shades[row_at(rows, 0)];
    for (guint i = 0; i < rows->len; i++) {
        values[i] = isfinite(data->y[row_at(rows, i)]) ? data->y[row_at(rows, i)] : NAN;
        shade = data->shades[row_at(rows, i)] == shade ? shade : SC_NO_SHADE;
    }
    const ScSummary summary = sc_summarise(values, rows->len);
    const double low = summary.lower_quartile, high = summary.upper_quartile, reach = WHISKER_REACH * (high - low);
    ScWhiskers whiskers = {
        {middle - BOX_WIDTH / 2, middle + BOX_WIDTH / 2, low, high, shade}, summary.median, low, high};
    for (guint i = 0; i < rows->len; i++) {
        if (values[i] < low - reach || values[i] > high + reach) {
            add_dot(chart, middle, values[i], data->shades[row_at(rows, i)]);
        } else {
            whiskers.low = fmin(whiskers.low, values[i]);
            whiskers.high = fmax(whiskers.high, values[i]);
        }
    }
    if (summary.n)
        g_array_append_val(chart->whiskers, whiskers);
}

void sc_chart_add_boxes(ScChart *chart, const ScSeriesData *data) {
    for (guint i = 0; i < data->classes->groups->len; i++)
        add_box(chart, data, sc_classes_rows(data->classes, i), i + 0.5);
    span_classes(&chart->x, data->classes);
    sc_axis_span(&chart->y, data->y, data->n_rows);
}

static void add_count(ScChart *chart, double left, double right, double count) {
    const ScBar bar = {left, right, 0, count, SC_NO_SHADE};
    if (count > 0)
        g_array_append_val(chart->bars, bar);
    chart->y.most = MAX(chart->y.most, 1.05 * count);
}

static void count_numbers(ScChart *chart, const ScSeriesData *data) {
    sc_axis_span(&chart->x, data->x, data->n_rows);
    const gboolean logarithmic = chart->x.log, whole = chart->x.whole && !logarithmic;
    g_autofree double *values = g_new0(double, data->n_rows + 1);
    for (guint row = 0; row < data->n_rows; row++)
        values[row] = !isfinite(data->x[row]) ? NAN : logarithmic ? log10(data->x[row]) : data->x[row];
    const ScSummary summary = sc_summarise(values, data->n_rows);
    const double range = fmax(summary.most - summary.least, 1e-6 * fabs(summary.most));
    if (!isfinite(range))
        return;
    const double width = range > 0 ? fmax(sc_round_step(range / CLAMP(2 * sqrt(summary.n), 5, MOST_BINS)), whole) : 1;
    /* Bins of one whole number are centred on it. */
    const double first = whole && width == 1 ? summary.least - 0.5 : floor(summary.least / width) * width;
    guint counts[MOST_BINS + 2] = {0}, n_bins = 0;
    for (guint row = 0; row < data->n_rows; row++)
        if (!isnan(values[row])) {
            /* The greatest value closes the last bin, so that shares up to 1 get no bin beyond it. */
            const double nudge = !whole && values[row] == summary.most ? -1e-9 : 1e-9;
            const guint bin = (guint)CLAMP((values[row] - first) / width + nudge, 0, MOST_BINS + 1);
            counts[bin]++;
            n_bins = MAX(n_bins, bin + 1);
        }
    for (guint bin = 0; bin < n_bins; bin++) {
        const double left = first + bin * width, right = left + width;
        add_count(chart, logarithmic ? pow(10, left) : left, logarithmic ? pow(10, right) : right, counts[bin]);
    }
    const double least = first - width / 2, most = first + (n_bins + 0.5) * width;
    chart->x.least = logarithmic ? pow(10, least) : least;
    chart->x.most = logarithmic ? pow(10, most) : most;
}

void sc_chart_add_histogram(ScChart *chart, const ScSeriesData *data) {
    chart->y = (ScAxis){chart->y.title, 0, 1, .whole = TRUE};
    if (!data->classes) {
        count_numbers(chart, data);
        return;
    }
    span_classes(&chart->x, data->classes);
    for (guint i = 0; i < data->classes->groups->len; i++)
        add_count(chart, i + (1 - BAR_WIDTH) / 2, i + (1 + BAR_WIDTH) / 2, sc_classes_rows(data->classes, i)->len);
}

static void add_stack(ScChart *chart, const ScSeriesData *data, const GArray *rows, double middle, guint n_shades) {
    g_autofree double *weights = g_new0(double, n_shades + 1);
    double total = 0, below = 0;
    for (guint i = 0; i < rows->len; i++) {
        const double weight = data->y ? data->y[row_at(rows, i)] : 1;
        if (weight > 0 && isfinite(weight)) {
            weights[MIN(data->shades[row_at(rows, i)], n_shades)] += weight;
            total += weight;
        }
    }
    for (guint shade = 0; shade <= n_shades; below += weights[shade++]) {
        if (weights[shade] == 0)
            continue;
        const ScBar bar = {middle - BAR_WIDTH / 2, middle + BAR_WIDTH / 2, below / total,
                           (below + weights[shade]) / total, shade < n_shades ? shade : SC_NO_SHADE};
        g_array_append_val(chart->bars, bar);
    }
}

void sc_chart_add_shares(ScChart *chart, const ScSeriesData *data, guint n_shades) {
    chart->y = (ScAxis){chart->y.title, 0, 1, .percent = TRUE};
    span_classes(&chart->x, data->classes);
    for (guint i = 0; i < data->classes->groups->len; i++)
        add_stack(chart, data, sc_classes_rows(data->classes, i), i + 0.5, n_shades);
}
