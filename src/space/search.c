/* States are numbered as they are found, so the set of states is also the queue of the search. Most of the time goes
 * to waiting for the hash table's memory. So nodes are expanded in batches, whose lookups the processor can overlap. */
#include "space/search.h"

#include "base/error.h"
#include "base/memory.h"

enum {
    FIRST_CAPACITY = 1 << 18, /* Costs nothing until it is used, and saves most spaces from moving their arrays. */
    ARCS_MAPPED_AT_ONCE = 1 << 14,
    BATCH_NODES = 32,
    STATES_BEYOND_CACHE = 1 << 17,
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
    guint *missed; /* Room for the places of those states that are not in their first slot. */
    guint count;
    ScNode end;
} Batch;

static gboolean grow(guint32 **array, gsize *capacity, gsize needed, gsize first_capacity) {
    if (needed <= *capacity)
        return TRUE;
    if (needed > G_MAXINT32)
        return FALSE;

    const gsize new_capacity = MAX(2 * needed, first_capacity);
    guint32 *larger = g_try_renew(guint32, *array, new_capacity);
    if (!larger)
        return FALSE;

    *array = larger;
    *capacity = new_capacity;
    return TRUE;
}

/* Makes room for `more` arcs, each of which may lead to a new state. */
static gboolean reserve(ScSearch *search, guint more, GError **error) {
    const guint32 n_states = search->states.count;

    if (!sc_state_set_reserve(&search->states, more))
        return sc_memory_fail(n_states, error);
    if (!grow(&search->arcs.first, &search->node_capacity, (gsize)n_states + more + 1, search->first_capacity))
        return sc_memory_fail(n_states, error);
    if (!grow(&search->arcs.to, &search->arc_capacity, (gsize)search->n_arcs + more, search->first_capacity))
        return sc_memory_fail(n_states, error);

    return TRUE;
}

static gboolean may_go_on(const ScSearch *search, const ScJob *job, GError **error) {
    if (!sc_job_continue(job, _("Exploring states"), -1, error))
        return FALSE;

    const guint64 later_bytes =
        (guint64)search->states.count * LATER_BYTES_PER_STATE + (guint64)search->n_arcs * LATER_BYTES_PER_ARC;
    return sc_memory_require(later_bytes, search->states.count, error);
}

/* Gathers the successors of the next nodes, and gives their arcs places that are yet to be filled. */
static void fill_batch(Batch *batch, ScSearch *search) {
    const ScNode end = MIN(search->states.count, search->n_expanded + BATCH_NODES);
    ScSuccessors successors = {.level = batch->level, .moves = batch->moves};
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

    for (guint i = 0; i < count; i++)
        to[i] = states.slots[sc_state_set_home(&states, batch->states + (gsize)i * words)];

    /* Every place is written to the list, but only a miss lengthens it. An empty slot is compared with any state. */
    guint n_missed = 0;
    for (guint i = 0; i < count; i++) {
        const ScNode guess = MIN(to[i], states.count - 1);
        const gboolean is_empty = to[i] == SC_NO_NODE;
        const gboolean is_other = !sc_state_set_holds(&states, guess, batch->states + (gsize)i * words);

        batch->missed[n_missed] = i;
        n_missed += is_empty | is_other;
    }

    guint n_numbered = count;
    for (guint miss = 0; miss < n_missed; miss++) {
        const guint i = batch->missed[miss];
        const ScWord *state = batch->states + (gsize)i * words;
        ScNode *slot = sc_state_set_slot(&states, state);

        if (*slot == SC_NO_NODE) {
            if (states.count >= max_states) {
                n_numbered = i;
                break;
            }
            sc_state_set_fill(&states, slot, state);
        }
        to[i] = *slot;
    }

    set->count = states.count;
    return n_numbered;
}

/* Asks for each state's first slot, and some places later for the state that this slot names. */
static void fetch_ahead(const Batch *batch, const ScStateSet *set) {
    enum { LAG = 32 };
    const ScNode *slots[LAG] = {0};

    for (guint i = 0; i < batch->count + LAG; i++) {
        if (i >= LAG)
            __builtin_prefetch(sc_state_set_get(set, MIN(*slots[i % LAG], set->count - 1)));

        if (i < batch->count) {
            slots[i % LAG] = set->slots + sc_state_set_home(set, batch->states + (gsize)i * set->words);
            __builtin_prefetch(slots[i % LAG]);
        }
    }
}

static void map_arcs_ahead(const ScSearch *search, guint n_new) {
    const gboolean enters_block =
        search->n_arcs / ARCS_MAPPED_AT_ONCE != (search->n_arcs + n_new) / ARCS_MAPPED_AT_ONCE;
    if (!enters_block)
        return;

    const gsize n_mapped = MIN(ARCS_MAPPED_AT_ONCE + n_new, search->arc_capacity - search->n_arcs);
    sc_memory_will_fill(search->arcs.to + search->n_arcs, n_mapped * sizeof(ScNode));
}

static void add_batch(ScSearch *search, const Batch *batch, guint32 max_states) {
    map_arcs_ahead(search, batch->count);

    if (search->states.count >= STATES_BEYOND_CACHE)
        fetch_ahead(batch, &search->states);

    /* The usual state of one word gets a loop of its own. */
    ScNode *to = search->arcs.to + search->n_arcs;
    const guint words = search->states.words;
    const guint n_numbered = words == 1 ? number_batch(batch, &search->states, 1, max_states, to)
                                        : number_batch(batch, &search->states, words, max_states, to);
    search->n_arcs += n_numbered;
    search->truncated = n_numbered < batch->count;

    /* A node counts as expanded only if it has all its arcs. */
    while (search->n_expanded < batch->end && search->arcs.first[search->n_expanded + 1] <= search->n_arcs)
        search->n_expanded++;
}

static gboolean expand_all(ScSearch *search, const ScLevel *level, guint32 max_states, const ScJob *job,
                           GError **error) {
    const gsize room = (gsize)BATCH_NODES * MAX(level->max_successors, 1);
    g_autofree ScMove *moves = g_new(ScMove, room);
    g_autofree ScWord *states = g_new(ScWord, room * level->state_words);
    g_autofree guint *missed = g_new0(guint, room);
    Batch batch = {.level = level, .moves = moves, .states = states, .missed = missed};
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

/* Gives the unexpanded nodes their empty lists, and hands back the spare room. */
static void finish_arcs(ScSearch *search) {
    ScAdjacency *arcs = &search->arcs;

    arcs->n_nodes = search->states.count;
    for (ScNode node = search->n_expanded; node < arcs->n_nodes; node++)
        arcs->first[node + 1] = search->n_arcs;

    arcs->first = g_renew(guint32, arcs->first, arcs->n_nodes + 1);
    arcs->to = g_renew(ScNode, arcs->to, MAX(search->n_arcs, 1));
}

gboolean sc_search_run(ScSearch *search, const ScLevel *level, guint32 max_states, const ScJob *job, GError **error) {
    g_return_val_if_fail(search != NULL && level != NULL, FALSE);

    /* Many small searches would spend their time mapping large arrays. */
    search->first_capacity = MIN(FIRST_CAPACITY, max_states);
    search->states.words = level->state_words;
    if (!reserve(search, 1, error))
        return FALSE;

    sc_state_set_add(&search->states, level->start);
    search->arcs.first[0] = 0;
    if (!expand_all(search, level, max_states, job, error))
        return FALSE;

    finish_arcs(search);
    return may_go_on(search, job, error);
}

void sc_search_clear(ScSearch *search) {
    sc_state_set_clear(&search->states);
    sc_adjacency_clear(&search->arcs);
}
