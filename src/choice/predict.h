/* Lets a model of choice play. Its players never give up, and restart at a dead end. A walk is cut after so many moves.
 */
#pragma once

#include "choice/model.h"

enum { SC_PREDICTION_WALKS = 400, SC_PREDICTED_ROUTES = 60 };

/* 150, or ten times the shortest solution if that is more. */
guint sc_prediction_cut(const ScSpace *space);

/* Both are NAN in a space that is not whole or has no solution. */
typedef struct {
    double moves;        /* The geometric mean over the walks. One that does not solve the level counts as the cut. */
    double solved_share; /* Within the cut. */
} ScPrediction;

/* Fails only if the user's table, which the model may need, does not fit the space. */
gboolean sc_predict(const ScChoiceModel *model, const ScSpace *space, guint64 seed, ScPrediction *prediction,
                    GError **error);

/* The moves under the shipped model and the default seed, so the number is that of `predict` without options. */
double sc_predict_moves_by_default(const ScSpace *space);

/* Simulated attempts by such players. There are none where it is NAN. */
ScPlays *sc_plays_predict(const ScChoiceModel *model, ScSpace *space, guint64 seed, guint count, GError **error);

/* A row for each level, on all threads. */
ScTable *sc_prediction_table(const ScChoiceModel *model, const ScLevelSet *levels, const ScExploreOptions *explore,
                             guint64 seed, const ScJob *job, GError **error);
