#pragma once

#include "space/space.h"

/* The path of a file of the reference data. If that is absent, skips the test (under CI, fails it) and returns NULL. */
char *reference_path(const char *name);

/* The data rows of a reference file whose fields need no quotes, each a GStrv. NULL if the test was skipped. */
GPtrArray *reference_rows(const char *name, const char *separator, gboolean has_header);

/* Such as "metric=steps goal=exit". */
ScSettings settings_of(const char *pairs);
ScSettings sliding_settings(guint counts_steps, guint must_reach_exit);
gboolean has_setting(const ScConventions *conventions, const char *name, const char *value);

/* The whole space of a board that must be valid. `conventions` may be NULL for the default. */
ScSpace *explore_board(const char *board, const ScConventions *conventions);

/* A path in a folder of the test’s own, which is removed at the end. With `text`, the file is written. */
char *scratch_file(const char *name, const char *text);

/* A file that must exist. A zero follows its bytes. */
GBytes *read_bytes(const char *path);

/* Whether the text is anywhere in the bytes, among which may be zeros. */
gboolean bytes_hold(GBytes *bytes, const char *text);

typedef struct {
    int status;
    char *out, *err;
} Run;

/* Runs statescape-cli with these arguments. */
#define RUN_CLI(...) run_cli((const char *const[]){__VA_ARGS__, NULL})
Run run_cli(const char *const *arguments);
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* Runs a command that must work, and returns its output. */
#define CLI(...) cli_output((const char *const[]){__VA_ARGS__, NULL})
char *cli_output(const char *const *arguments);

/* Runs a command that must end with this status, name the cause and print no result. */
#define ASSERT_REFUSED(status, cause, ...) assert_cli_refuses(status, cause, (const char *const[]){__VA_ARGS__, NULL})
void assert_cli_refuses(int status, const char *cause, const char *const *arguments);

/* Lets this program and its children choose de_DE.UTF-8. Without the locales' sources it skips the test. */
gboolean provide_german_locale(void);

#define assert_contains(text, part)                                                                                    \
    G_STMT_START {                                                                                                     \
        if (!strstr(text, part))                                                                                       \
            g_error("%s: “%s” is not in “%s”", G_STRLOC, part, text);                                                  \
    }                                                                                                                  \
    G_STMT_END

/* g_test_init, with the scratch folder set up. */
void start_tests(int *argc, char ***argv);
