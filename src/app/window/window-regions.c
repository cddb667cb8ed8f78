/* The actions that choose between the network and the map, and those on the selected state's region. */
#include "app/widgets/messages.h"
#include "app/window/window-private.h"

#define MAP "map"

static const ScLook *chosen_look(ScWindow *self) {
    return &sc_document_get_view(self->document)->look;
}

static const ScRegions *regions_of(ScWindow *self) {
    return sc_document_get_scene(self->document)->regions;
}

/* The network, the layers or the map */

static ScView view_of_network(ScWindow *self) {
    ScView view = *sc_document_get_view(self->document);
    if (view.look.show == SC_SHOW_MAP)
        view.look.show = self->network_show;

    return view;
}

static void change_arrangement(GSimpleAction *action, GVariant *state, gpointer window) {
    ScWindow *self = window;
    const char *name = g_variant_get_string(state, NULL);
    ScView view = view_of_network(self);

    guint layout = 0;
    if (g_str_equal(name, MAP))
        view.look.show = SC_SHOW_MAP;
    else if (sc_choose("", name, sc_layout_names, &layout, NULL))
        view.layout = layout;

    sc_document_set_view(self->document, &view);
}

static void toggle_map(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    ScView view = view_of_network(self);

    if (chosen_look(self)->show != SC_SHOW_MAP)
        view.look.show = SC_SHOW_MAP;

    sc_document_set_view(self->document, &view);
}

/* Looking at a region */

static void see_region(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    ScView view = *sc_document_get_view(self->document);

    sc_viewport_frame_region(sc_network_view_viewport(sc_explore_page_network(self->explore)),
                             sc_cursor_region(self->cursor));

    view.look.show = SC_SHOW_ALL;
    view.look.color_by = sc_quantity_names[SC_QUANTITY_REGION];
    sc_document_set_view(self->document, &view);
}

static gboolean passes_selected_region(ScWindow *self) {
    g_autofree char *number = g_strdup_printf("%u", sc_cursor_region(self->cursor));

    return g_strcmp0(chosen_look(self)->filter.passing_region, number) == 0;
}

static void toggle_passing(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    ScView view = *sc_document_get_view(self->document);
    g_autofree char *number = g_strdup_printf("%u", sc_cursor_region(self->cursor));

    if (passes_selected_region(self))
        view.look.filter.passing_region = NULL;
    else
        view.look.filter.passing_region = g_intern_string(number);

    sc_document_set_view(self->document, &view);
}

/* Changing the regions */

/* Whether the scene on the screen has the regions that are chosen, and these very ones. */
static gboolean has_regions(ScWindow *self, const ScRegions *regions) {
    const ScScene *scene = sc_document_get_scene(self->document);
    const ScLook *look = chosen_look(self);

    return scene && regions && scene->regions == regions && scene->look.n_regions == look->n_regions &&
           g_strcmp0(scene->look.region_plan, look->region_plan) == 0;
}

/* The regions are numbered anew, so the filter cannot keep one. */
static void redraw_borders(ScWindow *self, guint count, const char *plan) {
    ScView view = *sc_document_get_view(self->document);

    view.look.n_regions = count;
    view.look.region_plan = plan;
    view.look.filter.passing_region = NULL;
    sc_document_set_view(self->document, &view);
}

typedef struct {
    ScScene *scene;
    guint region;
    const char *plan;
} RegionEdit;

static RegionEdit *new_edit(ScWindow *self) {
    const RegionEdit edit = {
        .scene = sc_scene_ref(sc_document_get_scene(self->document)),
        .region = sc_cursor_region(self->cursor),
    };

    return SC_TASK(edit);
}

static void clear_edit(RegionEdit *edit) {
    sc_scene_unref(edit->scene);
}

static void free_edit(gpointer edit) {
    clear_edit(edit);
    g_free(edit);
}

static gboolean run_split(RegionEdit *edit, const ScJob *job, GError **error) {
    edit->plan = sc_regions_split(edit->scene->regions, edit->scene->routes, edit->region, error);
    return edit->plan != NULL;
}

static void on_split(ScWindow *self, const RegionEdit *edit, const GError *error) {
    if (error)
        sc_widget_toast_error(GTK_WIDGET(self), error);
    else if (has_regions(self, edit->scene->regions))
        redraw_borders(self, chosen_look(self)->n_regions, edit->plan);
}

