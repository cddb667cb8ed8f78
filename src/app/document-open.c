/* Reading a document's levels and logs. */
#include "app/document.h"
#include "base/error.h"
#include "puzzles/registry.h"

ScSource sc_source_copy(const ScSource *source) {
    return (ScSource){g_strdup(source->levels), g_strdup(source->text), g_strdupv(source->plays),
                      g_strdup(source->played_level), source->unsorted};
}

void sc_source_clear(ScSource *source) {
    g_clear_pointer(&source->levels, g_free);
    g_clear_pointer(&source->text, g_free);
    g_clear_pointer(&source->plays, g_strfreev);
    g_clear_pointer(&source->played_level, g_free);
}

typedef struct {
    ScSource source;
    ScInputs inputs;
    gboolean level_is_a_wish; /* The level that the inputs name need not exist. */
    gboolean only_plays;      /* Without the logs there is nothing new to show. */
    ScLevelSet *levels;
    guint level;
    ScPlays *plays;
    GError *not_levels, *plays_error;
} Opening;

static void clear_opening(Opening *task) {
    sc_source_clear(&task->source);
    sc_inputs_clear(&task->inputs);
    g_clear_pointer(&task->levels, sc_level_set_unref);
    g_clear_pointer(&task->plays, sc_plays_unref);
    g_clear_error(&task->not_levels);
    g_clear_error(&task->plays_error);
}

static void pick_out_levels(Opening *task) {
    char **paths = task->source.plays;
    task->source.unsorted = FALSE;
    for (guint i = 0; paths[i]; i++) {
        g_clear_error(&task->not_levels);
        task->levels = sc_inputs_open_levels(&task->inputs, paths[i], &task->not_levels);
        if (!task->levels)
            continue;
        g_clear_pointer(&task->source.text, g_free);
        g_free(task->source.levels);
        task->source.levels = paths[i];
        task->only_plays = FALSE;
        memmove(paths + i, paths + i + 1, g_strv_length(paths + i) * sizeof *paths);
        return;
    }
}

static gboolean choose_level(Opening *task, GError **error) {
    /* The easiest built-in levels are too small to show what a network can tell. */
    task->level = task->levels->built_in ? task->levels->levels->len * 3 / 5 : 0;
    return !task->inputs.level ||
           sc_level_set_find(task->levels, task->inputs.level, &task->level, task->level_is_a_wish ? NULL : error) ||
           task->level_is_a_wish;
}

/* A log that names no level is of the one that is shown. That comes second, so that it never overrules a column. */
static void read_plays(Opening *task, const ScJob *job) {
    const char *const *paths = (const char *const *)task->source.plays;
    ScInputs inputs = task->inputs;
    inputs.level = task->source.played_level;
    task->plays = sc_inputs_open_plays(&inputs, task->levels, paths, job, &task->plays_error);
    if (task->plays || inputs.level || task->levels->levels->len == 1)
        return;
    inputs.level = sc_level_set_get(task->levels, task->level)->name;
    task->plays = sc_inputs_open_plays(&inputs, task->levels, paths, job, NULL);
    if (!task->plays)
        return;
    g_clear_error(&task->plays_error);
    task->source.played_level = g_strdup(inputs.level);
    g_ptr_array_add(task->plays->notes,
                    g_strdup_printf(_("the log is taken to be of the level that was shown, %s"), inputs.level));
}

static gboolean run_opening(Opening *task, const ScJob *job, GError **error) {
    const ScInputs *inputs = &task->inputs;
    if (task->source.unsorted)
        pick_out_levels(task);
    if (!task->levels)
        task->levels = task->source.text
                           ? sc_levels_from_text(inputs->puzzle, task->source.text, &inputs->reading, error)
                           : sc_inputs_open_levels(inputs, task->source.levels, error);
    if (!task->levels || !choose_level(task, error))
        return FALSE;
    if (task->source.plays && task->source.plays[0])
        read_plays(task, job);
    return TRUE;
}

