#include "study/move-names.h"

#include "puzzle/level.h"
#include "puzzles/graph/graph.h"

static void name_moves(ScSql *sql, const char *schema, const ScLevel *level) {
    const char *query = sc_sql_format("SELECT attempt, step, move FROM %s.moves JOIN %s.attempts ON id = attempt "
                                      "WHERE level = ? ORDER BY attempt, step",
                                      schema, schema);
    const char *update = sc_sql_format("UPDATE %s.moves SET move = ? WHERE attempt = ? AND step = ?", schema);

    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    ScWord state = level->start[0];
    gint64 attempt = -1;

    sqlite3_stmt *rows = SC_SQL_QUERY(sql, query, sc_text(level->name));
    while (sc_sql_next(sql, rows)) {
        if (sqlite3_column_int64(rows, 0) != attempt)
            state = level->start[0];
        attempt = sqlite3_column_int64(rows, 0);

        /* A damaged move is reported when its attempt is read. */
        g_array_set_size(moves, 0);
        if (!level->puzzle->notation.parse_move(level, &state, sc_sql_text(sql, rows, 2), moves, NULL) ||
            moves->len == 0)
            continue;

        const ScMove move = g_array_index(moves, ScMove, 0);
        g_autofree char *text = sc_level_move_text(level, move);
        level->puzzle->rules.apply(level, move, &state);
        SC_SQL_RUN(sql, update, sc_text(text), sc_int(attempt), sc_int(sqlite3_column_int64(rows, 1)));
    }
}

void sc_move_names_upgrade(ScSql *sql, const char *schema) {
    const char *query = sc_sql_format("SELECT name, board FROM %s.levels WHERE EXISTS "
                                      "(SELECT 1 FROM %s.settings WHERE name = 'puzzle' AND value = ?)",
                                      schema, schema);

    sqlite3_stmt *rows = SC_SQL_QUERY(sql, query, sc_text(sc_listed_graph.name));
    while (sc_sql_next(sql, rows)) {
        g_autoptr(ScLevel) level = sc_level_parse(&sc_listed_graph, sc_sql_text(sql, rows, 0),
                                                  sc_sql_text(sql, rows, 1), &(ScConventions){0}, NULL);
        if (level)
            name_moves(sql, schema, level);
    }
}
