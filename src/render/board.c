#include "render/board.h"

#include <math.h>

#include "render/board-motifs.h"
#include "render/camera.h"

ScBoardFrame sc_board_frame(const ScBoard *board, ScBox box) {
    g_return_val_if_fail(board != NULL, (ScBoardFrame){0});

    const double cell =
        fmin(box.width / (board->columns + 2 * SC_BOARD_RIM), box.height / (board->rows + 2 * SC_BOARD_RIM));

    return (ScBoardFrame){
        .x = box.x + (box.width - cell * board->columns) / 2,
        .y = box.y + (box.height - cell * board->rows) / 2,
        .cell = cell,
    };
}

static ScColor floor_color(const ScTheme *theme) {
    return sc_color_mix(theme->paper, theme->faint, 0.45);
}

static void draw_floor(const ScCanvas *canvas, const ScBoard *board, const ScBoardFrame *frame) {
    const ScTheme *theme = canvas->theme;
    const ScBox floor = {
        .x = frame->x,
        .y = frame->y,
        .width = board->columns * frame->cell,
        .height = board->rows * frame->cell,
    };

    sc_canvas_fill_box(canvas, sc_box_inset(floor, -SC_BOARD_RIM * frame->cell), 2 * SC_BOARD_RIM * frame->cell,
                       sc_color_mix(theme->paper, theme->muted, 0.75));
    sc_canvas_fill_box(canvas, floor, SC_BOARD_RIM * frame->cell, floor_color(theme));
    if (board->unruled)
        return;

    for (guint column = 1; column < board->columns; column++) {
        cairo_move_to(canvas->cr, floor.x + column * frame->cell, floor.y + SC_BOARD_GAP * frame->cell);
        cairo_rel_line_to(canvas->cr, 0, floor.height - 2 * SC_BOARD_GAP * frame->cell);
    }

    for (guint row = 1; row < board->rows; row++) {
        cairo_move_to(canvas->cr, floor.x + SC_BOARD_GAP * frame->cell, floor.y + row * frame->cell);
        cairo_rel_line_to(canvas->cr, floor.width - 2 * SC_BOARD_GAP * frame->cell, 0);
    }

    sc_canvas_draw_path(canvas, sc_color_mix(theme->faint, theme->node, 0.15), 0.025 * frame->cell);
}

/* An exit has no thickness of its own. It opens the rim. */
static ScBox exit_box(const ScBoardFrame *frame, const ScShape *exit) {
    const double across = exit->width == 0 ? SC_BOARD_RIM + 0.01 : 0;
    const double down = exit->height == 0 ? SC_BOARD_RIM + 0.01 : 0;

    return (ScBox){
        .x = frame->x + (exit->x - across) * frame->cell,
        .y = frame->y + (exit->y - down) * frame->cell,
        .width = (exit->width + 2 * across) * frame->cell,
        .height = (exit->height + 2 * down) * frame->cell,
    };
}

static void draw_shapes(const ScCanvas *canvas, const ScBoard *board, const ScBoardFrame *frame) {
    if (!sc_board_has_motifs(board))
        draw_floor(canvas, board, frame);

    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if (shape->kind == SC_SHAPE_EXIT)
            sc_canvas_fill_box(canvas, exit_box(frame, shape), 0, floor_color(canvas->theme));
        else if (!shape->stressed && shape->kind != SC_SHAPE_RANGE)
            sc_board_draw_shape(canvas, frame, shape);
    }

    if (sc_board_has_motifs(board))
        sc_board_draw_cell_names(canvas, frame, board);
}

static gboolean has_stress(const ScBoard *board) {
    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if (shape->stressed || shape->kind == SC_SHAPE_RANGE)
            return TRUE;
    }

    return FALSE;
}

/* Whether the name of a stressed piece would touch that of an earlier one. */
static gboolean is_crowded(const ScCanvas *canvas, const ScBoard *board, const ScBoardFrame *frame, guint index) {
    const ScShape *shape = &g_array_index(board->shapes, ScShape, index);
    const ScSpot middle = sc_box_middle(sc_board_shape_box(frame, shape));

    for (guint i = 0; sc_shape_is_piece(shape) && i < index; i++) {
        const ScShape *other = &g_array_index(board->shapes, ScShape, i);
        const ScSpot at = sc_box_middle(sc_board_shape_box(frame, other));
        if (other->stressed && fabs(at.x - middle.x) < 0.7 * canvas->text_size &&
            fabs(at.y - middle.y) < 0.81 * canvas->text_size)
            return TRUE;
    }

    return FALSE;
}

static void draw_stressed(const ScCanvas *canvas, const ScBoard *board, const ScBoardFrame *frame) {
    ScCanvas receding = *canvas;
    receding.receding = TRUE;
    draw_shapes(&receding, board, frame);

    for (guint i = 0; i < board->shapes->len; i++)
        if (g_array_index(board->shapes, ScShape, i).kind == SC_SHAPE_RANGE)
            sc_board_draw_shape(canvas, frame, &g_array_index(board->shapes, ScShape, i));

    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape shape = g_array_index(board->shapes, ScShape, i);
        if (shape.stressed && is_crowded(canvas, board, frame, i))
            shape.label = NULL;
        if (shape.stressed && shape.kind != SC_SHAPE_RANGE)
            sc_board_draw_shape(canvas, frame, &shape);
    }
}

void sc_board_draw(const ScCanvas *canvas, const ScBoard *board, ScBox box) {
    g_return_if_fail(canvas != NULL && board != NULL);

    const ScBoardFrame frame = sc_board_frame(board, box);
    if (has_stress(board))
        draw_stressed(canvas, board, &frame);
    else
        draw_shapes(canvas, board, &frame);
}

ScBoard sc_board_of_state(const ScLevel *level, const ScWord *state) {
    g_return_val_if_fail(level != NULL && state != NULL, (ScBoard){0});

    ScBoard board = level->puzzle->board.describe(level, state);
    sc_board_drop_controls(&board);
    return board;
}

ScBoard sc_board_in_brief(const ScLevel *level, const ScWord *state) {
    ScBoard board = sc_board_of_state(level, state);
    sc_board_drop_goal(&board);
    return board;
}

ScSize sc_board_proportions(const ScBoard *board) {
    g_return_val_if_fail(board != NULL, (ScSize){0});

    const double longer = MAX(board->columns, board->rows) + 2 * SC_BOARD_RIM;
    return (ScSize){(board->columns + 2 * SC_BOARD_RIM) / longer, (board->rows + 2 * SC_BOARD_RIM) / longer};
}

void sc_board_draw_state(const ScCanvas *canvas, const ScLevel *level, const ScWord *state, ScBox box) {
    g_return_if_fail(canvas != NULL && level != NULL && state != NULL);

    g_auto(ScBoard) board = sc_board_of_state(level, state);
    sc_board_draw(canvas, &board, box);
}
