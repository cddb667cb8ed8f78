#include "cli/options/picking.h"
#include "cli/survey.h"

static gboolean run(const ScCall *call, GError **error) {
    return sc_call_print_survey(call, SC_SURVEY_SUBGOALS, FALSE, error);
}

const ScCommand sc_subgoals_command = {
    .name = "subgoals",
    .usage = "LEVELS PLAYS…",
    .summary = N_("Find the facts that most solvers bring about, and their order"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_SURVEY_OPTIONS,
    .options = {{.entries = sc_rejected_options}, SC_PICKING_OPTIONS},
    .run = run,
};
