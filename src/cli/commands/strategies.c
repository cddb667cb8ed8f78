#include "cli/options/picking.h"
#include "cli/survey.h"

static char *per;

static const GOptionEntry options[] = {
    {"per", 0, 0, G_OPTION_ARG_STRING, &per, N_("What a row stands for"), "attempt|strategy"},
    G_OPTION_ENTRY_NULL,
};

static gboolean run(const ScCall *call, GError **error) {
    static const char *const names[] = {"attempt", "strategy", NULL};
    static const ScSurveyTable tables[] = {SC_SURVEY_STRATEGY_ATTEMPTS, SC_SURVEY_STRATEGIES};

    guint index = 0;
    if (per && !sc_choose("--per", per, names, &index, error))
        return FALSE;
    return sc_call_print_survey(call, tables[index], FALSE, error);
}

const ScCommand sc_strategies_command = {
    .name = "strategies",
    .usage = "LEVELS PLAYS…",
    .summary = N_("Group each level’s attempts by the way that they took"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_SURVEY_OPTIONS,
    .options = {{.entries = options}, {.entries = sc_rejected_options}, SC_PICKING_OPTIONS},
    .run = run,
};
