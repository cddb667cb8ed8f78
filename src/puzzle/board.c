#include "puzzle/board.h"

ScBoard sc_board_new(guint columns, guint rows) {
    return (ScBoard){columns, rows, g_array_new(FALSE, FALSE, sizeof(ScShape))};
}

void sc_board_clear(ScBoard *board) {
    g_clear_pointer(&board->shapes, g_array_unref);
    g_clear_pointer(&board->legend, g_array_unref);
}

void sc_board_add(ScBoard *board, ScShape shape) {
    g_array_append_val(board->shapes, shape);
}

void sc_board_explain(ScBoard *board, ScShapeKind kind, guint tone, const char *meaning) {
    const ScShape sample = {kind, 0, 0, 1, 1, .label = meaning, .tone = tone};
    if (!board->legend)
        board->legend = g_array_new(FALSE, FALSE, sizeof(ScShape));
    g_array_append_val(board->legend, sample);
}

void sc_board_hide_hints(ScBoard *board) {
    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->kind = shape->hint ? SC_SHAPE_ABSENT : shape->kind;
    }
}

void sc_board_drop_controls(ScBoard *board) {
    board->rows -= board->control_rows;
    for (guint i = 0; i < board->shapes->len && board->control_rows; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->kind = shape->y >= board->rows ? SC_SHAPE_ABSENT : shape->kind;
    }
    board->control_rows = 0;
}

static const ScShape *shape_at(const ScBoard *board, gboolean field, double x, double y) {
    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if ((field ? shape->kind == SC_SHAPE_FIELD : sc_shape_is_piece(shape)) && x >= shape->x &&
            x < shape->x + shape->width && y >= shape->y && y < shape->y + shape->height)
            return shape;
    }
    return NULL;
}

const ScShape *sc_board_piece_at(const ScBoard *board, double x, double y) {
    return shape_at(board, FALSE, x, y);
}

const ScShape *sc_board_field_at(const ScBoard *board, double x, double y) {
    return shape_at(board, TRUE, x, y);
}
