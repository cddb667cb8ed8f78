#include "study/outside.h"

#include "study/study-private.h"

/* Moves are many, and Statescape only adds, times or deletes them, so sums stand for them. */
static const char *const content_queries[] = {
    "SELECT * FROM settings WHERE topic = 'study' ORDER BY name",
    "SELECT * FROM levels",
    "SELECT * FROM level_facts",
    "SELECT * FROM players",
    "SELECT * FROM player_facts",
    "SELECT * FROM attempts",
    "SELECT * FROM attempt_facts",
    "SELECT * FROM pins",
    "SELECT * FROM captions",
    "SELECT * FROM region_plans",
    "SELECT count(*), total(seconds) FROM moves",
    "SELECT total(times) FROM put_backs",
    "SELECT count(*), total(length(detail)) FROM aids",
};

static char *digest_contents(ScSql *sql) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);

    /* Our own changes count too, or another program could take one back unseen. */
    const sqlite3_int64 n_own_changes = sqlite3_total_changes64(sql->connection->db);
    g_checksum_update(checksum, (const guchar *)&n_own_changes, sizeof n_own_changes);

    for (guint i = 0; i < G_N_ELEMENTS(content_queries); i++) {
        sqlite3_stmt *rows = SC_SQL_QUERY(sql, content_queries[i]);
        while (sc_sql_next(sql, rows)) {
            for (int column = 0; column < sqlite3_column_count(rows); column++) {
                const char *text = sc_sql_text(sql, rows, column);
                g_checksum_update(checksum, (const guchar *)text, (gssize)strlen(text) + 1);
            }
        }
    }

    return g_strdup(g_checksum_get_string(checksum));
}

ScOutsideChange sc_study_outside_change(ScStudy *study) {
    g_return_val_if_fail(study != NULL, SC_OUTSIDE_NOTHING);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&study->db_lock);
    ScSql sql = sc_sql_begin_on(&study->connection, SC_SQL_READ);
    const gint64 version = SC_SQL_INT(&sql, "PRAGMA data_version");
    g_autofree char *digest = version != study->seen_version ? digest_contents(&sql) : NULL;
    if (!sc_sql_end(&sql, NULL) || !digest)
        return SC_OUTSIDE_NOTHING;

    study->seen_version = version;
    if (g_strcmp0(digest, study->seen_digest) == 0)
        return SC_OUTSIDE_DETAILS;

    g_free(study->seen_digest);
    study->seen_digest = g_steal_pointer(&digest);
    return SC_OUTSIDE_CONTENTS;
}
