/* Reading a document's source on a worker, and reading it again when another program has changed its study. */
#include "app/document/document-private.h"
#include "app/document/note-text.h"
#include "base/error.h"
#include "study/contents.h"
#include "study/results.h"

/* Following the study */

static void update_trouble(gpointer data) {
    ScDocument *self = data;

    g_clear_pointer(&self->trouble, g_free);
    if (self->source.study)
        self->trouble = sc_study_trouble(self->source.study);

    g_object_notify(G_OBJECT(self), "trouble");
}

static gboolean follow_outside_change(gpointer data, ScOutsideChange change, const ScInputs *settings) {
    ScDocument *self = data;

    g_signal_emit_by_name(self, "changed-outside");
    if (change != SC_OUTSIDE_CONTENTS)
        return TRUE;

    /* Reading the study now would cancel what the user has asked for. */
    const gboolean is_occupied = sc_work_is_busy(&self->opening) || sc_work_is_busy(&self->changing_study);
    if (is_occupied || !settings)
        return FALSE;

    ScInputs inputs = self->choices.inputs;
    sc_study_follow_settings(self->source.study, settings, &inputs);
    sc_document_open_study(self, self->source.study, &inputs);
    return TRUE;
}

static char *name_source(ScStudy *study, const char *levels_file) {
    if (!study)
        return g_strdup(levels_file);
    if (!sc_study_path(study))
        return g_strdup(_("Unsaved Study"));

    return g_filename_display_basename(sc_study_path(study));
}

void sc_document_announce_source(ScDocument *self, const char *levels_file) {
    static const ScStudyWatcherFuncs funcs = {.trouble_changed = update_trouble,
                                              .changed_outside = follow_outside_change};

    if (!self->watcher)
        self->watcher = sc_study_watcher_new(&funcs, self);
    sc_study_watcher_watch(self->watcher, self->source.study);

    g_free(self->source_name);
    self->source_name = name_source(self->source.study, levels_file);

    g_object_notify(G_OBJECT(self), "source-name");
    g_object_notify(G_OBJECT(self), "title");
    g_object_notify(G_OBJECT(self), "study");
    update_trouble(self);
}

/* On the worker */

typedef struct {
    ScOpening opening;
    gboolean only_adds_logs; /* To the levels that are shown. */
    gboolean may_discard;    /* An unsaved study that it replaces. */
    gboolean is_fallback;    /* It leaves what was tried as it is. */
    ScStudy *replaced;       /* The study that was open at the start, or NULL. */
    gboolean has_results;    /* The files are those of an online experiment, and were not read. */
    char *notes;
} OpenTask;

static void clear_open_task(OpenTask *task) {
    sc_opening_clear(&task->opening);
    g_clear_pointer(&task->replaced, sc_study_unref);
    g_free(task->notes);
}

static char *describe_reading(const ScOpening *opening) {
    const ScPlays *plays = sc_opening_plays(opening);
    GString *text = g_string_new(NULL);

    sc_append_notes(text, opening->levels->notes);
    if (plays)
        sc_append_reading(text, plays);

    return g_string_free(text, FALSE);
}

static gboolean run_open_task(OpenTask *task, const ScJob *job, GError **error) {
    ScOpening *opening = &task->opening;
    for (char **path = opening->source.logs; path && *path && !task->has_results; path++)
        task->has_results = sc_path_holds_results(*path);
    if (task->has_results && opening->source.study)
        return TRUE;
    if (task->has_results)
        return sc_fail(error, SC_ERROR_INPUT, N_("results go into the study whose experiment was published"));

    if (!sc_opening_run(opening, job, error))
        return FALSE;

    /* Only a try tells whether the study that is about to be replaced can still be written. */
    if (task->replaced && task->replaced != opening->source.study && !task->may_discard)
        sc_study_flush(task->replaced, NULL);

    task->notes = describe_reading(opening);
    return TRUE;
}

/* Back on the main thread */

static void remember_as_tried(ScDocument *self, const ScSource *source, const ScInputs *inputs, ScFileKinds kinds) {
    sc_source_clear(&self->tried);
    self->tried = sc_source_copy(source);

    /* From the second try on, the options are meant for these files. */
    self->tried_kinds = kinds;
    if (kinds == SC_FILES_ARE_NEW)
        self->tried_kinds = SC_FILES_ARE_UNSORTED;
    if (kinds == SC_FILES_ARE_LIKELY_LOGS)
        self->tried_kinds = SC_FILES_ARE_LOGS;

    self->tried_inputs = *inputs;
    self->tried_inputs.level = NULL;
}

