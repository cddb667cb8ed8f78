/* From rows to points with intervals, which lines join over numbers. */
#include "render/plot/chart.h"
#include "stats/mean.h"

/* The share of a class's width over which its points stand side by side. */
#define DODGE_WIDTH 0.6

typedef struct {
    guint row;
    guint shade;
    double x;
} Place;

static int compare_places(gconstpointer first, gconstpointer second) {
    const Place *a = first;
    const Place *b = second;

    if (a->shade != b->shade)
        return a->shade < b->shade ? -1 : 1;
    return (a->x > b->x) - (a->x < b->x);
}

static void add_place(GArray *places, const ScSeriesData *data, guint row, double x) {
    const Place place = {.row = row, .shade = data->shades[row], .x = x};
    if (isfinite(x) && isfinite(data->y[row]))
        g_array_append_val(places, place);
}

static double offset_in_class(const ScSeriesData *data, guint row) {
    if (data->shades[row] == SC_NO_SHADE)
        return 0.5;

    return 0.5 + DODGE_WIDTH * ((data->shades[row] + 0.5) / data->n_shades - 0.5);
}

/* The rows that have both values, by shade and then from left to right. */
static GArray *sort_places(const ScSeriesData *data) {
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));

    for (guint row = 0; !data->classes && row < data->n_rows; row++)
        add_place(places, data, row, data->x[row]);

    for (guint index = 0; data->classes && index < data->classes->groups->len; index++) {
        const GArray *rows = sc_classes_rows(data->classes, index);
        for (guint i = 0; i < rows->len; i++) {
            const guint row = g_array_index(rows, guint, i);
            add_place(places, data, row, index + offset_in_class(data, row));
        }
    }

    g_array_sort(places, compare_places);
    return places;
}

static void span_points(ScChart *chart, const ScSeriesData *data) {
    const guint n = chart->points->len;
    g_autofree double *xs = g_new0(double, n + 1);
    g_autoptr(GArray) ys = g_array_new(FALSE, FALSE, sizeof(double));

    for (guint i = 0; i < n; i++) {
        const ScChartPoint *point = &g_array_index(chart->points, ScChartPoint, i);
        const double heights[] = {point->y, point->low, point->high};

        xs[i] = point->x;
        g_array_append_vals(ys, heights, G_N_ELEMENTS(heights));
    }

    sc_axis_span(&chart->y, (const double *)ys->data, ys->len);
    sc_axis_span(&chart->x, xs, n);
    if (data->classes) {
        chart->x.log = FALSE;
        chart->x.least = 0;
        chart->x.most = data->classes->groups->len;
    }
}

void sc_chart_add_lines(ScChart *chart, const ScSeriesData *data) {
    g_autoptr(GArray) places = sort_places(data);

    for (guint i = 0; i < places->len; i++) {
        const Place *place = &g_array_index(places, Place, i);
        ScChartPoint point = {.x = place->x, .y = data->y[place->row], .low = NAN, .high = NAN, .shade = place->shade};

        if (data->low && data->high) {
            point.low = data->low[place->row];
            point.high = data->high[place->row];
        }
        g_array_append_val(chart->points, point);
    }

    span_points(chart, data);
}

static void add_mean(ScChart *chart, const ScSeriesData *data, const Place *places, guint n) {
    g_autofree double *values = g_new(double, n);
    g_autofree guint *players = data->players ? g_new(guint, n) : NULL;
    for (guint i = 0; i < n; i++) {
        values[i] = data->y[places[i].row];
        if (players)
            players[i] = data->players[places[i].row];
    }

    const ScTermTest mean = sc_mean_test(values, players, n);
    const ScChartPoint point = {
        .x = places->x,
        .y = mean.estimate,
        .low = mean.low,
        .high = mean.high,
        .shade = places->shade,
    };
    g_array_append_val(chart->points, point);
}

void sc_chart_add_means(ScChart *chart, const ScSeriesData *data) {
    g_autoptr(GArray) sorted = sort_places(data);
    const Place *places = (const Place *)sorted->data;

    guint first = 0;
    for (guint next = 1; next <= sorted->len; next++) {
        if (next < sorted->len && compare_places(&places[first], &places[next]) == 0)
            continue;

        add_mean(chart, data, &places[first], next - first);
        first = next;
    }

    span_points(chart, data);
}
