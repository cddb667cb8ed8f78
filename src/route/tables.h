/* The routes of one level as rows. Each table has the same columns for every level of a puzzle. */
#pragma once

#include "route/stretches.h"
#include "route/traps.h"

/* A row for each route, in their order. Time O(moves). */
ScTable *sc_attempt_table(const ScRoutes *routes);

/* A row for each move of each route, in their order. `state` and `to_goal` are those after the move. Time O(moves). */
ScTable *sc_move_table(const ScRoutes *routes);

/* A row for each of the first `most` ScTraps. With `by_region` they are those of sc_traps_by_region. */
ScTable *sc_trap_table(const ScSpace *space, const GArray *traps, guint most, gboolean by_region);

/* A row for each ScStretch. */
ScTable *sc_stretch_table(const ScSpace *space, const GArray *stretches);
