#include "puzzle/board.h"

#include "base/error.h"

ScBoard sc_board_new(guint columns, guint rows) {
    return (ScBoard){.columns = columns, .rows = rows, .shapes = g_array_new(FALSE, FALSE, sizeof(ScShape))};
}

void sc_board_clear(ScBoard *board) {
    g_clear_pointer(&board->shapes, g_array_unref);
    g_clear_pointer(&board->legend, g_array_unref);
}

void sc_board_add(ScBoard *board, ScShape shape) {
    g_array_append_val(board->shapes, shape);
}

void sc_board_explain(ScBoard *board, ScShapeKind kind, guint tone, const char *meaning) {
    g_return_if_fail(board != NULL);

    if (!board->legend)
        board->legend = g_array_new(FALSE, FALSE, sizeof(ScShape));

    const ScShape sample = {.kind = kind, .width = 1, .height = 1, .label = meaning, .tone = tone};
    g_array_append_val(board->legend, sample);
}

void sc_board_hide_hints(ScBoard *board) {
    g_return_if_fail(board != NULL);

    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if (shape->hint)
            shape->kind = SC_SHAPE_ABSENT;
    }
}

static void drop_last_rows(ScBoard *board, guint count) {
    if (count == 0)
        return;

    board->rows -= count;
    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if (shape->y >= board->rows)
            shape->kind = SC_SHAPE_ABSENT;
    }
}

void sc_board_drop_controls(ScBoard *board) {
    g_return_if_fail(board != NULL);

    drop_last_rows(board, board->control_rows);
    board->control_rows = 0;
    board->columns -= board->control_columns;
    board->control_columns = 0;
}

void sc_board_drop_goal(ScBoard *board) {
    g_return_if_fail(board != NULL);

    drop_last_rows(board, board->goal_rows);
    board->goal_rows = 0;
}

static gboolean covers(const ScShape *shape, double x, double y) {
    return x >= shape->x && x < shape->x + shape->width && y >= shape->y && y < shape->y + shape->height;
}

static gboolean is_field(const ScShape *shape) {
    return shape->kind == SC_SHAPE_FIELD;
}

static const ScShape *shape_at(const ScBoard *board, gboolean (*is_wanted)(const ScShape *shape), double x, double y) {
    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if (is_wanted(shape) && covers(shape, x, y))
            return shape;
    }

    return NULL;
}

const ScShape *sc_board_piece_at(const ScBoard *board, double x, double y) {
    g_return_val_if_fail(board != NULL, NULL);

    return shape_at(board, sc_shape_is_piece, x, y);
}

const ScShape *sc_board_field_at(const ScBoard *board, double x, double y) {
    g_return_val_if_fail(board != NULL, NULL);

    return shape_at(board, is_field, x, y);
}

const char *sc_shape_name(const ScBoard *board, const ScShape *shape) {
    if (shape->kind == SC_SHAPE_WALL)
        return _("Wall");
    if (shape->label)
        return shape->label;
    if (shape->motif == SC_MOTIF_PERSON)
        return _("Man");
    if (shape->motif == SC_MOTIF_SPOT)
        return _("Goal");
    if (shape->motif == SC_MOTIF_CRATE)
        return shape->tone == SC_TONE_RIGHT ? _("Box on a goal") : _("Box");

    for (guint i = 0; board->legend && i < board->legend->len; i++) {
        const ScShape *sample = &g_array_index(board->legend, ScShape, i);
        if (sample->kind == shape->kind && sample->tone == shape->tone && sample->label)
            return sample->label;
    }

    return NULL;
}
