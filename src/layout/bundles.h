#pragma once

#include "layout/lanes.h"

/* The edges of a graph, arranged for lanes. Bundle b holds the nodes from b × SC_LANES on, and the rows from first[b]
 * up to first[b + 1]. A row gives one neighbour for each of those nodes, or the node itself once it has no more. */
typedef struct {
    guint32 count;
    guint32 *first;
    ScNode *rows;
    float *degrees; /* For each node, and zero for the lanes past the last. */
} ScBundles;

/* Time and memory O(nodes + edges). */
ScBundles sc_bundles_new(const ScAdjacency *links);
void sc_bundles_clear(ScBundles *bundles);

SC_KERNEL const ScNode *sc_bundles_row(const ScBundles *bundles, guint32 row) {
    return bundles->rows + (gsize)row * SC_LANES;
}
