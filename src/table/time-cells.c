#include "table/time-cells.h"

#include "table/time-unit.h"

static double parse_timestamp(const char *text) {
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(text, utc);
    return moment ? (double)g_date_time_to_unix(moment) + g_date_time_get_microsecond(moment) / 1e6 : NAN;
}

/* Only differences matter, so a date in a local spelling and a zone are passed over. */
static double parse_time_of_day(const GRegex *pattern, const char *text) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text, 0, &match))
        return NAN;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    const char *half = g_strv_length(parts) > 5 ? parts[5] : "";
    const gboolean dated = *parts[1] != '\0', short_form = !*parts[2];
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

/* The letters that follow a number, as in "950 ms"; or "". */
static const char *unit_in(const char *cell) {
    const char *unit = cell + strlen(cell);
    while (unit > cell && g_ascii_isalpha(unit[-1]))
        unit--;
    return g_ascii_isdigit(*cell) ? unit : "";
}

static double parse_with_unit(const char *cell, ScDecimal decimal) {
    const char *unit = unit_in(cell);
    if (!*unit)
        return NAN;
    g_autofree char *number = g_strndup(cell, unit - cell), *key = sc_text_key(unit);
    const double value = sc_number_parse(number, decimal);
    /* With a unit as large as a second, 1.234 is no thousand. */
    const double seconds = sc_time_unit_seconds(key);
    return seconds *
           (isnan(value) && seconds >= 1 ? sc_number_parse(g_strdelimit(number, ",", '.'), SC_DECIMAL_POINT) : value);
}

typedef enum { BARE, WITH_UNIT, WITH_COLONS, N_SPELLINGS } Spelling;

static Spelling usual_spelling(const ScSheet *sheet, int column) {
    guint counts[N_SPELLINGS] = {0};
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++) {
        const char *cell = sc_sheet_cell(sheet, row, column);
        counts[strchr(cell, ':') ? WITH_COLONS : *unit_in(cell) ? WITH_UNIT : BARE] += !sc_number_is_missing(cell);
    }
    const Spelling marked = counts[WITH_COLONS] > counts[WITH_UNIT] ? WITH_COLONS : WITH_UNIT;
    return counts[marked] > counts[BARE] ? marked : BARE;
}

double *sc_sheet_times(const ScSheet *sheet, int column, ScDecimal decimal, gboolean *in_seconds) {
    g_autoptr(GRegex) pattern =
        g_regex_new("^(.*[ T]|)(?:(\\d{1,3}):)?(\\d{1,3}):(\\d\\d(?:[.,]\\d+)?) ?([ap]m)?"
                    "(?: ?(?:Z|UTC|GMT|[A-Z]{1,3}T\\b))?(?: ?[+-]\\d{4})?(?: \\d{4}| \\(.*\\))?$",
                    G_REGEX_CASELESS, 0, NULL);
    const Spelling spelling = usual_spelling(sheet, column);
    double *times = g_new(double, sc_sheet_n_rows(sheet) + 1);
    for (guint row = 0; row < sc_sheet_n_rows(sheet); row++) {
        const char *cell = sc_sheet_cell(sheet, row, column);
        double time = spelling == BARE        ? sc_number_parse(cell, decimal)
                      : spelling == WITH_UNIT ? parse_with_unit(cell, decimal)
                                              : parse_timestamp(cell);
        if (spelling == WITH_COLONS && isnan(time))
            time = parse_time_of_day(pattern, cell);
        times[row] = time >= 0 ? time : NAN;
    }
    *in_seconds = spelling != BARE;
    return times;
}
