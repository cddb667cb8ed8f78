/* The table of attempts, added up. Invalid attempts are counted, but are in no share and no mean. */
#pragma once

#include "table/table.h"

/* A row for each level that was attempted: counts, shares by attempt and by player, and means of solved attempts. */
ScTable *sc_outcomes_by_level(const ScTable *attempts);

/* The same for each player, with shares by level. The columns of `facts`, which has a row for each attempt and may be
 * NULL, are added where they never change within a player. */
ScTable *sc_outcomes_by_player(const ScTable *attempts, const ScTable *facts);