static void split_region(GSimpleAction *action, GVariant *unused, gpointer window) {
    static const ScWorkKind kind = SC_WORK_KIND(run_split, on_split, clear_edit);
    ScWindow *self = window;

    sc_work_start(&self->splitting, &kind, new_edit(self), self);
}

static void merge_region(GSimpleAction *action, GVariant *number, gpointer window) {
    ScWindow *self = window;
    const ScRegions *regions = regions_of(self);
    const guint region = sc_cursor_region(self->cursor);

    guint64 other = 0;
    if (g_ascii_string_to_unsigned(g_variant_get_string(number, NULL), 10, 0, regions->count - 1, &other, NULL) &&
        other != region)
        redraw_borders(self, chosen_look(self)->n_regions, sc_regions_merge(regions, region, other));
}

static void on_renamed(GtkWidget *window, const char *name, gpointer data) {
    ScWindow *self = SC_WINDOW(window);
    const RegionEdit *edit = data;
    if (!has_regions(self, edit->scene->regions))
        return;

    /* The description is not kept as a name, since it follows the language. */
    g_autofree char *description = sc_region_description(edit->scene->regions, edit->region);
    if (g_str_equal(name, description))
        name = "";

    ScView view = *sc_document_get_view(self->document);
    view.look.region_plan = sc_regions_rename(edit->scene->regions, edit->region, name);
    sc_document_set_view(self->document, &view);
}

static void rename_region(GSimpleAction *action, GVariant *unused, gpointer window) {
    RegionEdit *edit = new_edit(window);
    g_autofree char *name = sc_region_name(edit->scene->regions, edit->region);
    g_autofree char *definition = sc_region_definition(edit->scene->regions, edit->region);

    const ScTextQuestion question = {.title = _("Name of the Region"), .explanation = definition, .text = name};
    sc_widget_ask_text(window, &question, on_renamed, edit, free_edit);
}

static void reset_regions(GSimpleAction *action, GVariant *unused, gpointer window) {
    redraw_borders(window, 0, NULL);
}

static void update_actions(ScWindow *self) {
    const ScView *view = sc_document_get_view(self->document);
    const ScScene *scene = sc_document_get_scene(self->document);
    const gboolean has_region = sc_cursor_region(self->cursor) != SC_NO_REGION && has_regions(self, scene->regions);

    sc_window_enable(self, "see-region", has_region && scene->look.show == SC_SHOW_MAP);
    sc_window_enable(self, "pass-region", has_region && scene->routes);
    sc_window_enable(self, "split-region", has_region);
    sc_window_enable(self, "merge-region", has_region);
    sc_window_enable(self, "rename-region", has_region);
    sc_window_enable(self, "reset-regions", view->look.n_regions > 0 || view->look.region_plan);
    sc_window_enable(self, "map", sc_window_shows_page(self, self->explore));
    sc_action_set_state(G_ACTION_MAP(self), "pass-region", g_variant_new_boolean(passes_selected_region(self)));

    const char *arrangement = MAP;
    if (view->look.show != SC_SHOW_MAP) {
        arrangement = sc_layout_names[view->layout];
        self->network_show = view->look.show;
    }
    sc_action_set_state(G_ACTION_MAP(self), "arrangement", g_variant_new_string(arrangement));
}

void sc_window_set_up_regions(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "arrangement", .parameter_type = "s", .state = "''", .change_state = change_arrangement},
        {.name = "map", .activate = toggle_map},
        {.name = "see-region", .activate = see_region},
        {.name = "pass-region", .activate = toggle_passing, .state = "false"},
        {.name = "split-region", .activate = split_region},
        {.name = "merge-region", .activate = merge_region, .parameter_type = "s"},
        {.name = "rename-region", .activate = rename_region},
        {.name = "reset-regions", .activate = reset_regions},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    SC_ON(self->cursor, "moved", update_actions, self);
    SC_ON(self->document, "notify::scene", update_actions, self);
    SC_ON(self->document, "notify::choices", update_actions, self);
    SC_ON(self->pages, "notify::visible-child", update_actions, self);
    update_actions(self);
}
