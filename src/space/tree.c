#include "space/tree.h"

#include "base/error.h"
#include "base/memory.h"

enum { NODES_BETWEEN_REPORTS = 4096 };

ScTree sc_tree_new(const ScLevel *level, guint32 max_states) {
    return (ScTree){level, max_states, .states.words = level->state_words, .successors = sc_successors_new(level),
                    .goal = SC_NO_NODE};
}

void sc_tree_clear(ScTree *tree) {
    sc_state_set_clear(&tree->states);
    sc_successors_clear(&tree->successors);
    g_clear_pointer(&tree->parents, g_free);
}

static gboolean make_room(ScTree *tree) {
    if (tree->states.count < tree->states.capacity)
        return TRUE;
    ScNode *parents =
        sc_state_set_reserve(&tree->states, 1) ? g_try_renew(ScNode, tree->parents, tree->states.capacity) : NULL;
    if (parents)
        tree->parents = parents;
    return parents != NULL;
}

gboolean sc_tree_add(ScTree *tree, const ScWord *state, ScNode parent, GError **error) {
    if (tree->within && *sc_state_set_slot(tree->within, state) == SC_NO_NODE)
        return TRUE;
    if (!make_room(tree))
        return sc_memory_fail(tree->states.count, error);
    ScNode *slot = sc_state_set_slot(&tree->states, state);
    if (*slot != SC_NO_NODE)
        return TRUE;
    tree->truncated |= tree->states.count >= tree->max_states;
    if (tree->truncated)
        return TRUE;
    sc_state_set_fill(&tree->states, slot, state);
    tree->parents[*slot] = parent;
    if (tree->goal == SC_NO_NODE && tree->level->puzzle->is_final(tree->level, state))
        tree->goal = *slot;
    return TRUE;
}

gboolean sc_tree_expand(ScTree *tree, ScNode node, const ScJob *job, GError **error) {
    if (node % NODES_BETWEEN_REPORTS == 0 &&
        !sc_job_continue(job, _("Searching for a solution"), (double)tree->states.count / tree->max_states, error))
        return FALSE;
    ScSuccessors *successors = &tree->successors;
    sc_successors_of(successors, sc_state_set_get(&tree->states, node));
    for (guint i = 0; i < successors->count; i++)
        __builtin_prefetch(tree->states.slots + sc_state_set_home(&tree->states, sc_successors_state(successors, i)));
    for (guint i = 0; i < successors->count; i++)
        if (!sc_tree_add(tree, sc_successors_state(successors, i), node, error))
            return FALSE;
    return TRUE;
}

gboolean sc_tree_grow_to_goal(ScTree *tree, const ScJob *job, GError **error) {
    if (!sc_tree_add(tree, tree->level->start, SC_NO_NODE, error))
        return FALSE;
    for (ScNode node = 0; node < tree->states.count && tree->goal == SC_NO_NODE && !tree->truncated; node++)
        if (!sc_tree_expand(tree, node, job, error))
            return FALSE;
    return TRUE;
}

GArray *sc_tree_solution(ScTree *tree) {
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    for (ScNode node = tree->goal; tree->parents[node] != SC_NO_NODE; node = tree->parents[node]) {
        sc_successors_of(&tree->successors, sc_state_set_get(&tree->states, tree->parents[node]));
        guint i = 0;
        while (!sc_state_set_holds(&tree->states, node, sc_successors_state(&tree->successors, i)))
            i++;
        g_array_prepend_val(moves, tree->successors.moves[i]);
    }
    return moves;
}
