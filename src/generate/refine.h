/* Edits that need a search. Each returns a new level with the same name and conventions. They fail if the level has
 * no solution, or if the answer lies past `max_states`. */
#pragma once

#include "base/job.h"
#include "puzzle/level.h"

/* Starts at the state of the level's component that is farthest from any goal. */
ScLevel *sc_level_make_hardest(const ScLevel *level, guint32 max_states, const ScJob *job, GError **error);

typedef enum { SC_IDLE_PIECES, SC_IDLE_PIECES_AND_WALLS } ScIdle;

/* Drops pieces, one after the other, for as long as the optimal solution keeps its length. */
ScLevel *sc_level_remove_idle(const ScLevel *level, ScIdle idle, guint32 max_states, const ScJob *job, GError **error);
