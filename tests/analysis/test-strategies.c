/* Strategies that are planted in small graphs, so that the answer is known by construction. */
#include "analysis/forks.h"
#include "strategy/strategies.h"

/* Three ways of eight moves from the start to the goal, by a, b or c; a dead end by d; and a side step at a3. */
#define WAY(x) x "1 " x "2 " x "3 " x "4 " x "5 " x "6 " x "7 goal"
#define DEAD_END "d1 d2 d3 d4 d5"

static GString *three_ways(void) {
    GString *graph = g_string_new(NULL);
    for (const char *way = "abcd"; *way; way++) {
        g_string_append_printf(graph, "start %c1\n", *way);
        for (guint i = 1; i < 7; i++)
            g_string_append_printf(graph, "%c%u %c%u\n", *way, i, *way, i + 1);
        if (*way != 'd')
            g_string_append_printf(graph, "%c7 goal\n", *way);
    }

    return g_string_append(graph, "a3 side\n");
}

static ScStrategies *strategies_on(const GString *graph, const GString *log, guint32 max_states) {
    g_autoptr(GError) error = NULL;
    g_autoptr(ScLevelSet) levels =
        sc_levels_from_text(sc_puzzle_find("graph", NULL), graph->str, &(ScLevelOptions){0}, &error);
    g_assert_no_error(error);
    g_autoptr(ScPlays) plays = try_plays(levels, log->str, NULL, &error);
    g_assert_no_error(error);

    g_autoptr(ScSpace) space =
        sc_space_explore(sc_level_set_get(levels, 0), &(ScExploreOptions){max_states}, NULL, NULL);
    g_autoptr(ScRoutes) routes = sc_routes_new(space, plays);
    return sc_strategies_new(routes, NULL, NULL);
}

typedef struct {
    gsize count;
    const char *states;
    guint strategy;
} Planted;

/* The list ends with a count of 0. */
static ScStrategies *assert_found(const Planted *planted, guint n_strategies) {
    g_autoptr(GString) graph = three_ways();
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    guint player = 0;
    for (const Planted *kind = planted; kind->count > 0; player += kind++->count)
        add_attempts(log, player, kind->count, 1, "x", kind->states);

    ScStrategies *strategies = strategies_on(graph, log, 1000);
    g_assert_cmpuint(strategies->count, ==, n_strategies);

    guint route = 0;
    for (const Planted *kind = planted; kind->count > 0; kind++)
        for (guint i = 0; i < kind->count; i++)
            g_assert_cmpuint(strategies->of_route[route++], ==, kind->strategy);

    return strategies;
}

static void test_three_ways(void) {
    static const Planted planted[] = {
        {5, WAY("c"), 3},
        {8, WAY("b"), 2},
        {9, WAY("a"), 1},
        {2, "b1 b2 b3 b4 b3 b2 b1 start a1 a2 a3 side a3 a4 a5 a6 a7 goal", 1},
        {0},
    };
    g_autoptr(ScStrategies) strategies = assert_found(planted, 3);

    /* Without its loops, each route is its way exactly. */
    g_assert_cmpfloat(strategies->silhouette, ==, 1);
    const ScStrategy *first = sc_strategy_get(strategies, 1);
    g_assert_true(first->attempts == 11 && first->solved == 11 && first->spread == 0);
    g_assert_cmpuint(strategies->routes->routes[first->typical].attempt->n_moves, ==, 8);
}

static void test_unfinished(void) {
    static const Planted planted[] = {
        {10, WAY("a"), 1}, {6, WAY("b"), 2},         {3, "a1 a2 a3 a4", 1},         {1, "b1 b2 b3", 2},
        {4, "a1", 0},      {2, "a1 a2 a1 start", 0}, {2, DEAD_END, SC_NO_STRATEGY}, {0},
    };
    g_autoptr(ScStrategies) strategies = assert_found(planted, 2);

    g_assert_true(sc_strategy_get(strategies, 1)->attempts == 13 && sc_strategy_get(strategies, 1)->solved == 10);
    g_assert_cmpuint(strategies->n_unassigned, ==, 8);
}

