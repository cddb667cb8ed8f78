#include "cli/options/picking.h"
#include "cli/survey.h"

static char *per;

static const GOptionEntry options[] = {
    {"per", 0, 0, G_OPTION_ARG_STRING, &per, N_("What a row stands for"), "attempt|move|level|player"},
    G_OPTION_ENTRY_NULL,
};

static gboolean run(const ScCall *call, GError **error) {
    static const char *const names[] = {"level", "attempt", "move", "player", NULL};

    guint index = 1;
    if (per && !sc_choose("--per", per, names, &index, error))
        return FALSE;
    return sc_call_print_survey(call, SC_SURVEY_LEVELS + index, FALSE, error);
}

const ScCommand sc_routes_command = {
    .name = "routes",
    .usage = "LEVELS PLAYS…",
    .summary = N_("Replay recorded attempts and measure them"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .shared_options = SC_SURVEY_OPTIONS,
    .options = {{.entries = options}, {.entries = sc_rejected_options}, SC_PICKING_OPTIONS},
    .run = run,
};
