#include "puzzle/board.h"

void sc_board_clear(ScBoard *board) {
    g_clear_pointer(&board->shapes, g_array_unref);
}

const ScShape *sc_board_piece_at(const ScBoard *board, double x, double y) {
    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if (sc_shape_is_piece(shape) && x >= shape->x && x < shape->x + shape->width && y >= shape->y &&
            y < shape->y + shape->height)
            return shape;
    }
    return NULL;
}
