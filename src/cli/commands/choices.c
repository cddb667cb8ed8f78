#include "report/choices.h"
#include "cli/options/model.h"
#include "cli/options/picking.h"
#include "cli/survey.h"

static char *per, *hold_out, *save_path;

static const GOptionEntry options[] = {
    {"per", 0, 0, G_OPTION_ARG_STRING, &per, N_("What a row stands for"), "model|term|player|distance|level"},
    {"hold-out", 0, 0, G_OPTION_ARG_STRING, &hold_out, N_("What the model is tried on without having seen it"),
     "levels|players"},
    {"save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, N_("Keep the fitted model"), N_("FILE.json")},
    G_OPTION_ENTRY_NULL,
};

static ScChoiceFits *fit_or_score(const ScCall *call, const ScSurveyInput *input, const ScValues *values,
                                  ScHoldOut held_out, GError **error) {
    const ScPuzzle *puzzle = sc_level_set_get(input->levels, 0)->puzzle;
    const gboolean is_given = sc_command_line_has(call->line, "model");

    ScChoiceModel model;
    if (is_given && !sc_model_from_options(&model, puzzle, values, error))
        return NULL;
    if (!is_given && !sc_terms_choose(&model.terms, puzzle, sc_terms_from_options(), values, error))
        return NULL;
    if (!sc_check_values_are_used(&model.terms, error))
        return NULL;

    g_autoptr(GPtrArray) decisions =
        sc_survey_decisions(input->levels, input->plays, &input->options, &model.terms, call->job, error);
    if (!decisions)
        return NULL;
    if (is_given)
        return sc_choice_fits_of_model(decisions, &model, error);

    return sc_choice_fits_new(decisions, &model.terms, held_out, call->inputs.seed, call->job, error);
}

static gboolean save(const ScChoiceFits *fits, const ScPlays *plays, GError **error) {
    ScChoiceModel model = fits->model;
    g_autofree char *data = g_strconcat(model.fitted_on, plays->simulated ? ", all simulated" : "", NULL);

    model.fitted_on = data;
    return sc_choice_model_save(&model, save_path, error);
}

static gboolean run(const ScCall *call, GError **error) {
    static const char *const names[] = {"model", "term", "player", "distance", "level", NULL};

    ScChoiceTable kind = SC_PER_MODEL;
    ScHoldOut held_out = SC_HOLD_OUT_LEVELS;
    if (per && !sc_choose("--per", per, names, &kind, error))
        return FALSE;
    if (hold_out && !sc_choose("--hold-out", hold_out, sc_hold_out_names, &held_out, error))
        return FALSE;
    if (sc_command_line_has(call->line, "model") &&
        !sc_call_refuse(call, "terms hold-out save", _("is for a fit, and with --model nothing is fitted"), error))
        return FALSE;
    if (kind == SC_PER_EFFORT && held_out == SC_HOLD_OUT_PLAYERS)
        return sc_fail(error, SC_ERROR_USAGE,
                       N_("--per level predicts each level from the others, so it holds out levels"));

    g_autoptr(ScValues) values = NULL;
    g_auto(ScSurveyInput) input = {0};
    if (!sc_call_values(call, &values, error) || !sc_call_begin_survey(call, &input, FALSE, TRUE, error))
        return FALSE;

    g_autoptr(ScChoiceFits) fits = fit_or_score(call, &input, values, held_out, error);
    if (!fits)
        return FALSE;

    g_autoptr(GPtrArray) notes = sc_notes_new();
    sc_choice_fits_explain(fits, notes);
    sc_warn_all(notes);

    g_autoptr(ScTable) table = sc_choice_fits_table(fits, kind, input.plays, &input.options, call->job, error);
    if (!table || (save_path && !save(fits, input.plays, error)))
        return FALSE;
    return sc_call_print(call, table, error);
}

const ScCommand sc_choices_command = {
    .name = "choices",
    .usage = "LEVELS PLAYS…",
    .summary = N_("Fit a model of which move people choose"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_SURVEY_OPTIONS,
    .options = {{.entries = options},
                {.entries = sc_terms_options},
                {.entries = sc_values_options},
                {.entries = sc_model_options},
                {.entries = sc_rejected_options},
                SC_PICKING_OPTIONS},
    .run = run,
};
