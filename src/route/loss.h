/* Where an attempt lost the game. */
#pragma once

#include "route/routes.h"

typedef struct {
    gboolean is_known; /* FALSE if the route passes states that may or may not be dead ends. */
    guint n_fatal;     /* Moves into a dead end, those that were taken back too. */
    guint no_return;   /* The fatal move that was not taken back, from 1; or 0. */
} ScLoss;

/* Time O(moves). */
ScLoss sc_route_loss(const ScSpace *space, const ScRoute *route);

/* For a puzzle that can be lost, these add columns to a table of attempts, and put a route's values for them. */
void sc_loss_add_columns(ScTable *table, const ScSpace *space);
void sc_loss_put(ScTable *table, const ScSpace *space, const ScRoute *route);
