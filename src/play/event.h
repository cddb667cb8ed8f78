/* What a game and a course report to their listener. A study turns these events into rows (study/recorder.h).
 *
 * Nothing in this folder reads a clock. Its callers pass the time in, as microseconds of a monotonic clock. */
#pragma once

#include <glib.h>

/* The trial number of an attempt outside an experiment, and of the practice within one. */
#define SC_NO_TRIAL (-1)
#define SC_PRACTICE_TRIAL 0

/* One instant on two clocks, in microseconds. */
typedef struct {
    gint64 monotonic; /* For durations. */
    gint64 utc;       /* Since 1970. */
} ScMoment;

/* For callers that run in real time. */
static inline ScMoment sc_moment_now(void) {
    return (ScMoment){.monotonic = g_get_monotonic_time(), .utc = g_get_real_time()};
}

typedef enum {
    SC_GAME_SOLVED,
    SC_GAME_RESTARTED,
    SC_GAME_SKIPPED,
    SC_GAME_TIMED_OUT,
    SC_GAME_UNFINISHED, /* The player left, or gave a wrong answer. */
} ScGameEnding;

typedef enum {
    /* Of a game. */
    SC_EVENT_ATTEMPT_BEGAN,
    SC_EVENT_MOVED,
    SC_EVENT_PUT_BACK,
    SC_EVENT_WARNED,
    SC_EVENT_HINTED,
    SC_EVENT_EXPLAINED,
    SC_EVENT_ATTEMPT_ENDED,
    SC_EVENT_RATED,

    /* Of a course. */
    SC_EVENT_ANSWERED,
    SC_EVENT_FINISHED,
    SC_EVENT_STAGE_CHANGED,
} ScPlayEventKind;

/* Its texts last only until the listener returns. */
typedef struct {
    ScPlayEventKind kind;
    const char *player; /* NULL in a course that has no participant. */

    /* In every event of a game. The player, the level and `shown` identify the attempt. */
    const char *level;
    ScMoment shown; /* A finish that lies in the past has its time here. */
    int trial;
    guint step; /* The gestures of the attempt so far. */

    union {
        struct {
            const char *text;
            gboolean is_undo;
            gint64 began;
            gint64 ended;
            gint64 duration; /* Since the move before, or since the level was shown. */
        } move;
        guint n_put_backs; /* Since the last move. */
        struct {
            guint times_seen;
            gint64 time;
        } warning;
        struct {
            const char *move;
            gint64 time;
        } hint;
        struct {
            const char *text; /* Empty if none was given. */
            gint64 time;
            gint64 duration; /* Since the move. */
        } reason;
        struct {
            ScGameEnding ending;
            gint64 time;
        } end;
        guint rating;
        struct {
            const char *question; /* The name of its column. */
            const char *text;
        } answer;
    };
} ScPlayEvent;

/* All zero listens to nothing. */
typedef struct {
    void (*receive)(gpointer user_data, const ScPlayEvent *event);
    gpointer user_data;
} ScPlayListener;

static inline void sc_play_listener_send(const ScPlayListener *listener, const ScPlayEvent *event) {
    if (listener->receive)
        listener->receive(listener->user_data, event);
}
