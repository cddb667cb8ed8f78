/* The moments at which an attempt could make progress, and how often chance alone would get them wrong. */
#pragma once

#include "route/routes.h"

/* The move from a state that the attempt is in for the first time, or any fatal move. It is right if it leads closer to
 * the goal. */
typedef struct {
    ScNode from, to;
    guint player;
    gboolean is_wrong;
    guint lost;      /* The moves that it cost, until the attempt was nearer the goal than at `from`. */
    double expected; /* The chance that it is wrong, from the moves that were open and the skill at this level. */
} ScDecision;

/* The ScDecisions of the valid attempts in states that have both a right and a wrong move, by `from` and then player.
 * `included` has a flag for each route, or is NULL for all. Time O(m log m) in their moves. */
GArray *sc_decisions_find(const ScRoutes *routes, const guint8 *included);
