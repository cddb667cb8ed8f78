/* Sokoban: a man pushes boxes onto goals, one at a time, and cannot pull. */
#pragma once

#include "puzzle/puzzle.h"

extern const ScPuzzle sc_sokoban;
