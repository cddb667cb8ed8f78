#include <omp.h>

#include "base/error.h"
#include "graph/classic-layouts.h"
#include "graphs.h"
#include "layout/layout.h"
#include "layout/repulsion.h"
#include "support/support.h"

enum { RING = 200 };

static const ScLayoutOptions DEFAULTS = {SC_LAYOUT_FORCE, .spacing = 1, .seed = 1};

static ScLayout *lay_out(ScGraph *graph, ScLayoutOptions options) {
    g_autoptr(GError) error = NULL;
    ScLayout *layout = sc_layout_new(graph, &options, NULL, &error);
    g_assert_no_error(error);
    return layout;
}

static double apart(const ScLayout *layout, ScNode a, ScNode b) {
    return hypotf(layout->points[a].x - layout->points[b].x, layout->points[a].y - layout->points[b].y);
}

static gboolean same_bits(const ScLayout *a, const ScLayout *b) {
    return memcmp((const char *)a->points, (const char *)b->points, a->n_nodes * sizeof(ScPoint)) == 0;
}

static void assert_sound(const ScLayout *layout) {
    for (ScNode node = 0; node < layout->n_nodes; node++) {
        const ScPoint point = layout->points[node];
        g_assert_true(point.x >= layout->bounds.left && point.x <= layout->bounds.right);
        g_assert_true(point.y >= layout->bounds.top && point.y <= layout->bounds.bottom);

        const ScBounds spot = {.left = point.x, .top = point.y, .right = point.x, .bottom = point.y};
        g_autoptr(GArray) there = g_array_new(FALSE, FALSE, sizeof(ScNode));
        sc_layout_find(layout, &spot, there);
        g_assert_cmpmem(there->data, there->len * sizeof node, &node, sizeof node);
    }
    g_assert_true(isfinite(layout->node_gap) && layout->node_gap > 0);
}

static void test_every_kind_parts_the_nodes_of_odd_graphs(void) {
    static const HasArcFunc shapes[] = {in_path, in_star, in_clique, in_binary_tree};
    static const guint32 sizes[] = {1, 2, 3, 4, 8, 9, 49, 120};
    for (guint kind = 0; sc_layout_names[kind]; kind++)
        for (guint shape = 0; shape < G_N_ELEMENTS(shapes); shape++)
            for (guint size = 0; size < G_N_ELEMENTS(sizes); size++) {
                g_autoptr(ScGraph) graph = graph_where(sizes[size], shapes[shape]);
                g_autoptr(ScLayout) layout = lay_out(graph, (ScLayoutOptions){kind, .spacing = 1});
                assert_sound(layout);
            }
}

static void test_a_path_runs_from_left_to_right(void) {
    for (guint32 n_nodes = 2; n_nodes < 1000; n_nodes = n_nodes * 3 / 2) {
        g_autoptr(ScGraph) path = graph_where(n_nodes, in_path);
        g_autoptr(ScLayout) layout = lay_out(path, DEFAULTS);
        for (ScNode node = 1; node < n_nodes; node++)
            g_assert_cmpfloat(layout->points[node - 1].x, <, layout->points[node].x);
        g_assert_cmpfloat_with_epsilon(apart(layout, 0, n_nodes - 1) / (n_nodes - 1), 1, 0.1);
    }
}

static gboolean in_ring(ScNode from, ScNode to) {
    return to == (from + 1) % RING;
}

static void test_a_ring_is_round(void) {
    g_autoptr(ScGraph) ring = graph_where(RING, in_ring);
    g_autoptr(ScLayout) layout = lay_out(ring, DEFAULTS);
    for (ScNode node = 0; node < RING / 2; node++)
        g_assert_cmpfloat_with_epsilon(apart(layout, node, node + RING / 2) * G_PI / RING, 1, 0.2);
}

static void test_drawn_distances_follow_moves(void) {
    g_autoptr(ScSpace) space = explore_board(CORRIDOR_BOARD, NULL);
    g_autoptr(ScLayout) layout = lay_out(space->graph, DEFAULTS);
    g_autofree ScDistance *hops = g_new(ScDistance, layout->n_nodes);
    double sum = 0, squares = 0, count = 0;
    for (ScNode source = 0; source < layout->n_nodes; source += 50) {
        sc_adjacency_distances(&space->graph->links, &source, 1, hops);
        for (ScNode node = 0; node < layout->n_nodes; node++) {
            const double ratio = apart(layout, source, node) / MAX(hops[node], 1);
            sum += ratio;
            squares += ratio * ratio;
            count += node != source;
        }
    }
    /* Stress at the best scale. Graphviz sfdp reaches about 0.1 here, and s_gd2 0.044. */
    g_assert_cmpfloat(1 - sum * sum / (squares * count), <, 1.15 * 0.044);
    g_assert_cmpfloat(layout->points[SC_START_NODE].x, <, 0);
    g_assert_cmpfloat(layout->bounds.right - layout->bounds.left, >, layout->bounds.bottom - layout->bounds.top);
    assert_sound(layout);
}

