/* Whatever a result leaves out is counted on it. */
#include "analysis/fixtures.h"
#include "render/key.h"
#include "report/analysis.h"
#include "stats/classes.h"

/* One row of five is rejected. Before its illegal move, bob's attempt goes back and forth. */
#define ONE_INVALID "player,move,rt_s\nann,B-1,900\nann,C+1,2\nbob,D-1,700\nbob,D+1,1\nbob,A+1,1\n"

static void test_a_fifth(void) {
    g_autofree char *a_fifth = scratch_file("fifth.csv", ONE_INVALID);
    g_autoptr(ScTable) attempts = CLI_TABLE("routes", SMALL_BOARD, a_fifth);
    g_assert_cmpuint(sc_table_n_rows(attempts), ==, 2);

    g_autofree char *more = scratch_file("more.csv", ONE_INVALID "bob,B-1,1\nbob,C+1,1\n");
    g_autofree char *rejected = scratch_file("rejected.csv", NULL);
    g_autofree char *output = scratch_file("never.pdf", NULL);
    ASSERT_REFUSED(1, "3 of 7 rows are rejected", "routes", SMALL_BOARD, more, "--rejected", rejected);
    ASSERT_REFUSED(1, "2 for a bad move earlier in the attempt", "traps", SMALL_BOARD, more);
    ASSERT_REFUSED(1, "more.csv:6: move A+1 is blocked", "figure", SMALL_BOARD, "--plays", more, "-o", output);
    g_assert_true(g_file_test(rejected, G_FILE_TEST_EXISTS));
    g_assert_false(g_file_test(output, G_FILE_TEST_EXISTS));

    g_autoptr(ScTable) anyway = CLI_TABLE("routes", SMALL_BOARD, more, "--keep-going");
    g_assert_cmpuint(sc_table_n_rows(anyway), ==, 2);
}

static void test_file_without_a_good_row(void) {
    g_autofree char *levels = scratch_file("levels.csv", "level,board\nsmall," SMALL_BOARD "\n");
    g_autofree char *good = scratch_file("good.csv", "level,move\nsmall,B-1\nsmall,C+1\n");
    g_autofree char *bad = scratch_file("bad.csv", "level,move\nsmal,B-1\nsmal,C+1\n");
    ASSERT_REFUSED(1, "2 for an unknown level", "routes", levels, good, bad);
}

static void test_tables(void) {
    g_autofree char *log = scratch_file("log.csv", ONE_INVALID "cat,D-1,1\ncat,D+1,1\n");
    g_auto(Run) run = RUN_CLI("routes", SMALL_BOARD, log, "--format", "csv");
    g_autoptr(ScTable) attempts = table_of(run.out);
    assert_contains(run.err, "1 move took longer than 600 s");
    assert_contains(run.err, "1 attempt is invalid");
    g_assert_cmpfloat(number_at(attempts, 0, "capped_moves"), ==, 1);
    g_assert_cmpfloat(number_at(attempts, 0, "time_s"), ==, 602);

    g_autoptr(ScTable) moves = CLI_TABLE("routes", SMALL_BOARD, log, "--per", "move");
    g_assert_cmpfloat(number_at(moves, 0, "capped"), ==, 1);
    g_assert_cmpfloat(number_at(moves, 1, "capped"), ==, 0);
    g_assert_cmpfloat(number_at(moves, 2, "valid"), ==, 0);

    /* Only cat's return to the start counts. */
    g_autoptr(ScTable) traps = CLI_TABLE("traps", SMALL_BOARD, log, "--per", "region", "--regions", "1");
    g_assert_cmpfloat(number_at(traps, 0, "loops"), ==, 1);
    g_assert_cmpfloat(number_at(traps, 0, "invalid_attempts_left_out"), ==, 1);
    g_assert_cmpfloat(number_at(traps, 0, "moves_capped"), ==, 1);

    g_autoptr(ScTable) fit = CLI_TABLE("baselines", SMALL_BOARD, log);
    g_assert_cmpfloat(number_at(fit, 0, "moves"), ==, 4);
    g_assert_cmpfloat(number_at(fit, 0, "moves_left_out"), ==, 2);
}

