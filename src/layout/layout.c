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

static ScNode nearest_except(const ScLayout *layout, double x, double y, double radius, ScNode except) {
    const ScGrid *grid = grid_of(layout);
    const guint32 left = sc_grid_column(grid, x - radius), right = sc_grid_column(grid, x + radius);
    ScNode nearest = SC_NO_NODE;
    double least = radius * radius;
    for (guint32 row = sc_grid_row(grid, y - radius); row <= sc_grid_row(grid, y + radius); row++)
        for (ScRun run = sc_grid_run(grid, row, left, right); run.first < run.end; run.first++) {
            const ScNode node = grid->nodes[run.first];
            const double dx = layout->points[node].x - x, dy = layout->points[node].y - y, square = dx * dx + dy * dy;
            if (node != except && (square < least || (square == least && node < nearest))) {
                least = square;
                nearest = node;
            }
        }
    return nearest;
}

/* Looks close by first, so that a wide radius costs little where nodes are dense. */
static ScNode search_outwards(const ScLayout *layout, double x, double y, double radius, ScNode except) {
    double reach = 0.5 / grid_of(layout)->cells_per_unit;
    for (;;) {
        const ScNode nearest = nearest_except(layout, x, y, MIN(reach, radius), except);
        if (nearest != SC_NO_NODE || !(reach < radius))
            return nearest;
        reach *= 2;
    }
}

static double median_gap(const ScLayout *layout) {
    double gaps[GAP_SAMPLES];
    const guint32 n_samples = MIN(layout->n_nodes, GAP_SAMPLES);
    if (n_samples < 2)
        return 1;
    for (guint32 i = 0; i < n_samples; i++) {
        const ScNode node = (ScNode)((guint64)i * layout->n_nodes / n_samples);
        const ScPoint here = layout->points[node];
        const ScPoint other = layout->points[search_outwards(layout, here.x, here.y, INFINITY, node)];
        const double dx = other.x - here.x, dy = other.y - here.y;
        gaps[i] = sqrt(dx * dx + dy * dy);
    }
    const double median = gsl_stats_median(gaps, 1, n_samples);
    return median > 0 ? median : 1;
}

ScLayout *sc_layout_from_points(const ScPoint *points, guint32 n_nodes) {
    IndexedLayout *indexed = g_atomic_rc_box_new0(IndexedLayout);
    ScLayout *layout = &indexed->layout;
    sc_grid_fill(&indexed->grid, points, n_nodes, 0);
    *layout = (ScLayout){n_nodes, g_memdup2(points, n_nodes * sizeof *points), indexed->grid.bounds};
    layout->node_gap = median_gap(layout);
    return layout;
}

ScLayout *sc_layout_ref(ScLayout *layout) {
    return g_atomic_rc_box_acquire(layout);
}

static void clear(IndexedLayout *indexed) {
    g_free(indexed->layout.points);
    sc_grid_clear(&indexed->grid);
}

void sc_layout_unref(ScLayout *layout) {
    g_atomic_rc_box_release_full(layout, (GDestroyNotify)clear);
}

ScNode sc_layout_nearest(const ScLayout *layout, double x, double y, double radius) {
    return search_outwards(layout, x, y, radius, SC_NO_NODE);
}

void sc_layout_find(const ScLayout *layout, const ScBounds *bounds, GArray *nodes) {
    const ScGrid *grid = grid_of(layout);
    const guint32 left = sc_grid_column(grid, bounds->left), right = sc_grid_column(grid, bounds->right);
    for (guint32 row = sc_grid_row(grid, bounds->top); row <= sc_grid_row(grid, bounds->bottom); row++)
        for (ScRun run = sc_grid_run(grid, row, left, right); run.first < run.end; run.first++) {
            const ScPoint point = layout->points[grid->nodes[run.first]];
            if (point.x >= bounds->left && point.x <= bounds->right && point.y >= bounds->top &&
                point.y <= bounds->bottom)
                g_array_append_val(nodes, grid->nodes[run.first]);
        }
}
