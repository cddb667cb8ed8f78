/* What the tests of this folder share. */
#pragma once

#include "analysis/fixtures.h"

static inline ScLevelSet *try_levels(const char *puzzle, const char *text, GError **error) {
    return sc_levels_from_text(sc_puzzle_find(puzzle, NULL), text, &(ScLevelOptions){0}, error);
}

static inline ScLevel *level_of(const char *puzzle, const char *text, const ScConventions *conventions) {
    g_autoptr(GError) error = NULL;
    ScLevel *level = sc_level_parse(sc_puzzle_find(puzzle, NULL), "it", text,
                                    conventions ? conventions : &(ScConventions){0}, &error);
    g_assert_no_error(error);
    return level;
}

static inline ScSpace *space_of(const char *puzzle, const char *text, const ScConventions *conventions) {
    g_autoptr(ScLevel) level = level_of(puzzle, text, conventions);
    return sc_space_explore(level, &(ScExploreOptions){SC_DEFAULT_MAX_STATES}, NULL, NULL);
}

static inline void assert_refused(const char *puzzle, const char *text, const char *cause) {
    g_autoptr(GError) error = NULL;
    g_assert_null(try_levels(puzzle, text, &error));
    assert_failed(error, cause);
}

/* `expected` is NULL-terminated. */
static inline void assert_reads_as(const char *puzzle, const char *text, const char *const *expected) {
    g_autoptr(GError) error = NULL;
    g_autoptr(ScLevelSet) levels = try_levels(puzzle, text, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(levels->levels->len, ==, g_strv_length((GStrv)expected));
    for (guint i = 0; expected[i]; i++) {
        g_autofree char *found = sc_level_text(sc_level_set_get(levels, i));
        g_assert_cmpstr(found, ==, expected[i]);
    }
}

#define ASSERT_READS_AS(puzzle, text, ...) assert_reads_as(puzzle, text, (const char *const[]){__VA_ARGS__, NULL})
