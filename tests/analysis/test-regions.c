#include "analysis/fixtures.h"
#include "graph/structure.h"
#include "region/traffic.h"
#include "region/way.h"

static ScSpace *space_of(const char *puzzle, const char *source) {
    g_autoptr(ScLevelSet) levels = sc_levels_open(sc_puzzle_find(puzzle, NULL), source, &(ScLevelOptions){0}, NULL);
    return sc_space_explore(sc_level_set_get(levels, 0), &(ScExploreOptions){SC_DEFAULT_MAX_STATES}, NULL, NULL);
}

static ScRegions *regions_of(ScSpace *space, guint count, const char *plan) {
    g_autoptr(GError) error = NULL;
    ScRegions *regions = sc_regions_new(space, NULL, &(ScRegionOptions){count, plan}, NULL, &error);
    g_assert_no_error(error);
    return regions;
}

static void assert_named(const ScRegions *regions, guint region, const char *expected, guint size) {
    g_autofree char *name = sc_region_name(regions, region);
    g_assert_cmpstr(name, ==, expected);
    g_assert_cmpuint(regions->sizes[region], ==, size);
}

/* Hanoi's space is three triangles, one for each peg of the largest disc, joined by single moves. */
static void test_hanoi_falls_into_its_triangles(void) {
    g_autoptr(ScSpace) space = space_of("towers", "hanoi-3");
    g_autoptr(ScRegions) regions = regions_of(space, 3, NULL);
    assert_named(regions, 0, "3 left", 9);

    g_autoptr(GArray) solution = sc_usual_solution(space, regions, NULL);
    g_autoptr(ScTraffic) traffic = sc_traffic_new(regions, NULL, solution);
    g_assert_cmpuint(solution->len, ==, 8);
    g_assert_cmpuint(traffic->way->len, ==, 3);

    const guint right = g_array_index(traffic->way, guint, 1);
    assert_named(regions, right, "3 right", 9);
    assert_named(regions, 3 - right, "3 in the middle", 9);
    g_assert_cmpuint(sc_traffic_crossing(traffic, 0, right)->moves, ==, 1);
    g_assert_cmpuint(traffic->uses[0].nearest, ==, 4);
}

static void test_edits(void) {
    g_autoptr(ScSpace) space = space_of("towers", "hanoi-3");
    g_autoptr(ScRegions) three = regions_of(space, 3, NULL);

    g_autoptr(ScRegions) named = regions_of(space, 0, sc_regions_rename(three, 0, " Home,\tsweet "));
    assert_named(named, 0, "Home, sweet", 9);
    g_autoptr(ScRegions) bare = regions_of(space, 0, sc_region_plan_without_names(sc_regions_rename(three, 0, "Ann")));
    assert_named(bare, 0, "3 left", 9);

    g_autoptr(ScRegions) fused = regions_of(space, 0, sc_regions_merge(named, 1, 2));
    assert_named(fused, 0, "Home, sweet", 9);
    assert_named(fused, 1, "3 not left", 18);

    g_autofree char *first = sc_region_name(three, 1);
    g_autoptr(ScRegions) apart =
        regions_of(space, 0, sc_regions_merge(three, 0, g_str_equal(first, "3 right") ? 1 : 2));
    assert_named(apart, 0, "3 left; or 3 right", 18);
    g_autoptr(ScRegions) again = regions_of(space, 0, sc_regions_split(apart, NULL, 0, NULL));
    assert_named(again, 0, "3 left", 9);

    /* Within a triangle, the second disc makes three smaller ones. */
    g_autoptr(ScRegions) four = regions_of(space, 0, sc_regions_split(three, NULL, 0, NULL));
    g_assert_cmpuint(four->count, ==, 4);
    g_assert_true(four->sizes[0] == 3 || four->sizes[0] == 6);
}

static void test_refusals(void) {
    static const char *const damaged[] = {"x\t\n", "f 9:0-1\t\n", "f 0:2-1\t\n", "f 0:0-0\t\n", "f 0:0-255", ""};
    g_autoptr(ScSpace) space = space_of("towers", "hanoi-3");

    for (guint i = 0; i < G_N_ELEMENTS(damaged); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(sc_regions_new(space, NULL, &(ScRegionOptions){.plan = damaged[i]}, NULL, &error));
        assert_failed(error, "damaged");
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(ScRegions) single_states = regions_of(space, SC_MAX_REGIONS, NULL);
    g_assert_cmpuint(single_states->count, ==, 27);
    g_assert_null(sc_regions_split(single_states, NULL, 0, &error));
    assert_failed(error, "no part of this region");
}

/* Three triangles in a row. */
static void test_graphs_keep_communities(void) {
    g_autofree char *path =
        scratch_file("edges.csv", "from,to\na,b\nb,c\nc,a\nc,d\nd,e\ne,f\nf,d\nf,g\ng,h\nh,i\ni,g\n");
    g_autoptr(ScSpace) space = space_of("graph", path);
    g_autoptr(ScRegions) all = regions_of(space, 0, NULL);
    g_assert_cmpuint(all->count, ==, 3);
    assert_named(all, 0, "Around c", 3);

    g_autoptr(ScRegions) two = regions_of(space, 2, NULL);
    g_assert_cmpuint(two->count, ==, 2);
    g_assert_cmpuint(MAX(two->sizes[0], two->sizes[1]), ==, 6);

    g_autoptr(ScRegions) ends = regions_of(space, 0, sc_regions_merge(all, 0, 2));
    g_assert_cmpuint(ends->region_of[0], ==, ends->region_of[8]);
    g_assert_cmpuint(ends->sizes[1], ==, 3);
}

static double modularity(const ScGraph *graph, const guint32 *region_of, guint count) {
    const ScAdjacency *links = &graph->links;
    const double ends = links->first[links->n_nodes];
    g_autofree double *degrees = g_new0(double, count);

    double result = 0;
    for (ScNode node = 0; node < links->n_nodes; node++) {
        degrees[region_of[node]] += sc_adjacency_degree(links, node);
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++)
            result += (region_of[links->to[arc]] == region_of[node]) / ends;
    }

    for (guint region = 0; region < count; region++)
        result -= pow(degrees[region] / ends, 2);
    return result;
}

static void test_twelve_keep_the_modularity_of_communities(void) {
    g_autoptr(GPtrArray) rows = reference_rows("plays/levels.csv", ",", TRUE);
    if (!rows)
        return;

    double sum = 0;
    for (guint i = 0; i < rows->len; i++) {
        g_autoptr(ScSpace) space = explore_board(((char **)rows->pdata[i])[1], NULL);
        g_autoptr(ScRegions) regions = regions_of(space, 12, NULL);
        guint32 count = 0;
        g_autofree guint32 *communities = sc_graph_regions(space->graph, 1, &count, NULL, NULL);

        sum +=
            modularity(space->graph, regions->region_of, regions->count) / modularity(space->graph, communities, count);
    }

    g_test_message("mean share of the communities' modularity: %.4f", sum / rows->len);
    g_assert_cmpfloat(sum / rows->len, >=, 0.95);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/regions/hanoi-falls-into-its-triangles", test_hanoi_falls_into_its_triangles);
    g_test_add_func("/regions/edits", test_edits);
    g_test_add_func("/regions/refusals", test_refusals);
    g_test_add_func("/regions/graphs-keep-communities", test_graphs_keep_communities);
    g_test_add_func("/regions/twelve-keep-the-modularity", test_twelve_keep_the_modularity_of_communities);
    return g_test_run();
}
