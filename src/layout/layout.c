#include "layout/layout.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "layout/grid.h"

enum { GAP_SAMPLES = 1001 };

typedef struct {
    ScLayout layout;
    ScGrid grid;
} IndexedLayout;

static const ScGrid *grid_of(const ScLayout *layout) {
    return &((const IndexedLayout *)layout)->grid;
}

static double squared_distance(const ScLayout *layout, ScNode a, ScNode b) {
    const double dx = (double)layout->points[b].x - layout->points[a].x;
    const double dy = (double)layout->points[b].y - layout->points[a].y;

    return dx * dx + dy * dy;
}

/* The nearest other node within `radius`, or SC_NO_NODE. Of equally near ones it is the first. */
static ScNode nearest_within(const ScLayout *layout, ScNode node, double radius) {
    const ScGrid *grid = grid_of(layout);
    const ScPoint here = layout->points[node];
    const guint32 left = sc_grid_column(grid, here.x - radius);
    const guint32 right = sc_grid_column(grid, here.x + radius);
    const guint32 bottom = sc_grid_row(grid, here.y + radius);

    ScNode nearest = SC_NO_NODE;
    double least = radius * radius;
    for (guint32 row = sc_grid_row(grid, here.y - radius); row <= bottom; row++) {
        const ScRun run = sc_grid_run(grid, row, left, right);

        for (guint32 i = run.first; i < run.end; i++) {
            const ScNode other = grid->nodes[i];
            const double square = squared_distance(layout, node, other);
            const gboolean is_nearer = square < least || (square == least && other < nearest);
            if (other != node && is_nearer) {
                least = square;
                nearest = other;
            }
        }
    }

    return nearest;
}

/* Looks close by first and doubles the radius, which costs little where nodes are dense. There must be another node. */
static double gap_to_nearest(const ScLayout *layout, ScNode node) {
    double radius = 0.5 / grid_of(layout)->cells_per_unit;
    ScNode nearest = nearest_within(layout, node, radius);
    while (nearest == SC_NO_NODE && isfinite(radius)) {
        radius *= 2;
        nearest = nearest_within(layout, node, radius);
    }
    g_assert(nearest != SC_NO_NODE);

    const double dx = layout->points[nearest].x - layout->points[node].x;
    const double dy = layout->points[nearest].y - layout->points[node].y;
    return sqrt(dx * dx + dy * dy);
}

static double median_gap(const ScLayout *layout) {
    const guint32 n_samples = MIN(layout->n_nodes, GAP_SAMPLES);
    if (n_samples < 2)
        return 1;

    double gaps[GAP_SAMPLES];
    for (guint32 i = 0; i < n_samples; i++)
        gaps[i] = gap_to_nearest(layout, (ScNode)((guint64)i * layout->n_nodes / n_samples));

    const double median = gsl_stats_median(gaps, 1, n_samples);
    return median > 0 ? median : 1;
}

ScLayout *sc_layout_from_points(const ScPoint *points, guint32 n_nodes) {
    g_return_val_if_fail(points != NULL && n_nodes > 0, NULL);

    IndexedLayout *indexed = g_atomic_rc_box_new0(IndexedLayout);
    sc_grid_fill(&indexed->grid, points, n_nodes, 0);

    ScLayout *layout = &indexed->layout;
    layout->n_nodes = n_nodes;
    layout->points = g_memdup2(points, n_nodes * sizeof *points);
    layout->bounds = indexed->grid.bounds;
    layout->node_gap = median_gap(layout);
    return layout;
}

ScLayout *sc_layout_ref(ScLayout *layout) {
    g_return_val_if_fail(layout != NULL, NULL);

    return g_atomic_rc_box_acquire(layout);
}

static void clear_layout(IndexedLayout *indexed) {
    g_free(indexed->layout.points);
    sc_grid_clear(&indexed->grid);
}

void sc_layout_unref(ScLayout *layout) {
    g_return_if_fail(layout != NULL);

    g_atomic_rc_box_release_full(layout, (GDestroyNotify)clear_layout);
}

static gboolean is_inside(ScPoint point, const ScBounds *bounds) {
    return point.x >= bounds->left && point.x <= bounds->right && point.y >= bounds->top && point.y <= bounds->bottom;
}

static gboolean holds_all(const ScBounds *outer, const ScBounds *inner) {
    return outer->left <= inner->left && outer->right >= inner->right && outer->top <= inner->top &&
           outer->bottom >= inner->bottom;
}

void sc_layout_find(const ScLayout *layout, const ScBounds *bounds, GArray *nodes) {
    g_return_if_fail(layout != NULL && bounds != NULL && nodes != NULL);

    /* In their own order, which spares the caller jumps through memory. */
    if (holds_all(bounds, &layout->bounds)) {
        const guint first = nodes->len;
        g_array_set_size(nodes, first + layout->n_nodes);
        for (ScNode node = 0; node < layout->n_nodes; node++)
            g_array_index(nodes, ScNode, first + node) = node;
        return;
    }

    const ScGrid *grid = grid_of(layout);
    const guint32 left = sc_grid_column(grid, bounds->left);
    const guint32 right = sc_grid_column(grid, bounds->right);
    const guint32 bottom = sc_grid_row(grid, bounds->bottom);

    for (guint32 row = sc_grid_row(grid, bounds->top); row <= bottom; row++) {
        const ScRun run = sc_grid_run(grid, row, left, right);
        for (guint32 i = run.first; i < run.end; i++)
            if (is_inside(layout->points[grid->nodes[i]], bounds))
                g_array_append_val(nodes, grid->nodes[i]);
    }
}
