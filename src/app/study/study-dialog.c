#include "app/study/study-dialog.h"

#include "app/document/document-study.h"
#include "app/play/participant-window.h"
#include "app/study/note-view.h"
#include "app/widgets/messages.h"
#include "app/widgets/widgets.h"
#include "study/figures.h"
#include "study/players.h"
#include "table/query.h"

enum { MOST_PLAYERS_LISTED = 100 };

struct _ScStudyDialog {
    AdwWindow parent;
    ScDocument *document;
    ScStudy *study;
    ScTable *all_players; /* NULL until they are read. */
    ScWork listing;

    /* From the template. */
    ScNoteView *study_note;
    ScNoteView *level_note;
    AdwPreferencesGroup *level_group;
    GtkListBox *figures;
    GtkListBox *players;
    GtkEditable *search;
};

G_DEFINE_FINAL_TYPE(ScStudyDialog, sc_study_dialog, ADW_TYPE_WINDOW)

/* The lists */

static AdwActionRow *add_row(GtkListBox *list, const char *title, const char *subtitle) {
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

    g_object_set(row, "title", title, "subtitle", subtitle, NULL);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

/* The action's target is the row's title. */
static void add_button(AdwActionRow *row, const char *label, const char *action) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
    const char *title = adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row));

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", title);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    adw_action_row_add_suffix(row, button);
}

static void list_figures(ScStudyDialog *self, char **names) {
    sc_list_box_clear(self->figures);

    for (guint i = 0; names && names[i]; i++) {
        AdwActionRow *row = add_row(self->figures, names[i], "");
        add_button(row, _("Open"), "figure.open");
        add_button(row, _("Remove"), "figure.remove");
    }
}

static void add_player(ScStudyDialog *self, guint index) {
    const ScTable *players = self->all_players;
    const guint n_attempts = sc_table_value(players, index, "attempts").integer;
    const ScValue consented_at = sc_table_value(players, index, "consented_at");
    const ScValue finished = sc_table_value(players, index, "finished");

    g_autoptr(GString) detail = g_string_new(NULL);
    g_string_printf(detail, SC_PLURAL("%u attempt", "%u attempts", n_attempts), n_attempts);
    if (consented_at.known && finished.integer)
        g_string_append_printf(detail, " · %.10s · %s", consented_at.text, _("finished"));
    else if (consented_at.known)
        g_string_append_printf(detail, " · %.10s · %s", consented_at.text, _("interrupted"));

    AdwActionRow *row = add_row(self->players, sc_table_value(players, index, "player").text, detail->str);
    if (finished.known && !finished.integer)
        add_button(row, _("Go On"), "player.resume");
    add_button(row, _("Remove…"), "player.remove");
}

static void list_players(ScStudyDialog *self) {
    sc_list_box_clear(self->players);
    if (!self->all_players)
        return;

    g_autofree char *wanted = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
    guint n_found = 0;
    for (guint i = 0; i < sc_table_n_rows(self->all_players); i++) {
        g_autofree char *name = g_utf8_casefold(sc_table_value(self->all_players, i, "player").text, -1);
        if (!strstr(name, wanted))
            continue;

        n_found++;
        if (n_found <= MOST_PLAYERS_LISTED)
            add_player(self, i);
    }

    if (n_found > MOST_PLAYERS_LISTED)
        add_row(self->players, _("Search to see the others"), "");
}

typedef struct {
    ScStudy *study;
    char **figures;
    ScTable *players;
} Listing;

static gboolean run_listing(Listing *listing, const ScJob *job, GError **error) {
    listing->figures = sc_study_figure_names(listing->study, error);
    if (!listing->figures)
        return FALSE;

    listing->players = sc_study_players(listing->study, error);
    return listing->players != NULL;
}

static void clear_listing(Listing *listing) {
    sc_study_unref(listing->study);
    g_strfreev(listing->figures);
    g_clear_pointer(&listing->players, sc_table_unref);
}

static void on_listed(ScStudyDialog *self, Listing *listing, const GError *error) {
    g_clear_pointer(&self->all_players, sc_table_unref);
    self->all_players = g_steal_pointer(&listing->players);

    list_figures(self, listing->figures);
    list_players(self);

    if (error)
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Use the Study"), error->message);
}

static void reload_lists(ScStudyDialog *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_listing, on_listed, clear_listing);
    const Listing listing = {.study = sc_study_ref(self->study)};

    sc_work_start(&self->listing, &kind, SC_TASK(listing), self);
}

/* The buttons of their rows */

