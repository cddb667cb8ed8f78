/* Replays a study's rows into attempts. */
#include "base/error.h"
#include "route/log/names.h"
#include "study/contents-private.h"

/* Whether it was solved is for the replay to say, since that depends on the goal. */
static ScEnding recorded_ending(const char *name) {
    if (g_str_equal(name, "skip") || g_str_equal(name, "timeout"))
        return SC_ENDING_SKIP;
    if (g_str_equal(name, "restart"))
        return SC_ENDING_RESTART;

    return SC_ENDING_UNFINISHED;
}

/* Their time is already in that of the next move. */
static void replay_put_backs(ScAttempt *attempt, gint64 times) {
    attempt->last_put_backs = CLAMP(times, 0, G_MAXINT);
}

/* `history` has the state before each move that can still be undone. */
static gboolean read_move(const ScLevel *level, const ScWord *state, const char *text, gboolean is_undo,
                          GArray *history, GArray *moves, GError **error) {
    g_array_set_size(moves, 0);
    if (!is_undo)
        g_array_append_vals(history, state, 1);
    if (!is_undo || history->len == 0)
        return level->puzzle->notation.parse_move(level, state, text, moves, error);

    ScWord before[SC_MAX_STATE_WORDS];
    memcpy(before, history->data + (history->len - 1) * sizeof before, sizeof before);
    g_array_set_size(history, history->len - 1);

    if (g_str_equal(text, SC_TAKE_BACK_TEXT) && sc_level_find_undo(level, state, before, moves, NULL))
        return TRUE;
    return level->puzzle->notation.parse_move(level, state, text, moves, error);
}

static void replay(ScSql *sql, ScPlays *plays, ScAttempt *attempt, GArray *moves) {
    const ScLevel *level = sc_level_as_played(attempt->level);
    ScWord state[SC_MAX_STATE_WORDS] = {0};
    g_autoptr(GArray) history = g_array_new(FALSE, FALSE, sizeof state);
    sc_attempt_begin(attempt, state);
    replay_put_backs(
        attempt, SC_SQL_INT(sql, "SELECT times FROM put_backs WHERE attempt = ? AND step = 0", sc_int(attempt->id)));

    sqlite3_stmt *rows = SC_SQL_QUERY(sql,
                                      "SELECT step, move, undo, seconds, times, detail FROM moves "
                                      "LEFT JOIN put_backs USING (attempt, step) LEFT JOIN "
                                      "(SELECT step, detail FROM aids WHERE attempt = ?1 AND kind = 'reason') "
                                      "USING (step) WHERE attempt = ?1 ORDER BY step",
                                      sc_int(attempt->id));
    while (sc_sql_next(sql, rows)) {
        g_autoptr(GError) error = NULL;
        const gboolean is_undo = sqlite3_column_int(rows, 2);
        if (!read_move(level, state, sc_sql_text(sql, rows, 1), is_undo, history, moves, &error)) {
            sc_sql_fail(sql, _("the study is damaged: attempt %d, step %d: %s"), (int)attempt->id,
                        sqlite3_column_int(rows, 0), error->message);
            continue;
        }

        const ScRecordedKind kind = is_undo ? SC_RECORDED_UNDO : SC_RECORDED_MOVE;
        sc_attempt_make(attempt, state, moves, kind, sc_sql_real(rows, 3));
        sc_plays_add_reason(plays, attempt, sc_sql_text(sql, rows, 5));
        replay_put_backs(attempt, sqlite3_column_int64(rows, 4));
    }
}

/* What an experiment knows of an attempt follows from its other tables. */
static const char *const fact_queries[] = {
    "SELECT attempt, name, value, number FROM attempt_facts ORDER BY rowid",
    "SELECT id, f.name, value, number FROM player_facts f JOIN attempts USING (player) ORDER BY f.rowid",
    "SELECT id, 'position', trial, trial FROM attempts WHERE trial > 0",
    "SELECT id, 'assistant', assistant, assistant FROM participants JOIN attempts USING (player)",
    "SELECT id, 'may_restart', restart, restart FROM participants JOIN attempts USING (player)",
    "SELECT id, 'may_undo', undo, undo FROM participants JOIN attempts USING (player)",
    "SELECT id, 'may_ask_hints', hints, hints FROM participants JOIN attempts USING (player)",
    "SELECT id, 'timed_out', ending = 'timeout', ending = 'timeout' FROM participants JOIN attempts USING (player) "
    "WHERE time_limit_s > 0",
    "SELECT id, 'warnings', count(kind), count(kind) FROM attempts LEFT JOIN aids ON attempt = id AND kind = 'warning' "
    "WHERE shown_at NOTNULL GROUP BY id",
    "SELECT id, 'hints', count(kind), count(kind) FROM attempts LEFT JOIN aids ON attempt = id AND kind = 'hint' "
    "WHERE shown_at NOTNULL GROUP BY id",
};

