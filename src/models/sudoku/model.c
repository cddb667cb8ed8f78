#include "models/sudoku/model.h"

#include "puzzles/sudoku/sudoku.h"

static const ScTool *const tools[] = {&su_fit_tool, NULL};

const ScModel su_model = {&sc_sudoku, su_traits, su_put_traits, su_measure_routes, tools};
