#pragma once

#include "region/regions.h"

/* The ScNodes of one optimal solution, which the caller unrefs; NULL if none is known. It is the most travelled one,
 * and where that leaves a choice it changes region seldom. `regions` and `routes` may be NULL. Time O(states + moves).
 */
GArray *sc_usual_solution(const ScSpace *space, const ScRegions *regions, const ScRoutes *routes);

/* The visits of valid attempts to each node, which the caller frees. `routes` may be NULL. */
guint32 *sc_count_visits(const ScSpace *space, const ScRoutes *routes);
