/* The analyses of Deductive Mastermind, after Zhao's thesis. */
#pragma once

#include "models/model.h"
#include "puzzles/mastermind/difficulty.h"

extern const ScModel mm_model;

/* The check of a setting that names a column, which cannot be judged before the levels are read. */
gboolean mm_accept_any(const char *value, GError **error);

/* item-tables.c */

/* Fills the cells `level`, `clue`, `guess` and `pegs`. */
void mm_put_clue_name(ScTable *table, const MmLevel *level, guint clue);

/* tableau-figure.c */

/* The panel's data is the tableau. */
ScPanel mm_tableau_panel(const MmTableau *tableau);

/* The tools: two in item-tables.c, and the rest in files of their names. */

extern const ScTool mm_clues_tool;
extern const ScTool mm_tableau_tool;
extern const ScTool mm_items_tool;
extern const ScTool mm_ratings_tool;
extern const ScTool mm_compare_tool;
extern const ScTool mm_errors_tool;
