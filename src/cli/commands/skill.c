#include "cli/survey.h"

static gboolean run(const ScCall *call, GError **error) {
    return sc_call_print_survey(call, SC_SURVEY_SKILL, FALSE, error);
}

const ScCommand sc_skill_command = {
    .name = "skill",
    .usage = "LEVELS PLAYS…",
    .summary = N_("Give each player’s skill, adjusted for the levels they got"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_SURVEY_OPTIONS,
    .options = {{.entries = sc_rejected_options}},
    .run = run,
};
