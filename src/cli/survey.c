#include "cli/survey.h"

#include "cli/options/bias.h"
#include "cli/options/picking.h"

static char *rejected_path;

const GOptionEntry sc_rejected_options[] = {
    {"rejected", 0, 0, G_OPTION_ARG_FILENAME, &rejected_path, N_("List every rejected row of the logs"),
     N_("FILE.csv")},
    G_OPTION_ENTRY_NULL,
};

static gboolean fail_without_plays(const ScCall *call, GError **error) {
    if (call->study)
        return sc_fail(error, SC_ERROR_INPUT, N_("%s: the study has no attempts"), call->arguments[0]);
    return sc_fail(error, SC_ERROR_USAGE, N_("give recorded plays after the levels"));
}

gboolean sc_call_begin_survey(const ScCall *call, ScSurveyInput *input, gboolean uses_regions, gboolean needs_plays,
                              GError **error) {
    g_return_val_if_fail(call != NULL && input != NULL, FALSE);

    const ScFilter *filter = &sc_asked_picking.filter;
    if (!sc_call_check_region_count(call, uses_regions || filter->passing_region, error))
        return FALSE;

    ScCall reading = *call;
    reading.rejected_path = rejected_path;
    input->levels = sc_call_levels_and_plays(&reading, &input->plays, error);
    if (!input->levels)
        return FALSE;
    if (!input->plays && (needs_plays || sc_filter_is_set(filter)))
        return fail_without_plays(call, error);

    /* A state, a region or a strategy is of one level. */
    if ((filter->passing || filter->passing_region || filter->strategy) &&
        !sc_call_only_level(call, input->levels, error))
        return FALSE;

    input->options = (ScSurveyOptions){
        .explore = call->inputs.explore,
        .seed = call->inputs.seed,
        .bias = sc_bias_from_options(),
        .filter = *filter,
        .n_regions = sc_asked_picking.n_regions,
        .study = call->study,
        .pseudonyms = call->inputs.playing.pseudonyms,
    };
    return TRUE;
}

void sc_survey_input_clear(ScSurveyInput *input) {
    g_clear_pointer(&input->levels, sc_level_set_unref);
    g_clear_pointer(&input->plays, sc_plays_unref);
}

gboolean sc_call_print_survey(const ScCall *call, ScSurveyTable kind, gboolean with_baselines, GError **error) {
    const gboolean uses_regions =
        kind == SC_SURVEY_REGIONS || kind == SC_SURVEY_REGION_TRAPS || kind == SC_SURVEY_STRATEGIES;
    g_auto(ScSurveyInput) input = {0};
    if (!sc_call_begin_survey(call, &input, uses_regions, kind != SC_SURVEY_REGIONS && !with_baselines, error))
        return FALSE;

    input.options.wanted = 1U << kind;
    input.options.baselines = with_baselines;
    g_auto(ScSurvey) survey = {0};
    if (!sc_survey(&survey, input.levels, input.plays, &input.options, call->job, error))
        return FALSE;

    if (survey.n_truncated > 0)
        sc_warn(_("truncated spaces: %u; what depends on their missing parts is left empty, and --max-states raises "
                  "the limit"),
                survey.n_truncated);
    return sc_call_print(call, survey.tables[kind], error);
}
