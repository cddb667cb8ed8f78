/* Adds up the picked routes into bands: all together, for each of two groups, or as their difference. */
#include <math.h>

#include "base/error.h"
#include "render/scene-parts.h"

enum { MARKED_TRAPS = 5, TRAPS_IN_SUMMARY = 3 };

/* A band has a direction where at least this share of its traversals ran one way. */
#define CLEAR_MAJORITY 0.6

/* A band has a strategy's colour where that made at least this share of its traversals. */
#define OWN_SHARE 0.75

/* Of all attempts. */
#define FEW 0.75

static int by_weight(gconstpointer a, gconstpointer b) {
    const double first = fabs(((const ScBand *)a)->weight);
    const double second = fabs(((const ScBand *)b)->weight);
    return (first > second) - (first < second);
}

/* A fatal move keeps its direction, however often it was taken back. */
static ScBand point_into_dead_end(const ScScene *scene, ScBand band) {
    const ScNode from = band.from;
    if (sc_scene_is_fatal(scene, band.to, from)) {
        band.from = band.to;
        band.to = from;
    }

    band.has_direction |= sc_scene_is_fatal(scene, band.from, band.to);
    return band;
}

static ScBand band_of(const ScScene *scene, const ScFlowEdge *edge, ScFlowWidth width) {
    const guint backward = edge->traversals - edge->forward;
    ScBand band = {
        .from = edge->from,
        .to = edge->to,
        .weight = width == SC_FLOW_PLAYERS ? edge->players : edge->traversals,
        .has_direction = MAX(edge->forward, backward) >= CLEAR_MAJORITY * edge->traversals,
    };

    if (backward > edge->forward) {
        band.from = edge->to;
        band.to = edge->from;
    }
    return point_into_dead_end(scene, band);
}

/* Of the routes that are `included`, which may be NULL for all. */
static ScFlow *flow_of_strategy(const ScScene *scene, const guint8 *included, guint number) {
    g_autofree guint8 *follows = g_new0(guint8, scene->routes->n_routes);
    for (guint i = 0; i < scene->routes->n_routes; i++)
        follows[i] = scene->strategies->of_route[i] == number && (!included || included[i]);

    return sc_flow_new(scene->routes, follows);
}

/* The side's bands are still in the order of its edges, and a strategy's edges are some of those. */
static void mark_strategy(const ScScene *scene, const ScSide *side, const guint8 *included, guint number) {
    g_autoptr(ScFlow) flow = flow_of_strategy(scene, included, number);

    guint next = 0;
    for (guint i = 0; i < side->bands->len && next < flow->edges->len; i++) {
        const ScFlowEdge *all = &g_array_index(side->flow->edges, ScFlowEdge, i);
        const ScFlowEdge *own = &g_array_index(flow->edges, ScFlowEdge, next);
        if (own->from != all->from || own->to != all->to)
            continue;

        if (own->traversals >= OWN_SHARE * all->traversals)
            g_array_index(side->bands, ScBand, i).strategy = number;
        next++;
    }
}

static ScSide strategy_side(const ScScene *scene, guint number) {
    const ScSide side = {
        .flow = flow_of_strategy(scene, scene->included, number),
        .bands = g_array_new(FALSE, FALSE, sizeof(ScBand)),
    };

    for (guint i = 0; i < side.flow->edges->len; i++) {
        const ScBand band = band_of(scene, &g_array_index(side.flow->edges, ScFlowEdge, i), SC_FLOW_PLAYERS);
        g_array_append_val(side.bands, band);
    }

    g_array_sort(side.bands, by_weight);
    return side;
}

static ScSide new_side(const ScScene *scene, const char *title, const guint8 *included) {
    const ScSide side = {
        .title = g_strdup(title),
        .flow = sc_flow_new(scene->routes, included),
        .bands = g_array_new(FALSE, FALSE, sizeof(ScBand)),
    };

    for (guint i = 0; scene->look.flow != SC_FLOW_NONE && i < side.flow->edges->len; i++) {
        const ScBand band = band_of(scene, &g_array_index(side.flow->edges, ScFlowEdge, i), scene->look.flow);
        g_array_append_val(side.bands, band);
    }

    for (guint number = 1; scene->look.by_strategy && number <= sc_scene_n_strategies(scene); number++)
        mark_strategy(scene, &side, included, number);

    return side;
}

