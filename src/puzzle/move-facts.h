/* What a puzzle can say about a move, for the model of which move people choose. */
#pragma once

#include "puzzle/state-facts.h"

enum { SC_MAX_PLACES = 512, SC_MAX_OWN_TERMS = 20 };

/* Pieces and places are numbers below SC_MAX_PLACES. Where like pieces cannot be told apart, a piece goes by its place,
 * and so has another number after the move. */
typedef struct {
    guint16 piece, piece_after;
    guint16 from, to;
} ScShift;

/* A number that tells something about a move. A list of them ends with one that has no name. */
typedef struct {
    const char *name;        /* Models are saved under it, so it never changes. */
    const char *description; /* To be translated. */
    gboolean is_flag;        /* It is 0 or 1. */
} ScTerm;

/* Each may be NULL, and the terms that need it are then left out. */
typedef struct {
    ScShift (*shift)(const ScLevel *level, const ScWord *state, ScMove move);

    /* The puzzle's own terms. They see only the state, and not how the player came there. */
    const ScTerm *terms;
    /* Fills a row for each of the state's moves. The rows begin as zeros. */
    void (*rate)(const ScLevel *level, const ScWord *state, const ScMove *moves, guint n_moves,
                 double (*rows)[SC_MAX_OWN_TERMS]);
} ScPuzzleMoveFacts;
