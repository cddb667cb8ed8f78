/* Recorded moves, each with the terms of all the moves that were open. Invalid attempts do not count. */
#pragma once

#include "choice/chooser.h"
#include "route/routes.h"

/* A term that is not 0. Most are, so only these are kept. */
typedef struct {
    guint32 term;
    float value;
} ScEntry;

typedef struct {
    guint32 first_entry, n_entries;
    ScTrend trend;
} ScAlternative;

typedef struct {
    const char *player; /* Borrowed from the plays. */
    ScDistance distance;
    guint32 first_alternative, n_alternatives, chosen;
} ScDecision;

/* Those of one level. */
typedef struct {
    ScLevel *level;
    ScDistance lsp;
    guint n_attempts, n_solved, n_moves; /* Of the valid ones. */
    guint n_invalid;
    guint n_left_out; /* Moves that are none of the network, or in a space that is not whole. */
    guint n_without_value, n_chosen_without_value; /* Open moves that the user's table lacks a number for. */
    GArray *decisions, *alternatives, *entries;
} ScLevelDecisions;

/* Time O(moves × the square of the moves that are open). */
ScLevelDecisions *sc_level_decisions_new(const ScRoutes *routes, const ScTerms *terms, GError **error);
void sc_level_decisions_free(ScLevelDecisions *level);

/* A row for each move that was open at each recorded move. Adds to the count of moves that are left out. */
ScTable *sc_choice_table(const ScRoutes *routes, const ScTerms *terms, guint *n_left_out, GError **error);

/* A script that fits mixed models to that table with lme4. The caller frees it. */
char *sc_choice_script(const ScTerms *terms);
