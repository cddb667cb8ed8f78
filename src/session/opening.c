#include "session/opening.h"

#include "base/error.h"
#include "puzzles/registry.h"
#include "route/observe.h"
#include "session/sorting.h"
#include "study/contents.h"

void sc_opening_clear(ScOpening *opening) {
    g_return_if_fail(opening != NULL);

    sc_source_clear(&opening->source);
    sc_inputs_clear(&opening->inputs);

    g_clear_pointer(&opening->levels, sc_level_set_unref);
    g_clear_pointer(&opening->levels_file, g_free);
    g_clear_pointer(&opening->logged, sc_plays_unref);
    g_clear_pointer(&opening->logged_levels, sc_level_set_unref);
    g_clear_pointer(&opening->stored, sc_plays_unref);
    g_clear_error(&opening->not_levels_error);
    g_clear_error(&opening->logs_error);
}

ScPlays *sc_opening_plays(const ScOpening *opening) {
    g_return_val_if_fail(opening != NULL, NULL);

    if (opening->stored)
        return opening->stored;

    return opening->logged;
}

void sc_forget_log_options(ScInputs *inputs) {
    g_return_if_fail(inputs != NULL);

    const ScPlayOptions old = inputs->playing;
    inputs->playing = (ScPlayOptions){
        .time_cap = old.time_cap,
        .pseudonyms = old.pseudonyms,
        .kept_columns = old.kept_columns,
        .shown_columns = old.shown_columns,
        .stored_recipes = old.stored_recipes,
    };
}

/* The ending overrules the puzzle that is open. */
static void follow_extension(const char *path, ScInputs *inputs) {
    const ScPuzzle *puzzle = sc_puzzle_of_file(path);

    if (puzzle && puzzle != inputs->puzzle)
        sc_inputs_renew(inputs, puzzle);
}

static void find_levels_among_logs(ScOpening *opening) {
    ScInputs inputs = opening->inputs;
    for (char **path = opening->source.logs; *path; path++)
        follow_extension(*path, &inputs);
    if (opening->kinds == SC_FILES_ARE_NEW)
        sc_inputs_renew(&inputs, inputs.puzzle);

    opening->found_levels = sc_source_sort(&opening->source, &inputs, &opening->levels, &opening->not_levels_error);
    if (!opening->found_levels)
        return;

    /* The settings of what was open before must not overrule a study's. */
    if (sc_path_is_study(opening->source.levels))
        inputs.given = inputs.reading.conventions.settings = 0;

    opening->inputs = inputs;
}

static gboolean store_changed_settings(ScStudy *study, ScInputs *inputs, GError **error) {
    ScInputs stored = sc_inputs_default();
    if (!sc_study_apply_settings(study, &stored, error))
        return FALSE;

    if (inputs->playing.time_cap == 0)
        inputs->playing.time_cap = SC_DEFAULT_TIME_CAP;
    if (!sc_inputs_same_settings(&stored, inputs) && !sc_study_is_read_only(study))
        sc_study_keep_settings(study, inputs);

    return TRUE;
}

static gboolean open_study(ScOpening *opening, GError **error) {
    ScSource *source = &opening->source;
    if (!sc_source_open_study(source, &opening->inputs, error))
        return FALSE;
    if (!source->study)
        return TRUE;

    /* The study knows its path, which changes when it is saved elsewhere. */
    g_clear_pointer(&source->levels, g_free);
    return opening->is_trial || store_changed_settings(source->study, &opening->inputs, error);
}

