#pragma once

#include "puzzle/level-set.h"

/* NULL-terminated; the first is the default. */
extern const ScPuzzle *const sc_puzzles[];

/* NULL stands for the default puzzle. */
const ScPuzzle *sc_puzzle_find(const char *name, GError **error);

/* Opens what a user gave as LEVELS: a file, a built-in level's name, or a board. */
ScLevelSet *sc_levels_open(const ScPuzzle *puzzle, const char *source, const ScLevelOptions *options, GError **error);
