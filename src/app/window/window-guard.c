/* Keeps the user from losing a study that is in no file, or that cannot be written, by closing or replacing it. */
#include "app/document/document-study.h"
#include "app/study/recent.h"
#include "app/study/saving.h"
#include "app/widgets/messages.h"
#include "app/window/window-private.h"

static void let_study_go(ScWindow *self) {
    if (self->is_closing)
        gtk_window_destroy(GTK_WINDOW(self));
    else
        sc_document_replace_study(self->document);
}

static gboolean run_rescue(ScStudyTask *task, const ScJob *job, GError **error) {
    return sc_study_save_as(task->study, task->name, error);
}

static void on_rescued(ScWindow *self, const ScStudyTask *task, const GError *error) {
    if (error) {
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Save the Study"), error->message);
        return;
    }

    sc_recent_add(task->name);

    /* Another study may have been opened meanwhile. */
    if (task->study == sc_document_get_study(self->document))
        let_study_go(self);
}

static void on_rescue_file_chosen(GtkWidget *window, char **paths) {
    static const ScWorkKind kind = SC_WORK_KIND(run_rescue, on_rescued, sc_study_task_clear);
    const ScStudyTask task = {
        .study = sc_study_ref(sc_document_get_study(SC_WINDOW(window)->document)),
        .name = g_strdup(paths[0]),
    };

    sc_work_start_errand(&kind, SC_TASK(task), window);
}

static void on_answer(ScWindow *self, const char *response) {
    if (g_str_equal(response, "save"))
        sc_choose_study_file(GTK_WIDGET(self), _("Save the Study"), on_rescue_file_chosen);
    else if (g_str_equal(response, "discard"))
        let_study_go(self);
}

static void ask_to_save(ScWindow *self, gboolean is_closing) {
    ScMessageDialog *question = sc_message_dialog_new(GTK_WIDGET(self), _("Save the Study?"),
                                                      _("It has attempts or other changes that are in no file."));
    sc_message_dialog_add_response(question, "close", _("_Cancel"));
    sc_message_dialog_add_response(question, "discard", _("_Discard"));
    sc_message_dialog_add_response(question, "save", _("_Save As…"));
    sc_message_dialog_set_destructive_response(question, "discard");
    sc_message_dialog_set_default_response(question, "save");

    self->is_closing = is_closing;
    SC_ON(question, "response", on_answer, self);
    gtk_window_present(GTK_WINDOW(question));
}

static void on_replacing_unsaved(ScWindow *self) {
    ask_to_save(self, FALSE);
}

static gboolean run_flush(ScStudyTask *task, const ScJob *job, GError **error) {
    return sc_study_flush(task->study, error);
}

static void on_flushed(ScWindow *self, const ScStudyTask *task, const GError *error) {
    if (error && task->study == sc_document_get_study(self->document))
        ask_to_save(self, TRUE);
    else
        gtk_window_close(GTK_WINDOW(self));
}

/* Only a try tells whether the changes that wait can be written. */
static void flush_and_close(ScWindow *self, ScStudy *study) {
    static const ScWorkKind kind = SC_WORK_KIND(run_flush, on_flushed, sc_study_task_clear);
    const ScStudyTask task = {.study = sc_study_ref(study)};

    sc_work_start(&self->flushing, &kind, SC_TASK(task), self);
}

static gboolean on_close_request(ScWindow *self) {
    /* Closing would drop the tasks that wait behind this one, and hide its failure. */
    if (sc_document_is_changing_study(self->document)) {
        sc_widget_toast(GTK_WIDGET(self), _("The study is being written. Close the window when that is done."));
        return GDK_EVENT_STOP;
    }

    ScStudy *study = sc_document_get_study(self->document);
    if (!study)
        return GDK_EVENT_PROPAGATE;

    if (!sc_study_path(study)) {
        ask_to_save(self, TRUE);
        return GDK_EVENT_STOP;
    }

    if (sc_study_n_waiting(study) > 0) {
        flush_and_close(self, study);
        return GDK_EVENT_STOP;
    }

    return GDK_EVENT_PROPAGATE;
}

void sc_window_set_up_guard(ScWindow *self) {
    SC_ON(self, "close-request", on_close_request, self);
    SC_ON(self->document, "replacing-unsaved", on_replacing_unsaved, self);
}
