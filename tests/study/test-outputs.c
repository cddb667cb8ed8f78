/* No output replaces an input, a study or another output. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/file.h"
#include "study/fixtures.h"

static char *link_to(const char *target, const char *name, int (*make_link)(const char *, const char *)) {
    char *path = scratch_file(name, NULL);
    g_assert_cmpint(make_link(target, path), ==, 0);
    return path;
}

static void test_studies(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS), *other = import_study("b.statescape", NULL);
    g_autofree char *soft = link_to(other, "soft.csv", symlink), *hard = link_to(other, "hard.pdf", link);
    g_autoptr(GBytes) study_before = read_bytes(study);
    g_autoptr(GBytes) other_before = read_bytes(other);

    ASSERT_REFUSED(1, "would replace a study", "export", study, "-o", study);
    ASSERT_REFUSED(1, "would replace a study", "export", study, "--levels", other);
    ASSERT_REFUSED(1, "would replace a study", "routes", study, "--rejected", soft);
    ASSERT_REFUSED(1, "would replace a study", "figure", study, "--level", "small", "-o", hard);

    g_autoptr(ScStudy) empty = sc_study_new();
    g_assert_false(sc_study_save_as(empty, other, NULL));
    g_assert_true(same_file(study, study_before) && same_file(other, other_before));
}

static void test_inputs(void) {
    g_autofree char *levels = scratch_file("levels.csv", LEVELS), *logs = scratch_file("logs", NULL);
    g_assert_cmpint(g_mkdir(logs, 0777), ==, 0);
    g_autofree char *log = scratch_file("logs/log.csv", PLAYS), *nodes = scratch_file("nodes.csv", NULL);
    g_autofree char *soft = link_to("logs/../levels.csv", "to-levels.csv", symlink);
    g_autofree char *hard = link_to(log, "same-log.csv", link);
    g_autoptr(GBytes) levels_before = read_bytes(levels);
    g_autoptr(GBytes) log_before = read_bytes(log);

    ASSERT_REFUSED(1, "would replace an input", "graph", levels, "--level", "small", "--nodes", nodes, "--edges", soft);
    ASSERT_REFUSED(1, "would replace an input", "graph", levels, "--level", "small", "--plays", log, "--nodes", hard);
    ASSERT_REFUSED(1, "would replace an input", "routes", levels, logs, "--rejected", log);

    g_assert_true(same_file(levels, levels_before) && same_file(log, log_before));
    g_assert_false(g_file_test(nodes, G_FILE_TEST_EXISTS));
}

/* The window has no arguments to go by. */
static void test_whatever_was_read(void) {
    g_autofree char *path = scratch_file("read.csv", LEVELS);
    const ScInputs inputs = sc_inputs_default();
    g_autoptr(ScLevelSet) levels = sc_inputs_open_levels(&inputs, path, NULL, NULL);
    g_assert_nonnull(levels);
    g_assert_false(sc_file_write(path, "x", 1, NULL));

    /* An editor saves a new file under the old name. */
    g_assert_true(g_file_set_contents(path, LEVELS, -1, NULL));
    g_assert_false(sc_file_write(path, "x", 1, NULL));
}

static void test_two_outputs(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS), *out = scratch_file("out.csv", NULL);
    g_autofree char *dangling = link_to("./out.csv", "to-out.csv", symlink);

    ASSERT_REFUSED(2, "need different files", "export", study, "-o", out, "--levels", dangling);

    g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
}

static void test_permissions(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS), *out = scratch_file("private.csv", "old");
    static const int modes[] = {0600, 0664};

    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_assert_cmpint(g_chmod(out, modes[i]), ==, 0);
        g_free(CLI("export", study, "-o", out));
        g_free(CLI("graph", study, "--level", "small", "--nodes", out));

        GStatBuf status;
        g_assert_cmpint(g_stat(out, &status), ==, 0);
        g_assert_cmpint(status.st_mode & ACCESSPERMS, ==, modes[i]);
    }
}

static void test_withheld_column_is_named(void) {
    g_autofree char *path = import_study("a.statescape", "player,level,move,cond\nann,small,B+1,x\nbob,small,C+1,y\n");
    g_autofree char *figure = scratch_file("odd.pdf", NULL);
    g_autofree char *folder = scratch_file("withheld", NULL);
    g_free(CLI("figure", path, "--level=small", "--group=cond=x", "--keep=odd"));

    ASSERT_REFUSED(1, "figure “odd”: it needs “cond”", "figure", path, "--name=odd", "--pseudonyms", "-o", figure);
    g_free(CLI("figure", path, "--name=odd", "--pseudonyms", "--keep-columns=cond", "-o", figure));

    g_auto(Run) report = RUN_CLI("report", path, "--pseudonyms", "--no-networks", "-o", folder);
    g_assert_cmpint(report.status, ==, 0);
    assert_contains(report.err, "figure “odd” needs “cond”");
}

static void test_foreign_routes_are_not_kept(void) {
    g_autofree char *path = import_study("a.statescape", NULL);
    g_autofree char *log = scratch_file("more.csv", PLAYS);
    g_autofree char *figure = scratch_file("foreign.png", NULL);

    ASSERT_REFUSED(2, "cannot keep predicted", "figure", path, "--level=small", "--predicted", "--keep=a", "-o",
                   figure);
    ASSERT_REFUSED(2, "cannot keep simulated", "figure", path, "--level=small", "--simulated", "--keep=a", "-o",
                   figure);
    ASSERT_REFUSED(2, "“import” them", "figure", path, "--level=small", "--plays", log, "--keep=a", "-o", figure);
    g_assert_false(g_file_test(figure, G_FILE_TEST_EXISTS));
}

static void test_label_loses_its_id(void) {
    g_autofree char *path = import_study("a.statescape", "player,level,move\nZedp004,small,B+1\n");

    g_free(CLI("figure", path, "--level=small", "--pseudonyms", "--label=start=by Zedp004", "--keep=a"));

    assert_stored(path, "SELECT substr(value, 1, 10) FROM figure_settings WHERE name GLOB '*_text'", "by player-");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/outputs/studies", test_studies);
    g_test_add_func("/outputs/inputs", test_inputs);
    g_test_add_func("/outputs/whatever-was-read", test_whatever_was_read);
    g_test_add_func("/outputs/two-outputs", test_two_outputs);
    g_test_add_func("/outputs/permissions", test_permissions);
    g_test_add_func("/outputs/withheld-column-is-named", test_withheld_column_is_named);
    g_test_add_func("/outputs/foreign-routes-are-not-kept", test_foreign_routes_are_not_kept);
    g_test_add_func("/outputs/label-loses-its-id", test_label_loses_its_id);
    return g_test_run();
}
