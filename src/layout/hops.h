/* The moves between each node and each of up to 64 sources. */
#pragma once

#include "layout/bundles.h"

enum { SC_MAX_SOURCES = 64, SC_MAX_HOP_DIGITS = 16 };

/* A set of sources, with a bit for each. */
typedef guint64 ScSources;

/* Distances are kept by their binary digits, so that they take no more memory than the longest needs. digits[d][v] has
 * the sources whose distance to node v has a 1 at digit d. Longer distances than fit are cut. */
typedef struct {
    guint n_digits;
    ScSources *digits[SC_MAX_HOP_DIGITS]; /* Padded to whole bundles. */
} ScHops;

/* Searches a connected graph from all the sources at once. They must differ. FALSE if cancelled.
 * Time O(edges × the lesser of the sources and the longest distance). */
gboolean sc_hops_find(ScHops *hops, const ScAdjacency *links, const ScBundles *bundles, const ScNode *sources,
                      guint n_sources, const ScJob *job, GError **error);
void sc_hops_clear(ScHops *hops);

guint sc_hops_between(const ScHops *hops, guint source, ScNode node);

/* Fills in the distances of a bundle's nodes to each of the SC_MAX_SOURCES sources. */
SC_KERNEL void sc_hops_load(const ScHops *hops, guint32 bundle, ScLanes *distances) {
    typedef guint32 Words __attribute__((vector_size(sizeof(ScLanes)), aligned(sizeof(guint32)), may_alias));
    enum { HALF = SC_MAX_SOURCES / 2, QUARTER = SC_MAX_SOURCES / 4, LOW = G_BYTE_ORDER == G_BIG_ENDIAN };

    for (guint half = 0; half < 2; half++) {
        /* A word gathers two distances at once, of sources that are a quarter apart. */
        Words pairs[QUARTER] = {0};
        for (guint digit = hops->n_digits; digit-- > 0;) {
            const Words *sets = (const Words *)(hops->digits[digit] + (gsize)bundle * SC_LANES);
            const Words words = half == LOW ? __builtin_shufflevector(sets[0], sets[1], 0, 2, 4, 6, 8, 10, 12, 14)
                                            : __builtin_shufflevector(sets[0], sets[1], 1, 3, 5, 7, 9, 11, 13, 15);
            for (guint i = 0; i < QUARTER; i++)
                pairs[i] = 2 * pairs[i] + (words >> i & 0x10001);
        }

        for (guint i = 0; i < QUARTER; i++) {
            distances[half * HALF + i] = __builtin_convertvector((ScLaneBits)(pairs[i] & 0xffff), ScLanes);
            distances[half * HALF + QUARTER + i] = __builtin_convertvector((ScLaneBits)(pairs[i] >> 16), ScLanes);
        }
    }
}
