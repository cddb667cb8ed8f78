#include "base/error.h"
#include "base/memory.h"
#include "graph/classic-layouts.h"
#include "layout/layers.h"
#include "layout/pose.h"
#include "layout/sketch.h"
#include "layout/tufts.h"

/* At the peak of the force layout, with a preview. */
enum { BYTES_PER_NODE = 170, BYTES_PER_EDGE = 12 };

const char *const sc_layout_names[] = {"force", "layers", "fruchterman-reingold", "kamada-kawai", NULL};

static ScLayout *by_igraph(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error) {
    const guint32 n_nodes = sc_graph_n_nodes(graph);
    g_autofree double *coordinates = options->kind == SC_LAYOUT_KAMADA_KAWAI
                                         ? sc_graph_kamada_kawai(graph, options->seed, job, error)
                                         : sc_graph_fruchterman_reingold(graph, options->seed, job, error);
    if (!coordinates)
        return NULL;

    g_autofree ScPoint *points = g_new(ScPoint, n_nodes);
    for (ScNode node = 0; node < n_nodes; node++)
        points[node] = (ScPoint){.x = (float)coordinates[node], .y = (float)coordinates[n_nodes + node]};

    return sc_layout_posed(&graph->links, points, options->to_goal);
}

ScLayout *sc_layout_new(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error) {
    g_return_val_if_fail(graph != NULL && options != NULL, NULL);

    const gboolean is_spacing_allowed = options->spacing >= SC_MIN_SPACING && options->spacing <= SC_MAX_SPACING;
    if (!is_spacing_allowed) {
        sc_fail(error, SC_ERROR_USAGE, N_("the spacing must lie between %g and %g"), SC_MIN_SPACING, SC_MAX_SPACING);
        return NULL;
    }

    const guint64 bytes =
        (guint64)sc_graph_n_nodes(graph) * BYTES_PER_NODE + (guint64)sc_graph_n_edges(graph) * BYTES_PER_EDGE;
    if (!sc_memory_require(bytes, sc_graph_n_nodes(graph), error))
        return NULL;

    if (sc_layout_needs_tufts(graph, options))
        return sc_layout_with_tufts(graph, options, job, error);

    switch (options->kind) {
    case SC_LAYOUT_FORCE:
        return sc_layout_by_force(graph, options, job, error);
    case SC_LAYOUT_LAYERS:
        return sc_layout_in_layers(graph, options, job, error);
    default:
        return by_igraph(graph, options, job, error);
    }
}
