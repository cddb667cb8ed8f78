/* The predicted difficulty as a measure. It takes too long to be among those of every level, but it can be ordered. */
#include "base/error.h"
#include "choice/predict.h"
#include "measure/measures.h"

/* The default, so that `predict` gives a generated level the same number. */
enum { SEED = 1 };

static ScValue predicted_moves(const ScProfile *profile) {
    const ScChoiceModel model = sc_choice_model_shipped(profile->space->level->puzzle);
    ScPrediction prediction;

    sc_predict(&model, profile->space, SEED, &prediction, NULL);
    return sc_real(prediction.moves);
}

const ScMeasure sc_predicted_moves_measure = {
    .name = "predicted_moves",
    .description = N_("Moves that people are predicted to make"),
    .type = SC_TYPE_REAL,
    .needs = SC_NEEDS_WHOLE_SPACE,
    .compute = predicted_moves,
};
