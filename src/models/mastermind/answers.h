/* A log with a row for each answer to an item. */
#pragma once

#include "models/mastermind/model.h"

typedef struct {
    const char *player;
    const ScLevel *level;
    gboolean correct;
    gboolean has_code; /* Else the log has only its verdict. */
    MmCode code;
    double seconds;
    double player_k;     /* NAN where the log gives none. */
    double player_start; /* Likewise. */
} MmAnswer;

/* The MmAnswers of the tool's table, or of its plays if it has no table, in their order. Bad rows are left out with a
 * note. `owner` keeps the names. */
GArray *mm_answers_read(const ScToolInput *input, gboolean needs_times, ScPlays *owner, GPtrArray *notes,
                        GError **error);

/* Whether some attempt of the plays, which may be NULL, ends in an answer. */
gboolean mm_has_answers(const ScLevelSet *levels, const ScPlays *plays);

/* Reads a cell that may be empty, which gives NAN. Fails if it holds anything but a number. */
gboolean mm_optional_number(ScValue cell, double *number);
