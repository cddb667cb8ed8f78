#include "cli/command.h"

#include <errno.h>
#include <stdio.h>

#include "cli/progress.h"
#include "puzzle/design.h"
#include "route/omissions.h"
#include "session/sorting.h"

enum { MOST_LINES = 10 };

void sc_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sc_progress_erase();
    fprintf(stderr, "statescape-cli: %s\n", message);
}

void sc_warn_all(const GPtrArray *notes) {
    for (guint i = 0; i < notes->len; i++) {
        g_autofree char *words = sc_note_words(g_ptr_array_index(notes, i));
        sc_warn("%s", words);
    }
}

/* It borrows its parts. `logs` may be NULL. */
static ScSource source_of(const ScCall *call, const char *const *logs) {
    return (ScSource){
        .levels = (char *)call->arguments[0],
        .more_levels = (char **)call->more_levels,
        .logs = (char **)logs,
        .played_level = call->inputs.level,
        .study = call->study,
    };
}

const char **sc_call_take_more_levels(ScCall *call) {
    g_return_val_if_fail(call != NULL, NULL);

    const guint n_more = sc_count_more_levels(call->arguments, &call->inputs);
    if (n_more == 0)
        return NULL;

    /* The further files and a NULL, and then the first file, the other arguments and a NULL. */
    const guint n_all = g_strv_length((char **)call->arguments);
    const char **lists = g_new0(const char *, n_all + 2);
    lists[n_more + 1] = call->arguments[0];
    for (guint i = 1; i < n_all; i++)
        lists[i <= n_more ? i - 1 : i + 1] = call->arguments[i];

    call->more_levels = lists;
    call->arguments = lists + n_more + 1;
    return lists;
}

gboolean sc_call_open_study(ScCall *call, GError **error) {
    g_return_val_if_fail(call != NULL && call->study == NULL, FALSE);

    ScSource source = source_of(call, NULL);
    const gboolean is_to_be_made = call->command->makes_study && !g_file_test(source.levels, G_FILE_TEST_EXISTS);
    if (is_to_be_made)
        return TRUE;

    const gboolean opened = sc_source_open_study(&source, &call->inputs, error);
    call->study = source.study;
    return opened;
}

ScLevelSet *sc_call_all_levels(const ScCall *call, GError **error) {
    g_return_val_if_fail(call != NULL, NULL);

    const ScSource source = source_of(call, call->arguments[0] ? call->arguments + 1 : NULL);
    g_autoptr(ScLevelSet) levels = sc_source_read_levels(&source, &call->inputs, error);
    if (!levels)
        return NULL;

    /* A log that holds its levels may be of another puzzle than the options were checked for. */
    ScInputs as_read = call->inputs;
    as_read.puzzle = sc_level_set_get(levels, 0)->puzzle;
    if (as_read.puzzle != call->inputs.puzzle && !sc_inputs_check_options(&as_read, call->line, error))
        return NULL;

    sc_warn_all(levels->notes);
    return g_steal_pointer(&levels);
}

static gboolean check_rejections(const ScCall *call, const ScPlays *plays, GError **error) {
    g_autoptr(GError) causes = NULL;
    if (sc_source_check_logs(plays, &call->inputs, &causes))
        return TRUE;

    return sc_fail(error, SC_ERROR_REJECTED, "%s\n%s", causes->message,
                   _("“routes --rejected FILE.csv” lists them all, and --keep-going uses the rest."));
}

static guint warn_of_last(const GPtrArray *notes, guint most) {
    const guint count = MIN(notes->len, most);

    /* The last notes count what is left out of the results, so they are the ones to keep. */
    for (guint i = notes->len - count; i < notes->len; i++) {
        g_autofree char *words = sc_note_words(g_ptr_array_index(notes, i));
        sc_warn("%s", words);
    }
    return count;
}

/* With the lines that were already said, a summary has at most MOST_LINES. */
static void summarise(const ScPlays *plays, guint n_said) {
    const gboolean needs_account = plays->warnings->len > 0 || plays->n_set_aside > 0;
    const guint n_all = plays->notes->len + plays->warnings->len;
    guint room = MOST_LINES - MIN(n_said, MOST_LINES / 2) - needs_account;
    if (n_all > room)
        room--;

    const guint n_warnings = MIN(plays->warnings->len, MAX(room / 2, room - MIN(room, plays->notes->len)));
    const guint n_notes = warn_of_last(plays->notes, room - n_warnings);
    for (guint i = 0; i < n_warnings; i++) {
        g_autofree char *words = sc_note_words(g_ptr_array_index(plays->warnings, i));
        sc_warn("%s", words);
    }

    if (n_notes + n_warnings < n_all)
        sc_warn(_("more notes and warnings: %u; “inspect” lists them all"), n_all - n_notes - n_warnings);
    if (needs_account) {
        g_autofree char *account = sc_plays_account(plays);
        sc_warn("%s", account);
    }
}

