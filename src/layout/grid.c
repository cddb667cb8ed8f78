#include "layout/grid.h"

#include <math.h>

#include "base/memory.h"

enum { MOST_CELLS_PER_POINT = 4 };

ScBounds sc_points_bounds(const ScPoint *points, guint32 n_points) {
    float left = points[0].x;
    float right = left;
    float top = points[0].y;
    float bottom = top;

#pragma omp simd reduction(min : left, top) reduction(max : right, bottom)
    for (guint32 i = 0; i < n_points; i++) {
        left = MIN(left, points[i].x);
        right = MAX(right, points[i].x);
        top = MIN(top, points[i].y);
        bottom = MAX(bottom, points[i].y);
    }

    return (ScBounds){.left = left, .top = top, .right = right, .bottom = bottom};
}

static void choose_cells(ScGrid *grid, guint32 n_points, double side) {
    const double width = grid->bounds.right - grid->bounds.left;
    const double height = grid->bounds.bottom - grid->bounds.top;
    const double most_cells = (double)MOST_CELLS_PER_POINT * n_points;

    /* Points along a line cover no area, so their cells are bounded by its length. */
    const double side_by_area = sqrt(width * height / most_cells);
    const double side_by_length = (width + height) / most_cells;
    side = MAX(side, MAX(side_by_area, side_by_length));

    grid->cells_per_unit = side > FLT_MIN ? (float)(1 / side) : 1;
    grid->columns = (guint32)(width * grid->cells_per_unit) + 1;
    grid->rows = (guint32)(height * grid->cells_per_unit) + 1;
}

/* The same counting sort as in sc_adjacency_reverse. */
static void sort_by_cell(const ScGrid *grid, guint32 n_points) {
    const gsize n_cells = (gsize)grid->columns * grid->rows;
    const guint32 *cells = grid->cells;
    guint32 *first = grid->first;
    ScNode *nodes = grid->nodes;

    memset(first, 0, (n_cells + 2) * sizeof *first);
    for (ScNode node = 0; node < n_points; node++)
        first[cells[node] + 2]++;
    for (gsize cell = 0; cell < n_cells; cell++)
        first[cell + 2] += first[cell + 1];

    guint32 *cursors = first + 1;
    for (ScNode node = 0; node < n_points; node++)
        nodes[cursors[cells[node]]++] = node;
}

void sc_grid_fill(ScGrid *grid, const ScPoint *points, guint32 n_points, double side) {
    g_return_if_fail(grid != NULL && points != NULL && n_points > 0);

    grid->bounds = sc_points_bounds(points, n_points);
    choose_cells(grid, n_points, side);

    grid->first = g_renew(guint32, grid->first, (gsize)grid->columns * grid->rows + 2);
    if (!grid->nodes) {
        grid->cells = sc_memory_new_large(n_points, sizeof *grid->cells);
        grid->nodes = sc_memory_new_large(n_points, sizeof *grid->nodes);
    }

    for (ScNode node = 0; node < n_points; node++)
        grid->cells[node] = sc_grid_row(grid, points[node].y) * grid->columns + sc_grid_column(grid, points[node].x);
    sort_by_cell(grid, n_points);
}

void sc_grid_clear(ScGrid *grid) {
    g_clear_pointer(&grid->first, g_free);
    g_clear_pointer(&grid->nodes, g_free);
    g_clear_pointer(&grid->cells, g_free);
}
