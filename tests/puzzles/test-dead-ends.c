/* Moves that lose the game, worked by hand in one room:
 *
 *     ######     The box stays in its row. Two pushes to the right win, and one to the left is fatal.
 *     #----#     With the box on b3, c3 or d3 the man has seven places, and with it on e3 the game is over.
 *     #@$-.#
 *     ######  */
#include "puzzles/fixtures.h"

#define TIMED "--columns", "duration=duration_s"
#define ROOM "--puzzle", "sokoban", "######|#----#|#@$-.#|######"

/* Ann wins. Bob loses with his fifth move, and makes two more. Cy takes the same push back, and wins. */
static char *write_log(void) {
    static const char *const routes[] = {"ann R R", "bob u r r d L u l restart", "cy u r r d L undo u l l d R R"};

    g_autoptr(GString) log = g_string_new("player,move,duration_s\n");
    for (guint i = 0; i < G_N_ELEMENTS(routes); i++) {
        g_auto(GStrv) words = g_strsplit(routes[i], " ", -1);
        for (guint step = 1; words[step]; step++)
            g_string_append_printf(log, "%s,%s,%u\n", words[0], words[step], step);
    }
    return scratch_file("log.csv", log->str);
}

static void assert_size(const ScTable *measures, double nodes, double dead) {
    g_assert_cmpfloat(number_at(measures, 0, "nodes"), ==, nodes);
    g_assert_cmpfloat(number_at(measures, 0, "dead"), ==, dead);
    g_assert_cmpfloat(number_at(measures, 0, "lsp"), ==, 2);
}

static void test_sizes(void) {
    g_autoptr(ScTable) steps = CLI_TABLE("measure", ROOM);
    g_autoptr(ScTable) pushes = CLI_TABLE("measure", ROOM, "--metric", "pushes");
    g_autoptr(ScTable) folded = CLI_TABLE("measure", ROOM, "--fold-dead");

    assert_size(steps, 22, 7);
    assert_size(pushes, 4, 1);
    assert_size(folded, 16, 1);
    g_assert_cmpfloat(number_at(folded, 0, "fold_dead"), ==, 1);
    ASSERT_REFUSED(2, "does not apply", "measure", "lot-01", "--fold-dead");
}

/* No quick test knows that b is lost, so the folding follows the search. */
static void test_folded_graph(void) {
    g_autofree char *graph = scratch_file("ways.txt", "start -> a\nstart -> b\nb -> c\nc -> d\nd -> b\na -> goal\n");
    g_autoptr(ScTable) whole = CLI_TABLE("measure", graph, "--puzzle", "graph");
    g_autoptr(ScTable) folded = CLI_TABLE("measure", graph, "--puzzle", "graph", "--fold-dead");

    assert_size(whole, 6, 3);
    assert_size(folded, 4, 1);
}

static void assert_losses(const ScTable *attempts) {
    g_assert_cmpfloat(number_at(attempts, 0, "fatal_moves"), ==, 0);
    g_assert_cmpfloat(number_at(attempts, 1, "no_return_step"), ==, 5);
    g_assert_cmpstr(text_at(attempts, 1, "no_return_move"), ==, "L");
    g_assert_cmpfloat(number_at(attempts, 1, "moves_after_no_return"), ==, 2);
    g_assert_cmpfloat(number_at(attempts, 1, "time_after_no_return_s"), ==, 6 + 7);

    g_assert_cmpfloat(number_at(attempts, 2, "fatal_moves"), ==, 1);
    g_assert_cmpfloat(number_at(attempts, 2, "solved"), ==, 1);
    g_assert_true(isnan(number_at(attempts, 2, "no_return_step")));
}

static void test_point_of_no_return(void) {
    g_autofree char *log = write_log();
    g_autoptr(ScTable) whole = CLI_TABLE("routes", ROOM, log, TIMED);
    g_autoptr(ScTable) folded = CLI_TABLE("routes", ROOM, log, TIMED, "--fold-dead");
    assert_losses(whole);
    assert_losses(folded);

    g_autoptr(ScTable) levels = CLI_TABLE("routes", ROOM, log, TIMED, "--per", "level");
    g_assert_cmpfloat(number_at(levels, 0, "lost"), ==, 1);
    g_assert_cmpfloat(number_at(levels, 0, "mean_moves_after_no_return"), ==, 2);
}

