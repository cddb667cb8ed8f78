/* What the files of Sokoban share.
 *
 * The floor is the cells that the man could walk on if there were no boxes, numbered in reading order. A state is the
 * man's cell, and then a bit for each cell that has a box. Under `--metric pushes` the man stands on one fixed cell of
 * the area that he can walk to: that of the start if it is among them, and else the first. */
#pragma once

#include "base/error.h"
#include "puzzle/level.h"
#include "puzzle/reading.h"

enum {
    SK_MAN_BITS = 9,
    SK_MOST_SIDE = 64,
    /* One bit is spared for the wall, which so can be asked for a box like any cell. */
    SK_MOST_CELLS = 64 * SC_MAX_STATE_WORDS - SK_MAN_BITS - 1,
    SK_FAR = G_MAXUINT16,
};

/* Opposite directions are two apart. */
typedef enum { SK_LEFT, SK_UP, SK_RIGHT, SK_DOWN, SK_DIRECTIONS } SkDirection;

#define SK_LETTERS "lurd"

typedef struct {
    guint8 column, row;
    guint16 next[SK_DIRECTIONS]; /* A cell, or the level's `wall`. */
    guint16 pushes_to_goal;      /* For a box that is alone on the floor; or SK_FAR. */
} SkCell;

typedef struct {
    ScLevel level;
    guint columns, rows;
    guint n_cells, n_boxes;
    guint wall;    /* The number after the last cell's. It is its own neighbour, and never has a box. */
    SkCell *cells; /* With the wall's. */
    ScWord goals[SC_MAX_STATE_WORDS]; /* As the boxes of a state. */
} SkLevel;

static inline const SkLevel *sk_level(const ScLevel *level) {
    return (const SkLevel *)level;
}

static inline gboolean sk_counts_pushes(const ScLevel *level) {
    return level->as_played != NULL;
}

static inline SkDirection sk_opposite(SkDirection direction) {
    return (direction + 2) % SK_DIRECTIONS;
}

static inline guint sk_next(const SkLevel *level, guint cell, SkDirection direction) {
    return level->cells[cell].next[direction];
}

#define SK_MAN_MASK (((ScWord)1 << SK_MAN_BITS) - 1)

static inline guint sk_man(const ScWord *state) {
    return state[0] & SK_MAN_MASK;
}

static inline void sk_put_man(ScWord *state, guint cell) {
    state[0] = (state[0] & ~SK_MAN_MASK) | cell;
}

static inline gboolean sk_has_box(const ScWord *state, guint cell) {
    return (state[(cell + SK_MAN_BITS) / 64] >> ((cell + SK_MAN_BITS) % 64) & 1) != 0;
}

static inline void sk_toggle_box(ScWord *state, guint cell) {
    state[(cell + SK_MAN_BITS) / 64] ^= (ScWord)1 << ((cell + SK_MAN_BITS) % 64);
}

static inline gboolean sk_is_goal(const SkLevel *level, guint cell) {
    return sk_has_box(level->goals, cell);
}

static inline gboolean sk_is_free(const SkLevel *level, const ScWord *state, guint cell) {
    return cell != level->wall && !sk_has_box(state, cell);
}

/* A pull takes a push back: the box follows the man. */
typedef enum { SK_WALK, SK_PUSH, SK_PULL } SkAction;

typedef struct {
    SkAction action;
    SkDirection direction; /* In which the man goes. */
    guint from;            /* His cell before it. */
} SkMove;

static inline ScMove sk_pack(SkMove move) {
    return move.from << 4 | move.action << 2 | move.direction;
}

static inline SkMove sk_unpack(ScMove move) {
    return (SkMove){.action = move >> 2 & 3, .direction = move & 3, .from = move >> 4};
}

static inline void sk_append(GArray *moves, SkMove move) {
    const ScMove packed = sk_pack(move);
    g_array_append_val(moves, packed);
}

/* moves.c */

gboolean sk_is_final(const ScLevel *level, const ScWord *state);
guint sk_successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states);
void sk_apply(const ScLevel *level, ScMove move, ScWord *state);
void sk_settle(const ScLevel *level, ScWord *state);
gboolean sk_take_back(const ScLevel *level, const ScWord *state, const ScWord *before, GArray *moves);

/* The man's move from a cell in a direction. FALSE if a wall, or a box that cannot give way, stops him. */
gboolean sk_step(const SkLevel *level, const ScWord *state, guint from, SkDirection direction, SkMove *move);

/* Fills in the steps from a cell to each other without pushing, or SK_FAR. There is one more for the wall. */
void sk_find_walks(const SkLevel *level, const ScWord *state, guint from, guint16 *steps);

/* Appends the steps of a shortest walk of the man to a cell. FALSE if there is none. */
gboolean sk_append_walk(const SkLevel *level, const ScWord *state, guint to, GArray *moves);

/* dead-ends.c */

/* Fills in `pushes_to_goal`. */
void sk_measure_cells(SkLevel *level);
gboolean sk_is_lost(const ScLevel *level, const ScWord *state);

/* picture.c: a board as rows of the usual characters, in any of the ways that they are written. */

/* Rows in which floor is a space. The caller frees them. */
GStrv sk_picture_rows(const char *text, GError **error);

/* Writes out "3ab" as "aaab" and "2(ab)" as "abab". NULL if it is malformed or would pass `longest`. */
char *sk_expand_runs(const char *text, gsize longest);

/* notation.c */

ScLevel *sk_parse_level(const char *text, const ScLevelReading *reading, GError **error);
void sk_format_state(const ScLevel *level, const ScWord *state, GString *out);
gboolean sk_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error);
void sk_label_state(const ScLevel *level, const ScWord *state, GString *out);

/* As in a spreadsheet: "c4" is the third column of the fourth row. */
void sk_append_cell_name(const SkLevel *level, guint cell, GString *out);
/* The caller frees it. */
char *sk_column_name(guint column);

/* The level's `wall` if that is no floor. */
guint sk_cell_at(const SkLevel *level, guint column, guint row);

/* move-notation.c */

void sk_format_move(const ScLevel *level, ScMove move, GString *out);
gboolean sk_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);
GStrv sk_split_route(const ScLevel *level, const char *word, gboolean case_counts);

/* "up", "ArrowUp" and the like. */
gboolean sk_parse_direction(const char *word, SkDirection *direction);

/* files.c */

gboolean sk_read_levels(ScLevelReading *reading, GError **error);
gboolean sk_is_collection(const char *text);

/* board.c */

ScBoard sk_describe(const ScLevel *level, const ScWord *state);
ScReach sk_reach(const ScLevel *level, const ScWord *state, guint piece);
void sk_drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves);
gboolean sk_steer(const ScLevel *level, const ScWord *state, const char *key, GArray *moves);
void sk_tap(const ScLevel *level, const ScWord *state, guint column, guint row, GArray *moves);

/* state-facts.c */

guint sk_count_facts(const ScLevel *level);
void sk_read_facts(const ScLevel *level, const ScWord *state, guint8 *values);
void sk_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out);
void sk_stress_fact(const ScLevel *level, ScFactRange range, ScBoard *board);
void sk_say_move(const ScLevel *level, const ScWord *state, ScMove move, GString *out);

guint sk_count_home(const SkLevel *level, const ScWord *state);

/* move-facts.c */

extern const ScTerm sk_terms[];
ScShift sk_shift_of(const ScLevel *level, const ScWord *state, ScMove move);
void sk_rate(const ScLevel *level, const ScWord *state, const ScMove *moves, guint n_moves,
             double (*rows)[SC_MAX_OWN_TERMS]);
