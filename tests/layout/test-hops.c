/* The many searches in one, against a plain breadth-first search from each source. */
#include "graphs.h"
#include "layout/pivots.h"
#include "support/support.h"

static void check_distances(const ScGraph *graph, guint wanted) {
    const ScAdjacency *links = &graph->links;
    ScRandom random = {.state = wanted};
    ScBundles bundles = sc_bundles_new(links);
    g_auto(ScPivots) pivots = sc_pivots_pick(links, MIN(wanted, links->n_nodes), &random);
    g_assert_true(sc_pivots_search(&pivots, links, &bundles, NULL, NULL));
    sc_bundles_clear(&bundles);

    g_autofree ScDistance *expected = g_new0(ScDistance, (gsize)pivots.count * links->n_nodes);
    float in_regions = 0;
    for (guint pivot = 0; pivot < pivots.count; pivot++) {
        sc_adjacency_distances(links, &pivots.nodes[pivot], 1, expected + (gsize)pivot * links->n_nodes);
        in_regions += pivots.fine.sizes[pivot];
    }
    g_assert_cmpfloat(in_regions, ==, links->n_nodes);

    for (ScNode node = 0; node < links->n_nodes; node++) {
        ScLanes loaded[SC_MAX_PIVOTS] = {0};
        sc_pivots_load_hops(&pivots, pivots.count, node / SC_LANES, loaded);

        for (guint pivot = 0; pivot < pivots.count; pivot++) {
            const ScDistance distance = expected[(gsize)pivot * links->n_nodes + node];
            const ScHops *hops = &pivots.hops[pivot / SC_MAX_SOURCES];
            g_assert_cmpuint(sc_hops_between(hops, pivot % SC_MAX_SOURCES, node), ==, distance);
            g_assert_cmpfloat(loaded[pivot][node % SC_LANES], ==, distance);
        }
    }
}

static void test_odd_graphs(void) {
    static const HasArcFunc shapes[] = {in_path, in_star, in_binary_tree};
    static const guint32 sizes[] = {2, 9, 64, 65, 1500};

    for (guint shape = 0; shape < G_N_ELEMENTS(shapes); shape++) {
        for (guint size = 0; size < G_N_ELEMENTS(sizes); size++) {
            g_autoptr(ScGraph) graph = graph_where(sizes[size], shapes[shape]);
            check_distances(graph, 5);
            check_distances(graph, 100);
        }
    }
}

/* Its searches begin with few changes, pass through many, and end with few again. */
static void test_a_space(void) {
    g_autoptr(ScSpace) space = explore_board(CORRIDOR_BOARD, NULL);

    check_distances(space->graph, 3);
    check_distances(space->graph, SC_MAX_PIVOTS);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/hops/odd-graphs", test_odd_graphs);
    g_test_add_func("/hops/a-space", test_a_space);
    return g_test_run();
}
