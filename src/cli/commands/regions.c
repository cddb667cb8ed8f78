#include "cli/options/picking.h"
#include "cli/survey.h"

static gboolean run(const ScCall *call, GError **error) {
    return sc_call_print_survey(call, SC_SURVEY_REGIONS, FALSE, error);
}

const ScCommand sc_regions_command = {
    .name = "regions",
    .usage = "LEVELS [PLAYS…]",
    .summary = N_("Split each space into named regions, and say what happened in them"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_SURVEY_OPTIONS,
    .options = {{.entries = sc_rejected_options}, SC_PICKING_OPTIONS},
    .run = run,
};