static void test_own_statistics(void) {
    g_autofree char *table = scratch_file("attempts.csv", "attempt,valid,moves,time_s,capped_moves\n"
                                                          "1,1,1,2,0\n2,1,2,4,0\n3,1,4,8,2\n4,1,5,10,0\n5,0,3,100,1\n");
    g_autoptr(ScTable) fit = CLI_TABLE("regress", table, "--response", "time_s", "--terms", "moves");
    assert_close(number_at(fit, 1, "estimate"), 2);
    g_assert_cmpfloat(number_at(fit, 1, "invalid_rows_left_out"), ==, 1);
    g_assert_cmpfloat(number_at(fit, 1, "moves_capped"), ==, 2);

    /* The invalid attempt took 100 s, and the others 6 s on average. */
    g_autoptr(ScTable) asked = CLI_TABLE("regress", table, "--response", "time_s", "--terms", "valid");
    assert_close(number_at(asked, 1, "estimate"), -94);
}

static void test_scene(void) {
    g_autoptr(ScPlays) plays = plays_of(ONE_INVALID, NULL);
    g_autoptr(ScSpace) space = sc_space_explore(attempt_at(plays, 0)->level, &(ScExploreOptions){1000}, NULL, NULL);
    g_autoptr(ScRoutes) routes = sc_routes_new(space, plays);
    g_autoptr(ScFlow) flow = sc_flow_new(routes, NULL);
    g_assert_cmpuint(flow->n_players, ==, 1);
    g_assert_cmpuint(flow->edges->len, ==, 2);

    g_autofree char *title = sc_route_title(routes, 1);
    assert_contains(title, "invalid");
}

static char *text_of_pdf(const char *path) {
    char *text = NULL;
    const char *command[] = {"pdftotext", path, "-", NULL};
    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
    return g_strdelimit(text, "\n", ' ');
}

static void test_figures(void) {
    g_autofree char *log = scratch_file("log.csv", ONE_INVALID);
    g_autofree char *path = scratch_file("network.pdf", NULL);
    g_free(CLI("figure", SMALL_BOARD, "--plays", log, "--no-note", "-o", path));
    g_autofree char *legend = text_of_pdf(path);
    assert_contains(legend, "1 invalid attempt left out");

    g_autofree char *unfinished = scratch_file("unfinished.csv", ONE_INVALID "cat,D-1,1\n");
    g_free(CLI("figure", SMALL_BOARD, "--plays", unfinished, "--compare", "outcome", "-o", path));
    g_autofree char *compared = text_of_pdf(path);
    assert_contains(compared, "1 attempt in neither group");

    g_autofree char *folder = scratch_file("report", NULL);
    g_free(CLI("report", SMALL_BOARD, log, "--no-networks", "-o", folder));
    g_autofree char *times_path = g_build_filename(folder, "figures", "fig05a-time.pdf", NULL);
    g_autofree char *times = text_of_pdf(times_path);
    assert_contains(times, "Invalid attempts left out: 1.");
    assert_contains(times, "was capped: 1.");

    g_autofree char *measures_path = g_build_filename(folder, "figures", "fig06a-measures-and-time.pdf", NULL);
    g_autofree char *measures = text_of_pdf(measures_path);
    assert_contains(measures, "cmpl_published");
}

static void test_nobody_is_simulated_unasked(void) {
    g_autofree char *path = scratch_file("plain.pdf", NULL);
    g_free(CLI("figure", "lot-01", "-o", path));
    g_autofree char *plain = text_of_pdf(path);
    g_assert_null(strstr(plain, "imulated"));

    g_free(CLI("figure", "lot-01", "--simulated", "-o", path));
    g_autofree char *asked = text_of_pdf(path);
    assert_contains(asked, "Simulated players");
}

