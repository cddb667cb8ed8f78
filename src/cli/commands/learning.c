#include "cli/survey.h"

static char *per;

static const GOptionEntry options[] = {
    {"per", 0, 0, G_OPTION_ARG_STRING, &per, N_("What a row stands for"), "position|measure"},
    G_OPTION_ENTRY_NULL,
};

static gboolean run(const ScCall *call, GError **error) {
    static const char *const names[] = {"position", "measure", NULL};

    guint index = 0;
    if (per && !sc_choose("--per", per, names, &index, error))
        return FALSE;
    return sc_call_print_survey(call, SC_SURVEY_LEARNING + index, FALSE, error);
}

const ScCommand sc_learning_command = {
    .name = "learning",
    .usage = "LEVELS PLAYS…",
    .summary = N_("Give learning curves, adjusted for levels and players"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_SURVEY_OPTIONS,
    .options = {{.entries = options}, {.entries = sc_rejected_options}},
    .run = run,
};
