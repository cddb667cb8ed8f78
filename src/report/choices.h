/* The model of choice for some levels and their plays. */
#pragma once

#include "choice/fits.h"
#include "models/findings.h"
#include "report/survey.h"

/* An ScLevelDecisions for each level. Of the survey's options, only those for exploring and picking attempts count. */
GPtrArray *sc_survey_decisions(const ScLevelSet *levels, ScPlays *plays, const ScSurveyOptions *options,
                               const ScTerms *terms, const ScJob *job, GError **error);

/* The same as one table, with a row for each move that was open. */
ScTable *sc_survey_choices(const ScLevelSet *levels, ScPlays *plays, const ScSurveyOptions *options,
                           const ScTerms *terms, const ScJob *job, GError **error);

typedef enum {
    SC_PER_MODEL,
    SC_PER_TERM,
    SC_PER_CHOOSER,
    SC_PER_DISTANCE,
    SC_PER_EFFORT,
    SC_N_CHOICE_TABLES
} ScChoiceTable;

/* With the conventions, and what was left out. */
ScTable *sc_choice_fits_table(const ScChoiceFits *fits, ScChoiceTable kind, const ScPlays *plays,
                              const ScSurveyOptions *options, const ScJob *job, GError **error);

/* Adds ScNotes on terms and moves that were left out, and on weights that the data do not bound. */
void sc_choice_fits_explain(const ScChoiceFits *fits, GPtrArray *notes);

/* Adds the table of the shipped model's predictions. */
gboolean sc_add_predictions(ScFindings *findings, const ScLevelSet *levels, const ScSurveyOptions *options,
                            const ScJob *job, GError **error);

/* Adds the tables and plots of a fit. `names` and `values` are as for sc_terms_choose. Data that allow no fit only
 * leave a note. */
gboolean sc_add_choice_findings(ScFindings *findings, const ScLevelSet *levels, ScPlays *plays,
                                const ScSurveyOptions *options, const char *names, const ScValues *values,
                                const ScJob *job, GError **error);
