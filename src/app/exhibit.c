#include "app/exhibit.h"

static ScExhibit *new_exhibit(ScExhibit exhibit) {
    return g_atomic_rc_box_dup(sizeof exhibit, &exhibit);
}

ScExhibit *sc_exhibit_of_network(ScScene *scene, const ScBounds *view) {
    return new_exhibit((ScExhibit){g_strdup(scene->space->level->name), {sc_scene_ref(scene), *view}});
}

ScExhibit *sc_exhibit_of_plot(const char *name, ScPlot *plot) {
    return new_exhibit((ScExhibit){g_strdup(name), .plot = sc_plot_ref(plot)});
}

ScExhibit *sc_exhibit_reframe(ScExhibit *exhibit, gboolean cropped, gboolean hide_note) {
    if (!exhibit->figure.scene)
        return sc_exhibit_ref(exhibit);
    ScExhibit *reframed = sc_exhibit_of_network(exhibit->figure.scene, &exhibit->figure.crop);
    reframed->figure.cropped = cropped;
    reframed->figure.hide_note = hide_note;
    return reframed;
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

ScPanel sc_exhibit_panel(const ScExhibit *exhibit) {
    return exhibit->figure.scene ? sc_figure_panel(&exhibit->figure) : sc_plot_panel(exhibit->plot);
}
