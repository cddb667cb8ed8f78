/* Adding one study to another. */
#include "base/error.h"
#include "study/conflicts.h"
#include "study/contents-private.h"
#include "study/erase.h"
#include "study/layouts-private.h"
#include "study/spellings.h"
#include "study/twins.h"

static void check_levels(ScSql *sql) {
    const char *puzzle =
        SC_SQL_TEXT(sql, "SELECT t.value FROM other.settings t JOIN main.settings o USING (topic, name) "
                         "WHERE name = 'puzzle' AND t.value != o.value");
    if (puzzle)
        sc_sql_fail(sql, _("a study holds one kind of puzzle, and this one is not of %s"), puzzle);
    const char *clash = SC_SQL_TEXT(sql, "SELECT name FROM other.levels t JOIN main.levels o USING (name) "
                                         "WHERE t.board != o.board OR t.hero IS NOT o.hero");
    if (clash)
        sc_sql_fail(sql, _("the study has a level “%s” with another board; rename one of the two"), clash);
}

/* Each study's list is applied to the other. An id that is on both lists and in use has been given to somebody new. */
static void forget_on_both_sides(ScSql *sql, ScMerged *merged) {
    g_autoptr(ScForgotten) ours = sc_forgotten_only_in(sql, "main", "other");
    g_autoptr(ScForgotten) theirs = sc_forgotten_only_in(sql, "other", "main");
    g_autoptr(GPtrArray) figures = g_ptr_array_new_with_free_func(g_free);

    merged->kept_out += sc_erase_players(sql, "other", ours, figures);
    merged->erased += sc_erase_players(sql, "main", theirs, figures);
    merged->erased_figures += figures->len;

    if (!sc_forgotten_is_empty(theirs))
        sql->mode = SC_SQL_ERASE;
    sc_sql_script(sql, "INSERT OR IGNORE INTO main.forgotten SELECT * FROM other.forgotten");
}

static const char add_levels[] =
    "INSERT OR IGNORE INTO main.settings SELECT * FROM other.settings WHERE topic IN ('study', 'recipes') ORDER BY "
    "rowid;"
    "INSERT OR IGNORE INTO main.levels (name, board, hero) SELECT name, board, hero FROM other.levels ORDER BY place;"
    "INSERT OR IGNORE INTO main.level_facts SELECT * FROM other.level_facts ORDER BY rowid;"
    "INSERT INTO main.pins SELECT * FROM other.pins WHERE level NOT IN (SELECT level FROM main.pins);"
    "INSERT OR IGNORE INTO main.captions SELECT * FROM other.captions ORDER BY rowid;"
    "INSERT OR IGNORE INTO main.region_plans SELECT * FROM other.region_plans;"
    "INSERT INTO main.notes SELECT * FROM other.notes WHERE 1 ON CONFLICT DO UPDATE SET text ="
    "  CASE WHEN instr(text, excluded.text) THEN text WHEN instr(excluded.text, text) THEN excluded.text"
    "  ELSE text || char(10, 10) || excluded.text END;";

static const char add_attempts[] =
    "INSERT INTO main.players SELECT * FROM other.players WHERE 1"
    "  ON CONFLICT DO UPDATE SET pseudonym = ifnull(pseudonym, excluded.pseudonym);"
    "INSERT OR IGNORE INTO main.player_facts SELECT * FROM other.player_facts ORDER BY rowid;"
    "INSERT INTO main.participants SELECT * FROM other.participants WHERE 1"
    "  ON CONFLICT DO UPDATE SET finished_at = ifnull(finished_at, excluded.finished_at);"
    /* An order by rating changes as it is played, so the copy that has come further has the true one. */
    "DELETE FROM main.trials AS t WHERE rating NOTNULL AND player IN (SELECT player FROM other.trials) AND"
    "  (SELECT max(trial) FROM other.attempts WHERE player = t.player) >"
    "  (SELECT ifnull(max(trial), 0) FROM main.attempts WHERE player = t.player);"
    "INSERT OR IGNORE INTO main.trials SELECT * FROM other.trials;"
    "INSERT INTO main.attempts SELECT ours, player, level, name, ending, valid, trial, shown_at, shown_ms, ended_ms,"
    "  logged_name FROM other.attempts JOIN twins ON id = theirs WHERE 1 ON CONFLICT DO UPDATE SET"
    "  ending = iif(ending = 'unfinished', excluded.ending, ending), ended_ms = ifnull(ended_ms, excluded.ended_ms),"
    "  trial = ifnull(trial, excluded.trial), shown_at = ifnull(shown_at, excluded.shown_at),"
    "  shown_ms = ifnull(shown_ms, excluded.shown_ms);"
    "INSERT INTO main.moves SELECT ours, step, move, undo, seconds, began_ms, ended_ms"
    "  FROM other.moves JOIN twins ON attempt = theirs WHERE 1 ON CONFLICT DO UPDATE SET"
    "  seconds = ifnull(seconds, excluded.seconds), began_ms = ifnull(began_ms, excluded.began_ms),"
    "  ended_ms = ifnull(ended_ms, excluded.ended_ms);"
    "INSERT INTO main.put_backs SELECT ours, step, times FROM other.put_backs JOIN twins ON attempt = theirs WHERE 1"
    "  ON CONFLICT DO UPDATE SET times = max(times, excluded.times);"
    "INSERT OR IGNORE INTO main.aids SELECT ours, step, kind, detail, at_ms FROM other.aids JOIN twins ON attempt = "
    "theirs;"
    /* A log that was exported from this study repeats what follows from its other tables. */
    "INSERT OR IGNORE INTO main.attempt_facts SELECT ours, f.name, value, number"
    "  FROM other.attempt_facts f JOIN twins ON attempt = theirs JOIN other.attempts t ON t.id = theirs"
    "  JOIN main.attempts o ON o.id = ours WHERE o.shown_at IS t.shown_at ORDER BY f.rowid;";

