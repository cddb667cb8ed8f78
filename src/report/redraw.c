#include "report/redraw.h"

#include "base/error.h"
#include "route/omissions.h"
#include "session/session.h"
#include "study/contents.h"
#include "table/query.h"

void sc_redrawing_clear(ScRedrawing *redrawing) {
    g_return_if_fail(redrawing != NULL);

    g_clear_pointer(&redrawing->levels, sc_level_set_unref);
    g_clear_pointer(&redrawing->plays, sc_plays_unref);
    g_clear_pointer(&redrawing->analysis, sc_analysis_unref);
}

/* Between commas. Interned. */
static const char *used_columns(const ScStoredPanel *panel) {
    if (!panel->level) {
        g_autofree char *plotted = sc_plot_spec_columns(&panel->origin.spec);
        return g_intern_string(plotted);
    }

    const char *const splits[] = {panel->look.compare, panel->look.filter.group};
    g_autoptr(GString) columns = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(splits); i++) {
        if (splits[i] && columns->len > 0)
            g_string_append_c(columns, ',');
        if (splits[i])
            g_string_append_len(columns, splits[i], (gssize)strcspn(splits[i], "="));
    }
    return g_intern_string(columns->str);
}

/* If a figure was set up under pseudonyms, its maker has found its columns safe. */
static const char *shown_columns(const ScStoredPanel *panel) {
    return panel->inputs.playing.pseudonyms ? used_columns(panel) : NULL;
}

static gboolean has_read_with(const ScRedrawing *redrawing, const ScInputs *inputs) {
    return redrawing->plays && sc_inputs_same_settings(inputs, &redrawing->inputs) &&
           inputs->playing.pseudonyms == redrawing->inputs.playing.pseudonyms &&
           inputs->playing.shown_columns == redrawing->inputs.playing.shown_columns;
}

/* Reads the levels and plays under the panel's settings, unless those of the panel before were the same. */
static gboolean read_study_for(ScRedrawing *redrawing, const ScStoredPanel *panel, const ScJob *job, GError **error) {
    ScInputs inputs = panel->inputs;
    inputs.playing.pseudonyms |= redrawing->pseudonyms;
    inputs.playing.kept_columns = redrawing->kept_columns;
    inputs.playing.shown_columns = shown_columns(panel);
    if (has_read_with(redrawing, &inputs))
        return TRUE;

    sc_redrawing_clear(redrawing);
    redrawing->inputs = inputs;
    redrawing->levels = sc_study_levels(redrawing->study, &inputs, error);
    if (!redrawing->levels)
        return FALSE;

    redrawing->plays = sc_study_plays(redrawing->study, redrawing->levels, &inputs.playing, job, error);
    return redrawing->plays != NULL;
}

/* Pins are stored as boards and highlights as ids of attempts. Those that are gone are left out. */
static ScLook look_of(const ScStoredPanel *panel, const ScSpace *space, const ScRoutes *routes) {
    ScLook look = panel->look;
    look.labels = sc_stored_captions_place(&panel->labels, space);
    look.pin_titles = sc_stored_captions_place(&panel->pin_titles, space);

    for (guint i = 0; i < SC_MAX_PINS && panel->pins[i]; i++) {
        const ScNode node = sc_space_find_text(space, panel->pins[i], NULL);
        if (node != SC_NO_NODE)
            look.pins[look.n_pins++] = node;
    }

    for (guint i = 0; routes && i < SC_MAX_HIGHLIGHTS && panel->highlights[i]; i++)
        for (guint route = 0; route < routes->n_routes; route++)
            if (routes->routes[route].attempt->id == panel->highlights[i])
                look.highlights[look.n_highlights++] = route;

    return look;
}

static gboolean explore(const ScRedrawing *redrawing, const ScStoredPanel *panel, ScExplored *explored,
                        const ScJob *job, GError **error) {
    guint index = 0;
    if (!sc_level_set_find(redrawing->levels, panel->level, &index, error))
        return FALSE;

    ScLevel *level = sc_level_set_get(redrawing->levels, index);
    const ScSession session = {.inputs = panel->inputs, .plays = panel->with_routes ? redrawing->plays : NULL};
    if (!sc_session_explore(&session, level, explored, job, error))
        return FALSE;

    g_autoptr(GPtrArray) trails = sc_stored_panel_trails(panel, level, error);
    return trails && sc_explored_widen(explored, trails, job, error);
}

