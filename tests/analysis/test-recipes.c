/* What the rules settle, what is asked, and how a recipe is saved, applied and kept. */
#include "analysis/fixtures.h"
#include "route/preview.h"

/* No piece can go 22 cells, and B@2 is B-1. */
static void test_only_destinations_replay(void) {
    g_autoptr(ScPlays) plays = plays_of("player,piece,move\nann,B,2\nann,C,22\n", NULL);
    g_assert_cmpint(attempt_at(plays, 0)->ending, ==, SC_ENDING_SOLVED);
    assert_said(plays->notes, "destination=move");
}

static void test_rules_find_the_columns(void) {
    g_autoptr(ScPlays) plays = plays_of("player,action,response\nann,x7,B-1\nann,x9,C+1\n", NULL);
    g_assert_cmpint(attempt_at(plays, 0)->ending, ==, SC_ENDING_SOLVED);
}

static void test_pegs_counted_from_zero(void) {
    g_autofree char *log = scratch_file("pegs.csv", "player,from,to\nann,0,1\nann,0,2\nann,1,2\n");
    g_autoptr(ScTable) attempts = CLI_TABLE("routes", "hanoi:2", log, "--puzzle", "towers");
    g_assert_cmpfloat(number_at(attempts, 0, "optimal"), ==, 1);
}

/* Bob's rows would solve the level if they were read backwards. */
static void test_faults_are_not_explained_away(void) {
    g_autoptr(ScPlays) plays = plays_of("player,move\nbob,A+1\nbob,B-1\nbob,C+1\n", NULL);
    g_assert_false(attempt_at(plays, 0)->valid);
}

/* Either column solves the level, by another route. */
static void test_question_about_columns(void) {
    g_autofree char *log = scratch_file("two.csv", "player,first,second\nann,B-1,C+1\nann,C+1,B-1\n");
    ASSERT_REFUSED(1, "give --columns move=first or --columns move=second", "routes", SMALL_BOARD, log);

    g_autoptr(ScTable) moves = CLI_TABLE("routes", SMALL_BOARD, log, "--columns", "move=second", "--per", "move");
    g_assert_cmpstr(text_at(moves, 0, "move"), ==, "C+1");
}

static char *rising_times(void) {
    GString *log = g_string_new("player,move,rt_s\n");
    for (int i = 1; i <= 12; i++)
        g_string_append_printf(log, "ann,%s,%d\n", i % 2 ? "D-1" : "D+1", i);
    return g_string_free(log, FALSE);
}

static void test_question_about_times(void) {
    g_autofree char *text = rising_times();
    g_autofree char *log = scratch_file("rises.csv", text);
    ASSERT_REFUSED(1, "--columns elapsed=rt_s", "routes", SMALL_BOARD, log);

    g_autoptr(ScTable) elapsed = CLI_TABLE("routes", SMALL_BOARD, log, "--columns", "elapsed=rt_s");
    g_autoptr(ScTable) durations = CLI_TABLE("routes", SMALL_BOARD, log, "--columns", "duration=rt_s");
    g_assert_cmpfloat(number_at(elapsed, 0, "time_s"), ==, 12);
    g_assert_cmpfloat(number_at(durations, 0, "time_s"), ==, 78);
}

static void test_answers_are_recipes(void) {
    g_autofree char *text = rising_times();
    g_autofree char *log = scratch_file("rises.csv", text);
    g_autoptr(ScLevelSet) levels = levels_of("small " SMALL_BOARD, NULL);
    g_autoptr(ScLogPreview) preview =
        sc_log_preview_new(&(ScPlaySource){.levels = levels}, (const char *const[]){log, NULL}, 5, NULL);
    g_assert_error(preview->fault, SC_ERROR, SC_ERROR_QUESTION);
    g_assert_cmpuint(preview->proposal.answers->len, ==, 2);

    const double last_seconds[] = {1, 12};
    for (guint i = 0; i < G_N_ELEMENTS(last_seconds); i++) {
        const ScAnswer *answer = &g_array_index(preview->proposal.answers, ScAnswer, i);
        g_autoptr(ScPlays) plays = plays_of(text, &(ScPlayOptions){.recipe = sc_recipe_text(&answer->recipe)});
        g_assert_cmpfloat(attempt_at(plays, 0)->seconds[11], ==, last_seconds[i]);
    }
}

