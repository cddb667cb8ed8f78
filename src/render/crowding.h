/* Where the edges of a drawing lie thickly: a count of their middles in each cell of a coarse grid. */
#pragma once

#include "layout/layout.h"

enum { SC_CROWDING_SIDE = 128, SC_CROWDING_CELLS = SC_CROWDING_SIDE * SC_CROWDING_SIDE };

typedef struct {
    ScPoint origin;
    float columns_per_unit, rows_per_unit;
    guint32 *counts;
} ScCrowding;

/* Without any edge yet. All points must lie within the bounds. */
ScCrowding sc_crowding_new(const ScBounds *bounds);
void sc_crowding_clear(ScCrowding *crowding);

/* The place in `counts`. */
static inline int sc_crowding_cell(const ScCrowding *crowding, ScPoint point) {
    const int column = (int)((point.x - crowding->origin.x) * crowding->columns_per_unit);
    const int row = (int)((point.y - crowding->origin.y) * crowding->rows_per_unit);
    return MIN(row, SC_CROWDING_SIDE - 1) * SC_CROWDING_SIDE + MIN(column, SC_CROWDING_SIDE - 1);
}

static inline int sc_crowding_cell_between(const ScCrowding *crowding, ScPoint from, ScPoint to) {
    return sc_crowding_cell(crowding, (ScPoint){.x = (from.x + to.x) / 2, .y = (from.y + to.y) / 2});
}

/* The mean count of the cells that have any. */
double sc_crowding_mean(const ScCrowding *crowding);

/* The least count at an edge's ends and middle, and at least 1. */
guint32 sc_crowding_least(const ScCrowding *crowding, ScPoint from, ScPoint to);