/* The side's bands are sorted. */
static void find_extremes(ScScene *scene, const ScSide *side) {
    if (side->bands->len > 0) {
        const ScBand *heaviest = &g_array_index(side->bands, ScBand, side->bands->len - 1);
        scene->heaviest_band = fmax(scene->heaviest_band, fabs(heaviest->weight));
    }

    const gboolean marks_giving_up = scene->look.flow != SC_FLOW_NONE && !sc_scene_is_difference(scene);
    if (!marks_giving_up)
        return;

    for (guint i = 0; i < side->flow->nodes->len; i++)
        scene->most_given_up = MAX(scene->most_given_up, g_array_index(side->flow->nodes, ScFlowNode, i).given_up);
}

/* A side's bands are still in the order of their ends, as the differences are, and are some of those. */
static void mark_differences(ScScene *scene, guint side, const GArray *differences) {
    GArray *bands = scene->sides[side].bands;

    guint next = 0;
    for (guint i = 0; i < differences->len && next < bands->len; i++) {
        const ScDifference *difference = &g_array_index(differences, ScDifference, i);
        ScBand *band = &g_array_index(bands, ScBand, next);
        if (MIN(band->from, band->to) != difference->from || MAX(band->from, band->to) != difference->to)
            continue;

        band->is_supported =
            sc_difference_is_supported(difference) && difference->per_hundred[side] > difference->per_hundred[!side];
        next++;
    }
}

/* Groups differ in size, so their shares are subtracted and not their counts. */
static void subtract_sides(ScScene *scene, const GArray *differences) {
    GArray *bands = g_array_set_size(scene->sides[0].bands, 0);

    for (guint i = 0; i < differences->len; i++) {
        const ScDifference *difference = &g_array_index(differences, ScDifference, i);
        const ScBand band = {
            .from = difference->from,
            .to = difference->to,
            .weight = difference->per_hundred[0] - difference->per_hundred[1],
            .is_supported = sc_difference_is_supported(difference),
        };
        if (band.weight != 0)
            g_array_append_val(bands, band);
    }
}

static void test_groups(ScScene *scene, const ScGroups *groups) {
    const ScLook *look = &scene->look;
    if (sc_scene_has_map(scene))
        scene->region_differences = sc_differences_of_regions(scene->routes, groups, scene->regions->region_of,
                                                              scene->regions->count, look->seed);
    if (look->flow == SC_FLOW_NONE || look->show == SC_SHOW_MAP)
        return;

    g_autoptr(GArray) differences =
        sc_differences_of_moves(scene->routes, groups, look->flow == SC_FLOW_TRAVERSALS, look->seed);
    if (sc_scene_is_difference(scene)) {
        subtract_sides(scene, differences);
        return;
    }

    mark_differences(scene, 0, differences);
    mark_differences(scene, 1, differences);
}

/* The groups are formed of all routes, since a player's first attempt is that whatever the filter picks. */
static void keep_picked(const ScScene *scene, ScGroups *groups) {
    for (guint side = 0; scene->included && side < G_N_ELEMENTS(groups->included); side++) {
        for (guint i = 0; i < scene->routes->n_routes; i++) {
            groups->counts[side] -= groups->included[side][i] && !scene->included[i];
            groups->included[side][i] &= scene->included[i];
        }
    }
}

static gboolean compare_groups(ScScene *scene, GError **error) {
    g_auto(ScGroups) groups = {0};
    if (!sc_groups_split(&groups, scene->routes, scene->look.compare, error))
        return FALSE;
    keep_picked(scene, &groups);

    for (guint i = 0; i < G_N_ELEMENTS(scene->sides); i++) {
        if (scene->look.difference && groups.counts[i] == 0)
            return sc_fail(error, SC_ERROR_INPUT, N_("“%s” has no attempt at this level, so there is no difference"),
                           groups.titles[i]);

        scene->sides[i] = new_side(scene, groups.titles[i], groups.included[i]);
    }

    /* A summary has room for one network. */
    const gboolean has_both = groups.counts[0] > 0 && groups.counts[1] > 0;
    const gboolean subtracts = scene->look.difference || (scene->look.show == SC_SHOW_SUMMARY && has_both);
    scene->n_sides = subtracts ? 1 : 2;
    if (has_both)
        test_groups(scene, &groups);

    return TRUE;
}

