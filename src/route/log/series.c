#include "route/log/log.h"
#include "table/number.h"

double sc_log_step(const ScLog *log, guint row) {
    int step = 0;
    return sc_number_parse_int(sc_log_cell(log, row, SC_ROLE_STEP), &step) ? (double)step : NAN;
}

/* The names are interned, so their addresses will do. */
static guint hash_series(gconstpointer key) {
    const ScSeries *series = key;
    return (g_direct_hash(series->player) * 0x9e3779b1U + g_direct_hash(series->level)) * 0x9e3779b1U +
           g_direct_hash(series->attempt);
}

static gboolean same_series(gconstpointer first, gconstpointer second) {
    const ScSeries *a = first, *b = second;
    return a->player == b->player && a->level == b->level && a->attempt == b->attempt;
}

static gboolean identify(ScLog *log, guint row, ScSeries *series) {
    for (ScRole role = SC_ROLE_PLAYER; role <= SC_ROLE_ATTEMPT; role++) {
        const char *cell = sc_log_cell(log, row, role);
        if (sc_log_has(log, role) && (role == SC_ROLE_ATTEMPT ? sc_number_is_missing(cell) : !*cell)) {
            sc_log_reject(log, row, _("column “%s” has no value"),
                          sc_sheet_name(log->sheet, log->mapping.columns[role]));
            return FALSE;
        }
    }
    const char *level = sc_log_cell(log, row, SC_ROLE_LEVEL), *player = sc_log_cell(log, row, SC_ROLE_PLAYER);
    const char *attempt = sc_log_cell(log, row, SC_ROLE_ATTEMPT);
    series->level = *level ? sc_log_names_level(log->names, level) : log->level;
    if (!series->level) {
        g_autofree char *excerpt = sc_text_excerpt(level);
        sc_log_reject(log, row, _("there is no level “%s”"), excerpt);
        return FALSE;
    }
    series->player = sc_log_names_player(log->names, *player ? player : log->player);
    series->attempt = *attempt ? sc_log_names_attempt(log->names, attempt) : NULL;
    return TRUE;
}

static int compare_steps(gconstpointer a, gconstpointer b, gpointer log) {
    const double first = sc_log_step(log, *(const guint *)a), second = sc_log_step(log, *(const guint *)b);
    return (first > second) - (first < second);
}

/* Move numbers that repeat or are missing cannot order the rows, and the file's order stands. */
static void sort_by_step(ScLog *log, GArray *rows) {
    gboolean ascending = TRUE;
    double previous = -INFINITY;
    for (guint i = 0; i < rows->len; i++) {
        const double step = sc_log_step(log, g_array_index(rows, guint, i));
        if (isnan(step))
            return;
        ascending &= step >= previous;
        previous = step;
    }
    if (ascending)
        return;
    g_autoptr(GArray) sorted = g_array_copy(rows);
    g_array_sort_with_data(sorted, compare_steps, log);
    for (guint i = 1; i < sorted->len; i++)
        if (compare_steps(&g_array_index(sorted, guint, i - 1), &g_array_index(sorted, guint, i), log) == 0)
            return;
    memcpy(rows->data, sorted->data, rows->len * sizeof(guint));
}

static gboolean names_repeat(const ScLog *log, guint row) {
    for (ScRole role = SC_ROLE_PLAYER; role <= SC_ROLE_ATTEMPT; role++)
        if (!g_str_equal(sc_log_cell(log, row, role), sc_log_cell(log, row - 1, role)))
            return FALSE;
    return TRUE;
}

static GArray *rows_for(ScLog *log, GHashTable *open, GHashTable *last_levels, ScSeries series) {
    /* With neither attempts nor move numbers, coming back from another level is the only sign of a new attempt. */
    const gboolean returns = !sc_log_has(log, SC_ROLE_ATTEMPT) && !sc_log_has(log, SC_ROLE_STEP) &&
                             g_hash_table_lookup(last_levels, series.player) != series.level;
    g_hash_table_insert(last_levels, (gpointer)series.player, series.level);
    const ScSeries *known = returns ? NULL : g_hash_table_lookup(open, &series);
    if (known)
        return known->rows;
    series.rows = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_val(log->series, series);
    g_hash_table_add(open, g_memdup2(&series, sizeof series));
    return series.rows;
}

void sc_log_find_series(ScLog *log) {
    g_autoptr(GHashTable) open = g_hash_table_new_full(hash_series, same_series, g_free, NULL);
    g_autoptr(GHashTable) last_levels = g_hash_table_new(NULL, NULL);
    GArray *rows = NULL;
    for (guint row = 0; row < sc_sheet_n_rows(log->sheet); row++) {
        g_autoptr(GError) error = NULL;
        ScSeries series = {0};
        if (!sc_sheet_check_row(log->sheet, row, &error)) {
            sc_log_reject(log, row, "%s", error->message);
            rows = NULL;
        } else if (!rows || !names_repeat(log, row)) {
            rows = identify(log, row, &series) ? rows_for(log, open, last_levels, series) : NULL;
        }
        if (rows)
            g_array_append_val(rows, row);
    }
    for (guint i = 0; sc_log_has(log, SC_ROLE_STEP) && i < log->series->len; i++)
        sort_by_step(log, g_array_index(log->series, ScSeries, i).rows);
}