static void test_only_the_seed_changes_the_bits(void) {
    g_autoptr(ScSpace) space = explore_board(CORRIDOR_BOARD, NULL);
    g_autoptr(ScLayout) first = lay_out(space->graph, DEFAULTS);
    g_autoptr(ScLayout) reseeded = lay_out(space->graph, (ScLayoutOptions){SC_LAYOUT_FORCE, 1, .seed = 2});
    g_assert_false(same_bits(first, reseeded));
    const int usual_threads = omp_get_max_threads();
    for (int threads = 1; threads <= 3; threads += 2) {
        omp_set_num_threads(threads);
        g_autoptr(ScLayout) again = lay_out(space->graph, DEFAULTS);
        g_assert_true(same_bits(first, again));
    }
    omp_set_num_threads(usual_threads);
    g_setenv("STATESCAPE_NO_AVX2", "1", TRUE);
    g_autoptr(ScLayout) portable = lay_out(space->graph, DEFAULTS);
    g_unsetenv("STATESCAPE_NO_AVX2");
    g_assert_true(same_bits(first, portable));
}

static void test_the_goal_lies_right_of_the_start(void) {
    g_autoptr(ScGraph) tree = graph_where(63, in_binary_tree);

    /* The root lies in the middle, so each leaf in turn decides which way the tree faces. */
    for (ScNode goal = 31; goal < 63; goal++) {
        ScDistance to_goal[63];
        sc_adjacency_distances(&tree->links, &goal, 1, to_goal);
        g_autoptr(ScLayout) layout = lay_out(tree, (ScLayoutOptions){SC_LAYOUT_FORCE, 1, 1, to_goal});
        g_assert_cmpfloat(layout->points[0].x, <=, layout->points[goal].x);
    }
}

/* A push along a slope of density, against the sum over all pairs that it stands for. */
static void test_pressure_stands_for_pairs(void) {
    enum { SIDE = 200 };
    const float reach = 20;

    /* The columns lie ever closer towards the right. */
    g_autofree ScPoint *points = g_new0(ScPoint, SIDE * SIDE + SC_LANES);
    for (guint column = 0; column < SIDE; column++)
        for (guint row = 0; row < SIDE; row++)
            points[column * SIDE + row] = (ScPoint){.x = sqrtf((float)(column * SIDE)), .y = (float)row};

    g_auto(ScRepulsion) by_mesh = sc_repulsion_new(SIDE * SIDE, 1);
    sc_repulsion_prepare(&by_mesh, points, reach);
    sc_repulsion_sum(&by_mesh);

    const ScNode middle = SIDE / 3 * SIDE + SIDE / 2;
    double expected = 0;
    for (ScNode other = 0; other < SIDE * SIDE; other++) {
        const double dx = points[middle].x - points[other].x;
        const double square = pow(hypot(dx, points[middle].y - points[other].y), 2);
        expected += dx * fmax(0, 1 - square / (reach * reach)) / (square + 0.03 * reach * reach);
    }

    g_assert_cmpfloat(expected, <, 0);
    g_assert_cmpfloat_with_epsilon(by_mesh.pushes[middle].x / expected, 1, 0.05);
    g_assert_cmpfloat_with_epsilon(by_mesh.pushes[middle].y / expected, 0, 0.05);
}

static void test_spacing_widens_the_gaps(void) {
    g_autoptr(ScSpace) space = explore_board(LOOP_BOARD, NULL);
    double last_share = 0;
    for (guint doublings = 0; doublings < 5; doublings++) {
        const double spacing = SC_MIN_SPACING * (1U << doublings);
        g_autoptr(ScLayout) layout = lay_out(space->graph, (ScLayoutOptions){SC_LAYOUT_FORCE, spacing});
        const double share = layout->node_gap / (layout->bounds.right - layout->bounds.left);
        g_assert_cmpfloat(share, >, 1.1 * last_share);
        last_share = share;
    }
}

