/* Whether people hesitate before counterintuitive moves, and put them off (section 4.6 of Bockholt's study). */
#pragma once

#include "people/dilemmas.h"

/* Both take the ScDilemmas of any levels. Time O(dilemmas log dilemmas + levels³). */

/* A row for each test. Where its estimate is empty, the column `note` says why. */
ScTable *sc_hesitation_table(const GArray *dilemmas);

/* What the tests compare, unadjusted: a row for each test, side and distance to the goal. */
ScTable *sc_hesitation_distance_table(const GArray *dilemmas);
