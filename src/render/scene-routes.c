/* Adds up a scene's routes into bands: all together, for each of two groups, or as their difference. */
#include <math.h>

#include "base/error.h"
#include "render/scene-parts.h"

static int by_weight(gconstpointer a, gconstpointer b) {
    const double first = fabs(((const ScBand *)a)->weight), second = fabs(((const ScBand *)b)->weight);
    return (first > second) - (first < second);
}

void sc_bands_sort(GArray *bands) {
    g_array_sort(bands, by_weight);
}

/* The flow between stand-ins. A player who crosses between two regions in several places still counts once. */
static ScFlow *folded_flow(const ScScene *scene, const guint8 *included) {
    ScRoutes folded = *scene->routes;
    g_autofree ScRoute *routes = g_memdup2(folded.routes, folded.n_routes * sizeof(ScRoute));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < folded.n_routes; i++) {
        ScNode *nodes = g_new(ScNode, routes[i].attempt->n_moves + 1);
        for (guint step = 0; step <= routes[i].attempt->n_moves; step++)
            nodes[step] = sc_scene_stand_in(scene, routes[i].nodes[step]);
        routes[i].nodes = nodes;
        g_ptr_array_add(paths, nodes);
    }
    folded.routes = routes;
    return sc_flow_new(&folded, included);
}

static ScSide new_side(const ScScene *scene, const char *title, const guint8 *included) {
    const ScSide side = {
        g_strdup(title),
        scene->folding.stand_in ? folded_flow(scene, included) : sc_flow_new(scene->routes, included),
        g_array_new(FALSE, FALSE, sizeof(ScBand)),
    };
    for (guint i = 0; scene->look.flow != SC_FLOW_NONE && i < side.flow->edges->len; i++) {
        const ScFlowEdge *edge = &g_array_index(side.flow->edges, ScFlowEdge, i);
        const ScBand band = {edge->from, edge->to,
                             scene->look.flow == SC_FLOW_PLAYERS ? edge->players : edge->traversals};
        if (band.from != band.to)
            g_array_append_val(side.bands, band);
    }
    return side;
}

static void find_extremes(ScScene *scene, const ScSide *side) {
    sc_bands_sort(side->bands);
    if (side->bands->len > 0)
        scene->heaviest_band =
            fmax(scene->heaviest_band, fabs(g_array_index(side->bands, ScBand, side->bands->len - 1).weight));
    for (guint i = 0; scene->look.flow != SC_FLOW_NONE && !sc_scene_is_difference(scene) && i < side->flow->nodes->len;
         i++)
        scene->most_given_up = MAX(scene->most_given_up, g_array_index(side->flow->nodes, ScFlowNode, i).given_up);
}

gboolean sc_scene_add_routes(ScScene *scene, GError **error) {
    scene->sides[0] = new_side(scene, NULL, NULL);
    for (guint i = 0; i < scene->n_sides; i++)
        find_extremes(scene, &scene->sides[i]);
    return TRUE;
}

char *sc_side_title(const ScSide *side) {
    const guint count = side->flow->n_routes;
    return g_strdup_printf(SC_PLURAL("%s (%u attempt)", "%s (%u attempts)", count), side->title, count);
}
