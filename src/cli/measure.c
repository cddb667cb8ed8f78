#include "cli/command.h"
#include "measure/table.h"

static gboolean run(const ScCall *call, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_call_levels(call, error);
    g_autoptr(ScTable) table = levels ? sc_measure_levels(levels, &call->inputs.explore, call->job, error) : NULL;
    return table && sc_call_print(call, table, error);
}

const ScCommand sc_measure_command = {
    "measure", "LEVELS", N_("Measure each level’s problem space"), 1, 1, {NULL}, run,
};
