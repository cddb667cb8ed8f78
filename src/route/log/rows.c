/* Chooses the rows that count, and puts them into the order of play. */
#include "route/log/log.h"
#include "route/log/where.h"
#include "table/records.h"

enum { MOST_TITLES = 20 };

/* Counts the rows by the column and the value that set them aside. */
static void set_aside(ScLog *log, GHashTable **counts, const ScSheet *sheet, guint row, int column) {
    const char *cell = sc_sheet_cell(sheet, row, column);
    if (!counts[column])
        counts[column] = g_hash_table_new(g_str_hash, g_str_equal);

    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(counts[column], cell));
    if (number == 0) {
        g_autofree char *excerpt = sc_text_excerpt(cell);
        const char *name = sc_sheet_name(sheet, column);
        const ScSetAside rows = {
            .reason = *cell ? sc_note_new(N_("%s “%s”"), name, excerpt) : sc_note_new(N_("%s empty"), name),
        };
        g_array_append_val(log->set_aside, rows);
        number = log->set_aside->len;
        g_hash_table_insert(counts[column], (gpointer)cell, GUINT_TO_POINTER(number));
    }

    g_array_index(log->set_aside, ScSetAside, number - 1).n_rows++;
}

gboolean sc_log_reads_as_move(const ScLevel *level, const char *text) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    g_autoptr(GError) error = NULL;
    return sc_log_parse_move(level, level->start, text, moves, &error) ||
           !g_error_matches(error, SC_ERROR, SC_ERROR_NOTATION);
}

gboolean sc_log_begins_with_move(const ScLevel *level, const char *line) {
    if (sc_log_reads_as_move(level, line))
        return TRUE;

    g_auto(GStrv) words = sc_log_split_list(line);
    if (!words[0] || !sc_log_reads_as_move(level, words[0]))
        return FALSE;
    return !words[1] || sc_event_parse(words[1]) || sc_log_reads_as_move(level, words[1]);
}

/* A title has a real word in it, and a mistyped move has not. */
guint sc_log_count_titles(const ScSheet *lines, const ScLevel *level) {
    for (guint row = 0; row < MIN(sc_sheet_n_rows(lines), MOST_TITLES); row++) {
        const char *line = sc_sheet_cell(lines, row, 0);
        const gboolean has_word = *line == '#' || g_regex_match_simple("\\p{L}\\p{Ll}{2}", line, 0, 0);
        if (!has_word || sc_log_begins_with_move(level, line))
            return row;
    }
    return sc_sheet_n_rows(lines);
}

static guint skip_titles(ScLog *log, const ScSheet *sheet) {
    if (log->recipe->format != SC_LOG_LINES || log->recipe->names || !log->level)
        return 0;

    const guint n_titles = sc_log_count_titles(sheet, log->level);
    if (n_titles > 0) {
        const ScSetAside rows = {.reason = sc_note_new(N_("a title above the moves")), .n_rows = n_titles};
        g_array_append_val(log->set_aside, rows);
    }
    return n_titles;
}

static GArray *filter_rows(ScLog *log, const ScSheet *sheet, guint most_rows, GError **error) {
    g_autoptr(ScWhere) where = sc_where_new(log->recipe->where, sheet, error);
    if (!where)
        return NULL;

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree GHashTable **counts = g_new0(GHashTable *, sheet->names->len + 1);
    const guint n_rows = sc_sheet_n_rows(sheet);
    for (guint place = skip_titles(log, sheet); place < n_rows && rows->len < most_rows; place++) {
        const guint row = log->recipe->order == SC_ORDER_REVERSE ? n_rows - 1 - place : place;
        const int column = sc_where_test(where, sheet, row);
        if (column < 0)
            g_array_append_val(rows, row);
        else
            set_aside(log, counts, sheet, row, column);
    }

    for (guint column = 0; column < sheet->names->len; column++)
        g_clear_pointer(&counts[column], g_hash_table_unref);
    return rows;
}

typedef struct {
    guint player; /* Numbered as they first appear. */
    double time;
    guint row;
} SortKey;

static int compare_places(gconstpointer first, gconstpointer second) {
    const SortKey *a = first;
    const SortKey *b = second;
    return (a->player > b->player) - (a->player < b->player);
}

static int compare_times(gconstpointer first, gconstpointer second) {
    const SortKey *a = first;
    const SortKey *b = second;

    if (a->player != b->player)
        return compare_places(a, b);
    return (a->time > b->time) - (a->time < b->time);
}

/* A row without a time stays behind the one before it. */
static GArray *list_sort_keys(const ScLog *log) {
    g_autoptr(GHashTable) players = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(SortKey));
    SortKey key = {.time = -INFINITY};

    for (key.row = 0; key.row < sc_sheet_n_rows(log->sheet); key.row++) {
        const char *player = sc_log_cell(log, key.row, SC_ROLE_PLAYER);
        if (!g_hash_table_contains(players, player))
            g_hash_table_insert(players, (gpointer)player, GUINT_TO_POINTER(g_hash_table_size(players)));

        key.player = GPOINTER_TO_UINT(g_hash_table_lookup(players, player));
        if (!isnan(sc_log_moment(log, key.row)))
            key.time = sc_log_moment(log, key.row);
        g_array_append_val(keys, key);
    }
    return keys;
}

/* Each player's rows change places only among themselves, so a file that is in order stays as it is. Both sorts are
 * stable. */
static void sort_by_clock(ScLog *log) {
    g_autoptr(GArray) places = list_sort_keys(log);
    g_autoptr(GArray) sorted = g_array_copy(places);
    g_array_sort(places, compare_places);
    g_array_sort(sorted, compare_times);

    GArray *rows = log->sheet->cells.rows;
    g_autoptr(GArray) old_rows = g_array_copy(rows);
    g_autofree double *old_times = g_memdup2(log->times, rows->len * sizeof(double));
    g_autofree double *old_dates = g_memdup2(log->dates, rows->len * sizeof(double));
    for (guint i = 0; i < rows->len; i++) {
        const guint from = g_array_index(sorted, SortKey, i).row;
        const guint to = g_array_index(places, SortKey, i).row;
        g_array_index(rows, ScCellRow, to) = g_array_index(old_rows, ScCellRow, from);
        if (log->times)
            log->times[to] = old_times[from];
        if (log->dates)
            log->dates[to] = old_dates[from];
    }
}

gboolean sc_log_choose_rows(ScLog *log, const ScSheet *sheet, guint most_rows, GError **error) {
    g_autoptr(GArray) rows = filter_rows(log, sheet, most_rows, error);
    if (!rows)
        return FALSE;

    log->sheet = sc_sheet_pick(sheet, rows);
    if (!sc_log_find_times(log, error))
        return FALSE;
    if (log->recipe->order != SC_ORDER_CLOCK)
        return TRUE;

    const ScRole role = sc_mapping_time_role(&log->mapping);
    if (!log->dates && (role == SC_N_ROLES || role == SC_ROLE_DURATION))
        return sc_fail(error, SC_ERROR_COLUMNS, N_("%s: the rows cannot be sorted by a clock, since no column is one"),
                       sheet->path);
    sort_by_clock(log);
    return TRUE;
}
