#pragma once

#include <sqlite3.h>
#include <stdio.h>

#include "study/contents.h"
#include "support/support.h"

#define LEVELS "level,board,class\nsmall,..B.AAB......CC.,easy\ncorridor,.B..CDEBFFCDEAAG.HI.JG.HI.JKKKI.....,hard\n"
#define PLAYS                                                                                                          \
    "player,level,attempt,move,rt_ms,event,rating,age\n"                                                               \
    "ann,small,1,B+1,900,move,,31\nann,small,1,,400,undo,,31\nann,small,1,C-1,1500,move,,31\n"                         \
    "ann,small,1,B+2,2100,move,4,31\nbob,small,1,C+1,700,move,,\nbob,small,1,,900,restart,,\n"                         \
    "=cy,corridor,1,E-1,800,move,,19.5\n=cy,corridor,1,A+4,800,move,,19.5\n"

/* A new study of LEVELS. `plays` may be NULL. */
static inline char *import_study(const char *name, const char *plays) {
    char *path = scratch_file(name, NULL);
    g_autofree char *levels = scratch_file("levels.csv", LEVELS), *log = scratch_file("plays.csv", plays);
    remove(path);
    g_free(CLI("import", path, levels, plays ? log : NULL));
    return path;
}

static inline int append_row(void *text, int count, char **cells, char **names) {
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%c", cells[i] ? cells[i] : "", i + 1 < count ? '|' : '\n');
    return 0;
}

/* As another program would read or change the file. */
static inline char *ask_sqlite(const char *path, const char *statements) {
    GString *text = g_string_new(NULL);
    sqlite3 *db = NULL;
    if (sqlite3_open(path, &db) != SQLITE_OK || sqlite3_busy_timeout(db, 10000) != SQLITE_OK ||
        sqlite3_exec(db, statements, append_row, text, NULL) != SQLITE_OK)
        g_error("%s: %s", statements, sqlite3_errmsg(db));
    sqlite3_close(db);
    return g_strchomp(g_string_free(text, FALSE));
}

#define assert_stored(path, query, expected)                                                                           \
    G_STMT_START {                                                                                                     \
        g_autofree char *found = ask_sqlite(path, query);                                                              \
        g_assert_cmpstr(found, ==, expected);                                                                          \
    }                                                                                                                  \
    G_STMT_END

static inline gboolean same_file(const char *path, GBytes *bytes) {
    g_autoptr(GBytes) now = read_bytes(path);
    return g_bytes_equal(now, bytes);
}

/* `routes` gives the same four tables for both, under either metric. The second may have a log after it. */
static inline void assert_same_tables(const char *study, const char *levels, const char *plays) {
    static const char *const pers[] = {"attempt", "move", "level", "player"};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(pers); i++) {
        const char *metric = i % 2 ? "steps" : "slides";
        g_autofree char *ours = CLI("routes", "--format", "csv", "--per", pers[i / 2], "--metric", metric, study);
        g_autofree char *theirs =
            CLI("routes", "--format", "csv", "--per", pers[i / 2], "--metric", metric, levels, plays);
        g_assert_cmpstr(ours, ==, theirs);
    }
}

static inline void assert_export_reads_back(const char *study) {
    g_autofree char *levels = scratch_file("exported-levels.csv", NULL), *log = scratch_file("exported.csv", NULL);
    g_free(CLI("export", study, "-o", log, "--levels", levels));
    assert_same_tables(study, levels, log);
}
