#pragma once

#include "puzzle/puzzle.h"

extern const ScPuzzle sc_listed_graph;
