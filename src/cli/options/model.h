/* --values, --terms and --model: the user's own numbers, and the model of choice. */
#pragma once

#include "choice/model.h"
#include "cli/command.h"

extern const GOptionEntry sc_values_options[];
extern const GOptionEntry sc_terms_options[];
extern const GOptionEntry sc_model_options[];

/* The table after --values, if there is one. The caller owns it. */
gboolean sc_call_values(const ScCall *call, ScValues **values, GError **error);

/* What stands after --terms, or NULL. */
const char *sc_terms_from_options(void);

/* The model after --model, or else the shipped one. It borrows `values`, which may be NULL. */
gboolean sc_model_from_options(ScChoiceModel *model, const ScPuzzle *puzzle, const ScValues *values, GError **error);

/* Says on standard error what the model was fitted on. */
void sc_warn_of_model(const ScChoiceModel *model, const ScLevel *level);

/* Fails if there is a user's table and none of its columns is a term. */
gboolean sc_check_values_are_used(const ScTerms *terms, GError **error);
