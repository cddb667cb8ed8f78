/* The filter's actions beside those that its fields give. */
#include "app/window/window-private.h"

/* Interned; NULL if no state of the space is selected. */
static const char *selected_text(ScWindow *self) {
    const ScSpace *space = sc_document_get_space(self->document);
    if (!space || sc_cursor_node(self->cursor) == SC_NO_NODE)
        return NULL;

    g_autofree char *text = sc_level_state_text(space->level, sc_cursor_place(self->cursor)->state);
    return g_intern_string(text);
}

static gboolean passes_selected_state(ScWindow *self) {
    const char *passing = sc_document_get_view(self->document)->look.filter.passing;
    const ScSpace *space = sc_document_get_space(self->document);

    return passing && space && sc_space_find_text(space, passing, NULL) == sc_cursor_node(self->cursor);
}

static void toggle_passing(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    ScView view = *sc_document_get_view(self->document);

    if (passes_selected_state(self))
        view.look.filter.passing = NULL;
    else
        view.look.filter.passing = selected_text(self);

    sc_document_set_view(self->document, &view);
}

static void clear_filter(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScDocument *document = SC_WINDOW(window)->document;
    ScView view = *sc_document_get_view(document);

    view.look.filter = (ScFilter){0};
    sc_document_set_view(document, &view);
}

static void update_actions(ScWindow *self) {
    static const char *const conditions[] = {"outcome", "group", "player", "passing", "passing-region", "strategy"};
    const ScRoutes *routes = sc_document_get_routes(self->document);
    const gboolean has_routes = routes && routes->n_routes > 0;

    for (guint i = 0; i < G_N_ELEMENTS(conditions); i++)
        sc_window_enable(self, conditions[i], has_routes);

    sc_window_enable(self, "pass-state", has_routes && sc_cursor_node(self->cursor) != SC_NO_NODE);
    sc_window_enable(self, "clear-filter", sc_filter_is_set(&sc_document_get_view(self->document)->look.filter));
    sc_action_set_state(G_ACTION_MAP(self), "pass-state", g_variant_new_boolean(passes_selected_state(self)));
}

void sc_window_set_up_filter(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "pass-state", .activate = toggle_passing, .state = "false"},
        {.name = "clear-filter", .activate = clear_filter},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    SC_ON(self->cursor, "moved", update_actions, self);
    SC_ON(self->document, "notify::choices", update_actions, self);
    update_actions(self);
}
