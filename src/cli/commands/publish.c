#include "web/publish.h"

#include "cli/command.h"

static char *folder, *send_to, *completion;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_("The folder to write the pages to"), N_("FOLDER")},
    {"send-to", 0, 0, G_OPTION_ARG_STRING, &send_to,
     N_("The address that takes the results; else participants save a file"), N_("URL")},
    {"completion", 0, 0, G_OPTION_ARG_STRING, &completion, N_("The link at the end, such as Prolific’s"), N_("URL")},
    G_OPTION_ENTRY_NULL,
};

static gboolean run(const ScCall *call, GError **error) {
    if (!sc_call_require_study(call, error))
        return FALSE;
    if (!folder)
        return sc_fail(error, SC_ERROR_USAGE, N_("name a folder with -o"));

    g_autoptr(ScLevelSet) levels = sc_call_all_levels(call, error);
    const ScPublishing publishing = {
        .folder = folder, .send_to = send_to, .completion = completion, .explore = call->inputs.explore};
    return levels && sc_publish(call->study, levels, &publishing, call->job, error);
}

const ScCommand sc_publish_command = {
    .name = "publish",
    .usage = "STUDY",
    .summary = N_("Write a study’s experiment as web pages"),
    .min_arguments = 1,
    .max_arguments = 1,
    .shared_options = "",
    .options = {{.entries = options}},
    .run = run,
};
