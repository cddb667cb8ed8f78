/* Which players have which levels, prepared for splitting values into a player's part, a level's part and a rest. */
#pragma once

#include <glib.h>

typedef struct ScTwoWay ScTwoWay;

/* The arrays have a small number for each row, and are copied. NULL if the rows have more than `most_levels` levels. */
ScTwoWay *sc_two_way_new(const guint *players, const guint *levels, guint n_rows, guint most_levels);
void sc_two_way_free(ScTwoWay *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScTwoWay, sc_two_way_free)

/* One more than the greatest number of a player. */
guint sc_two_way_n_players(const ScTwoWay *layout);

/* How many of the effects are free. */
guint sc_two_way_rank(const ScTwoWay *layout);

/* Replaces a value for each row by its residual. Returns each player's effect less their mean, which the caller frees.
 * It is NAN outside the largest group of players that common levels link. Time O(rows + levels²). */
double *sc_two_way_remove(const ScTwoWay *layout, double *values);

/* The variance of that effect, if each value has the variance 1. Time O(the player's levels²). */
double sc_two_way_player_variance(const ScTwoWay *layout, guint player);
