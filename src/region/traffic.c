#include "region/traffic.h"

#include <math.h>

#include "region/losses.h"
#include "region/way.h"

/* The traffic while it is added up. */
typedef struct {
    const ScRegions *regions;
    ScTraffic *traffic;
    GHashTable *crossings; /* From a pair of regions to its ScCrossing. */
    double *seconds;       /* For each region. */
    double *moves;
} Count;

static ScCrossing *crossing_of(Count *count, guint from, guint to) {
    const gint64 pair = (gint64)from * (count->regions->count + 1) + to;
    ScCrossing *crossing = g_hash_table_lookup(count->crossings, &pair);
    if (crossing)
        return crossing;

    crossing = g_memdup2(&(ScCrossing){.from = from, .to = to}, sizeof *crossing);
    g_hash_table_insert(count->crossings, g_memdup2(&pair, sizeof pair), crossing);
    return crossing;
}

static void count_space(Count *count) {
    const ScRegions *regions = count->regions;
    const ScSpace *space = regions->space;
    const ScAdjacency *arcs = &space->graph->arcs;
    g_autofree guint32 *n_living = g_new0(guint32, regions->count);

    for (ScNode node = 0; node < arcs->n_nodes; node++) {
        const guint32 region = regions->region_of[node];
        ScRegionUse *use = &count->traffic->uses[region];
        use->nearest = MIN(use->nearest, space->to_goal[node]);
        use->has_optimal |= space->optimal[node];
        use->typical = MIN(use->typical, node);
        if (sc_distance_is_finite(space->to_goal[node])) {
            use->mean_distance += space->to_goal[node];
            n_living[region]++;
        }

        if (space->final[node])
            crossing_of(count, region, regions->count)->moves++;
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            if (regions->region_of[arcs->to[arc]] != region)
                crossing_of(count, region, regions->region_of[arcs->to[arc]])->moves++;
    }

    for (guint region = 0; region < regions->count; region++)
        count->traffic->uses[region].mean_distance /= n_living[region];
}

/* An attempt counts once in each region and on each crossing. `seen` holds those that it has been counted for. */
static void count_route(Count *count, const ScRoute *route) {
    const ScAttempt *attempt = route->attempt;
    const gboolean is_solved = attempt->ending == SC_ENDING_SOLVED;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    guint32 region = 0;
    for (guint step = 0; step <= attempt->n_moves; step++) {
        const ScNode node = route->nodes[step];
        if (node == SC_NO_NODE)
            continue;

        const guint32 before = region;
        region = count->regions->region_of[node];

        ScRegionUse *use = &count->traffic->uses[region];
        if (g_hash_table_add(seen, use)) {
            use->attempts++;
            use->solved += is_solved;
        }

        if (region != before) {
            ScCrossing *crossing = crossing_of(count, before, region);
            crossing->attempts += g_hash_table_add(seen, crossing);
            crossing->made++;

            const ScTrend trend = sc_space_trend(count->regions->space, route->nodes[step - 1], node);
            crossing->made_closer += trend == SC_TREND_CLOSER;
            crossing->made_unknown += trend == SC_TREND_UNKNOWN;
        }

        if (step == attempt->n_moves)
            break;

        count->moves[region]++;
        if (!isnan(attempt->seconds[step])) {
            count->seconds[region] += attempt->seconds[step];
            count->traffic->is_timed |= attempt->seconds[step] > 0;
        }
    }

    if (is_solved)
        crossing_of(count, region, count->regions->count)->attempts++;
    if (route->nodes[attempt->n_moves] != SC_NO_NODE)
        count->traffic->uses[region].given_up += sc_attempt_given_up(attempt);
}

static void count_routes(Count *count, const ScRoutes *routes) {
    ScTraffic *traffic = count->traffic;

    for (guint i = 0; routes && i < routes->n_routes; i++) {
        const ScAttempt *attempt = routes->routes[i].attempt;
        if (!attempt->valid)
            continue;

        const gboolean is_solved = attempt->ending == SC_ENDING_SOLVED;
        traffic->n_attempts++;
        traffic->n_solved += is_solved;
        traffic->n_optimal += is_solved && attempt->n_moves == routes->space->lsp;
        traffic->n_given_up += sc_attempt_given_up(attempt);
        count_route(count, &routes->routes[i]);
    }

    const double *amounts = traffic->is_timed ? count->seconds : count->moves;
    double total = 0;
    for (guint region = 0; region < traffic->n_regions; region++)
        total += amounts[region];
    for (guint region = 0; region < traffic->n_regions; region++)
        traffic->uses[region].share = amounts[region] / total;
}

