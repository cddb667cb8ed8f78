/* Each test picks some moves, gives each a value, and puts it on the counterintuitive side or on the ordinary one. */
#include "people/hesitation.h"

#include "stats/effects.h"
#include "stats/mean.h"

typedef struct {
    const char *name;
    double (*value)(const ScDilemma *); /* NAN for a move that the test leaves out. */
    double (*side)(const ScDilemma *);  /* 1 or 0. NULL if the values are held against 0 instead. */
    gboolean is_of_time;
} Test;

/* The time before the first move is the look at a new board. */
static double log_time(const ScDilemma *move) {
    return !move->is_start && move->seconds > 0 ? log(move->seconds) : NAN;
}

static double log_time_if_closer(const ScDilemma *move) {
    return move->closer ? log_time(move) : NAN;
}

static double closer(const ScDilemma *move) {
    return move->closer;
}

/* Among best moves of both kinds, an ordinary one saves no counterintuitive move: it only puts one off. */
static double taken_at_once(const ScDilemma *move) {
    const gboolean has_both_kinds = move->best_share > 0 && move->best_share < 1;

    return has_both_kinds ? move->counterintuitive - move->best_share : NAN;
}

static double counterintuitive(const ScDilemma *move) {
    return move->counterintuitive;
}

static double due(const ScDilemma *move) {
    return move->is_due;
}

static const Test tests[] = {
    {.name = "time_before", .value = log_time, .side = counterintuitive, .is_of_time = TRUE},
    {.name = "time_before_right", .value = log_time_if_closer, .side = counterintuitive, .is_of_time = TRUE},
    {.name = "time_when_due", .value = log_time, .side = due, .is_of_time = TRUE},
    {.name = "closer_when_due", .value = closer, .side = due},
    {.name = "taken_at_once", .value = taken_at_once},
};

enum { N_CONTROLS = 7 };

/* A choice is not held equal in what it led to, and a time has no first moves. */
static void read_controls(const Test *test, const ScDilemma *move, double *controls) {
    controls[0] = log(move->to_goal);
    controls[1] = 1.0 / move->to_goal;
    controls[2] = log(move->n_open);
    controls[3] = (double)move->n_closer / move->n_open;
    controls[4] = move->is_revisit;
    controls[5] = test->is_of_time ? move->undoes : move->is_start;

    /* Where one is due, whether the move leads closer is a part of the effect. */
    controls[6] = test->side == counterintuitive && move->closer;
}

/* The moves of one test. */
typedef struct {
    guint n;
    const ScDilemma **moves;
    guint *players, *levels;
    double *values, *sides;
    guint n_players;
} Sample;

static guint number_of(GHashTable *numbers, const char *name) {
    if (!g_hash_table_contains(numbers, name))
        g_hash_table_insert(numbers, (gpointer)name, GUINT_TO_POINTER(g_hash_table_size(numbers)));

    return GPOINTER_TO_UINT(g_hash_table_lookup(numbers, name));
}

static Sample take_sample(const GArray *dilemmas, const Test *test) {
    const guint room = dilemmas->len + 1;
    g_autoptr(GHashTable) players = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) levels = g_hash_table_new(g_str_hash, g_str_equal);
    Sample sample = {
        .moves = g_new0(const ScDilemma *, room),
        .players = g_new0(guint, room),
        .levels = g_new0(guint, room),
        .values = g_new0(double, room),
        .sides = g_new0(double, room),
    };

    for (guint i = 0; i < dilemmas->len; i++) {
        const ScDilemma *move = &g_array_index(dilemmas, ScDilemma, i);
        const double value = test->value(move);
        if (isnan(value))
            continue;

        sample.moves[sample.n] = move;
        sample.players[sample.n] = number_of(players, move->player);
        sample.levels[sample.n] = number_of(levels, move->level);
        sample.values[sample.n] = value;
        sample.sides[sample.n] = test->side ? test->side(move) : move->counterintuitive;
        sample.n++;
    }

    sample.n_players = g_hash_table_size(players);
    return sample;
}

static void clear_sample(Sample *sample) {
    g_free((gpointer)sample->moves);
    g_free(sample->players);
    g_free(sample->levels);
    g_free(sample->values);
    g_free(sample->sides);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, clear_sample)

/* The side is the last term, so it is the one left out if the controls determine it. */
static ScEffects *fit_sides(const Sample *sample, const Test *test) {
    g_autofree double *columns = g_new0(double, (gsize)N_CONTROLS * sample->n);
    for (guint i = 0; i < sample->n; i++) {
        double controls[N_CONTROLS];
        read_controls(test, sample->moves[i], controls);
        for (gsize control = 0; control < N_CONTROLS; control++)
            columns[control * sample->n + i] = controls[control];
    }

    const double *terms[N_CONTROLS + 1] = {[N_CONTROLS] = sample->sides};
    for (gsize control = 0; control < N_CONTROLS; control++)
        terms[control] = &columns[control * sample->n];

    const ScEffectsData data = {
        .n_rows = sample->n,
        .players = sample->players,
        .levels = sample->levels,
        .response = sample->values,
        .n_terms = N_CONTROLS + 1,
        .terms = terms,
    };
    return sc_effects_fit(&data);
}

