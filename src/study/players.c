#include "study/players.h"

#include "base/error.h"
#include "study/erase.h"
#include "study/layouts-private.h"

ScTable *sc_study_players(ScStudy *study, GError **error) {
    g_return_val_if_fail(study != NULL, NULL);

    static const ScColumn columns[] = {
        {"player", SC_TYPE_TEXT},
        {"attempts", SC_TYPE_INT},
        {"consented_at", SC_TYPE_TEXT},
        {"finished", SC_TYPE_BOOL},
    };

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    sqlite3_stmt *rows = SC_SQL_QUERY(
        &sql,
        "SELECT p.name, (SELECT count(*) FROM attempts WHERE player = p.name AND trial IS NOT 0), "
        "consented_at, iif(finished_at NOTNULL, 1, iif(consented_at NOTNULL AND online ISNULL, 0, NULL)) AS finished "
        "FROM players p LEFT JOIN participants ON player = p.name "
        "ORDER BY finished IS NOT 0, consented_at DESC, p.name");
    g_autoptr(ScTable) table = sc_sql_table(&sql, rows, columns, G_N_ELEMENTS(columns));

    if (!sc_sql_end(&sql, error))
        return NULL;
    return g_steal_pointer(&table);
}

gboolean sc_study_has_ids(ScStudy *study) {
    g_return_val_if_fail(study != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    const gboolean has_ids = SC_SQL_INT(&sql, "SELECT 1 FROM players WHERE name IS NOT pseudonym") != 0;
    return !sc_sql_end(&sql, NULL) || has_ids;
}

gboolean sc_study_lacks_player(ScStudy *study, const char *player) {
    g_return_val_if_fail(study != NULL && player != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    const gboolean is_there = SC_SQL_INT(&sql, "SELECT 1 FROM players WHERE name = ?", sc_text(player)) != 0;
    return sc_sql_end(&sql, NULL) && !is_there && sc_study_n_waiting(study) == 0;
}

static gboolean mentions(ScForgotten *forgotten, const char *text) {
    g_autofree char *censored = sc_forgotten_censor(forgotten, text, TRUE);
    return censored != NULL;
}

static gboolean is_mentioned(ScSql *sql, ScForgotten *forgotten) {
    sqlite3_stmt *rows = SC_SQL_QUERY(
        sql, "SELECT text FROM notes UNION SELECT name FROM figures UNION SELECT name FROM levels "
             "UNION SELECT text FROM captions UNION SELECT value FROM figure_settings WHERE name GLOB '*_text' OR "
             "name IN ('compare', 'player', 'group', 'class_order', 'color_order', 'x_title', 'y_title')");
    while (sc_sql_next(sql, rows))
        if (mentions(forgotten, sc_sql_text(sql, rows, 0)))
            return TRUE;

    /* Before each name a plan has numbers, which could pass for ids. */
    g_autoptr(GRegex) rule = g_regex_new("^[^\t\n]*", G_REGEX_MULTILINE, 0, NULL);
    rows = SC_SQL_QUERY(sql, "SELECT plan FROM region_plans UNION "
                             "SELECT value FROM figure_settings WHERE name = 'region_plan'");
    while (sc_sql_next(sql, rows)) {
        g_autofree char *names = g_regex_replace_literal(rule, sc_sql_text(sql, rows, 0), -1, 0, "", 0, NULL);
        if (names && mentions(forgotten, names))
            return TRUE;
    }

    return FALSE;
}

/* A study may have one player both under the id and under the pseudonym. */
static void erase_aliases(ScSql *sql, const char *player, GPtrArray *removed_figures) {
    g_auto(GStrv) aliases = sc_sql_texts(sql, SC_SQL_QUERY(sql,
                                                           "SELECT name FROM players WHERE name != ?1 AND pseudonym = "
                                                           "(SELECT pseudonym FROM players WHERE name = ?1) "
                                                           "AND pseudonym IN (name, ?1)",
                                                           sc_text(player)));
    for (char **alias = aliases; alias && *alias; alias++) {
        g_autoptr(ScForgotten) forgotten = sc_forgotten_add(sql, *alias);
        sc_erase_players(sql, "main", forgotten, removed_figures);
    }
}

gboolean sc_study_forget(ScStudy *study, const char *player, ScForgetting *result, GError **error) {
    g_return_val_if_fail(study != NULL && player != NULL && result != NULL, FALSE);

    g_autoptr(GPtrArray) figures = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    ScSql sql = sc_sql_begin(study, SC_SQL_ERASE);
    erase_aliases(&sql, player, figures);

    g_autoptr(ScForgotten) forgotten = sc_forgotten_add(&sql, player);
    if (sc_erase_players(&sql, "main", forgotten, figures) == 0)
        sc_sql_fail(&sql, _("there is no player “%s”"), player);

    *result = (ScForgetting){.is_mentioned = is_mentioned(&sql, forgotten)};
    if (figures->len > 0) {
        result->removed_figures = g_strjoinv(", ", (char **)figures->pdata);
        sc_layouts_prune(&sql);
    }

    return sc_sql_end(&sql, error);
}

gboolean sc_study_allow_again(ScStudy *study, const char *player, GError **error) {
    g_return_val_if_fail(study != NULL && player != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_WRITE);
    if (!sc_forgotten_remove(&sql, player))
        sc_sql_fail(&sql, _("no player “%s” has been removed"), player);

    return sc_sql_end(&sql, error);
}
