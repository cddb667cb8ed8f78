#include "cli/options/table.h"

#include "puzzles/registry.h"
#include "report/redraw.h"
#include "route/omissions.h"
#include "table/query.h"
#include "table/read.h"

static char *table_name;

const GOptionEntry sc_table_options[] = {
    {"table", 0, 0, G_OPTION_ARG_STRING, &table_name, N_("Which of a study’s tables (levels)"),
     "levels|attempts|moves|players|…"},
    G_OPTION_ENTRY_NULL,
};

const char *sc_table_from_options(void) {
    return table_name ? table_name : "levels";
}

static ScTable *table_of_study(const ScCall *call, GError **error) {
    g_autoptr(ScPlays) plays = NULL;
    g_autoptr(ScLevelSet) levels = sc_call_levels_and_plays(call, &plays, error);
    if (!levels)
        return NULL;

    ScAnalysisOptions options = sc_analysis_options(call->inputs.explore, call->inputs.seed);
    options.study = call->study;
    g_autoptr(ScAnalysis) analysis = sc_analysis_new(levels, plays, &options, call->job, error);
    if (!analysis)
        return NULL;

    ScTable *table = sc_analysis_find_table(analysis, sc_table_from_options(), error);
    if (!table)
        return NULL;
    return sc_table_ref(table);
}

/* The columns of our own tables that repeat one value in every row. The caller frees the list. */
static GStrv list_constants(void) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++)
        for (const ScSetting *setting = (*puzzle)->settings; setting && setting->name; setting++)
            if (sc_setting_is_metric_or_goal(setting))
                g_strv_builder_add(names, setting->name);

    g_strv_builder_add_many(names, "through_finals", "fold_dead", "simulated", "time_cap_s", "drawn_bias", "partial",
                            "invalid_attempts_left_out", "moves_capped", NULL);
    return g_strv_builder_end(names);
}

static ScTable *table_of_file(const ScCall *call, GError **error) {
    if (!sc_call_refuse(call, "table" SC_STUDY_TABLE_OPTIONS, _("needs a study"), error) ||
        !sc_inputs_refuse_settings(call->line, _("needs a study"), error))
        return NULL;

    g_autoptr(GPtrArray) notes = sc_notes_new();
    g_autoptr(ScTable) table = sc_table_load(call->arguments[0], &call->inputs.reading.text, notes, error);
    sc_warn_all(notes);
    if (!table)
        return NULL;
    if (sc_table_n_rows(table) == 0) {
        sc_fail(error, SC_ERROR_INPUT, N_("%s: there are no rows below the header"), call->arguments[0]);
        return NULL;
    }

    g_auto(GStrv) constants = list_constants();
    return sc_table_fold_constants(table, (const char *const *)constants);
}

ScTable *sc_call_table(const ScCall *call, const char *used, GError **error) {
    g_return_val_if_fail(call != NULL && used != NULL, NULL);

    g_autoptr(ScTable) table = call->study ? table_of_study(call, error) : table_of_file(call, error);
    if (!table)
        return NULL;
    return sc_table_with_omissions(table, used);
}
