/* One person playing one level, in one attempt or, after restarts, in several.
 *
 * A game is silent until sc_game_announce names the player of its attempt, so a board that is only looked at leaves no
 * trace. Nothing but a hint needs the level's space. */
#pragma once

#include "play/event.h"
#include "space/space.h"

#define SC_HIGHEST_RATING 5
#define SC_LONGEST_REASON 1000 /* In characters. */

typedef struct {
    ScWord words[SC_MAX_STATE_WORDS];
} ScState;

/* Reference-counted, and for one thread. Others may set the first three members, and only read the rest. */
typedef struct {
    ScPlayListener listener;
    gboolean has_assistant;
    gboolean asks_reasons;

    ScLevel *level;
    ScLevel *by_gestures; /* The same level, in which a gesture is one move. The states here are its own. */
    GArray *trail;        /* ScState: every state since the level was shown, restarts included. */
    GArray *starts;       /* guint: the places in the trail at which an attempt begins. */

    /* The present attempt. */
    char *player; /* NULL until it is announced. */
    int trial;
    ScMoment shown;
    ScState state;
    GArray *undo_stack; /* ScState: before each move that can be taken back. */
    gint64 last_move_time;
    guint n_moves;     /* In the level's metric. */
    guint n_put_backs; /* Since the last move. */
    gboolean is_over;
    gboolean awaits_reason; /* For the last move, even one that ended the game. */
} ScGame;

ScGame *sc_game_new(ScLevel *level, ScMoment shown, GError **error);
ScGame *sc_game_ref(ScGame *game);
void sc_game_unref(ScGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScGame, sc_game_unref)

/* Tells the listener that the present attempt has begun. Call it before the first move; a second call does nothing. */
void sc_game_announce(ScGame *game, const char *player, int trial);

static inline gboolean sc_game_is_announced(const ScGame *game) {
    return game->player != NULL;
}

gboolean sc_game_is_solved(const ScGame *game);

/* Whether the player has done anything since the level was shown. */
gboolean sc_game_has_begun(const ScGame *game);

static inline gboolean sc_game_takes_moves(const ScGame *game) {
    return !game->is_over && !game->awaits_reason;
}

/* FALSE if no single gesture leads there, or if the game takes no moves. */
gboolean sc_game_move(ScGame *game, const ScWord *to, gint64 began, gint64 ended);

/* The text may be empty. The next move's time runs from now. FALSE if no reason is awaited. */
gboolean sc_game_give_reason(ScGame *game, const char *text, gint64 now);

/* A piece was moved and put back where it was. That is no move, and its time goes to the next one. */
void sc_game_put_back(ScGame *game);

/* An undo is a move like any other, so it needs a gesture that leads back, or a take-back. */
gboolean sc_game_can_undo(const ScGame *game);
gboolean sc_game_undo(ScGame *game, gint64 now);

/* Begins a new attempt. In a trial it is announced at once, since every board that a participant sees counts. */
void sc_game_restart(ScGame *game, ScMoment now);

/* Ends the attempt, unless it is over. */
void sc_game_end(ScGame *game, ScGameEnding ending, gint64 now);

/* From 1 to SC_HIGHEST_RATING. A later rating replaces an earlier one. */
void sc_game_rate(ScGame *game, guint rating);

/* Finds the next state of a shortest solution. FALSE if the space, which may be NULL, knows none. */
gboolean sc_game_hint(ScGame *game, const ScSpace *space, gint64 now, ScState *next);

/* Tells the listener of a hint that was given elsewhere. FALSE if no gesture leads there. */
gboolean sc_game_note_hint(const ScGame *game, const ScWord *next, gint64 now);

/* The level whose board the player sees. */
static inline ScLevel *sc_game_board_level(const ScGame *game) {
    return game->level->as_played ? game->by_gestures : game->level;
}

/* The written gesture from the present state to another, or NULL if there is none. The caller frees it. */
char *sc_game_move_text(const ScGame *game, const ScWord *to);

/* The state that a written move or answer leads to. The game stays as it is. */
gboolean sc_game_read_move(const ScGame *game, const char *text, ScState *to, GError **error);

/* How many moves the level's metric makes of one gesture. The states are of the level by gestures. */
guint sc_count_moves(const ScLevel *level, const ScWord *from, const ScWord *to);
