/* An item of Deductive Mastermind: what the files of this folder and its models share. */
#pragma once

#include "base/error.h"
#include "puzzle/reading.h"

enum { MM_MOST_COLORS = 8, MM_MOST_PINS = 5, MM_MOST_CLUES = 12 };

/* A colour for each pin, as the digits of a number whose base is the number of colours; the first pin is the highest.
 */
typedef guint MmCode;

/* The remaining pegs are red. */
typedef struct {
    guint8 green;
    guint8 orange;
} MmFeedback;

typedef struct {
    MmCode guess;
    MmFeedback feedback;
} MmClue;

typedef struct {
    guint n_colors;
    guint n_pins;
    guint n_clues;
    char letters[MM_MOST_COLORS + 1];
    MmClue clues[MM_MOST_CLUES];
    gboolean classic; /* Each pin of the code earns at most one orange peg. */
} MmItem;

/* A bit for each clue. */
typedef guint MmClues;

/* item.c */

guint mm_count_codes(const MmItem *item);
guint mm_color_at(const MmItem *item, MmCode code, guint pin);
MmFeedback mm_feedback(const MmItem *item, MmCode guess, MmCode secret);
MmClues mm_clues_met(const MmItem *item, MmCode code);

static inline gboolean mm_has_clue(MmClues clues, guint clue) {
    return (clues >> clue) & 1;
}

static inline MmClues mm_all_clues(const MmItem *item) {
    return (1U << item->n_clues) - 1;
}

/* mastermind.c */

/* A state is a set of codes, named by all the clues that every one of them meets. An answer may stand beside it. */
typedef struct {
    ScLevel level;
    MmItem item;
    guint *n_codes;   /* For each MmClues: the codes that meet them. */
    MmClues *implied; /* For each MmClues: every clue that all those codes meet. */
    MmCode answer;    /* The first code that meets all clues. */
} MmLevel;

static inline const MmLevel *mm_level(const ScLevel *level) {
    return (const MmLevel *)level;
}

static inline guint mm_count_answers(const MmLevel *level) {
    return level->n_codes[mm_all_clues(&level->item)];
}

/* A move is a clue's index, or this plus the code that the player answers. */
enum { MM_ANSWER = 1 << 16 };

static inline MmClues mm_applied(const ScWord *state) {
    return *state & (MM_ANSWER - 1);
}

/* The move that answered, or 0. */
static inline ScMove mm_answered(const ScWord *state) {
    return *state >> 32;
}

ScLevel *mm_level_new(const MmItem *item, const ScConventions *conventions);

/* Appends the move, unless it applies a clue that rules nothing out. */
gboolean mm_append_move(const ScWord *state, ScMove move, GArray *moves, GError **error);

/* notation.c */

void mm_format_code(const MmItem *item, MmCode code, GString *out);
gboolean mm_parse_code(const MmItem *item, const char *text, MmCode *code);
void mm_format_feedback(const MmItem *item, MmFeedback feedback, GString *out);
void mm_format_clue(const MmItem *item, MmClue clue, GString *out);
void mm_format_item(const MmItem *item, GString *out);
void mm_format_level(const ScLevel *level, GString *out);
void mm_format_state(const ScLevel *level, const ScWord *state, GString *out);
gboolean mm_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error);
void mm_label_state(const ScLevel *level, const ScWord *state, GString *out);
void mm_format_move(const ScLevel *level, ScMove move, GString *out);
gboolean mm_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);

/* files.c */

ScLevel *mm_parse_level(const char *text, const ScLevelReading *reading, GError **error);
gboolean mm_read_levels(ScLevelReading *reading, GError **error);

/* board.c */

ScBoard mm_describe(const ScLevel *level, const ScWord *state);
ScShape mm_locate_move(const ScLevel *level, ScMove move);

/* state-facts.c */

guint mm_count_facts(const ScLevel *level);
void mm_read_facts(const ScLevel *level, const ScWord *state, guint8 *values);
void mm_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out);
void mm_stress_fact(const ScLevel *level, ScFactRange range, ScBoard *board);
