/* Strategies in words. */
#include "base/error.h"
#include "strategy/strategies.h"

/* Without returns: a route that dithers at a border passes each region once. */
static GArray *list_regions(const GArray *path, const ScRegions *regions) {
    GArray *passed = g_array_new(FALSE, FALSE, sizeof(guint32));

    for (guint step = 0; step < path->len; step++) {
        const guint32 region = regions->region_of[g_array_index(path, ScNode, step)];
        guint place = 0;
        while (place < passed->len && g_array_index(passed, guint32, place) != region)
            place++;

        g_array_append_val(g_array_set_size(passed, place), region);
    }

    return passed;
}

char *sc_strategy_way(const ScStrategies *strategies, guint number, const ScRegions *regions, const char *gap) {
    g_return_val_if_fail(strategies != NULL && number >= 1 && number <= strategies->count && regions != NULL, NULL);

    const ScStrategy *strategy = sc_strategy_get(strategies, number);
    g_autoptr(GArray) passed = list_regions(strategy->path, regions);
    GString *way = g_string_new(NULL);

    for (guint i = 0; i < passed->len; i++) {
        g_autofree char *name = sc_region_name(regions, g_array_index(passed, guint32, i));
        g_string_append_printf(way, "%s%s→ ", name, gap);
    }

    g_string_append(way, strategy->solved > 0 ? _("goal") : _("not solved"));
    return g_string_free(way, FALSE);
}

char *sc_strategy_title(guint number, guint attempts, guint solved) {
    return g_strdup_printf(
        SC_PLURAL("Strategy %u: %u attempt, %u solved", "Strategy %u: %u attempts, %u solved", attempts), number,
        attempts, solved);
}

char *sc_strategies_finding(const ScStrategies *strategies, const guint8 *included) {
    g_return_val_if_fail(strategies != NULL, NULL);

    const ScRoutes *routes = strategies->routes;
    if (!sc_space_is_whole(routes->space))
        return g_strdup(_("Strategies are unknown in a truncated space or a sample."));
    if (strategies->count == 0)
        return g_strdup(_("No attempt is solved, and too few go the same way to form a strategy."));

    guint n_valid = 0;
    guint sizes[SC_MAX_STRATEGIES + 1] = {0};
    for (guint i = 0; i < routes->n_routes; i++) {
        if (!routes->routes[i].attempt->valid || (included && !included[i]))
            continue;

        n_valid++;
        sizes[strategies->of_route[i]]++;
    }

    guint count = 0;
    for (guint number = 1; number <= strategies->count; number++)
        count += sizes[number] > 0;

    if (n_valid == 0)
        return g_strdup(_("No attempt passes the filter."));
    if (count == 0)
        return g_strdup(_("No attempt that passes the filter follows a strategy."));

    return g_strdup_printf(
        SC_PLURAL("%u strategy covers %u of %u attempts.", "%u strategies cover %u of %u attempts.", count), count,
        n_valid - sizes[SC_NO_STRATEGY], n_valid);
}
