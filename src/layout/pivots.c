#include "layout/pivots.h"

#include "base/error.h"

/* Searches that run side by side. Fixed, because it decides which pivots are drawn. */
enum { BATCH = 4 };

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
    while (nearest[best].hops == 0)
        best = (best + 1) % n_nodes;
    return best;
}

static void record(const ScPivots *pivots, guint pivot, ScNode node, ScDistance distance, Nearest *nearest) {
    const guint16 hops = (guint16)MIN(distance, G_MAXUINT16);
    pivots->hops[sc_pivots_index(pivots, node, pivot)] = hops;
    if (hops < nearest->hops || hops == 0)
        *nearest = (Nearest){hops, (guint16)pivot};
}

static void measure_regions(ScPivots *pivots, const Nearest *nearest, guint32 n_nodes) {
    guint64 sizes[SC_MAX_PIVOTS] = {0}, hops[SC_MAX_PIVOTS] = {0};
    for (ScNode node = 0; node < n_nodes; node++) {
        sizes[nearest[node].pivot]++;
        hops[nearest[node].pivot] += nearest[node].hops;
    }
    for (guint pivot = 0; pivot < pivots->count; pivot++) {
        pivots->region_sizes[pivot] = (float)sizes[pivot];
        pivots->region_radii[pivot] = (float)hops[pivot] / (float)sizes[pivot];
    }
}

gboolean sc_pivots_choose(ScPivots *pivots, const ScAdjacency *links, ScRandom *random, const ScJob *job,
                          GError **error) {
    const guint32 n_nodes = links->n_nodes;
    g_autofree ScDistance *distances = g_new(ScDistance, (gsize)BATCH * n_nodes);
    g_autofree Nearest *nearest = g_new0(Nearest, n_nodes);
    pivots->count = MIN(n_nodes, SC_MAX_PIVOTS);
    pivots->hops = g_new0(guint16, (gsize)sc_lanes_bundles(n_nodes) * SC_LANES * pivots->count);
    for (ScNode node = 0; node < n_nodes; node++)
        nearest[node] = (Nearest){G_MAXUINT16, 0};
    for (guint first = 0; first < pivots->count; first += BATCH) {
        const guint size = MIN(BATCH, pivots->count - first);
        if (!sc_job_continue(job, _("Laying out"), 0, error))
            return FALSE;
        for (guint i = 0; i < size; i++) {
            pivots->nodes[first + i] = draw_far_node(nearest, n_nodes, random);
            nearest[pivots->nodes[first + i]].hops = 0;
        }
#pragma omp taskloop grainsize(1)
        for (guint i = 0; i < size; i++)
            sc_adjacency_distances(links, &pivots->nodes[first + i], 1, distances + (gsize)i * n_nodes);
#pragma omp taskloop num_tasks(sc_lanes_tasks(n_nodes))
        for (ScNode node = 0; node < n_nodes; node++)
            for (guint i = 0; i < size; i++)
                record(pivots, first + i, node, distances[(gsize)i * n_nodes + node], &nearest[node]);
    }
    measure_regions(pivots, nearest, n_nodes);
    return TRUE;
}

void sc_pivots_clear(ScPivots *pivots) {
    g_clear_pointer(&pivots->hops, g_free);
}
