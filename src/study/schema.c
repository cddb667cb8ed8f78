#include "study/schema.h"

#include "base/error.h"
#include "study/move-names.h"

#define FORMAT 2

#define LEVEL "level TEXT NOT NULL REFERENCES levels (name) ON DELETE CASCADE"
#define PLAYER "player TEXT NOT NULL REFERENCES players ON DELETE CASCADE"
#define ATTEMPT "attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE"
#define FIGURE "figure TEXT NOT NULL REFERENCES figures ON DELETE CASCADE, panel INTEGER NOT NULL"
#define FACT "name TEXT NOT NULL, value TEXT NOT NULL, number REAL"

typedef struct {
    const char *name;
    const char *columns;
} Table;

static const Table first_tables[] = {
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

/* What format 2 adds. A new study gets it by the same upgrade as an old one, so the two cannot differ. */
static const Table added_tables[] = {
    {"put_backs", ATTEMPT ", step INTEGER NOT NULL, times INTEGER NOT NULL, PRIMARY KEY (attempt, step)"},
    {"forgotten", "salt TEXT NOT NULL, digest TEXT NOT NULL PRIMARY KEY, n_words INTEGER NOT NULL"},
    {"captions", LEVEL ", kind TEXT NOT NULL, board TEXT NOT NULL, text TEXT, dx REAL, dy REAL, "
                       "PRIMARY KEY (level, kind, board)"},
    {"region_plans", LEVEL " PRIMARY KEY, plan TEXT NOT NULL"},
};

/* At most one for each table. */
static const struct {
    const char *table;
    const char *name;
    const char *type;
} added_columns[] = {
    {"players", "pseudonym", "TEXT"},
    {"attempts", "logged_name", "TEXT"},
    {"participants", "online", "TEXT"},
    {"trials", "rating", "REAL"},
};

/* Format 1 gives a layout's conventions three columns, whether its puzzle has them or not. This makes of them the one
 * text of format 2, as layouts.c writes it. */
static const char *layout_conventions(const char *schema) {
    const char *puzzle =
        sc_sql_format("(SELECT value FROM %s.settings WHERE (topic, name) = ('study', 'puzzle'))", schema);

    return sc_sql_format("iif(metric = 'steps' AND %s IN ('rush-hour', 'klotski'), 'metric=steps;', '') || "
                         "iif(goal = 'exit' AND %s = 'rush-hour', 'goal=exit;', '') || "
                         "iif(through_finals, 'through_finals;', '')",
                         puzzle, puzzle);
}

static void upgrade_layouts(ScSql *sql, const char *schema) {
    static const char *const old_columns[] = {"metric", "goal", "through_finals"};

    sc_sql_script(sql, sc_sql_format("ALTER TABLE %s.layouts ADD COLUMN conventions TEXT NOT NULL DEFAULT ''", schema));
    sc_sql_script(sql, sc_sql_format("UPDATE %s.layouts SET conventions = %s", schema, layout_conventions(schema)));
    for (guint i = 0; i < G_N_ELEMENTS(old_columns); i++)
        sc_sql_script(sql, sc_sql_format("ALTER TABLE %s.layouts DROP COLUMN %s", schema, old_columns[i]));
}

static void upgrade(ScSql *sql, const char *schema) {
    upgrade_layouts(sql, schema);
    sc_move_names_upgrade(sql, schema);

    for (guint i = 0; i < G_N_ELEMENTS(added_tables); i++)
        sc_sql_script(sql,
                      sc_sql_format("CREATE TABLE %s.%s (%s)", schema, added_tables[i].name, added_tables[i].columns));

    for (guint i = 0; i < G_N_ELEMENTS(added_columns); i++)
        sc_sql_script(sql, sc_sql_format("ALTER TABLE %s.%s ADD COLUMN %s %s", schema, added_columns[i].table,
                                         added_columns[i].name, added_columns[i].type));

    sc_sql_script(sql, sc_sql_format("PRAGMA %s.user_version = %d", schema, FORMAT));
}

/* Temporary tables and views hide those of the file, so queries need not know its format. */
static void add_stand_ins(ScSql *sql) {
    sc_sql_script(sql, sc_sql_format("CREATE TEMP VIEW layouts AS SELECT *, %s AS conventions FROM main.layouts",
                                     layout_conventions("main")));

    for (guint i = 0; i < G_N_ELEMENTS(added_tables); i++)
        sc_sql_script(sql, sc_sql_format("CREATE TEMP TABLE %s (%s)", added_tables[i].name, added_tables[i].columns));

    for (guint i = 0; i < G_N_ELEMENTS(added_columns); i++)
        sc_sql_script(sql, sc_sql_format("CREATE TEMP VIEW %s AS SELECT rowid AS rowid, *, NULL AS %s FROM main.%s",
                                         added_columns[i].table, added_columns[i].name, added_columns[i].table));
}

void sc_schema_create(ScSql *sql) {
    sc_sql_script(sql, "PRAGMA application_id = " G_STRINGIFY(SC_STUDY_APPLICATION_ID));

    for (guint i = 0; i < G_N_ELEMENTS(first_tables); i++)
        sc_sql_script(sql, sc_sql_format("CREATE TABLE %s (%s)%s", first_tables[i].name, first_tables[i].columns,
                                         g_str_equal(first_tables[i].name, "moves") ? " WITHOUT ROWID" : ""));
    sc_sql_script(sql, "CREATE INDEX attempts_by_player ON attempts (player, level)");

    upgrade(sql, "main");
}

void sc_schema_adapt(ScSql *sql) {
    if (SC_SQL_INT(sql, "PRAGMA application_id") != SC_STUDY_APPLICATION_ID)
        return;

    const gint64 format = SC_SQL_INT(sql, "PRAGMA user_version");
    if (format > FORMAT)
        sc_sql_fail(sql, _("the study has format %d, and this Statescape reads up to %d; install a newer one"),
                    (int)format, FORMAT);
    else if (format == 1 && sql->mode == SC_SQL_READ)
        add_stand_ins(sql);
    else if (format == 1)
        upgrade(sql, "main");
}

void sc_schema_upgrade_other(ScSql *sql) {
    if (SC_SQL_INT(sql, "PRAGMA other.user_version") == 1)
        upgrade(sql, "other");
}

static void require_tables(ScSql *sql, const Table *tables, guint count) {
    for (guint i = 0; i < count; i++)
        if (!SC_SQL_INT(sql, "SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", sc_text(tables[i].name)))
            sc_sql_fail(sql, _("the study is damaged: it lacks the table “%s”"), tables[i].name);
}

void sc_schema_check(ScSql *sql) {
    const gint64 format = SC_SQL_INT(sql, "PRAGMA user_version");
    if (SC_SQL_INT(sql, "PRAGMA application_id") != SC_STUDY_APPLICATION_ID || format < 1)
        sc_sql_fail(sql, _("the file is not a study"));
    if (g_strcmp0(SC_SQL_TEXT(sql, "PRAGMA main.integrity_check(1)"), "ok") != 0)
        sc_sql_fail(sql, _("the study is damaged"));

    require_tables(sql, first_tables, G_N_ELEMENTS(first_tables));
    if (format > 1)
        require_tables(sql, added_tables, G_N_ELEMENTS(added_tables));

    const char *orphans = SC_SQL_TEXT(sql, "PRAGMA main.foreign_key_check");
    if (orphans)
        sc_sql_fail(sql, _("the study is damaged: a row of “%s” belongs to nothing"), orphans);
}
