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

/* What such a survey is made from, for a command that makes its own. */
typedef struct {
    ScLevelSet *levels;
    ScPlays *plays; /* May be NULL unless it is needed. */
    ScSurveyOptions options;
} ScSurveyInput;

/* The caller clears the input, even after a failure. */
gboolean sc_call_begin_survey(const ScCall *call, ScSurveyInput *input, gboolean uses_regions, gboolean needs_plays,
                              GError **error);
void sc_survey_input_clear(ScSurveyInput *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScSurveyInput, sc_survey_input_clear)
