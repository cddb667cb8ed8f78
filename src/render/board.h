#pragma once

#include "puzzle/level.h"
#include "render/canvas.h"

/* Between a shape and the edges of its cells, in cells. */
#define SC_BOARD_GAP 0.07

/* Round the grid, in cells. */
#define SC_BOARD_RIM 0.16

/* Where a board's grid lies on a canvas. */
typedef struct {
    double x, y, cell;
} ScBoardFrame;

/* The largest grid that fits in the middle of the box with its rim. */
ScBoardFrame sc_board_frame(const ScBoard *board, ScBox box);

ScBox sc_board_shape_box(const ScBoardFrame *frame, const ScShape *shape);

/* An exit is drawn only with its board. */
void sc_board_draw_shape(const ScCanvas *canvas, const ScBoardFrame *frame, const ScShape *shape);

/* Pieces are named where the cells have room for text. */
void sc_board_draw(const ScCanvas *canvas, const ScBoard *board, ScBox box);

/* What a picture of the state shows: its board without the controls for playing. The caller clears it. */
ScBoard sc_board_of_state(const ScLevel *level, const ScWord *state);

/* The same for one of many boards of a level, which need not each repeat the goal. */
ScBoard sc_board_in_brief(const ScLevel *level, const ScWord *state);

/* The sides of a board as it is drawn; the longer is 1. */
ScSize sc_board_proportions(const ScBoard *board);

void sc_board_draw_state(const ScCanvas *canvas, const ScLevel *level, const ScWord *state, ScBox box);
