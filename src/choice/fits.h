/* Models of choice fitted to the decisions at some levels, and tried on decisions that they have not seen. */
#pragma once

#include "choice/model.h"

enum { SC_N_FOLDS = 5 };

typedef enum { SC_HOLD_OUT_LEVELS, SC_HOLD_OUT_PLAYERS } ScHoldOut;

/* In the order of the enum; NULL-terminated. */
extern const char *const sc_hold_out_names[];

typedef struct {
    const char *name;
    ScWeights weights;
    ScWeights without_fold[SC_N_FOLDS];
    double score, held_out_score; /* Summed. The second is NAN without folds. */
} ScChoiceFit;

/* Immutable. */
typedef struct {
    ScChoiceModel model; /* Its weights are those of the last fit. */
    GPtrArray *levels;   /* ScLevelDecisions */
    GArray *cases;       /* ScCase: all decisions, level by level. */
    GPtrArray *players;  /* For each player, in the order of their first decision, a GArray of ScCases. */
    ScHoldOut held_out;
    guint n_folds; /* 0 if the model was given, or there is nothing to hold out. */
    guint8 *folds; /* Of each case. */
    gboolean is_given;
    GArray *fits; /* ScChoiceFit: from a random choice up to the whole model. */
} ScChoiceFits;

/* Fits the terms that `levels` were made with, and refers to that array. With a single level it holds out players.
 * Fails if there is no decision. */
ScChoiceFits *sc_choice_fits_new(GPtrArray *levels, const ScTerms *terms, ScHoldOut held_out, guint64 seed,
                                 const ScJob *job, GError **error);

/* The same, but only scores a model. */
ScChoiceFits *sc_choice_fits_of_model(GPtrArray *levels, const ScChoiceModel *model, GError **error);

void sc_choice_fits_free(ScChoiceFits *fits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScChoiceFits, sc_choice_fits_free)

/* The whole model's weights that did not see a case, or the given ones; NULL if there are none. */
const ScWeights *sc_choice_fits_unseen(const ScChoiceFits *fits, guint index);

/* A row for each model, term, player, or distance to the goal and source of moves. */
ScTable *sc_choice_models_table(const ScChoiceFits *fits);
ScTable *sc_choice_terms_table(const ScChoiceFits *fits);
ScTable *sc_choice_players_table(const ScChoiceFits *fits, const ScJob *job, GError **error);
ScTable *sc_choice_distances_table(const ScChoiceFits *fits);

/* A row for each level, with people's effort and what a model that did not see the level predicts. It explores the
 * levels again. The predictions are empty if players were held out. */
ScTable *sc_choice_levels_table(const ScChoiceFits *fits, const ScExploreOptions *explore, guint64 seed,
                                const ScJob *job, GError **error);
