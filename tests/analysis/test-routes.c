#include "analysis/fixtures.h"
#include "route/flow.h"
#include "route/groups.h"
#include "route/simulate.h"
#include "stats/summary.h"

static const char small_log[] = "player,attempt,move,rt_s,age\n"
                                "ann,1,B-1,1,20\nann,1,B+1,2,20\nann,1,B-1,3,20\nann,1,B+1,4,20\nann,1,restart,,20\n"
                                "ann,2,B-1,5,20\nann,2,C+1,6,20\nann,2,A+4,7,20\n"
                                "bob,1,D-1,1,30\nbob,1,B-1,1,30\nbob,1,C+1,1,30\n"
                                "cyd,1,B-1,8,40\ncyd,1,skip,,40\n"
                                "dee,1,A+1,1,50\n";

static ScRoutes *small_routes(void) {
    g_autoptr(ScPlays) plays = plays_of(small_log, NULL);
    g_autoptr(ScSpace) space = sc_space_explore(attempt_at(plays, 0)->level, &(ScExploreOptions){1000}, NULL, NULL);
    return sc_routes_new(space, plays);
}

static void assert_row(const ScTable *table, guint row, const char *expected) {
    g_auto(GStrv) pairs = g_strsplit(expected, " ", -1);
    for (char **pair = pairs; *pair; pair++) {
        char *value = *pair;
        const char *column = strsep(&value, "=");
        g_assert_cmpint(sc_table_find(table, column), >=, 0);
        g_autofree char *label = sc_value_label(sc_table_value(table, row, column));
        if (!g_str_equal(label, value))
            g_error("row %u has %s=%s, not %s", row, column, label, value);
    }
}

static void test_tables(void) {
    g_autofree char *log = scratch_file("small.csv", small_log);
    g_autoptr(ScTable) attempts = CLI_TABLE("routes", SMALL_BOARD, log);
    assert_row(attempts, 0,
               "solved=0 moves=4 time_s=10 relative_length= avg_visitation=2.5 max_visitation=3 "
               "counterintuitive=2 counterintuitive_share=0.5 moves_away=2 ending=restart age=20");
    assert_row(attempts, 1, "solved=1 optimal=1 moves=2 moves_after_final=1 time_s=11 relative_length=1");
    assert_row(attempts, 4, "valid=0 moves=0 time_s= counterintuitive_share=");
    g_autoptr(ScTable) moves = CLI_TABLE("routes", SMALL_BOARD, log, "--per", "move");
    assert_row(moves, 1,
               "step=2 move=B+1 state=" SMALL_BOARD " to_goal=2 trend=away counterintuitive=1 revisit=1 time_s=2");
    assert_row(moves, 6, "player=bob trend=level revisit=0");
    g_autoptr(ScTable) levels = CLI_TABLE("routes", SMALL_BOARD, log, "--per", "level");
    assert_row(levels, 0,
               "lsp=2 players=4 attempts=5 invalid=1 solved_share=0.5 optimal_share=0.25 skipped_share=0.25 "
               "players_solved_share=0.666667 players_skipped_share=0.333333 mean_moves=2.5 mean_time_s=7");
    g_autoptr(ScTable) players = CLI_TABLE("routes", SMALL_BOARD, log, "--per", "player");
    assert_row(players, 0, "player=ann attempts=2 solved_share=0.5 levels_solved_share=1 age=20");
}

static void test_truncated_space(void) {
    g_autofree char *log = scratch_file("small.csv", small_log);
    g_autoptr(ScTable) attempts = CLI_TABLE("routes", SMALL_BOARD, log, "--max-states", "2");
    assert_row(attempts, 0, "valid=1 max_visitation=3 counterintuitive=2 moves_away=");
    assert_row(attempts, 2, "valid=1 solved=1 moves=3 optimal= relative_length=");
}

static void test_flow(void) {
    g_autoptr(ScRoutes) routes = small_routes();
    g_autoptr(ScFlow) flow = sc_flow_new(routes, NULL), some = sc_flow_new(routes, (const guint8[]){1, 1, 0, 0, 0});
    const ScFlowNode *start = sc_flow_node(flow, SC_START_NODE);
    /* The invalid attempt of dee does not count. */
    g_assert_true(start->visits == 6 && start->players == 3 && start->given_up == 1);
    const ScFlowEdge *first = &g_array_index(flow->edges, ScFlowEdge, 0);
    g_assert_true(first->to == routes->routes[0].nodes[1] && first->traversals == 6 && first->players == 2);
    g_assert_true(some->n_routes == 2 && some->n_players == 1 && some->edges->len == 2);
    g_assert_null(sc_flow_node(some, routes->routes[2].nodes[1]));
}

static void test_bottlenecks(void) {
    /* C must go left before B can go down. */
    const char *level = "xxxxxx"
                        "xxBxxx"
                        "AAB..."
                        ".CCxxx"
                        "xx.xxx"
                        "xxxxxx";
    g_autofree char *log =
        scratch_file("neck.csv", "attempt,move,rt_s\n1,C-1,4\n1,B+2,1\n2,skip,\n3,C-1,2\n3,C+1,9\n3,C-1,9\n");
    g_autoptr(ScTable) table = CLI_TABLE("traps", level, log, "--per", "bottleneck");
    g_assert_cmpuint(sc_table_n_rows(table), ==, 1);
    assert_row(table, 0, "to_goal=1 reached=2 given_up_before=1 mean_moves_before=1 mean_time_before_s=3");
}

