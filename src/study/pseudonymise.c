#include "study/pseudonymise.h"

#include "base/error.h"
#include "region/regions.h"
#include "study/sql.h"
#include "table/query.h"

/* An attempt is told from its player's others by when it was shown, so those times keep their order. */
static const char scrub[] =
    "DELETE FROM notes; DELETE FROM figures; DELETE FROM forgotten;"
    "UPDATE aids SET detail = '' WHERE kind = 'reason';"
    "DELETE FROM captions WHERE kind != 'title' OR dx ISNULL; UPDATE captions SET text = NULL;"
    "DELETE FROM attempt_facts WHERE attempt IN (SELECT id FROM attempts WHERE trial IS 0);"
    "DELETE FROM player_facts WHERE player NOT IN (SELECT player FROM attempts WHERE trial IS NOT 0);"
    "UPDATE participants SET consented_at = '1970-01-01T00:00:00Z',"
    "  finished_at = iif(finished_at ISNULL, NULL, '1970-01-01T00:00:00Z');"
    "UPDATE attempts SET name = number, logged_name = NULL,"
    "  shown_at = iif(shown_at ISNULL, NULL, strftime('%Y-%m-%dT%H:%M:%SZ', place, 'unixepoch'))"
    "  FROM (SELECT id AS numbered, row_number() OVER (PARTITION BY player ORDER BY id) AS place,"
    "    row_number() OVER (PARTITION BY player, level, trial IS 0 ORDER BY id) AS number FROM attempts)"
    "  WHERE id = numbered;";

static void rename_player(ScSql *sql, const char *id, const char *pseudonym) {
    static const char *const tables[] = {"attempts", "player_facts", "participants", "trials"};
    if (g_str_equal(id, pseudonym))
        return;

    SC_SQL_RUN(sql, "INSERT OR IGNORE INTO players (name, pseudonym) VALUES (?1, ?1)", sc_text(pseudonym));
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        SC_SQL_RUN(sql, sc_sql_format("UPDATE OR IGNORE %s SET player = ? WHERE player = ?", tables[i]),
                   sc_text(pseudonym), sc_text(id));
    SC_SQL_RUN(sql, "DELETE FROM players WHERE name = ?", sc_text(id));
}

static void rename_players(ScSql *sql, ScPseudonyms *pseudonyms) {
    g_auto(GStrv) ids = sc_sql_texts(sql, SC_SQL_QUERY(sql, "SELECT name FROM players ORDER BY rowid"));
    for (char **id = ids; id && *id; id++)
        rename_player(sql, *id, sc_pseudonyms_give(pseudonyms, *id));
}

static void replace_ids(ScSql *sql, const char *table, const ScPseudonyms *pseudonyms) {
    const char *query = sc_sql_format("SELECT DISTINCT value FROM %s WHERE number ISNULL", table);
    const char *update = sc_sql_format("UPDATE %s SET value = ? WHERE value = ?", table);
    g_auto(GStrv) texts = sc_sql_texts(sql, SC_SQL_QUERY(sql, query));

    for (char **text = texts; text && *text; text++) {
        g_autofree char *safe = sc_pseudonyms_apply(pseudonyms, *text);
        if (!g_str_equal(safe, *text))
            SC_SQL_RUN(sql, update, sc_text(safe), sc_text(*text));
    }
}

static void keep_facts(ScSql *sql, const char *table, const ScPlays *plays) {
    g_auto(GStrv) names = sc_sql_texts(sql, SC_SQL_QUERY(sql, sc_sql_format("SELECT DISTINCT name FROM %s", table)));
    for (char **name = names; name && *name; name++) {
        guint column = 0;
        if (!plays->facts || !sc_table_lookup(plays->facts, *name, &column, NULL))
            SC_SQL_RUN(sql, sc_sql_format("DELETE FROM %s WHERE name = ?", table), sc_text(*name));
    }
    replace_ids(sql, table, plays->pseudonyms);
}

/* Returns whether any had a name. */
static gboolean unname_regions(ScSql *sql) {
    g_auto(GStrv) plans = sc_sql_texts(sql, SC_SQL_QUERY(sql, "SELECT DISTINCT plan FROM region_plans"));
    gboolean had_names = FALSE;

    for (char **plan = plans; plans && *plan; plan++) {
        const char *bare = sc_region_plan_without_names(*plan);
        had_names |= !g_str_equal(bare, *plan);
        SC_SQL_RUN(sql, "UPDATE region_plans SET plan = ? WHERE plan = ?", sc_text(bare), sc_text(*plan));
    }
    return had_names;
}

static gboolean is_empty(ScStudy *study) {
    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    const gboolean has_levels = SC_SQL_INT(&sql, "SELECT 1 FROM levels") != 0;
    return sc_sql_end(&sql, NULL) && !has_levels;
}

static ScPlays *read_plays(ScStudy *study, const ScPlayOptions *options, const ScJob *job, GError **error) {
    g_auto(ScInputs) inputs = sc_inputs_default();
    if (!sc_study_apply_settings(study, &inputs, error))
        return NULL;

    g_autoptr(ScLevelSet) levels = sc_study_levels(study, &inputs, error);
    if (!levels)
        return NULL;

    const ScPlayOptions hidden = {.time_cap = INFINITY, .pseudonyms = TRUE, .kept_columns = options->kept_columns};
    return sc_study_plays(study, levels, &hidden, job, error);
}

gboolean sc_study_pseudonymise(ScStudy *study, const ScPlayOptions *options, GPtrArray *notes, const ScJob *job,
                               GError **error) {
    g_return_val_if_fail(study != NULL && sc_study_path(study) == NULL, FALSE);
    g_return_val_if_fail(options != NULL && notes != NULL, FALSE);

    if (is_empty(study))
        return TRUE;

    g_autoptr(ScPlays) plays = read_plays(study, options, job, error);
    if (!plays)
        return FALSE;
    sc_notes_add(notes, plays->notes);

    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    if (SC_SQL_INT(&sql, "SELECT 1 FROM notes UNION SELECT 1 FROM figures"))
        sc_note(notes, N_("notes and named figures may name players, so they are left out"));

    const gboolean had_names = unname_regions(&sql);
    if (had_names || SC_SQL_INT(&sql, "SELECT 1 FROM captions WHERE text NOTNULL"))
        sc_note(notes, N_("labels, titles of pins and names of regions may name players, so they are left out"));

    rename_players(&sql, plays->pseudonyms);
    sc_sql_script(&sql, scrub);
    keep_facts(&sql, "attempt_facts", plays);
    keep_facts(&sql, "player_facts", plays);
    return sc_sql_end(&sql, error);
}
