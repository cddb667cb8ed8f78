#pragma once

#include "graph/adjacency.h"
#include "puzzle/puzzle.h"

/* Packed states, numbered in the order they were added. Start with `{.words = level->state_words}`. */
typedef struct {
    guint words;
    guint32 count, capacity;
    ScWord *states;
    ScNode *slots; /* Open addressing, 2 × capacity long. */
} ScStateSet;

void sc_state_set_clear(ScStateSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScStateSet, sc_state_set_clear)

/* Makes room for `more` new states. FALSE if the memory is not there. */
gboolean sc_state_set_reserve(ScStateSet *set, guint32 more);

static inline const ScWord *sc_state_set_get(const ScStateSet *set, ScNode node) {
    return set->states + (gsize)node * set->words;
}

/* The slot that holds the state's number, or the empty one where it belongs. Needs some capacity. Time O(1). */
static inline ScNode *sc_state_set_slot(const ScStateSet *set, const ScWord *state) {
    const gsize mask = 2 * (gsize)set->capacity - 1;
    guint64 hash = 0;
    for (guint word = 0; word < set->words; word++)
        hash = (hash ^ state[word] ^ state[word] >> 29) * 0x9e3779b97f4a7c15U;
    for (gsize slot = hash >> 32 & mask;; slot = (slot + 1) & mask) {
        if (set->slots[slot] == SC_NO_NODE)
            return &set->slots[slot];
        const ScWord *held = sc_state_set_get(set, set->slots[slot]);
        ScWord difference = 0;
        for (guint word = 0; word < set->words; word++)
            difference |= held[word] ^ state[word];
        if (difference == 0)
            return &set->slots[slot];
    }
}

/* Adds a state at its empty slot, in room that was reserved. */
static inline void sc_state_set_fill(ScStateSet *set, ScNode *slot, const ScWord *state) {
    for (guint word = 0; word < set->words; word++)
        set->states[(gsize)set->count * set->words + word] = state[word];
    *slot = set->count++;
}
