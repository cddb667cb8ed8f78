/* For the commands that print one table of a survey. */
#pragma once

#include "cli/command.h"
#include "report/survey.h"

#define SC_SURVEY_OPTIONS SC_LEVEL_OPTIONS SC_SPACE_OPTIONS SC_LOG_OPTIONS SC_FORMAT_OPTION

/* --rejected */
extern const GOptionEntry sc_rejected_options[];

/* It obeys the options of cli/options/picking.h. Only the regions and a survey `with_baselines` can do without plays.
 */
gboolean sc_call_print_survey(const ScCall *call, ScSurveyTable kind, gboolean with_baselines, GError **error);
