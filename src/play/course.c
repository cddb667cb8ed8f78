#include "play/course.h"

#include <math.h>

#include "play/adaptive.h"

struct ScCourse {
    ScExperiment experiment;
    ScPlayListener listener;
    ScCourseStage stage;
    ScParticipant *participant;

    /* Of the level that was last shown. */
    ScGame *game;
    double level_rating;
    gint64 shown;
    gint64 deadline; /* Of the time limit while playing, and then of the last look. */
    ScGameEnding outcome;
    gboolean is_rated;
};

static void emit(const ScCourse *course, ScPlayEvent event) {
    if (course->participant)
        event.player = course->participant->player;

    sc_play_listener_send(&course->listener, &event);
}

static void enter_stage(ScCourse *course, ScCourseStage stage) {
    course->stage = stage;
    emit(course, (ScPlayEvent){.kind = SC_EVENT_STAGE_CHANGED});
}

/* Others may still hold the game, so it must stop reporting to this course. */
static void drop_game(ScCourse *course) {
    if (course->game)
        course->game->listener = (ScPlayListener){0};

    g_clear_pointer(&course->game, sc_game_unref);
}

ScCourse *sc_course_new(const ScExperiment *experiment, ScParticipant *resumed, ScPlayListener listener) {
    g_return_val_if_fail(experiment != NULL, NULL);

    ScCourse *course = g_new(ScCourse, 1);
    *course = (ScCourse){
        .experiment = sc_experiment_copy(experiment),
        .listener = listener,
        .stage = resumed ? SC_STAGE_INSTRUCTIONS : SC_STAGE_CONSENT,
        .participant = resumed,
    };
    return course;
}

void sc_course_free(ScCourse *course) {
    drop_game(course);
    g_clear_pointer(&course->participant, sc_participant_free);
    sc_experiment_clear(&course->experiment);
    g_free(course);
}

ScCourseStage sc_course_stage(const ScCourse *course) {
    g_return_val_if_fail(course != NULL, SC_STAGE_END);

    return course->stage;
}

const ScParticipant *sc_course_participant(const ScCourse *course) {
    g_return_val_if_fail(course != NULL, NULL);

    return course->participant;
}

ScGame *sc_course_game(const ScCourse *course) {
    g_return_val_if_fail(course != NULL, NULL);

    return course->game;
}

ScGameEnding sc_course_outcome(const ScCourse *course) {
    g_return_val_if_fail(course != NULL && course->game != NULL && course->game->is_over, SC_GAME_UNFINISHED);

    return course->outcome;
}

void sc_course_consent(ScCourse *course) {
    g_return_if_fail(course != NULL);

    if (course->stage == SC_STAGE_CONSENT)
        enter_stage(course, SC_STAGE_ENROLLING);
}

void sc_course_admit(ScCourse *course, ScParticipant *participant) {
    g_return_if_fail(course != NULL && course->stage == SC_STAGE_ENROLLING);

    course->participant = participant;

    if (!participant)
        enter_stage(course, SC_STAGE_CONSENT);
    else if (course->experiment.questions->len > 0)
        enter_stage(course, SC_STAGE_QUESTIONS);
    else
        enter_stage(course, SC_STAGE_INSTRUCTIONS);
}

gboolean sc_course_answer(ScCourse *course, const char *const *answers, guint *refused) {
    g_return_val_if_fail(course != NULL && answers != NULL && refused != NULL, TRUE);

    if (course->stage != SC_STAGE_QUESTIONS)
        return TRUE;

    const GArray *questions = course->experiment.questions;
    for (guint i = 0; i < questions->len; i++) {
        if (!sc_question_accepts(&g_array_index(questions, ScQuestion, i), answers[i])) {
            *refused = i;
            return FALSE;
        }
    }

    for (guint i = 0; i < questions->len; i++) {
        const char *name = g_array_index(questions, ScQuestion, i).name;
        if (*answers[i])
            emit(course, (ScPlayEvent){.kind = SC_EVENT_ANSWERED, .answer = {.question = name, .text = answers[i]}});
    }

    enter_stage(course, SC_STAGE_INSTRUCTIONS);
    return TRUE;
}

static void update_rating(const ScCourse *course, gint64 now) {
    ScParticipant *participant = course->participant;
    if (!participant->is_adaptive || course->game->trial == SC_PRACTICE_TRIAL)
        return;

    const ScRatingPair before = {.player = participant->rating, .item = course->level_rating};
    const ScTrialResult result = {
        .ending = course->outcome,
        .seconds = (double)(now - course->shown) / G_USEC_PER_SEC,
        .time_limit = participant->time_limit,
    };
    participant->rating = sc_adaptive_update(before, result).player;
}

/* Passes a game's event on, and notices when a move has ended the level. */
static void on_game_event(gpointer user_data, const ScPlayEvent *event) {
    ScCourse *course = user_data;
    sc_play_listener_send(&course->listener, event);

    /* The clock stands still while a reason is typed. */
    if (event->kind == SC_EVENT_EXPLAINED && course->stage == SC_STAGE_PLAYING) {
        course->deadline += event->reason.duration;
        course->shown += event->reason.duration;
    }

    const gboolean level_has_ended = event->kind == SC_EVENT_ATTEMPT_ENDED && event->end.ending != SC_GAME_RESTARTED;
    if (course->stage != SC_STAGE_PLAYING || !level_has_ended)
        return;

    course->outcome = event->end.ending;
    update_rating(course, event->end.time);
    course->deadline = event->end.time + SC_LAST_LOOK_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
    enter_stage(course, SC_STAGE_LAST_LOOK);
}

