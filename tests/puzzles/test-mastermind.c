#include "base/random.h"
#include "models/mastermind/model.h"
#include "puzzles/fixtures.h"
#include "stats/rating.h"

static ScTable *measure(const char *item) {
    return CLI_TABLE("measure", item, "--puzzle", "mastermind");
}

static void test_thesis_examples(void) {
    static const struct {
        const char *item, *column;
        double value;
    } cases[] = {
        {"4:bb=gr,bd=oo", "dels_gr", 6},
        {"4:bb=gr,bd=oo", "delr_oo", 1 / 16.0},
        {"4:bb=gr,bd=oo", "least_gr", 0},
        {"4:bb=gr,bd=oo", "least_oo", 1},
        {"4:bb=gr,bd=oo", "steps_oo", 2},
        {"4:bb=gr,bd=oo", "cr_prime", 7 / 16.0},
        {"5:ab=rr,cd=rr", "sum0", 35},
        {"5:ab=rr,cd=rr", "cr", 25 / 9.0 + 9},
        {"5:ab=rr,cd=rr", "sum1_intersecting", 18},
        {"4:ab=rr,cd=oo", "sum0", 21},
        {"4:ab=rr,cd=oo", "cr", 8},
        {"4:ab=rr,cd=oo", "cr_mean", 4},
        {"3:bb=gr,cb=gr", "dels_gr", 4},
        {"3:bb=gr,cb=gr", "gr_shortcut", 1},
        {"3:ab=gr,cb=gr", "steps_gr", 6},
        {"3:aa=gr,bb=rr", "answers", 2},
        {"3:aa=gr,bc=rr", "answers", 0},
        {"3:aa=gr,bb=gr", "gr_shortcut", 0},
        /* The third clue rules out ba, so the search needs it although its third step names both pins. */
        {"3:aa=gr,bc=gr,bb=rr", "steps_gr", 3},
        {"3:aa=gr,bc=gr,bb=rr", "steps_rr", 1},
        {"5:ab=rr,cd=rr,ea=gr", "steps_gr", 0},
        /* Figure 3.4 is one update, from 25 codes to 1. */
        {"5:ab=gr,db=gr,eb=gr,bb=gr", "sum0_shortcut", 26},
        {"5:ab=gr,db=gr,eb=gr,bb=gr", "cr_mean_shortcut", 25},
        {"5:ab=gr,db=gr,eb=gr,bb=gr", "delr_gr_shortcut", 1 / 25.0},
        /* The two gr clues leave cb and db, and rr alone leaves nine codes. */
        {"4:ab=gr,cc=rr,bb=gr", "sv_shortcut", (16 + 2 + 1) / 2.0},
        {"4:ab=gr,cc=rr,bb=gr", "cr_prime_shortcut", (2 + 9) / 16.0},
        {"4:bb=gr,bd=oo", "sum0_shortcut", 23},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ScTable) table = measure(cases[i].item);
        assert_close(number_at(table, 0, cases[i].column), cases[i].value);
    }
    g_autoptr(ScTable) first = measure("4:bb=gr,bd=oo"), second = measure("3:bb=gr,cb=gr");
    g_assert_cmpstr(text_at(first, 0, "answer"), ==, "db");
    g_assert_cmpstr(text_at(first, 0, "sizes"), ==, "16>6>1");
    g_assert_cmpstr(text_at(second, 0, "answer"), ==, "ab");
}

/* Table 4.2, with 4/1 for rr at two colours. */
static void test_elimination_power(void) {
    static const guint left[][5] = {{1, 1, 0, 2, 0}, {1, 4, 1, 4, 2}, {1, 9, 4, 6, 4}, {1, 16, 9, 8, 6}};
    for (guint colors = 2; colors <= 5; colors++) {
        g_autofree char *item = g_strdup_printf("%u:ab=oo,aa=rr,ab=rr,ab=gr,ab=or", colors);
        g_autoptr(ScTable) table = CLI_TABLE("clues", item);
        for (guint clue = 0; clue < 5; clue++)
            if (left[colors - 2][clue])
                assert_close(number_at(table, clue, "elimination_power"),
                             (double)colors * colors / left[colors - 2][clue]);
            else
                g_assert_true(isnan(number_at(table, clue, "elimination_power")));
    }
}

static void test_feedback(void) {
    MmItem item = {.n_colors = 3, 3, .letters = "abc"};
    MmCode guess = 0, secret = 0;
    g_assert_true(mm_parse_code(&item, "aab", &guess) && mm_parse_code(&item, "cca", &secret));
    g_assert_cmpuint(mm_feedback(&item, guess, secret).orange, ==, 2);
    item.classic = TRUE;
    g_assert_cmpuint(mm_feedback(&item, guess, secret).orange, ==, 1);
    g_autoptr(ScTable) thesis = measure("2:aab=ooo");
    g_autoptr(ScTable) classic = CLI_TABLE("measure", "2:aab=ooo", "--puzzle", "mastermind", "--feedback", "classic");
    g_assert_cmpstr(text_at(thesis, 0, "answer"), ==, "bba");
    g_assert_cmpfloat(number_at(classic, 0, "answers"), ==, 0);
}

