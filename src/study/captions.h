/* Labels and titles of pins as a study holds them: by the text of their state, never by its node. */
#pragma once

#include "render/look.h"

typedef struct {
    const char *board; /* Interned. NULL ends a list that is not full. */
    ScCaption caption; /* Its node means nothing. */
} ScStoredCaption;

typedef struct {
    ScStoredCaption items[SC_MAX_CAPTIONS];
} ScStoredCaptions;

/* Those whose states lie in the space. */
ScCaptions sc_stored_captions_place(const ScStoredCaptions *stored, const ScSpace *space);
