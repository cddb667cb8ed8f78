/* Levels as a file that reads back as the same levels. */
#pragma once

#include "puzzle/level-set.h"

/* The column that names a level's hero. */
#define SC_HERO_COLUMN "hero_piece"

/* One row: `level`, `board` and the hero's name. */
ScTable *sc_level_row(const ScLevel *level);

/* Those rows for a whole set, with its facts. */
ScTable *sc_levels_table(const ScLevelSet *levels);

/* Writes ScLevels, at least one, as CSV. A failed write leaves any old file as it was. */
gboolean sc_levels_save(const GPtrArray *levels, const char *path, GError **error);
