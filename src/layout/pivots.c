#include "layout/pivots.h"

#include "base/memory.h"

/* How many places ahead in its queue the search asks for memory. */
enum { LOOK_AHEAD = 8 };

/* Doubling must lead from this to SC_MAX_SOURCES. */
enum { FIRST_PIVOTS = 4 };

typedef struct {
    guint16 hops;
    guint16 pivot;
} Nearest;

/* Of a few random nodes, the farthest from the pivots so far, so that both crowds and far corners get pivots. */
static ScNode draw_far_node(const Nearest *nearest, guint32 n_nodes, ScRandom *random) {
    enum { CANDIDATES = 8 };

    ScNode best = sc_random_below(random, n_nodes);
    for (guint i = 1; i < CANDIDATES; i++) {
        const ScNode candidate = sc_random_below(random, n_nodes);
        if (nearest[candidate].hops > nearest[best].hops)
            best = candidate;
    }

    /* No node is a pivot twice. */
    while (nearest[best].hops == 0)
        best = (best + 1) % n_nodes;

    return best;
}

/* Searches from the new pivots at the head of `queue`, but only among the nodes to which they are the nearest. */
static void claim_regions(const ScAdjacency *links, Nearest *nearest, ScNode *queue, guint32 tail) {
    for (guint32 head = 0; head < tail; head++) {
        if (head + 2 * LOOK_AHEAD < tail) {
            __builtin_prefetch(links->first + queue[head + 2 * LOOK_AHEAD]);
            __builtin_prefetch(links->to + links->first[queue[head + LOOK_AHEAD]]);
        }

        const ScNode node = queue[head];
        const guint hops = nearest[node].hops + 1U;
        const guint32 end = links->first[node + 1];
        for (guint32 arc = links->first[node]; arc < end; arc++) {
            const ScNode neighbour = links->to[arc];
            if (hops < nearest[neighbour].hops) {
                nearest[neighbour] = (Nearest){.hops = (guint16)hops, .pivot = nearest[node].pivot};
                queue[tail++] = neighbour;
            }
        }
    }
}

static ScPivotRegions measure_regions(guint count, const Nearest *nearest, guint32 n_nodes) {
    guint64 sizes[SC_MAX_PIVOTS] = {0};
    guint64 hops[SC_MAX_PIVOTS] = {0};
    for (ScNode node = 0; node < n_nodes; node++) {
        sizes[nearest[node].pivot]++;
        hops[nearest[node].pivot] += nearest[node].hops;
    }

    ScPivotRegions regions = {.count = count};
    for (guint pivot = 0; pivot < count; pivot++) {
        regions.sizes[pivot] = (float)sizes[pivot];
        regions.radii[pivot] = (float)hops[pivot] / (float)sizes[pivot];
    }

    return regions;
}

ScPivots sc_pivots_pick(const ScAdjacency *links, guint wanted, ScRandom *random) {
    g_return_val_if_fail(links != NULL && random != NULL, (ScPivots){0});
    g_return_val_if_fail(wanted <= MIN(links->n_nodes, SC_MAX_PIVOTS), (ScPivots){0});

    const guint32 n_nodes = links->n_nodes;
    g_autofree ScNode *queue = sc_memory_new_large(n_nodes, sizeof(ScNode));
    g_autofree Nearest *nearest = sc_memory_new_large(n_nodes, sizeof(Nearest));
    for (ScNode node = 0; node < n_nodes; node++)
        nearest[node].hops = G_MAXUINT16;

    ScPivots pivots = {0};
    while (pivots.count < wanted) {
        /* Doubling them each time keeps the searches few. */
        const guint n_new = MIN(MAX(FIRST_PIVOTS, pivots.count), wanted - pivots.count);
        for (guint i = 0; i < n_new; i++) {
            queue[i] = draw_far_node(nearest, n_nodes, random);
            nearest[queue[i]] = (Nearest){.hops = 0, .pivot = (guint16)pivots.count};
            pivots.nodes[pivots.count++] = queue[i];
        }

        claim_regions(links, nearest, queue, n_new);
        if (pivots.count == MIN(wanted, SC_MAX_SOURCES))
            pivots.rough = measure_regions(pivots.count, nearest, n_nodes);
    }

    pivots.fine = wanted > SC_MAX_SOURCES ? measure_regions(wanted, nearest, n_nodes) : pivots.rough;
    return pivots;
}

gboolean sc_pivots_search(ScPivots *pivots, const ScAdjacency *links, const ScBundles *bundles, const ScJob *job,
                          GError **error) {
    g_return_val_if_fail(pivots != NULL, FALSE);

    for (guint first = 0; first < pivots->count; first += SC_MAX_SOURCES) {
        ScHops *hops = &pivots->hops[first / SC_MAX_SOURCES];
        const guint count = MIN(SC_MAX_SOURCES, pivots->count - first);
        if (!sc_hops_find(hops, links, bundles, pivots->nodes + first, count, job, error))
            return FALSE;
    }

    return TRUE;
}

void sc_pivots_clear(ScPivots *pivots) {
    for (guint search = 0; search < SC_MAX_SEARCHES; search++)
        sc_hops_clear(&pivots->hops[search]);
}
