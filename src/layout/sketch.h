/* The force layout: a drawing in progress, and the stages that improve it, from the whole to the detail.
 * A few pivots stand in for all distant nodes. The distances to them give a first drawing, stress corrects its shape,
 * and local forces then open up the crowded places. */
#pragma once

#include "base/random.h"
#include "layout/bundles.h"
#include "layout/pivots.h"

/* How much work the stages do. */
typedef struct {
    guint32 most_nodes; /* Of the graphs that it is for. */
    guint pivots;
    guint stress_rounds;
    guint rough_rounds; /* The first of those, which do with the rough pivots. */
    guint force_rounds;
} ScEffort;

/* Lengths are in moves. The arrays of points are padded to whole bundles. */
typedef struct {
    const ScAdjacency *links;
    const ScLayoutOptions *options;
    const ScJob *job;
    ScEffort effort;
    ScRandom random;
    ScBundles bundles;
    ScPoint *points;
    ScPoint *next; /* What a round writes while it reads `points`. */
    guint rounds_done;
    gint64 next_preview;
} ScSketch;

/* Runs all stages on a connected graph. Time and memory O(nodes + edges). */
ScLayout *sc_layout_by_force(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error);

/* Adopts `next`, reports progress and now and then shows a preview. FALSE if cancelled. */
gboolean sc_sketch_end_round(ScSketch *sketch, GError **error);

/* mds.c: a first drawing, as the two main components of the distances to the pivots. */
void sc_sketch_project(const ScSketch *sketch, const ScPivots *pivots);

/* stress.c: makes drawn distances match the distances to neighbours and pivots. */
gboolean sc_sketch_reduce_stress(ScSketch *sketch, const ScPivots *pivots, GError **error);

/* forces.c: gathers neighbours and parts strangers, while the overall shape stays. */
gboolean sc_sketch_settle(ScSketch *sketch, GError **error);
