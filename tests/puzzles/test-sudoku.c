#include "base/random.h"
#include "models/sudoku/model.h"
#include "puzzles/fixtures.h"
#include "space/sample.h"

#define EASY "3.9...51.865791.4224...89.6.1.94...55921364877...82.6.1.64...2348.625791.27...6.4"
#define HARD "5..98..67......91......1..5.14....3....736....3....79.3..5......87......69..78..1"
#define EMPTY_ROWS "........................................................................"

/* Figure 1 of the paper. */
#define FIGURE_1 "1.82.46.3..49.35..53..6..244..6.7..889.3.5.47.2..9..6.74.5.6.19..3.4.8..6.17.94.2"

/* A full grid in which r1c1, r1c2, r1c4, r2c3 and r5c5 (1, 2, 4, 6 and 9) are emptied. */
#define FIVE_EMPTY "..3.5678945.7891237891234562345678915678.1234891234567345678912678912345912345678"

static char *spelt(const char *grid, const char *empty, const char *between, const char *row_end) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < SU_SQUARES; i++) {
        g_string_append_len(text, grid[i] == '.' ? empty : grid + i, grid[i] == '.' ? -1 : 1);
        g_string_append(text, i % SU_SIDE == SU_SIDE - 1 ? row_end : between);
    }
    return g_string_free(text, FALSE);
}

