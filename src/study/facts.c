/* Facts are stored one to a row, since every lab has other columns. */
#include "study/contents-private.h"

static char *fact_text(ScValue value) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (value.type == SC_TYPE_TEXT || value.type == SC_TYPE_COUNT)
        return g_strdup(value.text);
    return value.type == SC_TYPE_REAL ? g_strdup(g_ascii_formatd(number, sizeof number, "%.15g", value.real))
                                      : g_strdup_printf("%" G_GINT64_FORMAT, value.integer);
}

void sc_fact_store(ScSql *sql, const char *insert, ScValue owner, const char *name, ScValue value) {
    g_autofree char *text = value.known ? fact_text(value) : NULL;
    if (text)
        SC_SQL_RUN(sql, insert, owner, sc_text(name), sc_text(text), sc_real(sc_value_number(value)));
}

void sc_facts_load(ScSql *sql, sqlite3_stmt *rows, GHashTable *rows_by_id, ScLogFacts *facts) {
    while (sc_sql_next(sql, rows)) {
        const guint row = GPOINTER_TO_UINT(g_hash_table_lookup(rows_by_id, &(gint64){sqlite3_column_int64(rows, 0)}));
        if (row > 0)
            sc_log_facts_set(facts, row - 1, sc_sql_text(sql, rows, 1), sc_sql_text(sql, rows, 2),
                             sc_sql_real(rows, 3));
    }
}
