/* Adds up a scene's routes into bands: all together, for each of two groups, or as their difference. */
#include <math.h>

#include "base/error.h"
#include "render/scene-parts.h"
#include "route/groups.h"
#include "route/traps.h"

#define MARKED_TRAPS 5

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

static double per_hundred(const ScScene *scene, guint side, double count) {
    const ScFlow *flow = scene->sides[side].flow;
    return 100 * count / (scene->look.flow == SC_FLOW_PLAYERS ? flow->n_players : flow->n_routes);
}

static guint64 pair_at(const GArray *bands, guint i) {
    return i < bands->len ? (guint64)g_array_index(bands, ScBand, i).from << 32 | g_array_index(bands, ScBand, i).to
                          : G_MAXUINT64;
}

/* Groups differ in size, so their shares are subtracted and not their counts. */
static void subtract_sides(ScScene *scene) {
    g_autoptr(GArray) first = scene->sides[0].bands;
    const GArray *second = scene->sides[1].bands;
    scene->sides[0].bands = g_array_new(FALSE, FALSE, sizeof(ScBand));
    for (guint i = 0, j = 0; i < first->len || j < second->len;) {
        const guint64 pair = MIN(pair_at(first, i), pair_at(second, j));
        ScBand band = {pair >> 32, (ScNode)pair};
        if (pair_at(first, i) == pair)
            band.weight += per_hundred(scene, 0, g_array_index(first, ScBand, i++).weight);
        if (pair_at(second, j) == pair)
            band.weight -= per_hundred(scene, 1, g_array_index(second, ScBand, j++).weight);
        if (band.weight != 0)
            g_array_append_val(scene->sides[0].bands, band);
    }
}

static gboolean compare_groups(ScScene *scene, GError **error) {
    g_auto(ScGroups) groups = {0};
    if (!sc_groups_split(&groups, scene->routes, scene->look.compare, error))
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(scene->sides); i++) {
        if (scene->look.difference && groups.counts[i] == 0)
            return sc_fail(error, SC_ERROR_INPUT, _("“%s” has no attempt at this level, so there is no difference"),
                           groups.titles[i]);
        scene->sides[i] = new_side(scene, groups.titles[i], groups.included[i]);
    }
    if (scene->look.difference)
        subtract_sides(scene);
    else
        scene->n_sides = 2;
    return TRUE;
}

static void find_traps(ScScene *scene) {
    g_autoptr(GArray) traps = scene->folding.stand_in ? sc_traps_by_region(scene->routes, scene->structure.region)
                                                      : sc_traps_find(scene->routes, NULL);
    for (guint i = 0; i < MIN(traps->len, MARKED_TRAPS); i++)
        g_array_append_val(scene->traps, g_array_index(traps, ScTrap, i).node);
}

gboolean sc_scene_add_routes(ScScene *scene, GError **error) {
    if (!scene->look.compare)
        scene->sides[0] = new_side(scene, NULL, NULL);
    else if (!compare_groups(scene, error))
        return FALSE;
    if (scene->look.traps)
        find_traps(scene);
    for (guint i = 0; i < scene->n_sides; i++)
        find_extremes(scene, &scene->sides[i]);
    return TRUE;
}

char *sc_side_title(const ScSide *side) {
    const guint count = side->flow->n_routes;
    return g_strdup_printf(SC_PLURAL("%s (%u attempt)", "%s (%u attempts)", count), _(side->title), count);
}
