/* Local forces: edges pull, nodes close by push, and a weak spring holds each node to the place that stress gave it.
 * Lengths and strengths follow from the graph's mean degree and from how densely its nodes lie. */
#include "base/memory.h"
#include "layout/repulsion.h"
#include "layout/sketch.h"

/* For each edge of a mean node. More pressure scores better on stress, but swells corridors until they vanish. */
static const float PRESSURE = 0.22F;
static const float ANCHORING = 0.014F;

/* Where nodes lie closer than this gap, their springs slacken, or the densest parts could not open up. */
static const float DENSE_GAP = 0.055F;
static const float LEAST_HOLD = 0.04F;

/* Repulsion grows from nothing over the first share of the rounds, so that neighbours can pass others to meet. */
static const float GATHERING_ENDS = 0.12F;

/* Its reach then shrinks from a cluster's size to a node's own, and motion dies down. */
static const float SETTLING_BEGINS = 0.42F;
static const float SETTLING_ENDS = 0.84F;
static const float FIRST_REACH_IN_GAPS = 2.3F;
static const float FIRST_REACH_IN_MOVES = 1.2F;
static const float LAST_REACH_IN_GAPS = 1.5F;
static const float FIRST_MOMENTUM = 0.8F;
static const float LAST_MOMENTUM = 0.1F;

/* Pushes come from all sides, so only this share of their stiffness resists a step. */
static const float CROWD_DRAG = 0.4F;

/* An edge of length l pulls with l / (1 + yield × l²), so a few long ones cost little, and clusters can part. The yield
 * grows as nodes lie closer. A graph that fits into the plane has little, which keeps its edges even. */
static const float FLAT_GAP = 0.6F;
static const float YIELD_TIMES_GAP = 0.33F;
static const float DEEP_YIELD = 2.5F;

typedef struct {
    const ScSketch *sketch;
    const ScRepulsion *repulsion;
    const ScPoint *anchors;
    ScPoint *velocities;
    float *tensions; /* How fast the pull of a node's edges changes when it moves. */

    /* The same in every round. */
    float gap; /* See even_gap. */
    float mean_degree;
    float yield;
    float anchoring; /* The strength of the spring to a node's anchor. */

    /* Set by the schedule. */
    float reach;
    float push;
    float momentum;
} Round;

/* Leaves each node's pull in `next`, and its tension. */
SC_KERNEL void pull_bundle(const Round *round, guint32 bundle) {
    const ScSketch *sketch = round->sketch;
    const gsize first = (gsize)bundle * SC_LANES;
    const ScLanePoints here = sc_lanes_load(sketch->points + first);
    const ScLanePoints anchor = sc_lanes_load(round->anchors + first);

    /* Where a node stands in for a neighbour that it lacks, the loop adds 1 too much. */
    const guint32 n_rows = sketch->bundles.first[bundle + 1] - sketch->bundles.first[bundle];
    ScLanes tension = *(const ScLanes *)(sketch->bundles.degrees + first) - (float)n_rows;

    ScLanePoints pull = {.x = (anchor.x - here.x) * round->anchoring, .y = (anchor.y - here.y) * round->anchoring};
    for (guint32 row = sketch->bundles.first[bundle]; row < sketch->bundles.first[bundle + 1]; row++) {
        const ScLanePoints there = sc_lanes_gather(sketch->points, sc_bundles_row(&sketch->bundles, row));
        const ScLanes dx = there.x - here.x;
        const ScLanes dy = there.y - here.y;
        const ScLanes weight = 1 / (1 + (dx * dx + dy * dy) * round->yield);

        pull.x += dx * weight;
        pull.y += dy * weight;
        tension += weight;
    }

    sc_lanes_store(&pull, sketch->next + first);
    *(ScLanes *)(round->tensions + first) = tension;
}

SC_DEFINE_SWEEP(pull_bundles, pull_bundle, Round)

/* Replaces the pull in `next` by the node's new place. The stiffer its surroundings, the shorter is its step. */
SC_KERNEL void move_bundle(const Round *round, guint32 bundle) {
    const ScSketch *sketch = round->sketch;
    const gsize first = (gsize)bundle * SC_LANES;
    const ScLanePoints pull = sc_lanes_load(sketch->next + first);
    const ScLanePoints push = sc_lanes_load(round->repulsion->pushes + first);

    const ScLanes tension = *(const ScLanes *)(round->tensions + first);
    const ScLanes crowd = *(const ScLanes *)(round->repulsion->stiffness + first);
    const ScLanes step = 1 / (tension + round->anchoring + crowd * (round->push * CROWD_DRAG));

    ScLanePoints velocity = sc_lanes_load(round->velocities + first);
    velocity.x = velocity.x * round->momentum + (pull.x + push.x * round->push) * step;
    velocity.y = velocity.y * round->momentum + (pull.y + push.y * round->push) * step;
    sc_lanes_store(&velocity, round->velocities + first);

    ScLanePoints here = sc_lanes_load(sketch->points + first);
    here.x += velocity.x;
    here.y += velocity.y;
    sc_lanes_store(&here, sketch->next + first);
}

