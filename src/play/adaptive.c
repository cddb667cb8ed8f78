#include "play/adaptive.h"

#include <math.h>

/* A participant's rating has one sitting in which to settle, and a level's has all of them. */
static const double PLAYER_K = 1;
static const double LEVEL_K = 0.1;

static const double WANTED_SUCCESS = 0.75;

ScRatingPair sc_adaptive_update(ScRatingPair before, ScTrialResult result) {
    const double limit = result.time_limit > 0 ? result.time_limit : SC_RATING_DEFAULT_SECONDS;
    const ScRatingRule rule = {.player_k = PLAYER_K, .item_k = LEVEL_K, .a = 1 / limit, .d = limit};

    const gboolean was_answered = result.ending == SC_GAME_SOLVED || result.ending == SC_GAME_UNFINISHED;
    return sc_rating_update(&rule, before, result.ending == SC_GAME_SOLVED, was_answered ? result.seconds : limit);
}

void sc_adaptive_choose(ScParticipant *participant) {
    g_return_if_fail(participant != NULL && participant->trials->len > 0);

    ScTrial *next = &g_array_index(participant->trials, ScTrial, 0);
    if (next->number == SC_PRACTICE_TRIAL)
        return;

    /* Under the scoring rule, the log odds of a right answer are the player's lead over the level. */
    const double wanted = participant->rating - log(WANTED_SUCCESS / (1 - WANTED_SUCCESS));
    ScTrial *best = next;
    for (guint i = 1; i < participant->trials->len; i++) {
        ScTrial *trial = &g_array_index(participant->trials, ScTrial, i);
        if (fabs(trial->rating - wanted) < fabs(best->rating - wanted))
            best = trial;
    }

    const ScTrial chosen = *best;
    *best = (ScTrial){.number = chosen.number, .level = next->level, .rating = next->rating};
    *next = (ScTrial){.number = next->number, .level = chosen.level, .rating = chosen.rating};
}