static void adopt(ScDocument *self, Opening *task) {
    g_clear_pointer(&self->levels, sc_level_set_unref);
    g_clear_pointer(&self->plays, sc_plays_unref);
    sc_source_clear(&self->source);
    self->source = sc_source_copy(&task->source);
    if (!task->plays)
        g_clear_pointer(&self->source.plays, g_strfreev);
    self->levels = g_steal_pointer(&task->levels);
    self->plays = g_steal_pointer(&task->plays);
    self->choices.inputs = task->inputs;
    self->choices.inputs.level = NULL;
    self->choices.look.compare = NULL;
    self->choices.look.seed = task->inputs.seed;
    sc_document_show_level(self, task->level);
    g_signal_emit_by_name(self, "levels-changed");
}

static void report_unread_plays(ScDocument *self, const Opening *task) {
    g_autoptr(GError) error = g_error_copy(task->plays_error);
    if (task->not_levels)
        g_prefix_error(&error, _("As levels: %s\n\nAs a log: "), task->not_levels->message);
    if (g_error_matches(error, SC_ERROR, SC_ERROR_COLUMNS))
        g_signal_emit_by_name(self, "columns-needed", task->source.plays, error);
    else
        g_signal_emit_by_name(self, "unreadable",
                              task->not_levels ? _("Cannot Open the File") : _("Cannot Read the Log"), error);
}

static void opened(ScDocument *self, Opening *task, const GError *error) {
    if (error) {
        g_signal_emit_by_name(self, "unreadable", _("Cannot Open the Levels"), error);
        return;
    }
    if (!task->plays_error || !task->only_plays)
        adopt(self, task);
    if (task->plays_error)
        report_unread_plays(self, task);
}

static void start_opening(ScDocument *self, Opening task) {
    static const ScWorkKind kind = {(ScWorkRunFunc)run_opening, (ScWorkDoneFunc)opened, (GDestroyNotify)clear_opening};
    const char *shown = self->levels ? sc_level_set_get(self->levels, self->level)->name : NULL;
    task.inputs.level = g_strdup(task.level_is_a_wish ? shown : task.inputs.level);
    sc_work_start(&self->opening, &kind, g_memdup2(&task, sizeof task), self);
    g_signal_emit_by_name(self, "work-started");
}

static void try_opening(ScDocument *self, Opening task) {
    sc_source_clear(&self->tried);
    self->tried = sc_source_copy(&task.source);
    self->tried_inputs = task.inputs;
    self->tried_inputs.level = NULL;
    start_opening(self, task);
}

void sc_document_open(ScDocument *self, const ScSource *source, const ScInputs *inputs) {
    try_opening(self, (Opening){sc_source_copy(source), *inputs});
}

void sc_document_open_built_in(ScDocument *self, gboolean as_fallback) {
    Opening task = {.inputs = self->choices.inputs};
    task.inputs.reading = (ScLevelOptions){task.inputs.reading.conventions};
    (as_fallback ? start_opening : try_opening)(self, task);
}

void sc_document_reopen(ScDocument *self, const ScInputs *inputs) {
    try_opening(self, (Opening){sc_source_copy(&self->source), *inputs, .level_is_a_wish = TRUE});
}

void sc_document_retry(ScDocument *self, const ScInputs *inputs) {
    try_opening(self, (Opening){sc_source_copy(&self->tried), *inputs, .level_is_a_wish = TRUE});
}

static void open_beside_levels(ScDocument *self, char **paths, const char *columns, gboolean unsorted) {
    const ScSource source = {self->source.levels, self->source.text, paths, .unsorted = unsorted};
    Opening task = {sc_source_copy(&source), self->choices.inputs, .level_is_a_wish = TRUE,
                    .only_plays = self->levels != NULL};
    task.inputs.playing.columns = columns;
    try_opening(self, task);
}

void sc_document_open_files(ScDocument *self, char **paths) {
    open_beside_levels(self, paths, NULL, TRUE);
}

void sc_document_open_plays(ScDocument *self, char **paths, const char *columns) {
    open_beside_levels(self, paths, columns, FALSE);
}