/* Goes to another stage without a last look, and ends the level if one is in play. */
static void leave_stage(ScCourse *course, ScCourseStage next, ScGameEnding ending, gint64 now) {
    const gboolean was_playing = course->stage == SC_STAGE_PLAYING;
    course->stage = next;

    if (was_playing) {
        course->outcome = ending;
        if (ending != SC_GAME_UNFINISHED)
            update_rating(course, now);
        sc_game_end(course->game, ending, now);
    }

    enter_stage(course, next);
}

static ScGame *new_game(const ScLevelSet *levels, const char *level, ScMoment now, GError **error) {
    guint index = 0;
    if (!sc_level_set_find(levels, level, &index, error))
        return NULL;

    return sc_game_new(sc_level_set_get(levels, index), now, error);
}

gboolean sc_course_next_level(ScCourse *course, const ScLevelSet *levels, ScMoment now, GError **error) {
    g_return_val_if_fail(course != NULL && levels != NULL, FALSE);

    const gboolean is_between_levels = course->stage == SC_STAGE_INSTRUCTIONS || course->stage == SC_STAGE_OUTCOME;
    if (!is_between_levels || sc_course_awaits_rating(course))
        return TRUE;

    ScParticipant *participant = course->participant;
    const ScTrial *trial = sc_participant_next_trial(participant);
    if (!trial) {
        sc_course_finish(course, now.monotonic);
        return TRUE;
    }

    if (participant->is_adaptive)
        sc_adaptive_choose(participant);

    ScGame *game = new_game(levels, trial->level, now, error);
    if (!game)
        return FALSE;

    drop_game(course);
    course->game = game;
    course->is_rated = FALSE;
    course->level_rating = trial->rating;
    course->shown = now.monotonic;
    course->deadline = now.monotonic + (gint64)(MIN(participant->time_limit, G_MAXINT) * G_USEC_PER_SEC);

    game->listener = (ScPlayListener){.receive = on_game_event, .user_data = course};
    game->has_assistant = participant->aids[SC_AID_ASSISTANT];
    game->asks_reasons = course->experiment.asks_reasons;
    sc_game_announce(game, participant->player, trial->number);
    g_array_remove_index(participant->trials, 0);

    enter_stage(course, SC_STAGE_PLAYING);
    return TRUE;
}

gboolean sc_course_is_timed(const ScCourse *course) {
    g_return_val_if_fail(course != NULL, FALSE);

    return course->stage == SC_STAGE_PLAYING && course->participant->time_limit > 0 &&
           course->game->trial != SC_PRACTICE_TRIAL;
}

int sc_course_seconds_left(const ScCourse *course, gint64 now) {
    g_return_val_if_fail(sc_course_is_timed(course), 0);

    if (course->game->awaits_reason)
        now = course->game->last_move_time;

    return (int)ceil((double)MAX(course->deadline - now, 0) / G_USEC_PER_SEC);
}

void sc_course_tick(ScCourse *course, gint64 now) {
    g_return_if_fail(course != NULL);

    const gboolean shows_board = course->stage == SC_STAGE_PLAYING || course->stage == SC_STAGE_LAST_LOOK;
    if (!shows_board || now < course->deadline || course->game->awaits_reason)
        return;

    if (sc_course_is_timed(course))
        leave_stage(course, SC_STAGE_OUTCOME, SC_GAME_TIMED_OUT, now);
    else if (course->stage == SC_STAGE_LAST_LOOK)
        enter_stage(course, SC_STAGE_OUTCOME);
}

void sc_course_skip(ScCourse *course, gint64 now) {
    g_return_if_fail(course != NULL);

    if (course->stage == SC_STAGE_PLAYING)
        leave_stage(course, SC_STAGE_OUTCOME, SC_GAME_SKIPPED, now);
}

static gboolean takes_rating(const ScCourse *course) {
    return course->stage == SC_STAGE_OUTCOME && course->outcome == SC_GAME_SOLVED &&
           course->game->trial != SC_PRACTICE_TRIAL;
}

gboolean sc_course_awaits_rating(const ScCourse *course) {
    g_return_val_if_fail(course != NULL, FALSE);

    return takes_rating(course) && !course->is_rated;
}

void sc_course_rate(ScCourse *course, guint rating) {
    g_return_if_fail(course != NULL);

    if (!takes_rating(course))
        return;

    course->is_rated = TRUE;
    sc_game_rate(course->game, rating);
}

gboolean sc_course_has_enough_levels(const ScCourse *course) {
    g_return_val_if_fail(course != NULL && course->game != NULL, FALSE);

    const ScParticipant *participant = course->participant;
    return participant->trials->len == 0 || course->game->trial >= (int)MAX(participant->least_levels, 1);
}

void sc_course_finish(ScCourse *course, gint64 now) {
    g_return_if_fail(course != NULL);

    /* A consent that is being stored cannot be taken back, or the end would say that nothing was recorded. */
    if (course->stage == SC_STAGE_ENROLLING || course->stage == SC_STAGE_END)
        return;

    leave_stage(course, SC_STAGE_END, SC_GAME_SKIPPED, now);
    if (course->participant)
        emit(course, (ScPlayEvent){.kind = SC_EVENT_FINISHED});
}

void sc_course_interrupt(ScCourse *course, gint64 now) {
    g_return_if_fail(course != NULL);

    if (course->stage != SC_STAGE_END)
        leave_stage(course, SC_STAGE_END, SC_GAME_UNFINISHED, now);
}
