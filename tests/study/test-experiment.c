#include "play/assistant.h"
#include "play/course.h"
#include "study/lab.h"

static void play(ScGame *game, const char *move, gint64 began, gint64 ended) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    ScState state = game->state;
    g_assert_true(game->by_gestures->puzzle->notation.parse_move(game->by_gestures, state.words, move, moves, NULL));
    game->by_gestures->puzzle->rules.apply(game->by_gestures, g_array_index(moves, ScMove, 0), state.words);
    g_assert_true(sc_game_move(game, state.words, began, ended));
}

static void assert_tried(const ScGame *game, guint times, const char *expected) {
    g_autoptr(GArray) tried = sc_assistant_tried(game);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < tried->len; i++) {
        g_autofree char *move = sc_game_move_text(game, g_array_index(tried, ScState, i).words);
        g_string_append(text, move);
    }
    g_assert_cmpuint(sc_assistant_times_seen(game), ==, times);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_game(void) {
    g_autofree char *path = import_study("a.statescape", NULL);
    g_auto(Lab) lab = open_lab(path);
    ScLevel *level = sc_level_set_get(lab.levels, 0);
    g_autoptr(ScSpace) space = sc_space_explore(level, &(ScExploreOptions){1000}, NULL, NULL);
    g_autoptr(ScGame) game = sc_game_new(level, moment_at(1000000), NULL);
    game->listener = recorder_of(&lab);
    game->has_assistant = TRUE;
    ScState hint;
    sc_game_announce(game, "me", SC_NO_TRIAL);
    play(game, "B+1", 1500000, 2000000);
    g_assert_true(sc_game_undo(game, 2250000));
    assert_tried(game, 2, "B+1");
    play(game, "C+1", 3000000, 3100000);
    sc_game_restart(game, moment_at(4000000));
    assert_tried(game, 3, "B+1C+1");
    g_assert_false(sc_game_can_undo(game));
    sc_game_announce(game, "me", SC_NO_TRIAL);
    play(game, "C+1", 4500000, 5000000);
    assert_tried(game, 2, "");
    g_assert_false(sc_game_hint(game, NULL, 5100000, &hint));
    g_assert_true(sc_game_hint(game, space, 5200000, &hint));
    play(game, "C-2", 6000000, 6100000);
    play(game, "B+2", 7000000, 7100000);
    g_assert_true(game->is_over && sc_game_is_solved(game));
    g_assert_false(sc_game_undo(game, 8000000));
    g_assert_true(sc_study_flush(lab.study, NULL));
    assert_stored(path, "SELECT name, ending, shown_ms, ended_ms FROM attempts",
                  "1|restart|1000.0|4000.0\n2|solved|4000.0|7100.0");
    assert_stored(path, "SELECT move, undo, seconds, began_ms, ended_ms FROM moves WHERE attempt = 1",
                  "B+1|0|1.0|1500.0|2000.0\nB-1|1|0.25|2250.0|2250.0\nC+1|0|0.85|3000.0|3100.0");
    assert_stored(path, "SELECT attempt, step, kind, detail FROM aids ORDER BY at_ms",
                  "1|2|warning|2\n2|0|warning|3\n2|1|warning|2\n2|1|hint|C-2");
    assert_export_reads_back(path);
    g_autofree char *log = scratch_file("exported.csv", NULL);
    g_auto(Run) again = RUN_CLI("import", path, "--plays", log);
    assert_contains(again.err, "new attempts: 0");
}

static void test_steps_are_counted(void) {
    g_autoptr(ScSpace) space = explore_board("..B.AAB.......CC", &(ScConventions){settings_of("metric=steps")});
    g_autoptr(ScGame) game = sc_game_new(space->level, moment_at(0), NULL);
    play(game, "C-2", 0, 0);
    g_assert_cmpuint(game->n_moves, ==, 2);
}

