/* The order by rating: each level is chosen to suit what the participant has shown so far. */
#pragma once

#include "play/participant.h"
#include "stats/rating.h"

/* How a level went, over all its attempts. SC_GAME_UNFINISHED is a wrong answer. */
typedef struct {
    ScGameEnding ending;
    double seconds;
    double time_limit; /* 0 for none. */
} ScTrialResult;

/* The ratings after it. A level that was skipped, or whose time ran out, scores 0. */
ScRatingPair sc_adaptive_update(ScRatingPair before, ScTrialResult result);

/* Swaps the level that suits the participant best into their next trial. The practice stays first. */
void sc_adaptive_choose(ScParticipant *participant);
