#pragma once

#include "base/random.h"
#include "layout/hops.h"

enum { SC_MAX_SEARCHES = 4, SC_MAX_PIVOTS = SC_MAX_SEARCHES * SC_MAX_SOURCES };

/* Each node belongs to the region of the nearest among the first `count` pivots. */
typedef struct {
    guint count;
    float sizes[SC_MAX_PIVOTS];
    float radii[SC_MAX_PIVOTS]; /* The mean distance of the region's nodes. */
} ScPivotRegions;

/* A few nodes that stand for all others. */
typedef struct {
    guint count;
    ScNode nodes[SC_MAX_PIVOTS];
    ScPivotRegions rough;         /* Of as many as one search serves. */
    ScPivotRegions fine;          /* Of all. */
    ScHops hops[SC_MAX_SEARCHES]; /* From each SC_MAX_SOURCES of the pivots. */
} ScPivots;

/* Picks nodes of a connected graph that lie far apart. Time O(edges × log pivots), on one thread. */
ScPivots sc_pivots_pick(const ScAdjacency *links, guint wanted, ScRandom *random);

/* Fills in `hops`. FALSE if cancelled. */
gboolean sc_pivots_search(ScPivots *pivots, const ScAdjacency *links, const ScBundles *bundles, const ScJob *job,
                          GError **error);

void sc_pivots_clear(ScPivots *pivots);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScPivots, sc_pivots_clear)

/* Fills in the distances of a bundle's nodes to the first `count` pivots. There must be room for SC_MAX_PIVOTS. */
SC_KERNEL void sc_pivots_load_hops(const ScPivots *pivots, guint count, guint32 bundle, ScLanes *distances) {
    for (guint first = 0; first < count; first += SC_MAX_SOURCES)
        sc_hops_load(&pivots->hops[first / SC_MAX_SOURCES], bundle, distances + first);
}
