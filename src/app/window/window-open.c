/* The ways in which levels and logs come in: the Open menu, pasting and dropping. */
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/window/window-private.h"

static void open_source(ScWindow *self, const ScSource *source) {
    /* Reading options belong to the files they were chosen for, and could misread others. */
    ScInputs inputs = *sc_document_get_inputs(self->document);
    sc_inputs_renew(&inputs, inputs.puzzle);
    sc_forget_log_options(&inputs);
    inputs.simulated = FALSE;
    inputs.predicted = FALSE;

    if (sc_path_is_study(source->levels))
        inputs.given = inputs.reading.conventions.settings = 0;

    sc_document_open(self->document, source, &inputs);
}

/* The menu */

static void on_levels_chosen(GtkWidget *window, char **paths) {
    if (paths[1])
        sc_document_open_files(SC_WINDOW(window)->document, paths);
    else
        open_source(SC_WINDOW(window), &(ScSource){.levels = paths[0]});
}

static void on_logs_chosen(GtkWidget *window, char **paths) {
    sc_document_open_logs(SC_WINDOW(window)->document, paths);
}

static void open_levels(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_files(window, SC_CHOOSE_FILES, _("Open Levels"), NULL, on_levels_chosen);
}

static void open_study(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_files(window, SC_CHOOSE_FILE, _("Open a Study"), NULL, on_levels_chosen);
}

static void open_recent(GSimpleAction *action, GVariant *uri, gpointer window) {
    g_autofree char *path = g_filename_from_uri(g_variant_get_string(uri, NULL), NULL, NULL);
    if (path)
        open_source(window, &(ScSource){.levels = path});
}

static void open_logs(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_files(window, SC_CHOOSE_FILES, _("Open Play Logs"), NULL, on_logs_chosen);
}

static void open_log_folder(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_files(window, SC_CHOOSE_FOLDER, _("Open a Folder of Logs or Levels"), NULL, on_logs_chosen);
}

static void open_built_in(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_document_open_built_in(SC_WINDOW(window)->document, FALSE);
}

/* Pasting and dropping */

static void on_opening_confirmed(GtkWidget *window, const char *response, GObject *question) {
    open_source(SC_WINDOW(window), &(ScSource){.text = g_object_get_data(question, "text")});
}

/* Opening replaces the levels and logs, which someone who was looking for a state does not expect. */
static void offer_to_open(ScWindow *self, const char *text, const GError *cause) {
    ScMessageDialog *question =
        sc_widget_ask(GTK_WIDGET(self), _("Open as a New Level?"), NULL, _("_Open"), on_opening_confirmed);

    sc_message_dialog_format_body(question, _("The pasted text is no state of this level: %s."), cause->message);
    sc_message_dialog_set_default_response(question, "yes");
    g_object_set_data_full(G_OBJECT(question), "text", g_strdup(text), g_free);
}

/* A text is a state to go to if it can be, and else a level to open. */
static void take_text(ScWindow *self, const char *text) {
    const ScSpace *space = sc_document_get_space(self->document);
    const ScSource *source = sc_document_get_source(self->document);
    g_autofree char *board = g_strstrip(g_strdup(text));
    g_autoptr(GError) error = NULL;

    ScNode node = SC_NO_NODE;
    if (space)
        node = sc_space_find_text(space, board, &error);

    if (node != SC_NO_NODE)
        sc_cursor_go_to_node(self->cursor, node);
    else if (error && (source->levels || source->study))
        offer_to_open(self, board, error);
    else
        open_source(self, &(ScSource){.text = board});
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer window) {
    g_autoptr(ScWindow) self = window;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    const gboolean was_closed = self->document == NULL;
    if (was_closed)
        return;

    if (text)
        take_text(self, text);
    else
        sc_widget_toast(GTK_WIDGET(self), _("The clipboard holds no text"));
}

static void paste(GSimpleAction *action, GVariant *unused, gpointer window) {
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window), NULL, on_clipboard_read, g_object_ref(window));
}

static gboolean on_drop(ScWindow *self, const GValue *value) {
    if (G_VALUE_HOLDS_STRING(value)) {
        take_text(self, g_value_get_string(value));
        return TRUE;
    }

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        if (g_file_peek_path(file->data))
            g_strv_builder_add(builder, g_file_peek_path(file->data));

    g_auto(GStrv) paths = g_strv_builder_end(builder);
    if (!paths[0])
        return FALSE;

    sc_document_open_files(self->document, paths);
    return TRUE;
}

void sc_window_set_up_opening(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "open-levels", .activate = open_levels},
        {.name = "open-study", .activate = open_study},
        {.name = "open-recent", .activate = open_recent, .parameter_type = "s"},
        {.name = "open-plays", .activate = open_logs},
        {.name = "open-play-folder", .activate = open_log_folder},
        {.name = "open-built-in", .activate = open_built_in},
        {.name = "paste", .activate = paste},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    SC_ON(target, "drop", on_drop, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
