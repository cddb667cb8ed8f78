/* A trial is all that one player did at one level, up to their first solution of it. */
#pragma once

#include "table/table.h"

typedef enum {
    SC_TRIAL_SOLVED,  /* By the first attempt: 1 or 0. */
    SC_TRIAL_OPTIMAL, /* The same. */
    SC_TRIAL_MOVES,   /* The logarithm of their sum over the attempts, if one solved the level. */
    SC_TRIAL_TIME,    /* The same. */
    SC_N_TRIAL_MEASURES,
} ScTrialMeasure;

/* In the order of the enum. */
extern const char *const sc_trial_measure_names[];

typedef struct {
    guint player, level;                  /* From 0, in the order of first appearance. */
    guint position;                       /* The level's place in the player's order, from 1. Restarts take none. */
    double measures[SC_N_TRIAL_MEASURES]; /* NAN where unknown. */
} ScTrial;

typedef struct {
    GArray *trials;   /* ScTrial */
    GPtrArray *names; /* Of the players; borrowed from the table. */
} ScTrials;

/* From a table of attempts that has each player's in their order of play. Time O(rows). */
ScTrials sc_trials_new(const ScTable *attempts);
void sc_trials_clear(ScTrials *trials);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScTrials, sc_trials_clear)