static void open_figure(GtkWidget *dialog, const char *action, GVariant *name) {
    GtkWindow *main_window = gtk_window_get_transient_for(GTK_WINDOW(dialog));

    gtk_widget_activate_action_variant(GTK_WIDGET(main_window), "win.figure", name);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static gboolean run_removing_figure(ScStudyTask *task, const ScJob *job, GError **error) {
    return sc_study_remove_figure(task->study, task->name, error);
}

static void on_figure_removed(ScStudyDialog *self, const ScStudyTask *task, const GError *error) {
    if (error)
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Use the Study"), error->message);
    else
        reload_lists(self);
}

static void remove_figure(GtkWidget *dialog, const char *action, GVariant *name) {
    static const ScWorkKind kind = SC_WORK_KIND(run_removing_figure, on_figure_removed, sc_study_task_clear);
    const ScStudyTask task = {.study = sc_study_ref(SC_STUDY_DIALOG(dialog)->study),
                              .name = g_variant_dup_string(name, NULL)};

    sc_work_start_errand(&kind, SC_TASK(task), dialog);
}

static void resume_player(GtkWidget *dialog, const char *action, GVariant *name) {
    GtkWindow *main_window = gtk_window_get_transient_for(GTK_WINDOW(dialog));

    sc_participant_window_run(main_window, SC_STUDY_DIALOG(dialog)->document, g_variant_get_string(name, NULL));
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static void on_removal_confirmed(GtkWidget *dialog, const char *response, GObject *question) {
    sc_document_remove_player(SC_STUDY_DIALOG(dialog)->document, g_object_get_data(question, "player"));
}

static void remove_player(GtkWidget *dialog, const char *action, GVariant *name) {
    ScMessageDialog *question =
        sc_widget_ask(dialog, NULL,
                      _("All their attempts and answers, and the named figures that pick them, are erased from this "
                        "file, for good. Copies and exports keep them."),
                      _("_Remove"), on_removal_confirmed);

    sc_message_dialog_format_heading(question, _("Remove “%s”?"), g_variant_get_string(name, NULL));
    sc_message_dialog_set_destructive_response(question, "yes");
    g_object_set_data_full(G_OBJECT(question), "player", g_variant_dup_string(name, NULL), g_free);
}

static void reload_all(ScStudyDialog *self) {
    sc_note_view_reload(self->study_note);
    sc_note_view_reload(self->level_note);
    reload_lists(self);
}

void sc_study_dialog_open(GtkWindow *parent, ScDocument *document) {
    g_return_if_fail(GTK_IS_WINDOW(parent) && sc_document_get_study(document) != NULL);

    ScStudyDialog *self = g_object_new(SC_TYPE_STUDY_DIALOG, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    self->study = sc_study_ref(sc_document_get_study(document));

    const char *level = sc_document_get_level(document)->name;
    g_autofree char *title = g_markup_printf_escaped(_("On %s"), level);
    adw_preferences_group_set_title(self->level_group, title);

    sc_note_view_bind(self->study_note, self->study, NULL);
    sc_note_view_bind(self->level_note, self->study, level);
    reload_lists(self);

    SC_ON(self->search, "search-changed", list_players, self);
    SC_ON(document, "notify::levels", reload_lists, self);
    SC_ON(document, "changed-outside", reload_all, self);
    gtk_window_present(GTK_WINDOW(self));
}

static void dispose(GObject *object) {
    ScStudyDialog *self = SC_STUDY_DIALOG(object);

    sc_work_cancel(&self->listing);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);

    G_OBJECT_CLASS(sc_study_dialog_parent_class)->dispose(object);
    g_clear_object(&self->document);
    g_clear_pointer(&self->study, sc_study_unref);
    g_clear_pointer(&self->all_players, sc_table_unref);
}

static void sc_study_dialog_class_init(ScStudyDialogClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScStudyDialog, study_note),
        SC_CHILD(ScStudyDialog, level_note),
        SC_CHILD(ScStudyDialog, level_group),
        SC_CHILD(ScStudyDialog, figures),
        SC_CHILD(ScStudyDialog, players),
        SC_CHILD(ScStudyDialog, search),
        {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;

    g_type_ensure(SC_TYPE_NOTE_VIEW);
    sc_class_use_template(widget_class, "study-dialog.ui", children);

    gtk_widget_class_install_action(widget_class, "figure.open", "s", open_figure);
    gtk_widget_class_install_action(widget_class, "figure.remove", "s", remove_figure);
    gtk_widget_class_install_action(widget_class, "player.resume", "s", resume_player);
    gtk_widget_class_install_action(widget_class, "player.remove", "s", remove_player);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sc_study_dialog_init(ScStudyDialog *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
