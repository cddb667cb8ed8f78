/* Reading a document's levels and logs. */
#include "app/document.h"
#include "base/error.h"
#include "puzzles/registry.h"

ScSource sc_source_copy(const ScSource *source) {
    return (ScSource){g_strdup(source->levels), g_strdup(source->text), g_strdupv(source->plays)};
}

void sc_source_clear(ScSource *source) {
    g_clear_pointer(&source->levels, g_free);
    g_clear_pointer(&source->text, g_free);
    g_clear_pointer(&source->plays, g_strfreev);
}

typedef struct {
    ScSource source;
    ScInputs inputs;
    gboolean unsorted; /* One of the source's logs may really hold levels. */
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
    for (guint i = 0; paths[i]; i++) {
        g_clear_error(&task->not_levels);
        ScLevelSet *levels = sc_inputs_open_levels(&task->inputs, paths[i], &task->not_levels);
        if (!levels)
            continue;
        g_clear_pointer(&task->levels, sc_level_set_unref);
        g_clear_pointer(&task->source.text, g_free);
        g_clear_pointer(&task->inputs.level, g_free);
        g_free(task->source.levels);
        task->levels = levels;
        task->source.levels = paths[i];
        memmove(paths + i, paths + i + 1, g_strv_length(paths + i) * sizeof *paths);
        return;
    }
}

static gboolean run_opening(Opening *task, const ScJob *job, GError **error) {
    const ScInputs *inputs = &task->inputs;
    if (task->unsorted)
        pick_out_levels(task);
    if (!task->levels)
        task->levels = task->source.text
                           ? sc_levels_from_text(inputs->puzzle, task->source.text, &inputs->reading, error)
                           : sc_inputs_open_levels(inputs, task->source.levels, error);
    if (!task->levels || (inputs->level && !sc_level_set_find(task->levels, inputs->level, &task->level, error)))
        return FALSE;
    /* The easiest built-in levels are too small to show what a network can tell. */
    if (task->levels->built_in && !inputs->level)
        task->level = task->levels->levels->len * 3 / 5;
    if (task->source.plays && task->source.plays[0])
        task->plays = sc_inputs_open_plays(inputs, task->levels, (const char *const *)task->source.plays, job,
                                           &task->plays_error);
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
        sc_document_fail(self, task->not_levels ? _("Cannot Open the File") : _("Cannot Read the Log"), error);
}

static void opened(ScDocument *self, Opening *task, const GError *error) {
    if (error)
        sc_document_fail(self, _("Cannot Open the Levels"), error);
    else if (!task->plays_error || task->levels != self->levels)
        adopt(self, task);
    if (!error && task->plays_error)
        report_unread_plays(self, task);
}

static void start_opening(ScDocument *self, Opening task, const char *level) {
    static const ScWorkKind kind = {(ScWorkRunFunc)run_opening, (ScWorkDoneFunc)opened, (GDestroyNotify)clear_opening};
    task.inputs.level = g_strdup(level);
    sc_work_start(&self->opening, &kind, g_memdup2(&task, sizeof task), self);
    g_signal_emit_by_name(self, "work-started");
}

void sc_document_open(ScDocument *self, const ScSource *source, const ScInputs *inputs) {
    start_opening(self, (Opening){sc_source_copy(source), *inputs}, inputs->level);
}

static void open_beside_levels(ScDocument *self, char **paths, const char *columns, gboolean unsorted) {
    Opening task = {sc_source_copy(&(ScSource){self->source.levels, self->source.text, paths}), self->choices.inputs,
                    unsorted, self->levels ? sc_level_set_ref(self->levels) : NULL};
    task.inputs.playing.columns = columns;
    start_opening(self, task, self->levels ? sc_level_set_get(self->levels, self->level)->name : NULL);
}

void sc_document_open_files(ScDocument *self, char **paths) {
    open_beside_levels(self, paths, NULL, TRUE);
}

void sc_document_open_plays(ScDocument *self, char **paths, const char *columns) {
    open_beside_levels(self, paths, columns, FALSE);
}
