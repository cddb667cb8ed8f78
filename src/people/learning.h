/* How players improve, and how they differ, with the levels that they got held equal. */
#pragma once

#include "people/trials.h"

/* Each has rows for every measure. Where an estimate is empty, the column `note` says why. */

/* A row for each stage: the positions 1, 2, 3 to 4, 5 to 8 and so on. It has the change since the first. */
ScTable *sc_learning_curve_table(const ScTrials *trials);

/* One row, with the change for each doubling of the position. */
ScTable *sc_learning_trend_table(const ScTrials *trials);

/* A row for each player, with their difference from the mean player. Its sign is such that more is better. */
ScTable *sc_skill_table(const ScTrials *trials);
