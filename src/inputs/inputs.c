#include "inputs/inputs.h"

#include "base/error.h"
#include "puzzles/registry.h"
#include "route/columns.h"
#include "route/observe.h"

ScInputs sc_inputs_default(void) {
    return (ScInputs){.puzzle = sc_puzzles[0], .explore.max_states = SC_DEFAULT_MAX_STATES, .seed = 1};
}

void sc_inputs_clear(ScInputs *inputs) {
    g_clear_pointer(&inputs->level, g_free);
}

void sc_inputs_renew(ScInputs *inputs, const ScPuzzle *puzzle) {
    g_return_if_fail(inputs != NULL && puzzle != NULL);

    ScLevelOptions reading = {0};
    if (puzzle == inputs->puzzle)
        reading.conventions = inputs->reading.conventions;

    inputs->reading = reading;
    inputs->puzzle = puzzle;
    inputs->playing.keep_going = FALSE;
    inputs->playing.stored_recipes = NULL;
}

gboolean sc_inputs_same_settings(const ScInputs *a, const ScInputs *b) {
    g_return_val_if_fail(a != NULL && b != NULL, FALSE);

    const gboolean same_rules =
        a->puzzle == b->puzzle && sc_conventions_equal(a->puzzle, &a->reading.conventions, &b->reading.conventions);
    const gboolean same_limits =
        a->explore.max_states == b->explore.max_states && a->explore.expansions == b->explore.expansions;
    return same_rules && same_limits && a->seed == b->seed && a->playing.time_cap == b->playing.time_cap;
}

/* Logs of a well-known task say which puzzle they are of, so the default puzzle gives way to that. */
static ScLevelSet *find_in_logs(const ScInputs *inputs, const char *const *paths, gboolean *holds_levels,
                                GError **error) {
    g_autoptr(GError) fault = NULL;
    ScLevelSet *levels =
        sc_levels_in_logs(inputs->puzzle, paths, &inputs->reading, &inputs->playing, holds_levels, &fault);

    const gboolean may_switch = inputs->puzzle == sc_puzzles[0] || inputs->puzzle_is_optional;
    for (const ScPuzzle *const *other = sc_puzzles; *other && may_switch && !levels; other++) {
        gboolean unused = FALSE;
        const ScLevelOptions reading = {.text = inputs->reading.text,
                                        .conventions.through_finals = inputs->reading.conventions.through_finals};
        if (*other != inputs->puzzle && (*other)->formats.join_level)
            levels = sc_levels_in_logs(*other, paths, &reading, &inputs->playing, &unused, NULL);
    }

    if (!levels)
        g_propagate_error(error, g_steal_pointer(&fault));
    return levels;
}

gboolean sc_levels_name_players(const ScLevelSet *levels) {
    for (guint column = 0; levels->facts && column < sc_table_n_columns(levels->facts); column++) {
        g_autofree char *key = sc_text_key(sc_table_column(levels->facts, column).name);
        if (sc_header_rank(key, sc_role_keys(SC_ROLE_PLAYER)) >= 0)
            return TRUE;
    }
    return FALSE;
}

static ScLevelSet *open_graph(const ScInputs *inputs, const char *source, GError **error) {
    g_autoptr(GError) fault = NULL;
    ScLevelSet *levels = sc_levels_open(inputs->puzzle, source, &inputs->reading, &fault);
    const ScPlayOptions *playing = &inputs->playing;
    const gboolean is_said_to_be_log = playing->columns || playing->recipe;
    if (levels && !is_said_to_be_log)
        return levels;

    /* --columns may be meant for other logs, so levels that were read stand unless these are a log too. */
    const gboolean is_surely_log = !levels && (is_said_to_be_log || g_file_test(source, G_FILE_TEST_IS_DIR) ||
                                               g_error_matches(fault, SC_ERROR, SC_ERROR_COLUMNS));
    ScLevelSet *observed =
        sc_levels_observe(inputs->puzzle, source, &inputs->reading, playing, is_surely_log ? error : NULL);
    if (observed || is_surely_log) {
        g_clear_pointer(&levels, sc_level_set_unref);
        return observed;
    }

    if (!levels)
        g_propagate_error(error, g_steal_pointer(&fault));
    return levels;
}

