/* The boards of many states, as a ground that they share and pictures of the shapes that stand on it. */
#pragma once

#include "puzzle/level.h"
#include "space/state-set.h"

/* The board that a page shows. A participant's has no hints. The caller clears it. */
ScBoard sc_web_board(const ScLevel *level, const ScWord *state, gboolean is_for_play);

/* Writes a BoardData of types.d.ts. Time O(states × shapes). */
void sc_web_put_boards(GString *out, const char *name, const ScLevel *level, const ScStateSet *states,
                       gboolean is_for_play);
