/* Where players go wrong more often than chance and traffic explain. Invalid attempts do not count. */
#pragma once

#include "route/routes.h"

/* A trap needs so many players who went wrong there. */
enum { SC_TRAP_FEWEST_PLAYERS = 3 };

/* The highest `p` of a trap. It holds for each state by itself. */
#define SC_TRAP_LEVEL 0.05

/* What went wrong in one state, or in one region. */
typedef struct {
    ScNode node; /* For a region, its worst state. */
    guint region;
    guint visits, players;
    guint away;     /* Moves from here that led away from the goal. */
    guint loops;    /* Arrivals in a state that the attempt had visited before. */
    guint given_up; /* Restarts and skips. */
    double seconds; /* Spent on moves from here; NAN if none was timed. */

    guint decisions, wrong; /* See route/decisions.h. */
    guint fatal;            /* The wrong ones that lead into a dead end. */
    double expected;        /* The wrong ones that chance explains. */
    double cost;            /* The mean moves lost by one who went wrong. */
    double score;           /* (wrong - expected) × cost. For a region, the sum over its traps. */

    /* Only for a state. */
    double p;                         /* The chance that so many of its players go wrong. */
    ScNode popular_to;                /* Where the most chosen fatal move leads, or else wrong move. */
    ScNode right_to;                  /* Where the most chosen right move leads, or else any right move. */
    guint popular_count, right_count; /* The decisions for these two moves. */
} ScTrap;

/* An ScTrap for each state in which a fatal move was made, the most of them first; and then for each whose excess of
 * wrong decisions is beyond noise, from the highest score down. `included`
 * has a flag for each route, or is NULL for all. Time O(m log m) in their moves. */
GArray *sc_traps_find(const ScRoutes *routes, const guint8 *included);

/* One for each region that has a trap, a move away from the goal, a loop or an attempt given up. `regions` gives the
 * region of every node. */
GArray *sc_traps_by_region(const ScRoutes *routes, const guint32 *regions);
