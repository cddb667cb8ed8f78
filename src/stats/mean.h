/* A mean, and how certain it is. */
#pragma once

#include "stats/inference.h"

/* Of n finite values, as a regression on the intercept alone would give it. `clusters` has a number for each value,
 * which dependent values share, or is NULL. Time O(n). */
ScTermTest sc_mean_test(const double *values, const guint *clusters, guint n);