/* A graph is not tried, since nearly any table reads as one. */
static const ScPuzzle *other_puzzle_that_reads(const ScInputs *inputs, const char *source) {
    const ScLevelOptions reading = {.text = inputs->reading.text};

    for (const ScPuzzle *const *other = sc_puzzles; *other; other++) {
        if (*other == inputs->puzzle || (*other)->formats.from_network)
            continue;

        g_autoptr(ScLevelSet) levels = sc_levels_open(*other, source, &reading, NULL);
        if (levels)
            return *other;
    }

    return NULL;
}

/* Someone who forgot to name the puzzle would learn little from a file's faults as the default one. */
static void report_fault(const ScInputs *inputs, const char *source, const GError *fault, GError **error) {
    const gboolean may_be_another = inputs->puzzle == sc_puzzles[0] && g_error_matches(fault, SC_ERROR, SC_ERROR_INPUT);
    const ScPuzzle *other = may_be_another ? other_puzzle_that_reads(inputs, source) : NULL;
    if (!other) {
        g_propagate_error(error, g_error_copy(fault));
        return;
    }

    g_autoptr(ScNote) cause = sc_error_note(fault);
    sc_fail_around(error, SC_ERROR_INPUT, cause, N_("%s; it can be read with --puzzle %s"), SC_INNER, other->name);
}

static ScLevelSet *open_or_find(const ScInputs *inputs, const char *source, const char *const *logs, GError **error) {
    if (!source || !g_file_test(source, G_FILE_TEST_EXISTS))
        return sc_levels_open(inputs->puzzle, source, &inputs->reading, error);
    if (inputs->puzzle->formats.from_network)
        return open_graph(inputs, source, error);

    g_autoptr(GError) fault = NULL;
    g_autoptr(ScLevelSet) levels = sc_levels_open(inputs->puzzle, source, &inputs->reading, &fault);
    if (levels && !sc_levels_name_players(levels))
        return g_steal_pointer(&levels);

    /* The first path decides. The others only add their levels. */
    gboolean holds_levels = FALSE;
    g_autoptr(GError) fault_as_log = NULL;
    g_autoptr(ScLevelSet) found =
        find_in_logs(inputs, (const char *const[]){source, NULL}, &holds_levels, &fault_as_log);
    if (found && logs && logs[0]) {
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
        g_strv_builder_add(builder, source);
        g_strv_builder_addv(builder, (const char **)logs);
        g_auto(GStrv) paths = g_strv_builder_end(builder);
        return find_in_logs(inputs, (const char *const *)paths, &holds_levels, error);
    }

    if (found)
        return g_steal_pointer(&found);
    if (!levels)
        report_fault(inputs, source, holds_levels ? fault_as_log : fault, error);
    return g_steal_pointer(&levels);
}

ScLevelSet *sc_inputs_open_levels(const ScInputs *inputs, const char *source, const char *const *logs, GError **error) {
    g_return_val_if_fail(inputs != NULL, NULL);

    g_autoptr(ScLevelSet) levels = open_or_find(inputs, source, logs, error);
    if (!levels || !sc_level_options_check(inputs->puzzle, &inputs->reading, levels->used_options, error))
        return NULL;
    return g_steal_pointer(&levels);
}

ScLevelSet *sc_inputs_choose_levels(const ScInputs *inputs, ScLevelSet *levels, GError **error) {
    guint index = 0;
    if (!inputs->level)
        return sc_level_set_ref(levels);
    if (!sc_level_set_find(levels, inputs->level, &index, error))
        return NULL;
    return sc_level_set_only(levels, index);
}

ScPlays *sc_inputs_open_plays(const ScInputs *inputs, ScLevelSet *levels, const char *const *paths, const ScJob *job,
                              GError **error) {
    guint index = 0;
    if (inputs->level && !sc_level_set_find(levels, inputs->level, &index, error))
        return NULL;

    const ScPlaySource source = sc_inputs_play_source(inputs, levels);
    return sc_plays_read(&source, paths, job, error);
}

ScPlaySource sc_inputs_play_source(const ScInputs *inputs, const ScLevelSet *levels) {
    return (ScPlaySource){
        .levels = levels, .level = inputs->level, .text = inputs->reading.text, .options = inputs->playing};
}
