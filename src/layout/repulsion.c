#include "layout/repulsion.h"

enum { MOST_PER_RUN = 128 };

typedef struct {
    const ScRepulsion *repulsion;
    float inverse_square; /* Of the reach. */
    float core;           /* Added to each squared distance, so that no push is infinite. */
} Field;

typedef struct {
    ScLanePoints push;
    ScLanes stiffness;
} Sum;

SC_KERNEL void add_run(const Field *field, ScRun run, const ScLanePoints *here, Sum *sum) {
    const guint32 stride = (run.end - run.first) / MOST_PER_RUN + 1;
    Sum part = {0};
    for (guint32 i = run.first + stride / 2; i < run.end; i += stride) {
        const ScPoint other = field->repulsion->sorted[i];
        const ScLanes dx = here->x - other.x, dy = here->y - other.y, square = dx * dx + dy * dy;
        ScLanes closeness = 1 - square * field->inverse_square;
        sc_lanes_drop_negative(&closeness);
        const ScLanes strength = closeness / (square + field->core);
        part.push.x += dx * strength;
        part.push.y += dy * strength;
        part.stiffness += strength;
    }
    sum->push.x += part.push.x * (float)stride;
    sum->push.y += part.push.y * (float)stride;
    sum->stiffness += part.stiffness * (float)stride;
}

/* Up to SC_LANES nodes that follow each other in one row share the cells around them. */
SC_KERNEL void repel_group(const Field *field, guint32 row, ScRun group) {
    const ScRepulsion *repulsion = field->repulsion;
    const ScGrid *grid = &repulsion->grid;
    const guint32 left = sc_grid_column(grid, repulsion->sorted[group.first].x);
    const guint32 right = sc_grid_column(grid, repulsion->sorted[group.end - 1].x);
    const ScLanePoints here = sc_lanes_load(repulsion->sorted + group.first);
    Sum sum = {0};
    for (guint32 near = row - (row > 0); near <= MIN(row + 1, grid->rows - 1); near++)
        add_run(field, sc_grid_run(grid, near, left - (left > 0), MIN(right + 1, grid->columns - 1)), &here, &sum);
    for (guint32 lane = 0; lane < group.end - group.first; lane++) {
        const ScNode node = grid->nodes[group.first + lane];
        repulsion->pushes[node] = (ScPoint){sum.push.x[lane], sum.push.y[lane]};
        repulsion->stiffness[node] = sum.stiffness[lane];
    }
}

SC_KERNEL void repel_row(const Field *field, guint32 row) {
    const ScGrid *grid = &field->repulsion->grid;
    for (ScRun run = sc_grid_run(grid, row, 0, grid->columns - 1); run.first < run.end; run.first += SC_LANES)
        repel_group(field, row, (ScRun){run.first, MIN(run.first + SC_LANES, run.end)});
}

SC_DEFINE_SWEEP(repel_rows, repel_row, Field, 4)

void sc_repulsion_update(ScRepulsion *repulsion, const ScPoint *points, guint32 n_points, float reach) {
    if (!repulsion->sorted) {
        repulsion->pushes = g_new0(ScPoint, n_points + SC_LANES);
        repulsion->stiffness = g_new0(float, n_points + SC_LANES);
        repulsion->sorted = g_new0(ScPoint, n_points + SC_LANES);
    }
    sc_grid_fill(&repulsion->grid, points, n_points, reach);
#pragma omp parallel for if (n_points > SC_FEW_NODES)
    for (guint32 i = 0; i < n_points; i++)
        repulsion->sorted[i] = points[repulsion->grid.nodes[i]];
    const Field field = {repulsion, 1 / (reach * reach), reach * reach * 0.02F};
    repel_rows(&field, repulsion->grid.rows);
}

void sc_repulsion_clear(ScRepulsion *repulsion) {
    g_clear_pointer(&repulsion->pushes, g_free);
    g_clear_pointer(&repulsion->stiffness, g_free);
    g_clear_pointer(&repulsion->sorted, g_free);
    sc_grid_clear(&repulsion->grid);
}