static void test_default_design(void) {
    g_autofree char *path = graded_study("a.statescape", 8);
    g_auto(Lab) lab = open_lab(path);
    g_assert_cmpuint(lab.design.least_levels, ==, 6);
    g_assert_true(store_design(&lab, NULL));
    assert_stored(path, "SELECT group_concat(level, ' ') FROM experiment_levels",
                  "in-1 in-2 in-3 in-4 in-5 in-6 in-7 in-8");
    assert_stored(path, "SELECT group_concat(name, ' ') FROM questions", "age gender experience");
    assert_stored(path, "SELECT group_concat(name, ' ') FROM settings WHERE value = 'off'",
                  "assistant restart undo hints");
}

/* `a` needs three moves, `b` two, and the others one. */
static char *order_by_class(const char *name, const char *a, const char *b, const char *c, const char *d) {
    g_autofree char *text = g_strdup_printf("level,board,Difficulty\na,..B.AAB......CC.,%s\nb,..B.AAB.......CC,%s\n"
                                            "c,..B.AAB.........,%s\nd,...BAA.B........,%s\n",
                                            a, b, c, d);
    g_autofree char *levels = scratch_file("classes.csv", text), *path = scratch_file(name, NULL);
    g_free(CLI("import", path, levels, "--no-layouts"));
    g_auto(Lab) lab = open_lab(path);
    g_autoptr(GError) error = NULL;
    lab.design.order = SC_ORDER_CLASS;
    if (!store_design(&lab, &error))
        return g_strdup(error->message);
    return ask_sqlite(path, "SELECT group_concat(level, '') FROM experiment_levels");
}

static void test_order_by_class(void) {
    g_autofree char *graded = order_by_class("a.statescape", "Beginner", "Expert", "expert", "Advanced");
    g_assert_cmpstr(graded, ==, "adcb");
    g_autofree char *numbered = order_by_class("b.statescape", "10", "2", "10", "9");
    g_assert_cmpstr(numbered, ==, "bdca");
    g_autofree char *unknown = order_by_class("c.statescape", "red", "blue", "red", "red");
    assert_contains(unknown, "no known order");
    g_autofree char *missing = order_by_class("d.statescape", "easy", "", "hard", "hard");
    assert_contains(missing, "b has no class");
}

static double predicted_moves(const char *level) {
    g_autofree char *csv = CLI("predict", level, "--format", "csv");
    g_auto(GStrv) lines = g_strsplit(csv, "\n", -1);
    g_auto(GStrv) cells = g_strsplit(lines[1], ",", -1);

    g_assert_true(g_str_has_prefix(lines[0], "level,lsp,predicted_moves,"));
    return g_ascii_strtod(cells[2], NULL);
}

/* The order must be that of `predict`. For these levels it is not that of their lengths. */
static void test_order_by_prediction(void) {
    g_autofree char *path = scratch_file("a.statescape", NULL);
    g_free(CLI("import", path, "lot-08", "--no-layouts"));
    g_free(CLI("import", path, "lot-09", "--no-layouts"));
    g_free(CLI("import", path, "lot-10", "--no-layouts"));

    g_auto(Lab) lab = open_lab(path);
    lab.design.order = SC_ORDER_PREDICTED;
    g_assert_true(store_design(&lab, NULL));
    assert_stored(path, "SELECT value FROM settings WHERE name = 'order'", "predicted");

    g_autofree char *order = ask_sqlite(path, "SELECT group_concat(level) FROM experiment_levels");
    g_assert_cmpstr(order, !=, "lot-08,lot-09,lot-10");

    g_auto(GStrv) names = g_strsplit(order, ",", -1);
    g_assert_cmpuint(g_strv_length(names), ==, 3);
    g_assert_cmpfloat(predicted_moves(names[0]), <, predicted_moves(names[1]));
    g_assert_cmpfloat(predicted_moves(names[1]), <, predicted_moves(names[2]));
}

static void test_sample_has_no_prediction(void) {
    g_autofree char *path = scratch_file("a.statescape", NULL);
    g_free(CLI("import", path, "grid-1", "--puzzle", "sudoku", "--no-layouts"));

    g_auto(Lab) lab = open_lab(path);
    g_autoptr(GError) error = NULL;
    lab.design.order = SC_ORDER_PREDICTED;
    g_assert_false(store_design(&lab, &error));
    assert_contains(error->message, "grid-1 cannot be predicted");
}