/* A push takes the time of the walk before it. */
static void test_pushes(void) {
    static const char *const moves[] = {"c3:R", "d3:R", "c3:L", "c3:L", "undo", "c3:R", "d3:R"};
    static const double seconds[] = {1, 2, 15, 15, 6, 7 + 8 + 9 + 10 + 11, 12};

    g_autofree char *log = write_log();
    g_autoptr(ScTable) table = CLI_TABLE("routes", ROOM, log, TIMED, "--metric", "pushes", "--per", "move");
    g_assert_cmpuint(sc_table_n_rows(table), ==, G_N_ELEMENTS(moves));

    for (guint row = 0; row < G_N_ELEMENTS(moves); row++) {
        g_assert_cmpstr(text_at(table, row, "move"), ==, moves[row]);
        g_assert_cmpfloat(number_at(table, row, "time_s"), ==, seconds[row]);
        g_assert_cmpfloat(number_at(table, row, "fatal"), ==, g_str_equal(moves[row], "c3:L"));
    }
}

static void test_traps(void) {
    g_autofree char *log = write_log();
    g_autoptr(ScTable) traps = CLI_TABLE("traps", ROOM, log, TIMED);

    g_assert_cmpuint(sc_table_n_rows(traps), ==, 1);
    g_assert_cmpstr(text_at(traps, 0, "state"), ==, "######|#----#|#-$@.#|######");
    g_assert_cmpstr(text_at(traps, 0, "popular_move"), ==, "L");
    g_assert_cmpfloat(number_at(traps, 0, "fatal"), ==, 2);
}

/* Of the 21 moves, the take-back is no choice. Nor are the two that Bob makes within a folded dead end. */
static void test_choices(void) {
    g_autofree char *log = write_log();
    g_autoptr(ScTable) whole = CLI_TABLE("choices", ROOM, log, TIMED, "--terms", "fatal,closer");
    g_autoptr(ScTable) folded = CLI_TABLE("choices", ROOM, log, TIMED, "--terms", "fatal,closer", "--fold-dead");
    g_autoptr(ScTable) walkers = CLI_TABLE("baselines", ROOM, log, TIMED);

    g_assert_cmpfloat(number_at(whole, 0, "moves"), ==, 20);
    g_assert_cmpfloat(number_at(folded, 0, "moves"), ==, 18);
    g_assert_cmpfloat(number_at(walkers, 0, "moves_left_out"), ==, 1);
}

/* With the box on c3 and d3, C = 1 + D/2 + (1 + C)/2 and D = 1 + C/2, since a restart is a move. So C = 8. */
static void test_walkers_restart(void) {
    g_autoptr(ScTable) table = CLI_TABLE("baselines", ROOM, "--metric", "pushes");
    g_assert_cmpfloat_with_epsilon(number_at(table, 0, "simulated_random"), 8, 1e-5);

    /* No walker comes to the states that folding leaves out. */
    g_autoptr(ScTable) whole = CLI_TABLE("baselines", ROOM);
    g_autoptr(ScTable) folded = CLI_TABLE("baselines", ROOM, "--fold-dead");
    g_assert_cmpfloat(number_at(whole, 0, "nodes"), >, number_at(folded, 0, "nodes"));
    g_assert_cmpfloat_with_epsilon(number_at(whole, 0, "simulated_random"), number_at(folded, 0, "simulated_random"),
                                   1e-3);
}

/* A player who loves to lose never wins, and one who hates it always does. */
static void test_predictions(void) {
    g_autofree char *reckless = scratch_file("reckless.json", "{\"weights\": {\"fatal\": 50}}");
    g_autofree char *careful = scratch_file("careful.json", "{\"weights\": {\"fatal\": -50}}");
    g_autoptr(ScTable) lost = CLI_TABLE("predict", ROOM, "--metric", "pushes", "--model", reckless);
    g_autoptr(ScTable) won = CLI_TABLE("predict", ROOM, "--metric", "pushes", "--model", careful);

    g_assert_cmpfloat(number_at(lost, 0, "predicted_solved_share"), ==, 0);
    assert_close(number_at(lost, 0, "predicted_moves"), 150);
    g_assert_cmpfloat(number_at(won, 0, "predicted_solved_share"), ==, 1);
}

