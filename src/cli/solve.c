#include "cli/command.h"
#include "space/batch.h"

static char *solution_text(const ScSpace *space) {
    g_autoptr(GArray) path = sc_space_solve(space, SC_START_NODE);
    if (!path)
        return NULL;
    const ScNode *nodes = &g_array_index(path, ScNode, 0);
    GString *text = g_string_new(NULL);
    for (guint i = 1; i < path->len; i++) {
        g_string_append(text, i > 1 ? " " : "");
        space->level->puzzle->format_move(space->level, sc_space_move(space, nodes[i - 1], nodes[i]), text);
    }
    return g_string_free(text, FALSE);
}

static ScTable *solution_row(ScSpace *space, gconstpointer unused) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},    {"solvable", SC_TYPE_BOOL},  {"moves", SC_TYPE_INT},
        {"solution", SC_TYPE_TEXT}, {"truncated", SC_TYPE_BOOL}, {"cause", SC_TYPE_TEXT},
    };
    g_autofree char *solution = solution_text(space);
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    sc_table_put(table, sc_text(space->level->name));
    sc_table_put(table, sc_space_solvable(space));
    sc_table_put(table, sc_distance_value(space->lsp));
    sc_table_put(table, sc_text(solution));
    sc_table_put(table, sc_bool(space->truncated));
    sc_table_put(table, sc_text(sc_space_why_unsolvable(space)));
    sc_conventions_stamp(&space->level->conventions, table);
    return table;
}

static gboolean run(const ScCall *call, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_call_levels(call, error);
    g_autoptr(ScTable) table =
        levels ? sc_spaces_tabulate(levels, &call->inputs.explore, solution_row, NULL, call->job, error) : NULL;
    return table && sc_call_print(call, table, error);
}

const ScCommand sc_solve_command = {
    "solve", "LEVELS", N_("Give an optimal solution of each level"), 1, 1, {NULL}, run,
};
