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
            slot = (slot + 1) & (2 * (gsize)set.capacity - 1);
        set.slots[slot] = node;
    }
}

gboolean sc_state_set_reserve(ScStateSet *set, guint32 more) {
    gsize capacity = MAX(set->capacity, SMALLEST_CAPACITY);
    while (capacity < (gsize)set->count + more)
        capacity *= capacity < SMALL_CAPACITY ? 8 : 2;
    if (capacity == set->capacity)
        return TRUE;
    if (!sc_memory_fits((capacity - set->capacity) * (set->words * sizeof(ScWord) + 2 * sizeof(ScNode))))
        return FALSE;
    ScWord *states = capacity <= G_MAXINT32 ? g_try_renew(ScWord, set->states, capacity * set->words) : NULL;
    if (!states)
        return FALSE;
    set->states = states;
    ScNode *slots = g_try_renew(ScNode, set->slots, 2 * capacity);
    if (!slots)
        return FALSE;
    sc_memory_will_fill(slots, 2 * capacity * sizeof *slots);
    set->slots = memset(slots, 0xff, 2 * capacity * sizeof *slots);
    set->capacity = capacity;
    refill_slots(*set);
    return TRUE;
}
