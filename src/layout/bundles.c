#include "layout/bundles.h"

#include "base/memory.h"

static void fill_lane(const ScBundles *bundles, const ScAdjacency *links, ScNode node) {
    const guint32 bundle = node / SC_LANES;
    const guint32 first_row = bundles->first[bundle];
    const guint32 n_rows = bundles->first[bundle + 1] - first_row;
    const guint32 degree = (guint32)bundles->degrees[node];
    ScNode *lane = bundles->rows + (gsize)first_row * SC_LANES + node % SC_LANES;

    for (guint32 row = 0; row < n_rows; row++)
        lane[(gsize)row * SC_LANES] = row < degree ? links->to[links->first[node] + row] : node;
}

ScBundles sc_bundles_new(const ScAdjacency *links) {
    g_return_val_if_fail(links != NULL, (ScBundles){0});

    const guint32 count = sc_lanes_bundles(links->n_nodes);
    const guint32 n_lanes = count * SC_LANES;
    ScBundles bundles = {.count = count, .first = g_new0(guint32, count + 1), .degrees = g_new0(float, n_lanes)};

    /* A bundle has as many rows as its busiest node has neighbours. */
    for (ScNode node = 0; node < links->n_nodes; node++) {
        const guint32 bundle = node / SC_LANES;
        const guint32 degree = sc_adjacency_degree(links, node);
        bundles.degrees[node] = (float)degree;
        bundles.first[bundle + 1] = MAX(bundles.first[bundle + 1], bundles.first[bundle] + degree);
    }

    bundles.rows = sc_memory_new_large((gsize)bundles.first[count] * SC_LANES, sizeof(ScNode));
#pragma omp taskloop num_tasks(sc_lanes_tasks(count))
    for (ScNode node = 0; node < n_lanes; node++)
        fill_lane(&bundles, links, node);

    return bundles;
}

void sc_bundles_clear(ScBundles *bundles) {
    g_clear_pointer(&bundles->first, g_free);
    g_clear_pointer(&bundles->rows, g_free);
    g_clear_pointer(&bundles->degrees, g_free);
}
