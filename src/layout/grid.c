#include "layout/grid.h"

#include <math.h>

enum { MOST_CELLS_PER_POINT = 4 };

static ScBounds bounds_of(const ScPoint *points, guint32 n_points) {
    float left = points[0].x, right = left, top = points[0].y, bottom = top;
#pragma omp simd reduction(min : left, top) reduction(max : right, bottom)
    for (guint32 i = 0; i < n_points; i++) {
        left = MIN(left, points[i].x);
        right = MAX(right, points[i].x);
        top = MIN(top, points[i].y);
        bottom = MAX(bottom, points[i].y);
    }
    return (ScBounds){left, top, right, bottom};
}

static void choose_cells(ScGrid *grid, guint32 n_points, double side) {
    const double width = grid->bounds.right - grid->bounds.left, height = grid->bounds.bottom - grid->bounds.top;
    const double most = (double)MOST_CELLS_PER_POINT * n_points;
    side = MAX(side, MAX(sqrt(width * height / most), (width + height) / most));
    grid->cells_per_unit = side > FLT_MIN ? (float)(1 / side) : 1;
    grid->columns = (guint32)(width * grid->cells_per_unit) + 1;
    grid->rows = (guint32)(height * grid->cells_per_unit) + 1;
}

void sc_grid_fill(ScGrid *grid, const ScPoint *points, guint32 n_points, double side) {
    grid->bounds = bounds_of(points, n_points);
    choose_cells(grid, n_points, side);
    const gsize n_cells = (gsize)grid->columns * grid->rows;
    guint32 *first = grid->first = g_renew(guint32, grid->first, n_cells + 2);
    guint32 *cells = grid->cells = g_renew(guint32, grid->cells, n_points);
    ScNode *nodes = grid->nodes = g_renew(ScNode, grid->nodes, n_points);
    memset(first, 0, (n_cells + 2) * sizeof *first);
    for (ScNode node = 0; node < n_points; node++)
        cells[node] = sc_grid_row(grid, points[node].y) * grid->columns + sc_grid_column(grid, points[node].x);
    for (ScNode node = 0; node < n_points; node++)
        first[cells[node] + 2]++;
    for (gsize cell = 0; cell < n_cells; cell++)
        first[cell + 2] += first[cell + 1];
    for (ScNode node = 0; node < n_points; node++)
        nodes[first[cells[node] + 1]++] = node;
}

void sc_grid_clear(ScGrid *grid) {
    g_clear_pointer(&grid->first, g_free);
    g_clear_pointer(&grid->nodes, g_free);
    g_clear_pointer(&grid->cells, g_free);
}
