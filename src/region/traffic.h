/* What attempts did in and between regions. Invalid attempts do not count. */
#pragma once

#include "region/regions.h"

typedef struct {
    guint attempts;       /* That came here. */
    guint solved;         /* Of those. */
    guint given_up;       /* Here. */
    guint lost;           /* That ended in a dead end, and made their last fatal move here. */
    double share;         /* Of all time, or of all moves where no move has a time; NAN without any. */
    ScNode typical;       /* The start, or else the most visited state, or else one on the way to the goal. */
    ScDistance nearest;   /* To the goal. */
    double mean_distance; /* Of its states that can reach the goal; NAN if none can. */
    gboolean has_optimal; /* Whether any optimal solution passes it. */
    gboolean is_on_way;
} ScRegionUse;

/* From one region into another. The goal counts as one more region, after the last. */
typedef struct {
    guint from, to;
    guint attempts;
    guint made, made_closer; /* The recorded moves, and those of them that led closer to the goal. */
    guint made_unknown;      /* Those of which that is not known. */
    guint moves;             /* Of the space. Into the goal: the final states. */
    gboolean is_on_way;
} ScCrossing;

/* The move by which the most attempts were lost for good. Moves of one region that have the same words count as one. */
typedef struct {
    ScNode from, to; /* Where it was most often made. */
    guint attempts;  /* 0 if none was lost. */
} ScWorstMove;

/* Immutable. */
typedef struct {
    guint n_regions;
    ScRegionUse *uses;
    GArray *crossings; /* ScCrossing, by `from` and then `to` */
    GArray *way;       /* guint: the regions that one optimal solution passes, and then the goal. Empty without one. */
    ScNode goal;       /* Where that solution ends, or SC_NO_NODE. */
    guint n_attempts, n_solved, n_optimal, n_given_up, n_lost;
    ScWorstMove worst_move;
    gboolean is_timed;
} ScTraffic;

/* `routes` may be NULL, and so may `solution`, the ScNodes of sc_usual_solution. Time O(states + moves). */
ScTraffic *sc_traffic_new(const ScRegions *regions, const ScRoutes *routes, const GArray *solution);
void sc_traffic_free(ScTraffic *traffic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScTraffic, sc_traffic_free)

/* NULL if no move leads that way. */
const ScCrossing *sc_traffic_crossing(const ScTraffic *traffic, guint from, guint to);

/* A row for each region. `routes` may be NULL. */
ScTable *sc_region_table(const ScRegions *regions, const ScRoutes *routes);