static void test_refused_designs(void) {
    g_autofree char *path = graded_study("a.statescape", 3);
    g_auto(Lab) lab = open_lab(path);
    g_autoptr(GError) name = NULL, practice = NULL, least = NULL;
    g_array_index(lab.design.questions, ScQuestion, 1).name = "Time";
    g_assert_false(store_design(&lab, &name));
    assert_contains(name->message, "“Time” is taken");
    lab.design.practice = g_intern_string("in-1");
    g_assert_false(store_design(&lab, &practice));
    assert_contains(practice->message, "practice level");
    lab.design.least_levels = 4;
    g_assert_false(store_design(&lab, &least));
    assert_contains(least->message, "only 3");
}

static char *orders_for_seed(guint64 seed) {
    g_autofree char *path = graded_study("a.statescape", 6);
    g_auto(Lab) lab = open_lab(path);
    lab.design.order = SC_ORDER_RANDOM;
    lab.design.seed = seed;
    lab.design.conditions[SC_AID_ASSISTANT] = lab.design.conditions[SC_AID_UNDO] = SC_CONDITION_BALANCED;
    lab.design.conditions[SC_AID_RESTART] = SC_CONDITION_ON;
    for (int i = 0; i < 12; i++)
        sc_participant_free(sc_study_enrol(lab.study, &lab.design, NULL));
    assert_stored(path, "SELECT assistant, restart, undo, hints, count(*) FROM participants GROUP BY 1, 2, 3, 4",
                  "0|1|0|0|3\n0|1|1|0|3\n1|1|0|0|3\n1|1|1|0|3");
    assert_stored(path, "SELECT count(DISTINCT value) FROM player_facts", "4");
    assert_stored(path, "SELECT DISTINCT count(DISTINCT level) FROM trials GROUP BY player", "6");
    return ask_sqlite(path, "SELECT level FROM trials ORDER BY rowid");
}

static void test_balance_and_order(void) {
    g_autofree char *first = orders_for_seed(1), *again = orders_for_seed(1), *other = orders_for_seed(2);
    g_assert_cmpstr(first, ==, again);
    g_assert_cmpstr(first, !=, other);
}

static void run_one_participant(const char *path, const char *age) {
    g_auto(Lab) lab = open_lab(path);
    g_autoptr(ScCourse) course = sc_course_new(&lab.design, NULL, recorder_of(&lab));
    guint refused = 0;

    sc_course_consent(course);
    sc_course_admit(course, sc_study_enrol(lab.study, &lab.design, NULL));
    g_assert_true(sc_course_answer(course, (const char *const[]){age, "", ""}, &refused));

    while (sc_course_stage(course) != SC_STAGE_END) {
        g_assert_true(sc_course_next_level(course, lab.levels, moment_at(0), NULL));
        if (sc_course_is_timed(course))
            sc_course_tick(course, G_USEC_PER_SEC);
        else
            sc_course_skip(course, 1);
    }
}

static void test_lab_computers(void) {
    g_autofree char *first = graded_study("a.statescape", 3), *second = scratch_file("b.statescape", NULL);
    g_autofree char *all = scratch_file("all.statescape", NULL);
    g_auto(Lab) lab = open_lab(first);
    lab.design.practice = g_ptr_array_steal_index(lab.design.levels, 0);
    lab.design.least_levels = 2;
    lab.design.time_limit = 1;
    g_assert_true(store_design(&lab, NULL));
    run_one_participant(first, "20");
    g_free(CLI("import", second, first));
    run_one_participant(first, "30");
    run_one_participant(second, "40,5");
    g_free(CLI("import", all, first, second, first));
    assert_stored(all, "SELECT count(*), sum(trial > 0) FROM attempts; SELECT sum(number) FROM player_facts",
                  "9|6\n90.5");
    assert_stored(all, "SELECT DISTINCT ending FROM attempts WHERE trial > 0", "timeout");
    g_autofree char *attempts = CLI("routes", all, "--format", "csv");
    g_assert_null(strstr(attempts, "in-3"));
    assert_export_reads_back(all);
}

