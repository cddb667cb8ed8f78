#include "study/erase.h"

#include "route/log/names.h"
#include "table/text.h"

typedef struct {
    ScSql *sql;
    const char *schema;
    ScForgotten *forgotten;
    GHashTable *others;     /* The keys of the players who stay. */
    GHashTable *pseudonyms; /* Of those who go. */
    GRegex *player_column;
} Erasing;

static guint delete_players(const Erasing *erasing) {
    ScSql *sql = erasing->sql;
    const char *select = sc_sql_format("SELECT name FROM %s.players", erasing->schema);
    const char *select_pseudonym = sc_sql_format("SELECT pseudonym FROM %s.players WHERE name = ?", erasing->schema);
    const char *delete = sc_sql_format("DELETE FROM %s.players WHERE name = ?", erasing->schema);
    g_auto(GStrv) players = sc_sql_texts(sql, SC_SQL_QUERY(sql, select));
    g_autoptr(GHashTable) deleted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (char **player = players; *player; player++) {
        const gboolean goes = sc_forgotten_has(erasing->forgotten, *player);
        g_hash_table_add(goes ? deleted : erasing->others, sc_name_key(*player));
        if (!goes)
            continue;

        const char *pseudonym = SC_SQL_TEXT(sql, select_pseudonym, sc_text(*player));
        if (pseudonym)
            g_hash_table_add(erasing->pseudonyms, g_strdup(pseudonym));
        SC_SQL_RUN(sql, delete, sc_text(*player));
    }

    return g_hash_table_size(deleted);
}

/* NULL if the text stays as it is. */
static char *censor(const Erasing *erasing, const char *text, gboolean names_players) {
    g_autofree char *censored = sc_forgotten_censor(erasing->forgotten, text, names_players);
    if (!censored)
        return NULL;

    /* "ann" is a word of "ann.b", who is somebody else. */
    g_autofree char *key = sc_name_key(text);
    return g_hash_table_contains(erasing->others, key) ? NULL : g_steal_pointer(&censored);
}

static void censor_facts(const Erasing *erasing, const char *table) {
    ScSql *sql = erasing->sql;
    const char *schema = erasing->schema;
    const char *select =
        sc_sql_format("SELECT rowid, name, value, number NOTNULL FROM %s.%s NOT INDEXED", schema, table);
    const char *delete = sc_sql_format("DELETE FROM %s.%s WHERE rowid = ?", schema, table);
    const char *set_value = sc_sql_format("UPDATE %s.%s SET value = ?2 WHERE rowid = ?1", schema, table);
    const char *set_name = sc_sql_format("UPDATE OR REPLACE %s.%s SET name = ?2 WHERE rowid = ?1", schema, table);

    sqlite3_stmt *rows = SC_SQL_QUERY(sql, select);
    while (sc_sql_next(sql, rows)) {
        const ScValue row = sc_int(sqlite3_column_int64(rows, 0));
        const gboolean is_number = sqlite3_column_int(rows, 3);
        g_autofree char *key = sc_text_key(sc_sql_text(sql, rows, 1));
        g_autofree char *name = censor(erasing, sc_sql_text(sql, rows, 1), FALSE);
        g_autofree char *value =
            censor(erasing, sc_sql_text(sql, rows, 2), g_regex_match(erasing->player_column, key, 0, NULL));

        if (g_strcmp0(value, SC_REMOVED_MARK) == 0)
            SC_SQL_RUN(sql, delete, row);
        else if (value && !is_number)
            SC_SQL_RUN(sql, set_value, row, sc_text(value));
        if (name)
            SC_SQL_RUN(sql, set_name, row, sc_text(name));
    }
}

static void censor_attempts(const Erasing *erasing, const char *column) {
    ScSql *sql = erasing->sql;
    const char *select = sc_sql_format("SELECT id, %s FROM %s.attempts", column, erasing->schema);
    const char *update = sc_sql_format("UPDATE %s.attempts SET %s = ?2 WHERE id = ?1", erasing->schema, column);

    sqlite3_stmt *rows = SC_SQL_QUERY(sql, select);
    while (sc_sql_next(sql, rows)) {
        g_autofree char *name = censor(erasing, sc_sql_text(sql, rows, 1), FALSE);
        if (name)
            SC_SQL_RUN(sql, update, sc_int(sqlite3_column_int64(rows, 0)), sc_text(name));
    }
}

static void censor_reasons(const Erasing *erasing) {
    ScSql *sql = erasing->sql;
    const char *select = sc_sql_format("SELECT rowid, detail FROM %s.aids WHERE kind = 'reason'", erasing->schema);
    const char *update = sc_sql_format("UPDATE %s.aids SET detail = ?2 WHERE rowid = ?1", erasing->schema);

    sqlite3_stmt *rows = SC_SQL_QUERY(sql, select);
    while (sc_sql_next(sql, rows)) {
        g_autofree char *reason = censor(erasing, sc_sql_text(sql, rows, 1), FALSE);
        if (reason)
            SC_SQL_RUN(sql, update, sc_int(sqlite3_column_int64(rows, 0)), sc_text(reason));
    }
}

static gboolean is_erased(const Erasing *erasing, const char *player) {
    return sc_forgotten_has(erasing->forgotten, player) || g_hash_table_contains(erasing->pseudonyms, player);
}

