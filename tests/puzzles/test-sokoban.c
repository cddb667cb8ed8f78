/* Sokoban's rules, files and routes. */
#include "base/random.h"
#include "puzzles/fixtures.h"

#define SOKOBAN "--puzzle", "sokoban"
#define ROOM "######|#----#|#@$-.#|######"
#define NOOK "######|###-.#|#@$--#|#----#|######"

static void test_study_levels(void) {
    g_autofree char *levels = reference_path("sokoban/study.xsb");
    g_autoptr(GPtrArray) expected = reference_rows("sokoban/study-expected.csv", ",", TRUE);
    if (!levels || !expected)
        return;

    g_autoptr(ScTable) steps = CLI_TABLE("measure", levels, SOKOBAN);
    g_autoptr(ScTable) pushes = CLI_TABLE("measure", levels, SOKOBAN, "--metric", "pushes");
    g_autoptr(ScTable) folded = CLI_TABLE("measure", levels, SOKOBAN, "--fold-dead");
    g_assert_cmpuint(expected->len, ==, 24);

    for (guint i = 0; i < expected->len; i++) {
        char **cells = expected->pdata[i];
        const guint row = row_with(steps, "level", cells[0]);
        const double nodes = g_ascii_strtod(cells[1], NULL);
        const double dead = g_ascii_strtod(cells[2], NULL);

        g_assert_cmpfloat(number_at(steps, row, "nodes"), ==, nodes);
        g_assert_cmpfloat(number_at(steps, row, "dead"), ==, dead);
        g_assert_cmpfloat(number_at(steps, row, "lsp"), ==, g_ascii_strtod(cells[3], NULL));
        g_assert_cmpfloat(number_at(pushes, row, "lsp"), ==, g_ascii_strtod(cells[4], NULL));
        g_assert_cmpfloat(number_at(steps, row, "lsp"), ==, g_ascii_strtod(cells[5], NULL));
        g_assert_cmpfloat(number_at(folded, row, "nodes") - number_at(folded, row, "dead"), ==, nodes - dead);
    }
}

static void assert_collection(const char *name, guint count, const char *first, const char *last) {
    g_autofree char *path = reference_path(name);
    if (!path)
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(ScLevelSet) set = sc_levels_open(sc_puzzle_find("sokoban", NULL), path, &(ScLevelOptions){0}, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(set->levels->len, ==, count);
    g_assert_cmpstr(sc_level_set_get(set, 0)->name, ==, first);
    g_assert_cmpstr(sc_level_set_get(set, count - 1)->name, ==, last);
}

static void test_puzzle_is_not_named(void) {
    g_autofree char *path = scratch_file("room.XSB", "######\n#    #\n#@$ .#\n######\n");
    g_autofree char *solved = CLI("solve", path, "--metric", "pushes");
    assert_contains(solved, "c3:R d3:R");

    ASSERT_REFUSED(1, "room.XSB", "solve", path, "--puzzle", "towers");
    ASSERT_REFUSED(1, "give --puzzle sokoban", "solve", "depot-06");

    g_autofree char *towers = scratch_file("towers.csv", "level,board\none,london:rg|b|>rb|g|\n");
    ASSERT_REFUSED(1, "towers.csv:2: ", "solve", towers);
    ASSERT_REFUSED(1, "can be read with --puzzle towers", "solve", towers);
}

static void test_a_log_refuses_another_puzzles_option(void) {
    g_autofree char *log = scratch_file("rooms.csv", "player,level,layout,moves\nann,one,######|#@$ .#|######,RR\n");
    g_autoptr(ScTable) measures = CLI_TABLE("measure", log);
    g_assert_cmpint(sc_table_value(measures, 0, "lsp").integer, ==, 2);

    ASSERT_REFUSED(2, "--goal does not apply", "measure", log, "--goal", "exit");
}

static void test_collections(void) {
    assert_collection("sokoban/microban.xsb", 155, "1", "155");
    assert_collection("sokoban/boxoban-hard.txt", 1000, "0", "999");
}

/* The log has no bumps. Two routes whose undo is missing happen to replay with one, and the rest are invalid. */
static void test_recorded_routes(void) {
    g_autofree char *log = reference_path("sokoban/tutorial-trials.csv");
    if (!log)
        return;

    g_autoptr(ScTable) attempts = CLI_TABLE("routes", log, SOKOBAN);
    guint n_clean = 0;
    guint n_valid = 0;
    for (guint row = 0; row < sc_table_n_rows(attempts); row++) {
        n_clean += number_at(attempts, row, "solved") == 1 && number_at(attempts, row, "put_backs") == 0;
        n_valid += number_at(attempts, row, "valid") == 1;
    }
    g_assert_cmpuint(sc_table_n_rows(attempts), ==, 878);
    g_assert_cmpuint(n_clean, ==, 724);
    g_assert_cmpuint(n_valid, ==, 726);
    assert_close(number_at(attempts, 0, "time_s"), 10.373);

    g_autoptr(ScTable) players = CLI_TABLE("routes", log, SOKOBAN, "--per", "player");
    g_assert_cmpuint(sc_table_n_rows(players), ==, 295);
}

static void test_boards(void) {
    static const char *const spellings[] = {
        "  ####\n###-.#\n#@$  #\n#    #\n######\n",
        "--####\n###_.#\n#pb--#\n#----#\n######",
        "2-4#|3#-.#|#@$2-#|#4-#|6#",
        "2-4#|\n3#-.#|\n#@$2-#|\n#2(--)#|\n6#\n",
        "level,board\nit,  ####/### .#/#@$  #/#    #/######\n",
        "level,board\nit,\"  ####\n### .#\n#@$  #\n#    #\n######\"\n",
        "level,board\nit,--####\\n### .#\\n#@$  #\\n#    #\\n######\n",
        "level,layout\nit,\"['  ####', '### .#', '#@$  #', '#    #', '######']\"\n",
        "level;xsb\nit;\"[\"\"  ####\"\",\"\"### .#\"\",\"\"#@$  #\"\",\"\"#    #\"\",\"\"######\"\"]\"\n",
    };

    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_test_message("%s", spellings[i]);
        ASSERT_READS_AS("sokoban", spellings[i], NOOK);
    }

    ASSERT_READS_AS("sokoban", ROOM "\n" NOOK "\n", ROOM, NOOK);
    ASSERT_READS_AS("sokoban",
                    "level,board\nit,\"[['#','#','#','#','#'],['#','@','$','.','#'],['#','#','#','#','#']]\"",
                    "#####|#@$.#|#####");
}

