/* Sparse stress (Ortmann, Klimenta and Brandes): a spring on every edge, and from every node to every pivot.
 * A spring's length at rest is the number of moves between its ends. A pivot's spring is as strong as its region is
 * large, and weaker with the square of that length. In each round, every node steps to where its springs balance. */
#include "layout/sketch.h"

/* Keeps the direction from a node to itself at zero. */
static const float TINY_SQUARE = 1e-12F;

/* All nodes move at once, so two that each made a full step would swing for ever. */
static const float STEP = 0.9F;

/* This share of a node's last step carries on, which straightens corridors sooner. It fades in the last rounds. */
static const float MOMENTUM = 0.8F;
static const float FADING_ROUNDS = 4;

/* A pivot's spring stops growing at about the root of this many radii of its region. */
static const float SOFTNESS = 7;

typedef struct {
    const ScSketch *sketch;
    const ScPivots *pivots;
    const ScPivotRegions *regions;
    ScPoint places[SC_MAX_PIVOTS];
    float softening[SC_MAX_PIVOTS]; /* From close by, a pivot stands for only a part of its region. */
    float momentum;
} Round;

typedef struct {
    ScLanePoints force;
    ScLanes stiffness;
} Springs;

SC_KERNEL void add_edge_springs(const ScSketch *sketch, guint32 bundle, const ScLanePoints *here, Springs *springs) {
    const ScBundles *bundles = &sketch->bundles;

    for (guint32 row = bundles->first[bundle]; row < bundles->first[bundle + 1]; row++) {
        const ScLanePoints there = sc_lanes_gather(sketch->points, sc_bundles_row(bundles, row));
        const ScLanes dx = there.x - here->x;
        const ScLanes dy = there.y - here->y;
        ScLanes inverse_length = dx * dx + dy * dy + TINY_SQUARE;
        sc_lanes_inverse_root(&inverse_length);

        springs->force.x += dx * (1 - inverse_length);
        springs->force.y += dy * (1 - inverse_length);
    }

    springs->stiffness += *(const ScLanes *)(bundles->degrees + (gsize)bundle * SC_LANES);
}

SC_KERNEL void add_pivot_springs(const Round *round, guint32 bundle, const ScLanePoints *here, Springs *springs) {
    ScLanes distances[SC_MAX_PIVOTS];
    sc_pivots_load_hops(round->pivots, round->regions->count, bundle, distances);

    for (guint pivot = 0; pivot < round->regions->count; pivot++) {
        const ScLanes dx = round->places[pivot].x - here->x;
        const ScLanes dy = round->places[pivot].y - here->y;
        ScLanes inverse_length = dx * dx + dy * dy + TINY_SQUARE;
        sc_lanes_inverse_root(&inverse_length);

        const ScLanes hops = distances[pivot];
        const ScLanes weight = round->regions->sizes[pivot] / (hops * hops + round->softening[pivot]);
        const ScLanes pull = weight * (1 - hops * inverse_length);

        springs->force.x += dx * pull;
        springs->force.y += dy * pull;
        springs->stiffness += weight;
    }
}

SC_KERNEL void relax_bundle(const Round *round, guint32 bundle) {
    ScLanePoints here = sc_lanes_load(round->sketch->points + (gsize)bundle * SC_LANES);
    Springs springs = {0};
    add_edge_springs(round->sketch, bundle, &here, &springs);
    add_pivot_springs(round, bundle, &here, &springs);

    /* Until it is written, `next` has the places of the round before. */
    ScPoint *next = round->sketch->next + (gsize)bundle * SC_LANES;
    const ScLanePoints before = sc_lanes_load(next);
    const ScLanes step = STEP / springs.stiffness;
    here.x += springs.force.x * step + (here.x - before.x) * round->momentum;
    here.y += springs.force.y * step + (here.y - before.y) * round->momentum;
    sc_lanes_store(&here, next);
}

SC_DEFINE_SWEEP(relax_bundles, relax_bundle, Round)

static void use_pivots(Round *round, const ScPivotRegions *regions) {
    round->regions = regions;
    for (guint pivot = 0; pivot < regions->count; pivot++) {
        round->places[pivot] = round->sketch->points[round->pivots->nodes[pivot]];
        round->softening[pivot] = 1 + SOFTNESS * regions->radii[pivot] * regions->radii[pivot];
    }
}

gboolean sc_sketch_reduce_stress(ScSketch *sketch, const ScPivots *pivots, GError **error) {
    g_return_val_if_fail(sketch != NULL && pivots != NULL, FALSE);

    Round round = {.sketch = sketch, .pivots = pivots};
    const guint n_rounds = sketch->effort.stress_rounds;
    for (guint i = 0; i < n_rounds; i++) {
        if (i > 0)
            round.momentum = MOMENTUM * MIN(1, (float)(n_rounds - 1 - i) / FADING_ROUNDS);
        use_pivots(&round, i < sketch->effort.rough_rounds ? &pivots->rough : &pivots->fine);
        relax_bundles(&round, sketch->bundles.count);
        if (!sc_sketch_end_round(sketch, error))
            return FALSE;
    }

    return TRUE;
}
