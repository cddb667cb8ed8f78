#include "app/study/adding.h"

#include "app/document/note-text.h"
#include "app/widgets/messages.h"
#include "app/widgets/widgets.h"
#include "route/omissions.h"
#include "study/results.h"

static void on_adding_confirmed(GtkWidget *owner, const char *response, GObject *question) {
    sc_document_add(g_object_get_data(question, "document"), g_object_get_data(question, "levels"),
                    g_object_get_data(question, "plays"));
}

static void describe_levels(ScMessageDialog *question, const ScLevelSet *levels, GString *notes) {
    const guint count = levels->levels->len;

    sc_message_dialog_format_heading(
        question, SC_PLURAL("Add %u Level to the Study?", "Add %u Levels to the Study?", count), count);
    sc_append_notes(notes, levels->notes);
}

static void describe_plays(ScMessageDialog *question, const ScPlays *plays, GString *notes) {
    const guint count = plays->attempts->len;
    g_autofree char *account = sc_plays_account(plays);

    sc_message_dialog_format_heading(
        question, SC_PLURAL("Add %u Attempt to the Study?", "Add %u Attempts to the Study?", count), count);
    sc_message_dialog_format_body(question, "%s", account);
    sc_append_reading(notes, plays);
}

void sc_offer_to_add(GtkWidget *owner, ScDocument *document, ScLevelSet *levels, ScPlays *plays) {
    g_return_if_fail(GTK_IS_WIDGET(owner) && SC_IS_DOCUMENT(document) && levels != NULL);

    ScMessageDialog *question = sc_widget_ask(owner, NULL, NULL, _("_Add"), on_adding_confirmed);
    g_autoptr(GString) notes = g_string_new(NULL);
    if (plays)
        describe_plays(question, plays, notes);
    else
        describe_levels(question, levels, notes);

    if (notes->len > 0) {
        GtkWidget *details = gtk_expander_new_with_mnemonic(_("_Details"));
        gtk_expander_set_child(GTK_EXPANDER(details), sc_scrolled_text_new(notes->str));
        gtk_expander_set_resize_toplevel(GTK_EXPANDER(details), TRUE);
        sc_message_dialog_set_extra_child(question, details);
    }

    g_object_set_data_full(G_OBJECT(question), "document", g_object_ref(document), g_object_unref);
    g_object_set_data_full(G_OBJECT(question), "levels", sc_level_set_ref(levels), (GDestroyNotify)sc_level_set_unref);
    if (plays)
        g_object_set_data_full(G_OBJECT(question), "plays", sc_plays_ref(plays), (GDestroyNotify)sc_plays_unref);
}

typedef struct {
    ScDocument *document;
    ScInputs inputs;
    char *path;
    ScLevelSet *levels;
} ReadTask;

static gboolean run_reading(ReadTask *task, const ScJob *job, GError **error) {
    task->levels = sc_inputs_open_levels(&task->inputs, task->path, NULL, error);
    return task->levels != NULL;
}

static void clear_reading(ReadTask *task) {
    g_object_unref(task->document);
    g_free(task->path);
    g_clear_pointer(&task->levels, sc_level_set_unref);
}

static void on_levels_read(GtkWidget *owner, const ReadTask *task, const GError *error) {
    if (error)
        sc_widget_alert(owner, _("Cannot Open the Levels"), error->message);
    else
        sc_offer_to_add(owner, task->document, task->levels, NULL);
}

void sc_offer_levels_of_file(GtkWidget *owner, ScDocument *document, const char *path) {
    static const ScWorkKind kind = SC_WORK_KIND(run_reading, on_levels_read, clear_reading);
    g_return_if_fail(GTK_IS_WIDGET(owner) && SC_IS_DOCUMENT(document) && path != NULL);

    const ReadTask task = {
        .document = g_object_ref(document), .inputs = *sc_document_get_inputs(document), .path = g_strdup(path)};
    sc_work_start_errand(&kind, SC_TASK(task), owner);
}

