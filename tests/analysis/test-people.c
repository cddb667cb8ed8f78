/* Subgoals, learning and skill on logs that are small enough to work by hand. exports/test-people.R has larger ones. */
#include "analysis/fixtures.h"
#include "render/plot/chart.h"
#include "stats/mean.h"

#define TOWERS(command, levels, log) CLI_TABLE(command, levels, log, "--puzzle", "towers")

/* Hanoi with three discs. The direct way has the middle disc on the middle peg after 2 moves, and the large one on the
 * right after 4. The other way first builds the small tower on the right: the middle disc gets there after 2 moves and
 * to the middle after 5, and the large one to the right after 7. */
#define DIRECT "AC AB CB AC BA BC AC"
#define ROUNDABOUT "AB AC BC CA CB AB AC BA BC AC"

/* Each move takes two seconds. */
static void add_attempt(GString *log, const char *player, const char *level, guint attempt, const char *moves) {
    g_auto(GStrv) each = g_strsplit(moves, " ", -1);

    for (guint i = 0; each[i]; i++)
        g_string_append_printf(log, "%s,%s,%u,%s,2000\n", player, level, attempt, each[i]);
}

static GString *new_log(void) {
    return g_string_new("player,level,attempt,move,rt_ms\n");
}

static void test_subgoals(void) {
    g_autoptr(GString) log = new_log();
    add_attempt(log, "ann", "h", 1, "AC AB");
    add_attempt(log, "ann", "h", 2, DIRECT);
    add_attempt(log, "ann", "h", 3, ROUNDABOUT);
    add_attempt(log, "bob", "h", 1, DIRECT);
    add_attempt(log, "cat", "h", 1, DIRECT);
    add_attempt(log, "dan", "h", 1, ROUNDABOUT);
    add_attempt(log, "eve", "h", 1, ROUNDABOUT);
    add_attempt(log, "fay", "h", 1, "AC");
    add_attempt(log, "gus", "h", 1, "AC AB CB AC AC");
    add_attempt(log, "ann", "few", 1, DIRECT);

    g_autofree char *levels = scratch_file("levels.csv", "level,board\nh,hanoi:3\nfew,hanoi:3\n");
    g_autofree char *path = scratch_file("log.csv", log->str);
    g_autoptr(ScTable) table = TOWERS("subgoals", levels, path);

    /* The small disc is one move from anywhere. The middle one is on the right after 6, 6, 6, 2 and 2 moves. */
    g_assert_cmpuint(sc_table_n_rows(table), ==, 3);
    g_assert_cmpstr(text_at(table, 0, "subgoal"), ==, "3 right");
    assert_close(number_at(table, 0, "solvers"), 5);
    assert_close(number_at(table, 0, "share"), 1);
    assert_close(number_at(table, 0, "median_moves"), 4);
    assert_close(number_at(table, 0, "median_time_s"), 8);
    assert_close(number_at(table, 0, "fewest_moves"), 4);
    assert_close(number_at(table, 0, "needed"), 1);
    g_assert_cmpstr(text_at(table, 1, "subgoal"), ==, "2 right");
    assert_close(number_at(table, 1, "median_moves"), 6);
    assert_close(number_at(table, 1, "fewest_moves"), 2);
    assert_close(number_at(table, 1, "after_previous_share"), 0.6);
    assert_close(number_at(table, 1, "in_order_share"), 0.6);

    /* Only Gus's invalid attempt got so far without a solution. */
    g_assert_cmpfloat(number_at(table, 0, "unsolved_share"), ==, 0);
    assert_contains(text_at(table, 2, "note"), "fewer than five");
}

/* Three alike levels, and two solutions. */
#define LEVELS "level,board\na,hanoi:2\nb,hanoi:2\nc,hanoi:2\n"
#define THREE "AB AC BC"
#define SIX "AB BA AC CB AC BC"