/* The note goes into files, so it is not translated. */
static ScTermTest run_test(const Sample *sample, const Test *test, const char **note) {
    *note = test->is_of_time ? "no such move has a time" : "no player had this choice";
    if (sample->n == 0)
        return SC_NO_TEST;

    *note = "too few players for an interval";
    if (!test->side)
        return sc_mean_test(sample->values, sample->players, sample->n);

    g_autoptr(ScEffects) effects = fit_sides(sample, test);
    if (!effects) {
        *note = SC_TOO_MANY_LEVELS;
        return SC_NO_TEST;
    }

    const ScTermTest result = sc_effects_test_term(effects, N_CONTROLS);
    if (isnan(result.estimate))
        *note = "no moves differ in this while the rest is equal";
    return result;
}

static void put_test(ScTable *table, const GArray *dilemmas, const Test *test) {
    g_auto(Sample) sample = take_sample(dilemmas, test);
    const char *note = NULL;
    const ScTermTest result = run_test(&sample, test, &note);
    if (dilemmas->len == 0)
        note = "it needs moves in a whole space, of a puzzle that knows counterintuitive moves";

    guint n_cases = 0;
    double case_sum = 0;
    double other_sum = 0;
    for (guint i = 0; i < sample.n; i++) {
        n_cases += sample.sides[i] > 0;
        case_sum += sample.sides[i] * sample.values[i];
        other_sum += (1 - sample.sides[i]) * sample.values[i];
    }
    const double raw = test->side ? case_sum / n_cases - other_sum / (sample.n - n_cases) : result.estimate;

    SC_TABLE_PUT(table, sc_text(test->name), sc_int(sample.n_players), sc_int(sample.n), sc_int(n_cases), sc_real(raw));
    SC_TABLE_PUT(table, sc_real(result.estimate), sc_real(result.low), sc_real(result.high));
    SC_TABLE_PUT(table, sc_real(result.se), sc_real(result.p));
    SC_TABLE_PUT(table, sc_known_if(test->is_of_time, sc_real(exp(result.estimate))));
    SC_TABLE_PUT(table, sc_known_if(isnan(result.se), sc_text(note)));
}

ScTable *sc_hesitation_table(const GArray *dilemmas) {
    static const ScColumn columns[] = {
        {"test", SC_TYPE_TEXT},       {"players", SC_TYPE_INT},      {"moves", SC_TYPE_INT},
        {"cases", SC_TYPE_INT},       {"raw_effect", SC_TYPE_REAL},  {"effect", SC_TYPE_REAL},
        {"effect_low", SC_TYPE_REAL}, {"effect_high", SC_TYPE_REAL}, {"se", SC_TYPE_REAL},
        {"p", SC_TYPE_REAL},          {"time_ratio", SC_TYPE_REAL},  {"note", SC_TYPE_TEXT},
    };
    g_return_val_if_fail(dilemmas != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        put_test(table, dilemmas, &tests[i]);

    return table;
}

/* One move of a sample, in the order of the table by distance. */
typedef struct {
    guint64 cell; /* Twice the distance, plus the side. */
    guint player;
    double value;
} Entry;

static int compare_entries(gconstpointer first, gconstpointer second) {
    const Entry *a = first;
    const Entry *b = second;

    return (a->cell > b->cell) - (a->cell < b->cell);
}

static void put_cell(ScTable *table, const Test *test, const Entry *entries, guint n) {
    g_autofree double *values = g_new(double, n);
    g_autofree guint *players = g_new(guint, n);
    g_autoptr(GHashTable) different = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < n; i++) {
        values[i] = entries[i].value;
        players[i] = entries[i].player;
        g_hash_table_add(different, GUINT_TO_POINTER(players[i]));
    }

    ScTermTest mean = sc_mean_test(values, players, n);
    if (test->is_of_time)
        mean = (ScTermTest){.estimate = exp(mean.estimate), .low = exp(mean.low), .high = exp(mean.high)};

    SC_TABLE_PUT(table, sc_text(test->name), sc_int((gint64)(entries->cell / 2)), sc_bool(entries->cell % 2 == 1));
    SC_TABLE_PUT(table, sc_int(g_hash_table_size(different)), sc_int(n));
    SC_TABLE_PUT(table, sc_real(mean.estimate), sc_real(mean.low), sc_real(mean.high));
}

static void put_distances(ScTable *table, const GArray *dilemmas, const Test *test) {
    g_auto(Sample) sample = take_sample(dilemmas, test);
    g_autoptr(GArray) sorted = g_array_sized_new(FALSE, FALSE, sizeof(Entry), sample.n);
    for (guint i = 0; i < sample.n; i++) {
        const Entry entry = {
            .cell = 2 * (guint64)sample.moves[i]->to_goal + (sample.sides[i] > 0),
            .player = sample.players[i],
            .value = sample.values[i],
        };
        g_array_append_val(sorted, entry);
    }
    g_array_sort(sorted, compare_entries);

    const Entry *entries = (const Entry *)sorted->data;
    guint first = 0;
    for (guint next = 1; next <= sample.n; next++) {
        if (next < sample.n && entries[next].cell == entries[first].cell)
            continue;

        put_cell(table, test, &entries[first], next - first);
        first = next;
    }
}

ScTable *sc_hesitation_distance_table(const GArray *dilemmas) {
    static const ScColumn columns[] = {
        {"test", SC_TYPE_TEXT}, {"to_goal", SC_TYPE_INT}, {"case", SC_TYPE_BOOL},     {"players", SC_TYPE_INT},
        {"moves", SC_TYPE_INT}, {"mean", SC_TYPE_REAL},   {"mean_low", SC_TYPE_REAL}, {"mean_high", SC_TYPE_REAL},
    };
    g_return_val_if_fail(dilemmas != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        if (tests[i].side)
            put_distances(table, dilemmas, &tests[i]);

    return table;
}
