/* Least squares with an effect for each player, an effect for each level, and a few terms. The players cost no more
 * than their rows, so there may be any number of them. */
#pragma once

#include "stats/inference.h"

#define SC_MAX_EFFECT_LEVELS 1000

/* The note on a result that is empty for that reason. It goes into files, so it is not translated. */
#define SC_TOO_MANY_LEVELS "more than " G_STRINGIFY(SC_MAX_EFFECT_LEVELS) " levels"

typedef struct {
    guint n_rows;
    const guint *players, *levels; /* For each row. Small numbers, of which some may be unused. */
    const double *response;
    guint n_terms;
    const double *const *terms; /* Each has a value for each row. */
} ScEffectsData;

typedef struct ScEffects ScEffects;

/* A term that follows from the effects and the terms before it is left out. NULL if there are no rows, or more than
 * SC_MAX_EFFECT_LEVELS levels. It keeps nothing of the data. Time O(rows × terms² + cells × levels + levels³), where a
 * cell is a level that a player has. */
ScEffects *sc_effects_fit(const ScEffectsData *data);
void sc_effects_free(ScEffects *effects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScEffects, sc_effects_free)

/* Clustered by player, with the effects held as they are. All is NAN for a term that was left out. */
ScTermTest sc_effects_test_term(const ScEffects *effects, guint term);

/* A player's effect less the mean of all players', with the usual error of least squares. Only players whom common
 * levels link can be compared, so all is NAN outside the largest such group. */
ScTermTest sc_effects_test_player(const ScEffects *effects, guint player);
