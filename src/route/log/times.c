/* Settles whether a log's times are durations, times since the attempt began or a clock, and in which unit. */
#include "route/log/log.h"
#include "table/number.h"

/* No attempt begins with a pause of an hour, and no session lasts three years. */
#define LONGEST_FIRST_PAUSE 3600.0
#define LEAST_EPOCH 1e8
/* A typical move takes more than a tenth of a second and less than a hundred. */
#define LEAST_MILLISECONDS 100.0

const char *const sc_time_unit_names[] = {"auto", "s", "ms", NULL};

static double parse_timestamp(const char *text) {
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(text, utc);
    return moment ? (double)g_date_time_to_unix(moment) + g_date_time_get_microsecond(moment) / 1e6 : NAN;
}

/* Only differences matter, so a date in a local spelling is passed over and need not be understood. */
static double parse_time_of_day(const GRegex *pattern, const char *text) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text, 0, &match))
        return NAN;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    const char *half = g_strv_length(parts) > 5 ? parts[5] : "";
    const gboolean dated = *parts[1], short_form = !*parts[2];
    double hours = g_ascii_strtod(parts[2], NULL), minutes = g_ascii_strtod(parts[3], NULL);
    double seconds = g_ascii_strtod(g_strdelimit(parts[4], ",", '.'), NULL);
    if (short_form && (dated || *half)) {
        hours = minutes;
        minutes = seconds;
        seconds = 0;
    }
    if (*half)
        hours = fmod(hours, 12) + 12 * (g_ascii_tolower(*half) == 'p');
    return (hours * 60 + minutes) * 60 + seconds;
}

/* Returns whether the times have colons, and so need no unit. */
static gboolean parse_times(ScLog *log, int column, ScDecimal decimal) {
    g_autoptr(GRegex) pattern =
        g_regex_new("^(.*[ T]|)(?:(\\d{1,3}):)?(\\d{1,3}):(\\d\\d(?:[.,]\\d+)?) ?([ap]m)?(?: ?(?:Z|UTC))?$",
                    G_REGEX_CASELESS, 0, NULL);
    guint with_colons = 0, plain = 0;
    for (guint row = 0; row < sc_sheet_n_rows(log->sheet); row++)
        *(strchr(sc_sheet_cell(log->sheet, row, column), ':') ? &with_colons : &plain) +=
            !sc_number_is_missing(sc_sheet_cell(log->sheet, row, column));
    for (guint row = 0; row < sc_sheet_n_rows(log->sheet); row++) {
        const char *cell = sc_sheet_cell(log->sheet, row, column);
        double time = with_colons > plain ? parse_timestamp(cell) : sc_number_parse(cell, decimal);
        if (with_colons > plain && isnan(time))
            time = parse_time_of_day(pattern, cell);
        log->times[row] = time >= 0 ? time : NAN;
        if (isnan(log->times[row]) && !sc_number_is_missing(cell)) {
            g_autofree char *excerpt = sc_text_excerpt(cell);
            sc_log_warn(log, row, _("“%s” is not a time, so the move’s time is unknown"), excerpt);
        }
    }
    return with_colons > plain;
}

typedef struct {
    guint pairs, rises;                  /* Successive times within an attempt, and those that do not fall. */
    guint returns, carried_on;           /* A player's later attempts, and those that begin after the last has ended. */
    guint slow_values, slow_differences; /* Those that would be too slow in seconds. */
    guint values;
    double least_first;
} Evidence;

static void weigh_series(const ScLog *log, const ScSeries *series, GHashTable *last_times, Evidence *evidence) {
    const double *previous = NULL;
    for (guint i = 0; i < series->rows->len; i++) {
        const guint row = g_array_index(series->rows, guint, i);
        const double *time = &log->times[row];
        if (!isnan(*time)) {
            const double *earlier = previous ? NULL : g_hash_table_lookup(last_times, series->player);
            evidence->values++;
            evidence->slow_values += *time >= LEAST_MILLISECONDS;
            evidence->pairs += previous != NULL;
            evidence->rises += previous && *time >= *previous;
            evidence->slow_differences += previous && *time - *previous >= LEAST_MILLISECONDS;
            evidence->returns += earlier != NULL;
            evidence->carried_on += earlier && *time >= *earlier;
            evidence->least_first = MIN(evidence->least_first, *time);
            previous = time;
        }
        if (previous && (i + 1 == series->rows->len || sc_log_event(log, row) >= SC_EVENT_SOLVED))
            g_hash_table_insert(last_times, (gpointer)series->player, (gpointer)g_steal_pointer(&previous));
    }
}

