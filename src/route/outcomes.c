#include "route/outcomes.h"

#include "stats/summary.h"
#include "table/query.h"

/* What is true of an attempt. An invalid one has no mark. */
typedef enum {
    TRIED = 1 << 0,
    SOLVED = 1 << 1,
    OPTIMAL = 1 << 2,
    SKIPPED = 1 << 3,
    RESTARTED = 1 << 4,
    UNFINISHED = 1 << 5,
    UNSURE = 1 << 6, /* Solved, but the shortest solution is not known. */
} Mark;

/* Over the solved attempts. The first few also get a median. */
static const char *const averaged[] = {"moves",          "time_s",           "relative_length",       "avg_visitation",
                                       "max_visitation", "counterintuitive", "counterintuitive_share"};
enum { N_WITH_MEDIAN = 2 };

/* Over the valid attempts. */
static const char *const summed[] = {"put_backs", "capped_moves"};

static guint marks_of(const ScTable *attempts, guint row) {
    if (!sc_table_value(attempts, row, "valid").integer)
        return 0;

    const char *ending = sc_table_value(attempts, row, "ending").text;
    if (g_str_equal(ending, "skip"))
        return TRIED | SKIPPED;
    if (g_str_equal(ending, "restart"))
        return TRIED | RESTARTED;
    if (!g_str_equal(ending, "solved"))
        return TRIED | UNFINISHED;

    const ScValue optimal = sc_table_value(attempts, row, "optimal");
    if (!optimal.known)
        return TRIED | SOLVED | UNSURE;
    if (optimal.integer)
        return TRIED | SOLVED | OPTIMAL;
    return TRIED | SOLVED;
}

static guint count(const GArray *marks, Mark mark) {
    guint found = 0;
    for (guint i = 0; i < marks->len; i++)
        found += (g_array_index(marks, guint, i) & mark) != 0;
    return found;
}

static void put_shares(ScTable *table, const GArray *marks) {
    const double tried = count(marks, TRIED);
    SC_TABLE_PUT(table, sc_real(count(marks, SOLVED) / tried),
                 sc_known_if(!count(marks, UNSURE), sc_real(count(marks, OPTIMAL) / tried)),
                 sc_real(count(marks, SKIPPED) / tried));
}

/* The best that each player did at a level, or that a player did at each level. */
static GArray *marks_by(const ScTable *attempts, const GArray *rows, const GArray *marks, const char *other) {
    GArray *best = g_array_new(FALSE, TRUE, sizeof(guint));
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < rows->len; i++) {
        const char *name = sc_table_value(attempts, g_array_index(rows, guint, i), other).text;
        if (!g_hash_table_contains(places, name)) {
            g_hash_table_insert(places, (gpointer)name, GUINT_TO_POINTER(best->len));
            g_array_set_size(best, best->len + 1);
        }

        guint *mark = &g_array_index(best, guint, GPOINTER_TO_UINT(g_hash_table_lookup(places, name)));
        *mark |= g_array_index(marks, guint, i);
        if (*mark & SOLVED)
            *mark &= ~(guint)SKIPPED;
    }
    return best;
}

static gint64 sum_of_valid(const ScTable *attempts, const GArray *rows, const char *name) {
    const int column = sc_table_find(attempts, name);
    const int valid = sc_table_find(attempts, "valid");
    gint64 sum = 0;
    for (guint i = 0; i < rows->len; i++) {
        const guint row = g_array_index(rows, guint, i);
        if (sc_table_get(attempts, row, valid).integer)
            sum += sc_table_get(attempts, row, column).integer;
    }
    return sum;
}

static void put_counts(ScTable *table, const GArray *marks) {
    const ScValue optimal = sc_known_if(count(marks, UNSURE) == 0, sc_int(count(marks, OPTIMAL)));
    const guint n_invalid = marks->len - count(marks, TRIED);

    SC_TABLE_PUT(table, sc_int(marks->len), sc_int(count(marks, SOLVED)), optimal, sc_int(count(marks, RESTARTED)),
                 sc_int(count(marks, SKIPPED)), sc_int(count(marks, UNFINISHED)), sc_int(n_invalid));
}

/* Of a puzzle that can be lost, over the valid attempts that passed a point of no return. */
static const char *const after_loss[] = {"moves_after_no_return", "time_after_no_return_s"};

static gboolean tells_losses(const ScTable *attempts) {
    return sc_table_find(attempts, "fatal_moves") >= 0;
}

static void put_losses(ScTable *table, const ScTable *attempts, const GArray *rows) {
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(guint));
    gboolean is_known = TRUE;
    for (guint i = 0; i < rows->len; i++) {
        const guint row = g_array_index(rows, guint, i);
        if (marks_of(attempts, row) == 0)
            continue;

        is_known &= sc_table_value(attempts, row, "fatal_moves").known;
        if (sc_table_value(attempts, row, "no_return_step").known)
            g_array_append_val(lost, row);
    }

    sc_table_put(table, sc_known_if(is_known, sc_int(lost->len)));
    for (guint i = 0; i < G_N_ELEMENTS(after_loss); i++)
        sc_table_put(table, sc_real(sc_summarise_rows(attempts, sc_table_find(attempts, after_loss[i]), lost).mean));
}

