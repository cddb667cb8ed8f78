#include "cli/options/picking.h"
#include "cli/survey.h"

static char *per;

static const GOptionEntry options[] = {
    {"per", 0, 0, G_OPTION_ARG_STRING, &per, N_("What a row stands for"), "test|distance"},
    G_OPTION_ENTRY_NULL,
};

static gboolean run(const ScCall *call, GError **error) {
    static const char *const names[] = {"test", "distance", NULL};

    guint index = 0;
    if (per && !sc_choose("--per", per, names, &index, error))
        return FALSE;
    return sc_call_print_survey(call, SC_SURVEY_HESITATION + index, FALSE, error);
}

const ScCommand sc_hesitation_command = {
    .name = "hesitation",
    .usage = "LEVELS PLAYS…",
    .summary = N_("Test whether people delay or avoid counterintuitive moves"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_SURVEY_OPTIONS,
    .options = {{.entries = options}, {.entries = sc_rejected_options}, SC_PICKING_OPTIONS},
    .run = run,
};
