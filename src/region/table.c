#include "base/i18n.h"
#include "region/traffic.h"
#include "region/way.h"

static void put_words(ScTable *table, const ScRegions *regions, guint region) {
    g_auto(ScEnglish) english = sc_english();
    g_autofree char *description = sc_region_description(regions, region);
    g_autofree char *definition = sc_region_definition(regions, region);
    g_autofree char *name = sc_region_name(regions, region);

    SC_TABLE_PUT(table, sc_text(description), sc_text(definition));
    sc_table_put(table, sc_known_if(!g_str_equal(name, description), sc_text(name)));
}

ScTable *sc_region_table(const ScRegions *regions, const ScRoutes *routes) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},         {"region", SC_TYPE_INT},        {"description", SC_TYPE_TEXT},
        {"definition", SC_TYPE_TEXT},    {"name", SC_TYPE_TEXT},         {"states", SC_TYPE_INT},
        {"attempts", SC_TYPE_INT},       {"time_share", SC_TYPE_REAL},   {"solved_share", SC_TYPE_REAL},
        {"given_up", SC_TYPE_INT},       {"least_to_goal", SC_TYPE_INT}, {"on_optimal_way", SC_TYPE_BOOL},
        {"typical_state", SC_TYPE_TEXT},
    };

    g_return_val_if_fail(regions != NULL, NULL);

    const ScSpace *space = regions->space;
    g_autoptr(GArray) solution = sc_usual_solution(space, regions, routes);
    g_autoptr(ScTraffic) traffic = sc_traffic_new(regions, routes, solution);
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    const gboolean can_lose = space->level->puzzle->rules.can_lose;
    if (can_lose)
        sc_table_add_column(table, "lost", SC_TYPE_INT);

    for (guint region = 0; region < regions->count; region++) {
        const ScRegionUse *use = &traffic->uses[region];
        g_autofree char *typical = sc_level_state_text(space->level, sc_space_state(space, use->typical));

        SC_TABLE_PUT(table, sc_text(space->level->name), sc_int(region));
        put_words(table, regions, region);
        SC_TABLE_PUT(table, sc_int(regions->sizes[region]), sc_known_if(routes != NULL, sc_int(use->attempts)));
        SC_TABLE_PUT(table, sc_known_if(traffic->is_timed, sc_real(use->share)),
                     sc_real((double)use->solved / use->attempts));
        SC_TABLE_PUT(table, sc_known_if(routes != NULL, sc_int(use->given_up)), sc_distance_value(use->nearest));
        SC_TABLE_PUT(table, sc_known_if(solution != NULL, sc_bool(use->is_on_way)), sc_text(typical));
        if (can_lose)
            sc_table_put(table, sc_known_if(routes != NULL, sc_int(use->lost)));
    }

    return table;
}
