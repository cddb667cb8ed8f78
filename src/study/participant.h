/* One participant's course through an experiment. It is fixed at consent, so a later change of design leaves it. */
#pragma once

#include "study/experiment.h"

/* Trial 0 is the practice. */
typedef struct {
    int number;
    const char *level; /* Interned. */
} ScTrial;

typedef struct {
    char *player;
    gboolean aids[SC_N_AIDS];
    guint least_levels, n_levels;
    double time_limit;
    GArray *trials; /* ScTrial: those that have not been shown, in order. */
} ScParticipant;

/* Records the consent, under a random pseudonym and in the conditions that have the fewest participants. */
ScParticipant *sc_participant_enrol(ScStudy *study, const ScExperiment *design, GError **error);

/* Goes on after the last level that was shown, since none may be played twice. */
ScParticipant *sc_participant_resume(ScStudy *study, const char *player, GError **error);

void sc_participant_free(ScParticipant *participant);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScParticipant, sc_participant_free)

/* FALSE if the question wants a number and this is none. An empty answer skips the question. */
gboolean sc_question_accepts(const ScQuestion *question, const char *answer);
void sc_participant_answer(const ScParticipant *participant, ScStudy *study, const ScQuestion *question,
                           const char *answer);

void sc_participant_finish(const ScParticipant *participant, ScStudy *study);