static void test_one_id_in_two_groups(void) {
    g_autofree char *log = scratch_file("groups.csv", "group,subject,attempt,move\nyoung,P1,1,B-1\nold,P1,2,D-1\n");
    ASSERT_REFUSED(1, "groups.csv:3: this id is in two groups", "routes", SMALL_BOARD, log);

    g_autoptr(ScTable) two = CLI_TABLE("routes", SMALL_BOARD, log, "--ids", "by-group", "--per", "player");
    g_autoptr(ScTable) one = CLI_TABLE("routes", SMALL_BOARD, log, "--ids", "loose", "--per", "player");
    g_assert_cmpuint(sc_table_n_rows(two), ==, 2);
    g_assert_cmpuint(sc_table_n_rows(one), ==, 1);

    /* A condition may change from one attempt to the next. */
    g_autoptr(ScPlays) within = plays_of("condition,subject,attempt,move\nfast,1,1,B-1\nslow,1,2,D-1\n", NULL);
    g_assert_cmpstr(attempt_at(within, 0)->player, ==, attempt_at(within, 1)->player);
}

/* B can go up only once. */
static void test_letter_case_of_ids(void) {
    g_autoptr(ScPlays) apart = plays_of("player,move\naBc,B-1\nabC,B-1\n", NULL);
    g_assert_cmpuint(apart->attempts->len, ==, 2);

    g_autoptr(ScPlays) joined = plays_of("player,move\naBc,B-1\nabC,D-1\n", NULL);
    g_autoptr(ScPlays) exact = plays_of("player,move\naBc,B-1\nabC,D-1\n", &(ScPlayOptions){.ids = SC_IDS_EXACT});
    g_assert_cmpuint(joined->attempts->len, ==, 1);
    assert_said(joined->notes, "--ids exact");
    g_assert_cmpuint(exact->attempts->len, ==, 2);
}

#define GERMAN_HEADER "Proband;Zug;Dauer;Teil\n"
#define GERMAN_COLUMNS "--columns", "player=Proband,move=Zug,duration=Dauer", "--time-unit", "ms"

static void test_saved_recipe(void) {
    g_autofree char *log = scratch_file("a.csv", GERMAN_HEADER "ann;D-1;9;Probe\nann;B-1;50;Test\nann;C+1;25;Test\n");
    g_autofree char *recipe = scratch_file("lab.recipe", NULL);
    g_autofree char *words = CLI("inspect", SMALL_BOARD, log, GERMAN_COLUMNS, "--where", "Teil=Test", "-o", recipe);
    assert_contains(words, "Player: column “Proband”.");
    assert_contains(words, "of the first 2 rows that count, 2 replay");
    assert_contains(words, "1: Teil “Probe”");

    g_autoptr(ScTable) attempts = CLI_TABLE("routes", SMALL_BOARD, log, "--recipe", recipe);
    g_assert_cmpfloat(number_at(attempts, 0, "moves"), ==, 2);
    assert_close(number_at(attempts, 0, "time_s"), 0.075);

    g_autoptr(ScTable) overruled = CLI_TABLE("routes", SMALL_BOARD, log, "--recipe", recipe, "--time-unit", "s");
    assert_close(number_at(overruled, 0, "time_s"), 75);
}

static void test_complete_recipe_guesses_nothing(void) {
    const ScPlayOptions options = {.recipe = "columns = move=move\ncomplete = yes\n"};
    g_autoptr(ScPlays) plays = plays_of("player,move,rt\nann,B-1,1500\nbob,C+1,500\n", &options);
    g_assert_cmpuint(plays->attempts->len, ==, 1);
    g_assert_true(isnan(attempt_at(plays, 0)->seconds[0]));
}

