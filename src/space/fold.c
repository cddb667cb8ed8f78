#include "space/fold.h"

#include "base/memory.h"

/* For each node, the distance to a final or an unexpanded one. The caller frees them. */
static ScDistance *find_hopes(const ScSearch *search, const ScLevel *level) {
    const guint32 n_nodes = search->states.count;
    g_autofree ScNode *ends = g_new(ScNode, n_nodes);
    guint32 n_ends = 0;

    for (ScNode node = 0; node < n_nodes; node++)
        if (node >= search->n_expanded || level->puzzle->rules.is_final(level, sc_state_set_get(&search->states, node)))
            ends[n_ends++] = node;

    g_auto(ScAdjacency) reverse = sc_adjacency_reverse(&search->arcs);
    ScDistance *hopes = g_new(ScDistance, n_nodes);
    sc_adjacency_distances(&reverse, ends, n_ends, hopes);
    return hopes;
}

/* A second search along the arcs of the living, which numbers breadth first again. Only a living state leads to a
 * living one, so those keep their order, and the unexpanded ones still come last. */
static void search_again(const ScSearch *search, const ScDistance *hopes, ScSearch *folded) {
    g_autofree ScNode *old_nodes = g_new0(ScNode, search->states.count);
    sc_state_set_add(&folded->states, sc_state_set_get(&search->states, 0));

    for (ScNode node = 0; node < folded->states.count; node++) {
        const ScNode old = old_nodes[node];
        const guint32 end = hopes[old] == SC_UNREACHABLE ? 0 : search->arcs.first[old + 1];

        for (guint32 arc = search->arcs.first[old]; arc < end; arc++) {
            const ScNode to =
                sc_state_set_add(&folded->states, sc_state_set_get(&search->states, search->arcs.to[arc]));
            old_nodes[to] = search->arcs.to[arc];
            folded->arcs.to[folded->n_arcs++] = to;
        }

        folded->arcs.first[node + 1] = folded->n_arcs;
        if (folded->n_expanded == node && old < search->n_expanded)
            folded->n_expanded++;
    }
}

gboolean sc_search_fold_dead(ScSearch *search, const ScLevel *level, GError **error) {
    g_return_val_if_fail(search != NULL && level != NULL, FALSE);

    ScSearch folded = {.states.words = level->state_words};
    if (!sc_state_set_reserve(&folded.states, search->states.count)) {
        sc_search_clear(&folded);
        return sc_memory_fail(search->states.count, error);
    }

    g_autofree ScDistance *hopes = find_hopes(search, level);
    folded.arcs.first = g_new0(guint32, search->states.count + 1);
    folded.arcs.to = g_new(ScNode, search->n_arcs + 1);
    search_again(search, hopes, &folded);

    folded.arcs.n_nodes = folded.states.count;
    folded.truncated = folded.n_expanded < folded.states.count;
    sc_search_clear(search);
    *search = folded;
    return TRUE;
}
