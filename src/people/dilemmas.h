/* Recorded moves, each with what its state offered by way of counterintuitive moves. */
#pragma once

#include "route/routes.h"

typedef struct {
    const char *player, *level; /* They belong to the plays. */
    double seconds;             /* NAN if unknown. */

    /* The state before the move. */
    ScDistance to_goal;
    guint n_open, n_closer; /* Its moves, and those that lead closer. */
    gboolean is_start;      /* The attempt begins here. */
    gboolean is_revisit;
    gboolean is_due; /* Every move that leads closer is counterintuitive. */

    /* The move. */
    gboolean counterintuitive;
    gboolean closer;
    gboolean undoes;

    /* A best move begins a shortest solution with as few counterintuitive moves as any. If this is one, the share of
     * the best moves that are counterintuitive; else NAN. */
    double best_share;
} ScDilemma;

/* An ScDilemma for each move of the valid attempts that was made where the goal can be reached. There are none unless
 * the space is whole and the puzzle knows counterintuitive moves. Time O(states + moves of the space + recorded moves ×
 * degree). */
GArray *sc_dilemmas_find(const ScRoutes *routes);