/* The user's words stay only if the figure was set up under pseudonyms, as its columns do. */
static void hide_ids(ScLook *look, const ScStoredPanel *panel, const ScPlays *plays) {
    if (!plays->pseudonyms)
        return;
    if (!panel->inputs.playing.pseudonyms)
        sc_look_drop_words(look);

    sc_look_hide_ids(look, plays->pseudonyms);
}

/* A named figure has coordinates of its own, whatever the level's present layout is. */
static ScPreparedPanel *redraw_network(const ScRedrawing *redrawing, const ScStoredPanel *panel, const ScJob *job,
                                       GError **error) {
    g_auto(ScExplored) explored = {0};
    if (!explore(redrawing, panel, &explored, job, error))
        return NULL;

    g_autoptr(ScLayout) layout = sc_study_panel_layout(redrawing->study, panel, explored.space, job, error);
    if (!layout)
        return NULL;

    g_autoptr(ScValues) values = panel->values ? sc_values_from_text(panel->values, error) : NULL;
    if (panel->values && !values)
        return NULL;

    ScLook look = look_of(panel, explored.space, explored.routes);
    hide_ids(&look, panel, redrawing->plays);

    const ScSceneSource source = {
        .space = explored.space, .layout = layout, .routes = explored.routes, .values = values};
    g_autoptr(ScScene) scene = sc_scene_new(&source, &look, NULL, job, error);
    if (!scene)
        return NULL;

    ScNetworkPanel network = panel->network;
    network.scene = scene;
    return sc_prepared_panel_of_network(&network, &panel->laid_out_as, &panel->inputs);
}

static char *without_ids(const ScAnalysis *analysis, const char *title) {
    if (title && analysis->plays && analysis->plays->pseudonyms)
        return sc_pseudonyms_apply(analysis->plays->pseudonyms, title);

    return g_strdup(title);
}

static ScPlot *plot_table(const ScAnalysis *analysis, const ScPlotOrigin *origin, GError **error) {
    ScTable *table = sc_analysis_find_table(analysis, origin->table, error);
    if (!table)
        return NULL;

    ScPlotSpec spec = origin->spec;
    g_autofree char *x_title = without_ids(analysis, spec.x_title);
    g_autofree char *y_title = without_ids(analysis, spec.y_title);
    spec.x_title = x_title;
    spec.y_title = y_title;
    spec.seed = analysis->options.seed;

    g_autofree char *used = sc_plot_spec_columns(&spec);
    g_autoptr(ScTable) valid = sc_table_with_omissions(table, used);
    return sc_plot_of_lists(valid, &spec, error);
}

ScPlot *sc_analysis_plot(const ScAnalysis *analysis, const ScPlotOrigin *origin, GError **error) {
    g_return_val_if_fail(analysis != NULL && origin != NULL, NULL);

    if (origin->table)
        return plot_table(analysis, origin, error);

    for (guint i = 0; i < analysis->plots->len; i++) {
        const ScNamedPlot *named = &g_array_index(analysis->plots, ScNamedPlot, i);
        if (g_strcmp0(named->name, origin->plot) == 0)
            return sc_plot_ref(named->plot);
    }

    sc_fail(error, SC_ERROR_INPUT, N_("the analysis has no plot “%s”"), origin->plot ? origin->plot : "");
    return NULL;
}

static gboolean analyse_for(ScRedrawing *redrawing, const ScStoredPanel *panel, const ScJob *job, GError **error) {
    if (redrawing->analysis && redrawing->analysis->options.class_column == panel->origin.class_column)
        return TRUE;

    ScAnalysisOptions options = sc_analysis_options(panel->inputs.explore, panel->inputs.seed);
    options.class_column = panel->origin.class_column;
    options.study = redrawing->study;
    ScPlays *plays = redrawing->plays->attempts->len > 0 ? redrawing->plays : NULL;

    g_clear_pointer(&redrawing->analysis, sc_analysis_unref);
    redrawing->analysis = sc_analysis_new(redrawing->levels, plays, &options, job, error);
    return redrawing->analysis != NULL;
}

