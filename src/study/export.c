/* A study's attempts as a log. */
#include "route/columns.h"
#include "study/contents-private.h"
#include "table/query.h"

/* The player, the level and the attempt. */
enum { N_NAMES = 3 };

/* Times are text, since a table would round them. */
static const ScColumn columns[] = {
    {"player", SC_TYPE_TEXT},     {"level", SC_TYPE_TEXT},    {"attempt", SC_TYPE_TEXT},
    {"step", SC_TYPE_INT},        {"event", SC_TYPE_TEXT},    {"move", SC_TYPE_TEXT},
    {"duration_s", SC_TYPE_TEXT}, {"began_ms", SC_TYPE_TEXT}, {"ended_ms", SC_TYPE_TEXT},
};

/* The rows of attempt ?1, which was solved if ?2. They come from several tables, and `turn` sorts them: the start is 0,
 * a move has its step, the aids and put-backs after it lie between two steps, and the ending comes last. A move that is
 * none marks where an illegal one cut the attempt short. */
static const char events[] =
    "WITH RECURSIVE hesitations (step, more) AS (SELECT step, times FROM put_backs WHERE attempt = ?1 AND times > 0 "
    "UNION ALL SELECT step, more - 1 FROM hesitations WHERE more > 1 LIMIT 1000000) "
    "SELECT step, event, move, seconds, began, ended, iif(event = 'reason', detail, NULL) FROM ("
    "SELECT 0 AS turn, NULL AS step, 'start' AS event, NULL AS move, NULL AS seconds, NULL AS began, shown_ms AS "
    "ended, "
    "NULL AS detail FROM attempts WHERE id = ?1 "
    "UNION ALL SELECT step, step, iif(undo, 'undo', 'move'), move, seconds, began_ms, ended_ms, NULL "
    "FROM moves WHERE attempt = ?1 "
    "UNION ALL SELECT step + 0.5, NULL, kind, NULL, NULL, NULL, nullif(at_ms, 0), detail FROM aids WHERE attempt = ?1 "
    "UNION ALL SELECT step + 0.75, NULL, 'put back', NULL, NULL, NULL, NULL, NULL FROM hesitations "
    "UNION ALL SELECT 1e18, NULL, 'move', 'illegal', NULL, NULL, NULL, NULL FROM attempts WHERE id = ?1 AND NOT valid "
    "UNION ALL SELECT 2e18, NULL, ending, NULL, NULL, NULL, ended_ms, NULL FROM attempts "
    "WHERE id = ?1 AND ending IN ('restart', 'skip', 'timeout') "
    "UNION ALL SELECT 2e18, NULL, 'solved', NULL, NULL, NULL, ended_ms, NULL FROM attempts "
    "WHERE id = ?1 AND ending = 'solved' AND ?2"
    ") ORDER BY turn, ended";

static void put_events(ScSql *sql, ScTable *table, const ScAttempt *attempt, GArray *attempt_of_row) {
    sqlite3_stmt *rows = SC_SQL_QUERY(sql, events, sc_int(attempt->id), sc_bool(attempt->ending == SC_ENDING_SOLVED));

    while (sc_sql_next(sql, rows)) {
        const gboolean has_step = sqlite3_column_type(rows, 0) != SQLITE_NULL;
        SC_TABLE_PUT(table, sc_text(attempt->player), sc_text(attempt->level->name), sc_text(attempt->name));
        sc_table_put(table, sc_known_if(has_step, sc_int(sqlite3_column_int64(rows, 0))));

        /* The last column, that of the reasons, is taken only if the table has it. */
        for (int column = 1; column < (int)sc_table_n_columns(table) - N_NAMES; column++) {
            const char *text = sc_sql_text(sql, rows, column);
            sc_table_put(table, sc_known_if(*text, sc_text(text)));
        }

        g_array_append_val(attempt_of_row, attempt->index);
    }
}

ScTable *sc_study_log(ScStudy *study, const ScPlays *plays, GError **error) {
    g_return_val_if_fail(study != NULL && plays != NULL, NULL);

    g_autoptr(ScTable) table = sc_table_new(columns, G_N_ELEMENTS(columns));
    g_autoptr(GArray) attempt_of_row = g_array_new(FALSE, FALSE, sizeof(int));
    if (sc_plays_have_reasons(plays))
        sc_table_add_column(table, SC_REASON_COLUMN, SC_TYPE_TEXT);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    for (guint i = 0; i < plays->attempts->len; i++)
        put_events(&sql, table, plays->attempts->pdata[i], attempt_of_row);
    if (!sc_sql_end(&sql, error))
        return NULL;

    if (!plays->facts)
        return g_steal_pointer(&table);
    return sc_table_beside(table, plays->facts, (const int *)attempt_of_row->data, "log_");
}
