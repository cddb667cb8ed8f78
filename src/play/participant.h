/* What one participant is given: aids, levels and limits. It is fixed at consent, and a later change of the experiment
 * leaves it as it is. */
#pragma once

#include "play/event.h"
#include "play/experiment.h"

/* A cell of an experiment is one combination of aids. Its number has a bit for each ScAid. */
#define SC_N_CELLS (1U << SC_N_AIDS)

typedef struct {
    int number;        /* From 1, or SC_PRACTICE_TRIAL. */
    const char *level; /* Interned. */
    double rating;     /* The level's at consent, if the order is by rating. */
} ScTrial;

typedef struct {
    char *player;
    gboolean aids[SC_N_AIDS];
    guint least_levels;
    guint n_levels;
    double time_limit; /* Seconds for each level; 0 for none. */
    GArray *trials;    /* ScTrial: those that have not been shown, in order. */

    /* In the order by rating, the trials trade their levels as the participant's rating changes. */
    gboolean is_adaptive;
    double rating;
} ScParticipant;

/* Without aids or trials. */
ScParticipant *sc_participant_new(const char *player);

/* Puts a newcomer into one of the experiment's emptiest cells, and orders the levels. `cell_sizes` counts the earlier
 * participants. The same seed and counts give the same result. */
ScParticipant *sc_participant_assign(const char *player, const ScExperiment *experiment,
                                     const guint cell_sizes[SC_N_CELLS]);

void sc_participant_free(ScParticipant *participant);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScParticipant, sc_participant_free)

/* NULL if all have been shown. */
const ScTrial *sc_participant_next_trial(const ScParticipant *participant);