static void put_group(ScTable *table, const ScTable *attempts, const ScRowGroup *group, const char *other) {
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) solved = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < group->rows->len; i++) {
        const guint row = g_array_index(group->rows, guint, i);
        const guint mark = marks_of(attempts, row);
        g_array_append_val(marks, mark);
        if (mark & SOLVED)
            g_array_append_val(solved, row);
    }

    g_autoptr(GArray) best = marks_by(attempts, group->rows, marks, other);
    SC_TABLE_PUT(table, group->value, sc_int(best->len));
    put_counts(table, marks);
    put_shares(table, marks);
    put_shares(table, best);

    for (guint i = 0; i < G_N_ELEMENTS(averaged); i++) {
        const ScSummary summary = sc_summarise_rows(attempts, sc_table_find(attempts, averaged[i]), solved);
        sc_table_put(table, sc_real(summary.mean));
        if (i < N_WITH_MEDIAN)
            sc_table_put(table, sc_real(summary.median));
    }
    for (guint i = 0; i < G_N_ELEMENTS(summed); i++)
        sc_table_put(table, sc_int(sum_of_valid(attempts, group->rows, summed[i])));

    const ScSummary rating = sc_summarise_rows(attempts, sc_table_find(attempts, "rating"), group->rows);
    sc_table_put(table, sc_real(rating.mean));
    if (tells_losses(attempts))
        put_losses(table, attempts, group->rows);
}

static void add_column(ScTable *table, const char *prefix, const char *name, ScType type) {
    g_autofree char *full = g_strconcat(prefix, name, NULL);
    sc_table_add_column(table, full, type);
}

/* `key` and `other` are "level" and "player", one way round or the other. */
static ScTable *tabulate(const ScTable *attempts, const GArray *groups, const char *key, const char *other) {
    static const char *const counts[] = {"attempts", "solved",     "optimal", "restarted",
                                         "skipped",  "unfinished", "invalid"};
    static const char *const shares[] = {"solved_share", "optimal_share", "skipped_share"};

    g_autofree char *by_other = g_strconcat(other, "s_", NULL);
    ScTable *table = sc_table_new(&(ScColumn){key, SC_TYPE_TEXT}, 1);
    add_column(table, other, "s", SC_TYPE_INT);
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++)
        add_column(table, "", counts[i], SC_TYPE_INT);
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++)
        add_column(table, "", shares[i], SC_TYPE_REAL);
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++)
        add_column(table, by_other, shares[i], SC_TYPE_REAL);

    for (guint i = 0; i < G_N_ELEMENTS(averaged); i++) {
        add_column(table, "mean_", averaged[i], SC_TYPE_REAL);
        if (i < N_WITH_MEDIAN)
            add_column(table, "median_", averaged[i], SC_TYPE_REAL);
    }
    for (guint i = 0; i < G_N_ELEMENTS(summed); i++)
        add_column(table, "", summed[i], SC_TYPE_INT);
    add_column(table, "mean_", "rating", SC_TYPE_REAL);

    if (tells_losses(attempts)) {
        add_column(table, "", "lost", SC_TYPE_INT);
        for (guint i = 0; i < G_N_ELEMENTS(after_loss); i++)
            add_column(table, "mean_", after_loss[i], SC_TYPE_REAL);
    }

    for (guint i = 0; i < groups->len; i++)
        put_group(table, attempts, &g_array_index(groups, ScRowGroup, i), other);
    sc_table_copy_constants(table, attempts);
    return table;
}

ScTable *sc_outcomes_by_level(const ScTable *attempts) {
    g_return_val_if_fail(attempts != NULL, NULL);

    g_autoptr(GArray) levels = sc_table_group(attempts, sc_table_find(attempts, "level"));
    return tabulate(attempts, levels, "level", "player");
}

/* A fact may be given in only one of a player's rows. FALSE if the rows disagree. */
static gboolean common_value(const ScTable *facts, guint column, const GArray *rows, ScValue *common) {
    *common = SC_UNKNOWN;
    for (guint i = 0; i < rows->len; i++) {
        const ScValue value = sc_table_get(facts, g_array_index(rows, guint, i), column);
        if (value.known && common->known && sc_value_compare(value, *common) != 0)
            return FALSE;
        if (value.known)
            *common = value;
    }
    return TRUE;
}

/* A rating is about an attempt, even if each player always gave the same. */
static gboolean is_about_players(const ScTable *facts, guint column, const GArray *players) {
    if (g_str_equal(sc_table_column(facts, column).name, "rating"))
        return FALSE;

    ScValue unused;
    for (guint i = 0; i < players->len; i++)
        if (!common_value(facts, column, g_array_index(players, ScRowGroup, i).rows, &unused))
            return FALSE;
    return TRUE;
}

static ScTable *player_facts(const ScTable *facts, const GArray *players) {
    ScTable *table = sc_table_new(&(ScColumn){"player", SC_TYPE_TEXT}, 1);
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint column = 0; column < sc_table_n_columns(facts); column++) {
        if (!is_about_players(facts, column, players))
            continue;

        sc_table_add_column(table, sc_table_column(facts, column).name, sc_table_column(facts, column).type);
        g_array_append_val(columns, column);
    }

    for (guint i = 0; i < players->len; i++) {
        const ScRowGroup *player = &g_array_index(players, ScRowGroup, i);
        sc_table_put(table, player->value);

        for (guint k = 0; k < columns->len; k++) {
            ScValue value;
            common_value(facts, g_array_index(columns, guint, k), player->rows, &value);
            sc_table_put(table, value);
        }
    }
    return table;
}

ScTable *sc_outcomes_by_player(const ScTable *attempts, const ScTable *facts) {
    g_return_val_if_fail(attempts != NULL, NULL);

    g_autoptr(GArray) players = sc_table_group(attempts, sc_table_find(attempts, "player"));
    g_autoptr(ScTable) outcomes = tabulate(attempts, players, "player", "level");
    if (!facts)
        return g_steal_pointer(&outcomes);

    g_autoptr(ScTable) about = player_facts(facts, players);
    return sc_table_join(outcomes, about, "player", "log_");
}
