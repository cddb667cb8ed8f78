#include "space/search.h"

#include "base/error.h"
#include "base/memory.h"

enum {
    FIRST_ROOM = 1 << 18, /* Costs nothing until it is used, and saves most spaces from moving their arrays. */
    ARCS_MAPPED_AT_ONCE = 1 << 14,
    BATCH_NODES = 32,
    BATCHES_BETWEEN_REPORTS = 1024,
    /* What the reverse arcs, links, distances and measures will add. */
    LATER_BYTES_PER_STATE = 48,
    LATER_BYTES_PER_ARC = 12,
};

/* The successors of the nodes from the first unexpanded one up to `end`. */
typedef struct {
    const ScLevel *level;
    ScMove *moves;
    ScWord *states;
    guint *missed;
    guint count;
    ScNode end;
} Batch;

static gboolean grow(guint32 **array, gsize *capacity, gsize needed, gsize first_room) {
    if (needed <= *capacity)
        return TRUE;
    const gsize room = MAX(2 * needed, first_room);
    guint32 *larger = needed <= G_MAXINT32 ? g_try_renew(guint32, *array, room) : NULL;
    if (larger) {
        *array = larger;
        *capacity = room;
    }
    return larger != NULL;
}

static gboolean reserve(ScSearch *search, guint more, GError **error) {
    ScStateSet *states = &search->states;
    return (sc_state_set_reserve(states, more) &&
            grow(&search->arcs.first, &search->node_capacity, (gsize)states->count + more + 1, search->first_room) &&
            grow(&search->arcs.to, &search->arc_capacity, (gsize)search->n_arcs + more, search->first_room)) ||
           sc_memory_fail(states->count, error);
}

static gboolean may_go_on(const ScSearch *search, const ScJob *job, GError **error) {
    const guint64 later =
        (guint64)search->states.count * LATER_BYTES_PER_STATE + (guint64)search->n_arcs * LATER_BYTES_PER_ARC;
    return sc_job_continue(job, _("Exploring states"), -1, error) &&
           sc_memory_require(later, search->states.count, error);
}

/* Gathers the successors of the next nodes, and gives their arcs places that are yet to be filled. */
static void fill_batch(Batch *batch, ScSearch *search) {
    const ScNode end = MIN(search->states.count, search->n_expanded + BATCH_NODES);
    ScSuccessors successors = {batch->level, .moves = batch->moves};
    batch->count = 0;
    for (batch->end = search->n_expanded; batch->end < end; batch->end++) {
        successors.states = batch->states + (gsize)batch->count * search->states.words;
        sc_successors_of(&successors, sc_state_set_get(&search->states, batch->end));
        batch->count += successors.count;
        search->arcs.first[batch->end + 1] = search->n_arcs + batch->count;
    }
}

/* Numbers the batch's states into `to`, and returns how many that was before a new one would pass the limit.
 * Most are found in the first slot tried. Trying those without a branch lets the processor overlap their loads.
 * The set is a copy so that it stays in registers, and `words` is a constant where the caller has one. */
G_ALWAYS_INLINE static inline guint number_batch(const Batch *batch, ScStateSet *set, guint words, guint32 max_states,
                                                 ScNode *to) {
    const guint count = batch->count;
    ScStateSet states = *set;
    states.words = words;
    guint n_missed = 0, numbered = count;
    for (guint i = 0; i < count; i++)
        to[i] = states.slots[sc_state_set_home(&states, batch->states + (gsize)i * words)];
    for (guint i = 0; i < count; i++) {
        batch->missed[n_missed] = i;
        n_missed += (to[i] == SC_NO_NODE) |
                    !sc_state_set_holds(&states, MIN(to[i], states.count - 1), batch->states + (gsize)i * words);
    }
    for (guint miss = 0; miss < n_missed; miss++) {
        const guint i = batch->missed[miss];
        ScNode *slot = sc_state_set_slot(&states, batch->states + (gsize)i * words);
        if (*slot == SC_NO_NODE && states.count >= max_states) {
            numbered = i;
            break;
        }
        if (*slot == SC_NO_NODE)
            sc_state_set_fill(&states, slot, batch->states + (gsize)i * words);
        to[i] = *slot;
    }
    set->count = states.count;
    return numbered;
}

static void add_batch(ScSearch *search, const Batch *batch, guint32 max_states) {
    ScNode *to = search->arcs.to + search->n_arcs;
    const guint words = search->states.words;
    if (search->n_arcs / ARCS_MAPPED_AT_ONCE != (search->n_arcs + batch->count) / ARCS_MAPPED_AT_ONCE)
        sc_memory_will_fill(to, MIN(ARCS_MAPPED_AT_ONCE + batch->count, search->arc_capacity - search->n_arcs) *
                                    sizeof *to);
    const guint numbered = words == 1 ? number_batch(batch, &search->states, 1, max_states, to)
                                      : number_batch(batch, &search->states, words, max_states, to);
    search->n_arcs += numbered;
    search->truncated = numbered < batch->count;
    while (search->n_expanded < batch->end && search->arcs.first[search->n_expanded + 1] <= search->n_arcs)
        search->n_expanded++;
}

static gboolean expand_all(ScSearch *search, const ScLevel *level, guint32 max_states, const ScJob *job,
                           GError **error) {
    const gsize room = (gsize)BATCH_NODES * MAX(level->max_successors, 1);
    g_autofree ScMove *moves = g_new(ScMove, room);
    g_autofree ScWord *states = g_new(ScWord, room * level->state_words);
    g_autofree guint *missed = g_new0(guint, room);
    Batch batch = {level, moves, states, missed};
    for (guint done = 0; search->n_expanded < search->states.count && !search->truncated; done++) {
        if (done % BATCHES_BETWEEN_REPORTS == 0 && !may_go_on(search, job, error))
            return FALSE;
        fill_batch(&batch, search);
        if (!reserve(search, batch.count, error))
            return FALSE;
        add_batch(search, &batch, max_states);
    }
    return TRUE;
}

gboolean sc_search_run(ScSearch *search, const ScLevel *level, guint32 max_states, const ScJob *job, GError **error) {
    search->states.words = level->state_words;
    /* Many small searches would spend their time mapping large arrays. */
    search->first_room = MIN(FIRST_ROOM, max_states);
    if (!reserve(search, 1, error))
        return FALSE;
    sc_state_set_fill(&search->states, sc_state_set_slot(&search->states, level->start), level->start);
    search->arcs.first[0] = 0;
    if (!expand_all(search, level, max_states, job, error))
        return FALSE;
    search->arcs.n_nodes = search->states.count;
    for (ScNode node = search->n_expanded; node < search->arcs.n_nodes; node++)
        search->arcs.first[node + 1] = search->n_arcs;
    search->arcs.first = g_renew(guint32, search->arcs.first, search->arcs.n_nodes + 1);
    search->arcs.to = g_renew(ScNode, search->arcs.to, MAX(search->n_arcs, 1));
    return may_go_on(search, job, error);
}

void sc_search_clear(ScSearch *search) {
    sc_state_set_clear(&search->states);
    sc_adjacency_clear(&search->arcs);
}