static void take_contents(ScDocument *self, const ScOpening *opening) {
    sc_source_clear(&self->source);
    self->source = sc_source_copy(&opening->source);

    const gboolean shows_logs = opening->logged && !opening->stored;
    if (!shows_logs)
        g_clear_pointer(&self->source.logs, g_strfreev);

    g_clear_pointer(&self->levels, sc_level_set_unref);
    self->levels = sc_level_set_ref(opening->levels);

    const gboolean shows_stored = opening->stored && opening->stored->attempts->len > 0;
    g_clear_pointer(&self->plays, sc_plays_unref);
    if (shows_logs || shows_stored)
        self->plays = sc_plays_ref(sc_opening_plays(opening));
}

static void show_opened(ScDocument *self, OpenTask *task) {
    const ScOpening *opening = &task->opening;

    take_contents(self, opening);
    g_free(self->notes);
    self->notes = g_steal_pointer(&task->notes);

    /* From now on the inputs are the user's choices, and overrule a study's settings. */
    self->choices.inputs = opening->inputs;
    self->choices.inputs.level = NULL;
    self->choices.inputs.given = SC_GIVEN_ALL;
    self->choices.view.look.compare = NULL;
    self->choices.view.look.filter = (ScFilter){0};
    self->choices.view.look.seed = opening->inputs.seed;

    const gboolean may_hold_levels = opening->not_levels_error && opening->logs_error;
    if (!task->is_fallback && !may_hold_levels)
        remember_as_tried(self, &opening->source, &self->choices.inputs, SC_FILES_ARE_LOGS);

    sc_document_show_level(self, opening->level);
    g_object_notify(G_OBJECT(self), "levels");
    sc_document_announce_source(self, opening->levels_file);
}

static void report_unread_logs(ScDocument *self, const ScOpening *opening) {
    g_autoptr(GError) error = g_error_copy(opening->logs_error);
    const GError *as_levels = opening->not_levels_error;

    const char *title = _("Cannot Read the Log");
    if (as_levels)
        title = _("Cannot Open the File");
    if (as_levels)
        g_prefix_error(&error, _("As levels: %s\n\nAs a log: "), as_levels->message);

    g_signal_emit_by_name(self, "unreadable", title, error);
}

/* Logs that could not be read, or that are only offered to a study, leave all as it is. */
static gboolean changes_what_is_shown(const OpenTask *task) {
    const ScOpening *opening = &task->opening;
    if (!task->only_adds_logs || opening->found_levels)
        return TRUE;

    return !opening->logs_error && !opening->source.study;
}

static void take_opened(ScDocument *self, OpenTask *task) {
    const ScOpening *opening = &task->opening;

    if (changes_what_is_shown(task)) {
        const gboolean replaces_study = opening->source.study != self->source.study;
        if (replaces_study && !task->may_discard && sc_document_is_unsaved(self)) {
            g_signal_emit_by_name(self, "replacing-unsaved");
            return;
        }
        show_opened(self, task);
    }

    if (opening->source.study && opening->logged)
        g_signal_emit_by_name(self, "logs-read", opening->logged_levels, opening->logged);
    if (opening->logs_error)
        report_unread_logs(self, opening);
}

static void on_opened(ScDocument *self, OpenTask *task, const GError *error) {
    const ScOpening *opening = &task->opening;
    if (opening->found_levels && !sc_path_is_study(opening->source.levels) && !opening->source.study)
        remember_as_tried(self, &opening->source, &opening->inputs, SC_FILES_ARE_LOGS);

    if (error)
        g_signal_emit_by_name(self, "unreadable", _("Cannot Open the Levels"), error);
    else if (task->has_results)
        g_signal_emit_by_name(self, "results-found", opening->source.logs);
    else
        take_opened(self, task);

    sc_document_update_activity(self);
}

/* The ways to open */

/* The task's source and inputs are borrowed. An optional level is the one that is shown. */
static void start_opening(ScDocument *self, OpenTask task) {
    static const ScWorkKind kind = SC_WORK_KIND(run_open_task, on_opened, clear_open_task);
    ScOpening *opening = &task.opening;

    opening->source = sc_source_copy(&opening->source);
    if (!opening->level_is_optional)
        opening->inputs.level = g_strdup(opening->inputs.level);
    else if (self->levels)
        opening->inputs.level = g_strdup(sc_document_get_level(self)->name);
    else
        opening->inputs.level = NULL;

    if (self->source.study)
        task.replaced = sc_study_ref(self->source.study);

    sc_document_start_work(self, &self->opening, &kind, SC_TASK(task));
}

