#pragma once

#include "puzzle/level-set.h"

/* NULL-terminated; the first is the default. */
extern const ScPuzzle *const sc_puzzles[];

/* NULL stands for the default puzzle. */
const ScPuzzle *sc_puzzle_find(const char *name, GError **error);

/* The puzzle that alone has files with this ending, or NULL. */
const ScPuzzle *sc_puzzle_of_file(const char *path);

/* Opens what a user gave as LEVELS: a file, a folder, a built-in level's name, or a board.
 * NULL stands for all the built-in levels. */
ScLevelSet *sc_levels_open(const ScPuzzle *puzzle, const char *source, const ScLevelOptions *options, GError **error);

/* The levels of files and of the files in folders, with their facts joined. `paths` is NULL-terminated and not empty.
 * A file that holds no levels is an error, unless it is in a folder and plainly no data. */
ScLevelSet *sc_levels_open_files(const ScPuzzle *puzzle, const char *const *paths, const ScLevelOptions *options,
                                 GError **error);

/* Reads pasted text, in any form that a file of levels may have. */
ScLevelSet *sc_levels_from_text(const ScPuzzle *puzzle, const char *text, const ScLevelOptions *options,
                                GError **error);

/* The trait of any puzzle that has this name, or NULL. */
const ScTrait *sc_trait_find(const char *name);
