#include "base/error.h"
#include "space/distances.h"

enum { NODES_BETWEEN_REPORTS = 1 << 14 };

typedef struct {
    ScStateSet *states;
    ScAdjacency arcs;
    guint32 n_arcs;
    gsize node_capacity, arc_capacity;
} Search;

static gboolean grow(guint32 **array, gsize *capacity, gsize needed) {
    if (needed <= *capacity)
        return TRUE;
    guint32 *larger = needed <= G_MAXINT32 ? g_try_renew(guint32, *array, 2 * needed) : NULL;
    if (larger) {
        *array = larger;
        *capacity = 2 * needed;
    }
    return larger != NULL;
}

static gboolean reserve(Search *search, guint more, GError **error) {
    if (sc_state_set_reserve(search->states, more) &&
        grow(&search->arcs.first, &search->node_capacity, (gsize)search->states->count + more + 1) &&
        grow(&search->arcs.to, &search->arc_capacity, (gsize)search->n_arcs + more))
        return TRUE;
    sc_fail(error, SC_ERROR_LIMIT, _("the memory is full after %u states; lower --max-states"), search->states->count);
    return FALSE;
}

/* FALSE if one of the successors would pass the limit. */
static gboolean add_arcs(Search *search, const ScSuccessors *successors, guint32 max_states) {
    for (guint i = 0; i < successors->count; i++) {
        const ScWord *state = sc_successors_state(successors, i);
        ScNode *slot = sc_state_set_slot(search->states, state);
        if (*slot == SC_NO_NODE) {
            if (search->states->count >= max_states)
                return FALSE;
            sc_state_set_fill(search->states, slot, state);
        }
        search->arcs.to[search->n_arcs++] = *slot;
    }
    return TRUE;
}

static gboolean run(Search *search, ScSpace *space, guint32 max_states, const ScJob *job, GError **error) {
    g_auto(ScSuccessors) successors = sc_successors_new(space->level);
    if (!reserve(search, 1, error))
        return FALSE;
    sc_state_set_fill(search->states, sc_state_set_slot(search->states, space->level->start), space->level->start);
    for (ScNode node = 0; node < search->states->count; node++) {
        search->arcs.first[node] = search->n_arcs;
        if (space->truncated)
            continue;
        if (node % NODES_BETWEEN_REPORTS == 0 && !sc_job_continue(job, _("Exploring states"), -1, error))
            return FALSE;
        sc_successors_of(&successors, sc_space_state(space, node));
        if (!reserve(search, successors.count, error))
            return FALSE;
        space->truncated = !add_arcs(search, &successors, max_states);
        space->n_expanded += !space->truncated;
    }
    search->arcs.n_nodes = search->states->count;
    search->arcs.first[search->arcs.n_nodes] = search->n_arcs;
    return TRUE;
}

ScSpace *sc_space_explore(ScLevel *level, const ScExploreOptions *options, const ScJob *job, GError **error) {
    g_autoptr(ScSpace) space = g_atomic_rc_box_new0(ScSpace);
    space->level = sc_level_ref(level);
    space->states.words = level->state_words;
    Search search = {&space->states};
    if (!run(&search, space, options->max_states, job, error)) {
        sc_adjacency_clear(&search.arcs);
        return NULL;
    }
    space->graph = sc_graph_new(search.arcs);
    sc_space_find_distances(space);
    return g_steal_pointer(&space);
}
