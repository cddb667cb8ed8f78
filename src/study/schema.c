#include "study/schema.h"

#include "base/error.h"

/* "StSc" */
#define APPLICATION_ID 0x53745363
#define FORMAT 1

#define LEVEL "level TEXT NOT NULL REFERENCES levels (name) ON DELETE CASCADE"
#define PLAYER "player TEXT NOT NULL REFERENCES players ON DELETE CASCADE"
#define ATTEMPT "attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE"
#define FIGURE "figure TEXT NOT NULL REFERENCES figures ON DELETE CASCADE, panel INTEGER NOT NULL"
#define FACT "name TEXT NOT NULL, value TEXT NOT NULL, number REAL"

static const char *const tables[][2] = {
    {"settings", "topic TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (topic, name)"},
    {"levels", "place INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, board TEXT NOT NULL, hero TEXT"},
    {"level_facts", LEVEL ", " FACT ", UNIQUE (level, name)"},
    {"players", "name TEXT NOT NULL PRIMARY KEY"},
    {"player_facts", PLAYER ", " FACT ", UNIQUE (player, name)"},
    {"attempts", "id INTEGER PRIMARY KEY, " PLAYER ", level TEXT NOT NULL REFERENCES levels (name), "
                 "name TEXT NOT NULL, ending TEXT NOT NULL DEFAULT 'unfinished', valid INTEGER NOT NULL DEFAULT 1, "
                 "trial INTEGER, shown_at TEXT, shown_ms REAL, ended_ms REAL"},
    {"attempt_facts", ATTEMPT ", " FACT ", UNIQUE (attempt, name)"},
    {"moves", ATTEMPT ", step INTEGER NOT NULL, move TEXT NOT NULL, undo INTEGER NOT NULL, seconds REAL, "
                      "began_ms REAL, ended_ms REAL, PRIMARY KEY (attempt, step)"},
    {"aids", ATTEMPT ", step INTEGER NOT NULL, kind TEXT NOT NULL, detail TEXT NOT NULL, at_ms REAL NOT NULL, "
                     "PRIMARY KEY (attempt, step, kind)"},
    {"notes", "level TEXT NOT NULL PRIMARY KEY, text TEXT NOT NULL"},
    {"layouts", "id TEXT NOT NULL PRIMARY KEY, " LEVEL ", metric TEXT NOT NULL, goal TEXT NOT NULL, "
                "through_finals INTEGER NOT NULL, n_states INTEGER NOT NULL, states_sha256 TEXT NOT NULL, "
                "kind TEXT NOT NULL, spacing REAL NOT NULL, seed INTEGER NOT NULL, shown INTEGER NOT NULL, "
                "points BLOB NOT NULL"},
    {"pins", LEVEL ", place INTEGER NOT NULL, board TEXT NOT NULL, PRIMARY KEY (level, place)"},
    {"figures", "name TEXT NOT NULL PRIMARY KEY"},
    {"panels", FIGURE ", layout TEXT REFERENCES layouts, PRIMARY KEY (figure, panel)"},
    {"figure_settings", FIGURE ", name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (figure, panel, name)"},
    {"highlights", FIGURE ", place INTEGER NOT NULL, " ATTEMPT ", PRIMARY KEY (figure, panel, place)"},
    {"questions", "place INTEGER PRIMARY KEY, name TEXT NOT NULL, prompt TEXT NOT NULL, numeric INTEGER NOT NULL, "
                  "choices TEXT NOT NULL"},
    {"experiment_levels", "place INTEGER PRIMARY KEY, " LEVEL},
    {"participants", PLAYER " PRIMARY KEY, consented_at TEXT NOT NULL, finished_at TEXT, assistant INTEGER NOT NULL, "
                            "restart INTEGER NOT NULL, undo INTEGER NOT NULL, hints INTEGER NOT NULL, "
                            "least_levels INTEGER NOT NULL, time_limit_s REAL NOT NULL"},
    {"trials", PLAYER ", trial INTEGER NOT NULL, " LEVEL ", PRIMARY KEY (player, trial)"},
};

void sc_schema_create(ScSql *sql) {
    sc_sql_script(sql, "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID));
    sc_sql_script(sql, "PRAGMA user_version = " G_STRINGIFY(FORMAT));
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *statement = g_strdup_printf("CREATE TABLE %s (%s)%s", tables[i][0], tables[i][1],
                                                     g_str_equal(tables[i][0], "moves") ? " WITHOUT ROWID" : "");
        sc_sql_script(sql, statement);
    }
    sc_sql_script(sql, "CREATE INDEX attempts_by_player ON attempts (player, level)");
}

void sc_schema_check(ScSql *sql) {
    const gint64 format = SC_SQL_INT(sql, "PRAGMA user_version");
    if (SC_SQL_INT(sql, "PRAGMA application_id") != APPLICATION_ID || format < 1)
        sc_sql_fail(sql, _("the file is not a study"));
    if (format > FORMAT)
        sc_sql_fail(sql, _("the study has format %d, and this Statescape reads up to %d; install a newer one"),
                    (int)format, FORMAT);
    if (g_strcmp0(SC_SQL_TEXT(sql, "PRAGMA integrity_check(1)"), "ok") != 0)
        sc_sql_fail(sql, _("the study is damaged"));
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        if (!SC_SQL_INT(sql, "SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", sc_text(tables[i][0])))
            sc_sql_fail(sql, _("the study is damaged: it lacks the table “%s”"), tables[i][0]);
    const char *orphans = SC_SQL_TEXT(sql, "PRAGMA foreign_key_check");
    if (orphans)
        sc_sql_fail(sql, _("the study is damaged: a row of “%s” belongs to nothing"), orphans);
}