static void load_facts(ScSql *sql, ScPlays *plays) {
    g_autoptr(ScLogFacts) facts = sc_log_facts_new();
    g_autoptr(GHashTable) places = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < plays->attempts->len; i++) {
        ScAttempt *attempt = plays->attempts->pdata[i];
        g_hash_table_insert(places, &attempt->id, GUINT_TO_POINTER(i + 1));
    }

    for (guint i = 0; i < G_N_ELEMENTS(fact_queries); i++)
        sc_facts_load(sql, SC_SQL_QUERY(sql, fact_queries[i]), places, facts);

    sc_log_facts_give(facts, plays);
}

static void note_online_players(ScSql *sql, ScPlays *plays) {
    static const char count[] = "SELECT count(*) FROM participants WHERE online = ?";

    const guint n_balanced = SC_SQL_INT(sql, count, sc_text("balanced"));
    const guint n_random = SC_SQL_INT(sql, count, sc_text("random"));
    if (n_balanced + n_random > 0)
        sc_note(plays->notes,
                N_("participants who played in a browser: %u; conditions were balanced by the host’s count for %u, and "
                   "drawn at random for %u"),
                n_balanced + n_random, n_balanced, n_random);
}

static void load_pseudonyms(ScSql *sql, ScPseudonyms *pseudonyms) {
    sqlite3_stmt *rows = SC_SQL_QUERY(sql, "SELECT name, pseudonym FROM players ORDER BY pseudonym IS NULL, name");
    while (sc_sql_next(sql, rows)) {
        const char *player = sc_sql_text(sql, rows, 0);
        const char *stored = sc_sql_text(sql, rows, 1);
        if (*stored)
            sc_pseudonyms_restore(pseudonyms, player, stored);
        sc_pseudonyms_give(pseudonyms, player);
    }
}

static gboolean is_named_after_player(ScSql *sql, const ScLevel *level) {
    static const char query[] = "SELECT min(player = level) FROM attempts JOIN players p ON player = p.name "
                                "WHERE level = ? AND player IS NOT pseudonym";

    return SC_SQL_INT(sql, query, sc_text(level->name)) != 0;
}

/* A level that is known only from one player's log takes the name of that file, as the player does. */
static void check_level_names(ScSql *sql, const ScLevelSet *levels) {
    for (guint i = 0; i < levels->levels->len; i++) {
        const ScLevel *level = sc_level_set_get(levels, i);
        if (level->partial && is_named_after_player(sql, level))
            sc_sql_fail(sql,
                        _("level %u is named after its player, so pseudonyms cannot hide the id; import its log "
                          "into a new study with --pseudonyms"),
                        i + 1);
    }
}

ScPlays *sc_study_plays(ScStudy *study, const ScLevelSet *levels, const ScPlayOptions *options, const ScJob *job,
                        GError **error) {
    g_return_val_if_fail(study != NULL && levels != NULL && options != NULL, NULL);

    g_auto(ScHiddenExcerpts) hidden = sc_hide_excerpts(options->pseudonyms);
    g_autoptr(ScPlays) plays = sc_plays_begin(options, error);
    if (!plays)
        return NULL;

    g_autoptr(ScLogNames) names = sc_log_names_new(levels, plays);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    if (plays->pseudonyms) {
        load_pseudonyms(&sql, plays->pseudonyms);
        check_level_names(&sql, levels);
    }

    sqlite3_stmt *rows = SC_SQL_QUERY(
        &sql, "SELECT id, player, level, name, ending, valid FROM attempts WHERE trial IS NOT 0 ORDER BY id");
    while (sc_sql_next(&sql, rows) && sc_job_continue(job, _("Reading the study"), -1, &sql.error)) {
        ScLevel *level = sc_log_names_level(names, sc_sql_text(&sql, rows, 2));
        if (!level)
            continue;

        const char *player = sc_log_names_player(names, sc_sql_text(&sql, rows, 1));
        ScAttempt *attempt = sc_log_names_add_attempt(names, level, player, sc_sql_text(&sql, rows, 3));
        attempt->id = sqlite3_column_int64(rows, 0);

        replay(&sql, plays, attempt, moves);
        attempt->valid = sqlite3_column_int(rows, 5) || attempt->ending == SC_ENDING_SOLVED;
        sc_attempt_end(attempt, recorded_ending(sc_sql_text(&sql, rows, 4)), plays->time_cap);
    }

    load_facts(&sql, plays);
    note_online_players(&sql, plays);
    sc_recipes_load(&sql, plays);

    if (!sc_sql_end(&sql, error) || !sc_plays_finish(plays, options, error))
        return NULL;
    return g_steal_pointer(&plays);
}