static ScPlays *read_logs(const ScCall *call, const ScSource *source, ScLevelSet *levels, GError **error) {
    g_autoptr(ScPlays) plays = sc_source_read_logs(source, &call->inputs, levels, call->job, error);
    if (!plays)
        return NULL;

    if (call->rejected_path && !sc_table_save(plays->rejected, SC_FORMAT_CSV, call->rejected_path, error))
        return NULL;
    if (!check_rejections(call, plays, error))
        return NULL;

    summarise(plays, levels->notes->len);
    return g_steal_pointer(&plays);
}

gboolean sc_call_any_plays(const ScCall *call, ScLevelSet *levels, const char *const *paths, ScPlays **plays,
                           GError **error) {
    g_return_val_if_fail(call != NULL && levels != NULL && plays != NULL, FALSE);

    const ScSource source = source_of(call, paths);
    if (sc_source_has_logs(&source, levels)) {
        *plays = read_logs(call, &source, levels, error);
        return *plays != NULL;
    }

    *plays = NULL;
    if (!source.study)
        return TRUE;

    g_autoptr(ScPlays) stored = sc_source_read_stored_plays(&source, &call->inputs, levels, call->job, error);
    if (!stored)
        return FALSE;

    sc_warn_all(stored->notes);
    if (stored->attempts->len > 0)
        *plays = g_steal_pointer(&stored);

    return TRUE;
}

ScLevelSet *sc_call_levels(const ScCall *call, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_call_all_levels(call, error);
    if (!levels)
        return NULL;

    return sc_inputs_choose_levels(&call->inputs, levels, error);
}

ScLevelSet *sc_call_levels_and_plays(const ScCall *call, ScPlays **plays, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_call_all_levels(call, error);
    if (!levels || !sc_call_any_plays(call, levels, call->arguments + 1, plays, error))
        return NULL;

    return sc_inputs_choose_levels(&call->inputs, levels, error);
}

ScLevel *sc_call_only_level(const ScCall *call, const ScLevelSet *levels, GError **error) {
    g_return_val_if_fail(call != NULL && levels != NULL, NULL);

    ScLevel *first = sc_level_set_get(levels, 0);
    if (levels->levels->len == 1)
        return first;

    sc_fail(error, SC_ERROR_USAGE, N_("%s holds %u levels; pick one with --level, such as --level %s"),
            call->arguments[0], levels->levels->len, first->name);
    return NULL;
}

gboolean sc_call_require_study(const ScCall *call, GError **error) {
    g_return_val_if_fail(call != NULL, FALSE);

    if (sc_path_is_study(call->arguments[0]))
        return TRUE;
    return sc_fail(error, SC_ERROR_USAGE, N_("the first argument must be a study, whose name ends in .%s"),
                   SC_STUDY_EXTENSION);
}

gboolean sc_call_size(const ScCall *call, guint *size, GError **error) {
    g_return_val_if_fail(call != NULL && size != NULL, FALSE);

    const guint asked = call->inputs.reading.size;
    const ScDesign *design = sc_design_of(call->inputs.puzzle, asked, error);
    if (!design)
        return FALSE;

    *size = design->usual_size;
    if (asked > 0)
        *size = asked;

    return TRUE;
}

ScSession sc_call_session(const ScCall *call, ScPlays *plays) {
    return (ScSession){.inputs = call->inputs, .study = call->study, .plays = plays};
}

gboolean sc_call_explore(const ScCall *call, const ScSession *session, ScLevelSet *levels, ScExplored *explored,
                         GError **error) {
    g_autoptr(ScLevelSet) chosen = sc_inputs_choose_levels(&session->inputs, levels, error);
    if (!chosen)
        return FALSE;

    ScLevel *level = sc_call_only_level(call, chosen, error);
    if (!level || !sc_session_explore(session, level, explored, call->job, error))
        return FALSE;

    if (explored->space->truncated)
        sc_warn(_("%s: the space is truncated at %u states; --max-states raises the limit"), level->name,
                sc_space_n_nodes(explored->space));
    return TRUE;
}

gboolean sc_call_print(const ScCall *call, const ScTable *table, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    sc_table_write(table, call->format, text);
    return sc_print(text->str, error);
}

gboolean sc_print(const char *text, GError **error) {
    g_return_val_if_fail(text != NULL, FALSE);

    sc_progress_erase();
    if (fputs(text, stdout) < 0 || fflush(stdout) != 0)
        return sc_fail(error, SC_ERROR_FAILED, N_("cannot write the output: %s"), g_strerror(errno));

    return TRUE;
}
