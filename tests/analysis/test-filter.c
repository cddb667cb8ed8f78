/* The filter, and the tables and counts that follow it. */
#include "analysis/fixtures.h"
#include "route/filter.h"
#include "route/move-counts.h"

#define B_UP "..B.....B...AA..C.....C...DD........"

static const char small_log[] = "player,attempt,move,rt_s,age\n"
                                "ann,1,B-1,1,20\nann,1,B+1,2,20\nann,1,B-1,3,20\nann,1,B+1,4,20\nann,1,restart,,20\n"
                                "ann,2,B-1,5,20\nann,2,C+1,6,20\n"
                                "bob,1,D-1,1,30\nbob,1,B-1,1,30\nbob,1,C+1,1,30\n"
                                "cyd,1,B-1,8,40\n"
                                "dee,1,A+1,1,50\n";

static ScRoutes *small_routes(void) {
    g_autoptr(ScPlays) plays = plays_of(small_log, NULL);
    g_autoptr(ScSpace) space = sc_space_explore(attempt_at(plays, 0)->level, &(ScExploreOptions){1000}, NULL, NULL);
    return sc_routes_new(space, plays);
}

static void test_conditions(void) {
    static const struct {
        ScFilter filter;
        const char *flags, *words;
    } cases[] = {
        {{0}, "11111", ""},
        {{.outcome = SC_OUTCOME_SOLVED}, "01100", "solved"},
        {{.outcome = SC_OUTCOME_OPTIMAL}, "01000", "solved optimally"},
        {{.outcome = SC_OUTCOME_UNSOLVED}, "10011", "not solved"},
        {{.outcome = SC_OUTCOME_GIVEN_UP}, "10000", "given up"},
        {{.group = "AGE=30"}, "00100", "AGE = 30"},
        {{.group = "attempt=later"}, "01000", "later attempts"},
        {{.outcome = SC_OUTCOME_SOLVED, .group = "attempt=first"}, "00100", "solved, first attempts"},
        {{.player = "ann"}, "11000", "player ann"},
        {{.passing = B_UP}, "11010", NULL},
        {{.passing_region = "1"}, "00100", "passing region 1"},
    };
    g_autoptr(ScRoutes) routes = small_routes();
    g_autofree guint32 *region_of = g_new0(guint32, sc_space_n_nodes(routes->space));
    region_of[routes->routes[2].nodes[1]] = 1;

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree guint8 *flags = sc_filter_apply(&cases[i].filter, routes, region_of, 2, NULL);
        for (guint route = 0; route < routes->n_routes; route++)
            g_assert_cmpint(flags[route], ==, cases[i].flags[route] - '0');

        g_autofree char *words = sc_filter_describe(&cases[i].filter, routes->plays, NULL);
        if (cases[i].words)
            g_assert_cmpstr(words, ==, cases[i].words);
    }
}

static void test_picking(void) {
    g_autoptr(ScRoutes) routes = small_routes();
    g_autoptr(ScRoutes) picked = sc_routes_pick(routes, (const guint8[]){0, 1, 0, 1, 0});
    g_assert_true(picked->n_routes == 2 && picked->n_players == 2 && picked->routes[1].player == 1);
    g_assert_cmpstr(picked->routes[1].attempt->player, ==, "cyd");

    g_autofree guint8 *is_first = sc_routes_find_first_attempts(picked);
    g_assert_true(!is_first[0] && is_first[1]);
}

static void test_move_counts(void) {
    g_autoptr(ScRoutes) routes = small_routes();
    g_autoptr(GArray) counts = sc_move_counts_at(routes->space, routes, SC_START_NODE);
    const ScMoveCount *all = (const ScMoveCount *)counts->data;

    /* B has two moves, and C and D have four each. */
    g_assert_cmpuint(counts->len, ==, 10);
    g_assert_cmpuint(sc_move_counts_total(counts), ==, 5);
    g_assert_true(all[0].count == 4 && all[0].is_best && all[0].to == routes->routes[0].nodes[1]);
    g_assert_true(all[1].count == 1 && !all[1].is_best && all[2].count == 0);
}

