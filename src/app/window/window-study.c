/* The actions of the Study menu, and what the window says when a study is opened. */
#include "app/document/document-study.h"
#include "app/play/participant-window.h"
#include "app/study/adding.h"
#include "app/study/experiment-dialog.h"
#include "app/study/recent.h"
#include "app/study/saving.h"
#include "app/study/study-dialog.h"
#include "app/widgets/messages.h"
#include "app/window/window-private.h"
#include "study/players.h"
#include "table/query.h"

enum { RESUME_TOAST_SECONDS = 15 };

static ScDocument *document_of(gpointer window) {
    return SC_WINDOW(window)->document;
}

/* NULL without a study, or with one in memory. */
static const char *study_path(ScDocument *document) {
    ScStudy *study = sc_document_get_study(document);
    if (!study)
        return NULL;

    return sc_study_path(study);
}

/* Saving */

static void on_file_chosen(GtkWidget *window, char **paths) {
    sc_save_study(document_of(window), paths[0]);
}

static void on_new_file_chosen(GtkWidget *window, char **paths) {
    sc_save_new_study(document_of(window), paths[0]);
}

static void on_copy_file_chosen(GtkWidget *window, char **paths) {
    sc_save_copy_with_pseudonyms(document_of(window), paths[0]);
}

static void on_log_file_chosen(GtkWidget *window, char **paths) {
    sc_save_attempts(document_of(window), paths[0]);
}

static void new_study(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_study_file(window, _("New Study"), on_new_file_chosen);
}

static void choose_file_for_study(GtkWidget *window) {
    sc_choose_study_file(window, _("Save the Study"), on_file_chosen);
}

static void on_copy_wanted(GtkWidget *window, const char *response, GObject *question) {
    sc_choose_study_file(window, _("Save a Copy With Pseudonyms"), on_copy_file_chosen);
}

static void save_as(GSimpleAction *action, GVariant *unused, gpointer window) {
    ScDocument *document = document_of(window);

    /* A study holds the ids even while the window shows pseudonyms. Logs were read without them. */
    const gboolean hides_ids = sc_document_get_study(document) && sc_document_get_inputs(document)->playing.pseudonyms;
    if (!hides_ids) {
        choose_file_for_study(window);
        return;
    }

    ScMessageDialog *question =
        sc_widget_ask(window, _("Save a Copy With Pseudonyms?"),
                      _("The copy has no ids, free text, notes or named figures. The window stays with this study."),
                      _("Save a _Copy…"), on_copy_wanted);
    sc_message_dialog_add_response(question, "all", _("Save With _Ids…"));
    sc_message_dialog_set_default_response(question, "yes");
    SC_ON(question, "response::all", choose_file_for_study, window);
}

static void save(GSimpleAction *action, GVariant *unused, gpointer window) {
    if (study_path(document_of(window)))
        sc_save_changes(window, sc_document_get_study(document_of(window)));
    else
        save_as(action, unused, window);
}

static void export_log(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_files(window, SC_CHOOSE_NEW_FILE, _("Export the Attempts"), "plays.csv", on_log_file_chosen);
}

/* Adding and removing */

static void on_studies_chosen(GtkWidget *window, char **paths) {
    sc_merge_studies(document_of(window), paths);
}

static void merge(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_files(window, SC_CHOOSE_FILES, _("Studies to Merge Into This One"), NULL, on_studies_chosen);
}

static void on_levels_chosen(GtkWidget *window, char **paths) {
    sc_offer_levels_of_file(window, document_of(window), paths[0]);
}

static void add_levels(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_choose_files(window, SC_CHOOSE_FILE, _("Levels to Add"), NULL, on_levels_chosen);
}

static void on_logs_read(ScWindow *self, ScLevelSet *levels, ScPlays *plays) {
    sc_offer_to_add(GTK_WIDGET(self), self->document, levels, plays);
}

static void on_task_finished(ScWindow *self, const ScStudyTask *task, const GError *error) {
    sc_report_study_task(GTK_WIDGET(self), self->document, task, error);
}

static gboolean run_removing(ScStudyTask *task, const ScJob *job, GError **error) {
    return sc_study_remove_level(task->study, task->name, error);
}

static void on_removal_confirmed(GtkWidget *window, const char *response, GObject *question) {
    ScDocument *document = document_of(window);
    const ScStudyTask task = {
        .run = run_removing,
        .failure = _("Cannot Remove the Level"),
        .name = g_strdup(sc_document_get_level(document)->name),
    };

    sc_document_change_study(document, task);
}

