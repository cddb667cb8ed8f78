/* What happened in each state that players visited. Invalid attempts do not count. */
#pragma once

#include "route/routes.h"

typedef struct {
    ScNode node;
    guint visits, players, attempts;
    guint given_up;
    double median_seconds; /* Before the moves from here; NAN if none was timed. */
    double solved_share;   /* Of the attempts that came here. */
    double away_share;     /* Of the moves from here; NAN if there is none whose trend is known. */
} ScStateUse;

/* An ScStateUse for each visited state, by node. Time O(m log m) in the recorded moves. */
GArray *sc_state_uses_find(const ScRoutes *routes);

/* A row for each of them. */
ScTable *sc_state_table(const ScRoutes *routes);