static void test_states(void) {
    g_autofree char *log = scratch_file("small.csv", small_log);
    g_autoptr(ScTable) table = CLI_TABLE("states", SMALL_BOARD, log);

    const guint start = row_with(table, "state", SMALL_BOARD);
    g_assert_true(number_at(table, start, "visits") == 6 && number_at(table, start, "players") == 3);
    g_assert_true(number_at(table, start, "median_time_s") == 3 && number_at(table, start, "solved_share") == 0.5);
    g_assert_true(number_at(table, start, "away_share") == 0 && number_at(table, start, "given_up") == 1);

    const guint up = row_with(table, "state", B_UP);
    g_assert_true(number_at(table, up, "attempts") == 3 && number_at(table, up, "median_time_s") == 4);
    assert_close(number_at(table, up, "away_share"), 2.0 / 3);
}

static void test_commands(void) {
    g_autofree char *log = scratch_file("small.csv", small_log);
    g_autoptr(ScTable) attempts = CLI_TABLE("routes", SMALL_BOARD, log, "--outcome", "solved", "--player", "ann");
    g_assert_true(sc_table_n_rows(attempts) == 1 && number_at(attempts, 0, "attempt") == 2);
    g_assert_cmpstr(text_at(attempts, 0, "filter_outcome"), ==, "solved");
    g_assert_cmpstr(text_at(attempts, 0, "filter_player"), ==, "ann");

    g_autoptr(ScTable) regions = CLI_TABLE("regions", SMALL_BOARD, log, "--regions", "2", "--group", "age=20");
    g_assert_true(sc_table_n_rows(regions) == 2 && number_at(regions, 0, "attempts") == 2);

    g_autofree char *hidden = CLI("states", SMALL_BOARD, log, "--player", "ann", "--pseudonyms");
    g_assert_null(strstr(hidden, "ann"));

    for (const char *const *per = (const char *const[]){"attempt", "move", "level", "player", NULL}; *per; per++)
        g_free(CLI("routes", SMALL_BOARD, log, "--per", *per, "--player", "cyd", "--outcome", "solved"));

    ASSERT_REFUSED(1, "no player “eve”", "states", SMALL_BOARD, log, "--player", "eve");
    ASSERT_REFUSED(1, "no value “21”", "traps", SMALL_BOARD, log, "--group", "age=21");
    ASSERT_REFUSED(1, "no region “2”", "routes", SMALL_BOARD, log, "--regions", "2", "--passing-region", "2");
    ASSERT_REFUSED(2, "--regions", "states", SMALL_BOARD, log, "--regions", "2");
    ASSERT_REFUSED(2, "from 1 to", "regions", SMALL_BOARD, "--regions", "0");
}

/* The plays shape the regions, so each command must take them into account. */
static void test_regions_agree(void) {
    g_autofree char *text = CLI("simulate", "lot-03", "--attempts", "30", "--format", "csv");
    g_autofree char *log = scratch_file("walkers.csv", text);
    g_autoptr(ScTable) nodes = CLI_TABLE("graph", "lot-03", "--plays", log, "--structure", "region", "--regions", "5");
    g_autoptr(ScTable) regions = CLI_TABLE("regions", "lot-03", log, "--regions", "5", "--outcome", "solved");
    g_autoptr(ScTable) traps = CLI_TABLE("traps", "lot-03", log, "--regions", "5", "--per", "region");

    guint sizes[5] = {0};
    for (guint row = 0; row < sc_table_n_rows(nodes); row++)
        sizes[(guint)number_at(nodes, row, "region")]++;
    for (guint region = 0; region < G_N_ELEMENTS(sizes); region++)
        g_assert_cmpfloat(number_at(regions, region, "states"), ==, sizes[region]);

    for (guint row = 0; row < sc_table_n_rows(traps); row++)
        g_assert_cmpfloat(number_at(traps, row, "region"), ==,
                          number_at(nodes, row_with(nodes, "state", text_at(traps, row, "state")), "region"));
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/filter/conditions", test_conditions);
    g_test_add_func("/filter/picking", test_picking);
    g_test_add_func("/filter/move-counts", test_move_counts);
    g_test_add_func("/filter/states", test_states);
    g_test_add_func("/filter/commands", test_commands);
    g_test_add_func("/filter/regions-agree", test_regions_agree);
    return g_test_run();
}
