#include "support/support.h"

#define BOARD "..B.AAB......CC."

static void test_solve(void) {
    g_auto(Run) run = RUN_CLI("solve", BOARD, "--format", "csv");
    g_assert_cmpint(run.status, ==, 0);
    assert_contains(run.out, "level,solvable,moves,solution,");
    assert_contains(run.out, BOARD ",1,2,C-1 B+2,");
}

static void test_measure_states_its_conventions(void) {
    g_auto(Run) csv = RUN_CLI("measure", BOARD, "--format", "csv", "--metric", "steps", "--goal", "exit");
    g_auto(Run) json = RUN_CLI("measure", BOARD, "--format", "json");
    assert_contains(csv.out, ",metric,goal,through_finals");
    assert_contains(csv.out, ",steps,exit,0");
    assert_contains(json.out, "\"slides\"");
}

static void test_threads_do_not_change_output(void) {
    g_autofree char *levels = scratch_file("levels.csv", "level,board\n"
                                                         "a,.B..CDEBFFCDEAAG.HI.JG.HI.JKKKI.....\n"
                                                         "b," BOARD "\n"
                                                         "c,BC..DEBCFFDEGAAH.IG..H.IG.JKKKLLJ...\n");
    g_auto(Run) one = RUN_CLI("measure", levels, "--threads", "1");
    g_auto(Run) three = RUN_CLI("measure", levels, "--threads", "3");
    assert_contains(one.out, "1014");
    g_assert_cmpstr(one.out, ==, three.out);
}

static void test_wrong_usage(void) {
    g_auto(Run) command = RUN_CLI("mesure", BOARD);
    g_auto(Run) missing = RUN_CLI("measure");
    g_auto(Run) value = RUN_CLI("measure", BOARD, "--metric", "hops");
    g_assert_cmpint(command.status, ==, 2);
    g_assert_cmpint(missing.status, ==, 2);
    g_assert_cmpint(value.status, ==, 2);
    assert_contains(value.err, "slides");
}

static void test_bad_board_names_its_line(void) {
    g_autofree char *levels = scratch_file("bad.csv", "level,board\ngood," BOARD "\nbad,A...A...........\n");
    g_auto(Run) run = RUN_CLI("measure", levels);
    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.err, "bad.csv:3:");
    assert_contains(run.err, "vertical");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/cli/solve", test_solve);
    g_test_add_func("/cli/measure-states-its-conventions", test_measure_states_its_conventions);
    g_test_add_func("/cli/threads-do-not-change-output", test_threads_do_not_change_output);
    g_test_add_func("/cli/wrong-usage", test_wrong_usage);
    g_test_add_func("/cli/bad-board-names-its-line", test_bad_board_names_its_line);
    return g_test_run();
}
