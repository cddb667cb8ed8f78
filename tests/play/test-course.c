#include "play/course.h"
#include "play/transcript.h"

/* Two questions, a practice, and at least two of three levels with 30 seconds for each. */
typedef struct {
    ScExperiment experiment;
    ScLevelSet *levels;
    GString *events;
    ScCourse *course;
} Fixture;

static const guint empty_cells[SC_N_CELLS];

static void set_up(Fixture *fixture, gconstpointer unused) {
    static const char *const names[] = {"warm-up", "one", "two", "three"};
    static const ScQuestion questions[] = {
        {.name = "hand", .prompt = "Which hand?", .choices = "left; right"},
        {.name = "age", .prompt = "How old?", .numeric = TRUE, .choices = ""},
    };

    fixture->experiment = (ScExperiment){
        .questions = g_array_new(FALSE, FALSE, sizeof(ScQuestion)),
        .practice = names[0],
        .levels = g_ptr_array_new(),
        .order = SC_ORDER_FIXED,
        .least_levels = 2,
        .time_limit = 30,
    };
    g_array_append_vals(fixture->experiment.questions, questions, G_N_ELEMENTS(questions));
    for (guint i = 1; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(fixture->experiment.levels, (gpointer)names[i]);

    fixture->levels = sc_level_set_new();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(fixture->levels->levels, level_named(names[i], NULL));

    fixture->events = g_string_new(NULL);
    fixture->course = sc_course_new(&fixture->experiment, NULL, writing_to(fixture->events));
}

static void tear_down(Fixture *fixture, gconstpointer unused) {
    sc_course_free(fixture->course);
    g_string_free(fixture->events, TRUE);
    sc_level_set_unref(fixture->levels);
    sc_experiment_clear(&fixture->experiment);
}

#define assert_stage(fixture, stage) g_assert_cmpint(sc_course_stage((fixture)->course), ==, stage)

static void next_level(Fixture *fixture, int ms) {
    g_assert_true(sc_course_next_level(fixture->course, fixture->levels, at_ms(ms), NULL));
}

static void admit(Fixture *fixture) {
    sc_course_consent(fixture->course);
    sc_course_admit(fixture->course, sc_participant_assign("ann", &fixture->experiment, empty_cells));
}

/* As after an interruption during the practice. Level one is shown at 1000 ms. */
static void resume_at_first_level(Fixture *fixture) {
    ScParticipant *participant = sc_participant_assign("ann", &fixture->experiment, empty_cells);
    g_array_remove_index(participant->trials, 0);

    sc_course_free(fixture->course);
    fixture->course = sc_course_new(&fixture->experiment, participant, writing_to(fixture->events));
    assert_stage(fixture, SC_STAGE_INSTRUCTIONS);

    next_level(fixture, 1000);
    assert_events(fixture->events, "ann sees one as trial 1 at 1000;");
}

static void solve(Fixture *fixture, int ms) {
    play(sc_course_game(fixture->course), "C-1", ms - 500);
    play(sc_course_game(fixture->course), "B+2", ms);
    g_string_truncate(fixture->events, 0);
}

static void test_declining(Fixture *fixture, gconstpointer unused) {
    sc_course_finish(fixture->course, 0);
    sc_course_consent(fixture->course);

    assert_stage(fixture, SC_STAGE_END);
    assert_events(fixture->events, "");
}

static void test_failed_enrolment(Fixture *fixture, gconstpointer unused) {
    sc_course_consent(fixture->course);
    sc_course_finish(fixture->course, 0);
    assert_stage(fixture, SC_STAGE_ENROLLING);

    sc_course_admit(fixture->course, NULL);
    assert_stage(fixture, SC_STAGE_CONSENT);
}

static void test_questions(Fixture *fixture, gconstpointer unused) {
    admit(fixture);
    next_level(fixture, 0);

    guint refused = 0;
    g_assert_false(sc_course_answer(fixture->course, (const char *const[]){"left", "old"}, &refused));
    g_assert_cmpuint(refused, ==, 1);
    assert_stage(fixture, SC_STAGE_QUESTIONS);
    assert_events(fixture->events, "");

    g_assert_true(sc_course_answer(fixture->course, (const char *const[]){"", "27,5"}, &refused));
    assert_stage(fixture, SC_STAGE_INSTRUCTIONS);
    assert_events(fixture->events, "ann says age=27,5;");
}

static void test_practice_has_no_limit_or_rating(Fixture *fixture, gconstpointer unused) {
    guint refused = 0;
    admit(fixture);
    sc_course_answer(fixture->course, (const char *const[]){"", ""}, &refused);

    next_level(fixture, 1000);
    next_level(fixture, 1001);
    sc_course_tick(fixture->course, MS(99000));
    assert_events(fixture->events, "ann sees warm-up as trial 0 at 1000;");

    solve(fixture, 100000);
    sc_course_tick(fixture->course, MS(100800));
    assert_stage(fixture, SC_STAGE_OUTCOME);
    g_assert_false(sc_course_awaits_rating(fixture->course));
    g_assert_false(sc_course_has_enough_levels(fixture->course));
}

static void test_last_look_and_rating(Fixture *fixture, gconstpointer unused) {
    resume_at_first_level(fixture);
    solve(fixture, 5000);

    sc_course_skip(fixture->course, MS(5100));
    sc_course_tick(fixture->course, MS(5799));
    assert_stage(fixture, SC_STAGE_LAST_LOOK);

    sc_course_tick(fixture->course, MS(5800));
    next_level(fixture, 6000);
    assert_stage(fixture, SC_STAGE_OUTCOME);
    g_assert_cmpint(sc_course_outcome(fixture->course), ==, SC_GAME_SOLVED);

    sc_course_rate(fixture->course, 2);
    sc_course_rate(fixture->course, 4);
    next_level(fixture, 7000);
    assert_events(fixture->events, "rated 2; rated 4; ann sees two as trial 2 at 7000;");
}

static void test_time_limit_spans_restarts(Fixture *fixture, gconstpointer unused) {
    resume_at_first_level(fixture);
    sc_game_restart(sc_course_game(fixture->course), at_ms(11000));
    assert_events(fixture->events, "restarted at 11000; ann sees one as trial 1 at 11000;");
    g_assert_cmpint(sc_course_seconds_left(fixture->course, MS(11000)), ==, 20);
    g_assert_cmpint(sc_course_seconds_left(fixture->course, MS(30999)), ==, 1);

    sc_course_tick(fixture->course, MS(30999));
    assert_stage(fixture, SC_STAGE_PLAYING);

    sc_course_tick(fixture->course, MS(31000));
    sc_course_rate(fixture->course, 3);
    assert_stage(fixture, SC_STAGE_OUTCOME);
    assert_events(fixture->events, "timed out at 31000;");
}

static void test_skipping_to_the_end(Fixture *fixture, gconstpointer unused) {
    resume_at_first_level(fixture);
    sc_course_skip(fixture->course, MS(2000));
    g_assert_false(sc_course_has_enough_levels(fixture->course));

    next_level(fixture, 3000);
    sc_course_skip(fixture->course, MS(4000));
    g_assert_true(sc_course_has_enough_levels(fixture->course));

    next_level(fixture, 5000);
    sc_course_skip(fixture->course, MS(6000));
    next_level(fixture, 7000);
    sc_course_finish(fixture->course, MS(8000));
    assert_events(fixture->events, "skipped at 2000; ann sees two as trial 2 at 3000; skipped at 4000; "
                                   "ann sees three as trial 3 at 5000; skipped at 6000; ann finished;");
}

static void test_stopping(Fixture *fixture, gconstpointer unused) {
    resume_at_first_level(fixture);
    sc_course_finish(fixture->course, MS(2000));
    assert_events(fixture->events, "skipped at 2000; ann finished;");

    resume_at_first_level(fixture);
    sc_course_interrupt(fixture->course, MS(2000));
    assert_events(fixture->events, "unfinished at 2000;");
}

static void test_missing_level(Fixture *fixture, gconstpointer unused) {
    resume_at_first_level(fixture);
    sc_course_skip(fixture->course, MS(2000));
    g_ptr_array_remove_index(fixture->levels->levels, 2);

    g_autoptr(GError) error = NULL;
    g_assert_false(sc_course_next_level(fixture->course, fixture->levels, at_ms(3000), &error));
    assert_contains(error->message, "two");
    assert_stage(fixture, SC_STAGE_OUTCOME);
    g_assert_cmpint(sc_participant_next_trial(sc_course_participant(fixture->course))->number, ==, 2);
}

/* With restarts for all, the cells are 2 (neither balanced aid), 3 (assistant), 6 (undo) and 7 (both). */
static void test_emptiest_cell(Fixture *fixture, gconstpointer unused) {
    static const guint sizes[SC_N_CELLS] = {[2] = 3, [3] = 3, [6] = 2, [7] = 3};
    fixture->experiment.conditions[SC_AID_ASSISTANT] = SC_CONDITION_BALANCED;
    fixture->experiment.conditions[SC_AID_RESTART] = SC_CONDITION_ON;
    fixture->experiment.conditions[SC_AID_UNDO] = SC_CONDITION_BALANCED;

    g_autoptr(ScParticipant) participant = sc_participant_assign("ann", &fixture->experiment, sizes);
    const gboolean expected[SC_N_AIDS] = {[SC_AID_RESTART] = TRUE, [SC_AID_UNDO] = TRUE};
    g_assert_cmpmem(participant->aids, sizeof participant->aids, expected, sizeof expected);
}

/* Of the 30 seconds, one goes on the first move. Its reason takes a minute. */
static void test_reasons(Fixture *fixture, gconstpointer unused) {
    fixture->experiment.asks_reasons = TRUE;
    resume_at_first_level(fixture);
    ScCourse *course = fixture->course;
    ScGame *game = sc_course_game(course);
    g_assert_false(sc_game_give_reason(game, "early", MS(1500)));

    play(game, "C-1", 2000);
    sc_course_tick(course, MS(61000));
    assert_stage(fixture, SC_STAGE_PLAYING);
    g_assert_cmpint(sc_course_seconds_left(course, MS(61000)), ==, 29);
    g_assert_false(sc_game_undo(game, MS(61000)));

    g_assert_true(sc_game_give_reason(game, " room ", MS(62000)));
    g_assert_cmpint(sc_course_seconds_left(course, MS(64000)), ==, 27);
    play(game, "B+2", 65000);
    sc_course_tick(course, MS(70000));
    assert_stage(fixture, SC_STAGE_LAST_LOOK);

    g_assert_true(sc_game_give_reason(game, "free", MS(71000)));
    sc_course_tick(course, MS(71000));
    assert_stage(fixture, SC_STAGE_OUTCOME);
    assert_events(fixture->events, "1. C-1 1900-2000 took 1000; 1. because room, took 60000; "
                                   "2. B+2 64900-65000 took 3000; solved at 65000; 2. because free, took 6000;");
}

static void add_test(const char *path, void (*test)(Fixture *, gconstpointer)) {
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    add_test("/course/declining", test_declining);
    add_test("/course/failed-enrolment", test_failed_enrolment);
    add_test("/course/questions", test_questions);
    add_test("/course/practice-has-no-limit-or-rating", test_practice_has_no_limit_or_rating);
    add_test("/course/last-look-and-rating", test_last_look_and_rating);
    add_test("/course/time-limit-spans-restarts", test_time_limit_spans_restarts);
    add_test("/course/skipping-to-the-end", test_skipping_to_the_end);
    add_test("/course/reasons", test_reasons);
    add_test("/course/stopping", test_stopping);
    add_test("/course/missing-level", test_missing_level);
    add_test("/course/emptiest-cell", test_emptiest_cell);
    return g_test_run();
}
