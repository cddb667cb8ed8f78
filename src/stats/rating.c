#include "stats/rating.h"

#include <math.h>

double sc_rating_expected_score(double lead, double scale) {
    /* Near 0 the two terms cancel, and the series is the more exact. */
    if (fabs(scale * lead) < 1e-4)
        return scale * scale * lead / 3;

    return scale / tanh(scale * lead) - 1 / lead;
}

ScRatingPair sc_rating_update(const ScRatingRule *rule, ScRatingPair before, gboolean is_right, double seconds) {
    g_return_val_if_fail(rule != NULL, before);

    const double score = (is_right ? 1 : -1) * rule->a * fmax(rule->d - seconds, 0);
    const double surprise = score - sc_rating_expected_score(before.player - before.item, rule->a * rule->d);
    return (ScRatingPair){
        .player = before.player + rule->player_k * surprise,
        .item = before.item - rule->item_k * surprise,
    };
}
