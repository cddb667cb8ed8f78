#include "space/state-set.h"

#include "base/memory.h"

/* While a set is small it grows in long strides, which saves rehashing and collisions. */
enum { SMALLEST_CAPACITY = 1 << 10, SMALL_CAPACITY = 1 << 16 };

void sc_state_set_clear(ScStateSet *set) {
    g_clear_pointer(&set->states, g_free);
    g_clear_pointer(&set->slots, g_free);
}

/* The states differ, so each takes the first empty slot without a comparison. */
static void refill_slots(ScStateSet set) {
    for (ScNode node = 0; node < set.count; node++) {
        gsize slot = sc_state_set_home(&set, sc_state_set_get(&set, node));
        while (set.slots[slot] != SC_NO_NODE)
            slot = sc_state_set_next_slot(&set, slot);
        set.slots[slot] = node;
    }
}

static gboolean grow(ScStateSet *set, gsize capacity) {
    const gsize bytes_per_state = set->words * sizeof(ScWord) + 2 * sizeof(ScNode);
    if (capacity > G_MAXINT32 || !sc_memory_fits((capacity - set->capacity) * bytes_per_state))
        return FALSE;

    ScWord *states = g_try_renew(ScWord, set->states, capacity * set->words);
    if (!states)
        return FALSE;
    set->states = states;

    ScNode *slots = g_try_renew(ScNode, set->slots, 2 * capacity);
    if (!slots)
        return FALSE;
    set->slots = slots;
    set->capacity = capacity;

    sc_memory_will_jump(states, capacity * set->words * sizeof *states);
    sc_memory_will_jump(slots, 2 * capacity * sizeof *slots);

    /* SC_NO_NODE has every bit set. */
    sc_memory_will_fill(slots, 2 * capacity * sizeof *slots);
    memset(slots, 0xff, 2 * capacity * sizeof *slots);
    refill_slots(*set);
    return TRUE;
}

gboolean sc_state_set_reserve(ScStateSet *set, guint32 more) {
    gsize capacity = MAX(set->capacity, SMALLEST_CAPACITY);
    while (capacity < (gsize)set->count + more)
        capacity *= capacity < SMALL_CAPACITY ? 8 : 2;

    if (capacity == set->capacity)
        return TRUE;

    return grow(set, capacity);
}
