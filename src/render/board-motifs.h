/* The look of a board whose shapes depict things: a warehouse with its crates and its keeper. */
#pragma once

#include "render/board.h"

/* Such a board brings its own floor, and has no rim or grid. */
gboolean sc_board_has_motifs(const ScBoard *board);

void sc_board_draw_motif(const ScCanvas *canvas, const ScBoardFrame *frame, const ScShape *shape);

/* The columns' letters in the first row and the rows' numbers in the first column, where there is room for them. */
void sc_board_draw_cell_names(const ScCanvas *canvas, const ScBoardFrame *frame, const ScBoard *board);
