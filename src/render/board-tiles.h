#pragma once

#include "puzzle/board.h"
#include "render/canvas.h"

/* `place` is the whole of the tile's cells. */
void sc_board_draw_tile(const ScCanvas *canvas, const ScShape *tile, ScBox place);
