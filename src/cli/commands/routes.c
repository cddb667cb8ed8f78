#include "base/file.h"
#include "cli/options/model.h"
#include "cli/options/picking.h"
#include "cli/survey.h"
#include "report/choices.h"

static char *per, *script_path;

static const GOptionEntry options[] = {
    {"per", 0, 0, G_OPTION_ARG_STRING, &per, N_("What a row stands for"), "attempt|move|level|player|choice"},
    {"script", 0, 0, G_OPTION_ARG_FILENAME, &script_path,
     N_("Write an R script that fits a mixed model to the choices"), N_("FILE.R")},
    G_OPTION_ENTRY_NULL,
};

static gboolean print_choices(const ScCall *call, GError **error) {
    g_autoptr(ScValues) values = NULL;
    g_auto(ScSurveyInput) input = {0};
    if (!sc_call_values(call, &values, error) || !sc_call_begin_survey(call, &input, FALSE, TRUE, error))
        return FALSE;

    ScTerms terms;
    const ScPuzzle *puzzle = sc_level_set_get(input.levels, 0)->puzzle;
    if (!sc_terms_choose(&terms, puzzle, sc_terms_from_options(), values, error) ||
        !sc_check_values_are_used(&terms, error))
        return FALSE;

    g_autoptr(ScTable) table = sc_survey_choices(input.levels, input.plays, &input.options, &terms, call->job, error);
    if (!table)
        return FALSE;

    g_autofree char *script = sc_choice_script(&terms);
    if (script_path && !sc_file_write(script_path, script, strlen(script), error))
        return FALSE;
    return sc_call_print(call, table, error);
}

static gboolean run(const ScCall *call, GError **error) {
    static const char *const names[] = {"level", "attempt", "move", "player", "choice", NULL};

    guint index = 1;
    if (per && !sc_choose("--per", per, names, &index, error))
        return FALSE;
    if (g_str_equal(names[index], "choice"))
        return print_choices(call, error);

    if (!sc_call_refuse(call, "terms values script", _("needs --per choice"), error))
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
    .options = {{.entries = options},
                {.entries = sc_terms_options},
                {.entries = sc_values_options},
                {.entries = sc_rejected_options},
                SC_PICKING_OPTIONS},
    .run = run,
};
