#include "cli/options/layout.h"
#include "route/preview.h"
#include "study/contents.h"
#include "study/layouts.h"
#include "study/players.h"
#include "study/pseudonymise.h"
#include "study/results.h"

static char **play_paths, *conflict_rule;
static gboolean without_layouts;

static const GOptionEntry options[] = {
    {"plays", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &play_paths, N_("Logs of levels that the study has; may be repeated"),
     N_("FILE")},
    {"no-layouts", 0, 0, G_OPTION_ARG_NONE, &without_layouts, N_("Do not lay out the levels yet"), NULL},
    {"conflicts", 0, 0, G_OPTION_ARG_STRING, &conflict_rule, N_("What to do if a fact differs from the study’s (stop)"),
     "stop|keep|replace|separate"},
    G_OPTION_ENTRY_NULL,
};

/* Those files, and the ones after --plays. */
static GStrv list_logs(const char *const *files) {
    g_autoptr(GStrvBuilder) logs = g_strv_builder_new();
    g_strv_builder_addv(logs, (const char **)files);
    if (play_paths)
        g_strv_builder_addv(logs, (const char **)play_paths);
    return g_strv_builder_end(logs);
}

/* Whether a file holds no levels, but moves. */
static gboolean is_log_of_study(const ScCall *call, const char *path) {
    g_autoptr(ScLevelSet) own_levels = sc_inputs_open_levels(&call->inputs, path, NULL, NULL);
    g_autoptr(ScLevelSet) levels = own_levels ? NULL : sc_study_levels(call->study, &call->inputs, NULL);
    if (!levels)
        return FALSE;

    const ScPlaySource source = sc_inputs_play_source(&call->inputs, levels);
    g_autoptr(ScLogPreview) preview = sc_log_preview_new(&source, (const char *const[]){path, NULL}, 0, NULL);
    if (!preview || !sc_mapping_has_moves(&preview->mapping))
        return FALSE;
    return preview->mapping.columns[SC_ROLE_PLAYER] >= 0 || preview->mapping.columns[SC_ROLE_BOARD] < 0;
}

/* Levels and logs as a study. Without a file of levels, the logs are of the levels that the call's study has. */
static ScStudy *read_files(const ScCall *call, const char *const *files, GError **error) {
    const gboolean has_levels = files[0] && !(call->study && is_log_of_study(call, files[0]));
    ScCall reading = *call;
    reading.arguments = has_levels ? files : (const char *const[]){NULL};
    if (has_levels)
        reading.study = NULL;

    g_autofree const char **lists = sc_call_take_more_levels(&reading);
    g_auto(GStrv) logs = list_logs(has_levels ? reading.arguments + 1 : files);
    g_autoptr(ScLevelSet) levels = sc_call_all_levels(&reading, error);
    g_autoptr(ScPlays) plays = NULL;
    if (!levels || !sc_call_any_plays(&reading, levels, (const char *const *)logs, &plays, error))
        return NULL;
    if (plays)
        return sc_study_new_with(&call->inputs, levels, plays);

    g_autoptr(ScLevelSet) chosen = sc_inputs_choose_levels(&call->inputs, levels, error);
    if (!chosen)
        return NULL;
    return sc_study_new_with(&call->inputs, chosen, NULL);
}

static gboolean lay_out_level(const ScCall *call, const ScSession *session, ScLevel *level, GError **error) {
    g_auto(ScExplored) explored = {0};
    ScView view;
    if (!sc_session_explore(session, level, &explored, call->job, error) ||
        !sc_call_view(call, session, explored.space, &view, error))
        return FALSE;

    const ScLayoutOptions layout_options = sc_session_layout_options(session, &view);
    gboolean stored = FALSE;
    g_autoptr(ScLayout) layout =
        sc_study_lay_out(session->study, explored.space, &layout_options, &stored, call->job, error);
    if (!layout)
        return FALSE;

    if (!stored)
        sc_study_keep_layout(session->study, explored.space, layout, &layout_options);
    return sc_study_flush(session->study, error);
}

static gboolean lay_out_levels(const ScCall *call, ScStudy *study, const ScInputs *settings, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_study_levels(study, settings, error);
    if (!levels)
        return FALSE;

    g_autoptr(ScPlays) plays = sc_study_plays(study, levels, &(ScPlayOptions){0}, call->job, error);
    if (!plays)
        return FALSE;

    const ScSession session = {.inputs = *settings, .study = study, .plays = plays};
    for (guint i = 0; i < levels->levels->len; i++)
        if (!lay_out_level(call, &session, sc_level_set_get(levels, i), error))
            return FALSE;
    return TRUE;
}

static gboolean pseudonymise(const ScCall *call, ScStudy *study, GError **error) {
    g_autoptr(GPtrArray) notes = sc_notes_new();
    const gboolean done = sc_study_pseudonymise(study, &call->inputs.playing, notes, call->job, error);
    sc_warn_all(notes);
    return done;
}

