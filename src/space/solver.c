#include "space/solver.h"

#include "base/error.h"
#include "space/guided.h"
#include "space/solutions.h"

static gboolean solve_optimally(const ScLevel *level, const ScSolveOptions *options, ScSolved *solved, const ScJob *job,
                                GError **error) {
    g_auto(ScTree) tree = sc_tree_new(level, options->max_states);
    if (!sc_tree_grow_to_goal(&tree, job, error))
        return FALSE;
    const gboolean found = tree.goal != SC_NO_NODE;
    if (found && (options->mode == SC_SOLVE_LIST || options->mode == SC_SOLVE_SAMPLE)) {
        if (!sc_solutions_collect(&tree, options, solved->solutions, job, error))
            return FALSE;
        solved->incomplete = tree.truncated;
    }
    if (found && !solved->solutions->len)
        g_ptr_array_add(solved->solutions, sc_tree_solution(&tree));
    solved->truncated = !found && tree.truncated;
    solved->n_states = tree.states.count;
    return TRUE;
}

static gboolean ask_puzzle(const ScLevel *level, const ScSolveOptions *options, ScSolved *solved, GError **error) {
    if (options->mode == SC_SOLVE_LIST || options->mode == SC_SOLVE_SAMPLE)
        return sc_fail(error, SC_ERROR_USAGE, _("--list and --sample need a space that can be explored"));
    g_ptr_array_add(solved->solutions, g_array_new(FALSE, FALSE, sizeof(ScMove)));
    level->puzzle->solve(level, solved->solutions->pdata[0]);
    return TRUE;
}

gboolean sc_solve(const ScLevel *level, const ScSolveOptions *options, ScSolved *solved, const ScJob *job,
                  GError **error) {
    *solved = (ScSolved){SC_UNREACHABLE, .solutions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    if (level->puzzle->why_unsolvable && level->puzzle->why_unsolvable(level))
        return TRUE;
    if (!(level->puzzle->solve ? ask_puzzle(level, options, solved, error)
                               : solve_optimally(level, options, solved, job, error)))
        return FALSE;
    if (solved->truncated && options->mode == SC_SOLVE_ANY &&
        !sc_guided_solve(level, options->max_states, solved->solutions, job, error))
        return FALSE;
    if (solved->solutions->len)
        solved->moves = ((const GArray *)g_ptr_array_index(solved->solutions, 0))->len;
    else if (solved->truncated)
        solved->moves = SC_DISTANCE_UNKNOWN;
    return TRUE;
}

void sc_solved_clear(ScSolved *solved) {
    g_clear_pointer(&solved->solutions, g_ptr_array_unref);
}

const char *sc_unsolvable_cause(const ScLevel *level) {
    const char *cause = level->puzzle->why_unsolvable ? level->puzzle->why_unsolvable(level) : NULL;
    return cause ? cause : _("no sequence of moves reaches a final state");
}
