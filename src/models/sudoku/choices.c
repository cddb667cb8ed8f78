/* Recorded entries set against the level's rules. */
#include "models/sudoku/model.h"

gboolean su_take_choice(SuGrid *grid, ScMove move, SuChoice *choice) {
    grid->digits[su_move_square(move)] = 0;
    *choice = (SuChoice){*grid, su_move_square(move), su_move_digit(move)};
    grid->digits[choice->square] = choice->digit;
    return choice->digit != 0;
}

typedef struct {
    guint empty, proposed, deducible;
    gboolean covered, naked, hidden, wrong;
} Verdict;

static Verdict judge(const SuLevel *level, const SuChoice *choice) {
    const SuScores scores = su_scores(&choice->before, level->summed);
    const SuOutlook outlook = su_outlook(&choice->before);
    guint8 proposed[SU_SQUARES];
    Verdict verdict = {su_count_empty(&choice->before), su_propose(&level->hierarchy, &scores, proposed)};
    for (guint square = 0; square < SU_SQUARES; square++)
        verdict.deducible += su_singles(&outlook, square) != 0;
    verdict.covered = proposed[choice->square];
    verdict.naked = su_naked_single(&outlook, choice->square) >> choice->digit & 1;
    verdict.hidden = outlook.hidden[choice->square] >> choice->digit & 1;
    verdict.wrong = su_is_wrong(level, &choice->before, choice->square, choice->digit);
    return verdict;
}

typedef struct {
    SuTotals rules;
    guint64 singles, wrong, erasures;
} Sums;

static void add_attempt(Sums *sums, const ScAttempt *attempt) {
    const SuLevel *level = su_level(attempt->level);
    SuGrid grid = level->givens;
    for (guint step = 0; step < attempt->n_moves; step++) {
        SuChoice choice;
        if (!su_take_choice(&grid, attempt->moves[step], &choice)) {
            sums->erasures++;
            continue;
        }
        const Verdict verdict = judge(level, &choice);
        sums->rules.choices++;
        sums->rules.empty += verdict.empty;
        sums->rules.proposed += verdict.proposed;
        sums->rules.covered += verdict.covered;
        sums->singles += verdict.naked || verdict.hidden;
        sums->wrong += verdict.wrong;
    }
}

static void put_sums(ScTable *table, const Sums *sums) {
    SC_TABLE_PUT(table, sc_int(sums->rules.choices), sc_int(sums->wrong), sc_int(sums->erasures),
                 sc_real(su_output_ratio(sums->rules)), sc_real(su_cover_ratio(sums->rules)),
                 sc_real(100.0 * (double)sums->singles / (double)sums->rules.choices));
}

static ScTable *ratio_table(const ScRoutes *routes, gboolean each) {
    static const ScColumn columns[] = {
        {"entries", SC_TYPE_INT},       {"wrong_entries", SC_TYPE_INT}, {"erasures", SC_TYPE_INT},
        {"output_ratio", SC_TYPE_REAL}, {"cover_ratio", SC_TYPE_REAL},  {"single_ratio", SC_TYPE_REAL},
    };
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    Sums sums = {0};
    for (guint i = 0; i < routes->n_routes; i++) {
        if (each || routes->routes[i].attempt->valid)
            add_attempt(&sums, routes->routes[i].attempt);
        if (each) {
            put_sums(table, &sums);
            sums = (Sums){0};
        }
    }
    if (!each)
        put_sums(table, &sums);
    return table;
}

static void put_moves(ScTable *table, const ScAttempt *attempt) {
    static const char *const singles[] = {"none", "naked", "hidden", "both"};
    SuGrid grid = su_level(attempt->level)->givens;
    for (guint step = 0; step < attempt->n_moves; step++) {
        SuChoice choice;
        const gboolean entry = su_take_choice(&grid, attempt->moves[step], &choice);
        const Verdict verdict = entry ? judge(su_level(attempt->level), &choice) : (Verdict){0};
        const ScValue values[] = {
            sc_bool(verdict.wrong),   sc_int(verdict.empty),     sc_int(verdict.proposed),
            sc_bool(verdict.covered), sc_int(verdict.deducible), sc_text(singles[verdict.naked + 2 * verdict.hidden]),
        };
        sc_table_put(table, sc_bool(!entry));
        for (guint i = 0; i < G_N_ELEMENTS(values); i++)
            sc_table_put(table, sc_known_if(entry, values[i]));
    }
}

ScTable *su_measure_routes(const ScRoutes *routes, ScPer per) {
    static const ScColumn columns[] = {
        {"erasure", SC_TYPE_BOOL}, {"wrong", SC_TYPE_BOOL},    {"empty", SC_TYPE_INT},   {"proposed", SC_TYPE_INT},
        {"covered", SC_TYPE_BOOL}, {"deducible", SC_TYPE_INT}, {"single", SC_TYPE_TEXT},
    };
    if (per != SC_PER_MOVE)
        return ratio_table(routes, per == SC_PER_ATTEMPT);
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < routes->n_routes; i++)
        put_moves(table, routes->routes[i].attempt);
    return table;
}
