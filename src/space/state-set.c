#include "space/state-set.h"

enum { SMALLEST_CAPACITY = 64 };

void sc_state_set_clear(ScStateSet *set) {
    g_clear_pointer(&set->states, g_free);
    g_clear_pointer(&set->slots, g_free);
}

gboolean sc_state_set_reserve(ScStateSet *set, guint32 more) {
    gsize capacity = MAX(set->capacity, SMALLEST_CAPACITY);
    while (capacity < (gsize)set->count + more)
        capacity *= 2;
    if (capacity == set->capacity)
        return TRUE;
    ScWord *states = capacity <= G_MAXINT32 ? g_try_renew(ScWord, set->states, capacity * set->words) : NULL;
    if (!states)
        return FALSE;
    set->states = states;
    ScNode *slots = g_try_renew(ScNode, set->slots, 2 * capacity);
    if (!slots)
        return FALSE;
    set->slots = memset(slots, 0xff, 2 * capacity * sizeof *slots);
    set->capacity = capacity;
    for (ScNode node = 0; node < set->count; node++)
        *sc_state_set_slot(set, sc_state_set_get(set, node)) = node;
    return TRUE;
}
