/* The exhaustive search. No move changes which pieces a lane holds, or their order. So that choice for all lanes, a
 * fleet, splits the boards into sets that can be searched apart.
 *
 * Within a fleet each lane has at most six ways for its pieces to stand. A board is then a number with a digit for each
 * lane, and the boards that were seen are bits in an array. */
#pragma once

#include "puzzles/rush-hour/lot.h"

enum {
    RH_MOST_LANES = 2 * RH_MAX_EXHAUSTIVE_SIZE,
    RH_MOST_PER_LANE = RH_MAX_EXHAUSTIVE_SIZE / RH_CAR_LENGTH,
    RH_MOST_WAYS = 6,
    RH_WAY_BITS = 4,
};

/* The pieces of one lane, and the ways in which they can stand. */
typedef struct {
    const char *lengths; /* A digit for each piece. */
    guint n_pieces, n_ways;
    guint8 positions[RH_MOST_WAYS][RH_MOST_PER_LANE];
    guint8 cells[RH_MOST_WAYS];
    /* For the cells that crossing pieces cover: a bit for each of the other ways, if one move leads there. */
    guint8 reach[RH_MOST_WAYS][1 << RH_MAX_EXHAUSTIVE_SIZE];
} RhLoad;

typedef struct {
    guint64 ways;   /* Each lane's, in RH_WAY_BITS bits. */
    guint64 number; /* The sum of each lane's way times its stride. */
} RhFleetBoard;

/* The rows come first, then the columns. */
typedef struct {
    guint size;
    const ScConventions *conventions;
    const RhLoad *loads[RH_MOST_LANES];
    guint64 strides[RH_MOST_LANES + 1]; /* The last is the number of all numbers. */
} RhFleet;

/* Where a lane's way stands in a board. */
static inline guint rh_place_of_lane(const RhFleet *fleet, guint lane) {
    return lane < fleet->size ? lane : lane - fleet->size + RH_MAX_EXHAUSTIVE_SIZE;
}

/* Searches back from the final boards, which are the first `n_finals` of `queue`, and counts each board that it meets.
 * It uses the rest of the queue as it needs. */
void rh_fleet_search(const RhFleet *fleet, GArray *queue, guint n_finals, ScCensus *census);
