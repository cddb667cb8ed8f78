/* The participants of a study's experiment. */
#pragma once

#include "play/participant.h"
#include "study/study.h"

/* Records a consent, under a random pseudonym and in the conditions that have the fewest participants. */
ScParticipant *sc_study_enrol(ScStudy *study, const ScExperiment *experiment, GError **error);

typedef struct {
    gint64 time; /* Microseconds since 1970. */
    gboolean balanced[SC_N_AIDS];
    gboolean was_counted; /* The host has balanced the conditions; else they were drawn at random. */
} ScOnlineConsent;

/* Records the consent of someone who was enrolled by a published experiment. */
gboolean sc_study_admit(ScStudy *study, const ScParticipant *participant, const ScOnlineConsent *consent,
                        GError **error);

/* A participant who has yet to finish. The trials go on after the last that was shown, since no level may be played
 * twice. */
ScParticipant *sc_study_resume(ScStudy *study, const char *player, GError **error);