static void test_spellings(void) {
    static const char *const forms[][4] = {
        {"0", "", "", "\n"},          {".", "", "\n", "\n"},
        {"0", "", "\n", "Grid 02\n"}, {".", " ", "\n", ""},
        {"", "\t", "\n", "\n"},       {"", ";", "\r\n", ";;;;;;;;\n"},
        {"-", "", "", "\nb "},        {"", ",", "\n", ",,,,,,,,\n,,,,,,,,\n"},
        {"0", ", ", "],\n", "\n"},    {"_", "|", "|\n+---+---+\n", "\n"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *easy = spelt(EASY, forms[i][0], forms[i][1], forms[i][2]);
        g_autofree char *hard = spelt(HARD, forms[i][0], forms[i][1], forms[i][2]);
        g_autofree char *text = g_strconcat(easy, forms[i][3], hard, NULL);
        ASSERT_READS_AS("sudoku", text, EASY, HARD);
    }
    g_autofree char *rows = spelt(EASY, ".", " ", "\n");
    g_autofree char *framed = g_strconcat(".-----.-----.\n", rows, "'-----'-----'\n", NULL);
    g_autofree char *saved = g_strconcat("[Puzzle]\n", rows, "[State]\n", rows, "[PencilMarks]\n12,4567,89\n", NULL);
    ASSERT_READS_AS("sudoku", framed, EASY);
    ASSERT_READS_AS("sudoku", saved, EASY);
    ASSERT_READS_AS("sudoku", "Game No.,Sudoku Puzzle,score\n7," EASY ",2\n", EASY);
    assert_refused("sudoku", EASY "\n" EASY "1\n", ":2: the grid has 82 squares");
    assert_refused("sudoku", "3.9...51.\n865791.4\n", ":2: the line has 8 squares");
    assert_refused("sudoku", "3.9...51.\n865791.42\n", "2 rows");
    assert_refused("sudoku", "id,sudoku\n1,3.09001E+80\n", "spreadsheet");
}

static void test_solutions(void) {
    g_autoptr(ScLevelSet) levels = try_levels("sudoku",
                                              "one " EASY "\nmany 12345678." EMPTY_ROWS "\ntwice 11......." EMPTY_ROWS
                                              "\nnone 3.9..451.865791.4224...89.6.1.94...55921364877...82.6.1.64...23"
                                              "48.625791127...6..\n",
                                              NULL);
    g_assert_cmpuint(levels->notes->len, ==, 3);
    assert_said(levels->notes, "level many: it has several solutions");
    assert_said(levels->notes, "level twice: it has no solution");
    g_autoptr(ScSpace) many = space_of("sudoku", "12345678." EMPTY_ROWS, NULL);
    g_autoptr(ScSpace) none = space_of("sudoku", "11......." EMPTY_ROWS, NULL);
    g_assert_cmpuint(many->lsp, ==, 73);
    g_assert_cmpuint(none->lsp, ==, SC_UNREACHABLE);
}

static void test_rules(void) {
    SuGrid grid;
    g_assert_true(su_parse_grid(FIVE_EMPTY, &grid, NULL));
    const SuScores distinct = su_scores(&grid, SU_READING_DISTINCT);
    const SuScores summed = su_scores(&grid, SU_READING_SUM);
    g_assert_cmpuint(distinct.of[SU_RULE_AROUND][0], ==, 4);
    g_assert_cmpuint(summed.of[SU_RULE_AROUND][0], ==, 3 + 1 + 3);
    g_assert_cmpuint(distinct.of[SU_RULE_AROUND][40], ==, 1);
    g_assert_cmpuint(distinct.of[SU_RULE_BOX][11], ==, 3);
    g_assert_cmpuint(distinct.of[SU_RULE_LINE][0], ==, 1);
    static const struct {
        const char *rules;
        guint proposed;
    } cases[] = {{"1:1,3:3", 1}, {"1:3", 3}, {"2:1", 2}, {"2:3,1:1", 5}, {"naked", 5}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        SuHierarchy hierarchy;
        guint8 proposed[SU_SQUARES];
        g_assert_true(su_hierarchy_parse(cases[i].rules, &hierarchy, NULL));
        g_assert_cmpuint(su_propose(&hierarchy, &distinct, proposed), ==, cases[i].proposed);
    }
    g_auto(Run) bad = RUN_CLI("measure", EASY, "--puzzle", "sudoku", "--rules", "4:1");
    g_auto(Run) misplaced = RUN_CLI("measure", "lot-01", "--rules", "1:1");
    g_assert_true(bad.status == 2 && misplaced.status == 2);
    assert_contains(misplaced.err, "--puzzle sudoku");
}

/* Rule 2 with threshold 1 proposes 2, 1, 1, 0, 0 and 1 squares of 5, 4, 4, 3, 2 and 1. */
static void test_ratios(void) {
    static const char *const logs[] = {
        "move\nr5c5=9\nr1c4=7\nr1c4=0\nr1c4=4\nr1c1=1\nr1c2=2\nr2c3=6\n",
        "Row;Col;Value\n5;5;9\n1;4;7\n1;4;\n1;4;4\n1;1;1\n1;2;2\n2;3;6\n",
        "cell,digit,action\nR5C5,9,enter\nr1c4,7,enter\nr1c4,7,erase\nr1c4,4,enter\nr1c1,1,\nr1c2,2,\nr2c3,6,\n",
        "r5c5=9 r1c4=7 undo r1c4=4 r1c4=4 r1c1=1 r1c2=2 r2c3=6\n",
    };
    for (guint i = 0; i < G_N_ELEMENTS(logs); i++) {
        g_autofree char *log = scratch_file("log.csv", logs[i]);
        g_autoptr(ScTable) table =
            CLI_TABLE("routes", FIVE_EMPTY, log, "--puzzle", "sudoku", "--rules", "2:1", "--per", "level");
        assert_close(number_at(table, 0, "output_ratio"), 100.0 * 5 / 19);
        assert_close(number_at(table, 0, "cover_ratio"), 100.0 * 3 / 5);
        assert_close(number_at(table, 0, "entry_cover_ratio"), 100.0 * 4 / 6);

        /* Each proposed square has one digit, and the first entry in r1c4 is another. */
        assert_close(number_at(table, 0, "pair_output_ratio"), 100.0 * 5 / (9 * 19));
        assert_close(number_at(table, 0, "pair_cover_ratio"), 100.0 * 2 / 5);
        assert_close(number_at(table, 0, "pair_entry_cover_ratio"), 100.0 * 3 / 6);
        assert_close(number_at(table, 0, "single_ratio"), 100.0 * 5 / 6);
        g_assert_cmpfloat(number_at(table, 0, "wrong_entries"), ==, 1);
        g_assert_cmpfloat(number_at(table, 0, "erasures"), ==, 1);
        g_assert_cmpfloat(number_at(table, 0, "mean_moves"), ==, 7);
    }
}

static void test_readings(void) {
    /* In Figure 1, r1c2 has 3 empty squares in its row, 5 in its column and 4 in its box; r2c1 has 5, 3 and 4; and
     * r2c2 has 5, 5 and 4. */
    SuGrid grid;
    g_assert_true(su_parse_grid(FIGURE_1, &grid, NULL));
    const SuScores any = su_scores(&grid, SU_READING_ANY);
    g_assert_cmpuint(any.of[SU_RULE_AROUND][1], ==, 3);
    g_assert_cmpuint(any.of[SU_RULE_AROUND][9], ==, 3);
    g_assert_cmpuint(any.of[SU_RULE_AROUND][10], ==, 4);

    g_auto(Run) never = RUN_CLI("measure", EASY, "--puzzle", "sudoku", "--rule1", "sum", "--rules", "1:2,2:1,3:3");
    g_assert_cmpint(never.status, ==, 2);
    assert_contains(never.err, "1:2 can never fire");
    g_free(CLI("measure", EASY, "--puzzle", "sudoku", "--rule1", "sum", "--rules", "1:3"));

    /* A study stores the default rules, and must open with them. */
    g_autofree char *study = scratch_file("summed.statescape", NULL);
    g_free(CLI("import", study, EASY, "--puzzle", "sudoku", "--rule1", "sum", "--no-layouts"));
    g_free(CLI("measure", study));

    g_auto(Run) named = RUN_CLI("measure", study, "--rules", "1:1,2:1");
    g_assert_cmpint(named.status, ==, 2);
    assert_contains(named.err, "1:1 can never fire");

    /* The reading alone can silence a rule that the study was given. */
    g_autofree char *own_rules = scratch_file("own-rules.statescape", NULL);
    g_free(CLI("import", own_rules, EASY, "--puzzle", "sudoku", "--rules", "1:1,2:1", "--no-layouts"));
    g_auto(Run) summed = RUN_CLI("measure", own_rules, "--rule1", "sum");
    g_assert_cmpint(summed.status, ==, 2);
    assert_contains(summed.err, "1:1 can never fire");
}

/* In a grid with only 1 to 7 in its first row, r1c8 and r1c9 both take 8 and 9, and neither is a single. */
static void test_pairs(void) {
    static const struct {
        const char *grid;
        const char *rules;
        guint pairs;
    } cases[] = {
        {"1234567.." EMPTY_ROWS, "3:2", 4},
        {"1234567.." EMPTY_ROWS, "3:2:single", 0},
        {"1234567.." EMPTY_ROWS, "3:2:naked,3:2:fitting", 4},
        {"12345678." EMPTY_ROWS, "2:9:hidden", 1},
        {"12345678." EMPTY_ROWS, "2:6:hidden", 0},
        {FIVE_EMPTY, "naked", 5},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        SuGrid grid;
        SuHierarchy hierarchy;
        g_assert_true(su_parse_grid(cases[i].grid, &grid, NULL));
        g_assert_true(su_hierarchy_parse(cases[i].rules, &hierarchy, NULL));

        const SuScores scores = su_scores(&grid, SU_READING_DISTINCT);
        SuDigits proposed[SU_SQUARES];
        g_assert_cmpuint(su_propose_pairs(&hierarchy, &scores, proposed), ==, cases[i].pairs);
    }

    g_assert_false(su_hierarchy_parse("3:2:some", &(SuHierarchy){0}, NULL));
}

/* Two proposed squares of five are filled. */
static void test_unfinished(void) {
    g_autofree char *log = scratch_file("log.csv", "move\nr5c5=9\nr1c4=4\n");
    g_autoptr(ScTable) table = CLI_TABLE("routes", FIVE_EMPTY, log, "--puzzle", "sudoku", "--rules", "2:1");
    assert_close(number_at(table, 0, "cover_ratio"), 40);
    assert_close(number_at(table, 0, "entry_cover_ratio"), 100);

    g_auto(Run) by_start = RUN_CLI("fit", FIVE_EMPTY, log);
    assert_contains(by_start.err, "--cover-of entries");

    g_autoptr(ScTable) by_entries = CLI_TABLE("fit", FIVE_EMPTY, log, "--cover-of", "entries");
    g_assert_cmpstr(text_at(by_entries, 1, "rules"), ==, "2:1");
    assert_close(number_at(by_entries, 1, "cover_ratio"), 40);
}

/* Rule 2 with threshold 4 proposes least if the two boxes with five empty squares come last, one after the other:
 * 7 boxes give 28 + 27 + … + 1 squares, and each of the two 4 + 3 + 2 + 1, of 38 + 37 + … + 1. */
static void test_least_output_of_figure_1(void) {
    static const guint boxes[] = {0, 1, 2, 4, 6, 7, 8, 3, 5};
    g_autoptr(ScLevel) level = level_of("sudoku", FIGURE_1, NULL);
    const SuLevel *sudoku = su_level(level);

    g_autoptr(GString) moves = g_string_new("move\n");
    for (guint i = 0; i < G_N_ELEMENTS(boxes); i++)
        for (guint square = 0; square < SU_SQUARES; square++)
            if (su_unit_of(square, SU_IN_BOX) == 2 * SU_SIDE + boxes[i] && !sudoku->givens.digits[square])
                g_string_append_printf(moves, "r%uc%u=1\n", square / SU_SIDE + 1, square % SU_SIDE + 1);

    g_autofree char *log = scratch_file("log.csv", moves->str);
    g_autoptr(ScTable) table = CLI_TABLE("routes", FIGURE_1, log, "--puzzle", "sudoku", "--rules", "2:4");
    assert_close(number_at(table, 0, "output_ratio"), 100.0 * (406 + 10 + 10) / 741);
}

/* Simulated solvers who take any square that the rules propose, and else the first empty one. */
static char *simulate_log(const char *rules) {
    g_autoptr(ScLevel) level = level_of("sudoku", HARD, NULL);
    g_autoptr(GString) log = g_string_new("player,move\n");
    ScRandom random = {3};
    SuHierarchy hierarchy;
    g_assert_true(su_hierarchy_parse(rules, &hierarchy, NULL));
    for (guint player = 0; player < 20; player++)
        for (SuGrid grid = su_level(level)->givens; su_count_empty(&grid);) {
            const SuScores scores = su_scores(&grid, SU_READING_DISTINCT);
            guint8 proposed[SU_SQUARES];
            const guint count = su_propose(&hierarchy, &scores, proposed);
            guint square = 0;
            while (count ? !proposed[square] : grid.digits[square])
                square = count ? sc_random_below(&random, SU_SQUARES) : square + 1;
            grid.digits[square] = su_level(level)->solution.digits[square];
            g_string_append_printf(log, "p%u,r%uc%u=%u\n", player, square / 9 + 1, square % 9 + 1, grid.digits[square]);
        }
    return scratch_file("log.csv", log->str);
}

static void test_fit(void) {
    g_autofree char *log = simulate_log("3:2,2:6");
    g_autoptr(ScTable) fit = CLI_TABLE("fit", HARD, log);
    g_assert_cmpuint(sc_table_n_rows(fit), ==, 4);
    for (guint row = 0; row < 4; row++) {
        g_autoptr(ScTable) plain = CLI_TABLE("routes", HARD, log, "--puzzle", "sudoku", "--per", "level", "--rules",
                                             text_at(fit, row, "rules"));
        assert_close(number_at(fit, row, "output_ratio"), number_at(plain, 0, "output_ratio"));
        assert_close(number_at(fit, row, "cover_ratio"), number_at(plain, 0, "cover_ratio"));
        g_assert_cmpfloat(number_at(fit, row, "cover_ratio"), >, 90);
        g_assert_cmpfloat(number_at(fit, 3, "output_ratio"), <=, number_at(fit, row, "output_ratio"));
    }
    g_autoptr(ScTable) strict = CLI_TABLE("fit", HARD, log, "--cover", "99.99");
    g_assert_cmpstr(text_at(strict, 3, "rules"), ==, "3:2,2:6");
    g_autofree char *study = scratch_file("it.statescape", NULL);
    g_auto(Run) imported = RUN_CLI("import", study, HARD, log, "--puzzle", "sudoku", "--rules", "3:2,2:6");
    g_autoptr(ScTable) stored = CLI_TABLE("routes", study, "--per", "level");
    g_assert_cmpfloat(number_at(stored, 0, "cover_ratio"), ==, 100);
}

/* `routes` judges each entry anew, and so checks the tallies. */
static void assert_routes_agree(const char *log, const ScTable *fit, const char *output, const char *cover) {
    for (guint row = 0; row < sc_table_n_rows(fit); row++) {
        g_autoptr(ScTable) plain = CLI_TABLE("routes", HARD, log, "--puzzle", "sudoku", "--per", "level", "--rules",
                                             text_at(fit, row, "rules"), "--rule1", text_at(fit, row, "rule1"));
        assert_close(number_at(fit, row, "output_ratio"), number_at(plain, 0, output));
        assert_close(number_at(fit, row, "cover_ratio"), number_at(plain, 0, cover));
    }
}

static void test_fit_readings_and_pairs(void) {
    g_autofree char *log = simulate_log("3:4:single,2:9:single");
    g_autoptr(ScTable) readings = CLI_TABLE("fit", HARD, log, "--table", "rule-readings");
    g_assert_cmpuint(sc_table_n_rows(readings), ==, 6);
    g_assert_cmpstr(text_at(readings, 5, "rule1"), ==, "any");
    assert_routes_agree(log, readings, "output_ratio", "cover_ratio");

    g_autoptr(ScTable) pairs = CLI_TABLE("fit", HARD, log, "--table", "pair-fit");
    g_assert_cmpuint(sc_table_n_rows(pairs), ==, 4);
    assert_contains(text_at(pairs, 3, "rules"), "3:4:single");
    assert_routes_agree(log, pairs, "pair_output_ratio", "pair_cover_ratio");
}

static void test_network(void) {
    g_autoptr(ScSpace) space = space_of("sudoku", EASY, NULL);
    ScNode rim = SC_START_NODE;
    while (space->final[rim] || sc_adjacency_degree(&space->graph->arcs, rim))
        rim++;
    g_autoptr(GPtrArray) trails = sc_trails_new();
    g_ptr_array_add(trails, sc_space_trail_to(space, rim));
    g_autoptr(ScSpace) wider = sc_space_widen(space, trails, NULL, NULL);
    g_auto(ScSuccessors) proposed = sc_successors_new(space->level);
    sc_successors_of(&proposed, sc_space_state(space, rim));
    g_assert_cmpuint(sc_adjacency_degree(&wider->graph->arcs, sc_space_find(wider, sc_space_state(space, rim))), ==,
                     proposed.count);
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++)
        g_assert_cmpuint(wider->to_goal[sc_space_find(wider, sc_space_state(space, node))], ==,
                         30 - space->from_start[node]);
    /* Where all five squares are proposed, four more rounds reach every subset of them. */
    g_autoptr(ScTable) all = CLI_TABLE("graph", FIVE_EMPTY, "--puzzle", "sudoku", "--rules", "2:9", "--expand", "4");
    g_autofree char *log = scratch_file("log.txt", "r1c1=9\n");
    g_autoptr(ScTable) astray =
        CLI_TABLE("graph", FIVE_EMPTY, "--puzzle", "sudoku", "--rules", "2:9", "--expand", "4", "--plays", log);
    g_assert_cmpuint(sc_table_n_rows(all), ==, 32);
    g_assert_cmpuint(sc_table_n_rows(astray), ==, 32 + 16);
    g_assert_cmpfloat(number_at(all, 0, "partial"), ==, 1);
}