static gboolean read_levels(ScOpening *opening, GError **error) {
    const char *path = opening->source.levels;
    if (path && opening->source.more_levels) {
        g_autofree char *folder = g_path_get_dirname(path);
        opening->levels_file = g_filename_display_basename(folder);
    } else if (path && g_file_test(path, G_FILE_TEST_EXISTS)) {
        opening->levels_file = g_filename_display_basename(path);
    }

    if (!opening->levels)
        opening->levels = sc_source_read_levels(&opening->source, &opening->inputs, error);
    if (!opening->levels)
        return FALSE;

    const ScPuzzle *puzzle = sc_level_set_get(opening->levels, 0)->puzzle;
    if (puzzle == opening->inputs.puzzle)
        return TRUE;

    /* The puzzle is another, but the files are still those that the options were chosen for. */
    const ScInputs chosen = opening->inputs;
    sc_inputs_renew(&opening->inputs, puzzle);
    opening->inputs.reading.text = chosen.reading.text;
    opening->inputs.playing.keep_going = chosen.playing.keep_going;
    return TRUE;
}

static gboolean choose_level(ScOpening *opening, GError **error) {
    const ScLevelSet *levels = opening->levels;
    const char *name = opening->inputs.level;

    /* The easiest built-in levels are too small to show what a network can tell. */
    if (levels->built_in)
        opening->level = levels->levels->len * 3 / 5;

    if (!name)
        return TRUE;
    if (!opening->level_is_optional)
        return sc_level_set_find(levels, name, &opening->level, error);

    sc_level_set_find(levels, name, &opening->level, NULL);
    return TRUE;
}

/* Someone who has just brought attempts wants to see some. */
static void choose_played_level(ScOpening *opening) {
    const ScPlays *plays = sc_opening_plays(opening);
    if (!plays)
        return;

    g_autoptr(GHashTable) played = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < plays->attempts->len; i++) {
        const ScAttempt *attempt = g_ptr_array_index(plays->attempts, i);
        g_hash_table_add(played, attempt->level->name);
    }

    if (g_hash_table_contains(played, sc_level_set_get(opening->levels, opening->level)->name))
        return;

    for (guint i = 0; i < opening->levels->levels->len; i++) {
        if (g_hash_table_contains(played, sc_level_set_get(opening->levels, i)->name)) {
            opening->level = i;
            return;
        }
    }
}

/* A log that names no level is of the one that is shown. That is tried second, so that it never overrules a column. */
static void read_logs_at_shown_level(ScOpening *opening, const ScInputs *inputs, const ScJob *job) {
    ScSource source = opening->source;
    source.played_level = (char *)sc_level_set_get(opening->levels, opening->level)->name;

    g_autoptr(GError) fault = NULL;
    opening->logged = sc_source_read_logs(&source, inputs, opening->levels, job, &fault);
    if (!opening->logged && !g_error_matches(fault, SC_ERROR, SC_ERROR_QUESTION))
        return;

    g_clear_error(&opening->logs_error);
    opening->logs_error = g_steal_pointer(&fault);
    opening->source.played_level = g_strdup(source.played_level);
    if (opening->logged)
        g_ptr_array_add(opening->logged->notes,
                        sc_note_new(N_("the log is taken to be of the level that was shown, %s"), source.played_level));
}

/* For logs that hold levels which the study lacks. */
static void read_logs_at_own_levels(ScOpening *opening, const ScInputs *inputs, const ScJob *job) {
    const char *const *paths = (const char *const *)opening->source.logs;
    gboolean holds_levels = FALSE;
    ScLevelSet *levels =
        sc_levels_in_logs(inputs->puzzle, paths, &inputs->reading, &inputs->playing, &holds_levels, NULL);
    if (!levels)
        return;

    g_clear_pointer(&opening->logged, sc_plays_unref);
    g_clear_error(&opening->logs_error);
    sc_level_set_unref(opening->logged_levels);

    opening->logged_levels = levels;
    opening->logged = sc_source_read_logs(&opening->source, inputs, levels, job, &opening->logs_error);
}

static gboolean may_lack_levels(const ScPlays *logged) {
    return !logged || logged->n_files_left_out > 0 || logged->rejections[SC_REJECTED_LEVEL].n_rows > 0;
}

