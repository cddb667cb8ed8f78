#include "cli/options/model.h"

static char *values_path, *term_names, *model_path;

const GOptionEntry sc_values_options[] = {
    {"values", 0, 0, G_OPTION_ARG_FILENAME, &values_path, N_("Your own table of numbers for states or moves"),
     N_("FILE")},
    G_OPTION_ENTRY_NULL,
};

const GOptionEntry sc_terms_options[] = {
    {"terms", 0, 0, G_OPTION_ARG_STRING, &term_names, N_("The terms of the model of choice (all, and your columns)"),
     N_("all|general|NAME,…")},
    G_OPTION_ENTRY_NULL,
};

const GOptionEntry sc_model_options[] = {
    {"model", 0, 0, G_OPTION_ARG_FILENAME, &model_path, N_("A model of choice that was saved"), N_("FILE.json")},
    G_OPTION_ENTRY_NULL,
};

gboolean sc_call_values(const ScCall *call, ScValues **values, GError **error) {
    if (!values_path)
        return TRUE;

    g_autoptr(GPtrArray) notes = sc_notes_new();
    *values = sc_values_load(values_path, &call->inputs.reading.text, notes, error);
    sc_warn_all(notes);
    return *values != NULL;
}

const char *sc_terms_from_options(void) {
    return term_names;
}

gboolean sc_model_from_options(ScChoiceModel *model, const ScPuzzle *puzzle, const ScValues *values, GError **error) {
    if (model_path)
        return sc_choice_model_load(model, model_path, puzzle, values, error);

    *model = sc_choice_model_shipped(puzzle);
    model->terms.values = values;
    return TRUE;
}

void sc_warn_of_model(const ScChoiceModel *model, const ScLevel *level) {
    g_autoptr(GPtrArray) notes = sc_notes_new();
    sc_choice_model_explain(model, level, notes);
    sc_warn_all(notes);
}

gboolean sc_check_values_are_used(const ScTerms *terms, GError **error) {
    for (guint i = 0; i < terms->count; i++)
        if (terms->items[i].source == SC_SOURCE_USER)
            return TRUE;

    return !terms->values || sc_fail(error, SC_ERROR_USAGE, N_("--values has no column that is a term of the model"));
}
