#pragma once

#include "puzzle/puzzle.h"

/* For puzzles: a zeroed level struct of `size` bytes. */
ScLevel *sc_level_alloc(const ScPuzzle *puzzle, gsize size, const ScConventions *conventions);

/* Without a name, the level is called by its text. */
ScLevel *sc_level_parse(const ScPuzzle *puzzle, const char *name, const char *text, const ScConventions *conventions,
                        GError **error);

/* What it takes to make a level again. The caller clears it. */
typedef struct {
    char *start;
    char *hero; /* The name of the piece that the goal is about, or NULL. */
} ScLevelText;

ScLevelText sc_level_to_text(const ScLevel *level);
ScLevel *sc_level_from_text(const ScPuzzle *puzzle, const char *name, const char *start, const char *hero,
                            const ScConventions *conventions, GError **error);
void sc_level_text_clear(ScLevelText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScLevelText, sc_level_text_clear)

/* The same level, with the same states, in which a whole gesture is one move. */
ScLevel *sc_level_by_gestures(const ScLevel *level, GError **error);

/* The level on which a player's gestures are made. */
static inline const ScLevel *sc_level_as_played(const ScLevel *level) {
    return level->as_played ? level->as_played : level;
}

/* Turns a state of that level into the one that counts in this. */
static inline void sc_level_settle(const ScLevel *level, ScWord *state) {
    if (level->as_played)
        level->puzzle->rules.settle(level, state);
}

/* Appends the ScMoves that undo the gesture from `before` to `state`: the move back, or else a take-back. */
gboolean sc_level_find_undo(const ScLevel *level, const ScWord *state, const ScWord *before, GArray *moves,
                            GError **error);

ScLevel *sc_level_ref(ScLevel *level);
void sc_level_unref(ScLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScLevel, sc_level_unref)

/* The caller frees these texts. */
char *sc_level_text(const ScLevel *level);
char *sc_level_state_text(const ScLevel *level, const ScWord *state);
char *sc_level_move_text(const ScLevel *level, ScMove move);
/* The move in translated words, as far as the puzzle has them. */
char *sc_level_move_words(const ScLevel *level, const ScWord *state, ScMove move);

/* A find_move for puzzles whose moves are all among their successors. */
gboolean sc_level_find_successor(const ScLevel *level, const ScWord *from, const ScWord *to, GArray *moves,
                                 GError **error);

/* Shows on a board where a move is made, if the puzzle can tell. */
void sc_level_mark_move(const ScLevel *level, ScMove move, ScBoard *board);

static inline gsize sc_level_state_size(const ScLevel *level) {
    return level->state_words * sizeof(ScWord);
}

/* The moves from one state, in room that can be used again for the next. */
typedef struct {
    const ScLevel *level;
    guint count;
    ScMove *moves;
    ScWord *states;
} ScSuccessors;

ScSuccessors sc_successors_new(const ScLevel *level);
void sc_successors_clear(ScSuccessors *successors);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScSuccessors, sc_successors_clear)

/* Lists the moves that the conventions allow: a final state has none unless moves go through finals, and a
 * plainly lost one has none if dead ends are folded. */
void sc_successors_of(ScSuccessors *successors, const ScWord *state);

static inline const ScWord *sc_successors_state(const ScSuccessors *successors, guint i) {
    return successors->states + (gsize)i * successors->level->state_words;
}

/* Adds a column for each trait of the puzzle. */
void sc_table_add_traits(ScTable *table, const ScPuzzle *puzzle);