static void test_way_that_fails(void) {
    static const Planted planted[] = {{5, WAY("a"), 2}, {4, DEAD_END, 1}, {3, DEAD_END " d6 d7", 1}, {0}};
    g_autoptr(ScStrategies) strategies = assert_found(planted, 2);
    g_assert_cmpuint(sc_strategy_get(strategies, 1)->solved, ==, 0);

    g_autoptr(ScStrategies) too_few = assert_found((const Planted[]){{2, DEAD_END, 0}, {0}}, 0);
    g_assert_cmpuint(too_few->n_unassigned, ==, 2);
}

static void test_one_way(void) {
    static const Planted planted[] = {
        {20, WAY("a"), 1}, {5, "a1 a2 a3 side a3 a4 a5 a6 a7 goal", 1}, {5, "a1 a2 a3 side", 1}, {2, WAY("b"), 0}, {0},
    };
    g_autoptr(ScStrategies) strategies = assert_found(planted, 1);

    g_assert_true(isnan(strategies->silhouette));
}

enum { SIDE = 8 };

static void append_corner(GString *text, guint x, guint y) {
    if (x + y == 0)
        g_string_append(text, "start");
    else if (x + y == 2 * SIDE)
        g_string_append(text, "goal");
    else
        g_string_append_printf(text, "x%uy%u", x, y);
}

/* Two pieces that each make SIDE moves. With `has_hole` one must finish before the other begins. */
static GString *grid(gboolean has_hole) {
    GString *graph = g_string_new(NULL);
    for (guint along = 0; along < SIDE; along++) {
        for (guint across = 0; across <= SIDE; across += has_hole ? SIDE : 1) {
            append_corner(graph, along, across);
            append_corner(g_string_append_c(graph, ' '), along + 1, across);
            append_corner(g_string_append_c(graph, '\n'), across, along);
            append_corner(g_string_append_c(graph, ' '), across, along + 1);
            g_string_append_c(graph, '\n');
        }
    }

    return graph;
}

/* Bit i of `order` says which piece makes move i, as long as both have moves left. */
static void add_order(GString *log, guint player, guint count, guint32 order) {
    g_autoptr(GString) states = g_string_new(NULL);
    for (guint x = 0, y = 0; x + y < 2 * SIDE; order >>= 1) {
        if (y == SIDE || (x < SIDE && (order & 1)))
            x++;
        else
            y++;
        append_corner(g_string_append_c(states, ' '), x, y);
    }

    add_attempts(log, player, count, 1, "x", states->str + 1);
}

/* The same two routes are one strategy if their moves are independent, and else two. */
static void test_independent_moves(void) {
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    add_order(log, 0, 10, 0);
    add_order(log, 10, 10, G_MAXUINT32);

    g_autoptr(GString) ring = grid(TRUE);
    g_autoptr(ScStrategies) dependent = strategies_on(ring, log, 1000);
    g_assert_cmpuint(dependent->count, ==, 2);

    g_autoptr(GString) full = grid(FALSE);
    g_autoptr(ScStrategies) independent = strategies_on(full, log, 1000);
    g_assert_true(independent->count == 1 && independent->n_unassigned == 0);

    /* More different orders than may found a strategy. */
    for (guint order = 0; order < 1024; order++)
        add_order(log, 20 + order, 1, order);

    g_autoptr(ScStrategies) many = strategies_on(full, log, 1000);
    g_assert_true(many->count == 1 && many->n_unassigned == 0 && sc_strategy_get(many, 1)->spread == 0);
}

static void test_truncated(void) {
    g_autoptr(GString) graph = three_ways();
    g_autoptr(GString) log = g_string_new(FORKS_HEADER);
    add_attempts(log, 0, 5, 1, "x", WAY("a"));

    g_autoptr(ScStrategies) strategies = strategies_on(graph, log, 10);
    g_assert_true(strategies->count == 0 && strategies->n_unassigned == 5);

    guint8 flags[5] = {0};
    g_autoptr(GError) error = NULL;
    g_assert_false(sc_strategies_keep(strategies, "1", flags, &error));
    assert_failed(error, "truncated");
}

