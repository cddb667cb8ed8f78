#include "support/support.h"

#include <sys/wait.h>

#include "puzzles/registry.h"

char *reference_path(const char *name) {
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "..", "shared", "data", name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip("the reference data is not beside the project");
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
    char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    if (text)
        g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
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

void start_tests(int *argc, char ***argv) {
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}
