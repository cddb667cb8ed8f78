/* Attempts into rows. A row of `moves` is a move as the player made it, under any metric. */
#include "route/log/names.h"
#include "study/contents-private.h"

static const char *ending_name(const ScAttempt *attempt) {
    if (attempt->recorded_ending == SC_ENDING_RESTART)
        return "restart";
    if (attempt->recorded_ending == SC_ENDING_SKIP)
        return "skip";
    if (attempt->ending == SC_ENDING_SOLVED)
        return "solved";

    return "unfinished";
}

/* Where the writing of one attempt's moves has got to. */
typedef struct {
    ScSql *sql;
    const ScAttempt *attempt;
    const ScLevel *by_gestures;
    ScWord state[SC_MAX_STATE_WORDS];
    guint step;
} Writer;

static void store_put_backs(const Writer *writer, guint times) {
    if (times > 0)
        SC_SQL_RUN(writer->sql, "INSERT INTO put_backs (attempt, step, times) VALUES (?, ?, ?)",
                   sc_int(writer->attempt->index + 1), sc_int(writer->step), sc_int(times));
}

static void store_move(Writer *writer, const ScLevel *level, ScMove move, gboolean is_undo, double seconds) {
    g_autofree char *text = sc_level_move_text(level, move);

    writer->step++;
    SC_SQL_RUN(writer->sql, "INSERT INTO moves (attempt, step, move, undo, seconds) VALUES (?, ?, ?, ?, ?)",
               sc_int(writer->attempt->index + 1), sc_int(writer->step), sc_text(text), sc_bool(is_undo),
               sc_real(seconds));
}

/* A log does not say when a reason was given. */
static void store_reason(const Writer *writer, const char *reason) {
    if (reason)
        SC_SQL_RUN(writer->sql, "INSERT OR IGNORE INTO aids VALUES (?, ?, 'reason', ?, 0)",
                   sc_int(writer->attempt->index + 1), sc_int(writer->step), sc_text(reason));
}

/* A metric may count one gesture as several moves, such as the steps of a slide. These are joined again, so that the
 * study can be read under any metric. */
static void store_gesture(Writer *writer, const ScRecordedMove *parts, guint n_parts) {
    const ScLevel *level = sc_level_as_played(writer->attempt->level);
    const gboolean is_undo = parts[0].kind == SC_RECORDED_UNDO;

    ScWord before[SC_MAX_STATE_WORDS];
    memcpy(before, writer->state, sc_level_state_size(level));
    for (guint i = 0; i < n_parts; i++)
        level->puzzle->rules.apply(level, parts[i].move, writer->state);

    store_put_backs(writer, parts[0].put_backs);
    g_autoptr(GArray) joined = g_array_new(FALSE, FALSE, sizeof(ScMove));
    if (n_parts > 1 && level->puzzle->notation.find_move(writer->by_gestures, before, writer->state, joined, NULL)) {
        for (guint i = 0; i < joined->len; i++)
            store_move(writer, writer->by_gestures, g_array_index(joined, ScMove, i), is_undo, parts[i].seconds);
        return;
    }

    /* One written move may also stand for several gestures, as a push does for the walk to it. */
    for (guint i = 0; i < n_parts; i++)
        store_move(writer, level, parts[i].move, is_undo, parts[i].seconds);
}

static void store_moves(ScSql *sql, const ScAttempt *attempt, const ScLevel *by_gestures) {
    const ScRecordedMove *recorded = (const ScRecordedMove *)attempt->played->data;
    const guint n_recorded = attempt->played->len;
    Writer writer = {.sql = sql, .attempt = attempt, .by_gestures = by_gestures};
    sc_attempt_state(attempt, 0, writer.state);

    for (guint first = 0; first < n_recorded && !sql->error;) {
        guint end = first + 1;
        while (end < n_recorded && recorded[end].kind == SC_RECORDED_FURTHER_STEP)
            end++;

        store_gesture(&writer, &recorded[first], end - first);
        store_reason(&writer, recorded[first].reason);
        first = end;
    }

    store_put_backs(&writer, attempt->last_put_backs);
}

static void store_facts(ScSql *sql, const ScTable *facts) {
    for (guint column = 0; column < sc_table_n_columns(facts); column++) {
        const char *given = sc_table_column(facts, column).name;

        /* In an exported log, such a name would be read as something else. */
        g_autofree char *name = g_strconcat(sc_column_is_reserved(given) ? "log_" : "", given, NULL);
        for (guint row = 0; row < sc_table_n_rows(facts); row++)
            sc_fact_store(sql, "INSERT OR IGNORE INTO attempt_facts VALUES (?, ?, ?, ?)", sc_int(row + 1), name,
                          sc_table_get(facts, row, column));
    }
}

/* The pseudonym is stored, so that it is the same on every computer. Without a key it is left for later. */
static void store_player(ScSql *sql, const ScPlays *plays, ScPseudonyms *pseudonyms, const char *player) {
    const char *pseudonym = NULL;
    if (plays->pseudonyms)
        pseudonym = player;
    else if (pseudonyms)
        pseudonym = sc_pseudonyms_give(pseudonyms, player);

    SC_SQL_RUN(sql, "INSERT OR IGNORE INTO players (name, pseudonym) VALUES (?, ?)", sc_text(player),
               sc_text(pseudonym));
}

/* `known` leads from each level to the same one by gestures, and owns that. */
static const ScLevel *level_by_gestures(GHashTable *known, ScLevel *level, GError **error) {
    ScLevel *by_gestures = g_hash_table_lookup(known, level);
    if (by_gestures)
        return by_gestures;

    by_gestures = sc_level_by_gestures(level, error);
    if (by_gestures)
        g_hash_table_insert(known, level, by_gestures);
    return by_gestures;
}

void sc_attempts_store(ScSql *sql, const ScPlays *plays) {
    g_return_if_fail(sql != NULL && plays != NULL);

    g_autoptr(ScPseudonyms) pseudonyms = sc_pseudonyms_new(NULL);
    g_autoptr(GHashTable) known_levels = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sc_level_unref);

    for (guint i = 0; i < plays->attempts->len && !sql->error; i++) {
        const ScAttempt *attempt = plays->attempts->pdata[i];
        const ScLevel *by_gestures = level_by_gestures(known_levels, attempt->level, &sql->error);

        store_player(sql, plays, pseudonyms, attempt->player);
        SC_SQL_RUN(sql,
                   "INSERT INTO attempts (id, player, level, name, ending, valid, logged_name) "
                   "VALUES (?, ?, ?, ?, ?, ?, ?)",
                   sc_int(i + 1), sc_text(attempt->player), sc_text(attempt->level->name), sc_text(attempt->name),
                   sc_text(ending_name(attempt)), sc_bool(attempt->valid), sc_text(attempt->logged_name));
        store_moves(sql, attempt, by_gestures);
    }

    sc_recipes_store(sql, plays);
    if (plays->facts)
        store_facts(sql, plays->facts);
}
