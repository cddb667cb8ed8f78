/* Math Garden's ratings: an answer is a match between a player and an item, scored by speed and accuracy.
 * A right answer wins the time that was left, and a wrong one loses it. As in chess, the player's rating rises by a
 * share of what the score exceeds the expected one by, and the item's falls by a share of it. */
#pragma once

#include <glib.h>

#define SC_RATING_DEFAULT_SECONDS 60

/* The parameters of equations 2.2 to 2.5 of Zhao's thesis, for one player at one item. */
typedef struct {
    double player_k;
    double item_k;
    double a; /* The score for each second that is left. */
    double d; /* The seconds after which an answer scores nothing. */
} ScRatingRule;

typedef struct {
    double player;
    double item;
} ScRatingPair;

/* What a player of `lead` more than the item's rating is expected to score, where `scale` is a × d. */
double sc_rating_expected_score(double lead, double scale);

/* The two ratings after an answer. */
ScRatingPair sc_rating_update(const ScRatingRule *rule, ScRatingPair before, gboolean is_right, double seconds);
