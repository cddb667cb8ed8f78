#include "layout/sketch.h"

#include <omp.h>

#include "base/error.h"
#include "base/memory.h"
#include "layout/pose.h"

enum { PREVIEW_PAUSE_US = 250000, WORK_PER_PREVIEW = 8 };

/* Below this, waking threads costs more than they save. */
enum { NODES_PER_THREAD = 1000 };

/* The larger a graph, the more of what further rounds would improve is finer than a pixel. */
static const ScEffort EFFORTS[] = {
    {.most_nodes = 5000, .pivots = 256, .stress_rounds = 30, .force_rounds = 100},
    {.most_nodes = 30000, .pivots = 256, .stress_rounds = 26, .rough_rounds = 15, .force_rounds = 64},
    {.most_nodes = 100000, .pivots = 128, .stress_rounds = 20, .rough_rounds = 12, .force_rounds = 60},
    {.most_nodes = 600000, .pivots = 64, .stress_rounds = 12, .force_rounds = 54},
    {.most_nodes = 1500000, .pivots = 64, .stress_rounds = 5, .force_rounds = 28},
    {.most_nodes = 4000000, .pivots = 64, .stress_rounds = 6, .force_rounds = 26},
    {.most_nodes = G_MAXUINT32, .pivots = 64, .stress_rounds = 3, .force_rounds = 14},
};

static ScEffort effort_for(guint32 n_nodes) {
    guint i = 0;
    while (n_nodes > EFFORTS[i].most_nodes)
        i++;

    ScEffort effort = EFFORTS[i];
    effort.pivots = MIN(effort.pivots, n_nodes);
    return effort;
}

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

    g_autoptr(ScLayout) rough = sc_layout_posed(sketch->links, sketch->points, sketch->options->to_goal);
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

    const double fraction = (double)sketch->rounds_done / (sketch->effort.stress_rounds + sketch->effort.force_rounds);
    if (!sc_job_continue(sketch->job, _("Laying out"), fraction, error))
        return FALSE;

    preview_if_due(sketch);
    return TRUE;
}

static gboolean find_shape(ScSketch *sketch, GError **error) {
    g_auto(ScPivots) pivots = {0};

    /* Picking takes one thread, so the others bundle meanwhile. */
#pragma omp task shared(pivots)
    pivots = sc_pivots_pick(sketch->links, sketch->effort.pivots, &sketch->random);
    sketch->bundles = sc_bundles_new(sketch->links);
#pragma omp taskwait

    if (!sc_pivots_search(&pivots, sketch->links, &sketch->bundles, sketch->job, error))
        return FALSE;

    sc_sketch_project(sketch, &pivots);
    preview_if_due(sketch);
    return sc_sketch_reduce_stress(sketch, &pivots, error);
}

static ScLayout *run_stages(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error) {
    const gsize n_lanes = (gsize)sc_lanes_bundles(sc_graph_n_nodes(graph)) * SC_LANES;
    g_auto(ScSketch) sketch = {
        .links = &graph->links,
        .options = options,
        .job = job,
        .effort = effort_for(sc_graph_n_nodes(graph)),
        .random = {.state = options->seed},
        .points = sc_memory_new_large(n_lanes, sizeof(ScPoint)),
        .next = sc_memory_new_large(n_lanes, sizeof(ScPoint)),
    };

    if (sc_graph_n_nodes(graph) > 1) {
        if (!find_shape(&sketch, error) || !sc_sketch_settle(&sketch, error))
            return NULL;
    }

    return sc_layout_posed(sketch.links, sketch.points, options->to_goal);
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