static void read_logs(ScOpening *opening, const ScJob *job) {
    ScSource *source = &opening->source;

    /* The log in which the levels were observed is one of the source's from now on, so its columns can be mapped. */
    if (!source->logs || !source->logs[0]) {
        g_strfreev(source->logs);
        source->logs = g_strdupv((char *[]){(char *)opening->levels->log, NULL});
    }

    /* A study holds the players' ids, even while pseudonyms are shown. */
    ScInputs inputs = opening->inputs;
    if (source->study)
        inputs.playing.pseudonyms = FALSE;

    opening->logged_levels = sc_level_set_ref(opening->levels);
    opening->logged = sc_source_read_logs(source, &inputs, opening->levels, job, &opening->logs_error);
    if (source->study && !inputs.puzzle->formats.from_network && may_lack_levels(opening->logged))
        read_logs_at_own_levels(opening, &inputs, job);

    const gboolean level_is_settled =
        source->played_level || opening->levels->levels->len == 1 || opening->logged_levels != opening->levels;
    if (!opening->logged && !level_is_settled)
        read_logs_at_shown_level(opening, &inputs, job);

    if (opening->logged && !sc_source_check_logs(opening->logged, &inputs, &opening->logs_error))
        g_clear_pointer(&opening->logged, sc_plays_unref);
}

static gboolean read_source(ScOpening *opening, const ScJob *job, GError **error) {
    if (opening->kinds == SC_FILES_ARE_UNSORTED || opening->kinds == SC_FILES_ARE_NEW)
        find_levels_among_logs(opening);
    if (opening->source.levels && !opening->source.study)
        follow_extension(opening->source.levels, &opening->inputs);
    if (!open_study(opening, error) || !read_levels(opening, error))
        return FALSE;

    if (opening->source.study) {
        opening->stored = sc_source_read_stored_plays(&opening->source, &opening->inputs, opening->levels, job, error);
        if (!opening->stored)
            return FALSE;
    }

    if (!choose_level(opening, error))
        return FALSE;

    if (sc_source_has_logs(&opening->source, opening->levels))
        read_logs(opening, job);
    if (opening->has_new_plays || !opening->inputs.level)
        choose_played_level(opening);

    return TRUE;
}

/* A single file that was called a log is not taken for levels alone, since a faulty list of boards would pass. */
static void try_sorting(ScOpening *opening, const ScJob *job) {
    g_auto(ScOpening) sorted = {
        .source = sc_source_copy(&opening->source),
        .inputs = opening->inputs,
        .level_is_optional = TRUE,
        .kinds = SC_FILES_ARE_NEW,
    };
    sorted.inputs.level = NULL;

    find_levels_among_logs(&sorted);
    sorted.kinds = SC_FILES_ARE_LOGS;
    if (!sorted.found_levels || sc_path_is_study(sorted.source.levels) || !read_source(&sorted, job, NULL))
        return;
    if (!sc_source_has_logs(&sorted.source, sorted.levels) && !g_file_test(sorted.source.levels, G_FILE_TEST_IS_DIR))
        return;

    /* Levels are not replaced only to meet the same doubts. */
    const gboolean was_nearly_read = g_error_matches(opening->logs_error, SC_ERROR, SC_ERROR_QUESTION) ||
                                     g_error_matches(opening->logs_error, SC_ERROR, SC_ERROR_REJECTED);
    if (sorted.logs_error && was_nearly_read && !opening->levels->built_in)
        return;

    /* A graph can be observed in any log, even in one that is faulty for the graph that is open. */
    const gboolean is_observed = sc_level_set_get(sorted.levels, 0)->partial && sorted.levels->log;
    if (is_observed && !opening->levels->built_in && !opening->levels->log)
        return;

    sc_opening_clear(opening);
    *opening = sorted;
    sorted = (ScOpening){0};
}

gboolean sc_opening_run(ScOpening *opening, const ScJob *job, GError **error) {
    g_return_val_if_fail(opening != NULL && opening->levels == NULL, FALSE);

    if (!read_source(opening, job, error))
        return FALSE;

    if (opening->kinds == SC_FILES_ARE_LIKELY_LOGS && opening->logs_error && !opening->source.study)
        try_sorting(opening, job);

    return TRUE;
}
