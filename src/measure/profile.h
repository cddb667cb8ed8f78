#pragma once

#include "space/space.h"

/* Totals over a set of states. */
typedef struct {
    double states;
    double open; /* Those that are not final. The sums below are over these. */
    double moves;
    double movable_pieces;
} ScTotals;

/* The sums that the measures are quotients of, gathered in one pass over a space. */
typedef struct {
    const ScSpace *space;
    ScTotals all, optimal;
    double final_distances;
    double optimal_moves;
    double wrong_move_shares;
    char *n_solutions; /* Decimal digits. */
    double solutions_per_final, solutions_per_nearest_final;
    double counterintuitive, counterintuitive_published; /* For each optimal solution. */
} ScProfile;

/* Borrows the space. Time O(states + moves). */
ScProfile sc_profile_new(const ScSpace *space);
void sc_profile_clear(ScProfile *profile);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScProfile, sc_profile_clear)
