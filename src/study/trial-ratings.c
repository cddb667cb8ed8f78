#include "study/trial-ratings.h"

#include "play/adaptive.h"

enum { PLAYER, LEVEL, LEVEL_RATING, TIME_LIMIT, SECONDS, IS_SOLVED, IS_GIVEN_UP };

/* The trials of one player, or of all, in the order in which they were shown. A wrong answer and an interruption both
 * leave an attempt unfinished, but only the answer ends it with a move. An interrupted trial is left out, and so
 * is the time for writing reasons. */
static sqlite3_stmt *query_results(ScSql *sql, const char *player) {
    return SC_SQL_QUERY(
        sql,
        "SELECT player, a.level, t.rating, time_limit_s, sum(ended_ms - shown_ms - "
        "(SELECT total(at_ms - m.ended_ms) FROM aids JOIN moves m USING (attempt, step) "
        "WHERE attempt = a.id AND kind = 'reason' AND at_ms BETWEEN m.ended_ms AND a.ended_ms)) / 1000, "
        "max(ending = 'solved'), max(ending IN ('skip', 'timeout')) "
        "FROM attempts a JOIN participants USING (player) JOIN trials t USING (player, trial) "
        "WHERE trial > 0 AND player = ifnull(?, player) GROUP BY player, trial "
        "HAVING max(ending IN ('solved', 'skip', 'timeout') OR ending = 'unfinished' AND "
        "a.ended_ms IN (SELECT m.ended_ms FROM moves m WHERE attempt = a.id)) "
        "ORDER BY min(shown_at), min(a.id)",
        sc_text(player));
}

static ScTrialResult result_of(sqlite3_stmt *row) {
    ScTrialResult result = {
        .ending = SC_GAME_UNFINISHED,
        .seconds = sc_sql_real(row, SECONDS),
        .time_limit = sc_sql_real(row, TIME_LIMIT),
    };

    if (sqlite3_column_int(row, IS_SOLVED))
        result.ending = SC_GAME_SOLVED;
    else if (sqlite3_column_int(row, IS_GIVEN_UP))
        result.ending = SC_GAME_SKIPPED;

    return result;
}

static double first_real(ScSql *sql, sqlite3_stmt *rows) {
    return sc_sql_next(sql, rows) ? sc_sql_real(rows, 0) : NAN;
}

/* Ratings by name. */
static GHashTable *ratings_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static double *rating_of(GHashTable *ratings, const char *name, double start) {
    if (!g_hash_table_contains(ratings, name))
        g_hash_table_insert(ratings, g_strdup(name), g_memdup2(&start, sizeof start));

    return g_hash_table_lookup(ratings, name);
}

/* Enters the ratings that came with the levels, and returns their mean. `start_rating` counts for more than `rating`.
 */
static double load_start_ratings(ScSql *sql, GHashTable *levels) {
    sqlite3_stmt *rows = SC_SQL_QUERY(sql, "SELECT level, number FROM level_facts WHERE number NOTNULL AND "
                                           "lower(name) IN ('start_rating', 'rating') ORDER BY lower(name) DESC");
    double sum = 0;
    while (sc_sql_next(sql, rows))
        if (!g_hash_table_contains(levels, sc_sql_text(sql, rows, 0)))
            sum += *rating_of(levels, sc_sql_text(sql, rows, 0), sc_sql_real(rows, 1));

    return sum / MAX(g_hash_table_size(levels), 1);
}

void sc_trial_ratings_assign(ScSql *sql, ScParticipant *participant) {
    g_autoptr(GHashTable) levels = ratings_new();
    g_autoptr(GHashTable) players = ratings_new();
    const double start = load_start_ratings(sql, levels);

    sqlite3_stmt *rows = query_results(sql, NULL);
    while (sc_sql_next(sql, rows)) {
        double *player = rating_of(players, sc_sql_text(sql, rows, PLAYER), start);
        double *level = rating_of(levels, sc_sql_text(sql, rows, LEVEL), start);
        const ScRatingPair after = sc_adaptive_update((ScRatingPair){*player, *level}, result_of(rows));
        *player = after.player;
        *level = after.item;
    }

    participant->is_adaptive = TRUE;
    for (guint i = 0; i < participant->trials->len; i++) {
        ScTrial *trial = &g_array_index(participant->trials, ScTrial, i);
        if (trial->number == SC_PRACTICE_TRIAL)
            continue;

        trial->rating = *rating_of(levels, trial->level, start);
        participant->rating += trial->rating / participant->n_levels;
    }
}

void sc_trial_ratings_resume(ScSql *sql, ScParticipant *participant) {
    const double mean = first_real(
        sql, SC_SQL_QUERY(sql, "SELECT avg(rating) FROM trials WHERE player = ?", sc_text(participant->player)));
    if (isnan(mean))
        return;

    participant->is_adaptive = TRUE;
    participant->rating = mean;

    sqlite3_stmt *rows = query_results(sql, participant->player);
    while (sc_sql_next(sql, rows)) {
        const ScRatingPair before = {.player = participant->rating, .item = sc_sql_real(rows, LEVEL_RATING)};
        participant->rating = sc_adaptive_update(before, result_of(rows)).player;
    }
}
