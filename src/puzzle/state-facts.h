/* What a puzzle can say about a state, such as where a piece stands. Regions are described by such facts. */
#pragma once

#include "puzzle/board.h"
#include "puzzle/conventions.h"

/* A state is `level->state_words` of these. Equal states have equal bits. */
typedef guint64 ScWord;

/* Only its puzzle knows what the bits mean. */
typedef guint32 ScMove;

enum { SC_MAX_STATE_FACTS = 128 };

/* The states in which a fact has a value from `low` to `high`. */
typedef struct {
    guint8 fact;
    guint8 low, high;
} ScFactRange;

/* Where a fact is cut at one value, its two sides may have short names, such as "left" and "right". */
typedef enum { SC_WORDING_EXACT, SC_WORDING_LOW_SIDE, SC_WORDING_HIGH_SIDE } ScFactWording;

/* A puzzle sets the first three or none. Studies store the numbers of facts and their values, so they never change. */
typedef struct {
    /* At most SC_MAX_STATE_FACTS. */
    guint (*count)(const ScLevel *level);
    /* Writes each fact's value. States that are alike have values that are near. */
    void (*read)(const ScLevel *level, const ScWord *state, guint8 *values);
    /* Appends a few translated words, without a comma. */
    void (*say)(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out);
    /* On the board of a state within the range: stresses the shapes that the fact is about, and may add an
     * SC_SHAPE_RANGE round the places that they can take. */
    void (*stress)(const ScLevel *level, ScFactRange range, ScBoard *board);
    /* For the map's legend, to be translated: what the stress means. NULL says that bold pieces define a region. */
    const char *stress_key;
    /* Appends a move in the same plain words, such as "B down 2". It may be NULL where the notation is plain enough. */
    void (*say_move)(const ScLevel *level, const ScWord *state, ScMove move, GString *out);
} ScPuzzleStateFacts;