SC_DEFINE_SWEEP(move_bundles, move_bundle, Round)

/* The side of the square that a node would have to itself, were the nodes spread evenly over the ground they cover. */
static float even_gap(const ScSketch *sketch) {
    g_auto(ScGrid) grid = {0};
    sc_grid_fill(&grid, sketch->points, sketch->links->n_nodes, 1);

    guint32 covered = 0;
    for (gsize cell = 0; cell < (gsize)grid.columns * grid.rows; cell++)
        if (grid.first[cell + 1] > grid.first[cell])
            covered++;

    return sqrtf((float)covered / (float)sketch->links->n_nodes);
}

/* The share of the full anchoring that nodes get at this density. */
static float hold_of(float gap) {
    const float room = gap * gap / (DENSE_GAP * DENSE_GAP);
    return CLAMP(room * room, LEAST_HOLD, 1);
}

static float yield_of(float gap) {
    const float depth = CLAMP(2 * (1 - gap / FLAT_GAP), 0, 1);
    return 1 + depth * (DEEP_YIELD - 1) + YIELD_TIMES_GAP / gap;
}

static void follow_schedule(Round *round, float share_done) {
    const float gathered = MIN(1, share_done / GATHERING_ENDS);
    const float unsettled = CLAMP((SETTLING_ENDS - share_done) / (SETTLING_ENDS - SETTLING_BEGINS), 0, 1);

    const float first_gaps = FIRST_REACH_IN_GAPS + FIRST_REACH_IN_MOVES / round->gap;
    const float gaps = LAST_REACH_IN_GAPS + (first_gaps - LAST_REACH_IN_GAPS) * unsettled;
    const float pressure = PRESSURE * (float)round->sketch->options->spacing * gathered * gathered;

    /* The nodes within reach number about gaps², so the pressure stays as the reach shrinks. */
    round->reach = gaps * round->gap;
    round->push = pressure * round->mean_degree * round->gap / (gaps * gaps);
    round->momentum = LAST_MOMENTUM + (FIRST_MOMENTUM - LAST_MOMENTUM) * unsettled;
}

gboolean sc_sketch_settle(ScSketch *sketch, GError **error) {
    g_return_val_if_fail(sketch != NULL, FALSE);

    const guint32 n_nodes = sketch->links->n_nodes;
    const gsize n_lanes = (gsize)sketch->bundles.count * SC_LANES;
    g_autofree ScPoint *anchors = g_memdup2(sketch->points, n_lanes * sizeof(ScPoint));
    g_autofree ScPoint *velocities = sc_memory_new_large(n_lanes, sizeof(ScPoint));
    g_autofree float *tensions = sc_memory_new_large(n_lanes, sizeof(float));
    g_auto(ScRepulsion) repulsion = sc_repulsion_new(n_nodes, even_gap(sketch));

    Round round = {
        .sketch = sketch,
        .repulsion = &repulsion,
        .anchors = anchors,
        .velocities = velocities,
        .tensions = tensions,
        .gap = repulsion.gap,
        .yield = yield_of(repulsion.gap),
        .mean_degree = (float)sketch->links->first[n_nodes] / (float)n_nodes,
    };
    round.anchoring = ANCHORING * hold_of(round.gap) * round.mean_degree;

    const guint n_rounds = sketch->effort.force_rounds;
    for (guint done = 1; done <= n_rounds; done++) {
        follow_schedule(&round, (float)done / (float)n_rounds);

        /* Preparing takes one thread, so the others pull meanwhile. */
#pragma omp task shared(repulsion)
        sc_repulsion_prepare(&repulsion, sketch->points, round.reach);
        pull_bundles(&round, sketch->bundles.count);
#pragma omp taskwait

        sc_repulsion_sum(&repulsion);
        move_bundles(&round, sketch->bundles.count);
        if (!sc_sketch_end_round(sketch, error))
            return FALSE;
    }

    return TRUE;
}
