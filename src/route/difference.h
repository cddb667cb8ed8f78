/* Where two groups of attempts differ by more than chance, by a permutation test over players.
 * Time O(recorded moves) for each of some thousand shuffles. */
#pragma once

#include "route/groups.h"

#define SC_DIFFERENCE_LEVEL 0.05

/* A move between two places in either direction, with from < to; or with `to` equal to `from`, being in one place. */
typedef struct {
    guint32 from, to;
    double per_hundred[2]; /* In each group. */
    double p;              /* It allows for all the places that were tested together. */
} ScDifference;

/* An ScDifference for each edge that either group passed, by `from` and then `to`. It counts the players who passed
 * per 100 players, or with `counts_traversals` the traversals per 100 attempts. Neither group is empty. */
GArray *sc_differences_of_moves(const ScRoutes *routes, const ScGroups *groups, gboolean counts_traversals,
                                guint64 seed);

/* An ScDifference for each region, in their order. It counts the attempts that came there per 100 attempts. */
GArray *sc_differences_of_regions(const ScRoutes *routes, const ScGroups *groups, const guint32 *region_of,
                                  guint n_regions, guint64 seed);

static inline gboolean sc_difference_is_supported(const ScDifference *difference) {
    return difference->p <= SC_DIFFERENCE_LEVEL;
}
