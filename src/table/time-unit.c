#include "table/time-unit.h"

#include <math.h>

#include "table/text.h"

enum { SHORTEST_JOINED_UNIT = 3, LONGEST_NAME = 200 };

double sc_time_unit_seconds(const char *key) {
    static const struct {
        const char *keys;
        double seconds;
    } units[] = {
        {"ns nsec nanos nanoseconds", 1e-9},
        {"us μs usec micros microseconds", 1e-6},
        {"ms msec msecs millis millisecs milliseconds", 1e-3},
        {"s sec secs seconds", 1},
        {"min mins minutes", 60},
    };
    for (guint i = 0; i < G_N_ELEMENTS(units); i++)
        if (sc_key_position(key, units[i].keys) >= 0)
            return units[i].seconds;
    return NAN;
}

static char *last_word(const char *name) {
    g_autoptr(GRegex) pattern = g_regex_new("(\\p{Lu}?\\p{Ll}+|\\p{Lu}+)\\P{L}*$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(pattern, name, 0, &match) ? g_match_info_fetch(match, 1) : g_strdup("");
}

double sc_time_unit_of_name(const char *name) {
    if (strlen(name) > LONGEST_NAME)
        return NAN;
    g_autofree char *word = last_word(name), *key = sc_text_key(word);
    double seconds = sc_time_unit_seconds(key);
    for (const char *ending = key; isnan(seconds) && strlen(ending) >= SHORTEST_JOINED_UNIT; ending++)
        seconds = sc_time_unit_seconds(ending);
    return seconds;
}