/* What was taken back is no part of a way, and a way that fails ends with its fatal move. */
static void test_strategies(void) {
    g_autofree char *log = scratch_file("ways.csv", "player,moves\na,R R\nb,u r r d L undo u l l d R R\nc,R R\n"
                                                    "d,urrdLul\ne,urrdLrrul\nf,urrdL\n");
    g_autoptr(ScTable) table = CLI_TABLE("strategies", ROOM, log, "--per", "strategy");

    g_assert_cmpuint(sc_table_n_rows(table), ==, 2);
    g_assert_cmpfloat(number_at(table, row_with(table, "way_moves", "R R"), "solved"), ==, 3);
    g_assert_cmpfloat(number_at(table, row_with(table, "way_moves", "u r r d L"), "attempts"), ==, 3);
}

/* Bob and Cy come to the seven dead ends, and Bob stays there. */
static void test_regions(void) {
    g_autofree char *log = write_log();
    g_autoptr(ScTable) table = CLI_TABLE("regions", ROOM, log, TIMED, "--regions", "2");

    g_assert_cmpuint(sc_table_n_rows(table), ==, 2);
    g_assert_cmpfloat(number_at(table, 0, "states"), ==, 15);
    g_assert_cmpfloat(number_at(table, 0, "lost"), ==, 1);
    g_assert_cmpstr(text_at(table, 1, "description"), ==, "Dead end");
    g_assert_cmpfloat(number_at(table, 1, "states"), ==, 7);
    g_assert_cmpfloat(number_at(table, 1, "attempts"), ==, 2);
}

/* A way of two moves, and beside it a lost corridor of twenty states. */
static char *write_corridor(void) {
    g_autoptr(GString) edges = g_string_new("start -> a\na -> goal\nstart -> d1\n");
    for (guint i = 1; i < 20; i++)
        g_string_append_printf(edges, "d%u -> d%u\n", i, i + 1);
    return scratch_file("corridor.txt", edges->str);
}

static void test_regions_of_graph(void) {
    g_autofree char *graph = write_corridor();
    g_autoptr(ScTable) table = CLI_TABLE("regions", graph, "--puzzle", "graph");
    g_assert_cmpfloat(number_at(table, row_with(table, "description", "Dead end"), "states"), ==, 20);
}

static void test_living_part_gets_the_page(void) {
    g_autofree char *graph = write_corridor();
    g_autofree char *path = scratch_file("nodes.csv", NULL);
    g_free(CLI("graph", graph, "--puzzle", "graph", "--nodes", path));
    g_autoptr(GPtrArray) notes = sc_notes_new();
    g_autoptr(ScTable) nodes = sc_table_load(path, &(ScTextOptions){0}, notes, NULL);

    const double way = number_at(nodes, row_with(nodes, "state", "goal"), "x") - number_at(nodes, 0, "x");
    for (guint row = 0; row < sc_table_n_rows(nodes); row++)
        g_assert_cmpfloat(hypot(number_at(nodes, row, "x"), number_at(nodes, row, "y")), <, 1.5 * way);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/dead-ends/sizes", test_sizes);
    g_test_add_func("/dead-ends/folded-graph", test_folded_graph);
    g_test_add_func("/dead-ends/point-of-no-return", test_point_of_no_return);
    g_test_add_func("/dead-ends/pushes", test_pushes);
    g_test_add_func("/dead-ends/traps", test_traps);
    g_test_add_func("/dead-ends/choices", test_choices);
    g_test_add_func("/dead-ends/walkers-restart", test_walkers_restart);
    g_test_add_func("/dead-ends/predictions", test_predictions);
    g_test_add_func("/dead-ends/strategies", test_strategies);
    g_test_add_func("/dead-ends/regions", test_regions);
    g_test_add_func("/dead-ends/regions-of-graph", test_regions_of_graph);
    g_test_add_func("/dead-ends/living-part-gets-the-page", test_living_part_gets_the_page);
    return g_test_run();
}
