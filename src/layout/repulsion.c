#include "layout/repulsion.h"

enum { MOST_PER_RUN = 96 };

/* Added to each squared distance, as a share of the squared reach, so that no push is infinite. */
static const float CORE = 0.03F;

typedef struct {
    ScLanePoints push;
    ScLanes stiffness;
} Sum;

SC_KERNEL void add_run(const ScRepulsion *repulsion, ScRun run, const ScLanePoints *here, Sum *sum) {
    const guint32 stride = (run.end - run.first) / MOST_PER_RUN + 1;
    const float inverse_square = 1 / (repulsion->reach * repulsion->reach), core = CORE / inverse_square;
    Sum part = {0};
    for (guint32 i = run.first + stride / 2; i < run.end; i += stride) {
        const ScPoint other = repulsion->sorted[i];
        const ScLanes dx = here->x - other.x, dy = here->y - other.y, square = dx * dx + dy * dy;
        ScLanes closeness = 1 - square * inverse_square;
        sc_lanes_drop_negative(&closeness);
        const ScLanes strength = closeness / (square + core);
        part.push.x += dx * strength;
        part.push.y += dy * strength;
        part.stiffness += strength;
    }
    sum->push.x += part.push.x * (float)stride;
    sum->push.y += part.push.y * (float)stride;
    sum->stiffness += part.stiffness * (float)stride;
}

/* Up to SC_LANES nodes that follow each other in one row share the cells around them. */
SC_KERNEL void repel_group(const ScRepulsion *repulsion, guint32 row, ScRun group) {
    const ScGrid *grid = &repulsion->grid;
    const guint32 left = sc_grid_column(grid, repulsion->sorted[group.first].x);
    const guint32 right = sc_grid_column(grid, repulsion->sorted[group.end - 1].x);
    const ScLanePoints here = sc_lanes_load(repulsion->sorted + group.first);
    Sum sum = {0};
    for (guint32 near = row - (row > 0); near <= MIN(row + 1, grid->rows - 1); near++)
        add_run(repulsion, sc_grid_run(grid, near, left - (left > 0), MIN(right + 1, grid->columns - 1)), &here, &sum);
    for (guint32 lane = 0; lane < group.end - group.first; lane++) {
        const ScNode node = grid->nodes[group.first + lane];
        repulsion->pushes[node] = (ScPoint){sum.push.x[lane], sum.push.y[lane]};
        repulsion->stiffness[node] = sum.stiffness[lane];
    }
}

SC_KERNEL void repel_row(const ScRepulsion *repulsion, guint32 row) {
    const ScGrid *grid = &repulsion->grid;
    for (ScRun run = sc_grid_run(grid, row, 0, grid->columns - 1); run.first < run.end; run.first += SC_LANES)
        repel_group(repulsion, row, (ScRun){run.first, MIN(run.first + SC_LANES, run.end)});
}

SC_DEFINE_SWEEP(repel_rows, repel_row, ScRepulsion)

ScRepulsion sc_repulsion_new(guint32 n_points) {
    const gsize padded = (gsize)n_points + SC_LANES;
    return (ScRepulsion){g_new0(ScPoint, padded), g_new0(float, padded), n_points, .sorted = g_new0(ScPoint, padded)};
}

void sc_repulsion_sort(ScRepulsion *repulsion, const ScPoint *points, float reach) {
    repulsion->reach = reach;
    sc_grid_fill(&repulsion->grid, points, repulsion->n_points, reach);
    for (guint32 i = 0; i < repulsion->n_points; i++)
        repulsion->sorted[i] = points[repulsion->grid.nodes[i]];
}

void sc_repulsion_sum(const ScRepulsion *repulsion) {
    repel_rows(repulsion, repulsion->grid.rows);
}

void sc_repulsion_clear(ScRepulsion *repulsion) {
    g_clear_pointer(&repulsion->pushes, g_free);
    g_clear_pointer(&repulsion->stiffness, g_free);
    g_clear_pointer(&repulsion->sorted, g_free);
    sc_grid_clear(&repulsion->grid);
}