static void extend_way(Count *count, guint region) {
    GArray *way = count->traffic->way;
    if (way->len > 0) {
        const guint last = g_array_index(way, guint, way->len - 1);
        if (last == region)
            return;

        crossing_of(count, last, region)->is_on_way = TRUE;
    }

    g_array_append_val(way, region);
}

static void find_way(Count *count, const GArray *solution) {
    ScTraffic *traffic = count->traffic;
    if (!solution)
        return;

    for (guint i = 0; i < solution->len; i++) {
        traffic->goal = g_array_index(solution, ScNode, i);
        const guint32 region = count->regions->region_of[traffic->goal];
        extend_way(count, region);

        if (!traffic->uses[region].is_on_way)
            traffic->uses[region].typical = traffic->goal;
        traffic->uses[region].is_on_way = TRUE;
    }

    extend_way(count, traffic->n_regions);
}

static void choose_typical_states(const Count *count, const ScRoutes *routes) {
    g_autofree guint32 *visits = sc_count_visits(count->regions->space, routes);

    for (ScNode node = 0; node < sc_space_n_nodes(count->regions->space); node++) {
        ScRegionUse *use = &count->traffic->uses[count->regions->region_of[node]];
        if (use->typical != SC_START_NODE && visits[node] > visits[use->typical])
            use->typical = node;
    }
}

static int compare_crossings(gconstpointer first, gconstpointer second) {
    const ScCrossing *a = first;
    const ScCrossing *b = second;

    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    return (a->to > b->to) - (a->to < b->to);
}

static GArray *list_crossings(GHashTable *crossings) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(ScCrossing));
    g_autoptr(GList) all = g_hash_table_get_values(crossings);
    for (const GList *item = all; item; item = item->next)
        g_array_append_vals(list, item->data, 1);

    g_array_sort(list, compare_crossings);
    return list;
}

ScTraffic *sc_traffic_new(const ScRegions *regions, const ScRoutes *routes, const GArray *solution) {
    g_return_val_if_fail(regions != NULL, NULL);

    ScTraffic *traffic = g_new(ScTraffic, 1);
    *traffic = (ScTraffic){
        .n_regions = regions->count,
        .uses = g_new(ScRegionUse, regions->count),
        .way = g_array_new(FALSE, FALSE, sizeof(guint)),
        .goal = SC_NO_NODE,
    };
    for (guint region = 0; region < regions->count; region++)
        traffic->uses[region] = (ScRegionUse){.typical = SC_NO_NODE, .nearest = SC_UNREACHABLE};

    g_autoptr(GHashTable) crossings = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    g_autofree double *seconds = g_new0(double, regions->count);
    g_autofree double *moves = g_new0(double, regions->count);
    Count count = {
        .regions = regions,
        .traffic = traffic,
        .crossings = crossings,
        .seconds = seconds,
        .moves = moves,
    };

    count_space(&count);
    count_routes(&count, routes);
    find_way(&count, solution);
    choose_typical_states(&count, routes);
    sc_traffic_count_losses(traffic, regions, routes);
    traffic->crossings = list_crossings(crossings);
    return traffic;
}

void sc_traffic_free(ScTraffic *traffic) {
    g_free(traffic->uses);
    g_array_unref(traffic->crossings);
    g_array_unref(traffic->way);
    g_free(traffic);
}

const ScCrossing *sc_traffic_crossing(const ScTraffic *traffic, guint from, guint to) {
    g_return_val_if_fail(traffic != NULL, NULL);

    if (traffic->crossings->len == 0)
        return NULL;

    const ScCrossing wanted = {.from = from, .to = to};
    return bsearch(&wanted, traffic->crossings->data, traffic->crossings->len, sizeof wanted, compare_crossings);
}