static void test_groups(void) {
    const char *const cases[][4] = {
        {"outcome", "Solved", "Given up", "1001-"},      {"attempt", "First attempts", "Later attempts", "0100-"},
        {"age", "age ≤ 30", "age > 30", "0001-"},        {"AGE=30", "age = 30", "age ≠ 30", "1101-"},
        {"player=cyd", "cyd", "Other players", "1110-"},
    };
    g_autoptr(ScRoutes) routes = small_routes();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ScGroups) groups = {0};
        g_assert_true(sc_groups_split(&groups, routes, cases[i][0], NULL));
        for (guint side = 0; side < 2; side++) {
            g_assert_cmpstr(groups.titles[side], ==, cases[i][1 + side]);
            for (guint route = 0; route < routes->n_routes; route++)
                g_assert_cmpint(groups.included[side][route], ==, cases[i][3][route] == (char)('0' + side));
        }
    }
    g_autoptr(GError) error = NULL;
    g_assert_false(sc_groups_split(&(ScGroups){0}, routes, "height", &error));
    assert_failed(error, "choose from outcome, attempt, age");
}

static void test_examples(void) {
    g_autoptr(ScLevelSet) levels = sc_levels_open(sc_puzzles[0], NULL, &(ScLevelOptions){0}, NULL);
    for (guint i = 0; i < levels->levels->len; i++) {
        g_autoptr(ScSpace) space =
            sc_space_explore(sc_level_set_get(levels, i), &(ScExploreOptions){100000}, NULL, NULL);
        g_autoptr(ScPlays) plays = sc_plays_simulate_examples(space, 1), again = sc_plays_simulate_examples(space, 1);
        guint optimal = 0, given_up = 0;
        for (guint k = 0; k < plays->attempts->len; k++) {
            const ScAttempt *attempt = attempt_at(plays, k), *twin = attempt_at(again, k);
            g_assert_cmpmem(attempt->moves, attempt->n_moves * sizeof(ScMove), twin->moves,
                            twin->n_moves * sizeof(ScMove));
            optimal += attempt->ending == SC_ENDING_SOLVED && attempt->n_moves == space->lsp;
            given_up += sc_attempt_given_up(attempt);
        }
        g_assert_true(plays->simulated && optimal > 0 && plays->attempts->len >= 24);
        g_assert_true(given_up > 0 || space->lsp < 10);
    }
}

static char *attempt_key(const ScTable *table, guint row) {
    return g_strdup_printf("%s %s %.0f", text_at(table, row, "player"), text_at(table, row, "level"),
                           number_at(table, row, "attempt"));
}

static double total(const ScTable *table, const char *column) {
    return sc_summarise_rows(table, sc_table_find(table, column), NULL).sum;
}

static void test_recorded_study(void) {
    g_autofree char *levels = reference_path("plays/levels.csv");
    if (!levels)
        return;
    g_autofree char *log = reference_path("plays/plays.csv"), *path = reference_path("plays/expected-attempts.csv");
    g_autoptr(ScTable) attempts = CLI_TABLE("routes", levels, log);
    g_assert_cmpuint(sc_table_n_rows(attempts), ==, 2489);
    g_assert_true(total(attempts, "valid") == 2489 && total(attempts, "solved") == 1598 &&
                  total(attempts, "optimal") == 219);
    g_assert_true(total(attempts, "moves") == 55819 && total(attempts, "counterintuitive") == 8088);
    g_assert_cmpfloat(sc_summarise_rows(attempts, sc_table_find(attempts, "max_visitation"), NULL).most, ==, 12);
    g_assert_cmpfloat(sc_summarise_rows(attempts, sc_table_find(attempts, "moves_after_final"), NULL).most, ==, 19);

    g_autoptr(GBytes) bytes = read_bytes(path);
    g_autoptr(ScTable) expected = table_of(g_bytes_get_data(bytes, NULL));
    g_autoptr(GHashTable) rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint row = 0; row < sc_table_n_rows(attempts); row++)
        g_hash_table_insert(rows, attempt_key(attempts, row), GUINT_TO_POINTER(row + 1));
    g_assert_cmpuint(sc_table_n_rows(expected), >, 300);
    for (guint row = 0; row < sc_table_n_rows(expected); row++) {
        g_autofree char *key = attempt_key(expected, row);
        const guint ours = GPOINTER_TO_UINT(g_hash_table_lookup(rows, key)) - 1;
        for (guint column = 3; column < sc_table_n_columns(expected); column++) {
            const char *name = sc_table_column(expected, column).name;
            g_assert_cmpfloat_with_epsilon(number_at(attempts, ours, name), number_at(expected, row, name), 1e-6);
        }
    }
}

static void test_reference_spellings(void) {
    enum { N_SPELLINGS = 6 };
    g_autofree char *level = reference_path("formats/same-level/line.txt");
    if (!level)
        return;
    g_autofree char *folder = reference_path("formats/same-route");
    g_autoptr(ScTable) attempts = CLI_TABLE("routes", level, folder);
    g_assert_cmpuint(sc_table_n_rows(attempts), ==, N_SPELLINGS);
    for (guint row = 0; row < N_SPELLINGS; row++)
        assert_row(attempts, row, "valid=1 optimal=1 moves=39");
    assert_row(attempts, 5, "player=S01 time_s=115.17");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/routes/tables", test_tables);
    g_test_add_func("/routes/truncated-space", test_truncated_space);
    g_test_add_func("/routes/flow", test_flow);
    g_test_add_func("/routes/bottlenecks", test_bottlenecks);
    g_test_add_func("/routes/groups", test_groups);
    g_test_add_func("/routes/examples", test_examples);
    g_test_add_func("/routes/recorded-study", test_recorded_study);
    g_test_add_func("/routes/reference-spellings", test_reference_spellings);
    return g_test_run();
}
