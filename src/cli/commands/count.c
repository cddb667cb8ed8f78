#include "cli/command.h"
#include "generate/exhaustive.h"

static gboolean run(const ScCall *call, GError **error) {
    guint size = 0;
    if (!sc_call_size(call, &size, error))
        return FALSE;

    g_autoptr(ScTable) table = sc_count_boards(call->inputs.puzzle->design, size, call->job, error);
    return table && sc_call_print(call, table, error);
}

const ScCommand sc_count_command = {
    .name = "count",
    .usage = "[--size N]",
    .summary = N_("Count the boards of a size"),
    .shared_options = "size puzzle" SC_FORMAT_OPTION,
    .run = run,
};
