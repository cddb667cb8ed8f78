/* A tray of sliding blocks: what the files of this folder share. */
#pragma once

#include "base/error.h"
#include "puzzles/sliding.h"

enum { KL_MOST_CELLS = 64, KL_MOST_BLOCKS = 48, KL_NOWHERE = G_MAXUINT8 };

/* A bit for each cell, row by row. */
typedef guint64 KlCells;

typedef struct {
    const char *name; /* Interned. */
    guint8 width;
    guint8 height;
    guint8 place; /* Its top left cell at the start. */
    guint8 goal;  /* The same, or KL_NOWHERE. */
    /* Blocks that are interchangeable follow each other, from `first_like` up to `end_like`. */
    guint8 first_like;
    guint8 end_like;
    KlCells shape; /* With its top left in cell 0. */
} KlBlock;

typedef struct {
    guint columns;
    guint rows;
    guint n_blocks;
    KlCells walls;
    KlBlock blocks[KL_MOST_BLOCKS];
} KlGrid;

/* A state has a byte with each block's place. Interchangeable blocks stand in the order of their places. */
typedef struct {
    ScLevel level;
    KlGrid grid;
    gboolean counts_steps; /* Rather than slides. */
} KlTray;

static inline gboolean kl_counts_steps(const ScLevel *level) {
    return ((const KlTray *)level)->counts_steps;
}

static inline const KlGrid *kl_grid(const ScLevel *level) {
    return &((const KlTray *)level)->grid;
}

static inline const guint8 *kl_places(const ScWord *state) {
    return (const guint8 *)state;
}

static inline gboolean kl_has_cell(KlCells cells, guint cell) {
    return (cells >> cell) & 1;
}

/* What a block covers when its top left is in that cell. */
static inline KlCells kl_cells_at(const KlBlock *block, guint place) {
    return block->shape << place;
}

static inline gboolean kl_is_unique(const KlBlock *block) {
    return block->end_like == block->first_like + 1;
}

typedef enum { KL_LEFT, KL_RIGHT, KL_UP, KL_DOWN, KL_DIRECTIONS } KlDirection;

/* A block goes by its kind and place. A unique one needs no place, and has 0 there, so that a move has one spelling. */
typedef struct {
    guint8 first_like;
    guint8 place;
    guint8 direction;
    guint8 cells;
} KlSlide;

static inline ScMove kl_move(KlSlide slide) {
    return slide.first_like | slide.place << 8 | slide.direction << 16 | (ScMove)slide.cells << 24;
}

static inline KlSlide kl_slide(ScMove move) {
    return (KlSlide){
        .first_like = move & 0xff,
        .place = (move >> 8) & 0xff,
        .direction = (move >> 16) & 0xff,
        .cells = move >> 24,
    };
}

/* moves.c */

KlCells kl_occupied(const KlGrid *grid, const guint8 *places);
/* How many cells a block can slide. */
guint kl_room(const KlGrid *grid, const guint8 *places, KlCells occupied, guint block, KlDirection direction);
/* Makes a slide without putting the blocks in order, and returns the block. */
guint kl_shift(const KlGrid *grid, KlSlide slide, guint8 *places);
/* Puts the places of a block and of its like in order. */
void kl_sort_like(const KlBlock *kind, guint8 *places);
void kl_apply(const ScLevel *level, ScMove move, ScWord *state);
guint kl_successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states);
ScShift kl_shift_of(const ScLevel *level, const ScWord *state, ScMove move);
/* As one move, or under --metric steps as one for each cell. */
void kl_append_slide(const ScLevel *level, guint block, guint place, KlDirection direction, guint cells, GArray *moves);

/* notation.c */

ScLevel *kl_parse_level(const char *text, const ScLevelReading *reading, GError **error);
gboolean kl_read_levels(ScLevelReading *reading, GError **error);
void kl_format_level(const ScLevel *level, GString *out);
void kl_format_state(const ScLevel *level, const ScWord *state, GString *out);
gboolean kl_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error);

/* grid.c */

/* Finds the blocks of one written grid, in the order of their places. */
gboolean kl_parse_grid(const char *text, KlGrid *grid, GError **error);
/* -1 if there is none of that name. */
int kl_find_block(const KlGrid *grid, const char *name);

/* move-notation.c */

void kl_format_move(const ScLevel *level, ScMove move, GString *out);
gboolean kl_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);
char *kl_resolve_move(const ScLevel *level, const GArray *made, const char *text);
gboolean kl_find_move(const ScLevel *level, const ScWord *from, const ScWord *to, GArray *moves, GError **error);

/* state-facts.c */

guint kl_count_facts(const ScLevel *level);
void kl_read_facts(const ScLevel *level, const ScWord *state, guint8 *values);
void kl_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out);
void kl_stress_fact(const ScLevel *level, ScFactRange range, ScBoard *board);