static void test_fixed_order_and_separate_players(void) {
    g_autoptr(GString) log = new_log();
    add_attempt(log, "ann", "a", 1, THREE);
    add_attempt(log, "ann", "b", 1, THREE);
    add_attempt(log, "bob", "a", 1, "AB BA AB");
    add_attempt(log, "bob", "a", 2, THREE);
    add_attempt(log, "bob", "b", 1, SIX);
    add_attempt(log, "cat", "c", 1, THREE);
    add_attempt(log, "dan", "a", 1, "AB AB");
    add_attempt(log, "dan", "a", 2, THREE);

    g_autofree char *levels = scratch_file("levels.csv", LEVELS);
    g_autofree char *path = scratch_file("log.csv", log->str);

    /* Bob's restart does not make b his third level, so the order is the same for all. */
    g_autoptr(ScTable) curve = TOWERS("learning", levels, path);
    const guint stage = row_with(curve, "measure", "log_moves") + 1;
    assert_close(number_at(curve, stage, "last_position"), 2);
    assert_close(number_at(curve, stage, "trials"), 2);
    g_assert_true(isnan(number_at(curve, stage, "change")));
    assert_contains(text_at(curve, stage, "note"), "order of the levels");

    /* With his restart Bob took twice Ann's moves at each level. Their mean lies halfway. */
    g_autoptr(ScTable) skills = TOWERS("skill", levels, path);
    const guint ann = row_with(skills, "measure", "log_moves");
    assert_close(number_at(skills, ann, "skill"), G_LN2 / 2);
    assert_close(number_at(skills, ann + 1, "skill"), -G_LN2 / 2);
    assert_close(number_at(skills, ann + 1, "rank"), 2);
    assert_contains(text_at(skills, ann + 2, "note"), "no common level");
    assert_contains(text_at(skills, ann + 3, "note"), "no trial");
}

static void test_one_untimed_attempt(void) {
    g_autofree char *levels = scratch_file("levels.csv", LEVELS);
    g_autofree char *path = scratch_file("log.csv", "player,level,move\nann,a," THREE "\n");
    g_autoptr(ScTable) tests = TOWERS("hesitation", levels, path);

    assert_contains(text_at(tests, 0, "note"), "has a time");
    for (guint row = 0; row < sc_table_n_rows(tests); row++)
        g_assert_true(isnan(number_at(tests, row, "effect")));
}

static void test_one_player_has_no_error(void) {
    const ScTermTest mean = sc_mean_test((const double[]){1, 2, 6}, (const guint[]){4, 4, 4}, 3);

    assert_close(mean.estimate, 3);
    g_assert_true(isnan(mean.se) && isnan(mean.p));
}

static const ScChartPoint *point_at(const ScPlot *plot, guint index) {
    const GArray *points = g_array_index(plot->charts, ScChart, 0).points;

    g_assert_cmpuint(index, <, points->len);
    return &g_array_index(points, ScChartPoint, index);
}

static void test_plot_of_means(void) {
    g_autoptr(ScTable) table = table_of("player,x,y\nann,2,7\nann,2,9\nann,1,1\nann,1,3\nbob,1,5\nbob,1,7\n");
    g_autoptr(ScPlot) plot = sc_plot_new(table, &(ScPlotSpec){.kind = SC_PLOT_MEANS, .x = "x", .y = "y"}, NULL);

    /* The players' means are 2 and 6, so the error is 2. With one degree of freedom, t is Cauchy's distribution. */
    assert_close(point_at(plot, 0)->y, 4);
    assert_close(point_at(plot, 0)->high, 4 + 2 * tan(0.475 * G_PI));
    assert_close(point_at(plot, 1)->y, 8);
    g_assert_true(isnan(point_at(plot, 1)->high));
}

static void test_plot_of_lines(void) {
    g_autoptr(ScTable) table = table_of("x,y,from,to,side\n2,5,4,9,a\n1,1,,,b\n1,3,2,4,a\n");
    ScPlotSpec spec = {.kind = SC_PLOT_LINE, .x = "x", .y = "y", .color = "side", .low = "from", .high = "to"};
    g_autoptr(ScPlot) plot = sc_plot_new(table, &spec, NULL);

    assert_close(point_at(plot, 0)->y, 3);
    assert_close(point_at(plot, 1)->high, 9);
    g_assert_cmpuint(point_at(plot, 2)->shade, ==, 1);
    g_assert_cmpfloat(g_array_index(plot->charts, ScChart, 0).y.most, >, 9);

    g_autoptr(GError) error = NULL;
    spec.high = NULL;
    g_assert_null(sc_plot_new(table, &spec, &error));
    assert_failed(error, "both a low and a high");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/people/subgoals", test_subgoals);
    g_test_add_func("/people/fixed-order-and-separate-players", test_fixed_order_and_separate_players);
    g_test_add_func("/people/one-untimed-attempt", test_one_untimed_attempt);
    g_test_add_func("/people/one-player-has-no-error", test_one_player_has_no_error);
    g_test_add_func("/people/plot-of-means", test_plot_of_means);
    g_test_add_func("/people/plot-of-lines", test_plot_of_lines);
    return g_test_run();
}
