/* A fitted model of choice, as a user keeps it or as we ship it. */
#pragma once

#include "choice/logit.h"

/* A plain value, whose texts are interned. It borrows the user's table that its terms may need. */
typedef struct {
    ScTerms terms;
    ScWeights weights;
    const char *fitted_on;   /* The data, in English words. */
    const char *puzzle;      /* The name of that data's puzzle. */
    const char *conventions; /* And its conventions, as options. */
} ScChoiceModel;

/* The one that was fitted on public data of this puzzle, or else the general terms as fitted on Rush Hour. */
ScChoiceModel sc_choice_model_shipped(const ScPuzzle *puzzle);

/* Fails if the puzzle, with `values` if that is not NULL, lacks one of the file's terms. */
gboolean sc_choice_model_load(ScChoiceModel *model, const char *path, const ScPuzzle *puzzle, const ScValues *values,
                              GError **error);
gboolean sc_choice_model_save(const ScChoiceModel *model, const char *path, GError **error);

/* Adds ScNotes on what it was fitted on, and on how this level's puzzle and conventions differ from that. */
void sc_choice_model_explain(const ScChoiceModel *model, const ScLevel *level, GPtrArray *notes);