static void test_difficulty(void) {
    g_autoptr(ScTable) small = CLI_TABLE("measure", FIVE_EMPTY, "--puzzle", "sudoku");
    assert_close(number_at(small, 0, "deducible_mean"), 3);
    g_assert_cmpfloat(number_at(small, 0, "waves"), ==, 1);
    g_autofree char *path = reference_path("levels/sudoku-344.csv");
    if (!path)
        return;
    g_auto(Run) measured = RUN_CLI("measure", path, "--puzzle", "sudoku", "--format", "csv");
    g_assert_cmpstr(measured.err, ==, "");
    g_autofree char *table = scratch_file("measures.csv", measured.out);
    g_autoptr(ScTable) result = CLI_TABLE("correlate", table, "--with", "D_TO");
    const guint row = row_with(result, "column", "deducible_mean");
    g_assert_cmpfloat(number_at(result, row, "n"), ==, 344);
    g_assert_cmpfloat(number_at(result, row, "spearman"), <, -0.7);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/sudoku/spellings", test_spellings);
    g_test_add_func("/sudoku/solutions", test_solutions);
    g_test_add_func("/sudoku/rules", test_rules);
    g_test_add_func("/sudoku/ratios", test_ratios);
    g_test_add_func("/sudoku/readings", test_readings);
    g_test_add_func("/sudoku/pairs", test_pairs);
    g_test_add_func("/sudoku/unfinished", test_unfinished);
    g_test_add_func("/sudoku/least-output-of-figure-1", test_least_output_of_figure_1);
    g_test_add_func("/sudoku/fit", test_fit);
    g_test_add_func("/sudoku/fit-readings-and-pairs", test_fit_readings_and_pairs);
    g_test_add_func("/sudoku/network", test_network);
    g_test_add_func("/sudoku/difficulty", test_difficulty);
    return g_test_run();
}