static void test_bad_boards(void) {
    assert_refused("sokoban", "; a\n#####\n#@$.#\n## ##\n", ":2: the walls have a gap at row 3, column 3");
    assert_refused("sokoban", "#####\n#-$.#\n#####\n", "needs one man");
    assert_refused("sokoban", "######\n#@$$.#\n######\n", "it has 2 and 1");
    assert_refused("sokoban", "######\n#@x$.#\n######\n", "“x” is none of the characters");
    assert_refused("sokoban", "#######\n#@$.#$#\n#######\n", "row 2, column 6");
    assert_refused("sokoban", "99#|#@$.95-#|99#", "limit of 64");
    assert_refused("sokoban", "32#|#@$.27-#|20(#30-#|)32#", "limit of 502 floor cells");
    assert_refused("sokoban", "9999999999999999999999#|#@$.#|5#", "too large");
}

static void assert_titles(const char *pattern, const char *expected) {
    g_autoptr(GString) text = g_string_new(pattern);
    g_string_replace(text, "B\n", "#####\n#@$.#\n#####\n", 0);

    g_autoptr(GError) error = NULL;
    g_autoptr(ScLevelSet) set = try_levels("sokoban", text->str, &error);
    g_assert_no_error(error);

    g_autoptr(GString) titles = g_string_new(NULL);
    for (guint i = 0; i < set->levels->len; i++)
        g_string_append_printf(titles, "%s;", sc_level_set_get(set, i)->name);
    g_assert_cmpstr(titles->str, ==, expected);
}

static void test_titles(void) {
    assert_titles("B\n\nB\n", "1;2;");
    assert_titles("; By someone\n\n; one\n\nB\n\n; two\n'A motto'\n\nB\n", "one;two;");
    assert_titles("Level 1\nB\nLevel 2\nB\n", "Level 1;Level 2;");
    assert_titles("B\n; one\n\nB\n; two\n", "one;two;");
    assert_titles("Title: All\n\nB\nTitle: one\nAuthor: A\n\nB\nAuthor: A\nTitle: two\n", "one;two;");
    assert_titles("Title: All\n\nTitle: one\nB\n\nTitle: two\nAuthor: A\nB\n", "one;two;");
    assert_titles(":: File format\n\nStart\nB\n\nSolution\nrrUU\n\nNext\nB\nAuthor: A\n", "Start;Next;");
    assert_titles("; same\nB\n\n; same\nB\n", "same;same (2);");
}

static ScTable *attempts_of(const char *log, const char *metric) {
    g_autofree char *path = scratch_file("log.csv", log);
    return CLI_TABLE("routes", NOOK, path, SOKOBAN, "--metric", metric, "--keep-going");
}

