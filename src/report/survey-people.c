#include "report/survey-people.h"

#include "people/hesitation.h"
#include "people/learning.h"

gboolean sc_survey_wants_dilemmas(const ScSurveyOptions *options) {
    return sc_survey_wants(options, SC_SURVEY_HESITATION) || sc_survey_wants(options, SC_SURVEY_HESITATION_DISTANCES);
}

static void survey_trials(ScSurvey *survey, const ScSurveyOptions *options) {
    const guint tables = 1U << SC_SURVEY_LEARNING | 1U << SC_SURVEY_LEARNING_TREND | 1U << SC_SURVEY_SKILL;
    if (!(options->wanted & tables))
        return;

    g_auto(ScTrials) trials = sc_trials_new(survey->tables[SC_SURVEY_ATTEMPTS]);
    if (sc_survey_wants(options, SC_SURVEY_LEARNING))
        survey->tables[SC_SURVEY_LEARNING] = sc_learning_curve_table(&trials);
    if (sc_survey_wants(options, SC_SURVEY_LEARNING_TREND))
        survey->tables[SC_SURVEY_LEARNING_TREND] = sc_learning_trend_table(&trials);
    if (sc_survey_wants(options, SC_SURVEY_SKILL))
        survey->tables[SC_SURVEY_SKILL] = sc_skill_table(&trials);
}

void sc_survey_people(ScSurvey *survey, const GArray *parts, const ScSurveyOptions *options) {
    g_return_if_fail(survey != NULL && parts != NULL && options != NULL);

    survey_trials(survey, options);

    g_autoptr(GArray) dilemmas = g_array_new(FALSE, FALSE, sizeof(ScDilemma));
    for (guint i = 0; i < parts->len; i++) {
        const GArray *own = g_array_index(parts, ScLevelSurvey, i).dilemmas;
        if (own)
            g_array_append_vals(dilemmas, own->data, own->len);
    }

    if (sc_survey_wants(options, SC_SURVEY_HESITATION))
        survey->tables[SC_SURVEY_HESITATION] = sc_hesitation_table(dilemmas);
    if (sc_survey_wants(options, SC_SURVEY_HESITATION_DISTANCES))
        survey->tables[SC_SURVEY_HESITATION_DISTANCES] = sc_hesitation_distance_table(dilemmas);
}