static void test_spellings(void) {
    ASSERT_READS_AS("mastermind", "My items\n4:bb=gr,bd=oo\nb; 4 : BB = rg bd=OO\n", "4:bb=gr,bd=oo", "4:bb=gr,bd=oo");
    ASSERT_READS_AS("mastermind", "{'colours':['ROYGBP', '220000'],\n 'pins':2, 'tried':[['OO', 'RR']], 'triesLeft':1}",
                    "RO:OO=rr");
    ASSERT_READS_AS("mastermind",
                    "id\tquestion\tcorrect_answer\n7\t{'colours':['ROYGBP', '202200'], 'pins':2, "
                    "'tried':[['YR', 'OR'], ['GG', 'GR']], 'triesLeft':1}\tRG\n",
                    "RYG:YR=or,GG=gr");
    assert_refused("mastermind", "4:bb=gr\n4:bb=gr,be=oo\n", ":2: the guess “be”");
    assert_refused("mastermind", "4:bb=g\n", "feedback");
    assert_refused("mastermind", "4:aaaaaa=rrrrrr\n", "at most 5 pins");
    g_autoptr(ScLevelSet) doubtful = try_levels("mastermind", "g2 3:aa=gr,bb=rr\ng4 3:aa=gr,bc=rr\n", NULL);
    assert_said(doubtful->notes, "g2: it has several answers");
    assert_said(doubtful->notes, "g4: it has no answer");
}

/* Both orders of the clues end in one node, and the second clue alone does too. */
static void test_network_and_answers(void) {
    g_autoptr(ScSpace) space = space_of("mastermind", "4:bb=gr,bd=oo", NULL);
    g_assert_true(sc_space_n_nodes(space) == 3 && space->lsp == 1 && sc_graph_n_edges(space->graph) == 3);
    g_autofree char *log = scratch_file("log.csv", "player,move,rt\na,L1,1\na,2,2\nb,db,5\nc,L2,1\nc,L1,1\nc,bd,1\n");
    g_autoptr(ScTable) table = CLI_TABLE("routes", "4:bb=gr,bd=oo", log, "--puzzle", "mastermind");
    g_assert_cmpfloat(number_at(table, 0, "relative_length"), ==, 2);
    g_assert_true(number_at(table, 1, "correct") == 1 && number_at(table, 1, "time_s") == 5);
    g_assert_true(isnan(number_at(table, 1, "optimal")));
    g_assert_true(number_at(table, 2, "solved") == 0 && number_at(table, 2, "correct") == 0);
    g_assert_cmpstr(text_at(table, 2, "answer"), ==, "bd");
}

/* Every listed item has one answer, needs each clue, and both of its tableaux end in that answer. */
static void test_items(void) {
    g_autoptr(ScTable) two = CLI_TABLE("items", "--colors", "2"), all = CLI_TABLE("items");
    g_assert_cmpuint(sc_table_n_rows(two), ==, 2);
    for (guint row = 0; row < sc_table_n_rows(all); row++) {
        g_autoptr(ScLevel) level = level_of("mastermind", text_at(all, row, "board"), NULL);
        const MmLevel *own = mm_level(level);
        g_autofree char *answer = sc_level_move_text(level, MM_ANSWER + own->answer);
        g_assert_cmpuint(mm_count_answers(own), ==, 1);
        for (guint clue = 0; clue < own->item.n_clues; clue++)
            g_assert_cmpuint(own->n_codes[mm_all_clues(&own->item) ^ 1U << clue], >, 1);
        for (gboolean least = FALSE; least <= TRUE; least++) {
            g_autoptr(MmTableau) tableau = mm_tableau_new(&own->item, least);
            const guint steps = tableau->steps[0] + tableau->steps[1] + tableau->steps[2] + tableau->steps[3];
            g_autofree char *worlds =
                mm_literals_worlds(&own->item, g_array_index(tableau->branches, MmBranch, steps - 1).branch);
            g_assert_cmpstr(worlds, ==, answer);
        }
    }
}

