/* What the window says of how files were read, and what it offers where they could not be. */
#include "app/import/assistant.h"
#include "app/widgets/messages.h"
#include "app/window/window-private.h"

static void show_assistant(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_import_assistant_present(window, SC_WINDOW(window)->document, FALSE);
}

static void ask_for_options(ScWindow *self) {
    sc_import_assistant_present(GTK_WINDOW(self), self->document, TRUE);
}

static void show_options(GSimpleAction *action, GVariant *unused, gpointer window) {
    ask_for_options(window);
}

static void show_notes(GSimpleAction *action, GVariant *unused, gpointer window) {
    const char *notes = sc_document_get_notes(SC_WINDOW(window)->document);
    ScMessageDialog *dialog = sc_message_dialog_new(window, _("How the Files Were Read"), NULL);

    sc_message_dialog_set_extra_child(dialog, sc_scrolled_text_new(notes));
    sc_message_dialog_add_response(dialog, "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

/* After reading */

static char *summarise_reading(const ScPlays *plays) {
    if (!plays)
        return g_strdup(_("Parts of the file had to be interpreted"));

    const guint n_rejected = sc_table_n_rows(plays->rejected);
    const guint n_left_out = plays->n_files_left_out;
    GString *text = g_string_new(NULL);

    const guint n_used = plays->n_rows - plays->n_set_aside - n_rejected;
    if (plays->n_set_aside > 0)
        g_string_printf(text, _("%'u rows read: %'u used, %'u set aside, %'u rejected"), plays->n_rows, n_used,
                        plays->n_set_aside, n_rejected);
    else
        g_string_printf(text, _("%'u rows read: %'u used, %'u rejected"), plays->n_rows, n_used, n_rejected);

    if (n_left_out > 0)
        g_string_append_printf(text, SC_PLURAL("; %u file left out", "; %u files left out", n_left_out), n_left_out);

    return g_string_free(text, FALSE);
}

static void show_reading_toast(ScWindow *self, const ScPlays *plays, gboolean has_notes) {
    g_autofree char *summary = summarise_reading(plays);
    g_set_weak_pointer(&self->reading_toast, adw_toast_new(summary));

    if (has_notes)
        g_object_set(self->reading_toast, "button-label", _("_Details"), "action-name", "win.notes", NULL);

    /* Lost rows must not go unseen. */
    if (plays && plays->warnings->len > 0)
        adw_toast_set_timeout(self->reading_toast, 0);

    adw_toast_overlay_add_toast(self->toasts, self->reading_toast);
}

static void report_reading(ScWindow *self) {
    const ScPlays *plays = sc_document_get_plays(self->document);
    const gboolean has_notes = *sc_document_get_notes(self->document) != '\0';
    const gboolean is_study = sc_document_get_study(self->document) != NULL;

    sc_window_enable(self, "notes", has_notes);

    if (self->reading_toast)
        adw_toast_dismiss(self->reading_toast);

    /* A study's logs were reported on when they were added. */
    if (!is_study && (plays || has_notes))
        show_reading_toast(self, plays, has_notes);
}

/* After a failure */

static gboolean is_question(const GError *error) {
    return g_error_matches(error, SC_ERROR, SC_ERROR_QUESTION) || g_error_matches(error, SC_ERROR, SC_ERROR_COLUMNS) ||
           g_error_matches(error, SC_ERROR, SC_ERROR_REJECTED);
}

static void on_unreadable(ScWindow *self, const char *title, const GError *error) {
    if (is_question(error)) {
        sc_import_assistant_present(GTK_WINDOW(self), self->document, FALSE);
    } else {
        ScMessageDialog *dialog = sc_widget_alert(GTK_WIDGET(self), title, error->message);
        sc_message_dialog_add_response(dialog, "options", _("_Import Assistant…"));
        SC_ON(dialog, "response::options", ask_for_options, self);
    }

    if (!sc_document_get_levels(self->document))
        sc_document_open_built_in(self->document, TRUE);
}

void sc_window_set_up_reading(ScWindow *self) {
    static const GActionEntry entries[] = {
        {.name = "options", .activate = show_options},
        {.name = "import-assistant", .activate = show_assistant},
        {.name = "notes", .activate = show_notes},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    sc_window_enable(self, "notes", FALSE);

    SC_ON(self->document, "notify::levels", report_reading, self);
    SC_ON(self->document, "unreadable", on_unreadable, self);
}
