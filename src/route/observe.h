/* Levels that are known only from logs of state labels. */
#pragma once

#include "route/read.h"

/* For a puzzle that has `from_network`: a partial level for each that the file or folder names, with the states and
 * moves that were seen. Rows are sorted into attempts as sc_plays_read sorts them. Time and memory O(files). */
ScLevelSet *sc_levels_observe(const ScPuzzle *puzzle, const char *path, const ScLevelOptions *reading,
                              const ScPlayOptions *playing, GError **error);
