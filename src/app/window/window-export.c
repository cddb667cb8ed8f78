/* The ways into the export dialog: the network or map, the summary, a plot, a drawing of a puzzle's model, and a named
 * figure. */
#include "app/document/document-study.h"
#include "app/widgets/messages.h"
#include "app/window/window-private.h"
#include "models/model.h"
#include "report/redraw.h"

static ScExportDialog *export_dialog(ScWindow *self) {
    if (!self->export)
        self->export = sc_export_dialog_new(GTK_WINDOW(self), self->document);

    return self->export;
}

/* What the page shows */

static void export_network(ScWindow *self) {
    ScNetworkPanel network = {.scene = sc_document_get_scene(self->document)};
    if (network.scene->look.show != SC_SHOW_MAP && network.scene->look.show != SC_SHOW_STRATEGIES) {
        const ScCamera camera = sc_network_view_camera(sc_explore_page_network(self->explore), 0);
        network.crop = sc_camera_bounds(&camera, 0);
    }

    g_autoptr(ScPreparedPanel) panel = sc_prepared_panel_of_network(
        &network, sc_document_get_layout_options(self->document), sc_document_get_inputs(self->document));

    sc_export_dialog_present(export_dialog(self), panel);
}

static void export_plot(ScWindow *self, const ScResult *result) {
    g_autoptr(ScPreparedPanel) panel =
        sc_prepared_panel_of_plot(result->name, result->plot, &result->origin, sc_document_get_inputs(self->document));

    sc_export_dialog_present(export_dialog(self), panel);
}

static void export(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;

    if (sc_window_shows_page(self, self->analyse))
        sc_result_view_export(sc_analyse_page_result(self->analyse));
    else
        export_network(self);
}

/* The summary of the level */

typedef struct {
    ScScene *shown;
    ScLayout *layout;
    ScLayoutOptions laid_out_as;
    ScScene *summary;
} SummaryTask;

static gboolean run_summary(SummaryTask *task, const ScJob *job, GError **error) {
    const ScScene *shown = task->shown;
    const ScSceneSource source = {.space = shown->space, .layout = task->layout, .routes = shown->routes};
    ScLook look = {
        .show = SC_SHOW_SUMMARY,
        .filter = shown->look.filter,
        .n_regions = shown->look.n_regions,
        .region_plan = shown->look.region_plan,
        .n_pins = shown->look.n_pins,
        .pin_titles = shown->look.pin_titles,
        .choices = shown->look.choices,
        .labels = shown->look.labels,
        .seed = shown->look.seed,
    };
    memcpy(look.pins, shown->look.pins, sizeof look.pins);

    task->summary = sc_scene_new(&source, &look, shown, job, error);
    return task->summary != NULL;
}

static void clear_summary(SummaryTask *task) {
    sc_scene_unref(task->shown);
    sc_layout_unref(task->layout);
    g_clear_pointer(&task->summary, sc_scene_unref);
}

static void on_summarized(ScWindow *self, const SummaryTask *task, const GError *error) {
    if (task->shown->space != sc_document_get_space(self->document))
        return;
    if (error) {
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Draw the Figure"), error->message);
        return;
    }

    g_autoptr(ScPreparedPanel) panel = sc_prepared_panel_of_network(
        &(ScNetworkPanel){.scene = task->summary}, &task->laid_out_as, sc_document_get_inputs(self->document));
    sc_export_dialog_present(export_dialog(self), panel);
}

static void export_summary(GSimpleAction *action, GVariant *unused, gpointer window) {
    static const ScWorkKind kind = SC_WORK_KIND(run_summary, on_summarized, clear_summary);
    ScWindow *self = window;

    const SummaryTask task = {
        .shown = sc_scene_ref(sc_document_get_scene(self->document)),
        .layout = sc_layout_ref(sc_document_get_layout(self->document)),
        .laid_out_as = *sc_document_get_layout_options(self->document),
    };
    sc_work_start(&self->summarizing, &kind, SC_TASK(task), self);
}

/* What a puzzle's model can draw of the level that is shown */

static const ScModel *model_of(ScDocument *document) {
    return sc_model_of(sc_document_get_level(document)->puzzle);
}

