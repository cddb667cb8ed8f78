#include "app/document/document-study.h"

#include "app/document/document-private.h"
#include "base/error.h"
#include "study/layouts.h"
#include "study/players.h"

ScStudy *sc_document_need_study(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self) && self->levels != NULL, NULL);

    if (self->source.study)
        return self->source.study;

    ScStudy *study = sc_study_new_with(&self->choices.inputs, self->levels, self->plays);
    sc_work_cancel(&self->opening);
    sc_source_clear(&self->source);
    self->source.study = study;

    if (self->layout && !sc_work_is_busy(&self->laying_out))
        sc_study_keep_layout(study, self->space, self->layout, &self->layout_options);
    if (self->space)
        sc_study_change_pins(study, self->space, &(ScLook){0}, &self->choices.view.look);

    sc_document_announce_source(self, NULL);
    sc_document_update_activity(self);
    return study;
}

/* The queue of tasks */

static gboolean run_task(ScStudyTask *task, const ScJob *job, GError **error) {
    return task->run(task, job, error);
}

static void start_next_task(ScDocument *self);

static void on_task_done(ScDocument *self, const ScStudyTask *task, const GError *error) {
    g_signal_emit_by_name(self, "task-finished", task, error);

    /* The document's own study is read again even after a failure, since the task may have done a part. */
    const gboolean is_shown = task->study == self->source.study || (task->brings_study && !error);
    if (is_shown && task->merged.new_attempts > 0)
        sc_document_open_new_attempts(self, task->study, &task->inputs);
    else if (is_shown)
        sc_document_open_study(self, task->study, &task->inputs);

    start_next_task(self);
}

static void start_next_task(ScDocument *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_task, on_task_done, sc_study_task_clear);
    if (sc_work_is_busy(&self->changing_study) || g_queue_is_empty(&self->waiting_tasks))
        return;

    ScStudyTask *task = g_queue_pop_head(&self->waiting_tasks);
    if (task->study == self->source.study)
        task->inputs = self->choices.inputs;

    sc_work_start(&self->changing_study, &kind, task, self);
}

void sc_document_change_study(ScDocument *self, ScStudyTask task) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && task.run != NULL);

    task.brings_study = task.study != NULL;
    if (!task.study)
        task.study = sc_study_ref(sc_document_need_study(self));
    task.inputs = self->choices.inputs;

    g_queue_push_tail(&self->waiting_tasks, SC_TASK(task));
    start_next_task(self);
}

gboolean sc_document_is_changing_study(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), FALSE);

    return sc_work_is_busy(&self->changing_study);
}

void sc_document_cancel_study_tasks(ScDocument *self) {
    g_return_if_fail(SC_IS_DOCUMENT(self));

    sc_work_cancel(&self->changing_study);
    g_queue_clear_full(&self->waiting_tasks, (GDestroyNotify)sc_study_task_free);
}

/* Adding and removing */

static gboolean run_adding(ScStudyTask *task, const ScJob *job, GError **error) {
    g_autoptr(ScStudy) additions = sc_study_new_with(&task->inputs, task->levels, task->plays);
    if (!sc_study_merge(task->study, additions, &task->merged, error))
        return FALSE;

    task->message = sc_merged_describe(&task->merged);
    if (!task->plays)
        task->inputs.level = g_strdup(sc_level_set_get(task->levels, 0)->name);

    return TRUE;
}

static gboolean run_beginning(ScStudyTask *task, const ScJob *job, GError **error) {
    task->message = g_strdup(_("A new study has begun. Ctrl+S gives it a file."));
    return sc_study_flush(task->study, error);
}

void sc_document_add(ScDocument *self, ScLevelSet *levels, ScPlays *plays) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && levels != NULL);

    ScStudyTask task = {.failure = _("Cannot Add to the Study")};

    /* The built-in levels are only examples, and would fill the user's experiment and report. */
    const gboolean has_only_examples = !self->source.study && self->levels->built_in && !self->plays;
    if (has_only_examples && !plays) {
        task.run = run_beginning;
        task.study = sc_study_new_with(&self->choices.inputs, levels, NULL);
    } else {
        task.run = run_adding;
        task.levels = sc_level_set_ref(levels);
    }
    if (plays)
        task.plays = sc_plays_ref(plays);

    sc_document_change_study(self, task);
}

static gboolean run_forgetting(ScStudyTask *task, const ScJob *job, GError **error) {
    g_auto(ScForgetting) result = {0};
    if (!sc_study_forget(task->study, task->name, &result, error))
        return FALSE;

    GString *message = g_string_new(NULL);
    if (result.is_mentioned)
        g_string_printf(message, _("Removed “%s”, but a note or a named figure mentions them"), task->name);
    else
        g_string_printf(message, _("Removed “%s”"), task->name);
    if (result.removed_figures)
        g_string_append_printf(message, _(". Their named figures went too: %s"), result.removed_figures);

    task->message = g_string_free(message, FALSE);
    return TRUE;
}

void sc_document_remove_player(ScDocument *self, const char *player) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && player != NULL);

    const ScStudyTask task = {
        .run = run_forgetting, .failure = _("Cannot Remove the Player"), .name = g_strdup(player)};

    g_signal_emit_by_name(self, "players-removed");
    sc_document_change_study(self, task);
}
