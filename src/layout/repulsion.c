/* A push ends at the reach. So the nodes are sorted into cells that wide, and each looks only at its own cell and the
 * eight around it. Where that would be many nodes, their pressure stands in for the pairs. */
#include "layout/repulsion.h"

#include "base/memory.h"

enum { MOST_PER_RUN = 96, MOST_GAPS_FOR_PAIRS = 3 };

/* Added to each squared distance, as a share of the squared reach, so that no push is infinite. */
static const float CORE = 0.03F;

typedef struct {
    ScLanePoints push;
    ScLanes stiffness;
} Sum;

/* Of a long run only every so many nodes push, but that many times as hard. */
SC_KERNEL void add_run(const ScRepulsion *repulsion, ScRun run, const ScLanePoints *here, Sum *sum) {
    const guint32 stride = (run.end - run.first) / MOST_PER_RUN + 1;
    const float per_squared_reach = 1 / (repulsion->reach * repulsion->reach);
    const float core = CORE / per_squared_reach;

    Sum part = {0};
    for (guint32 i = run.first + stride / 2; i < run.end; i += stride) {
        const ScPoint other = repulsion->sorted[i];
        const ScLanes dx = here->x - other.x;
        const ScLanes dy = here->y - other.y;
        const ScLanes square = dx * dx + dy * dy;

        ScLanes closeness = 1 - square * per_squared_reach;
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
    const guint32 first_column = sc_grid_column(grid, repulsion->sorted[group.first].x);
    const guint32 last_column = sc_grid_column(grid, repulsion->sorted[group.end - 1].x);
    const guint32 left = first_column > 0 ? first_column - 1 : 0;
    const guint32 right = MIN(last_column + 1, grid->columns - 1);
    const guint32 top = row > 0 ? row - 1 : 0;
    const guint32 bottom = MIN(row + 1, grid->rows - 1);

    const ScLanePoints here = sc_lanes_load(repulsion->sorted + group.first);
    Sum sum = {0};
    for (guint32 near_row = top; near_row <= bottom; near_row++)
        add_run(repulsion, sc_grid_run(grid, near_row, left, right), &here, &sum);

    for (guint32 lane = 0; lane < group.end - group.first; lane++) {
        const ScNode node = grid->nodes[group.first + lane];
        repulsion->pushes[node] = (ScPoint){.x = sum.push.x[lane], .y = sum.push.y[lane]};
        repulsion->stiffness[node] = sum.stiffness[lane];
    }
}

SC_KERNEL void repel_row(const ScRepulsion *repulsion, guint32 row) {
    const ScRun run = sc_grid_run(&repulsion->grid, row, 0, repulsion->grid.columns - 1);

    for (guint32 first = run.first; first < run.end; first += SC_LANES)
        repel_group(repulsion, row, (ScRun){.first = first, .end = MIN(first + SC_LANES, run.end)});
}

SC_DEFINE_SWEEP(repel_rows, repel_row, ScRepulsion)

ScRepulsion sc_repulsion_new(guint32 n_points, float gap) {
    const gsize padded = (gsize)n_points + SC_LANES;

    return (ScRepulsion){
        .pushes = sc_memory_new_large(padded, sizeof(ScPoint)),
        .stiffness = sc_memory_new_large(padded, sizeof(float)),
        .n_points = n_points,
        .gap = gap,
        .sorted = sc_memory_new_large(padded, sizeof(ScPoint)),
    };
}

static gboolean reaches_many(const ScRepulsion *repulsion) {
    return repulsion->reach > MOST_GAPS_FOR_PAIRS * repulsion->gap;
}

void sc_repulsion_prepare(ScRepulsion *repulsion, const ScPoint *points, float reach) {
    g_return_if_fail(repulsion != NULL && points != NULL);

    repulsion->points = points;
    repulsion->reach = reach;
    if (reaches_many(repulsion)) {
        sc_pressure_measure(&repulsion->pressure, points, repulsion->n_points, reach);
        return;
    }

    sc_grid_fill(&repulsion->grid, points, repulsion->n_points, reach);
    for (guint32 i = 0; i < repulsion->n_points; i++)
        repulsion->sorted[i] = points[repulsion->grid.nodes[i]];
}

void sc_repulsion_sum(const ScRepulsion *repulsion) {
    g_return_if_fail(repulsion != NULL);

    if (reaches_many(repulsion))
        sc_pressure_apply(&repulsion->pressure, repulsion->points, repulsion->n_points, repulsion->pushes,
                          repulsion->stiffness);
    else
        repel_rows(repulsion, repulsion->grid.rows);
}

void sc_repulsion_clear(ScRepulsion *repulsion) {
    g_clear_pointer(&repulsion->pushes, g_free);
    g_clear_pointer(&repulsion->stiffness, g_free);
    g_clear_pointer(&repulsion->sorted, g_free);
    sc_pressure_clear(&repulsion->pressure);
    sc_grid_clear(&repulsion->grid);
}