static void test_commands(void) {
    g_autoptr(GString) graph = three_ways();
    g_autoptr(GString) text = g_string_new(FORKS_HEADER);
    add_attempts(text, 0, 4, 1, "x", WAY("b"));
    add_attempts(text, 4, 6, 1, "y", WAY("a"));
    add_attempts(text, 10, 2, 1, "x", "a1 a2 a3 a4");
    add_attempts(text, 12, 1, 1, "x", "c1");
    g_autofree char *levels = scratch_file("ways.txt", graph->str);
    g_autofree char *log = scratch_file("ways.csv", text->str);

    g_autoptr(ScTable) attempts = CLI_TABLE("strategies", "--puzzle", "graph", levels, log);
    g_autoptr(ScTable) routes = CLI_TABLE("routes", "--puzzle", "graph", levels, log);
    g_assert_true(number_at(attempts, 0, "strategy") == 2 && number_at(routes, 0, "strategy") == 2);
    g_assert_false(sc_table_value(attempts, 12, "strategy").known);

    g_autoptr(ScTable) list = CLI_TABLE("strategies", "--puzzle", "graph", levels, log, "--per", "strategy");
    g_assert_true(number_at(list, 0, "attempts") == 8 && number_at(list, 0, "solved_share") == 0.75);
    g_assert_cmpstr(text_at(list, 0, "typical_player"), ==, "p4");
    assert_contains(text_at(list, 0, "way"), "→ goal");
    g_assert_cmpstr(text_at(list, 0, "way_moves"), ==, WAY("a"));

    /* A filter changes the counts, and not the strategies. */
    g_autoptr(ScTable) team =
        CLI_TABLE("strategies", "--puzzle", "graph", levels, log, "--per", "strategy", "--group", "team=x");
    g_assert_true(number_at(team, 0, "attempts") == 2 && number_at(team, 1, "attempts") == 4);

    g_autoptr(ScTable) picked = CLI_TABLE("routes", "--puzzle", "graph", levels, log, "--strategy", "2");
    g_assert_true(sc_table_n_rows(picked) == 4 && number_at(picked, 3, "strategy") == 2);

    g_auto(Run) refused = RUN_CLI("routes", "--puzzle", "graph", levels, log, "--strategy", "3");
    g_assert_cmpint(refused.status, !=, 0);
    assert_contains(refused.err, "numbered from 1 to 2");

    g_autofree char *hidden = CLI("strategies", "--puzzle", "graph", levels, log, "--per", "strategy", "--pseudonyms");
    g_assert_null(strstr(hidden, " p4 "));
}

/* The counts are those of a separate trial with all 477 routes. */
static void test_london(void) {
    g_autofree char *levels = reference_path("london/levels.csv");
    if (!levels)
        return;

    g_autofree char *log = reference_path("london/plays.csv");
    g_autoptr(ScTable) list =
        CLI_TABLE("strategies", "--puzzle", "towers", levels, log, "--level", "tol-04", "--per", "strategy");
    g_assert_cmpuint(sc_table_n_rows(list), ==, 2);
    g_assert_true(number_at(list, 0, "attempts") == 270 && number_at(list, 1, "attempts") == 207);
}

static void assert_finding(const ScStrategies *strategies, const guint8 *included, const char *expected) {
    g_autofree char *finding = sc_strategies_finding(strategies, included);
    g_assert_cmpstr(finding, ==, expected);
}

static void test_finding_follows_filter(void) {
    static const Planted planted[] = {{9, WAY("a"), 1}, {8, WAY("b"), 2}, {0}};
    g_autoptr(ScStrategies) strategies = assert_found(planted, 2);

    assert_finding(strategies, NULL, "2 strategies cover 17 of 17 attempts.");
    assert_finding(strategies, (guint8[17]){[0] = 1, [9] = 1, [10] = 1}, "2 strategies cover 3 of 3 attempts.");
    assert_finding(strategies, (guint8[17]){[9] = 1, [10] = 1}, "1 strategy covers 2 of 2 attempts.");
    assert_finding(strategies, (guint8[17]){0}, "No attempt passes the filter.");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);

    g_test_add_func("/strategies/three-ways", test_three_ways);
    g_test_add_func("/strategies/unfinished", test_unfinished);
    g_test_add_func("/strategies/way-that-fails", test_way_that_fails);
    g_test_add_func("/strategies/one-way", test_one_way);
    g_test_add_func("/strategies/independent-moves", test_independent_moves);
    g_test_add_func("/strategies/truncated", test_truncated);
    g_test_add_func("/strategies/commands", test_commands);
    g_test_add_func("/strategies/london", test_london);
    g_test_add_func("/strategies/finding-follows-filter", test_finding_follows_filter);
    return g_test_run();
}
