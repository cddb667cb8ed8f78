/* Local forces: edges pull, nodes close by push, and a weak spring holds each node to the place that stress gave it.
 * Lengths and strengths follow from the graph's mean degree and from how densely its nodes lie. */
#include "layout/repulsion.h"
#include "layout/sketch.h"

/* For each edge of a mean node. More pressure scores better on stress, but swells corridors until they vanish. */
static const float PRESSURE = 0.24F, ANCHORING = 0.01F;

/* Where nodes lie closer than this gap, their springs slacken, or the densest parts could not open up. */
static const float DENSE_GAP = 0.055F, LEAST_HOLD = 0.1F;

/* Repulsion grows from nothing over the first share of the rounds, so that neighbours can pass others to meet. */
static const float GATHERING_ENDS = 0.3F;

/* Its reach then shrinks from a cluster's size to a node's own, and motion dies down. */
static const float SETTLING_BEGINS = 0.45F, SETTLING_ENDS = 0.95F;
static const float FIRST_REACH_IN_GAPS = 2, FIRST_REACH_IN_MOVES = 0.4F, LAST_REACH_IN_GAPS = 1.5F;
static const float FIRST_MOMENTUM = 0.8F, LAST_MOMENTUM = 0.5F;

/* Pushes come from all sides, so only this share of their stiffness resists a step. */
static const float CROWD_DRAG = 0.3F;

/* An edge pulls hardest at a length whose square is about this many gaps times one move, and less beyond. A few long
 * edges then cost little, and clusters can part. */
static const float EDGE_YIELD = 4;

typedef struct {
    const ScSketch *sketch;
    const ScRepulsion *repulsion;
    const ScPoint *anchors;
    ScPoint *velocities;
    float gap, degree, anchoring;
    float reach, push, momentum;
} Round;

/* Leaves each node's pull in `next`. */
SC_KERNEL void pull_bundle(const Round *round, guint32 bundle) {
    const ScSketch *sketch = round->sketch;
    const gsize first = (gsize)bundle * SC_LANES;
    const ScLanePoints here = sc_lanes_load(sketch->points + first), anchor = sc_lanes_load(round->anchors + first);
    const float anchoring = round->anchoring, yield = 1 + 1 / (EDGE_YIELD * round->gap);
    ScLanePoints pull = {(anchor.x - here.x) * anchoring, (anchor.y - here.y) * anchoring};
    for (guint32 row = sketch->bundles.first[bundle]; row < sketch->bundles.first[bundle + 1]; row++) {
        const ScLanePoints there = sc_lanes_gather(sketch->points, sc_bundles_row(&sketch->bundles, row));
        const ScLanes dx = there.x - here.x, dy = there.y - here.y;
        const ScLanes weight = 1 / (1 + (dx * dx + dy * dy) * yield);
        pull.x += dx * weight;
        pull.y += dy * weight;
    }
    sc_lanes_store(&pull, sketch->next + first);
}

SC_DEFINE_SWEEP(pull_bundles, pull_bundle, Round)

SC_KERNEL void move_bundle(const Round *round, guint32 bundle) {
    const ScSketch *sketch = round->sketch;
    const gsize first = (gsize)bundle * SC_LANES;
    const ScLanePoints pull = sc_lanes_load(sketch->next + first),
                       push = sc_lanes_load(round->repulsion->pushes + first);
    const ScLanes degree = *(const ScLanes *)(sketch->bundles.degrees + first);
    const ScLanes crowd = *(const ScLanes *)(round->repulsion->stiffness + first);
    const ScLanes step = 1 / (degree + round->anchoring + crowd * (round->push * CROWD_DRAG));
    ScLanePoints here = sc_lanes_load(sketch->points + first), velocity = sc_lanes_load(round->velocities + first);
    velocity.x = velocity.x * round->momentum + (pull.x + push.x * round->push) * step;
    velocity.y = velocity.y * round->momentum + (pull.y + push.y * round->push) * step;
    here.x += velocity.x;
    here.y += velocity.y;
    sc_lanes_store(&velocity, round->velocities + first);
    sc_lanes_store(&here, sketch->next + first);
}

SC_DEFINE_SWEEP(move_bundles, move_bundle, Round)

/* The side of the square that a node would have to itself, were the nodes spread evenly over the ground they cover. */
static float even_gap(const ScSketch *sketch) {
    g_auto(ScGrid) grid = {0};
    sc_grid_fill(&grid, sketch->points, sketch->links->n_nodes, 1);
    guint32 covered = 0;
    for (gsize cell = 0; cell < (gsize)grid.columns * grid.rows; cell++)
        covered += grid.first[cell + 1] > grid.first[cell];
    return sqrtf((float)covered / (float)sketch->links->n_nodes);
}

static float hold_of(float gap) {
    const float room = gap * gap / (DENSE_GAP * DENSE_GAP);
    return CLAMP(room * room, LEAST_HOLD, 1);
}

static void follow_schedule(Round *round, float share_done) {
    const float gathered = MIN(1, share_done / GATHERING_ENDS);
    const float unsettled = CLAMP((SETTLING_ENDS - share_done) / (SETTLING_ENDS - SETTLING_BEGINS), 0, 1);
    const float first_gaps = FIRST_REACH_IN_GAPS + FIRST_REACH_IN_MOVES / round->gap;
    const float gaps = LAST_REACH_IN_GAPS + (first_gaps - LAST_REACH_IN_GAPS) * unsettled * unsettled;
    const float pressure = PRESSURE * (float)round->sketch->options->spacing * gathered * gathered;
    round->reach = gaps * round->gap;
    /* The nodes within reach number about gaps², so the pressure stays as the reach shrinks. */
    round->push = pressure * round->degree * round->gap / (gaps * gaps);
    round->momentum = LAST_MOMENTUM + (FIRST_MOMENTUM - LAST_MOMENTUM) * unsettled;
}

gboolean sc_sketch_settle(ScSketch *sketch, GError **error) {
    const guint32 n_nodes = sketch->links->n_nodes;
    const gsize padded = (gsize)sketch->bundles.count * SC_LANES;
    g_autofree ScPoint *anchors = g_memdup2(sketch->points, padded * sizeof(ScPoint));
    g_autofree ScPoint *velocities = g_new0(ScPoint, padded);
    g_auto(ScRepulsion) repulsion = sc_repulsion_new(n_nodes);
    const float degree = (float)sketch->links->first[n_nodes] / (float)n_nodes;
    Round round = {sketch, &repulsion, anchors, velocities, even_gap(sketch), degree};
    round.anchoring = ANCHORING * hold_of(round.gap) * degree;
    for (guint done = 1; done <= SC_FORCE_ROUNDS; done++) {
        follow_schedule(&round, (float)done / SC_FORCE_ROUNDS);
        /* Sorting takes one thread, so the others pull meanwhile. */
#pragma omp task shared(repulsion)
        sc_repulsion_sort(&repulsion, sketch->points, round.reach);
        pull_bundles(&round, sketch->bundles.count);
#pragma omp taskwait
        sc_repulsion_sum(&repulsion);
        move_bundles(&round, sketch->bundles.count);
        if (!sc_sketch_end_round(sketch, error))
            return FALSE;
    }
    return TRUE;
}
