/* What it took to reach each bottleneck. Invalid attempts do not count. */
#pragma once

#include "route/routes.h"

/* The way from the bottleneck before, or from the start, to the first arrival at a bottleneck. */
typedef struct {
    ScNode node;
    guint reached;                   /* Attempts that got there. */
    guint given_up;                  /* Attempts that were restarted or skipped on this stretch. */
    double mean_moves, mean_seconds; /* Of those that got there; NAN if there is none. */
} ScStretch;

/* An ScStretch for each node that is marked in `bottlenecks`, in the order of play. Time O(states + moves). */
GArray *sc_stretches_find(const ScRoutes *routes, const guint8 *bottlenecks);
