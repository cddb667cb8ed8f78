/* Simulated players as baselines. Each chooses among the moves of a state in proportion to a weight. */
#pragma once

#include "base/random.h"
#include "route/routes.h"

typedef enum {
    SC_WALKER_RANDOM,  /* Every move weighs 1. */
    SC_WALKER_CLIMBER, /* A counterintuitive move weighs SC_CLIMBER_RELUCTANCE, and any other 1. */
    SC_WALKER_DRAWN,   /* At distance d from the goal a move weighs d, or d + B if it leads closer. */
    SC_N_WALKERS,
} ScWalkerKind;

/* Above 0, since most levels cannot be solved without such a move. */
#define SC_CLIMBER_RELUCTANCE 0.1
#define SC_DEFAULT_BIAS 25.0

/* In the order of the enum; NULL-terminated. */
extern const char *const sc_walker_names[];

typedef struct {
    ScWalkerKind kind;
    double bias; /* B */
} ScWalker;

/* For the two ends of an arc of a space that is not truncated. */
double sc_walker_weight(const ScWalker *walker, const ScSpace *space, ScNode from, ScNode to);

/* The expected number of moves from the start to a final state, solved from the chain's equations to about six digits.
 * From a dead end the walker restarts, which counts as a move. NAN if the space is truncated or has no solution, the
 * job is cancelled or that accuracy is out of reach. Time O(moves) for each of some dozens to hundreds of rounds. */
double sc_walker_expected_moves(const ScWalker *walker, const ScSpace *space, const ScJob *job);

/* Fills an empty attempt, which is unfinished if it reaches `most_moves` or a dead end. */
void sc_walker_play(const ScWalker *walker, const ScSpace *space, guint most_moves, ScRandom *random,
                    ScAttempt *attempt);
