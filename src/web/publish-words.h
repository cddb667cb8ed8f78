#pragma once

#include "play/experiment.h"

/* Writes the translated `words` of a Design of experiment.d.ts. */
void sc_web_put_experiment_words(GString *out, const ScExperiment *experiment);