/* The solution is R R d r U: five steps, of which three push. */
static void test_routes(void) {
    static const char *const logs[] = {
        "player,lurd\nann,RRdrU\n",
        "player,moves\nann,2RdrU\n",
        "player,moves\nann,rrdru\n",
        "player,moves\nann,RRDRU\n",
        "player,moves\nann,R R d r U\n",
        "player,steps\nann,\"['R', 'R', 'd', 'r', 'U']\"\n",
        "player,moves\nann,c3:R d3:R e3:U\n",
        "player,key\nann,ArrowRight\nann,ArrowRight\nann,ArrowDown\nann,ArrowRight\nann,ArrowUp\n",
        "player,direction\nann,right\nann,right\nann,down\nann,right\nann,up\n",
        "player,move\nann,R\nann,R\nann,d\nann,r\nann,U\n",
    };

    for (guint i = 0; i < G_N_ELEMENTS(logs); i++) {
        g_test_message("%s", logs[i]);
        g_autoptr(ScTable) steps = attempts_of(logs[i], "steps");
        g_autoptr(ScTable) pushes = attempts_of(logs[i], "pushes");
        g_assert_cmpuint(sc_table_n_rows(steps), ==, 1);
        g_assert_cmpfloat(number_at(steps, 0, "moves"), ==, 5);
        g_assert_cmpfloat(number_at(pushes, 0, "moves"), ==, 3);
        g_assert_cmpfloat(number_at(steps, 0, "optimal") + number_at(pushes, 0, "optimal"), ==, 2);
    }
}

static void test_bumps_and_wrong_case(void) {
    g_autoptr(ScTable) attempts = attempts_of("player,moves\nann,luRRdrU\nbob,rRdrU\ncy,RRDrU\n", "steps");

    g_assert_cmpfloat(number_at(attempts, 0, "put_backs"), ==, 2);
    g_assert_cmpfloat(number_at(attempts, 0, "optimal"), ==, 1);
    g_assert_cmpfloat(number_at(attempts, 1, "valid"), ==, 0);
    g_assert_cmpfloat(number_at(attempts, 2, "valid"), ==, 0);
}

/* The quick test of dead ends may overlook some, but never calls a living state lost. */
static void test_lost_states_are_dead(void) {
    const ScPuzzle *puzzle = sc_puzzle_find("sokoban", NULL);
    g_autoptr(ScLevelSet) levels = sc_levels_open(puzzle, NULL, &(ScLevelOptions){0}, NULL);
    guint n_lost = 0;

    for (guint i = 0; i < levels->levels->len; i++) {
        ScLevel *level = sc_level_set_get(levels, i);
        g_autoptr(ScSpace) space = sc_space_explore(level, &(ScExploreOptions){SC_DEFAULT_MAX_STATES}, NULL, NULL);
        for (ScNode node = 0; node < sc_space_n_nodes(space); node++) {
            const gboolean is_lost = puzzle->facts.is_lost(level, sc_space_state(space, node));
            g_assert_true(!is_lost || sc_space_is_dead(space, node));
            n_lost += is_lost;
        }
    }
    g_assert_cmpuint(n_lost, >, 0);
}

/* Random keys and undos give the same tables from a study as from the log, whichever metric it was imported under. */
static void test_random_play_is_stored(void) {
    static const char *const keys[] = {"left", "up", "right", "down"};
    static const char *const metrics[] = {"steps", "pushes"};

    ScRandom random = {11};
    g_autoptr(GString) text = g_string_new("player,move,rt_ms\n");
    for (guint player = 0; player < 20; player++) {
        g_string_append_printf(text, "p%u,up,500\n", player);
        for (guint i = 0; i < 60; i++) {
            const char *key = sc_random_below(&random, 6) == 0 ? "undo" : keys[sc_random_below(&random, 4)];
            g_string_append_printf(text, "p%u,%s,%u\n", player, key, 200 + sc_random_below(&random, 900));
        }
    }

    g_autofree char *log = scratch_file("random.csv", text->str);
    for (guint i = 0; i < 4; i++) {
        g_autofree char *name = g_strdup_printf("random-%u.statescape", i);
        g_autofree char *study = scratch_file(name, NULL);
        g_free(CLI("import", study, "depot-17", log, SOKOBAN, "--metric", metrics[i / 2]));

        g_autofree char *stored = CLI("routes", study, "--per", "move", "--metric", metrics[i % 2]);
        g_autofree char *read = CLI("routes", "depot-17", log, SOKOBAN, "--per", "move", "--metric", metrics[i % 2]);
        assert_contains(read, "undo");
        g_assert_cmpstr(stored, ==, read);
    }
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/sokoban/puzzle-is-not-named", test_puzzle_is_not_named);
    g_test_add_func("/sokoban/another-puzzles-option", test_a_log_refuses_another_puzzles_option);
    g_test_add_func("/sokoban/study-levels", test_study_levels);
    g_test_add_func("/sokoban/collections", test_collections);
    g_test_add_func("/sokoban/recorded-routes", test_recorded_routes);
    g_test_add_func("/sokoban/boards", test_boards);
    g_test_add_func("/sokoban/bad-boards", test_bad_boards);
    g_test_add_func("/sokoban/titles", test_titles);
    g_test_add_func("/sokoban/routes", test_routes);
    g_test_add_func("/sokoban/bumps-and-wrong-case", test_bumps_and_wrong_case);
    g_test_add_func("/sokoban/lost-states-are-dead", test_lost_states_are_dead);
    g_test_add_func("/sokoban/random-play-is-stored", test_random_play_is_stored);
    return g_test_run();
}
