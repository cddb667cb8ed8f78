/* How people choose squares, after Grimbergen and Nakamura. */
#pragma once

#include "models/model.h"
#include "puzzles/sudoku/grid.h"

extern const ScModel su_model;

/* choices.c */

/* One entry of a digit, right or wrong. */
typedef struct {
    SuGrid before; /* With the square empty, also where the entry replaces another. */
    guint square;
    guint digit;
    gboolean is_first; /* In this square. */
} SuChoice;

/* How far an attempt has got. It begins with the givens. */
typedef struct {
    SuGrid grid;
    guint8 was_chosen[SU_SQUARES];
} SuProgress;

/* The attempt's next move, made on the grid. FALSE if it is an erasure, which is no choice. */
gboolean su_take_choice(SuProgress *progress, ScMove move, SuChoice *choice);

ScTable *su_measure_routes(const ScRoutes *routes, ScPer per);

/* tally.c */

/* The sums of which the ratios are made. They are of squares, or of pairs of a square and a digit. */
typedef struct {
    guint64 choices;
    guint64 to_fill;       /* The empty squares of each attempt's start. */
    guint64 possible;      /* What could have been chosen: each empty square, or each with nine digits. */
    guint64 proposed;      /* Those of them that the rules proposed. */
    guint64 covered;       /* Choices of something proposed. */
    guint64 covered_first; /* Those of them that were the first in their square. */
} SuTotals;

static inline double su_output_ratio(SuTotals totals) {
    return 100.0 * (double)totals.proposed / (double)totals.possible;
}

/* The paper's. Its solvers fill each square once; counting corrections too would take it past 100. */
static inline double su_cover_ratio(SuTotals totals) {
    return 100.0 * (double)totals.covered_first / (double)totals.to_fill;
}

static inline double su_entry_cover_ratio(SuTotals totals) {
    return 100.0 * (double)totals.covered / (double)totals.choices;
}

/* What the hierarchies of one search have in common. */
typedef struct {
    SuReading reading;
    SuDigitKind digits;
    gboolean by_pairs;
} SuVariant;

/* Choices, summed so that any hierarchy of the paper's rules is scored without looking at them again. */
typedef struct SuTally SuTally;

SuTally *su_tally_new(SuVariant variant);
void su_tally_free(SuTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SuTally, su_tally_free)

void su_tally_add(SuTally *tally, const ScAttempt *attempt);
void su_tally_merge(SuTally *tally, const SuTally *other);

/* Its time does not grow with the choices. */
SuTotals su_tally_score(const SuTally *tally, const SuHierarchy *hierarchy);

/* search.c */

typedef struct {
    SuVariant variant;
    SuHierarchy hierarchy;
    SuTotals totals;
    double cover; /* The ratio that the search goes by. */
} SuCandidate;

/* Appends the SuCandidates of every order and threshold of the paper's rules, each rule at most once. */
void su_add_candidates(GArray *candidates, const SuTally *tally, SuVariant variant, gboolean by_entries);

/* The lowest output first; then the highest cover, and the fewest rules. */
void su_sort_candidates(GArray *candidates);

/* fit.c */

extern const ScTool su_fit_tool;