static void test_rating_rule(void) {
    g_assert_cmpfloat(sc_rating_expected_score(0, 1), ==, 0);
    assert_close(sc_rating_expected_score(0.5, 2), 2 * (exp(2) + 1) / (exp(2) - 1) - 2);
    g_autofree char *log =
        scratch_file("log.csv", "Child;Item;Response;RT (ms)\na;item-1;ba;15000\nb;item-1;ab;30000\n");
    g_autoptr(ScTable) table = CLI_TABLE("ratings", "item-1", log);
    assert_close(number_at(table, 0, "rating"), -0.075 + 0.1 * (0.5 + sc_rating_expected_score(0.075, 1)));
    static const char *const spellings[][2] = {{"15 s", "30000 ms"}, {"0:15", "00:00:30"}};
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *text = g_strdup_printf("child,item,answer,time\na,item-1,ba,%s\nb,item-1,ab,%s\n",
                                                spellings[i][0], spellings[i][1]);
        g_free(scratch_file("log.csv", text));
        g_autoptr(ScTable) same = CLI_TABLE("ratings", "item-1", log);
        assert_close(number_at(same, 0, "rating"), number_at(table, 0, "rating"));
    }
    g_free(scratch_file("log.csv", "child,item,answer,time\na,item-1,ba,15\na.,item-1,ba,15\n"));
    g_auto(Run) twins = RUN_CLI("ratings", "item-1", log);
    assert_contains(twins.err, "“a” and “a.” differ only by a final stop");
    g_free(scratch_file("log.csv", "child,item,answer,time\na,item-1,ba,14:03:22\n"));
    ASSERT_REFUSED(1, ":2: column “time” has no usable value", "ratings", "item-1", log);
}

/* Each answer is between equals, so that nothing is expected, and the surprise is the score. */
static void test_own_parameters(void) {
    g_autofree char *items = scratch_file("own.csv", "level,board,start_rating,item_k,discrimination,time_limit_s\n"
                                                     "x,2:ab=oo,3,0.5,0.1,20\ny,3:ab=oo,,,,\nz,4:ab=oo,-7,,,\n");
    g_autofree char *log =
        scratch_file("log.csv", "player_k,player_start_rating,player,level,answer,time_s\n2,3,p,x,ba,5\n,,q,y,ab,30\n");
    g_autoptr(ScTable) of_items = CLI_TABLE("ratings", items, log, "--item-k", "0.2");
    assert_close(number_at(of_items, 0, "rating"), 3 - 0.5 * 1.5);
    assert_close(number_at(of_items, 1, "rating"), 0.2 * 0.5);
    assert_close(number_at(of_items, 2, "rating"), -7);

    g_autoptr(ScTable) of_players = CLI_TABLE("ratings", items, log, "--player-k", "0.4", "--table", "players");
    assert_close(number_at(of_players, 0, "rating"), 3 + 2 * 1.5);
    assert_close(number_at(of_players, 1, "rating"), -0.4 * 0.5);

    g_free(scratch_file("own.csv", "level,board,time_limit_s\nx,2:ab=oo,0\ny,3:ab=oo,9\n"));
    ASSERT_REFUSED(1, "level x: column “time_limit_s”", "ratings", items, log);
}

/* The answer is db. Of the 15 other codes, 10 break the first clue and all break the second. */
static void test_errors(void) {
    g_autofree char *items = scratch_file("one.csv", "level,board\nx,4:bb=gr bd=oo\n");
    g_autofree char *log = scratch_file("log.csv", "player,level,answer\np,x,aa\nq,x,bd\nr,x,db\ns,x,bd\n");
    g_autoptr(ScTable) answers = CLI_TABLE("errors", items, log);
    g_assert_cmpuint(sc_table_n_rows(answers), ==, 2);
    g_assert_cmpstr(text_at(answers, 0, "answer"), ==, "bd");
    g_assert_cmpstr(text_at(answers, 0, "broken_clues"), ==, "bd=oo");
    g_assert_cmpstr(text_at(answers, 1, "broken"), ==, "L1 L2");
    assert_close(number_at(answers, 0, "share_of_answers"), 0.5);

    g_autoptr(ScTable) clues = CLI_TABLE("errors", items, log, "--table", "broken-clues");
    assert_close(number_at(clues, 0, "share"), 1 / 3.0);
    assert_close(number_at(clues, 0, "chance"), 10 / 15.0);
    assert_close(number_at(clues, 1, "chance"), 1);
}

