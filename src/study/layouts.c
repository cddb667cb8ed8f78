/* Layouts in a study. Each level has one that is shown under each metric and goal; figures may hold on to others.
 * Points are stored in the order of their states' texts, so that they outlast any change in how nodes are numbered. */
#include "base/error.h"
#include "space/dead-ends.h"
#include "study/layouts-private.h"

enum { TEXT_CHUNK_SIZE = 1 << 16, POINTS_PARAMETER = 9 };

/* A stored coordinate beyond this is damaged. */
#define LARGEST_COORDINATE 1e9F

typedef struct {
    const char *text;
    ScNode node;
} StateText;

typedef struct {
    GStringChunk *texts;
    StateText *states; /* Sorted by text. */
    char *digest;      /* Of all the texts, which tells whether a layout is of this space. */
} SortedStates;

static void clear_sorted_states(SortedStates *sorted) {
    g_string_chunk_free(sorted->texts);
    g_free(sorted->states);
    g_free(sorted->digest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SortedStates, clear_sorted_states)

static int compare_texts(const void *a, const void *b) {
    return strcmp(((const StateText *)a)->text, ((const StateText *)b)->text);
}

static SortedStates sort_states(const ScSpace *space) {
    const ScLevel *level = space->level;
    const guint32 count = sc_space_n_nodes(space);
    SortedStates sorted = {.texts = g_string_chunk_new(TEXT_CHUNK_SIZE), .states = g_new(StateText, count)};

    g_autoptr(GString) text = g_string_new(NULL);
    for (ScNode node = 0; node < count; node++) {
        g_string_truncate(text, 0);
        level->puzzle->notation.format_state(level, sc_space_state(space, node), text);
        g_string_append_c(text, '\n');
        sorted.states[node] = (StateText){.text = g_string_chunk_insert(sorted.texts, text->str), .node = node};
    }
    qsort(sorted.states, count, sizeof(StateText), compare_texts);

    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint32 i = 0; i < count; i++)
        g_checksum_update(checksum, (const guchar *)sorted.states[i].text, -1);
    sorted.digest = g_strdup(g_checksum_get_string(checksum));
    return sorted;
}

typedef union {
    ScPoint point;
    guint32 bits[2];
} StoredPoint;

/* To or from little-endian. */
static ScPoint turn_bytes(ScPoint point) {
    const StoredPoint given = {.point = point};
    const StoredPoint turned = {.bits = {GUINT32_TO_LE(given.bits[0]), GUINT32_TO_LE(given.bits[1])}};
    return turned.point;
}

/* What shapes the level's space, where it is not the default, such as "goal=exit;through_finals;". Interned. */
static const char *conventions_key(const ScLevel *level) {
    g_autoptr(GString) key = g_string_new(NULL);

    for (const ScSetting *setting = level->puzzle->settings; setting && setting->name; setting++) {
        const char *value = sc_settings_get(level->conventions.settings, setting);
        if (sc_setting_is_metric_or_goal(setting) && !g_str_equal(value, setting->default_value))
            g_string_append_printf(key, "%s=%s;", setting->name, value);
    }
    if (level->conventions.through_finals)
        g_string_append(key, "through_finals;");
    if (level->conventions.folds_dead)
        g_string_append(key, "fold_dead;");

    return g_intern_string(key->str);
}

#define LEVEL_VALUES(level) sc_text((level)->name), sc_text(conventions_key(level))
#define OF_LEVEL "(level, conventions) = (?1, ?2)"

const char *sc_layout_store(ScSql *sql, const ScSpace *space, const ScLayout *layout, const ScLayoutOptions *options) {
    const ScLevel *level = space->level;
    g_auto(SortedStates) sorted = sort_states(space);

    const gsize size = layout->n_nodes * sizeof(ScPoint);
    g_autofree ScPoint *points = g_malloc(size);
    for (guint32 i = 0; i < layout->n_nodes; i++)
        points[i] = turn_bytes(layout->points[sorted.states[i].node]);

    /* The id follows from the contents, so that merged studies keep one copy of a layout. */
    g_autofree char *key = g_strdup_printf("%s %s %s %u %ld %" G_GUINT64_FORMAT, level->name, conventions_key(level),
                                           sorted.digest, options->kind, lround(1e6 * options->spacing), options->seed);
    g_autofree char *id = g_compute_hmac_for_data(G_CHECKSUM_SHA1, (guchar *)key, strlen(key), (guchar *)points, size);

    sqlite3_stmt *insert = SC_SQL_QUERY(
        sql, "INSERT OR IGNORE INTO layouts SELECT ?3, name, ?4, ?5, ?6, ?7, ?8, 0, ?9, ?2 FROM levels WHERE name = ?1",
        LEVEL_VALUES(level), sc_text(id), sc_int(layout->n_nodes), sc_text(sorted.digest),
        sc_text(sc_layout_names[options->kind]), sc_real(options->spacing), sc_int((gint64)options->seed));
    if (insert && sqlite3_bind_blob64(insert, POINTS_PARAMETER, points, size, SQLITE_TRANSIENT) != SQLITE_OK)
        sc_sql_fail(sql, _("the layout of %s is too large to store"), level->name);
    sc_sql_next(sql, insert);

    return g_intern_string(id);
}

