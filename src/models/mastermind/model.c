#include "models/mastermind/model.h"

#include "puzzles/mastermind/mastermind.h"

MmFeedbackType mm_type_of(const MmItem *item, guint clue) {
    const MmFeedback feedback = item->clues[clue].feedback;
    if (item->n_pins != 2 || feedback.green + feedback.orange > (feedback.green ? 1 : 2))
        return MM_N_TYPES;
    return feedback.green ? MM_GR : (const MmFeedbackType[]){MM_RR, MM_OR, MM_OO}[feedback.orange];
}

gboolean mm_has_types(const MmItem *item) {
    for (guint clue = 0; clue < item->n_clues; clue++)
        if (mm_type_of(item, clue) == MM_N_TYPES)
            return FALSE;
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
        attempt->level->puzzle->apply(attempt->level, attempt->moves[step], &state);
        sc_table_put(table, sc_int(mm_level(attempt->level)->n_codes[mm_applied(&state)]));
    }
}

static ScTable *measure_routes(const ScRoutes *routes, ScPer per) {
    static const ScColumn of_attempt[] = {{"answer", SC_TYPE_TEXT}, {"correct", SC_TYPE_BOOL}};
    static const ScColumn of_move = {"codes_left", SC_TYPE_INT};
    if (per == SC_PER_LEVEL)
        return NULL;
    ScTable *table =
        per == SC_PER_MOVE ? sc_table_new(&of_move, 1) : sc_table_new(of_attempt, G_N_ELEMENTS(of_attempt));
    for (guint i = 0; i < routes->n_routes; i++)
        (per == SC_PER_MOVE ? put_codes_left : put_answer)(table, routes->routes[i].attempt);
    return table;
}

static const ScTool *const tools[] = {&mm_clues_tool,   &mm_tableau_tool, &mm_items_tool,
                                      &mm_ratings_tool, &mm_compare_tool, NULL};

const ScModel mm_model = {&sc_mastermind, mm_traits, mm_put_traits, measure_routes, tools};
