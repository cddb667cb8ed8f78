#include "study/exhibit.h"

static ScExhibit *new_exhibit(ScExhibit exhibit) {
    exhibit.inputs.level = NULL;
    return g_atomic_rc_box_dup(sizeof exhibit, &exhibit);
}

ScExhibit *sc_exhibit_of_network(const ScFigure *figure, const ScLayoutOptions *laid_out_as, const ScInputs *inputs) {
    const ScScene *scene = sc_scene_ref(figure->scene);
    return new_exhibit((ScExhibit){g_strdup(scene->space->level->name), *inputs, *figure, *laid_out_as});
}

ScExhibit *sc_exhibit_of_plot(const char *name, ScPlot *plot, const ScPlotOrigin *origin, const ScInputs *inputs) {
    return new_exhibit((ScExhibit){g_strdup(name), *inputs, .plot = sc_plot_ref(plot), .origin = *origin});
}

ScExhibit *sc_exhibit_of_drawing(const ScLevelSet *levels, const ScDrawing *drawing, const ScInputs *inputs,
                                 GError **error) {
    const ScPlotOrigin origin = {
        .drawing = {g_intern_string(drawing->tool), g_intern_string(drawing->choice), g_intern_string(drawing->level)}};
    g_auto(ScFindings) findings = sc_findings_new();
    if (!sc_model_draw(levels, drawing, &inputs->reading, &findings, error))
        return NULL;
    g_autoptr(ScPlot) plot = sc_plot_of_drawing(findings.drawing, findings.free_drawing);
    findings.drawing.data = NULL;
    return sc_exhibit_of_plot(drawing->tool, plot, &origin, inputs);
}

ScExhibit *sc_exhibit_reframe(ScExhibit *exhibit, gboolean cropped, gboolean hide_note) {
    const ScBounds *view = &exhibit->figure.crop;
    const ScFigure figure = {exhibit->figure.scene, *view, cropped && view->right > view->left, hide_note};
    return figure.scene ? sc_exhibit_of_network(&figure, &exhibit->laid_out_as, &exhibit->inputs)
                        : sc_exhibit_ref(exhibit);
}

ScExhibit *sc_exhibit_ref(ScExhibit *exhibit) {
    return g_atomic_rc_box_acquire(exhibit);
}

static void clear_exhibit(ScExhibit *exhibit) {
    g_free(exhibit->name);
    if (exhibit->figure.scene)
        sc_scene_unref(exhibit->figure.scene);
    else
        sc_plot_unref(exhibit->plot);
}

void sc_exhibit_unref(ScExhibit *exhibit) {
    g_atomic_rc_box_release_full(exhibit, (GDestroyNotify)clear_exhibit);
}

GPtrArray *sc_exhibits_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)sc_exhibit_unref);
}

GArray *sc_exhibits_panels(const GPtrArray *exhibits) {
    GArray *panels = g_array_new(FALSE, FALSE, sizeof(ScPanel));
    for (guint i = 0; i < exhibits->len; i++) {
        const ScExhibit *exhibit = exhibits->pdata[i];
        const ScPanel panel = exhibit->figure.scene ? sc_figure_panel(&exhibit->figure) : sc_plot_panel(exhibit->plot);
        g_array_append_val(panels, panel);
    }
    return panels;
}

gboolean sc_exhibits_save(const GPtrArray *exhibits, const ScPage *page, const char *path, GError **error) {
    g_autoptr(GArray) panels = sc_exhibits_panels(exhibits);
    return sc_page_save(page, (const ScPanel *)panels->data, panels->len, path, error);
}