/* FALSE if the blob is damaged. */
static gboolean read_points(sqlite3_stmt *row, const SortedStates *sorted, guint32 count, ScPoint *points) {
    const guint8 *bytes = sqlite3_column_blob(row, 0);
    if ((gsize)sqlite3_column_bytes(row, 0) != count * sizeof(ScPoint))
        return FALSE;

    for (guint32 i = 0; i < count; i++) {
        ScPoint point;
        memcpy(&point, bytes + i * sizeof point, sizeof point);
        point = turn_bytes(point);

        const gboolean is_sound = fabsf(point.x) < LARGEST_COORDINATE && fabsf(point.y) < LARGEST_COORDINATE;
        if (!is_sound)
            return FALSE;
        points[sorted->states[i].node] = point;
    }
    return TRUE;
}

ScLayout *sc_layout_load(ScSql *sql, const char *id, const ScSpace *space) {
    g_auto(SortedStates) sorted = sort_states(space);
    sqlite3_stmt *row = SC_SQL_QUERY(sql, "SELECT points FROM layouts WHERE id = ? AND states_sha256 = ?", sc_text(id),
                                     sc_text(sorted.digest));
    if (!sc_sql_next(sql, row))
        return NULL;

    const guint32 count = sc_space_n_nodes(space);
    g_autofree ScPoint *points = g_new(ScPoint, count);
    if (!read_points(row, &sorted, count, points)) {
        sc_sql_fail(sql, _("the study is damaged: the layout of %s cannot be read"), space->level->name);
        return NULL;
    }
    return sc_layout_from_points(points, count);
}

void sc_layouts_prune(ScSql *sql) {
    SC_SQL_RUN(sql,
               "DELETE FROM layouts WHERE NOT shown AND id NOT IN (SELECT layout FROM panels WHERE layout NOTNULL)");
}

gboolean sc_study_layout_options(ScStudy *study, const ScLevel *level, ScLayoutOptions *options, GError **error) {
    g_return_val_if_fail(study != NULL && level != NULL && options != NULL, FALSE);

    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    sqlite3_stmt *row =
        SC_SQL_QUERY(&sql, "SELECT kind, spacing FROM layouts WHERE shown AND " OF_LEVEL, LEVEL_VALUES(level));
    if (sc_sql_next(&sql, row) && sc_choose("", sc_sql_text(&sql, row, 0), sc_layout_names, &options->kind, NULL))
        options->spacing = CLAMP(sqlite3_column_double(row, 1), SC_MIN_SPACING, SC_MAX_SPACING);

    return sc_sql_end(&sql, error);
}

static gboolean find_layout(ScStudy *study, const ScSpace *space, const ScLayoutOptions *options, ScLayout **layout,
                            GError **error) {
    ScSql sql = sc_sql_begin(study, SC_SQL_READ);
    const char *id = SC_SQL_TEXT(
        &sql,
        "SELECT id FROM layouts WHERE shown AND " OF_LEVEL " AND (n_states, kind, spacing, seed) = (?3, ?4, ?5, ?6)",
        LEVEL_VALUES(space->level), sc_int(sc_space_n_nodes(space)), sc_text(sc_layout_names[options->kind]),
        sc_real(options->spacing), sc_int((gint64)options->seed));
    if (id)
        *layout = sc_layout_load(&sql, id, space);

    return sc_sql_end(&sql, error);
}

ScLayout *sc_study_lay_out(ScStudy *study, ScSpace *space, const ScLayoutOptions *options, gboolean *stored,
                           const ScJob *job, GError **error) {
    g_return_val_if_fail(space != NULL && options != NULL, NULL);

    g_autoptr(ScLayout) layout = NULL;
    if (study && !find_layout(study, space, options, &layout, error))
        return NULL;
    if (stored)
        *stored = layout != NULL;
    if (layout)
        return g_steal_pointer(&layout);

    ScLayoutOptions complete = *options;
    complete.to_goal = space->to_goal;
    complete.has_dead_ends = sc_space_count_dead_ends(space) > 0;
    return sc_layout_new(space->graph, &complete, job, error);
}

typedef struct {
    ScSpace *space;
    ScLayout *layout;
    ScLayoutOptions options;
} ShownLayout;

static void write_layout(ScSql *sql, gconstpointer data) {
    const ShownLayout *shown = data;
    const char *id = sc_layout_store(sql, shown->space, shown->layout, &shown->options);

    SC_SQL_RUN(sql, "UPDATE layouts SET shown = (id = ?3) WHERE " OF_LEVEL, LEVEL_VALUES(shown->space->level),
               sc_text(id));
    sc_layouts_prune(sql);
}

static void free_shown_layout(ShownLayout *shown) {
    sc_space_unref(shown->space);
    sc_layout_unref(shown->layout);
    g_free(shown);
}

void sc_study_keep_layout(ScStudy *study, ScSpace *space, ScLayout *layout, const ScLayoutOptions *options) {
    g_return_if_fail(study != NULL && space != NULL && layout != NULL && options != NULL);

    const ShownLayout shown = {.space = sc_space_ref(space), .layout = sc_layout_ref(layout), .options = *options};
    sc_sql_later(study, write_layout, g_memdup2(&shown, sizeof shown), (GDestroyNotify)free_shown_layout);
}