/* Shows the next level, which must be this one, and answers it after six seconds. */
static void answer_next(ScCourse *course, const Lab *lab, const char *level, const char *answer) {
    g_assert_true(sc_course_next_level(course, lab->levels, moment_at(0), NULL));
    g_assert_cmpstr(sc_course_game(course)->level->name, ==, level);
    if (!answer)
        return;

    const gint64 now = (gint64)6 * G_USEC_PER_SEC;
    play(sc_course_game(course), answer, now, now);
    sc_course_tick(course, 2 * now);
    sc_course_rate(course, 3);
}

/* By hand: from 0, the level nearest to −ln 3 is b. A right answer scores 0.9 where coth 1 − 1 = 0.313 was expected,
 * which leads to 0.587 and to c. A wrong one there scores −0.9 for 0.191, which leads to −0.504 and to a. */
static void test_order_by_rating(void) {
    g_autofree char *items = scratch_file("rated.csv", "level,board,rating\ne,6:ab=oo,2\nd,5:ab=oo,1\nc,4:ab=oo,0\n"
                                                       "b,3:ab=oo,-1\na,2:ab=oo,-2\n");
    g_autofree char *path = scratch_file("rated.statescape", NULL);
    g_autofree char *copy = scratch_file("copy.statescape", NULL);
    g_free(CLI("import", path, items, "--puzzle", "mastermind", "--no-layouts"));
    g_auto(Lab) lab = open_lab(path);
    lab.design.order = SC_ORDER_RATING;
    g_array_set_size(lab.design.questions, 0);
    g_assert_true(store_design(&lab, NULL));

    g_autoptr(ScCourse) course = sc_course_new(&lab.design, NULL, recorder_of(&lab));
    sc_course_consent(course);
    sc_course_admit(course, sc_study_enrol(lab.study, &lab.design, NULL));
    g_free(CLI("import", copy, path));
    answer_next(course, &lab, "b", "ba");
    answer_next(course, &lab, "c", "ab");
    answer_next(course, &lab, "a", NULL);
    sc_course_interrupt(course, G_USEC_PER_SEC);
    g_assert_true(sc_study_flush(lab.study, NULL));

    const ScParticipant *first = sc_course_participant(course);
    ScParticipant *resumed = sc_study_resume(lab.study, first->player, NULL);
    g_assert_cmpfloat_with_epsilon(first->rating, -0.504, 0.001);
    g_assert_cmpfloat_with_epsilon(resumed->rating, -0.504, 0.001);

    g_autoptr(ScCourse) rest = sc_course_new(&lab.design, resumed, recorder_of(&lab));
    answer_next(rest, &lab, "d", NULL);
    g_assert_true(sc_study_flush(lab.study, NULL));

    static const char order[] = "SELECT level, rating FROM trials ORDER BY trial";
    static const char played[] = "b|-1.0\nc|0.0\na|-2.0\nd|1.0\ne|2.0";
    assert_stored(path, order, played);
    g_free(CLI("import", copy, path));
    assert_stored(copy, order, played);

    /* The next participant meets the two answered levels moved by a tenth of those surprises. */
    g_autoptr(ScParticipant) second = sc_study_enrol(lab.study, &lab.design, NULL);
    static const double ratings[] = {2, 1, 0.1091, -1.0587, -2};
    for (guint i = 0; i < G_N_ELEMENTS(ratings); i++)
        g_assert_cmpfloat_with_epsilon(g_array_index(second->trials, ScTrial, i).rating, ratings[i], 0.0001);

    g_autofree char *folder = scratch_file("published", NULL);
    ASSERT_REFUSED(1, "choose another order", "publish", path, "-o", folder);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/experiment/game", test_game);
    g_test_add_func("/experiment/steps-are-counted", test_steps_are_counted);
    g_test_add_func("/experiment/default-design", test_default_design);
    g_test_add_func("/experiment/refused-designs", test_refused_designs);
    g_test_add_func("/experiment/balance-and-order", test_balance_and_order);
    g_test_add_func("/experiment/lab-computers", test_lab_computers);
    g_test_add_func("/experiment/order-by-rating", test_order_by_rating);
    g_test_add_func("/experiment/order-by-class", test_order_by_class);
    g_test_add_func("/experiment/order-by-prediction", test_order_by_prediction);
    g_test_add_func("/experiment/sample-has-no-prediction", test_sample_has_no_prediction);
    return g_test_run();
}
