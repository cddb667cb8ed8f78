/* Recorded entries set against the level's rules. */
#include "models/sudoku/model.h"

gboolean su_take_choice(SuProgress *progress, ScMove move, SuChoice *choice) {
    const guint square = su_move_square(move);
    const guint digit = su_move_digit(move);

    progress->grid.digits[square] = 0;
    *choice = (SuChoice){
        .before = progress->grid, .square = square, .digit = digit, .is_first = !progress->was_chosen[square]};

    progress->grid.digits[square] = digit;
    progress->was_chosen[square] |= digit != 0;
    return digit != 0;
}

typedef struct {
    /* Squares before the entry. */
    guint empty;
    guint proposed;
    guint deducible;
    guint proposed_pairs;

    /* Of the entry itself. */
    gboolean covered;
    gboolean pair_covered;
    gboolean naked;
    gboolean hidden;
    gboolean wrong;
} Verdict;

static Verdict judge(const SuLevel *level, const SuChoice *choice) {
    const SuScores scores = su_scores(&choice->before, level->reading);
    guint8 proposed[SU_SQUARES];
    const guint n_proposed = su_propose(&level->hierarchy, &scores, proposed);
    SuDigits pairs[SU_SQUARES];
    const guint n_pairs = su_propose_pairs(&level->hierarchy, &scores, pairs);

    const SuOutlook outlook = su_outlook(&choice->before);
    guint n_deducible = 0;
    for (guint square = 0; square < SU_SQUARES; square++)
        if (su_singles(&outlook, square) != 0)
            n_deducible++;

    const SuDigits entered = 1U << choice->digit;
    return (Verdict){
        .empty = su_count_empty(&choice->before),
        .proposed = n_proposed,
        .deducible = n_deducible,
        .proposed_pairs = n_pairs,
        .covered = proposed[choice->square],
        .pair_covered = (pairs[choice->square] & entered) != 0,
        .naked = (su_naked_single(&outlook, choice->square) & entered) != 0,
        .hidden = (outlook.hidden[choice->square] & entered) != 0,
        .wrong = su_is_wrong(level, &choice->before, choice->square, choice->digit),
    };
}

typedef struct {
    SuTotals squares;
    SuTotals pairs;
    guint64 singles;
    guint64 wrong;
    guint64 erasures;
} Sums;

static void add_choice(SuTotals *totals, const SuChoice *choice, guint possible, guint proposed, gboolean is_covered) {
    totals->choices++;
    totals->possible += possible;
    totals->proposed += proposed;
    totals->covered += is_covered;
    totals->covered_first += is_covered && choice->is_first;
}

static void add_attempt(Sums *sums, const ScAttempt *attempt) {
    const SuLevel *level = su_level(attempt->level);
    SuProgress progress = {.grid = level->givens};
    sums->squares.to_fill += su_count_empty(&level->givens);
    sums->pairs.to_fill = sums->squares.to_fill;

    for (guint step = 0; step < attempt->n_moves; step++) {
        SuChoice choice;
        if (!su_take_choice(&progress, attempt->moves[step], &choice)) {
            sums->erasures++;
            continue;
        }

        const Verdict verdict = judge(level, &choice);
        add_choice(&sums->squares, &choice, verdict.empty, verdict.proposed, verdict.covered);
        add_choice(&sums->pairs, &choice, SU_SIDE * verdict.empty, verdict.proposed_pairs, verdict.pair_covered);
        if (verdict.naked || verdict.hidden)
            sums->singles++;
        if (verdict.wrong)
            sums->wrong++;
    }
}

static void put_sums(ScTable *table, const Sums *sums) {
    SC_TABLE_PUT(table, sc_int(sums->squares.choices), sc_int(sums->wrong), sc_int(sums->erasures),
                 sc_real(su_output_ratio(sums->squares)), sc_real(su_cover_ratio(sums->squares)),
                 sc_real(100.0 * (double)sums->singles / (double)sums->squares.choices));
    SC_TABLE_PUT(table, sc_real(su_entry_cover_ratio(sums->squares)), sc_real(su_output_ratio(sums->pairs)),
                 sc_real(su_cover_ratio(sums->pairs)), sc_real(su_entry_cover_ratio(sums->pairs)));
}

