#include "models/mastermind/model.h"

#include "puzzles/mastermind/mastermind.h"

gboolean mm_accept_any(const char *value, GError **error) {
    return TRUE;
}

static void put_answer(ScTable *table, const ScAttempt *attempt) {
    const ScMove last = attempt->n_moves ? attempt->moves[attempt->n_moves - 1] : 0;
    g_autofree char *answer = last >= MM_ANSWER ? sc_level_move_text(attempt->level, last) : NULL;
    SC_TABLE_PUT(table, sc_text(answer), sc_known_if(answer != NULL, sc_bool(attempt->ending == SC_ENDING_SOLVED)));
}

static void put_codes_left(ScTable *table, const ScAttempt *attempt) {
    ScWord state = attempt->level->start[0];
    for (guint step = 0; step < attempt->n_moves; step++) {
        attempt->level->puzzle->rules.apply(attempt->level, attempt->moves[step], &state);
        sc_table_put(table, sc_int(mm_level(attempt->level)->n_codes[mm_applied(&state)]));
    }
}

static ScTable *measure_routes(const ScRoutes *routes, ScPer per) {
    if (per == SC_PER_LEVEL)
        return NULL;

    ScTable *table = sc_table_new(NULL, 0);
    if (per == SC_PER_MOVE) {
        sc_table_add_column(table, "codes_left", SC_TYPE_INT);
        for (guint i = 0; i < routes->n_routes; i++)
            put_codes_left(table, routes->routes[i].attempt);
    } else {
        sc_table_add_column(table, "answer", SC_TYPE_TEXT);
        sc_table_add_column(table, "correct", SC_TYPE_BOOL);
        for (guint i = 0; i < routes->n_routes; i++)
            put_answer(table, routes->routes[i].attempt);
    }

    return table;
}

static const ScTool *const tools[] = {
    &mm_clues_tool, &mm_tableau_tool, &mm_items_tool, &mm_ratings_tool, &mm_compare_tool, &mm_errors_tool, NULL};

const ScModel mm_model = {
    .puzzle = &sc_mastermind,
    .measure_routes = measure_routes,
    .tools = tools,
};