/* Ratings that are a sum of a model's terms are its fitted values. */
static void test_fitted_values(void) {
    g_auto(Run) listed = RUN_CLI("items", "--colors", "4", "--format", "csv");
    g_autofree char *items = scratch_file("items.csv", listed.out);
    g_autoptr(ScTable) measures = measure(items);
    g_autoptr(ScTable) boards = CLI_TABLE("items", "--colors", "4");
    g_autoptr(GString) text = g_string_new("board;rating\n");
    for (guint i = 0; i < sc_table_n_rows(measures); i++) {
        const double rating = 2 * number_at(measures, i, "sum0_shortcut") - 5 * number_at(measures, i, "allcolin") - 9;
        g_string_append_printf(text, "%s;%d\n", text_at(boards, i, "board"), (int)rating);
    }

    g_autofree char *rated = scratch_file("rated.csv", text->str);
    g_autoptr(ScTable) fitted = CLI_TABLE("compare", rated, "--table", "fitted");
    g_assert_cmpuint(sc_table_n_rows(fitted), ==, sc_table_n_rows(measures));
    for (guint i = 0; i < sc_table_n_rows(fitted); i++)
        g_assert_cmpfloat_with_epsilon(number_at(fitted, i, "fitted_sum0_shortcut"), number_at(fitted, i, "rating"),
                                       1e-6);
}

static void test_report_has_answers(void) {
    g_autofree char *items = scratch_file("one.csv", "level,board\nx,4:bb=gr bd=oo\n");
    g_autofree char *log = scratch_file("log.csv", "player,level,move,rt\np,x,L1,20\np,x,bd,10\n");
    g_autofree char *folder = scratch_file("report", NULL);
    g_free(CLI("report", items, log, "--puzzle", "mastermind", "-o", folder));

    static const char *const expected[][2] = {
        {"item-ratings.csv", ",0.05,1,0,30"},
        {"player-ratings.csv", "p,-0.05,"},
        {"wrong-answers.csv", "x,bd,1,"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autofree char *path = g_build_filename(folder, "tables", expected[i][0], NULL);
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        assert_contains(text, expected[i][1]);
    }
}

/* Under the model a score s in (−1, 1) has a density in proportion to exp(lead × s). */
static double draw_score(double lead, ScRandom *random) {
    return log(exp(-lead) + sc_random_unit(random) * (exp(lead) - exp(-lead))) / lead;
}

/* Simulated players, on items whose difficulty is a sum of their measures. */
static void test_recovery(void) {
    g_auto(Run) listed = RUN_CLI("items", "--format", "csv");
    g_autofree char *items = scratch_file("items.csv", listed.out);
    g_autoptr(ScTable) measures = measure(items);
    g_autoptr(GString) text = g_string_new("player,level,correct,time_s\n");
    const guint n_items = sc_table_n_rows(measures);
    ScRandom random = {5};
    for (guint i = 0; i < 300 * n_items; i++) {
        const guint player = sc_random_below(&random, 50), item = sc_random_below(&random, n_items);
        const double difficulty = 0.5 * number_at(measures, item, "least_or") - number_at(measures, item, "least_oo");
        const double score = draw_score(player / 25.0 - 0.501 - difficulty, &random);
        g_string_append_printf(text, "p%u,%s,%d,%f\n", player, text_at(measures, item, "level"), score > 0,
                               60 * (1 - fabs(score)));
    }
    g_autofree char *log = scratch_file("log.csv", text->str);
    g_auto(Run) rated = RUN_CLI("ratings", items, log, "--format", "csv");
    g_autofree char *ratings = scratch_file("ratings.csv", rated.out);
    g_autoptr(ScTable) fits = CLI_TABLE("compare", ratings),
                       terms = CLI_TABLE("compare", ratings, "--table", "coefficients");
    g_autoptr(ScTable) spread = CLI_TABLE("compare", ratings, "--table", "spread");
    g_assert_cmpfloat(number_at(fits, row_with(fits, "model", "tableaux_least"), "r2"), >, 0.9);
    g_assert_cmpfloat(number_at(fits, row_with(fits, "model", "basic"), "r2"), <, 0.6);
    g_assert_cmpfloat_with_epsilon(number_at(terms, row_with(terms, "term", "least_or"), "estimate"), 0.5, 0.06);
    g_assert_cmpfloat(number_at(spread, 0, "sd_min"), <, number_at(spread, 0, "sd_mean"));
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/mastermind/thesis-examples", test_thesis_examples);
    g_test_add_func("/mastermind/elimination-power", test_elimination_power);
    g_test_add_func("/mastermind/feedback", test_feedback);
    g_test_add_func("/mastermind/spellings", test_spellings);
    g_test_add_func("/mastermind/network-and-answers", test_network_and_answers);
    g_test_add_func("/mastermind/items", test_items);
    g_test_add_func("/mastermind/rating-rule", test_rating_rule);
    g_test_add_func("/mastermind/recovery", test_recovery);
    g_test_add_func("/mastermind/own-parameters", test_own_parameters);
    g_test_add_func("/mastermind/errors", test_errors);
    g_test_add_func("/mastermind/fitted-values", test_fitted_values);
    g_test_add_func("/mastermind/report-has-answers", test_report_has_answers);
    return g_test_run();
}