static Evidence weigh(const ScLog *log) {
    g_autoptr(GHashTable) last_times = g_hash_table_new(NULL, NULL);
    Evidence evidence = {.least_first = INFINITY};
    for (guint i = 0; i < log->series->len; i++)
        weigh_series(log, &g_array_index(log->series, ScSeries, i), last_times, &evidence);
    return evidence;
}

/* Nine in ten are enough, so that one glitch does not change the meaning of a whole column. */
static gboolean nearly_all(guint some, guint all) {
    return all > 0 && some >= 0.9 * all;
}

static gboolean is_constant(const ScLog *log) {
    double most = -INFINITY, least = INFINITY;
    for (guint row = 0; row < sc_sheet_n_rows(log->sheet); row++) {
        most = fmax(most, log->times[row]);
        least = fmin(least, log->times[row]);
    }
    return most == least;
}

static ScTimeKind find_kind(const ScLog *log, ScRole role, const Evidence *evidence) {
    if (role == SC_ROLE_DURATION)
        return SC_TIMES_DURATIONS;
    if (role == SC_ROLE_CLOCK || evidence->least_first > LEAST_EPOCH)
        return SC_TIMES_CLOCK;
    if (role == SC_ROLE_TIME && (!nearly_all(evidence->rises, evidence->pairs) || is_constant(log)))
        return SC_TIMES_DURATIONS;
    const gboolean chosen = role == SC_ROLE_ELAPSED && log->source->options.columns;
    return !chosen && nearly_all(evidence->carried_on, evidence->returns) ? SC_TIMES_CLOCK : SC_TIMES_ELAPSED;
}

static gboolean has_ending(const char *key, const char *endings) {
    for (; *key; key++)
        if (sc_key_position(key, endings) >= 0)
            return TRUE;
    return FALSE;
}

static double seconds_per_unit(ScLog *log, int column, const Evidence *evidence) {
    const char *key = log->sheet->keys->pdata[column];
    if (log->source->options.time_unit)
        return log->source->options.time_unit == SC_TIME_UNIT_SECONDS ? 1 : 1e-3;
    if (has_ending(key, "ms msec millis milliseconds"))
        return 1e-3;
    if (has_ending(key, "min minutes"))
        return 60;
    if (has_ending(key, "s sec") && !has_ending(key, "stamps"))
        return 1;
    const gboolean slow = log->time_kind == SC_TIMES_DURATIONS || !evidence->pairs
                              ? 2 * evidence->slow_values > evidence->values
                              : 2 * evidence->slow_differences > evidence->pairs;
    sc_note(log->plays->notes,
            slow ? _("by their size, the times of column “%s” are milliseconds; --time-unit says otherwise")
                 : _("by their size, the times of column “%s” are seconds; --time-unit says otherwise"),
            sc_sheet_name(log->sheet, column));
    return slow ? 1e-3 : 1;
}

static void note_kind(const ScLog *log, const char *column) {
    const char *const sentences[] = {
        [SC_TIMES_DURATIONS] = _("column “%s” is taken as each move’s duration; --columns says otherwise"),
        [SC_TIMES_ELAPSED] = _("column “%s” is taken as the time since the attempt began; --columns says otherwise"),
        [SC_TIMES_CLOCK] = _("column “%s” is taken as a running clock, so a first move has a time only after a start "
                             "or restart row; --columns says otherwise"),
    };
    sc_note(log->plays->notes, sentences[log->time_kind], column);
}

gboolean sc_log_find_times(ScLog *log, GError **error) {
    ScRole role = SC_ROLE_DURATION;
    while (role < SC_ROLE_TIME && !sc_log_has(log, role))
        role++;
    const int column = log->mapping.columns[role];
    ScDecimal decimal = SC_DECIMAL_AUTO;
    if (column < 0)
        return TRUE;
    if (!sc_sheet_decimal(log->sheet, column, &decimal, error))
        return FALSE;
    log->times = g_new(double, sc_sheet_n_rows(log->sheet) + 1);
    const gboolean with_colons = parse_times(log, column, decimal);
    const Evidence evidence = weigh(log);
    log->time_kind = find_kind(log, role, &evidence);
    const double unit = with_colons ? 1 : seconds_per_unit(log, column, &evidence);
    if (role == SC_ROLE_TIME && log->time_kind == SC_TIMES_ELAPSED && evidence.least_first * unit > LONGEST_FIRST_PAUSE)
        log->time_kind = SC_TIMES_CLOCK;
    for (guint row = 0; row < sc_sheet_n_rows(log->sheet); row++)
        log->times[row] *= unit;
    if (role == SC_ROLE_TIME || (role == SC_ROLE_ELAPSED && log->time_kind == SC_TIMES_CLOCK))
        note_kind(log, sc_sheet_name(log->sheet, column));
    return TRUE;
}
