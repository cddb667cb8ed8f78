#pragma once

#include "space/space.h"

/* The states in which a game that could be won has been lost. None in a level without a solution. Time O(states). */
static inline guint32 sc_space_count_dead_ends(const ScSpace *space) {
    if (!space->level->puzzle->rules.can_lose || !sc_distance_is_finite(space->to_goal[SC_START_NODE]))
        return 0;

    guint32 count = 0;
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++)
        count += sc_space_is_dead(space, node);
    return count;
}
