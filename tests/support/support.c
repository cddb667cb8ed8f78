#include "support/support.h"

#include <stdio.h>
#include <sys/wait.h>

#include "base/file.h"
#include "puzzles/registry.h"

static char *scratch_root;

/* CI has all that the tests need, so there a skip would only hide that something goes unchecked. */
static void skip_unless_in_ci(const char *reason) {
    const char *ci = g_getenv("CI");
    if (ci && *ci)
        g_test_fail_printf("%s", reason);
    else
        g_test_skip(reason);
}

char *reference_path(const char *name) {
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "..", "shared", "data", name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    skip_unless_in_ci("the reference data is not beside the project");
    return NULL;
}

GPtrArray *reference_rows(const char *name, const char *separator, gboolean has_header) {
    g_autofree char *path = reference_path(name);
    g_autofree char *text = NULL;
    if (!path)
        return NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (guint i = has_header ? 1 : 0; lines[i]; i++)
        if (*g_strstrip(lines[i]))
            g_ptr_array_add(rows, g_strsplit(lines[i], separator, -1));
    return rows;
}

ScSettings settings_of(const char *pairs) {
    ScSettings settings = 0;
    g_auto(GStrv) words = g_strsplit_set(pairs, " =", -1);
    for (char **word = words; *word; word += 2)
        sc_settings_put(&settings, word[0], word[1]);
    return settings;
}

ScSettings sliding_settings(guint counts_steps, guint must_reach_exit) {
    ScSettings settings = settings_of(counts_steps ? "metric=steps" : "metric=slides");
    sc_settings_put(&settings, "goal", must_reach_exit ? "exit" : "clear");
    return settings;
}

gboolean has_setting(const ScConventions *conventions, const char *name, const char *value) {
    return g_str_equal(sc_settings_get(conventions->settings, sc_setting_find(sc_puzzles[0]->settings, name)), value);
}

ScSpace *explore_board(const char *board, const ScConventions *conventions) {
    g_autoptr(GError) error = NULL;
    g_autoptr(ScLevel) level =
        sc_level_parse(sc_puzzles[0], NULL, board, conventions ? conventions : &(ScConventions){0}, &error);
    g_assert_no_error(error);
    ScSpace *space = sc_space_explore(level, &(ScExploreOptions){SC_DEFAULT_MAX_STATES}, NULL, &error);
    g_assert_no_error(error);
    return space;
}

char *scratch_file(const char *name, const char *text) {
    char *path = g_build_filename(scratch_root, g_test_get_path(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    if (text)
        g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
    return path;
}

GBytes *read_bytes(const char *path) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = g_file_load_bytes(file, NULL, NULL, &error);
    g_assert_no_error(error);
    return bytes;
}

gboolean bytes_hold(GBytes *bytes, const char *text) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const gsize length = strlen(text);

    for (gsize at = 0; at + length <= size; at++)
        if (memcmp(data + at, text, length) == 0)
            return TRUE;
    return FALSE;
}

Run run_cli(const char *const *arguments) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, g_test_get_filename(G_TEST_BUILT, "src", "cli", "statescape-cli", NULL));
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autoptr(GError) error = NULL;
    Run run = {0};
    g_spawn_sync(NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run.out, &run.err, &run.status, &error);
    g_assert_no_error(error);
    if (!WIFEXITED(run.status))
        g_error("statescape-cli crashed: %s", run.err);
    run.status = WEXITSTATUS(run.status);
    return run;
}

void run_clear(Run *run) {
    g_free(run->out);
    g_free(run->err);
}

char *cli_output(const char *const *arguments) {
    g_auto(Run) run = run_cli(arguments);
    if (run.status != 0)
        g_error("%s: %s", arguments[0], run.err);
    return g_steal_pointer(&run.out);
}

void assert_cli_refuses(int status, const char *cause, const char *const *arguments) {
    g_auto(Run) run = run_cli(arguments);
    assert_contains(run.err, cause);
    g_assert_cmpint(run.status, ==, status);
    g_assert_cmpstr(run.out, ==, "");
}

gboolean provide_german_locale(void) {
    g_autofree char *locale = g_build_filename(scratch_root, "de_DE.UTF-8", NULL);
    const char *localedef[] = {"localedef", "-i", "de_DE", "-f", "UTF-8", locale, NULL};
    int status = 0;
    if (g_spawn_sync(NULL, (char **)localedef, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                     NULL, &status, NULL) &&
        status == 0)
        return g_setenv("LOCPATH", scratch_root, TRUE);
    skip_unless_in_ci("the sources of the locales are not installed");
    return FALSE;
}

static void remove_scratch(void) {
    sc_file_remove_tree(scratch_root);
}

/* GLib's own isolation would also hide the system's image loaders and settings schemas. */
void start_tests(int *argc, char ***argv) {
    g_test_init(argc, argv, NULL);
    scratch_root = g_dir_make_tmp("statescape-XXXXXX", NULL);
    g_setenv("XDG_CONFIG_HOME", scratch_root, TRUE);
    g_setenv("XDG_DATA_HOME", scratch_root, TRUE);
    atexit(remove_scratch);
}
