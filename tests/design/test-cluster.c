/* The recipes of data/recipes. GNU parallel is the real one; slurm/sbatch stands in for Slurm. */
#include <glib/gstdio.h>

#include "design/boards.h"

static const char levels_text[] =
    "level,board\nmiddle," MIDDLE_BOARD "\nsmall," SMALL_BOARD "\nstuck,....AABB........\n";

#define RUN_RECIPE(...) run_recipe((const char *[]){__VA_ARGS__, NULL})
static Run run_recipe(const char **arguments) {
    g_autofree char *recipe = g_test_build_filename(G_TEST_DIST, "..", "data", "recipes", arguments[0], NULL);
    arguments[0] = recipe;

    Run run = {0};
    g_assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run.out, &run.err,
                               &run.status, NULL));
    g_assert_true(WIFEXITED(run.status));
    run.status = WEXITSTATUS(run.status);
    return run;
}

/* NULL if there is no such file. */
static char *text_of(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static void assert_file(const char *folder, const char *name, const char *expected) {
    g_autofree char *text = text_of(folder, name);
    g_assert_cmpstr(text, ==, expected);
}

/* The recipes call a script that runs `first`, and then the real program. */
static void use_program(const char *first) {
    g_autofree char *cli = g_test_build_filename(G_TEST_BUILT, "src", "cli", "statescape-cli", NULL);
    g_autofree char *quoted = g_shell_quote(cli);
    g_autofree char *script = g_strdup_printf("#!/bin/sh\n%s\nexec %s \"$@\"\n", first, quoted);
    g_autofree char *path = scratch_file("the program", script);

    g_assert_cmpint(g_chmod(path, 0700), ==, 0);
    g_setenv("STATESCAPE_CLI", path, TRUE);
}

/* What the user is told of failed shards. */
static char *complaint(const char *recipe, const Run *run, const char *folder) {
    if (g_str_equal(recipe, "with-slurm"))
        return text_of(folder, "merge.log");

    g_assert_cmpint(run->status, ==, 1);
    return g_strdup(run->err);
}

static void test_old_shards_go(gconstpointer recipe) {
    g_autofree char *levels = scratch_file("my levels.csv", levels_text);
    g_autofree char *folder = scratch_file("out put, 100%", NULL);
    use_program("");

    g_auto(Run) earlier = RUN_RECIPE(recipe, "4", folder, "exhaust", "--size=4");
    g_autofree char *every_board = CLI("exhaust", "--size=4", "--format=csv");
    assert_file(folder, "merged.csv", every_board);

    g_autofree char *shard = scratch_file("out put, 100%/mine.shard", "kept");
    g_autofree char *log = scratch_file("out put, 100%/7.log", "kept");
    g_auto(Run) later = RUN_RECIPE(recipe, "3", folder, "measure", levels);
    g_autofree char *measures = CLI("measure", levels, "--format=csv");
    g_assert_cmpint(later.status, ==, 0);
    assert_file(folder, "merged.csv", measures);

    assert_file(folder, "4.shard", NULL);
    assert_file(folder, "4.shard.err", NULL);
    assert_file(folder, "4.log", NULL);
    assert_file(folder, "mine.shard", "kept");
    assert_file(folder, "7.log", "kept");
}

static void test_failure_is_explained(gconstpointer recipe) {
    g_autofree char *folder = scratch_file("failing", NULL);
    use_program("");
    g_auto(Run) earlier = RUN_RECIPE(recipe, "3", folder, "exhaust", "--size=4");
    g_assert_cmpint(earlier.status, ==, 0);

    use_program("case $* in *2/3) echo 'the disk is on fire' >&2; exit 7;; esac");
    g_auto(Run) run = RUN_RECIPE(recipe, "3", folder, "exhaust", "--size=4");
    g_autofree char *text = complaint(recipe, &run, folder);
    assert_contains(text, "shard 2 ");
    assert_contains(text, "    the disk is on fire");
    assert_contains(text, "ended with status 7");
    assert_contains(text, "1 of 3 shards failed");
    assert_file(folder, "merged.csv", NULL);
}

/* As the kernel ends a shard that takes too much memory. A shell gives that as 128 and the signal. */
static void test_killed_shard(gconstpointer recipe) {
    g_autofree char *folder = scratch_file("killed", NULL);
    use_program("case $* in *1/2) kill -KILL $$;; esac");

    g_auto(Run) run = RUN_RECIPE(recipe, "2", folder, "exhaust", "--size=4");
    g_autofree char *text = complaint(recipe, &run, folder);
    assert_contains(text, "shard 1 ");
    g_assert_true(strstr(text, "signal 9") || strstr(text, "status 137"));
    assert_file(folder, "merged.csv", NULL);
}

static void test_slurm_cores(void) {
    g_autofree char *folder = scratch_file("cores", NULL);
    use_program("[ $1 = merge ] || echo \"$*\" >&2");

    g_auto(Run) run = RUN_RECIPE("with-slurm", "--cpus-per-task=3", "2", folder, "exhaust", "--size=4");
    g_autofree char *log = text_of(folder, "2.log");
    assert_contains(log, "cores: 3\nexhaust --size=4 --threads 3 --shard 2/2\n");

    g_autofree char *merge_log = text_of(folder, "merge.log");
    assert_contains(merge_log, "cores: 1\n");

    /* This must not become 3 shards in the folder “2”. */
    g_auto(Run) apart = RUN_RECIPE("with-slurm", "--cpus-per-task", "3", "2", folder, "exhaust");
    g_assert_cmpint(apart.status, ==, 2);
    assert_contains(apart.err, "usage:");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);

    g_autofree char *slurm = g_test_build_filename(G_TEST_DIST, "design", "slurm", NULL);
    g_autofree char *path = g_strconcat(slurm, ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);

    g_test_add_data_func("/cluster/parallel/old-shards-go", "with-parallel", test_old_shards_go);
    g_test_add_data_func("/cluster/parallel/failure-is-explained", "with-parallel", test_failure_is_explained);
    g_test_add_data_func("/cluster/parallel/killed-shard", "with-parallel", test_killed_shard);
    g_test_add_data_func("/cluster/slurm/old-shards-go", "with-slurm", test_old_shards_go);
    g_test_add_data_func("/cluster/slurm/failure-is-explained", "with-slurm", test_failure_is_explained);
    g_test_add_data_func("/cluster/slurm/killed-shard", "with-slurm", test_killed_shard);
    g_test_add_func("/cluster/slurm/cores", test_slurm_cores);
    return g_test_run();
}