static gboolean pick_routes(ScScene *scene, GError **error) {
    if (!sc_filter_is_set(&scene->look.filter)) {
        scene->picked = sc_routes_ref(scene->routes);
        return TRUE;
    }

    const ScRegions *regions = scene->regions;
    if (regions)
        scene->included =
            sc_filter_apply(&scene->look.filter, scene->routes, regions->region_of, regions->count, error);
    else
        scene->included = sc_filter_apply(&scene->look.filter, scene->routes, NULL, 0, error);
    if (!scene->included)
        return FALSE;

    const char *strategy = scene->look.filter.strategy;
    if (strategy && !sc_strategies_keep(scene->strategies, strategy, scene->included, error))
        return FALSE;

    scene->picked = sc_routes_pick(scene->routes, scene->included);
    return TRUE;
}

static void find_traps(ScScene *scene) {
    const guint most = scene->look.show == SC_SHOW_SUMMARY ? TRAPS_IN_SUMMARY : MARKED_TRAPS;
    g_autoptr(GArray) traps = sc_traps_find(scene->picked, NULL);
    g_array_append_vals(scene->traps, traps->data, MIN(traps->len, most));
}

gboolean sc_scene_add_routes(ScScene *scene, GError **error) {
    if (!pick_routes(scene, error))
        return FALSE;

    const gboolean shows_strategies = scene->look.show == SC_SHOW_STRATEGIES;
    for (guint i = 0; shows_strategies && i < sc_scene_n_strategies(scene); i++)
        scene->strategy_sides[i] = strategy_side(scene, i + 1);

    if (!scene->look.compare || shows_strategies)
        scene->sides[0] = new_side(scene, NULL, scene->included);
    else if (!compare_groups(scene, error))
        return FALSE;

    if (scene->look.traps || scene->look.show == SC_SHOW_SUMMARY)
        find_traps(scene);

    for (guint i = 0; i < scene->n_sides; i++) {
        g_array_sort(scene->sides[i].bands, by_weight);
        find_extremes(scene, &scene->sides[i]);
    }

    return TRUE;
}

static guint count_within(const ScRoutes *routes, ScDistance distance) {
    guint count = 0;
    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        gboolean came = FALSE;
        for (guint step = 0; route->attempt->valid && step <= route->attempt->n_moves; step++)
            came |= route->nodes[step] != SC_NO_NODE && routes->space->to_goal[route->nodes[step]] <= distance;
        count += came;
    }

    return count;
}

/* Of the moves that few came past, the one that is drawn longest: where the space has a bridge, that is it. In layers
 * all are as long, and it is the one that loses the most attempts. */
void sc_scene_find_narrows(ScScene *scene) {
    if (!sc_scene_has_flow(scene) || !scene->solution || scene->optimal_nodes->len == 0 || scene->look.compare)
        return;

    const guint n_attempts = scene->sides[0].flow->n_routes;
    const ScPoint *points = scene->layout->points;
    guint reached = n_attempts;
    double greatest = 0;

    for (guint i = 0; i + 1 < scene->solution->len; i++) {
        const ScNode from = g_array_index(scene->solution, ScNode, i);
        const ScNode to = g_array_index(scene->solution, ScNode, i + 1);
        const guint before = reached;
        reached = count_within(scene->picked, scene->space->to_goal[to]);

        const double length = hypotf(points[to].x - points[from].x, points[to].y - points[from].y);
        const double weight = scene->axis.step != 0 ? before - reached : length;
        if (weight > greatest && reached <= FEW * n_attempts && sc_scene_shows(scene, from) &&
            sc_scene_shows(scene, to)) {
            greatest = weight;
            scene->narrows = (ScNarrows){.from = from, .to = to, .reached = reached, .n_attempts = n_attempts};
        }
    }
}

char *sc_side_title(const ScSide *side) {
    g_return_val_if_fail(side != NULL, NULL);

    const guint n_routes = side->flow->n_routes;
    const guint n_players = side->flow->n_players;
    g_autofree char *attempts = g_strdup_printf(SC_PLURAL("%u attempt", "%u attempts", n_routes), n_routes);
    g_autofree char *players = g_strdup_printf(SC_PLURAL(" by %u player", " by %u players", n_players), n_players);

    return g_strdup_printf("%s (%s%s)", _(side->title), attempts, players);
}
