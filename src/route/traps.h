/* Where players get lost. Invalid attempts do not count. */
#pragma once

#include "route/routes.h"

/* What went wrong in one state, or in one region. */
typedef struct {
    ScNode node; /* For a region, its worst state. */
    guint region;
    guint visits, players;
    guint away;     /* Moves from here that led away from the goal. */
    guint loops;    /* Arrivals in a state that the attempt had visited before. */
    guint given_up; /* Restarts and skips. */
    double seconds; /* Spent on moves from here; NAN if none was timed. */

    guint decisions, wrong;
    ScNode popular_to;                /* Where the most chosen wrong move leads. */
    ScNode right_to;                  /* Where the most chosen right move leads, or else any right move. */
    guint popular_count, right_count; /* The decisions for these two moves. */
    double cost;                      /* The mean moves lost by one who went wrong. */
} ScTrap;

static inline guint sc_trap_score(const ScTrap *trap) {
    return trap->away + trap->loops + trap->given_up;
}

/* An ScTrap for each state whose score is above 0, from the worst down. `included` has a flag for each route, or is
 * NULL for all. Time O(m log m) in their moves. */
GArray *sc_traps_find(const ScRoutes *routes, const guint8 *included);

/* The same for each region, given the region of every node. */
GArray *sc_traps_by_region(const ScRoutes *routes, const guint32 *regions);

/* The way from the bottleneck before, or from the start, to the first arrival at a bottleneck. */
typedef struct {
    ScNode node;
    guint reached;                   /* Attempts that got there. */
    guint given_up;                  /* Attempts that were restarted or skipped on this stretch. */
    double mean_moves, mean_seconds; /* Of those that got there; NAN if there is none. */
} ScStretch;

/* An ScStretch for each node that is marked in `bottlenecks`, in the order of play. Time O(states + moves). */
GArray *sc_stretches_find(const ScRoutes *routes, const guint8 *bottlenecks);
