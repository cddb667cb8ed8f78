#include "route/log/log.h"

enum { SERIES_BETWEEN_REPORTS = 256 };

void sc_log_reject(ScLog *log, guint row, ScRejectionKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const ScRejection rejection = {.row = row, .kind = kind, .cause = sc_note_new_valist(NULL, format, arguments)};
    va_end(arguments);

    g_array_append_val(log->rejections, rejection);
}

void sc_log_reject_for(ScLog *log, guint row, ScRejectionKind kind, const GError *cause) {
    const ScRejection rejection = {.row = row, .kind = kind, .cause = sc_error_note(cause)};
    g_array_append_val(log->rejections, rejection);
}

void sc_log_warn(ScLog *log, guint row, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(ScNote) warning = sc_note_new_valist(NULL, format, arguments);
    va_end(arguments);

    sc_note_around(log->warnings, warning, "%s:%u: %s", log->sheet->path, sc_sheet_line(log->sheet, row), SC_INNER);
}

static void clear_series(ScSeries *series) {
    g_array_unref(series->rows);
}

static void clear_rejection(ScRejection *rejection) {
    sc_note_unref(rejection->cause);
}

ScLog sc_log_new(const ScPlaySource *source, ScPlays *plays, ScLogNames *names, const char *player) {
    const ScLog log = {
        .source = source,
        .plays = plays,
        .names = names,
        .player = player,
        .reason_column = -1,
        .series = g_array_new(FALSE, FALSE, sizeof(ScSeries)),
        .rejections = g_array_new(FALSE, FALSE, sizeof(ScRejection)),
        .set_aside = sc_set_aside_new(),
        .warnings = sc_notes_new(),
    };

    g_array_set_clear_func(log.series, (GDestroyNotify)clear_series);
    g_array_set_clear_func(log.rejections, (GDestroyNotify)clear_rejection);
    return log;
}

void sc_log_clear(ScLog *log) {
    g_clear_pointer(&log->sheet, sc_sheet_free);
    g_array_unref(log->series);
    g_array_unref(log->rejections);
    g_ptr_array_unref(log->warnings);
    g_array_unref(log->set_aside);
    g_free(log->row_levels);
    g_free(log->picks);
    g_free(log->times);
    g_free(log->dates);
    g_free(log->attempts);
}

/* The level of rows that name none: the chosen one, the only one, or the one that the file is named after. */
ScLevel *sc_log_implied_level(const ScPlaySource *source, ScLogNames *names, const char *stem) {
    if (source->level)
        return sc_log_names_level_in_row(names, source->level);
    if (source->levels->levels->len == 1)
        return sc_level_set_get(source->levels, 0);
    return sc_log_names_level(names, stem);
}

static gboolean check_roles(const ScLog *log, const ScSheet *sheet, GError **error) {
    if (!sc_mapping_has_moves(&log->mapping))
        return sc_fail(error, SC_ERROR_COLUMNS, N_("%s: no column is said to hold the moves"), sheet->path);

    const gboolean has_level = log->level || sc_log_has(log, SC_ROLE_LEVEL) || sc_log_has(log, SC_ROLE_START);
    if (!has_level)
        return sc_fail(error, sheet->names->len > 1 ? SC_ERROR_COLUMNS : SC_ERROR_INPUT,
                       N_("%s: the log does not say which level was played; give --level, or --columns level=NAME"),
                       sheet->path);
    return TRUE;
}

gboolean sc_log_begin(ScLog *log, const ScSheet *sheet, const ScRecipe *recipe, const char *stem, guint most_rows,
                      GError **error) {
    log->recipe = recipe;
    log->level = sc_log_implied_level(log->source, log->names, stem);
    log->mapping = sc_mapping_filled(-1);
    if (!sc_mapping_apply(&log->mapping, sheet, recipe->columns, error) || !check_roles(log, sheet, error))
        return FALSE;
    if (!sc_log_choose_rows(log, sheet, most_rows, error))
        return FALSE;
    if (!sc_log_pair_rows(log, error) || !sc_log_find_row_levels(log, error))
        return FALSE;

    log->attempts = g_new(int, sc_sheet_n_rows(log->sheet) + 1);
    for (guint row = 0; row < sc_sheet_n_rows(log->sheet); row++)
        log->attempts[row] = -1;

    log->reason_column = sc_sheet_find(log->sheet, SC_REASON_KEY, -1);
    sc_log_find_series(log);
    log->case_counts = sc_log_has_both_cases(log);
    return TRUE;
}

static int compare_rejections(gconstpointer first, gconstpointer second) {
    const ScRejection *a = first;
    const ScRejection *b = second;
    return (a->row > b->row) - (a->row < b->row);
}

gboolean sc_log_replay_all(ScLog *log, const ScJob *job, GError **error) {
    for (guint i = 0; i < log->series->len; i++) {
        if (i % SERIES_BETWEEN_REPORTS == 0 &&
            !sc_job_continue(job, _("Replaying moves"), (double)i / log->series->len, error))
            return FALSE;
        sc_log_replay(log, &g_array_index(log->series, ScSeries, i));
    }
    g_array_sort(log->rejections, compare_rejections);

    /* A mere list of boards, such as may lie in a folder of logs, has a few that happen to be a move apart. */
    const gboolean jumbled = sc_log_has_only_boards(log) && log->series->len > 1 &&
                             log->rejections->len > 0.95 * sc_sheet_n_rows(log->sheet);
    if (log->n_understood && !jumbled)
        return TRUE;

    const ScRejection *first = log->rejections->len ? &g_array_index(log->rejections, ScRejection, 0) : NULL;
    if (!first)
        return sc_fail(error, SC_ERROR_INPUT, N_("%s: there is no move in it"), log->sheet->path);
    return sc_fail_around(error, SC_ERROR_INPUT, first->cause, N_("%s:%u: %s; no attempt can be read"),
                          log->sheet->path, sc_sheet_line(log->sheet, first->row), SC_INNER);
}
