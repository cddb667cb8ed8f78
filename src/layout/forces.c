#include "layout/pose.h"
#include "layout/repulsion.h"
#include "layout/sketch.h"

typedef struct {
    const ScSketch *sketch;
    const ScRepulsion *repulsion;
    const ScPoint *anchors;
    ScPoint *velocities;
    float push, anchoring, momentum, softness, step, stiff;
} Round;

SC_KERNEL void move_bundle(const Round *round, guint32 bundle) {
    const ScSketch *sketch = round->sketch;
    const gsize first = (gsize)bundle * SC_LANES;
    ScLanePoints here = sc_lanes_load(sketch->points + first), velocity = sc_lanes_load(round->velocities + first);
    const ScLanePoints anchor = sc_lanes_load(round->anchors + first);
    const ScLanePoints push = sc_lanes_load(round->repulsion->pushes + first);
    ScLanePoints force = {push.x * round->push + (anchor.x - here.x) * round->anchoring,
                          push.y * round->push + (anchor.y - here.y) * round->anchoring};
    for (guint32 row = sketch->bundles.first[bundle]; row < sketch->bundles.first[bundle + 1]; row++) {
        const ScLanePoints there = sc_lanes_gather(sketch->points, sc_bundles_row(&sketch->bundles, row));
        const ScLanes dx = there.x - here.x, dy = there.y - here.y;
        const ScLanes weight = 1 / (1 + (dx * dx + dy * dy) * round->softness);
        force.x += dx * weight;
        force.y += dy * weight;
    }
    const ScLanes step =
        round->step / (*(const ScLanes *)(sketch->bundles.degrees + first) + round->anchoring +
                       *(const ScLanes *)(round->repulsion->stiffness + first) * round->push * round->stiff);
    velocity.x = velocity.x * round->momentum + force.x * step;
    velocity.y = velocity.y * round->momentum + force.y * step;
    here.x += velocity.x;
    here.y += velocity.y;
    sc_lanes_store(&velocity, round->velocities + first);
    sc_lanes_store(&here, sketch->next + first);
}

SC_DEFINE_SWEEP(move_bundles, move_bundle, Round, 64)

/* The side of the square that a node would have to itself, were the nodes spread evenly over the ground they cover. */
static float even_gap(const ScSketch *sketch) {
    g_auto(ScGrid) grid = {0};
    sc_grid_fill(&grid, sketch->points, sketch->links->n_nodes, 1);
    guint32 covered = 0;
    for (gsize cell = 0; cell < (gsize)grid.columns * grid.rows; cell++)
        covered += grid.first[cell + 1] > grid.first[cell];
    return sqrtf((float)covered / (float)sketch->links->n_nodes);
}

gboolean sc_sketch_settle(ScSketch *sketch, GError **error) {
    const guint32 n_nodes = sketch->links->n_nodes;
    const gsize padded = (gsize)sketch->bundles.count * SC_LANES;
    g_autofree ScPoint *anchors = g_memdup2(sketch->points, padded * sizeof(ScPoint));
    g_autofree ScPoint *velocities = g_new0(ScPoint, padded);
    g_auto(ScRepulsion) repulsion = {0};
    const float gap = even_gap(sketch), degree = (float)sketch->links->first[n_nodes] / (float)n_nodes;
    Round round = {sketch, &repulsion, anchors, velocities};
    round.anchoring = 0.02F * degree;
    round.push = 0.04F * degree * gap * sketch->options->spacing;
    round.momentum = 0.7F;
    round.softness = 1;
    round.step = 1;
    round.stiff = 0.3F;
    for (guint i = 0; i < SC_FORCE_ROUNDS; i++) {
        sc_repulsion_update(&repulsion, sketch->points, n_nodes, 2.5F * gap);
        move_bundles(&round, sketch->bundles.count);
        if (!sc_sketch_end_round(sketch, error))
            return FALSE;
    }
    return TRUE;
}
