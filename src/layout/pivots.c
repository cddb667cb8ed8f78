#include "layout/pivots.h"

#include "base/error.h"

/* Searches that run side by side. Fixed, because it decides which pivots are drawn. */
enum { BATCH = 4 };

/* Of a few random nodes, the farthest from the pivots so far, so that both crowds and far corners get pivots. */
static ScNode draw_far_node(const ScNearestPivot *nearest, guint32 n_nodes, ScRandom *random) {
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

static void record(const ScPivots *pivots, guint pivot, ScNode node, ScDistance distance) {
    ScNearestPivot *nearest = &pivots->nearest[node];
    const guint16 hops = (guint16)MIN(distance, G_MAXUINT16);
    pivots->hops[sc_pivots_index(pivots, node, pivot)] = hops;
    if (hops < nearest->hops || hops == 0)
        *nearest = (ScNearestPivot){hops, (guint16)pivot};
}

static void measure_regions(ScPivots *pivots) {
    guint64 sizes[SC_MAX_PIVOTS] = {0}, hops[SC_MAX_PIVOTS] = {0};
    for (ScNode node = 0; node < pivots->links->n_nodes; node++) {
        sizes[pivots->nearest[node].pivot]++;
        hops[pivots->nearest[node].pivot] += pivots->nearest[node].hops;
    }
    for (guint pivot = 0; pivot < pivots->count; pivot++) {
        pivots->region_sizes[pivot] = (float)sizes[pivot];
        pivots->region_radii[pivot] = (float)hops[pivot] / (float)sizes[pivot];
    }
}

ScPivots sc_pivots_new(const ScAdjacency *links) {
    ScPivots pivots = {links, .wanted = MIN(links->n_nodes, SC_MAX_PIVOTS)};
    const gsize n_hops = (gsize)sc_lanes_bundles(links->n_nodes) * SC_LANES * pivots.wanted;
    pivots.hops = g_new0(guint16, n_hops);
    pivots.nearest = g_new(ScNearestPivot, links->n_nodes);
    for (ScNode node = 0; node < links->n_nodes; node++)
        pivots.nearest[node] = (ScNearestPivot){G_MAXUINT16, 0};
    return pivots;
}

gboolean sc_pivots_add(ScPivots *pivots, ScRandom *random, const ScJob *job, GError **error) {
    const guint32 n_nodes = pivots->links->n_nodes;
    const guint first = pivots->count, size = MIN(BATCH, pivots->wanted - first);
    g_autofree ScDistance *distances = g_new(ScDistance, (gsize)BATCH * n_nodes);
    for (guint i = 0; i < size; i++) {
        pivots->nodes[first + i] = draw_far_node(pivots->nearest, n_nodes, random);
        pivots->nearest[pivots->nodes[first + i]].hops = 0;
    }
#pragma omp taskloop grainsize(1)
    for (guint i = 0; i < size; i++)
        if (!sc_job_cancelled(job))
            sc_adjacency_distances(pivots->links, &pivots->nodes[first + i], 1, distances + (gsize)i * n_nodes);
    if (!sc_job_continue(job, _("Laying out"), 0, error))
        return FALSE;
#pragma omp taskloop num_tasks(sc_lanes_tasks(n_nodes))
    for (ScNode node = 0; node < n_nodes; node++)
        for (guint i = 0; i < size; i++)
            record(pivots, first + i, node, distances[(gsize)i * n_nodes + node]);
    pivots->count += size;
    if (pivots->count == pivots->wanted)
        measure_regions(pivots);
    return TRUE;
}

void sc_pivots_clear(ScPivots *pivots) {
    g_clear_pointer(&pivots->hops, g_free);
    g_clear_pointer(&pivots->nearest, g_free);
}
