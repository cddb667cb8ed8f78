/* The actions that pin the selected state's board, and give it a title or a label. */
#include "app/widgets/messages.h"
#include "app/window/window-private.h"

static gboolean is_pinned(const ScLook *look, ScNode node) {
    return sc_look_find(look->pins, look->n_pins, node) >= 0;
}

static gboolean is_trap(ScWindow *self, ScNode node) {
    const ScScene *scene = sc_document_get_scene(self->document);

    for (guint i = 0; scene && i < scene->traps->len; i++)
        if (g_array_index(scene->traps, ScTrap, i).node == node)
            return TRUE;

    return FALSE;
}

static gboolean toggle_in(ScWindow *self, ScLook *look, ScNode node) {
    if (sc_look_toggle(look->pins, &look->n_pins, SC_MAX_PINS, node))
        return TRUE;

    g_autofree char *refusal = g_strdup_printf(_("At most %d boards can be pinned"), SC_MAX_PINS);
    sc_widget_toast(GTK_WIDGET(self), refusal);
    return FALSE;
}

static void toggle_pin(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    ScView view = *sc_document_get_view(self->document);
    const ScNode node = sc_cursor_node(self->cursor);
    if (!toggle_in(self, &view.look, node))
        return;

    if (!is_pinned(&view.look, node) && !is_trap(self, node))
        sc_captions_remove(&view.look.pin_titles, node);
    sc_document_set_view(self->document, &view);
}

/* The state that a dialog asks about. Playback may go on meanwhile, and a study may be read again. */
typedef struct {
    ScSpace *space;
    ScNode node;
} Subject;

static void free_subject(gpointer subject) {
    sc_space_unref(((Subject *)subject)->space);
    g_free(subject);
}

/* The caption keeps its place. FALSE if there is no room for it. */
static gboolean set_text(ScWindow *self, ScCaptions *captions, ScNode node, const char *text) {
    ScCaption caption = {.node = node};
    if (sc_captions_find(captions, node))
        caption = *sc_captions_find(captions, node);

    caption.text = NULL;
    if (*text)
        caption.text = g_intern_string(text);

    if (!caption.text && !caption.is_moved) {
        sc_captions_remove(captions, node);
        return TRUE;
    }
    if (sc_captions_set(captions, caption))
        return TRUE;

    g_autofree char *refusal = g_strdup_printf(_("At most %d states can have one"), SC_MAX_CAPTIONS);
    sc_widget_toast(GTK_WIDGET(self), refusal);
    return FALSE;
}

static void on_labelled(GtkWidget *window, const char *text, gpointer data) {
    ScWindow *self = SC_WINDOW(window);
    const Subject *subject = data;
    ScView view = *sc_document_get_view(self->document);
    if (subject->space != sc_document_get_space(self->document))
        return;

    if (!*text)
        sc_captions_remove(&view.look.labels, subject->node);
    if (set_text(self, &view.look.labels, subject->node, text))
        sc_document_set_view(self->document, &view);
}

static void on_titled(GtkWidget *window, const char *text, gpointer data) {
    ScWindow *self = SC_WINDOW(window);
    const Subject *subject = data;
    ScView view = *sc_document_get_view(self->document);
    if (subject->space != sc_document_get_space(self->document))
        return;

    const gboolean has_board = is_pinned(&view.look, subject->node) || is_trap(self, subject->node);
    if (!has_board && !toggle_in(self, &view.look, subject->node))
        return;

    if (set_text(self, &view.look.pin_titles, subject->node, text))
        sc_document_set_view(self->document, &view);
}

static void ask(ScWindow *self, ScTextQuestion question, const ScCaptions *captions, ScTextAnswerFunc answered) {
    const Subject subject = {
        .space = sc_space_ref(sc_document_get_space(self->document)),
        .node = sc_cursor_node(self->cursor),
    };

    const ScCaption *caption = sc_captions_find(captions, subject.node);
    if (caption)
        question.text = caption->text;

    question.can_remove = question.text != NULL;
    sc_widget_ask_text(GTK_WIDGET(self), &question, answered, SC_TASK(subject), free_subject);
}

static void edit_label(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    const ScTextQuestion question = {
        .title = _("Label of This State"),
        .explanation = _("Drag it in the network, or move it there with Ctrl and the arrow keys."),
    };

    ask(self, question, &sc_document_get_view(self->document)->look.labels, on_labelled);
}

static void edit_title(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScWindow *self = window;
    const ScTextQuestion question = {
        .title = _("Title of the Pinned Board"),
        .explanation = _("Drag it in the network, or move it there with Ctrl and the arrow keys."),
    };

    ask(self, question, &sc_document_get_view(self->document)->look.pin_titles, on_titled);
}

static void update_actions(ScWindow *self) {
    const ScLook *look = &sc_document_get_view(self->document)->look;
    const ScNode node = sc_cursor_node(self->cursor);
    const gboolean has_node = sc_document_get_space(self->document) && node != SC_NO_NODE;
    const gboolean shows_captions =
        sc_window_shows_page(self, self->explore) && look->show != SC_SHOW_MAP && look->show != SC_SHOW_STRATEGIES;

    sc_window_enable(self, "pin", has_node);
    sc_window_enable(self, "label", has_node && shows_captions);
    sc_window_enable(self, "title-pin", has_node && shows_captions);
    sc_action_set_state(G_ACTION_MAP(self), "pin", g_variant_new_boolean(is_pinned(look, node)));
}

void sc_window_set_up_captions(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "pin", .activate = toggle_pin, .state = "false"},
        {.name = "label", .activate = edit_label},
        {.name = "title-pin", .activate = edit_title},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    SC_ON(self->cursor, "moved", update_actions, self);
    SC_ON(self->document, "notify::choices", update_actions, self);
    SC_ON(self->pages, "notify::visible-child", update_actions, self);
    update_actions(self);
}
