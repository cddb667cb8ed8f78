#pragma once

#include "space/space.h"

/* One row: the level's name and the expected moves of each simulated walker, with `bias` as B. With `choices`
 * (ScChoice), also the B that fits them. These take far longer than the other measures. */
ScTable *sc_measure_baselines(const ScSpace *space, double bias, const GArray *choices, const ScJob *job);