static ScPreparedPanel *redraw_plot(ScRedrawing *redrawing, const ScStoredPanel *panel, const ScJob *job,
                                    GError **error) {
    if (!analyse_for(redrawing, panel, job, error))
        return NULL;

    g_autoptr(ScPlot) plot = sc_analysis_plot(redrawing->analysis, &panel->origin, error);
    if (!plot)
        return NULL;

    return sc_prepared_panel_of_plot("plot", plot, &panel->origin, &panel->inputs);
}

static ScPreparedPanel *redraw_panel(ScRedrawing *redrawing, const ScStoredPanel *panel, const ScJob *job,
                                     GError **error) {
    if (!read_study_for(redrawing, panel, job, error))
        return NULL;

    if (panel->level)
        return redraw_network(redrawing, panel, job, error);

    const ScDrawing *drawing = &panel->origin.drawing;
    if (drawing->tool && drawing->choice && drawing->level)
        return sc_prepared_panel_of_drawing(redrawing->levels, drawing, &panel->inputs, error);

    return redraw_plot(redrawing, panel, job, error);
}

static gboolean has_fact(const ScPlays *plays, const char *name) {
    guint column = 0;
    return plays->facts && sc_table_lookup(plays->facts, name, &column, NULL);
}

/* Those of the panel's columns that the study has and pseudonyms leave out, between commas. Interned, or NULL. */
static const char *find_withheld_columns(const ScRedrawing *redrawing, const ScStoredPanel *panel, const ScJob *job) {
    const ScPlays *safe = redrawing->plays;
    const char *used = used_columns(panel);
    if (!safe || !safe->pseudonyms || panel->inputs.playing.pseudonyms || !used)
        return NULL;

    g_autoptr(ScPlays) whole = sc_study_plays(redrawing->study, redrawing->levels, &panel->inputs.playing, job, NULL);
    if (!whole)
        return NULL;

    g_auto(GStrv) names = g_strsplit(used, ",", -1);
    g_autoptr(GString) withheld = g_string_new(NULL);
    for (char **name = names; *name; name++)
        if (has_fact(whole, *name) && !has_fact(safe, *name))
            g_string_append_printf(withheld, "%s%s", withheld->len > 0 ? "," : "", *name);

    if (withheld->len == 0)
        return NULL;

    g_autofree char *without_players = sc_pseudonyms_apply(safe->pseudonyms, withheld->str);
    return g_intern_string(without_players);
}

/* A column that is only withheld looks like one that is missing, but the user can get it back. */
static void explain_failure(ScRedrawing *redrawing, const ScStoredPanel *panel, const ScJob *job, GError **error) {
    const char *columns = find_withheld_columns(redrawing, panel, job);
    if (!columns)
        return;

    redrawing->withheld_columns = columns;
    g_clear_error(error);
    sc_fail(error, SC_ERROR_INPUT,
            N_("it needs “%s”, which pseudonyms leave out; if that is safe, add it to --keep-columns"), columns);
}

GPtrArray *sc_redraw(ScRedrawing *redrawing, const char *name, ScFigurePage *page, const ScJob *job, GError **error) {
    g_return_val_if_fail(redrawing != NULL && name != NULL && page != NULL, NULL);

    redrawing->withheld_columns = NULL;
    g_autoptr(GArray) stored = sc_study_figure(redrawing->study, name, page, error);
    if (!stored)
        return NULL;

    g_autoptr(GPtrArray) prepared = sc_prepared_panels_new();
    for (guint i = 0; i < stored->len; i++) {
        ScPreparedPanel *panel = redraw_panel(redrawing, &g_array_index(stored, ScStoredPanel, i), job, error);
        if (!panel) {
            explain_failure(redrawing, &g_array_index(stored, ScStoredPanel, i), job, error);
            g_prefix_error(error, _("figure “%s”: "), name);
            return NULL;
        }
        g_ptr_array_add(prepared, panel);
    }

    sc_page_conform(&page->page, &page->extension);
    return g_steal_pointer(&prepared);
}
