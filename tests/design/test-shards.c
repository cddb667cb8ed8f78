#include "design/boards.h"
#include "shard/result.h"

static const char levels_text[] = "level,board,rating,note\n"
                                  "=1+1," MIDDLE_BOARD ",0.1,\"a, \"\"b\"\"\"\n"
                                  "007," SMALL_BOARD ",1e-9,\"\"\"statescape_shard\"\"\"\n"
                                  "stuck,....AABB........,,é\n"
                                  "solved,....AA..........,1e300,x\n";

/* Runs a command as one shard, and returns the file that holds its output. */
static char *run_shard(const char *const *command, guint number, guint count) {
    g_autofree char *shard = g_strdup_printf("%u/%u", number, count);
    g_autofree char *name = g_strdup_printf("%s-%u-of-%u.json", command[0], number, count);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)command);
    g_strv_builder_add_many(builder, "--shard", shard, NULL);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_auto(Run) run = run_cli((const char *const *)words);
    g_assert_cmpint(run.status, ==, 0);
    return scratch_file(name, run.out);
}

/* The files are given last to first. */
static Run merge_of(const char *const *command, guint count, const char *format) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "merge", "--format", format, NULL);
    for (guint number = count; number > 0; number--) {
        g_autofree char *path = run_shard(command, number, count);
        g_strv_builder_add(builder, path);
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return run_cli((const char *const *)words);
}

static void test_merged_is_one_run(void) {
    static const char *const formats[] = {"table", "csv", "json", "latex"};
    g_autofree char *levels = scratch_file("levels.csv", levels_text);
    const char *const commands[][4] = {{"measure", levels, "--goal=exit"}, {"exhaust", "--size=4", "--metric=steps"}};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(formats); i++) {
        const char *const *command = commands[i % 2];
        g_auto(Run) whole = RUN_CLI(command[0], command[1], command[2], "--format", formats[i / 2]);
        g_auto(Run) merged = merge_of(command, 1 + i / 2 * 2, formats[i / 2]);
        g_assert_cmpstr(merged.err, ==, "");
        g_assert_cmpstr(merged.out, ==, whole.out);
    }
}

static void test_generated_levels_stay_distinct(void) {
    g_auto(Run) run =
        merge_of((const char *const[]){"generate", "--size=4", "--min-moves=4", "--count=8", NULL}, 3, "csv");
    g_autoptr(ScTable) table = table_of(run.out);
    g_autoptr(GArray) components = sc_table_group(table, sc_table_find(table, "component"));
    g_assert_cmpuint(components->len, ==, sc_table_n_rows(table));
    g_assert_cmpuint(components->len, >, 8);
    g_assert_cmpuint(components->len, <, 24);
}

static void test_wrong_sets(void) {
    g_autofree char *levels = scratch_file("levels.csv", levels_text);
    const char *const command[] = {"measure", levels, NULL};
    g_autofree char *first = run_shard(command, 1, 3), *third = run_shard(command, 3, 3),
                    *half = run_shard(command, 2, 2);
    ASSERT_REFUSED(1, "1 shard of 3 is missing: 2", "merge", first, third);
    ASSERT_REFUSED(1, "shard 1/3 is doubled", "merge", first, third, first);
    ASSERT_REFUSED(1, "different runs", "merge", first, half);
    g_autofree char *table = scratch_file("table.csv", "level,lsp\na,3\n");
    ASSERT_REFUSED(1, "table.csv: this is not a file that --shard", "merge", table);
    const char *const others[][4] = {
        {"measure", levels, "--metric=steps"}, {"measure", levels, "--max-states=9"}, {"measure", SMALL_BOARD}};
    for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autofree char *second = run_shard(others[i], 2, 3);
        ASSERT_REFUSED(1, "different runs", "merge", first, second, third);
    }
    ASSERT_REFUSED(2, "from 1 to N", "exhaust", "--shard", "0/4");
    ASSERT_REFUSED(2, "from 1 to N", "exhaust", "--shard", "5/4");
}

static void test_every_puzzle(void) {
    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++) {
        g_autofree char *levels = scratch_file("levels.csv", (*puzzle)->built_in_levels);
        g_autofree char *kind = g_strconcat("--puzzle=", (*puzzle)->name, NULL);
        g_auto(Run) whole = RUN_CLI("measure", levels, kind, "--max-states=3000", "--format=csv");
        g_auto(Run) merged =
            merge_of((const char *const[]){"measure", levels, kind, "--max-states=3000", NULL}, 2, "csv");
        g_assert_cmpint(whole.status, ==, 0);
        g_assert_cmpstr(merged.out, ==, whole.out);
        if (!(*puzzle)->design)
            ASSERT_REFUSED(2, "cannot be edited or generated", "generate", kind);
    }
}

static void assert_not_loaded(const char *text, const char *cause) {
    g_autofree char *path = scratch_file("damaged.json", text);
    g_autoptr(GError) error = NULL;
    g_auto(ScShardResult) part = {0};
    g_assert_false(sc_shard_result_load(path, &part, &error));
    assert_contains(error->message, cause);
}

static void test_damaged_files(void) {
    g_auto(Run) run = RUN_CLI("exhaust", "--size=4", "--shard=1/1");
    const gsize length = strlen(g_strchomp(run.out));
    for (gsize at = 0; at < length; at++) {
        g_autofree char *cut = g_strndup(run.out, at), *changed = g_strdup(run.out);
        changed[at] = changed[at] == '3' ? '4' : '3';
        assert_not_loaded(cut, "damaged.json");
        assert_not_loaded(changed, "damaged.json");
    }
    g_autofree char *twice = g_strconcat(run.out, run.out, NULL), *half = g_strndup(run.out, length / 2);
    assert_not_loaded(twice, "more than one shard");
    assert_not_loaded(half, "half-written");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/shards/merged-is-one-run", test_merged_is_one_run);
    g_test_add_func("/shards/generated-levels-stay-distinct", test_generated_levels_stay_distinct);
    g_test_add_func("/shards/wrong-sets", test_wrong_sets);
    g_test_add_func("/shards/every-puzzle", test_every_puzzle);
    g_test_add_func("/shards/damaged-files", test_damaged_files);
    return g_test_run();
}