/* COLUMN=VALUE changes as the facts do that it picks. The mark alone means that it picks nobody any more. */
static char *censor_group(const Erasing *erasing, const char *group) {
    g_auto(GStrv) parts = g_strsplit(group, "=", 2);
    if (g_strv_length(parts) < 2)
        return NULL;
    if (g_str_equal(parts[0], "player"))
        return is_erased(erasing, parts[1]) ? g_strdup(SC_REMOVED_MARK) : NULL;

    g_autofree char *key = sc_text_key(parts[0]);
    g_autofree char *value = censor(erasing, parts[1], g_regex_match(erasing->player_column, key, 0, NULL));
    if (!value || g_str_equal(value, SC_REMOVED_MARK))
        return g_steal_pointer(&value);

    return g_strconcat(parts[0], "=", value, NULL);
}

/* The order of a plot's classes or colours, which may be players. */
static char *censor_order(const Erasing *erasing, const char *order, gboolean names_players) {
    g_auto(GStrv) items = g_strsplit(order, ",", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (char **item = items; *item; item++) {
        g_autofree char *censored = censor(erasing, g_strstrip(*item), names_players);
        if (g_strcmp0(censored, SC_REMOVED_MARK) != 0 && !g_hash_table_contains(erasing->pseudonyms, *item))
            g_strv_builder_add(builder, *item);
    }

    g_auto(GStrv) staying = g_strv_builder_end(builder);
    if (g_strv_length(staying) == g_strv_length(items))
        return NULL;

    return g_strjoinv(",", staying);
}

/* NULL if a figure's setting stays as it is, and the mark if the figure cannot do without the player. */
static char *censor_setting(const Erasing *erasing, const char *name, const char *value, gboolean plots_players) {
    if (g_str_equal(name, "player"))
        return is_erased(erasing, value) ? g_strdup(SC_REMOVED_MARK) : NULL;
    if (g_str_has_suffix(name, "_order"))
        return censor_order(erasing, value, plots_players);

    return censor_group(erasing, value);
}

/* Without its filter a figure would show other people under the same name, so it goes as a whole. */
static void censor_figures(const Erasing *erasing, GPtrArray *removed) {
    ScSql *sql = erasing->sql;
    const char *schema = erasing->schema;
    const char *select = sc_sql_format(
        "SELECT rowid, figure, name, value, (figure, panel, iif(name = 'class_order', 'x', 'color'), 'player') IN "
        "  (SELECT figure, panel, name, value FROM %s.figure_settings) "
        "FROM %s.figure_settings NOT INDEXED "
        "WHERE name IN ('player', 'group', 'compare', 'class_order', 'color_order')",
        schema, schema);
    const char *update = sc_sql_format("UPDATE %s.figure_settings SET value = ?2 WHERE rowid = ?1", schema);
    const char *delete_setting = sc_sql_format("DELETE FROM %s.figure_settings WHERE rowid = ?", schema);
    const char *delete_figure = sc_sql_format("DELETE FROM %s.figures WHERE name = ?", schema);

    sqlite3_stmt *rows = SC_SQL_QUERY(sql, select);
    while (sc_sql_next(sql, rows)) {
        const ScValue row = sc_int(sqlite3_column_int64(rows, 0));
        g_autofree char *figure = g_strdup(sc_sql_text(sql, rows, 1));
        g_autofree char *value =
            censor_setting(erasing, sc_sql_text(sql, rows, 2), sc_sql_text(sql, rows, 3), sqlite3_column_int(rows, 4));
        if (!value)
            continue;

        if (g_str_equal(value, SC_REMOVED_MARK)) {
            SC_SQL_RUN(sql, delete_figure, sc_text(figure));
            g_ptr_array_add(removed, g_steal_pointer(&figure));
        } else if (*value) {
            SC_SQL_RUN(sql, update, row, sc_text(value));
        } else {
            SC_SQL_RUN(sql, delete_setting, row);
        }
    }
}

guint sc_erase_players(ScSql *sql, const char *schema, ScForgotten *forgotten, GPtrArray *removed_figures) {
    g_return_val_if_fail(sql != NULL && schema != NULL && forgotten != NULL && removed_figures != NULL, 0);

    if (sc_forgotten_is_empty(forgotten))
        return 0;

    g_autoptr(GHashTable) others = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) pseudonyms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GRegex) player_column =
        g_regex_new("^(log|other)?(partner|opponent|teammate|friend|sibling|twin|player|participant|subject|"
                    "(paired|played|matched)with|(referred|recruited)by)s?(id|no|nr|number|code|name)?\\d*$",
                    G_REGEX_OPTIMIZE, 0, NULL);
    const Erasing erasing = {
        .sql = sql,
        .schema = schema,
        .forgotten = forgotten,
        .others = others,
        .pseudonyms = pseudonyms,
        .player_column = player_column,
    };

    const guint count = delete_players(&erasing);
    censor_facts(&erasing, "player_facts");
    censor_facts(&erasing, "attempt_facts");
    censor_attempts(&erasing, "name");
    censor_attempts(&erasing, "logged_name");
    censor_reasons(&erasing);
    censor_figures(&erasing, removed_figures);
    return count;
}
