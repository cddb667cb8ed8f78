#pragma once

#include "puzzle/puzzle.h"

extern const ScPuzzle sc_klotski;
