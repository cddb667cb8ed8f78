#include "choice/predict.h"
#include "cli/options/model.h"
#include "table/query.h"

static void warn_of_gaps(const ScTable *table) {
    guint count = 0;
    for (guint row = 0; row < sc_table_n_rows(table); row++)
        count += !sc_table_value(table, row, "predicted_moves").known;

    if (count > 0)
        sc_warn(_("levels without a prediction, since that needs a whole space with a solution: %u"), count);
}

static gboolean run(const ScCall *call, GError **error) {
    g_autoptr(ScLevelSet) levels = sc_call_levels(call, error);
    g_autoptr(ScValues) values = NULL;
    if (!levels || !sc_call_values(call, &values, error))
        return FALSE;

    const ScLevel *first = sc_level_set_get(levels, 0);
    ScChoiceModel model;
    if (!sc_model_from_options(&model, first->puzzle, values, error) || !sc_check_values_are_used(&model.terms, error))
        return FALSE;
    sc_warn_of_model(&model, first);

    g_autoptr(ScTable) table =
        sc_prediction_table(&model, levels, &call->inputs.explore, call->inputs.seed, call->job, error);
    if (!table)
        return FALSE;

    warn_of_gaps(table);
    return sc_call_print(call, table, error);
}

const ScCommand sc_predict_command = {
    .name = "predict",
    .usage = "LEVELS",
    .summary = N_("Predict how hard levels will be for people"),
    .min_arguments = 1,
    .max_arguments = 1,
    .shared_options = SC_LEVEL_OPTIONS " max-states" SC_FORMAT_OPTION,
    .options = {{.entries = sc_model_options}, {.entries = sc_values_options}},
    .run = run,
};
