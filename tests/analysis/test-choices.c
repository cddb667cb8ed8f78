#include "analysis/fixtures.h"

/* In the small board, B goes up and down again, and D to the right. B and C block the red car. B can leave upwards, or
 * downwards once D has left column 3; C can leave either way. */
#define LOG "player,move\nann,B-1\nann,B+1\nann,D+1\n"

static const double log_of_three = 1.0986122886681098;

static guint find_option(const ScTable *table, int step, const char *move) {
    guint row = 0;
    while (number_at(table, row, "step") != step || !g_str_equal(text_at(table, row, "move"), move))
        row++;
    return row;
}

static void test_terms_by_hand(void) {
    static const struct {
        int step;
        const char *move, *term;
        double value;
    } cases[] = {
        {1, "B-1", "chosen", 1},
        {1, "B+1", "chosen", 0},
        {1, "B-1", "closer", 1},
        {1, "B-1", "closer_by_distance", 0.5},
        {1, "B-1", "full_slide", 1},
        {1, "C-1", "full_slide", 0},
        {1, "B-1", "clears_by_depth", 1},
        {1, "B-1", "opens", 1},
        {1, "B+1", "in_chain", 1},
        {1, "B+1", "clears", 0},
        {1, "D+1", "in_chain", 1},
        {1, "D+1", "clears_by_depth", 0.5},
        {1, "D-1", "clears", 0},
        {1, "D-2", "frees_blocker", 1},
        {1, "D+1", "log_piece_moves", M_LN2 * 2},
        {1, "D+1", "unmoved_piece", 1},
        {2, "A+1", "made_possible", 1},
        {2, "A+1", "red_forward", 1},
        {2, "D+1", "made_possible", 0},
        {2, "B+1", "undoes", 1},
        {2, "B+2", "same_piece", 1},
        {2, "B+2", "undoes", 0},
        {2, "B+1", "counterintuitive", 1},
        {2, "B+1", "away", 1},
        {2, "B+1", "returns", 1},
        {2, "B+1", "closes", 1},
        {2, "C+1", "wins", 1},
        {2, "C+1", "closer_by_run", M_LN2},
        {3, "B-1", "repeats", 1},
        {3, "B-1", "puts_back", 1},
        {3, "B+1", "new_place", 1},
        {3, "C+1", "closer_by_run", 0},
    };
    g_autofree char *log = scratch_file("log.csv", LOG);
    g_autoptr(ScTable) table = CLI_TABLE("routes", SMALL_BOARD, log, "--per=choice");

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const double value = number_at(table, find_option(table, cases[i].step, cases[i].move), cases[i].term);
        if (fabs(value - cases[i].value) > 1e-6)
            g_error("%s of %s at step %d is %g", cases[i].term, cases[i].move, cases[i].step, value);
    }
}

/* Two attempts that begin alike have the same terms as far as they agree. */
static void test_no_term_looks_ahead(void) {
    g_autofree char *longer = scratch_file("longer.csv", LOG "ann,B-1\nann,C-2\n");
    g_autofree char *shorter = scratch_file("shorter.csv", LOG);
    g_autofree char *whole = CLI("routes", SMALL_BOARD, longer, "--per=choice", "--format=csv");
    g_autofree char *beginning = CLI("routes", SMALL_BOARD, shorter, "--per=choice", "--format=csv");

    g_assert_cmpuint(count_lines(beginning), >, 20);
    g_assert_true(g_str_has_prefix(whole, beginning));
}

/* From s, three of four go to the goal g and one to the dead end x. So `closer` weighs log 3, and a player held out
 * meets a model that has seen 2 to 1, or 3 to 0. */
