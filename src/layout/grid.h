#pragma once

#include "layout/layout.h"

/* Points sorted into square cells, row by row, so that a run of cells in one row is one run of `nodes`.
 * Start with all zeros. */
typedef struct {
    ScBounds bounds;
    float cells_per_unit;
    guint32 columns, rows;
    guint32 *first; /* Into `nodes`, for each cell and one more. */
    ScNode *nodes;
    guint32 *cells; /* For each node. */
} ScGrid;

/* The places in `nodes` from `first` up to, but not including, `end`. */
typedef struct {
    guint32 first, end;
} ScRun;

/* Of at least one point. */
ScBounds sc_points_bounds(const ScPoint *points, guint32 n_points);

/* Sorts the points anew; their number stays the same. Cells are at least `side` wide, and wider where they would
 * far outnumber the points. Time and memory O(points). */
void sc_grid_fill(ScGrid *grid, const ScPoint *points, guint32 n_points, double side);
void sc_grid_clear(ScGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScGrid, sc_grid_clear)

/* Places outside the grid belong to the nearest column or row. */
static inline guint32 sc_grid_column(const ScGrid *grid, double x) {
    const double column = (x - grid->bounds.left) * grid->cells_per_unit;
    return column > 0 ? (guint32)MIN(column, grid->columns - 1) : 0;
}

static inline guint32 sc_grid_row(const ScGrid *grid, double y) {
    const double row = (y - grid->bounds.top) * grid->cells_per_unit;
    return row > 0 ? (guint32)MIN(row, grid->rows - 1) : 0;
}

/* The nodes of one row from column `left` to column `right`, both included. */
static inline ScRun sc_grid_run(const ScGrid *grid, guint32 row, guint32 left, guint32 right) {
    const guint32 *first = grid->first + (gsize)row * grid->columns;
    return (ScRun){.first = first[left], .end = first[right + 1]};
}
