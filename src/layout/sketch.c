#include "layout/sketch.h"

#include <omp.h>

#include "base/error.h"
#include "layout/pose.h"

enum { PREVIEW_PAUSE_US = 250000, WORK_PER_PREVIEW = 8, PIVOTS_FOR_OUTLINE = 8, MANY_NODES = 50000 };

/* Below this, waking threads costs more than they save. */
enum { NODES_PER_THREAD = 1000 };

static void clear_sketch(ScSketch *sketch) {
    sc_bundles_clear(&sketch->bundles);
    g_free(sketch->points);
    g_free(sketch->next);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScSketch, clear_sketch)

/* The clock decides only when previews come, never what the layout is. */
static void preview_if_due(ScSketch *sketch) {
    const gint64 began = g_get_monotonic_time();
    if (!sketch->options->preview || began < sketch->next_preview)
        return;

    g_autoptr(ScLayout) rough = sc_layout_posed(sketch->links, sketch->points);
    sketch->options->preview(rough, sketch->job ? sketch->job->user_data : NULL);

    const gint64 ended = g_get_monotonic_time();
    sketch->next_preview = ended + MAX(PREVIEW_PAUSE_US, WORK_PER_PREVIEW * (ended - began));
}

gboolean sc_sketch_end_round(ScSketch *sketch, GError **error) {
    g_return_val_if_fail(sketch != NULL, FALSE);

    ScPoint *moved = sketch->next;
    sketch->next = sketch->points;
    sketch->points = moved;
    sketch->rounds_done++;

    const double fraction = (double)sketch->rounds_done / (SC_STRESS_ROUNDS + SC_FORCE_ROUNDS);
    if (!sc_job_continue(sketch->job, _("Laying out"), fraction, error))
        return FALSE;

    preview_if_due(sketch);
    return TRUE;
}

static gboolean find_shape(ScSketch *sketch, GError **error) {
    /* The searches from all pivots take seconds in the largest graphs, and a few already give the outline. */
    const gboolean shows_outline = sketch->options->preview && sketch->links->n_nodes > MANY_NODES;
    g_auto(ScPivots) pivots = sc_pivots_new(sketch->links);

    while (pivots.count < pivots.wanted) {
        if (!sc_pivots_add(&pivots, &sketch->random, sketch->job, error))
            return FALSE;

        if (shows_outline && pivots.count == PIVOTS_FOR_OUTLINE) {
            sc_sketch_project(sketch, &pivots);
            preview_if_due(sketch);
        }
    }

    sc_sketch_project(sketch, &pivots);
    return sc_sketch_reduce_stress(sketch, &pivots, error);
}

static ScLayout *run_stages(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error) {
    const gsize n_lanes = (gsize)sc_lanes_bundles(sc_graph_n_nodes(graph)) * SC_LANES;
    g_auto(ScSketch) sketch = {
        .links = &graph->links,
        .options = options,
        .job = job,
        .random = {.state = options->seed},
        .bundles = sc_bundles_new(&graph->links),
        .points = g_new0(ScPoint, n_lanes),
        .next = g_new0(ScPoint, n_lanes),
    };

    if (sc_graph_n_nodes(graph) > 1) {
        if (!find_shape(&sketch, error) || !sc_sketch_settle(&sketch, error))
            return NULL;
    }

    return sc_layout_posed(sketch.links, sketch.points);
}

static int useful_threads(const ScGraph *graph) {
    return CLAMP((int)(sc_graph_n_nodes(graph) / NODES_PER_THREAD), 1, omp_get_max_threads());
}

/* The caller's thread leads and hands out tasks. Parallel loops would end in barriers, and with another program on one
 * of the cores, each of those waits for a thread that is not running. */
ScLayout *sc_layout_by_force(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error) {
    g_return_val_if_fail(graph != NULL && options != NULL, NULL);

    ScLayout *layout = NULL;
#pragma omp parallel num_threads(useful_threads(graph))
#pragma omp masked
    layout = run_stages(graph, options, job, error);

    return layout;
}
