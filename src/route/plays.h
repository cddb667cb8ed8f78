#pragma once

#include "base/job.h"
#include "puzzle/level-set.h"
#include "route/pseudonyms.h"
#include "route/recipe.h"

typedef enum {
    SC_ENDING_UNFINISHED, /* No ending was recorded. */
    SC_ENDING_SOLVED,
    SC_ENDING_RESTART,
    SC_ENDING_SKIP,
} ScEnding;

/* A move as the player made it. Under `--metric steps` a long slide is one MOVE or UNDO and then FURTHER steps. */
typedef enum { SC_RECORDED_MOVE, SC_RECORDED_UNDO, SC_RECORDED_FURTHER_STEP } ScRecordedKind;

typedef struct {
    ScMove move;
    ScRecordedKind kind;
    double seconds;     /* Not capped; or NAN. It includes the time of the put-backs. */
    guint put_backs;    /* Since the move before. */
    const char *reason; /* In the player's words, or NULL. */
} ScRecordedMove;

/* One player's moves on one level, from the start up to the first final state. All of them are legal. */
typedef struct {
    ScLevel *level;
    const char *player;
    const char *name;        /* Tells apart one player's attempts at one level. */
    const char *logged_name; /* Before it was numbered; empty if the log names no attempts. NULL if there is no log. */
    guint n_moves;
    ScMove *moves;
    double *seconds; /* What each move took, at most the time cap; or NAN. */
    guint moves_after_final;
    guint put_backs;    /* How often a piece was put back where it was, which is no move. */
    guint capped_moves; /* Those that took longer than the time cap. */
    ScEnding ending;
    gboolean valid; /* FALSE if an illegal move cut it short. */
    guint index;    /* Its place in the plays. */
    guint position; /* Its place among its player's attempts, from 1. */
    gint64 id;      /* Its row in a study, or 0. */
    /* All that was recorded, which other conventions would cut elsewhere. NULL if the attempt was simulated. */
    GArray *recorded; /* ScRecordedMove */
    GArray *played;   /* The same on the level as played. It is `recorded`, unless the metric passes over gestures. */
    GStringChunk *reasons; /* Holds those of the recorded moves. NULL if there are none. */
    ScEnding recorded_ending;
    /* The put-backs after the last recorded move, and their time. */
    guint last_put_backs;
    double last_put_back_seconds;
    /* These matter only while logs are read. */
    guint first_row;      /* Counted through all the logs. */
    double began_at;      /* A date, which only orders attempts; or 0. */
    double route_seconds; /* Of the lists of moves that have only one time, or 0. */
} ScAttempt;

/* The fact that holds the time of an attempt whose moves have none of their own. */
#define SC_ROUTE_TIME "route_time_s"

static inline gboolean sc_attempt_given_up(const ScAttempt *attempt) {
    return attempt->ending == SC_ENDING_RESTART || attempt->ending == SC_ENDING_SKIP;
}

/* The sum is NAN until some time is known. */
static inline double sc_seconds_add(double sum, double seconds) {
    if (isnan(seconds))
        return sum;
    if (isnan(sum))
        return seconds;
    return sum + seconds;
}

/* The state after `step` moves. Time O(step). */
void sc_attempt_state(const ScAttempt *attempt, guint step, ScWord *state);

/* Why the player made the move after `step` others, or NULL. */
const char *sc_attempt_reason(const ScAttempt *attempt, guint step);

/* For those who replay a record: begin, make each written move, and end. `state` follows the moves.
 * Both are of sc_level_as_played. `moves` holds the legal ScMoves that one written move stands for. */
void sc_attempt_begin(ScAttempt *attempt, ScWord *state);
void sc_attempt_make(ScAttempt *attempt, ScWord *state, const GArray *moves, ScRecordedKind kind, double seconds);
/* A hesitation. Its time goes to the next move, which is unknown if `seconds` is NAN. */
void sc_attempt_put_back(ScAttempt *attempt, double seconds);
void sc_attempt_end(ScAttempt *attempt, ScEnding recorded_ending, double time_cap);

/* Why a row of a log was not used. */
typedef enum {
    SC_REJECTED_CELLS,
    SC_REJECTED_NO_NAME,
    SC_REJECTED_LEVEL,
    SC_REJECTED_EVENT,
    SC_REJECTED_REPEAT,
    SC_REJECTED_NO_MOVE,
    SC_REJECTED_ILLEGAL,
    SC_REJECTED_AFTER_BAD_MOVE,
    SC_N_REJECTION_KINDS,
} ScRejectionKind;

typedef struct {
    guint n_rows;
    guint first; /* Its row in the table of rejected rows. */
    ScNote *first_cause;
} ScRejectionCount;

/* Rows that a recipe says do not count. */
typedef struct {
    ScNote *reason;
    guint n_rows;
} ScSetAside;

/* An array that owns its ScSetAsides. */
GArray *sc_set_aside_new(void);

/* The attempts of a log. Immutable once read, and reference-counted. */
typedef struct {
    GPtrArray *attempts; /* ScAttempt */
    GPtrArray *warnings; /* ScNotes on faults, with file, line and cause; the first hundred. */
    GPtrArray *notes;    /* ScNotes on how a sound file was read. */
    gboolean simulated;
    ScTable *facts; /* A row for each attempt: rating, group and the log's other columns; or NULL. */
    guint n_rows;   /* Rows of data that were read. Each was used, set aside or rejected. */
    guint n_set_aside;
    GArray *set_aside;   /* ScSetAside, by reason */
    GPtrArray *evidence; /* ScNotes on what the rules have confirmed of the reading. */
    GArray *recipes;     /* ScRecipe: how the logs were read, without conditions that could name a player. */
    ScTable *rejected;   /* file, line, and the cause in English */
    ScRejectionCount rejections[SC_N_REJECTION_KINDS];
    guint n_files_left_out;
    double time_cap;
    ScPseudonyms *pseudonyms; /* NULL if the players go by their ids. */
    GStringChunk *names;
} ScPlays;

#define SC_DEFAULT_TIME_CAP 600.0

ScPlays *sc_plays_new(void);
/* For those who make plays: a valid, unfinished attempt. It will own the arrays `moves` and `seconds`. */
ScAttempt *sc_plays_add(ScPlays *plays, ScLevel *level, const char *player, const char *name);
/* For the same: why the attempt's latest move was made. An empty text adds nothing, nor does any under pseudonyms. */
void sc_plays_add_reason(ScPlays *plays, ScAttempt *attempt, const char *text);
/* For the same: counts rows as read and set aside. */
void sc_plays_set_aside(ScPlays *plays, const ScNote *reason, guint n_rows);
/* For the same: adds a recipe, unless it is there. */
void sc_plays_add_recipe(ScPlays *plays, const ScRecipe *recipe);
ScPlays *sc_plays_ref(ScPlays *plays);
void sc_plays_unref(ScPlays *plays);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScPlays, sc_plays_unref)

gboolean sc_plays_have_reasons(const ScPlays *plays);

/* The name that the attempts show for a player whom the user names by id or by pseudonym. */
const char *sc_plays_shown_name(const ScPlays *plays, const char *name);

/* Whether a user's PLAYER or PLAYER#ATTEMPT means this attempt. Either part may have a # of its own. */
gboolean sc_attempt_is_named(const ScPlays *plays, const ScAttempt *attempt, const char *text);
