/* A board while it is being made: a plain value that may be copied and changed freely. */
#pragma once

#include "puzzle/level.h"

#define SC_MAX_PIECES 144

/* A rectangle of cells, from the top left. */
typedef struct {
    ScShapeKind kind;
    int x, y, width, height;
    const char *name; /* Borrowed. A piece without one is named when the level is built. */
} ScPiece;

typedef struct {
    guint size;
    guint n_pieces;
    ScPiece pieces[SC_MAX_PIECES]; /* The hero is the first. */
} ScDraft;

#define SC_DRAFT_HERO 0

/* Borrows the level's names. */
ScDraft sc_draft_of(const ScLevel *level, const ScWord *state);

gboolean sc_pieces_overlap(const ScPiece *a, const ScPiece *b);
gboolean sc_draft_contains(const ScDraft *draft, const ScPiece *piece);

/* The index of the first piece that shares a cell with `piece`, or -1. `piece` may be one of the draft's own. */
int sc_draft_obstacle(const ScDraft *draft, const ScPiece *piece);

/* Whether the piece lies on the board, on cells that no other has. */
gboolean sc_draft_fits(const ScDraft *draft, const ScPiece *piece);

/* The piece must fit. */
void sc_draft_add(ScDraft *draft, ScPiece piece);
void sc_draft_remove(ScDraft *draft, guint index);
