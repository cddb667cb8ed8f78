#include "cli/command.h"
#include "study/players.h"

static gboolean allows_again;

static const GOptionEntry options[] = {
    {"allow-again", 0, 0, G_OPTION_ARG_NONE, &allows_again, N_("Let the id of a removed player be imported again"),
     NULL},
    G_OPTION_ENTRY_NULL,
};

static gboolean run(const ScCall *call, GError **error) {
    if (!sc_call_require_study(call, error))
        return FALSE;
    if (!call->arguments[1])
        return sc_fail(error, SC_ERROR_USAGE, N_("name the player to remove"));
    if (allows_again)
        return sc_study_allow_again(call->study, call->arguments[1], error);

    g_auto(ScForgetting) result = {0};
    if (!sc_study_forget(call->study, call->arguments[1], &result, error))
        return FALSE;

    if (result.removed_figures)
        sc_warn(_("these named figures picked the player, and are removed too: %s"), result.removed_figures);
    if (result.is_mentioned)
        sc_warn(_("a note, a label, a named figure or the name of a level or region still mentions “%s”"),
                call->arguments[1]);
    return TRUE;
}

const ScCommand sc_forget_command = {
    .name = "forget",
    .usage = "STUDY PLAYER",
    .summary = N_("Remove all of a player’s data from a study"),
    .min_arguments = 1,
    .max_arguments = 2,
    .shared_options = "",
    .options = {{.entries = options}},
    .run = run,
};