static void test_fit_by_hand(void) {
    g_autofree char *graph = scratch_file("fork.csv", "from,to\ns,g\ns,x\n");
    g_autofree char *log = scratch_file("log.csv", "player,state\na,s\na,g\nb,s\nb,g\nc,s\nc,g\nd,s\nd,x\n");
    g_autofree char *saved = scratch_file("model.json", NULL);
#define FORK graph, "--puzzle=graph", "--start=s", "--final=g", "--direction=one-way"

    g_autoptr(ScTable) terms = CLI_TABLE("choices", FORK, log, "--terms=closer,away", "--per=term", "--save", saved);
    g_assert_cmpfloat_with_epsilon(number_at(terms, 0, "weight"), log_of_three, 1e-3);
    g_assert_true(isnan(number_at(terms, 1, "weight")));

    g_autoptr(ScTable) models = CLI_TABLE("choices", FORK, log, "--terms=closer");
    const double per_move = (3 * log_of_three - 8 * M_LN2) / 4;
    g_assert_cmpfloat_with_epsilon(number_at(models, 0, "per_move"), -M_LN2, 1e-6);
    g_assert_cmpfloat_with_epsilon(number_at(models, 1, "per_move"), per_move, 1e-6);
    g_assert_cmpfloat(number_at(models, 1, "held_out_per_move"), <, -2);
    g_assert_cmpstr(text_at(models, 1, "held_out"), ==, "players");

    g_autoptr(ScTable) scored = CLI_TABLE("choices", FORK, log, "--model", saved);
    g_assert_cmpfloat_with_epsilon(number_at(scored, 1, "per_move"), per_move, 1e-6);
    g_assert_true(isnan(number_at(scored, 1, "held_out_per_move")));

    /* The model restarts at x, so it needs k moves with a chance of 3 / 4^k. Then log k has the mean 0.204, and three
     * standard errors of 400 walks are 0.06. */
    g_autoptr(ScTable) predicted = CLI_TABLE("predict", FORK, "--model", saved);
    g_assert_cmpfloat(number_at(predicted, 0, "predicted_solved_share"), ==, 1);
    g_assert_cmpfloat_with_epsilon(number_at(predicted, 0, "predicted_moves") / exp(0.204), 1, 0.06);

    g_autofree char *values = scratch_file("values.csv", "state,shiny\ng,2\nx,0\n");
    g_autoptr(ScTable) own = CLI_TABLE("choices", FORK, log, "--values", values, "--terms=shiny", "--per=term");
    g_assert_cmpfloat_with_epsilon(number_at(own, 0, "weight"), log_of_three / 2, 1e-3);

    /* A column may have the name of a built-in term. A gap in it is no 0, which would tell g from x. */
    g_autofree char *gaps = scratch_file("gaps.csv", "state,closer,visited\ng,2,1\nx,0,\n");
    g_autoptr(ScTable) filled =
        CLI_TABLE("choices", FORK, log, "--values", gaps, "--terms=visited,value_closer", "--per=term");
    g_assert_true(isnan(number_at(filled, 0, "weight")));
    g_assert_cmpfloat_with_epsilon(number_at(filled, 1, "weight"), log_of_three / 2, 1e-3);

    /* Neither a column's unit nor its origin matters, and one that is the same for all moves has no weight. */
    g_autofree char *units =
        scratch_file("units.csv", "state,tiny,late,same\ng,2e-9,1700000002,1000.1\nx,0,1700000000,1000.1\n");
    g_autoptr(ScTable) tiny = CLI_TABLE("choices", FORK, log, "--values", units, "--terms=same,tiny", "--per=term");
    g_autoptr(ScTable) late = CLI_TABLE("choices", FORK, log, "--values", units, "--terms=late", "--per=term");
    g_assert_true(isnan(number_at(tiny, 0, "weight")));
    g_assert_cmpfloat_with_epsilon(number_at(tiny, 1, "weight") / 1e9, log_of_three / 2, 1e-3);
    g_assert_cmpfloat_with_epsilon(number_at(late, 0, "weight"), log_of_three / 2, 1e-3);
}

static void test_notes(void) {
    g_autofree char *log = scratch_file("log.csv", "player,move,goal\nann,B-1,exit\n");
    g_auto(Run) run = RUN_CLI("choices", SMALL_BOARD, log);

    g_assert_nonnull(strstr(run.err, "too few moves"));
    g_assert_nonnull(strstr(run.err, "all of one level"));
    g_assert_nonnull(strstr(run.err, "made under --goal exit, and is read under --goal clear"));
}

static void test_refusals(void) {
    g_autofree char *log = scratch_file("log.csv", LOG);
    g_autofree char *foreign = scratch_file("towers.json", "{\"weights\": {\"settles\": 1}}");
    g_autofree char *wordy = scratch_file("wordy.json", "{\"weights\": {\"closer\": \"1,5\"}}");
    g_autofree char *huge = scratch_file("huge.csv", "state,x\n" SMALL_BOARD ",1e39\n");
    g_autofree char *named = scratch_file("named.json", "{\"puzzle\": \"towers\", \"weights\": {\"settles\": 1}}");
    g_autofree char *broken = scratch_file("broken.json", "{\n\"weights\": {\"closer\" 1}}");
    g_autofree char *fresh = scratch_file("fresh.json", NULL);

    ASSERT_REFUSED(2, "there is no term “closest”", "choices", SMALL_BOARD, log, "--terms=closest");
    ASSERT_REFUSED(1, "scale it down", "choices", SMALL_BOARD, log, "--values", huge);
    ASSERT_REFUSED(2, "the model is for towers", "predict", SMALL_BOARD, "--model", named);
    ASSERT_REFUSED(1, "broken.json:2", "predict", SMALL_BOARD, "--model", broken);
    ASSERT_REFUSED(1, "named.json", "choices", SMALL_BOARD, log, "--model", named, "--rejected", named);
    ASSERT_REFUSED(2, "different files", "choices", SMALL_BOARD, log, "--save", fresh, "--rejected", fresh);
    ASSERT_REFUSED(2, "nothing is fitted", "choices", SMALL_BOARD, log, "--model", foreign, "--terms=closer");
    ASSERT_REFUSED(2, "there is no term “settles”", "predict", SMALL_BOARD, "--model", foreign);
    ASSERT_REFUSED(1, "wordy.json", "predict", SMALL_BOARD, "--model", wordy);
    ASSERT_REFUSED(1, "no model", "predict", SMALL_BOARD, "--model", log);
    ASSERT_REFUSED(1, "whole space", "choices", SMALL_BOARD, log, "--max-states=5");
}

