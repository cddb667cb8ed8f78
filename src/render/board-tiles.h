#pragma once

#include "puzzle/board.h"
#include "render/canvas.h"

/* `place` is the whole of the tile's cells. */
void sc_board_draw_tile(const ScCanvas *canvas, const ScShape *tile, ScBox place);

/* Between two boards of a level that differ in just two cells: the named tile that went from one to the other. Leaves
 * `left` and `reached` alone if there is none. */
void sc_board_find_shifted_tile(const ScBoard *before, const ScBoard *after, const ScShape **left,
                                const ScShape **reached);