static ScTable *ratio_table_new(void) {
    static const ScColumn columns[] = {
        {"entries", SC_TYPE_INT},
        {"wrong_entries", SC_TYPE_INT},
        {"erasures", SC_TYPE_INT},
        {"output_ratio", SC_TYPE_REAL},
        {"cover_ratio", SC_TYPE_REAL},
        {"single_ratio", SC_TYPE_REAL},
        {"entry_cover_ratio", SC_TYPE_REAL},
        {"pair_output_ratio", SC_TYPE_REAL},
        {"pair_cover_ratio", SC_TYPE_REAL},
        {"pair_entry_cover_ratio", SC_TYPE_REAL},
    };

    return sc_table_new(columns, G_N_ELEMENTS(columns));
}

static ScTable *measure_level(const ScRoutes *routes) {
    Sums sums = {0};
    for (guint i = 0; i < routes->n_routes; i++)
        if (routes->routes[i].attempt->valid)
            add_attempt(&sums, routes->routes[i].attempt);

    ScTable *table = ratio_table_new();
    put_sums(table, &sums);
    return table;
}

static ScTable *measure_attempts(const ScRoutes *routes) {
    ScTable *table = ratio_table_new();

    for (guint i = 0; i < routes->n_routes; i++) {
        Sums sums = {0};
        add_attempt(&sums, routes->routes[i].attempt);
        put_sums(table, &sums);
    }

    return table;
}

static const char *kind_of_single(const Verdict *verdict) {
    if (verdict->naked)
        return verdict->hidden ? "both" : "naked";

    return verdict->hidden ? "hidden" : "none";
}

static void put_moves(ScTable *table, const ScAttempt *attempt) {
    const SuLevel *level = su_level(attempt->level);
    SuProgress progress = {.grid = level->givens};

    for (guint step = 0; step < attempt->n_moves; step++) {
        SuChoice choice;
        const gboolean is_erasure = !su_take_choice(&progress, attempt->moves[step], &choice);
        sc_table_put(table, sc_bool(is_erasure));
        if (is_erasure) {
            for (guint column = 1; column < sc_table_n_columns(table); column++)
                sc_table_put(table, SC_UNKNOWN);
            continue;
        }

        const Verdict verdict = judge(level, &choice);
        SC_TABLE_PUT(table, sc_bool(verdict.wrong), sc_int(verdict.empty), sc_int(verdict.proposed),
                     sc_bool(verdict.covered), sc_int(verdict.deducible), sc_text(kind_of_single(&verdict)));
        SC_TABLE_PUT(table, sc_bool(choice.is_first), sc_int(verdict.proposed_pairs), sc_bool(verdict.pair_covered));
    }
}

ScTable *su_measure_routes(const ScRoutes *routes, ScPer per) {
    static const ScColumn columns[] = {
        {"erasure", SC_TYPE_BOOL},      {"wrong", SC_TYPE_BOOL},       {"empty", SC_TYPE_INT},
        {"proposed", SC_TYPE_INT},      {"covered", SC_TYPE_BOOL},     {"deducible", SC_TYPE_INT},
        {"single", SC_TYPE_TEXT},       {"first_entry", SC_TYPE_BOOL}, {"proposed_pairs", SC_TYPE_INT},
        {"pair_covered", SC_TYPE_BOOL},
    };

    if (per == SC_PER_LEVEL)
        return measure_level(routes);
    if (per == SC_PER_ATTEMPT)
        return measure_attempts(routes);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < routes->n_routes; i++)
        put_moves(table, routes->routes[i].attempt);
    return table;
}