static void test_every_puzzle_is_predicted(void) {
    static const char *const levels[][2] = {
        {"rush-hour", "lot-01"}, {"towers", "hanoi-3"}, {"klotski", "little"}, {"mastermind", "item-1"}};

    for (guint i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(ScTable) table = CLI_TABLE("predict", levels[i][1], "--puzzle", levels[i][0]);
        g_assert_cmpfloat(number_at(table, 0, "predicted_moves"), >=, number_at(table, 0, "lsp"));
        assert_contains(text_at(table, 0, "fitted_on"), "Olieslagers");
    }

    g_autoptr(ScTable) sample = CLI_TABLE("predict", "grid-1", "--puzzle=sudoku");
    g_assert_true(isnan(number_at(sample, 0, "predicted_moves")));
}

static void test_generated_levels_meet_their_range(void) {
    g_autofree char *found = CLI("generate", "--size=5", "--count=2", "--min-moves=6", "--max-moves=6",
                                 "--range=predicted_moves=11:", "--format=csv");
    g_autofree char *path = scratch_file("levels.csv", found);
    g_autoptr(ScTable) ordered = table_of(found);
    g_autoptr(ScTable) predicted = CLI_TABLE("predict", path);

    for (guint row = 0; row < 2; row++) {
        g_assert_cmpfloat(number_at(predicted, row, "lsp"), ==, 6);
        g_assert_cmpfloat(number_at(predicted, row, "predicted_moves"), >=, 11);
        g_assert_cmpfloat(number_at(predicted, row, "predicted_moves"), ==, number_at(ordered, row, "predicted_moves"));
    }
}

/* The targets are those of a trial with fewer terms, whose random player scored −2.270. */
static void test_recorded_study(void) {
    g_autofree char *levels = reference_path("plays/levels.csv");
    g_autofree char *plays = levels ? reference_path("plays/plays.csv") : NULL;
    if (!plays)
        return;

    g_autoptr(ScTable) models = CLI_TABLE("choices", levels, plays);
    g_assert_cmpfloat(number_at(models, 0, "moves"), ==, 55819);
    g_assert_cmpfloat_with_epsilon(number_at(models, 0, "per_move"), -2.270, 5e-4);
    g_assert_cmpfloat(number_at(models, 1, "held_out_per_move"), >, -1.717);
    g_assert_cmpfloat(number_at(models, 2, "held_out_per_move"), >, -1.45);

    g_autoptr(ScTable) efforts = CLI_TABLE("choices", levels, plays, "--per=level");
    g_assert_cmpfloat(number_at(efforts, 0, "r_at_equal_lsp"), >=, 0.65);

    /* The shipped weights are those of this fit. */
    g_autofree char *shipped = g_test_build_filename(G_TEST_DIST, "..", "data", "models", "rush-hour.json", NULL);
    g_autoptr(ScTable) scored = CLI_TABLE("choices", levels, plays, "--model", shipped);
    g_assert_cmpfloat_with_epsilon(number_at(scored, 1, "per_move"), number_at(models, 2, "per_move"), 1e-6);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/choices/terms-by-hand", test_terms_by_hand);
    g_test_add_func("/choices/no-term-looks-ahead", test_no_term_looks_ahead);
    g_test_add_func("/choices/fit-by-hand", test_fit_by_hand);
    g_test_add_func("/choices/refusals", test_refusals);
    g_test_add_func("/choices/notes", test_notes);
    g_test_add_func("/choices/every-puzzle-is-predicted", test_every_puzzle_is_predicted);
    g_test_add_func("/choices/generated-levels-meet-their-range", test_generated_levels_meet_their_range);
    g_test_add_func("/choices/recorded-study", test_recorded_study);
    return g_test_run();
}
