#include "base/random.h"
#include "layout/layout.h"
#include "support/support.h"

static float between(ScRandom *random, double low, double high) {
    return (float)(low + (high - low) * sc_random_unit(random));
}

/* Also clouds without width, without height or without either. */
static ScLayout *random_cloud(ScRandom *random) {
    static const double extents[] = {0, 0.01, 3, 10};
    const guint32 count = 1 + sc_random_below(random, 300);
    const double width = extents[sc_random_below(random, 4)], height = extents[sc_random_below(random, 4)];
    g_autofree ScPoint *points = g_new(ScPoint, count);
    for (guint32 i = 0; i < count; i++) {
        points[i].x = between(random, -width, width);
        points[i].y = between(random, -height, height);
    }
    return sc_layout_from_points(points, count);
}

static ScNode nearest_by_scan(const ScLayout *layout, double x, double y, double radius) {
    ScNode nearest = SC_NO_NODE;
    double least = radius * radius;
    for (ScNode node = layout->n_nodes; node-- > 0;) {
        const double dx = layout->points[node].x - x, dy = layout->points[node].y - y;
        if (dx * dx + dy * dy <= least) {
            least = dx * dx + dy * dy;
            nearest = node;
        }
    }
    return nearest;
}

static void test_nearest_agrees_with_a_scan(void) {
    ScRandom random = {1};
    for (guint cloud = 0; cloud < 100; cloud++) {
        g_autoptr(ScLayout) layout = random_cloud(&random);
        for (guint query = 0; query < 50; query++) {
            const double x = between(&random, -12, 12), y = between(&random, -12, 12), radius = between(&random, 0, 8);
            g_assert_cmpuint(sc_layout_nearest(layout, x, y, radius), ==, nearest_by_scan(layout, x, y, radius));
        }
    }
}

static void test_find_agrees_with_a_scan(void) {
    ScRandom random = {2};
    for (guint cloud = 0; cloud < 300; cloud++) {
        g_autoptr(ScLayout) layout = random_cloud(&random);
        const double left = between(&random, -12, 2), top = between(&random, -12, 2);
        const ScBounds box = {left, top, left + 9, top + 9};
        g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(ScNode));
        g_autofree guint8 *times = g_new0(guint8, layout->n_nodes);
        sc_layout_find(layout, &box, found);
        for (guint i = 0; i < found->len; i++)
            times[g_array_index(found, ScNode, i)]++;
        for (ScNode node = 0; node < layout->n_nodes; node++) {
            const ScPoint at = layout->points[node];
            g_assert_cmpint(times[node], ==, at.x >= left && at.x <= box.right && at.y >= top && at.y <= box.bottom);
        }
    }
}

static void test_node_gap_is_the_median(void) {
    static const ScPoint points[] = {{0, 0}, {1, 0}, {4, 0}, {4, 5}, {40, 5}};
    g_autoptr(ScLayout) five = sc_layout_from_points(points, 5);
    g_autoptr(ScLayout) one = sc_layout_from_points(points, 1);
    g_assert_cmpfloat(five->node_gap, ==, 3);
    g_assert_cmpfloat(one->node_gap, ==, 1);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/index/nearest", test_nearest_agrees_with_a_scan);
    g_test_add_func("/index/find", test_find_agrees_with_a_scan);
    g_test_add_func("/index/node-gap", test_node_gap_is_the_median);
    return g_test_run();
}