/* From the fork, one move wins and the other enters a cellar of two rooms. */
static void test_dead_end(void) {
    g_autofree char *graph = scratch_file("cellar.csv", "source,target,start,final,reversible\n"
                                                        "door,fork,1,,1\nfork,out,,1,0\nfork,x,,,0\nx,y,,,1\n");
    g_autofree char *log = scratch_file("log.csv", "player,state\np,fork\np,x\np,y\np,x\n");
    g_autoptr(ScTable) attempts = CLI_TABLE("routes", graph, log, "--puzzle", "graph");
    g_assert_cmpfloat(number_at(attempts, 0, "moves_away"), ==, 1);

    /* The fork has three moves, and every other state one. */
    g_autoptr(ScTable) fit = CLI_TABLE("baselines", graph, log, "--puzzle", "graph");
    g_assert_cmpfloat(number_at(fit, 0, "moves"), ==, 4);
    g_assert_cmpfloat(number_at(fit, 0, "moves_left_out"), ==, 0);
    assert_close(number_at(fit, 0, "log_likelihood"), log1p(-2 / 3.0));
}

static void assert_steps(const char *text, const char *order, const char *expected) {
    g_autoptr(ScTable) table = table_of(text);
    g_autoptr(ScClasses) classes = sc_classes_new(table, 1, order, NULL);
    g_autofree double *ranks = sc_classes_ranks(classes, table);
    g_autofree char *steps = g_strdup_printf("%g %g %g", ranks[0], ranks[1], ranks[2]);
    g_assert_true(classes->ordered);
    g_assert_cmpstr(steps, ==, expected);
}

static void test_missing_classes_keep_their_steps(void) {
    assert_steps("level,class\nx,A\ny,B\nz,E\n", NULL, "3 1 4");
    assert_steps("level,class\nx,Expert\ny,beginner\nz,Grand Master\n", NULL, "4 1 5");
    assert_steps("level,class\nx,very easy\ny,easy\nz,hard\n", NULL, "1 2 4");
    assert_steps("level,class\nx,blue\ny,red\nz,black\n", "blue,green,red,black", "1 3 4");
}

static void test_every_measure_is_used(void) {
    g_autoptr(ScLevelSet) levels =
        sc_levels_from_text(sc_puzzle_find("mastermind", NULL),
                            "level,board,class\na,3:cb=or ac=or,easy\nb,4:ad=gr cc=gr dc=gr,easy\n"
                            "c,5:bb=rr ba=gr ed=gr,hard\n",
                            &(ScLevelOptions){0}, NULL);
    const ScAnalysisOptions options = sc_analysis_options((ScExploreOptions){1000}, 1);
    g_autoptr(ScAnalysis) analysis = sc_analysis_new(levels, NULL, &options, NULL, NULL);
    const ScTable *measures = sc_analysis_table(analysis, "levels");
    const ScTable *selection = sc_analysis_table(analysis, "selection");

    guint n_late = 0;
    for (guint column = 0; column < sc_table_n_columns(measures); column++) {
        const char *name = sc_table_column(measures, column).name;
        if (!g_str_has_prefix(name, "del") && !g_str_has_prefix(name, "steps_"))
            continue;
        g_assert_cmpint(sc_table_find(selection, name), >=, 0);
        n_late += column > SC_MAX_CHARTS;
    }
    g_assert_cmpuint(n_late, >, 0);
    g_assert_cmpstr(g_array_index(analysis->plots, ScNamedPlot, 1).name, ==, "fig02-measures-by-class-2");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/omissions/a-fifth", test_a_fifth);
    g_test_add_func("/omissions/file-without-a-good-row", test_file_without_a_good_row);
    g_test_add_func("/omissions/tables", test_tables);
    g_test_add_func("/omissions/own-statistics", test_own_statistics);
    g_test_add_func("/omissions/scene", test_scene);
    g_test_add_func("/omissions/figures", test_figures);
    g_test_add_func("/omissions/nobody-is-simulated-unasked", test_nobody_is_simulated_unasked);
    g_test_add_func("/omissions/dead-end", test_dead_end);
    g_test_add_func("/omissions/missing-classes-keep-their-steps", test_missing_classes_keep_their_steps);
    g_test_add_func("/omissions/every-measure-is-used", test_every_measure_is_used);
    return g_test_run();
}
