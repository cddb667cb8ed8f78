/* The predicted difficulty as a measure. It takes too long to be among those of every level, but it can be ordered. */
#include "base/error.h"
#include "choice/predict.h"
#include "measure/measures.h"

static ScValue predicted_moves(const ScProfile *profile) {
    return sc_real(sc_predict_moves_by_default(profile->space));
}

const ScMeasure sc_predicted_moves_measure = {
    .name = "predicted_moves",
    .description = N_("Moves that people are predicted to make"),
    .type = SC_TYPE_REAL,
    .needs = SC_NEEDS_WHOLE_SPACE,
    .compute = predicted_moves,
};
