/* A log with a row for each answer to an item. */
#pragma once

#include "models/mastermind/model.h"

typedef struct {
    const char *player; /* Equal names are one pointer. */
    const ScLevel *level;
    gboolean correct;
    double seconds;
} MmAnswer;

/* The MmAnswers of the tool's table, in its order. Bad rows are left out with a note. `owner` keeps the names. */
GArray *mm_answers_read(const ScToolInput *input, ScPlays *owner, GPtrArray *notes, GError **error);
