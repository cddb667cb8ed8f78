/* The tables of a survey that take all levels together to say something about the players. */
#pragma once

#include "report/survey-level.h"

/* Whether the levels must find their dilemmas. */
gboolean sc_survey_wants_dilemmas(const ScSurveyOptions *options);

/* Adds those that are wanted, from the ScLevelSurveys and the survey's table of attempts. */
void sc_survey_people(ScSurvey *survey, const GArray *parts, const ScSurveyOptions *options);
