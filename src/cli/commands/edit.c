#include "cli/command.h"
#include "generate/refine.h"
#include "puzzle/design.h"
#include "puzzle/level-file.h"
#include "space/batch.h"

static gboolean hardest, no_idle, as_matrix;

static const GOptionEntry options[] = {
    {"hardest", 0, 0, G_OPTION_ARG_NONE, &hardest, N_("Start at the state that is farthest from any goal")},
    {"no-idle", 0, 0, G_OPTION_ARG_NONE, &no_idle, N_("Then drop the pieces that add nothing to the solution")},
    {"matrix", 0, 0, G_OPTION_ARG_NONE, &as_matrix, N_("Write one level as its link matrix")},
    G_OPTION_ENTRY_NULL,
};

static ScLevel *move_start(ScLevel *level, guint32 max_states, const ScJob *job, GError **error) {
    if (!hardest)
        return sc_level_ref(level);
    return sc_level_make_hardest(level, max_states, job, error);
}

static ScLevel *edit_level(ScLevel *level, guint32 max_states, const ScJob *job, GError **error) {
    g_autoptr(ScLevel) moved = move_start(level, max_states, job, error);
    if (!moved || !no_idle)
        return g_steal_pointer(&moved);

    return sc_level_remove_idle(moved, SC_IDLE_PIECES_AND_WALLS, max_states, job, error);
}

static ScTable *edited_row(ScLevel *level, gconstpointer data, const ScJob *job, GError **error) {
    const ScExploreOptions *explore = data;
    g_autoptr(ScLevel) edited = edit_level(level, explore->max_states, job, error);
    return edited ? sc_level_row(edited) : NULL;
}

static gboolean print_matrix(const ScCall *call, const ScLevelSet *levels, GError **error) {
    if (!sc_call_refuse(call, "format", _("does not go with --matrix"), error))
        return FALSE;

    ScLevel *level = sc_call_only_level(call, levels, error);
    if (!level)
        return FALSE;

    g_autoptr(ScLevel) edited = edit_level(level, call->inputs.explore.max_states, call->job, error);
    g_autofree char *matrix = edited ? sc_link_matrix(edited, error) : NULL;
    return matrix && sc_print(matrix, error);
}

static gboolean run(const ScCall *call, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_call_levels(call, error);
    if (!levels)
        return FALSE;
    if (as_matrix)
        return print_matrix(call, levels, error);

    g_autoptr(ScTable) table = sc_levels_tabulate(levels, edited_row, &call->inputs.explore, call->job, error);
    if (!table)
        return FALSE;

    if (hardest || no_idle)
        sc_level_stamp(sc_level_set_get(levels, 0), table);
    return sc_call_print(call, table, error);
}

const ScCommand sc_edit_command = {
    .name = "edit",
    .usage = "LEVELS",
    .summary = N_("Write levels as a table, made hardest or without idle pieces"),
    .min_arguments = 1,
    .max_arguments = 1,
    .shared_options = SC_LEVEL_OPTIONS " max-states" SC_FORMAT_OPTION,
    .options = {{.entries = options}},
    .run = run,
};
