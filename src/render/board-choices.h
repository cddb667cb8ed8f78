/* Shows on a board what players chose there. */
#pragma once

#include "render/board.h"
#include "route/move-counts.h"
#include "route/traps.h"

/* Over the board of `node`, which was drawn in `frame`: an arrow for each of the ScMoveCounts that was made or is among
 * the best, with its share where there is room. */
void sc_board_draw_choices(const ScCanvas *canvas, const ScBoardFrame *frame, const ScSpace *space, ScNode node,
                           const GArray *counts);

/* The same for a trap: the popular wrong move, and the right one. */
void sc_board_draw_trap(const ScCanvas *canvas, const ScBoardFrame *frame, const ScSpace *space, const ScTrap *trap);

/* The move along an arc into a dead end, on the board of `from`. */
void sc_board_draw_fatal_move(const ScCanvas *canvas, const ScBoardFrame *frame, const ScSpace *space, ScNode from,
                              ScNode to);