/* The files are gathered in memory first, so that a bad one leaves the study as it was. */
static gboolean run_merging(ScStudyTask *task, const ScJob *job, GError **error) {
    g_autoptr(ScStudy) gathered = sc_study_new();
    for (char **path = task->paths; *path; path++)
        if (!sc_study_merge_file(gathered, *path, &task->merged, error))
            return FALSE;

    if (!sc_study_merge_gathered(task->study, gathered, &task->merged, error))
        return FALSE;

    task->message = sc_merged_describe(&task->merged);
    return TRUE;
}

void sc_merge_studies(ScDocument *document, char **paths) {
    g_return_if_fail(SC_IS_DOCUMENT(document) && paths != NULL);

    const ScStudyTask task = {.run = run_merging, .failure = _("Cannot Merge the Studies"), .paths = g_strdupv(paths)};
    sc_document_change_study(document, task);
}

static gboolean run_importing(ScStudyTask *task, const ScJob *job, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_study_levels(task->study, &task->inputs, error);
    g_autoptr(ScStudy) results =
        levels ? sc_results_read((const char *const *)task->paths, &task->inputs, levels, error) : NULL;
    if (!results || !sc_study_merge(task->study, results, &task->merged, error))
        return FALSE;

    task->message = sc_merged_describe(&task->merged);
    return TRUE;
}

void sc_import_results(ScDocument *document, char **paths) {
    g_return_if_fail(SC_IS_DOCUMENT(document) && paths != NULL);

    const ScStudyTask task = {
        .run = run_importing, .failure = _("Cannot Import the Results"), .paths = g_strdupv(paths)};
    sc_document_change_study(document, task);
}

static void on_rule_chosen(ScDocument *document, const char *response, GObject *question) {
    ScConflictRule rule = SC_CONFLICTS_STOP;

    if (sc_choose("", response, sc_conflict_rule_names, &rule, NULL))
        sc_document_change_study(document, sc_study_task_with_rule(g_object_get_data(question, "task"), rule));
}

/* The responses are named like the rules. */
static void ask_for_rule(GtkWidget *owner, ScDocument *document, const ScStudyTask *task, const GError *error) {
    ScMessageDialog *question = sc_message_dialog_new(
        owner, _("Which Values Are Right?"),
        _("If these are other attempts that happen to have the same moves, add them separately."));
    g_autofree char *conflicts = sc_error_sentence(error);
    sc_message_dialog_set_extra_child(question, sc_scrolled_text_new(conflicts));
    sc_message_dialog_add_response(question, "close", _("_Cancel"));
    sc_message_dialog_add_response(question, "separate", _("Add _Separately"));
    sc_message_dialog_add_response(question, "keep", _("_Keep the Study’s"));
    sc_message_dialog_add_response(question, "replace", _("_Use the New"));

    const ScStudyTask waiting = sc_study_task_with_rule(task, SC_CONFLICTS_STOP);
    g_object_set_data_full(G_OBJECT(question), "task", SC_TASK(waiting), (GDestroyNotify)sc_study_task_free);

    SC_ON(question, "response", on_rule_chosen, document);
    gtk_window_present(GTK_WINDOW(question));
}

void sc_report_study_task(GtkWidget *owner, ScDocument *document, const ScStudyTask *task, const GError *error) {
    g_return_if_fail(GTK_IS_WIDGET(owner) && SC_IS_DOCUMENT(document) && task != NULL);

    if (error && sc_merged_needs_rule(&task->merged))
        ask_for_rule(owner, document, task, error);
    else if (error)
        sc_widget_alert(owner, task->failure, error->message);

    if (!task->message)
        return;

    /* A toast would cut this short, and be gone too soon. */
    const gboolean has_left_out_players = task->merged.kept_out > 0 || task->merged.erased > 0;
    if (has_left_out_players)
        sc_widget_alert(owner, _("Removed Players Were Left Out"), task->message);
    else
        sc_widget_toast(owner, task->message);
}
