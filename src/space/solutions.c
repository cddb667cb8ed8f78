#include "space/solutions.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"

enum { NODES_BETWEEN_REPORTS = 4096 };

/* How many optimal solutions go on from each state. Edges are made again whenever they are needed. */
typedef struct {
    ScTree *tree;
    ScDistance *depths;
    double *onward;
} Counts;

static ScDistance depth_of(const ScTree *tree, ScNode node) {
    ScDistance depth = 0;
    for (; tree->parents[node] != SC_NO_NODE; node = tree->parents[node])
        depth++;
    return depth;
}

static gboolean finish_last_layer(ScTree *tree, const ScJob *job, GError **error) {
    const ScDistance length = depth_of(tree, tree->goal);
    for (ScNode node = tree->parents[tree->goal];
         node < tree->states.count && !tree->truncated && depth_of(tree, node) < length; node++)
        if (!sc_tree_expand(tree, node, job, error))
            return FALSE;
    return TRUE;
}

/* The optimal solutions that go on by the i-th of the successors that the tree has just listed for `node`. */
static double share_of(const Counts *counts, ScNode node, guint i, ScNode *next) {
    *next = *sc_state_set_slot(&counts->tree->states, sc_successors_state(&counts->tree->successors, i));
    return *next != SC_NO_NODE && counts->depths[*next] > counts->depths[node] ? counts->onward[*next] : 0;
}

static gboolean count_onward(const Counts *counts, const ScJob *job, GError **error) {
    ScTree *tree = counts->tree;
    for (ScNode node = 1; node < tree->states.count; node++)
        counts->depths[node] = counts->depths[tree->parents[node]] + 1;
    for (ScNode node = tree->states.count, next = 0; node-- > 0;) {
        const ScWord *state = sc_state_set_get(&tree->states, node);
        if (node % NODES_BETWEEN_REPORTS == 0 &&
            !sc_job_continue(job, _("Counting solutions"), 1 - (double)node / tree->states.count, error))
            return FALSE;
        if (counts->depths[node] == counts->depths[tree->goal]) {
            counts->onward[node] = tree->level->puzzle->is_final(tree->level, state);
            continue;
        }
        sc_successors_of(&tree->successors, state);
        for (guint i = 0; i < tree->successors.count; i++)
            counts->onward[node] += share_of(counts, node, i, &next);
    }
    return TRUE;
}

/* The solution of that rank in the order of the moves. With `random`, each move is drawn by its share instead. */
static GArray *follow(const Counts *counts, double rank, ScRandom *random) {
    ScTree *tree = counts->tree;
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    for (ScNode node = 0; moves->len < counts->depths[tree->goal];) {
        sc_successors_of(&tree->successors, sc_state_set_get(&tree->states, node));
        double ahead = random ? sc_random_unit(random) * counts->onward[node] : rank;
        ScNode next = node, taken = node;
        ScMove move = 0;
        for (guint i = 0; i < tree->successors.count && ahead >= 0; i++) {
            const double share = share_of(counts, node, i, &next);
            if (share > 0) {
                taken = next;
                move = tree->successors.moves[i];
                rank = ahead;
            }
            ahead -= share;
        }
        g_array_append_val(moves, move);
        node = taken;
    }
    return moves;
}

gboolean sc_solutions_collect(ScTree *tree, const ScSolveOptions *options, GPtrArray *solutions, const ScJob *job,
                              GError **error) {
    if (!finish_last_layer(tree, job, error))
        return FALSE;
    const guint32 n_states = tree->states.count;
    if (tree->truncated)
        return TRUE;
    if (!sc_memory_require((guint64)n_states * (sizeof(ScDistance) + sizeof(double)), n_states, error))
        return FALSE;
    g_autofree ScDistance *depths = g_new0(ScDistance, n_states);
    g_autofree double *onward = g_new0(double, n_states);
    const Counts counts = {tree, depths, onward};
    if (!count_onward(&counts, job, error))
        return FALSE;
    ScRandom random = {options->seed};
    const gboolean draws = options->mode == SC_SOLVE_SAMPLE;
    for (guint i = 0; i < options->count && (draws || i < onward[0]); i++)
        g_ptr_array_add(solutions, follow(&counts, i, draws ? &random : NULL));
    return TRUE;
}
