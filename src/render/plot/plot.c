/* A plot's life. build.c makes its charts. */
#include "render/plot/chart.h"

const char *const sc_plot_kind_names[] = {"auto", "scatter", "box", "histogram", "shares", "line", "means", NULL};

static void clear_chart(ScChart *chart) {
    g_free(chart->x.title);
    g_free(chart->y.title);
    g_free(chart->heading);
    g_clear_pointer(&chart->x.labels, g_ptr_array_unref);
    g_array_unref(chart->dots);
    g_array_unref(chart->bars);
    g_array_unref(chart->whiskers);
    g_array_unref(chart->points);
}

ScPlot *sc_plot_new_empty(void) {
    ScPlot *plot = g_atomic_rc_box_new0(ScPlot);
    plot->charts = g_array_new(FALSE, FALSE, sizeof(ScChart));
    g_array_set_clear_func(plot->charts, (GDestroyNotify)clear_chart);
    return plot;
}

ScPlot *sc_plot_new_missing(const ScNote *need) {
    g_return_val_if_fail(need != NULL, NULL);

    ScPlot *plot = sc_plot_new_empty();
    plot->need = sc_note_ref(need);
    return plot;
}

char *sc_plot_spec_columns(const ScPlotSpec *spec) {
    g_return_val_if_fail(spec != NULL, NULL);

    const char *const names[] = {spec->x, spec->y, spec->color, spec->sort_by, spec->low, spec->high};
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i])
            g_string_append_printf(list, "%s%s", list->len ? "," : "", names[i]);

    return g_string_free(list, FALSE);
}

ScPlot *sc_plot_of_drawing(ScPanel drawing, GDestroyNotify free_data) {
    ScPlot *plot = sc_plot_new_empty();
    plot->drawing = drawing;
    plot->free_drawing = free_data;
    return plot;
}

ScPlot *sc_plot_ref(ScPlot *plot) {
    return g_atomic_rc_box_acquire(plot);
}

static void clear_plot(ScPlot *plot) {
    g_array_unref(plot->charts);
    g_free(plot->note);

    if (plot->whole) {
        sc_plot_unref(plot->whole);
        return;
    }

    g_free(plot->legend.title);
    g_clear_pointer(&plot->legend.labels, g_ptr_array_unref);
    g_clear_pointer(&plot->need, sc_note_unref);
    if (plot->drawing.data)
        plot->free_drawing((gpointer)plot->drawing.data);
}

void sc_plot_unref(ScPlot *plot) {
    g_atomic_rc_box_release_full(plot, (GDestroyNotify)clear_plot);
}

const ScNote *sc_plot_need(const ScPlot *plot) {
    g_return_val_if_fail(plot != NULL, NULL);

    return plot->need;
}
