/* One level's share of a survey. */
#pragma once

#include "report/survey.h"
#include "route/omissions.h"

typedef struct {
    ScTable *tables[SC_N_SURVEY_TABLES]; /* Its rows of those tables that are not sums over levels. */
    GArray *attempts;                    /* guint: each route's index in the plays. */
    GArray *choices;                     /* ScChoice */
    GArray *dilemmas;                    /* ScDilemma */
    guint n_moves;                       /* Of all its attempts. */
    ScOmissions omissions;
    gboolean truncated;
    GError *error;
} ScLevelSurvey;

static inline gboolean sc_survey_wants(const ScSurveyOptions *options, ScSurveyTable table) {
    return (options->wanted & 1U << table) != 0;
}

/* A failure is left in `part->error`. */
void sc_survey_level(ScLevelSurvey *part, guint index, ScLevel *level, ScPlays *plays, const ScSurveyOptions *options,
                     const ScJob *job);
void sc_level_survey_clear(ScLevelSurvey *part);