static gboolean add_results(const ScCall *call, const char *const *paths, ScStudy *all, ScMerged *merged,
                            GError **error) {
    if (!call->study)
        return sc_fail(error, SC_ERROR_INPUT, N_("results go into the study whose experiment was published"));

    g_autoptr(ScLevelSet) levels = sc_study_levels(call->study, &call->inputs, error);
    g_autoptr(ScStudy) results = levels ? sc_results_read(paths, &call->inputs, levels, error) : NULL;
    return results && sc_study_merge(all, results, merged, error);
}

/* All sources are read into one study in memory first, so that a bad one leaves the file as it was. */
static ScStudy *gather(const ScCall *call, ScMerged *merged, GError **error) {
    g_autoptr(ScStudy) all = sc_study_new();
    g_autoptr(GPtrArray) files = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_autoptr(GPtrArray) results = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const char *const *path = call->arguments + 1; *path; path++)
        if (!sc_path_is_study(*path))
            g_ptr_array_add(sc_path_holds_results(*path) ? results : files, (gpointer)*path);
        else if (!sc_study_merge_file(all, *path, merged, error))
            return NULL;

    if (results->len > 0 && !add_results(call, (const char *const *)results->pdata, all, merged, error))
        return NULL;
    if (call->inputs.playing.pseudonyms && !pseudonymise(call, all, error))
        return NULL;
    if (files->len == 0 && !sc_level_options_check(call->inputs.puzzle, &call->inputs.reading, 0, error))
        return NULL;
    if (files->len == 0 && !play_paths)
        return g_steal_pointer(&all);

    g_autoptr(ScStudy) from_files = read_files(call, (const char *const *)files->pdata, error);
    if (!from_files || !sc_study_merge(all, from_files, merged, error))
        return NULL;
    return g_steal_pointer(&all);
}

static gboolean check_import(const ScCall *call, GError **error) {
    if (!sc_call_require_study(call, error))
        return FALSE;
    if (!call->arguments[1] && !(play_paths && call->study))
        return sc_fail(error, SC_ERROR_USAGE, N_("name the levels, logs or studies to import"));
    if (call->study && call->inputs.playing.pseudonyms && sc_study_has_ids(call->study))
        return sc_fail(error, SC_ERROR_USAGE,
                       N_("the study holds its players’ ids; import the new ones too, and give --pseudonyms to the "
                          "commands that write results"));
    return !without_layouts || sc_call_refuse(call, "layout spacing", _("contradicts --no-layouts"), error);
}

static gboolean add_sources(const ScCall *call, ScStudy *study, ScMerged *merged, GError **error) {
    if (conflict_rule && !sc_choose("--conflicts", conflict_rule, sc_conflict_rule_names, &merged->rule, error))
        return FALSE;

    g_autoptr(GError) cause = NULL;
    g_autoptr(ScStudy) news = gather(call, merged, &cause);
    if (news && sc_study_merge_gathered(study, news, merged, &cause))
        return TRUE;

    /* The list of conflicts names players and quotes their facts. */
    if (sc_merged_needs_rule(merged) && call->inputs.playing.pseudonyms)
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("facts that differ between the sources: %u. Without --pseudonyms they are listed; "
                          "--conflicts settles them"),
                       merged->conflicts);
    if (cause && sc_merged_needs_rule(merged))
        return sc_fail(error, SC_ERROR_INPUT,
                       N_("%s\nGive --conflicts keep for the study’s values, --conflicts replace for the new ones, or "
                          "--conflicts separate if these are other attempts."),
                       cause->message);

    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

static gboolean run(const ScCall *call, GError **error) {
    ScMerged merged = {0};
    g_autoptr(ScStudy) study = call->study ? sc_study_ref(call->study) : sc_study_new();
    ScInputs settings = call->inputs;
    if (!check_import(call, error) || !add_sources(call, study, &merged, error) ||
        !sc_study_apply_settings(study, &settings, error))
        return FALSE;

    sc_study_keep_settings(study, &settings);
    if (!without_layouts && !lay_out_levels(call, study, &settings, error))
        return FALSE;
    if (!sc_study_flush(study, error))
        return FALSE;
    if (!call->study && !sc_study_save_as(study, call->arguments[0], error))
        return FALSE;

    g_autofree char *account = sc_merged_describe(&merged);
    sc_warn("%s", account);
    return TRUE;
}

const ScCommand sc_import_command = {
    .name = "import",
    .usage = "STUDY [LEVELS] [PLAYS…] [RESULTS…] [STUDY…]",
    .summary = N_("Make a study, or add levels, logs and other studies to one"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_LEVEL_OPTIONS SC_SPACE_OPTIONS SC_LOG_OPTIONS,
    .options = {{.entries = options}, SC_LAYOUT_OPTIONS},
    .run = run,
    .makes_study = TRUE,
};
