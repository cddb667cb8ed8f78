#include "study/notes.h"

#include "study/sql.h"

char *sc_study_note(ScStudy *study, const char *level, GError **error) {
    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    const char *stored = SC_SQL_TEXT(&sql, "SELECT text FROM notes WHERE level = ifnull(?, '')", sc_text(level));
    g_autofree char *text = g_strdup(stored ? stored : "");
    return sc_sql_end(&sql, error) ? g_steal_pointer(&text) : NULL;
}

void sc_study_keep_note(ScStudy *study, const char *level, const char *text) {
    if (*text)
        SC_SQL_LATER(study, "REPLACE INTO notes VALUES (ifnull(?, ''), ?)", sc_text(level), sc_text(text));
    else
        SC_SQL_LATER(study, "DELETE FROM notes WHERE level = ifnull(?, '')", sc_text(level));
}
