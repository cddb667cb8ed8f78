/* The order in which an experiment stores its levels. */
#pragma once

#include "play/experiment.h"
#include "puzzle/level-set.h"
#include "space/space.h"

/* Their names. Fails if a participant could not solve one of them or the practice level, or if the order needs classes
 * or predictions that they lack. */
GPtrArray *sc_experiment_order_levels(const ScLevelSet *levels, const ScExperiment *experiment,
                                      const ScExploreOptions *explore, const ScJob *job, GError **error);
