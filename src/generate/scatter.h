/* Random boards, and random changes to a board. */
#pragma once

#include "base/random.h"
#include "puzzle/design.h"

/* The hero at `progress`, the walls, and then pieces until they cover that share of the cells or no more will fit. */
ScDraft sc_draft_scatter(const ScDesign *design, guint size, guint walls, double progress, double cover,
                         ScRandom *random);

/* Adds, removes or replaces a piece, or moves a wall. FALSE if the change that was drawn is not possible. */
gboolean sc_draft_mutate(const ScDesign *design, ScDraft *draft, ScRandom *random);
