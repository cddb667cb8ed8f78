/* Many games declare the win while a piece is still held, advance or reset their counter of attempts, and then log the
 * end of that drag. Its row names another attempt, or none, yet belongs to the one that was won.
 *
 * No single sign proves this, since a player may also begin the level again at once. So the signs are counted. */
#include "route/log/log.h"
#include "table/number.h"

enum { ENOUGH_SIGNS = 3 };

/* Attempt 0 after attempt 2 is a counter that was reset. */
static gboolean has_reset_name(const ScLog *log, const ScSeries *before, guint row) {
    int number = 0;
    int number_before = 0;
    return sc_number_parse_int(sc_log_cell(log, row, SC_ROLE_ATTEMPT), &number) && number <= 0 &&
           sc_number_parse_int(before->attempt, &number_before) && number_before > 0;
}

static gboolean steps_go_on(const ScLog *log, const ScSeries *before, guint last, guint row) {
    const double step = sc_log_step(log, row);
    return step >= sc_log_step(log, last) && step > sc_log_step(log, g_array_index(before->rows, guint, 0));
}

static gboolean could_be_first_move(const ScLog *log, const ScLevel *level, guint row) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    g_auto(GStrv) words = sc_log_row_moves(log, row, level, level->start);
    if (!words[0])
        return FALSE;

    g_autoptr(GArray) none_made = g_array_new(FALSE, FALSE, sizeof(ScMove));
    return sc_log_parse_word(level, level->start, none_made, words[0], moves, NULL);
}

static gboolean stands_alone(const ScLog *log, guint row) {
    return row + 1 == sc_sheet_n_rows(log->sheet) || !sc_log_same_names(log, row, row + 1);
}

/* A graph that is still being observed from its log has none yet. */
static gboolean has_rules(const ScLog *log) {
    return !sc_play_source_observes(log->source);
}

static gboolean is_won(const ScLog *log, const ScSeries *series, guint last) {
    return sc_log_event(log, series->level, last) == SC_EVENT_SOLVED ||
           (has_rules(log) && sc_log_ends_solved(log, series));
}

gboolean sc_log_row_trails(const ScLog *log, const ScSeries *before, guint row) {
    const ScEvent event = sc_log_event(log, before->level, row);
    if (event == SC_EVENT_START || event >= SC_EVENT_SOLVED)
        return FALSE;

    /* The row before may have trailed already. */
    const guint last = g_array_index(before->rows, guint, before->rows->len - 1);
    const gboolean trailed = !sc_log_same_names(log, last, g_array_index(before->rows, guint, 0));
    if (trailed && sc_log_same_names(log, last, row) && !(sc_log_step(log, row) < sc_log_step(log, last)) &&
        (has_reset_name(log, before, row) || sc_number_is_missing(sc_log_cell(log, row, SC_ROLE_ATTEMPT))))
        return TRUE;

    if (sc_number_is_missing(sc_log_cell(log, row, SC_ROLE_ATTEMPT)))
        return is_won(log, before, last);

    const gboolean cannot_begin = has_rules(log) && !could_be_first_move(log, sc_level_as_played(before->level), row);
    const int signs = cannot_begin + has_reset_name(log, before, row) + steps_go_on(log, before, last, row);
    if (signs >= ENOUGH_SIGNS)
        return TRUE;

    /* The win itself is the dearest sign to find, so it is looked for only where it would decide. */
    const gboolean win_decides = signs + 1 == ENOUGH_SIGNS || (cannot_begin && stands_alone(log, row));
    return win_decides && is_won(log, before, last);
}
