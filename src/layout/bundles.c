#include "layout/bundles.h"

static void fill_lane(const ScBundles *bundles, const ScAdjacency *links, ScNode node) {
    const guint32 first = bundles->first[node / SC_LANES], n_rows = bundles->first[node / SC_LANES + 1] - first;
    const guint32 degree = (guint32)bundles->degrees[node];
    ScNode *lane = bundles->rows + (gsize)first * SC_LANES + node % SC_LANES;
    for (guint32 row = 0; row < n_rows; row++)
        lane[(gsize)row * SC_LANES] = row < degree ? links->to[links->first[node] + row] : node;
}

ScBundles sc_bundles_new(const ScAdjacency *links) {
    const guint32 count = sc_lanes_bundles(links->n_nodes), n_lanes = count * SC_LANES;
    ScBundles bundles = {count, g_new0(guint32, count + 1), NULL, g_new0(float, n_lanes)};
    for (ScNode node = 0; node < links->n_nodes; node++) {
        const guint32 bundle = node / SC_LANES, degree = sc_adjacency_degree(links, node);
        bundles.degrees[node] = (float)degree;
        bundles.first[bundle + 1] = MAX(bundles.first[bundle + 1], bundles.first[bundle] + degree);
    }
    bundles.rows = g_new(ScNode, (gsize)bundles.first[count] * SC_LANES);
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
