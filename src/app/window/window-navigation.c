/* The actions that move the selection, the camera and the keyboard's focus. */
#include "app/widgets/messages.h"
#include "app/window/window-private.h"

#define ZOOM_STEP 1.6

static ScCursor *cursor_of(gpointer window) {
    return SC_WINDOW(window)->cursor;
}

/* The selected state */

static void go_back(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_cursor_go_back(cursor_of(window));
}

static void go_forward(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_cursor_go_forward(cursor_of(window));
}

static void go_to_start(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_cursor_go_to_node(cursor_of(window), SC_START_NODE);
}

static void expand(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_cursor_expand(cursor_of(window));
}

static void copy(GSimpleAction *action, GVariant *unused, gpointer window) {
    const ScWindow *self = window;
    const ScLevel *level = sc_document_get_space(self->document)->level;
    g_autofree char *text = sc_level_state_text(level, sc_cursor_place(self->cursor)->state);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
    sc_widget_toast(window, _("Board copied"));
}

/* The level and the camera */

static void change_level(GSimpleAction *action, GVariant *steps, gpointer window) {
    ScDocument *document = SC_WINDOW(window)->document;
    const ScLevelSet *levels = sc_document_get_levels(document);
    const guint index = sc_document_get_level_index(document) + g_variant_get_int32(steps);

    if (!levels) {
        g_auto(ScOpening) tried = sc_document_copy_tried(document);
        sc_document_retry(document, &tried, &tried.inputs);
    } else if (index < levels->levels->len) {
        sc_document_show_level(document, index);
    }
}

static void zoom_in(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_explore_page_zoom(SC_WINDOW(window)->explore, ZOOM_STEP);
}

static void zoom_out(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_explore_page_zoom(SC_WINDOW(window)->explore, 1 / ZOOM_STEP);
}

static void zoom_to_fit(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_explore_page_fit(SC_WINDOW(window)->explore);
}

static void cancel(GSimpleAction *action, GVariant *unused, gpointer window) {
    const ScWindow *self = window;

    sc_document_cancel(self->document);
    sc_analyse_page_cancel(self->analyse);
}

/* Pages and the focus */

static void show_page(GSimpleAction *action, GVariant *name, gpointer window) {
    adw_view_stack_set_visible_child_name(SC_WINDOW(window)->pages, g_variant_get_string(name, NULL));
}

static ScExplorePage *show_explore_page(ScWindow *self) {
    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->explore));
    return self->explore;
}

static void find_level(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_explore_page_find_level(show_explore_page(window));
}

static void focus_network(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_explore_page_focus_picture(show_explore_page(window));
}

static void focus_board(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;

    if (sc_window_shows_page(self, self->play))
        gtk_widget_grab_focus(GTK_WIDGET(self->play));
    else
        sc_explore_page_focus_board(show_explore_page(self));
}

static void update_actions(ScWindow *self) {
    const ScSpace *space = sc_document_get_space(self->document);
    const gboolean has_state = space && sc_cursor_place(self->cursor);

    sc_window_enable(self, "back", sc_cursor_can_go_back(self->cursor));
    sc_window_enable(self, "forward", sc_cursor_can_go_forward(self->cursor));
    sc_window_enable(self, "start", has_state);
    sc_window_enable(self, "expand", has_state && sc_space_is_sample(space));
    sc_window_enable(self, "copy", has_state);
}

void sc_window_set_up_navigation(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "back", .activate = go_back},
        {.name = "forward", .activate = go_forward},
        {.name = "start", .activate = go_to_start},
        {.name = "expand", .activate = expand},
        {.name = "copy", .activate = copy},
        {.name = "level", .activate = change_level, .parameter_type = "i"},
        {.name = "zoom-in", .activate = zoom_in},
        {.name = "zoom-out", .activate = zoom_out},
        {.name = "fit", .activate = zoom_to_fit},
        {.name = "cancel", .activate = cancel},
        {.name = "page", .activate = show_page, .parameter_type = "s"},
        {.name = "find-level", .activate = find_level},
        {.name = "focus-network", .activate = focus_network},
        {.name = "focus-board", .activate = focus_board},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    SC_ON(self->cursor, "moved", update_actions, self);
    SC_ON(self->cursor, "tour-changed", update_actions, self);
    update_actions(self);
}
