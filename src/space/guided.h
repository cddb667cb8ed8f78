#pragma once

#include "space/tree.h"

/* Looks for some solution, best first, and shortens it. Adds its GArray of ScMove to `solutions` if one is found
 * within the limit. States that show something new come first, and among them those that the puzzle deems nearest to
 * the goal. */
gboolean sc_guided_solve(const ScLevel *level, guint32 max_states, GPtrArray *solutions, const ScJob *job,
                         GError **error);
