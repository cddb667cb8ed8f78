#include "analysis/forks.h"
#include "route/traps.h"

/* The states a and b are alike, and 8 of their 20 decisions are wrong, so 4 are expected in each. Seven players lose
 * two moves: the one who gives up has made one and would need two more, where one would have done. The eighth loses
 * four. */
static GString *planted_log(void) {
    GString *log = g_string_new(FORKS_HEADER);
    add_attempts(log, 0, 4, 1, "red", "a x a goal");
    add_attempts(log, 4, 1, 1, "red", "a x");
    add_attempts(log, 5, 1, 1, "red", "a x a x a goal");
    add_attempts(log, 6, 2, 1, "red", "a start a goal");
    add_attempts(log, 8, 2, 1, "red", "a goal");
    add_attempts(log, 10, 10, 1, "red", "b goal");
    return log;
}

static void test_planted(void) {
    g_autoptr(GString) log = planted_log();
    g_autoptr(ScRoutes) routes = routes_on_forks(log);
    g_autoptr(GArray) traps = sc_traps_find(routes, NULL);
    g_assert_cmpuint(traps->len, ==, 1);

    const ScTrap *trap = &g_array_index(traps, ScTrap, 0);
    g_assert_cmpuint(trap->node, ==, node_named(routes, "a"));
    g_assert_true(trap->decisions == 10 && trap->wrong == 8 && trap->players == 10 && trap->away == 9);
    g_assert_true(trap->popular_to == node_named(routes, "x") && trap->popular_count == 6);
    g_assert_true(trap->right_to == node_named(routes, "goal") && trap->right_count == 2);
    g_assert_cmpfloat_with_epsilon(trap->expected, 4, 0.01);
    g_assert_cmpfloat_with_epsilon(trap->cost, 2.25, 1e-9);
    g_assert_cmpfloat_with_epsilon(trap->score, 9, 0.03);

    /* 45 × 0.4⁸ × 0.6² + 10 × 0.4⁹ × 0.6 + 0.4¹⁰ */
    g_assert_cmpfloat_with_epsilon(trap->p, 0.012295, 0.0002);

    g_autofree guint32 *one_region = g_new0(guint32, sc_space_n_nodes(routes->space));
    g_autoptr(GArray) regions = sc_traps_by_region(routes, one_region);
    const ScTrap *region = &g_array_index(regions, ScTrap, 0);
    g_assert_true(regions->len == 1 && region->node == trap->node && region->score == trap->score);
    g_assert_true(region->decisions == 20 && region->wrong == 8 && region->given_up == 1 && region->players == 20);
}

static void test_command(void) {
    g_autoptr(GString) log = planted_log();
    g_autofree char *graph = scratch_file("forks.txt", FORKS);
    g_autofree char *path = scratch_file("planted.csv", log->str);
    g_autoptr(ScTable) table = CLI_TABLE("traps", graph, path, "--puzzle", "graph");

    g_assert_cmpuint(sc_table_n_rows(table), ==, 1);
    g_assert_cmpstr(text_at(table, 0, "state"), ==, "a");
    g_assert_true(g_str_has_suffix(text_at(table, 0, "popular_move"), "x"));
    g_assert_true(g_str_has_suffix(text_at(table, 0, "right_move"), "goal"));
    g_assert_true(number_at(table, 0, "cost") == 2.25 && number_at(table, 0, "loops") == 8);
}

static guint count_traps(const GString *log) {
    g_autoptr(ScRoutes) routes = routes_on_forks(log);
    g_autoptr(GArray) traps = sc_traps_find(routes, NULL);
    return traps->len;
}

static void test_traffic_is_no_trap(void) {
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    add_attempts(log, 0, 40, 1, "red", "a x a goal");
    add_attempts(log, 40, 60, 1, "red", "a goal");
    add_attempts(log, 100, 4, 1, "red", "b y b goal");
    add_attempts(log, 104, 6, 1, "red", "b goal");
    g_assert_cmpuint(count_traps(log), ==, 0);
}

static void test_two_players_are_no_trap(void) {
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    for (guint attempt = 1; attempt <= 5; attempt++)
        add_attempts(log, 0, 2, attempt, "red", "a x a goal");
    add_attempts(log, 2, 100, 1, "red", "b goal");
    g_assert_cmpuint(count_traps(log), ==, 0);

    add_attempts(log, 200, 1, 1, "red", "a x a goal");
    g_assert_cmpuint(count_traps(log), ==, 1);
}

/* Random walkers have no traps. At the level of 0.05, at most that share of the states that three passed may seem one.
 */
static void test_unbiased_walkers(void) {
    g_autofree char *text = CLI("simulate", "lot-02", "--walker", "random", "--attempts", "200", "--format", "csv");
    g_autofree char *log = scratch_file("walkers.csv", text);
    g_autoptr(ScLevelSet) levels = levels_of(sc_puzzles[0]->built_in_levels, NULL);
    g_autoptr(ScPlays) plays = try_plays(levels, text, NULL, NULL);
    g_autoptr(ScSpace) space = sc_space_explore(attempt_at(plays, 0)->level, &(ScExploreOptions){100000}, NULL, NULL);
    g_autoptr(ScRoutes) routes = sc_routes_new(space, plays);
    g_autoptr(GArray) traps = sc_traps_find(routes, NULL);

    g_autoptr(ScTable) states = CLI_TABLE("states", "lot-02", log);
    guint n_tested = 0;
    for (guint row = 0; row < sc_table_n_rows(states); row++)
        n_tested += number_at(states, row, "players") >= SC_TRAP_FEWEST_PLAYERS;

    g_assert_cmpuint(n_tested, >, 100);
    g_assert_cmpfloat(traps->len, <=, SC_TRAP_LEVEL * n_tested);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/traps/planted", test_planted);
    g_test_add_func("/traps/command", test_command);
    g_test_add_func("/traps/traffic", test_traffic_is_no_trap);
    g_test_add_func("/traps/two-players", test_two_players_are_no_trap);
    g_test_add_func("/traps/unbiased-walkers", test_unbiased_walkers);
    return g_test_run();
}