/* The same, so that it can be tried again with other inputs. */
static void try_opening(ScDocument *self, OpenTask task) {
    /* The source may be the one that was tried before, which is about to be freed. */
    g_auto(ScSource) source = sc_source_copy(&task.opening.source);
    task.opening.source = source;

    remember_as_tried(self, &source, &task.opening.inputs, task.opening.kinds);
    start_opening(self, task);
}

void sc_document_open(ScDocument *self, const ScSource *source, const ScInputs *inputs) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && source != NULL && inputs != NULL);

    try_opening(self, (OpenTask){.opening = {.source = *source, .inputs = *inputs}});
}

void sc_document_open_study(ScDocument *self, ScStudy *study, const ScInputs *inputs) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && study != NULL && inputs != NULL);

    const ScOpening opening = {.source.study = study, .inputs = *inputs, .level_is_optional = !inputs->level};
    try_opening(self, (OpenTask){.opening = opening});
}

void sc_document_open_new_attempts(ScDocument *self, ScStudy *study, const ScInputs *inputs) {
    const ScOpening opening = {
        .source.study = study, .inputs = *inputs, .level_is_optional = TRUE, .has_new_plays = TRUE};
    try_opening(self, (OpenTask){.opening = opening});
}

void sc_document_replace_study(ScDocument *self) {
    g_return_if_fail(SC_IS_DOCUMENT(self));

    const ScOpening opening = {
        .source = self->tried,
        .inputs = self->tried_inputs,
        .kinds = self->tried_kinds,
    };
    start_opening(self, (OpenTask){.opening = opening, .may_discard = TRUE});
}

void sc_document_open_built_in(ScDocument *self, gboolean as_fallback) {
    g_return_if_fail(SC_IS_DOCUMENT(self));

    OpenTask task = {.opening.inputs = self->choices.inputs, .is_fallback = as_fallback};
    sc_inputs_renew(&task.opening.inputs, task.opening.inputs.puzzle);
    sc_forget_log_options(&task.opening.inputs);

    if (as_fallback)
        start_opening(self, task);
    else
        try_opening(self, task);
}

void sc_document_reopen(ScDocument *self, const ScInputs *inputs) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && inputs != NULL);

    const ScOpening opening = {.source = self->source, .inputs = *inputs, .level_is_optional = TRUE};
    try_opening(self, (OpenTask){.opening = opening});
}

void sc_document_retry(ScDocument *self, const ScOpening *tried, const ScInputs *inputs) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && tried != NULL && inputs != NULL);

    const ScOpening opening = {
        .source = tried->source, .inputs = *inputs, .level_is_optional = TRUE, .kinds = tried->kinds};
    try_opening(self, (OpenTask){.opening = opening});
}

ScOpening sc_document_copy_tried(ScDocument *self) {
    g_return_val_if_fail(SC_IS_DOCUMENT(self), (ScOpening){0});

    ScOpening opening = {
        .source = sc_source_copy(&self->tried),
        .inputs = self->tried_inputs,
        .level_is_optional = TRUE,
        .kinds = self->tried_kinds,
    };
    if (self->levels)
        opening.inputs.level = g_strdup(sc_document_get_level(self)->name);

    return opening;
}

static void open_beside_levels(ScDocument *self, char **paths, ScFileKinds kinds) {
    ScOpening opening = {
        .source = self->source, .inputs = self->choices.inputs, .level_is_optional = TRUE, .kinds = kinds};

    opening.has_new_plays = TRUE;
    opening.source.logs = paths;
    opening.source.played_level = NULL;
    opening.inputs.simulated = FALSE;
    opening.inputs.predicted = FALSE;
    sc_forget_log_options(&opening.inputs);

    try_opening(self, (OpenTask){.opening = opening, .only_adds_logs = self->levels != NULL});
}

void sc_document_open_files(ScDocument *self, char **paths) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && paths != NULL);

    open_beside_levels(self, paths, SC_FILES_ARE_NEW);
}

void sc_document_open_logs(ScDocument *self, char **paths) {
    g_return_if_fail(SC_IS_DOCUMENT(self) && paths != NULL);

    open_beside_levels(self, paths, SC_FILES_ARE_LIKELY_LOGS);
}
