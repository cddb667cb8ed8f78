/* What players chose in one state. Invalid attempts do not count. */
#pragma once

#include "route/routes.h"

typedef struct {
    ScMove move;
    ScNode to;        /* SC_NO_NODE if the move leaves the space. */
    guint count;      /* How often it was made from the state. */
    gboolean is_best; /* It leads closer to the goal. */
} ScMoveCount;

/* An ScMoveCount for each move of the network from `node`, and for any other that was made there. The most chosen
 * come first, and equals keep the puzzle's order. `routes` may be NULL. Time O(recorded moves). */
GArray *sc_move_counts_at(const ScSpace *space, const ScRoutes *routes, ScNode node);

/* The sum of their counts. */
guint sc_move_counts_total(const GArray *counts);
