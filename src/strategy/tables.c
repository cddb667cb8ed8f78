#include "base/i18n.h"
#include "strategy/strategies.h"

static ScValue strategy_of(const ScStrategies *strategies, guint route) {
    const guint number = strategies->of_route[route];
    return sc_known_if(number != SC_NO_STRATEGY, sc_int(number));
}

ScTable *sc_strategy_column(const ScStrategies *strategies, const guint8 *included) {
    g_return_val_if_fail(strategies != NULL, NULL);

    ScTable *table = sc_table_new(&(ScColumn){"strategy", SC_TYPE_INT}, 1);
    for (guint i = 0; i < strategies->routes->n_routes; i++)
        if (!included || included[i])
            sc_table_put(table, strategy_of(strategies, i));

    return table;
}

ScTable *sc_strategy_attempt_table(const ScStrategies *strategies, const guint8 *included) {
    static const ScColumn columns[] = {
        {"player", SC_TYPE_TEXT},  {"level", SC_TYPE_TEXT}, {"attempt", SC_TYPE_TEXT}, {"strategy", SC_TYPE_INT},
        {"typical", SC_TYPE_BOOL}, {"valid", SC_TYPE_BOOL}, {"solved", SC_TYPE_BOOL},  {"moves", SC_TYPE_INT},
    };

    g_return_val_if_fail(strategies != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < strategies->routes->n_routes; i++) {
        if (included && !included[i])
            continue;

        const ScAttempt *attempt = strategies->routes->routes[i].attempt;
        const guint number = strategies->of_route[i];
        const gboolean is_typical = number != SC_NO_STRATEGY && sc_strategy_get(strategies, number)->typical == i;

        SC_TABLE_PUT(table, sc_text(attempt->player), sc_text(attempt->level->name), sc_text(attempt->name));
        SC_TABLE_PUT(table, strategy_of(strategies, i), sc_bool(is_typical), sc_bool(attempt->valid));
        SC_TABLE_PUT(table, sc_bool(attempt->ending == SC_ENDING_SOLVED), sc_int(attempt->n_moves));
    }

    return table;
}

static void put_counts(ScTable *table, const ScStrategies *strategies, const guint8 *included, guint number) {
    const ScRoutes *routes = strategies->routes;
    g_autofree guint8 *has_played = g_new0(guint8, routes->n_players + 1);
    guint valid = 0;
    guint attempts = 0;
    guint players = 0;
    guint solved = 0;
    double moves = 0;

    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        if ((included && !included[i]) || !route->attempt->valid)
            continue;

        valid++;
        if (strategies->of_route[i] != number)
            continue;

        attempts++;
        players += !has_played[route->player];
        has_played[route->player] = TRUE;
        if (route->attempt->ending == SC_ENDING_SOLVED) {
            solved++;
            moves += route->attempt->n_moves;
        }
    }

    SC_TABLE_PUT(table, sc_int(attempts), sc_real((double)attempts / valid), sc_int(players));
    SC_TABLE_PUT(table, sc_int(solved), sc_real((double)solved / attempts), sc_real(moves / solved));
}

static char *list_moves(const ScSpace *space, const GArray *path) {
    const ScNode *nodes = (const ScNode *)path->data;
    GString *moves = g_string_new(NULL);

    for (guint i = 1; i < path->len; i++) {
        if (i > 1)
            g_string_append_c(moves, ' ');
        space->level->puzzle->notation.format_move(space->level, sc_space_move(space, nodes[i - 1], nodes[i]), moves);
    }

    return g_string_free(moves, FALSE);
}

ScTable *sc_strategy_table(const ScStrategies *strategies, const guint8 *included, const ScRegions *regions) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},           {"strategy", SC_TYPE_INT},      {"attempts", SC_TYPE_INT},
        {"share", SC_TYPE_REAL},           {"players", SC_TYPE_INT},       {"solved", SC_TYPE_INT},
        {"solved_share", SC_TYPE_REAL},    {"mean_moves", SC_TYPE_REAL},   {"typical_player", SC_TYPE_TEXT},
        {"typical_attempt", SC_TYPE_TEXT}, {"typical_moves", SC_TYPE_INT}, {"spread", SC_TYPE_REAL},
        {"silhouette", SC_TYPE_REAL},      {"way", SC_TYPE_TEXT},          {"way_moves", SC_TYPE_TEXT},
    };

    g_return_val_if_fail(strategies != NULL && (regions != NULL || strategies->count == 0), NULL);

    g_auto(ScEnglish) english = sc_english();
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));

    for (guint number = 1; number <= strategies->count; number++) {
        const ScStrategy *strategy = sc_strategy_get(strategies, number);
        const ScAttempt *typical = strategies->routes->routes[strategy->typical].attempt;
        g_autofree char *way = sc_strategy_way(strategies, number, regions, " ");
        g_autofree char *moves = list_moves(strategies->routes->space, strategy->path);

        SC_TABLE_PUT(table, sc_text(typical->level->name), sc_int(number));
        put_counts(table, strategies, included, number);
        SC_TABLE_PUT(table, sc_text(typical->player), sc_text(typical->name), sc_int(typical->n_moves));
        SC_TABLE_PUT(table, sc_real(strategy->spread), sc_real(strategies->silhouette), sc_text(way), sc_text(moves));
    }

    return table;
}