static void keep_preview(ScLayout *rough, gpointer previews) {
    g_ptr_array_add(previews, sc_layout_ref(rough));
}

static void test_previews_come_early_and_change_nothing(void) {
    g_autoptr(ScSpace) space = explore_board(LOOP_BOARD, NULL);
    g_autoptr(GPtrArray) previews = g_ptr_array_new_with_free_func((GDestroyNotify)sc_layout_unref);
    ScLayoutOptions options = DEFAULTS;
    options.preview = keep_preview;
    g_autoptr(ScLayout) watched = sc_layout_new(space->graph, &options, &(ScJob){.user_data = previews}, NULL);
    g_autoptr(ScLayout) plain = lay_out(space->graph, DEFAULTS);
    g_assert_true(same_bits(watched, plain));
    g_assert_cmpuint(previews->len, >, 0);
    g_assert_false(same_bits(previews->pdata[0], plain));
}

static void cancel_halfway(const char *stage, double fraction, gpointer cancellable) {
    g_assert_false(g_cancellable_is_cancelled(cancellable));
    if (fraction > 0.5)
        g_cancellable_cancel(cancellable);
}

static void test_cancelling_stops_at_once(void) {
    g_autoptr(ScSpace) space = explore_board(LOOP_BOARD, NULL);
    for (guint kind = SC_LAYOUT_FORCE; kind <= SC_LAYOUT_LAYERS; kind++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        g_autoptr(GError) error = NULL;
        const ScJob job = {cancellable, cancel_halfway, cancellable};
        g_assert_null(sc_layout_new(space->graph, &(ScLayoutOptions){kind, .spacing = 1}, &job, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void test_layers_count_down_to_the_goal(void) {
    g_autoptr(ScSpace) space = explore_board(LOOP_BOARD, NULL);
    g_autoptr(ScLayout) layout = lay_out(space->graph, (ScLayoutOptions){SC_LAYOUT_LAYERS, 1, 1, space->to_goal});
    const double column = (layout->bounds.right - layout->points[SC_START_NODE].x) / space->lsp;
    g_assert_cmpfloat(column, >, 0);
    for (ScNode node = 0; node < layout->n_nodes; node++)
        g_assert_cmpfloat_with_epsilon((layout->bounds.right - layout->points[node].x) / column, space->to_goal[node],
                                       0.001);
    assert_sound(layout);
}

static void test_igraph_layouts_repeat_and_refuse_large_graphs(void) {
    g_autoptr(ScGraph) small = graph_where(40, in_binary_tree);
    g_autoptr(ScGraph) large = graph_where(SC_CLASSIC_LAYOUT_MAX_NODES + 1, in_path);
    for (guint kind = SC_LAYOUT_FRUCHTERMAN_REINGOLD; kind <= SC_LAYOUT_KAMADA_KAWAI; kind++) {
        const ScLayoutOptions options = {kind, .spacing = 1};
        g_autoptr(ScLayout) first = lay_out(small, options);
        g_autoptr(ScLayout) second = lay_out(small, options);
        g_autoptr(GError) error = NULL;
        g_assert_true(same_bits(first, second));
        g_assert_null(sc_layout_new(large, &options, NULL, &error));
        g_assert_error(error, SC_ERROR, SC_ERROR_LIMIT);
    }
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/layout/odd-graphs", test_every_kind_parts_the_nodes_of_odd_graphs);
    g_test_add_func("/layout/force/path", test_a_path_runs_from_left_to_right);
    g_test_add_func("/layout/force/ring", test_a_ring_is_round);
    g_test_add_func("/layout/force/stress", test_drawn_distances_follow_moves);
    g_test_add_func("/layout/force/same-bits", test_only_the_seed_changes_the_bits);
    g_test_add_func("/layout/force/goal-right", test_the_goal_lies_right_of_the_start);
    g_test_add_func("/layout/force/pressure", test_pressure_stands_for_pairs);
    g_test_add_func("/layout/force/spacing", test_spacing_widens_the_gaps);
    g_test_add_func("/layout/force/previews", test_previews_come_early_and_change_nothing);
    g_test_add_func("/layout/cancel", test_cancelling_stops_at_once);
    g_test_add_func("/layout/layers", test_layers_count_down_to_the_goal);
    g_test_add_func("/layout/igraph", test_igraph_layouts_repeat_and_refuse_large_graphs);
    return g_test_run();
}