static void export_drawing(GSimpleAction *action, GVariant *target, gpointer window) {
    ScDocument *document = SC_WINDOW(window)->document;
    guint tool = 0;
    const char *choice = NULL;
    g_variant_get(target, "(u&s)", &tool, &choice);

    const ScDrawing drawing = {
        .tool = model_of(document)->tools[tool]->name,
        .choice = choice,
        .level = sc_document_get_level(document)->name,
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(ScPreparedPanel) panel = sc_prepared_panel_of_drawing(sc_document_get_levels(document), &drawing,
                                                                    sc_document_get_inputs(document), &error);

    if (panel)
        sc_export_dialog_present(export_dialog(window), panel);
    else
        sc_widget_alert(window, _("Cannot Draw That"), error->message);
}

/* An item for each choice of the tool's first setting. */
static void list_drawings_of_tool(GMenu *menu, const ScTool *tool, guint index) {
    g_auto(GStrv) choices = g_strsplit(tool->settings->form, "|", -1);

    for (char **choice = choices; *choice; choice++) {
        g_autofree char *label = g_strdup_printf("%s (%s)…", _(tool->drawing), *choice);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

        g_menu_item_set_action_and_target(item, "win.draw", "(us)", index, *choice);
        g_menu_append_item(menu, item);
    }
}

static void list_drawings(ScWindow *self) {
    const ScModel *model = model_of(self->document);

    g_menu_remove_all(self->drawings);
    for (guint i = 0; model && model->tools[i]; i++)
        if (model->tools[i]->drawing)
            list_drawings_of_tool(self->drawings, model->tools[i], i);
}

/* A named figure of the study */

typedef struct {
    ScRedrawing redrawing;
    char *name;
    ScFigurePage page;
    GPtrArray *panels;
} RedrawTask;

static gboolean run_redraw(RedrawTask *task, const ScJob *job, GError **error) {
    task->panels = sc_redraw(&task->redrawing, task->name, &task->page, job, error);
    return task->panels != NULL;
}

static void clear_redraw(RedrawTask *task) {
    sc_redrawing_clear(&task->redrawing);
    sc_study_unref(task->redrawing.study);
    g_free(task->name);
    g_clear_pointer(&task->panels, g_ptr_array_unref);
}

static void on_redrawn(ScWindow *self, const RedrawTask *task, const GError *error) {
    if (error)
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Draw the Figure"), error->message);
    else
        sc_export_dialog_present_named(export_dialog(self), task->name, &task->page, task->panels);
}

static void export_named_figure(GSimpleAction *action, GVariant *name, gpointer window) {
    static const ScWorkKind kind = SC_WORK_KIND(run_redraw, on_redrawn, clear_redraw);
    ScWindow *self = window;
    const ScPlayOptions *playing = &sc_document_get_inputs(self->document)->playing;

    const RedrawTask task = {
        .redrawing.study = sc_study_ref(sc_document_need_study(self->document)),
        .redrawing.pseudonyms = playing->pseudonyms,
        .redrawing.kept_columns = playing->kept_columns,
        .name = g_variant_dup_string(name, NULL),
    };
    sc_work_start(&self->redrawing, &kind, SC_TASK(task), self);
}

static void update_actions(ScWindow *self) {
    const gboolean has_network = sc_document_get_scene(self->document) && !sc_document_is_laying_out(self->document);

    sc_window_enable(self, "export", has_network || sc_window_shows_page(self, self->analyse));
    sc_window_enable(self, "summary", has_network);
    sc_window_enable(self, "figure", sc_document_get_levels(self->document) != NULL);
}

void sc_window_set_up_export(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "export", .activate = export},
        {.name = "summary", .activate = export_summary},
        {.name = "draw", .activate = export_drawing, .parameter_type = "(us)"},
        {.name = "figure", .activate = export_named_figure, .parameter_type = "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    SC_ON(sc_analyse_page_result(self->analyse), "export", export_plot, self);
    SC_ON(self->document, "notify::levels", list_drawings, self);
    SC_ON(self->document, "notify", update_actions, self);
    SC_ON(self->pages, "notify::visible-child", update_actions, self);
    update_actions(self);
}
