/* Writes down the events of a game or a course, so that a test can compare them with a text. Times are in ms. */
#pragma once

#include "play/game.h"
#include "support/support.h"

/*     ..B.
 *     AAB.     A leaves to the right, once C has made room for B to slide down.
 *     ....
 *     .CC.     The shortest solution is C-1, B+2. */
#define BOARD "..B.AAB......CC."

#define MS(count) ((gint64)(count)*G_TIME_SPAN_MILLISECOND)

static inline ScMoment at_ms(int count) {
    return (ScMoment){.monotonic = MS(count), .utc = MS(count)};
}

static inline int in_ms(gint64 time) {
    return (int)(time / G_TIME_SPAN_MILLISECOND);
}

static inline void write_event(gpointer user_data, const ScPlayEvent *event) {
    static const char *const endings[] = {"solved", "restarted", "skipped", "timed out", "unfinished"};
    GString *out = user_data;

    switch (event->kind) {
    case SC_EVENT_ATTEMPT_BEGAN:
        g_string_append_printf(out, "%s sees %s as trial %d at %d; ", event->player, event->level, event->trial,
                               in_ms(event->shown.monotonic));
        break;
    case SC_EVENT_MOVED:
        g_string_append_printf(out, "%u. %s%s %d-%d took %d; ", event->step, event->move.is_undo ? "undo " : "",
                               event->move.text, in_ms(event->move.began), in_ms(event->move.ended),
                               in_ms(event->move.duration));
        break;
    case SC_EVENT_PUT_BACK:
        g_string_append_printf(out, "%u. put back %u; ", event->step, event->n_put_backs);
        break;
    case SC_EVENT_WARNED:
        g_string_append_printf(out, "%u. seen %u times at %d; ", event->step, event->warning.times_seen,
                               in_ms(event->warning.time));
        break;
    case SC_EVENT_HINTED:
        g_string_append_printf(out, "%u. hint %s at %d; ", event->step, event->hint.move, in_ms(event->hint.time));
        break;
    case SC_EVENT_EXPLAINED:
        g_string_append_printf(out, "%u. because %s, took %d; ", event->step, event->reason.text,
                               in_ms(event->reason.duration));
        break;
    case SC_EVENT_ATTEMPT_ENDED:
        g_string_append_printf(out, "%s at %d; ", endings[event->end.ending], in_ms(event->end.time));
        break;
    case SC_EVENT_RATED:
        g_string_append_printf(out, "rated %u; ", event->rating);
        break;
    case SC_EVENT_ANSWERED:
        g_string_append_printf(out, "%s says %s=%s; ", event->player, event->answer.question, event->answer.text);
        break;
    case SC_EVENT_FINISHED:
        g_string_append_printf(out, "%s finished; ", event->player);
        break;
    case SC_EVENT_STAGE_CHANGED:
        break;
    }
}

static inline ScPlayListener writing_to(GString *transcript) {
    return (ScPlayListener){.receive = write_event, .user_data = transcript};
}

/* The events since the last such assertion. */
#define assert_events(transcript, expected)                                                                            \
    G_STMT_START {                                                                                                     \
        g_assert_cmpstr(g_strchomp((transcript)->str), ==, expected);                                                  \
        g_string_truncate(transcript, 0);                                                                              \
    }                                                                                                                  \
    G_STMT_END

static inline ScLevel *level_named(const char *name, const ScConventions *conventions) {
    g_autoptr(ScSpace) space = explore_board(BOARD, conventions);
    g_free(space->level->name);
    space->level->name = g_strdup(name);

    return sc_level_ref(space->level);
}

/* A gesture that takes 100 ms. */
static inline void play(ScGame *game, const char *move, int ended_ms) {
    ScState to;
    g_assert_true(sc_game_read_move(game, move, &to, NULL));
    g_assert_true(sc_game_move(game, to.words, MS(ended_ms - 100), MS(ended_ms)));
}