static void test_bad_recipes(void) {
    static const char *const cases[][2] = {
        {"[recipe]\n\ncolour = red\n", "r:3: “colour” is no entry"},
        {"order = sideways\n", "r:1:"},
        {"where = a=1\nwhere = b=2\n", "r:2: the recipe has “where” twice"},
        {"pattern = (\n", "r:1:"},
        {"columns = boss=name\n", "r:1:"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        ScRecipe recipe;
        g_autoptr(GError) error = NULL;
        g_assert_false(sc_recipe_parse(&recipe, cases[i][0], "r", &error));
        assert_failed(error, cases[i][1]);
    }
}

/* By their size alone, next week's times would be seconds. */
static void test_study_keeps_its_recipe(void) {
    g_autofree char *study = scratch_file("lab.statescape", NULL);
    g_autofree char *first = scratch_file("week1.csv", GERMAN_HEADER "ann;B-1;1500;Test\nann;C+1;500;Test\n");
    g_autofree char *second = scratch_file("week2.csv", GERMAN_HEADER "bob;B-1;50;Test\nbob;C+1;25;Test\n");
    g_free(CLI("import", study, SMALL_BOARD, first, GERMAN_COLUMNS));
    g_free(CLI("import", study, second));

    g_autoptr(ScTable) attempts = CLI_TABLE("routes", study);
    assert_close(number_at(attempts, row_with(attempts, "player", "bob"), "time_s"), 0.075);

    g_autofree char *report = scratch_file("report", NULL);
    g_free(CLI("report", study, "-o", report));
    g_autofree char *path = g_build_filename(report, "methods.txt", NULL);
    g_autoptr(GBytes) methods = read_bytes(path);
    assert_contains((const char *)g_bytes_get_data(methods, NULL), "Move: column “Zug”.");
}

static void test_later_files_have_new_kinds_of_rows(void) {
    g_autofree char *study = scratch_file("lab.statescape", NULL);
    g_autofree char *first = scratch_file("week1.csv", "player,move,Teil\nann,D-1,Probe\nann,B-1,Test\n");
    g_autofree char *second = scratch_file("week2.csv", "player,phase,move,Teil\nbob,practice,D-1,Test\n"
                                                        "bob,main,C+1,Probe\nbob,main,B-1,Test\n");
    g_free(CLI("import", study, SMALL_BOARD, first, "--where", "Teil=Test"));
    g_free(CLI("import", study, second));

    g_autoptr(ScTable) moves = CLI_TABLE("routes", study, "--per", "move");
    g_assert_cmpuint(sc_table_n_rows(moves), ==, 2);
    g_assert_cmpstr(text_at(moves, 1, "move"), ==, "B-1");
}

static void test_study_keeps_no_id_in_its_recipe(void) {
    g_autofree char *study = scratch_file("lab.statescape", NULL);
    g_autofree char *log = scratch_file("log.csv", "player,move\nann,B-1\nwithdrawn-person,C+1\n");
    g_free(CLI("import", study, SMALL_BOARD, log, "--where", "player!=withdrawn-person"));

    g_autoptr(GBytes) bytes = read_bytes(study);
    g_assert_false(bytes_hold(bytes, "withdrawn"));

    g_autofree char *later = scratch_file("later.csv", "player,move\nbob,B-1\n");
    g_auto(Run) run = RUN_CLI("import", study, later);
    assert_contains(run.err, "the recipe was made with --where on player");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/recipes/only-destinations-replay", test_only_destinations_replay);
    g_test_add_func("/recipes/rules-find-the-columns", test_rules_find_the_columns);
    g_test_add_func("/recipes/faults-are-not-explained-away", test_faults_are_not_explained_away);
    g_test_add_func("/recipes/question-about-columns", test_question_about_columns);
    g_test_add_func("/recipes/question-about-times", test_question_about_times);
    g_test_add_func("/recipes/answers-are-recipes", test_answers_are_recipes);
    g_test_add_func("/recipes/one-id-in-two-groups", test_one_id_in_two_groups);
    g_test_add_func("/recipes/letter-case-of-ids", test_letter_case_of_ids);
    g_test_add_func("/recipes/saved-recipe", test_saved_recipe);
    g_test_add_func("/recipes/complete-recipe-guesses-nothing", test_complete_recipe_guesses_nothing);
    g_test_add_func("/recipes/bad-recipes", test_bad_recipes);
    g_test_add_func("/recipes/study-keeps-its-recipe", test_study_keeps_its_recipe);
    g_test_add_func("/recipes/study-keeps-no-id-in-its-recipe", test_study_keeps_no_id_in_its_recipe);
    g_test_add_func("/recipes/later-files-have-new-kinds-of-rows", test_later_files_have_new_kinds_of_rows);
    g_test_add_func("/recipes/pegs-counted-from-zero", test_pegs_counted_from_zero);
    return g_test_run();
}