static void remove_level(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_widget_ask(window, _("Remove This Level?"), _("Its layout, pins and note go with it."), _("_Remove"),
                  on_removal_confirmed);
}

/* Dialogs */

static void show_study(GSimpleAction *action, GVariant *unused, gpointer window) {
    sc_document_need_study(document_of(window));
    sc_study_dialog_open(window, document_of(window));
}

static void on_saving_first_confirmed(GtkWidget *window, const char *response, GObject *question) {
    SC_WINDOW(window)->wants_experiment = TRUE;
    choose_file_for_study(window);
}

static void set_up_experiment(GSimpleAction *action, GVariant *unused, gpointer window) {
    if (study_path(document_of(window)))
        sc_experiment_dialog_open(window, document_of(window));
    else
        sc_widget_ask(window, _("Save as a Study First?"), _("An experiment writes every move into the study’s file."),
                      _("_Save As…"), on_saving_first_confirmed);
}

static void resume(GSimpleAction *action, GVariant *player, gpointer window) {
    sc_participant_window_run(window, document_of(window), g_variant_get_string(player, NULL));
}

/* Greeting a study */

/* Sets the task's name if the latest participant has not finished. */
static gboolean find_interrupted_player(ScStudyTask *task, const ScJob *job, GError **error) {
    g_autoptr(ScTable) players = sc_study_players(task->study, NULL);
    if (!players || sc_table_n_rows(players) == 0)
        return TRUE;

    const ScValue finished = sc_table_value(players, 0, "finished");
    if (finished.known && !finished.integer)
        task->name = g_strdup(sc_table_value(players, 0, "player").text);

    return TRUE;
}

static void offer_to_resume(ScWindow *self, const ScStudyTask *task, const GError *error) {
    if (!task->name || task->study != sc_document_get_study(self->document))
        return;

    g_autofree char *title = g_markup_printf_escaped(_("Participant %s was interrupted"), task->name);
    AdwToast *toast = adw_toast_new(title);
    adw_toast_set_button_label(toast, _("_Go On"));
    adw_toast_set_timeout(toast, RESUME_TOAST_SECONDS);
    adw_toast_set_action_target(toast, "s", task->name);
    adw_toast_set_action_name(toast, "win.resume");

    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void greet_study(ScWindow *self) {
    static const ScWorkKind kind = SC_WORK_KIND(find_interrupted_player, offer_to_resume, sc_study_task_clear);
    const char *path = study_path(self->document);
    const gboolean is_new = path && path != self->greeted_path;

    sc_window_enable(self, "resume", path != NULL);
    self->greeted_path = path;
    if (!is_new)
        return;

    sc_recent_add(path);

    ScStudy *study = sc_document_get_study(self->document);
    if (sc_study_is_read_only(study)) {
        sc_widget_toast(GTK_WIDGET(self), _("The study is read-only. Save a copy to change it."));
        return;
    }

    const ScStudyTask task = {.study = sc_study_ref(study)};
    sc_work_start_errand(&kind, SC_TASK(task), self);
}

/* Those that need levels. */
static const GActionEntry menu_entries[] = {
    {.name = "new-study", .activate = new_study},
    {.name = "save", .activate = save},
    {.name = "save-as", .activate = save_as},
    {.name = "export-log", .activate = export_log},
    {.name = "merge", .activate = merge},
    {.name = "add-levels", .activate = add_levels},
    {.name = "remove-level", .activate = remove_level},
    {.name = "study", .activate = show_study},
    {.name = "experiment", .activate = set_up_experiment},
};

static void follow_levels(ScWindow *self) {
    for (guint i = 0; i < G_N_ELEMENTS(menu_entries); i++)
        sc_window_enable(self, menu_entries[i].name, sc_document_get_levels(self->document) != NULL);

    if (self->wants_experiment && study_path(self->document)) {
        self->wants_experiment = FALSE;
        sc_experiment_dialog_open(GTK_WINDOW(self), self->document);
    }
}

void sc_window_set_up_study(ScWindow *self) {
    static const GActionEntry resume_entry = {.name = "resume", .activate = resume, .parameter_type = "s"};
    g_action_map_add_action_entries(G_ACTION_MAP(self), menu_entries, G_N_ELEMENTS(menu_entries), self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &resume_entry, 1, self);

    SC_ON(self->document, "notify::levels", follow_levels, self);
    SC_ON(self->document, "notify::study", greet_study, self);
    SC_ON(self->document, "logs-read", on_logs_read, self);
    g_signal_connect(self->document, "results-found", G_CALLBACK(sc_import_results), NULL);
    SC_ON(self->document, "task-finished", on_task_finished, self);
    follow_levels(self);
}