static const char add_figures[] =
    "CREATE TEMP TABLE new_figures AS SELECT name FROM other.figures EXCEPT SELECT name FROM main.figures;"
    "INSERT OR IGNORE INTO main.layouts SELECT id, level, n_states, states_sha256, kind, spacing, seed,"
    "  shown AND NOT EXISTS (SELECT 1 FROM main.layouts o WHERE o.shown AND"
    "    (o.level, o.conventions) = (t.level, t.conventions)), points, conventions"
    "  FROM other.layouts t;"
    "INSERT INTO main.figures SELECT name FROM other.figures WHERE name IN new_figures ORDER BY rowid;"
    "INSERT INTO main.panels SELECT * FROM other.panels WHERE figure IN new_figures;"
    "INSERT INTO main.figure_settings SELECT * FROM other.figure_settings WHERE figure IN new_figures;"
    "INSERT INTO main.highlights SELECT figure, panel, place, ours FROM other.highlights JOIN twins ON attempt = theirs"
    "  WHERE figure IN new_figures;";

static const char add_experiment[] =
    "INSERT INTO main.settings SELECT * FROM other.settings WHERE topic = 'experiment';"
    "INSERT INTO main.questions SELECT * FROM other.questions;"
    "INSERT INTO main.experiment_levels SELECT * FROM other.experiment_levels;";

static void count_news(ScSql *sql, ScMerged *merged) {
    static const char count[] =
        "SELECT count(*) FROM twins JOIN other.attempts ON id = theirs WHERE known = ? AND trial IS NOT 0";
    merged->new_levels +=
        SC_SQL_INT(sql, "SELECT count(*) FROM other.levels WHERE name NOT IN (SELECT name FROM main.levels)");
    merged->new_attempts += SC_SQL_INT(sql, count, sc_bool(FALSE));
    merged->known_attempts += SC_SQL_INT(sql, count, sc_bool(TRUE));
}

gboolean sc_study_merge(ScStudy *study, ScStudy *other, ScMerged *merged, GError **error) {
    if (!sc_study_flush(other, error))
        return FALSE;
    ScSql source = sc_sql_begin(other, SC_SQL_READ);
    g_autoptr(GBytes) image = sc_sql_image(&source);
    if (!sc_sql_end(&source, error))
        return FALSE;

    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    sc_sql_attach(&sql, image);
    check_levels(&sql);
    forget_on_both_sides(&sql, merged);
    merged->respelled += sc_spellings_adopt(&sql);
    sc_twins_find(&sql, merged);
    sc_conflicts_settle(&sql, merged);
    count_news(&sql, merged);

    sc_sql_script(&sql, add_levels);
    sc_sql_script(&sql, add_attempts);
    sc_sql_script(&sql, add_figures);
    sc_layouts_prune(&sql);
    if (!SC_SQL_INT(&sql, "SELECT count(*) FROM main.settings WHERE topic = 'experiment'"))
        sc_sql_script(&sql, add_experiment);

    sc_sql_script(&sql, "DROP TABLE twins; DROP TABLE new_figures");
    return sc_sql_end(&sql, error);
}

gboolean sc_study_merge_file(ScStudy *study, const char *path, ScMerged *merged, GError **error) {
    g_autoptr(ScStudy) other = sc_study_open(path, error);
    g_autofree char *name = g_filename_display_name(path);
    return other && (sc_study_merge(study, other, merged, error) || sc_error_locate(error, name, 0));
}

gboolean sc_study_merge_gathered(ScStudy *study, ScStudy *gathered, ScMerged *merged, GError **error) {
    g_return_val_if_fail(study != NULL && gathered != NULL && merged != NULL, FALSE);

    /* What was new to the gathering is counted again, and what it erased was never in the study. */
    merged->new_levels = 0;
    merged->new_attempts = 0;
    merged->kept_out += merged->erased;
    merged->erased = 0;

    return sc_study_merge(study, gathered, merged, error);
}

static void append_count(GString *text, const char *what, guint count) {
    if (count > 0)
        g_string_append_printf(text, "; %s: %u", what, count);
}

char *sc_merged_describe(const ScMerged *merged) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("new levels: %u, new attempts: %u"), merged->new_levels, merged->new_attempts);
    if (merged->known_attempts)
        g_string_append_printf(text, _(", attempts that were there already: %u"), merged->known_attempts);

    append_count(text, _("players who were removed earlier, and stay out"), merged->kept_out);
    append_count(text, _("players removed now, as they were from the other study"), merged->erased);
    append_count(text, _("named figures that went with a removed player"), merged->erased_figures);
    append_count(text, _("players taken as ones that the study spells otherwise"), merged->respelled);
    append_count(text,
                 merged->rule == SC_CONFLICTS_REPLACE ? _("facts that were replaced")
                                                      : _("facts that differ, and were kept as they were"),
                 merged->conflicts);

    if (merged->namesakes)
        g_string_append_printf(text,
                               _("; new attempts with the player, level and name of an old one: %u, so check that no "
                                 "two people share an id"),
                               merged->namesakes);
    return g_string_free(text, FALSE);
}
