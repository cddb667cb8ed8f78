/* The towers of Hanoi and London: what the files of this folder share. */
#pragma once

#include "base/error.h"
#include "puzzle/reading.h"

enum { TW_MOST_PEGS = 6, TW_MOST_DISCS = 15 };

/* A state has a byte for each disc: its peg times this, plus the number of discs under it. */
enum { TW_PER_PEG = 16 };

typedef struct {
    ScLevel level;
    gboolean hanoi; /* No disc may lie on a smaller one. */
    guint n_pegs;
    guint n_discs;
    guint8 capacities[TW_MOST_PEGS];
    char names[TW_MOST_DISCS][2]; /* From the smallest disc up. */
    ScWord goal[SC_MAX_STATE_WORDS];
} TwTowers;

static inline const TwTowers *tw_towers(const ScLevel *level) {
    return (const TwTowers *)level;
}

static inline guint tw_peg_of(const ScWord *state, guint disc) {
    return ((const guint8 *)state)[disc] / TW_PER_PEG;
}

static inline guint tw_height_of(const ScWord *state, guint disc) {
    return ((const guint8 *)state)[disc] % TW_PER_PEG;
}

/* The discs of each peg, from the bottom. */
typedef struct {
    guint8 heights[TW_MOST_PEGS];
    guint8 discs[TW_MOST_PEGS][TW_MOST_DISCS];
} TwStacks;

static inline ScMove tw_move(guint from, guint to) {
    return from * TW_MOST_PEGS + to;
}

static inline guint tw_move_from(ScMove move) {
    return move / TW_MOST_PEGS;
}

static inline guint tw_move_to(ScMove move) {
    return move % TW_MOST_PEGS;
}

static inline void tw_put_disc(ScWord *state, guint disc, guint peg, guint height) {
    ((guint8 *)state)[disc] = peg * TW_PER_PEG + height;
}

/* towers.c */

TwStacks tw_stacks(const TwTowers *towers, const ScWord *state);
/* Why the top disc of one peg cannot go to another, to be translated; or NULL. */
const char *tw_obstacle(const TwTowers *towers, const TwStacks *stacks, guint from, guint to);

/* notation.c */

ScLevel *tw_parse_level(const char *text, const ScLevelReading *reading, GError **error);
void tw_format_level(const ScLevel *level, GString *out);
void tw_format_state(const ScLevel *level, const ScWord *state, GString *out);
gboolean tw_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error);
void tw_format_move(const ScLevel *level, ScMove move, GString *out);
gboolean tw_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);

/* board.c */

ScBoard tw_describe(const ScLevel *level, const ScWord *state);
ScReach tw_reach(const ScLevel *level, const ScWord *state, guint piece);
void tw_drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves);

/* The peg that a letter from A or a digit from 1 names. It may lie past the last. */
guint tw_peg_named(char name);

/* state-facts.c */

guint tw_count_facts(const ScLevel *level);
void tw_read_facts(const ScLevel *level, const ScWord *state, guint8 *values);
void tw_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out);
void tw_stress_disc(const ScLevel *level, ScFactRange range, ScBoard *board);
void tw_say_move(const ScLevel *level, const ScWord *state, ScMove move, GString *out);

/* move-facts.c */

extern const ScTerm tw_terms[];
ScShift tw_shift_of(const ScLevel *level, const ScWord *state, ScMove move);
void tw_rate_moves(const ScLevel *level, const ScWord *state, const ScMove *moves, guint n_moves,
                   double (*rows)[SC_MAX_OWN_TERMS]);

/* logged.c */

char *tw_join_level(const ScLevelParts *parts, GError **error);
