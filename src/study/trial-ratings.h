/* The ratings of an experiment in the order by rating, worked out from the trials that a study has recorded. */
#pragma once

#include "play/participant.h"
#include "study/sql.h"

/* Gives a newcomer's levels the ratings that all earlier trials have led to, and the newcomer their mean. */
void sc_trial_ratings_assign(ScSql *sql, ScParticipant *participant);

/* Gives a participant who goes on the rating that their own trials have led to, if their order is by rating. */
void sc_trial_ratings_resume(ScSql *sql, ScParticipant *participant);
