#include "render/board-choices.h"

#include <math.h>

#include "render/board-motifs.h"
#include "render/board-tiles.h"
#include "render/marks.h"
#include "render/room.h"

/* In cells. */
#define INTO_PIECE 0.2
#define SHORT_OF_END 0.12
#define LIFT 0.9
#define BAR_REACH 0.3

/* A move as it is drawn. One that shifts no piece is a frame round its place. */
typedef struct {
    gboolean is_slide;
    gboolean is_push; /* A bar behind the piece shows from where it is pushed. */
    ScSpot from, bend, tip;
    ScBox place;
    double share;
    ScColor color;
} Arrow;

static gboolean has_like_piece(const ScBoard *board, const ScShape *piece) {
    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *other = &g_array_index(board->shapes, ScShape, i);
        if (other->kind == piece->kind && other->x == piece->x && other->y == piece->y &&
            other->width == piece->width && other->height == piece->height)
            return TRUE;
    }

    return FALSE;
}

/* The first piece of one board whose place the other does not have, and so a box rather than the man who pushes it.
 * Like pieces may have changed their order. */
static const ScShape *find_shifted(const ScBoard *board, const ScBoard *other) {
    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if (sc_shape_is_piece(shape) && !has_like_piece(other, shape))
            return shape;
    }

    return NULL;
}

/* From the edge of the piece to the far end of its new place, so that the piece's name stays free. */
static void aim_slide(Arrow *arrow, ScBox before, ScBox after, double cell) {
    const ScSpot from = sc_box_middle(before);
    const ScSpot to = sc_box_middle(after);
    const double length = hypot(to.x - from.x, to.y - from.y);
    const ScSpot unit = {(to.x - from.x) / length, (to.y - from.y) / length};
    const double half = fmin(before.width / 2 / fabs(unit.x), before.height / 2 / fabs(unit.y));

    arrow->from = (ScSpot){from.x + unit.x * (half - INTO_PIECE * cell), from.y + unit.y * (half - INTO_PIECE * cell)};
    arrow->tip = (ScSpot){to.x + unit.x * (half - SHORT_OF_END * cell), to.y + unit.y * (half - SHORT_OF_END * cell)};
    arrow->bend = (ScSpot){(arrow->from.x + arrow->tip.x) / 2, (arrow->from.y + arrow->tip.y) / 2};
}

/* A piece that is lifted goes over those between. */
static void aim_lift(Arrow *arrow, ScBox before, ScBox after, const ScBoardFrame *frame) {
    arrow->from = (ScSpot){sc_box_middle(before).x, before.y};
    arrow->tip = sc_box_middle(after);

    const double span = fabs(arrow->tip.x - arrow->from.x);
    const double top = fmin(arrow->from.y, arrow->tip.y) - LIFT * frame->cell - span / 4;
    arrow->bend = (ScSpot){(arrow->from.x + arrow->tip.x) / 2, fmax(top, frame->y - frame->cell / 2)};
}

static gboolean find_arrow(const ScBoardFrame *frame, const ScLevel *level, const ScWord *state, ScMove move,
                           Arrow *arrow) {
    ScWord next[SC_MAX_STATE_WORDS];
    memcpy(next, state, sc_level_state_size(level));
    level->puzzle->rules.apply(level, move, next);

    g_auto(ScBoard) before = sc_board_of_state(level, state);
    g_auto(ScBoard) after = sc_board_of_state(level, next);
    const ScShape *left = find_shifted(&before, &after);
    const ScShape *reached = find_shifted(&after, &before);
    sc_board_find_shifted_tile(&before, &after, &left, &reached);
    arrow->is_slide = left && reached && (left->x != reached->x || left->y != reached->y);

    g_autofree char *text = sc_level_move_text(level, move);
    arrow->is_push = arrow->is_slide && left->motif == SC_MOTIF_CRATE && !g_str_equal(text, SC_TAKE_BACK_TEXT);

    if (arrow->is_slide && before.unruled && sc_shape_is_piece(left)) {
        aim_lift(arrow, sc_board_shape_box(frame, left), sc_board_shape_box(frame, reached), frame);
    } else if (arrow->is_slide) {
        aim_slide(arrow, sc_board_shape_box(frame, left), sc_board_shape_box(frame, reached), frame->cell);
    } else if (level->puzzle->board.locate_move) {
        const ScShape place = level->puzzle->board.locate_move(level, move);
        arrow->place = sc_board_shape_box(frame, &place);
        arrow->from = arrow->tip = sc_box_middle(arrow->place);
        return place.y < before.rows;
    }

    return arrow->is_slide;
}

static void draw_push_bar(const ScCanvas *canvas, const Arrow *arrow, double cell, double width) {
    const double length = hypot(arrow->tip.x - arrow->from.x, arrow->tip.y - arrow->from.y);
    const ScSpot step = {(arrow->tip.x - arrow->from.x) / length * cell,
                         (arrow->tip.y - arrow->from.y) / length * cell};
    const ScSpot back = {arrow->from.x - (1 - INTO_PIECE) * step.x, arrow->from.y - (1 - INTO_PIECE) * step.y};

    sc_canvas_line(canvas, back.x - BAR_REACH * step.y, back.y + BAR_REACH * step.x, back.x + BAR_REACH * step.y,
                   back.y - BAR_REACH * step.x, arrow->color, width);
}

static void draw_arrow(const ScCanvas *canvas, const Arrow *arrow, double cell) {
    const double width = fmin(cell, 3 * canvas->text_size) * (0.08 + 0.2 * arrow->share);
    if (!arrow->is_slide) {
        cairo_rectangle(canvas->cr, arrow->place.x, arrow->place.y, arrow->place.width, arrow->place.height);
        sc_canvas_draw_path(canvas, arrow->color, width / 2);
        return;
    }

    if (arrow->is_push)
        draw_push_bar(canvas, arrow, cell, width);

    const ScSize head = {1.6 * width + 0.24 * cell, width + 0.22 * cell};
    const double last = hypot(arrow->tip.x - arrow->bend.x, arrow->tip.y - arrow->bend.y);
    const double back = fmin(0.9 * head.height / last, 1);
    const ScSpot neck = {arrow->tip.x + (arrow->bend.x - arrow->tip.x) * back,
                         arrow->tip.y + (arrow->bend.y - arrow->tip.y) * back};

    cairo_move_to(canvas->cr, arrow->from.x, arrow->from.y);
    cairo_curve_to(canvas->cr, arrow->bend.x, arrow->bend.y, arrow->bend.x, arrow->bend.y, neck.x, neck.y);
    sc_canvas_draw_path(canvas, arrow->color, width);
    sc_mark_head(canvas, arrow->bend, arrow->tip, head, arrow->color);
}

static double length_of(const Arrow *arrow) {
    return hypot(arrow->tip.x - arrow->from.x, arrow->tip.y - arrow->from.y);
}

static int longest_first(gconstpointer a, gconstpointer b) {
    return (length_of(a) < length_of(b)) - (length_of(a) > length_of(b));
}

/* The shorter slides of a piece lie on its longer ones. */
static void draw_arrows(const ScCanvas *canvas, GArray *arrows, double cell) {
    g_autoptr(GArray) sorted = g_array_copy(arrows);
    g_array_sort(sorted, longest_first);

    for (guint i = 0; i < sorted->len; i++)
        draw_arrow(canvas, &g_array_index(sorted, Arrow, i), cell);
}

/* The names of pieces and cells and the heads of arrows must stay visible. */
static ScRoom room_for_shares(const ScCanvas *canvas, const ScBoardFrame *frame, const ScBoard *board,
                              const GArray *arrows) {
    const double cell = frame->cell;
    ScRoom room = sc_room_new((ScBox){frame->x, frame->y, board->columns * cell, board->rows * cell});
    const double letter = fmax(canvas->text_size, 0.36 * cell);

    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        if (shape->label && shape->kind != SC_SHAPE_ABSENT)
            sc_room_take(
                &room, sc_box_around(sc_box_middle(sc_board_shape_box(frame, shape)), (ScSize){letter, 1.15 * letter}));
    }

    if (sc_board_has_motifs(board)) {
        sc_room_take(&room, (ScBox){frame->x, frame->y, board->columns * cell, 0.8 * cell});
        sc_room_take(&room, (ScBox){frame->x, frame->y, 0.8 * cell, board->rows * cell});
    }

    for (guint i = 0; i < arrows->len; i++)
        sc_room_take(&room, sc_box_around(g_array_index(arrows, Arrow, i).tip, (ScSize){0.5 * cell, 0.5 * cell}));

    return room;
}

static void draw_share(const ScCanvas *canvas, ScRoom *room, const Arrow *arrow, double cell) {
    g_autofree char *text = g_strdup_printf("%.0f%%", fmax(100 * arrow->share, 1));
    const ScColor ink = sc_color_on(arrow->color);
    const ScTextStyle style = {.align_x = 0.5, .align_y = 0.5, .color = &ink};

    ScSize size = sc_canvas_measure(canvas, text, &style);
    size.width += 0.3 * canvas->text_size;
    ScBox plate = sc_box_around(arrow->tip, size);
    if (!sc_room_claim_near(room, &plate, 0.2 * canvas->text_size, 0.3 * cell + 1.5 * canvas->text_size))
        return;

    sc_canvas_fill_box(canvas, plate, 0.3 * canvas->text_size, arrow->color);
    sc_canvas_text(canvas, text, sc_box_middle(plate).x, sc_box_middle(plate).y, &style);
}

void sc_board_draw_choices(const ScCanvas *canvas, const ScBoardFrame *frame, const ScSpace *space, ScNode node,
                           const GArray *counts) {
    g_return_if_fail(canvas != NULL && frame != NULL && space != NULL && counts != NULL);

    /* The moves that count there were made in other states too. */
    if (sc_space_is_folded(space, node))
        return;

    const ScWord *state = sc_space_state(space, node);
    const guint total = sc_move_counts_total(counts);
    g_autoptr(GArray) arrows = g_array_new(FALSE, FALSE, sizeof(Arrow));

    for (guint i = 0; i < counts->len; i++) {
        const ScMoveCount *count = &g_array_index(counts, ScMoveCount, i);
        Arrow arrow = {
            .share = (double)count->count / MAX(total, 1),
            .color = count->is_best ? canvas->theme->final : canvas->theme->heavy_flow,
        };
        if (space->level->puzzle->rules.can_lose && sc_space_is_fatal(space, node, count->to))
            arrow.color = canvas->theme->error;

        if ((count->count > 0 || count->is_best) && find_arrow(frame, space->level, state, count->move, &arrow))
            g_array_append_val(arrows, arrow);
    }

    draw_arrows(canvas, arrows, frame->cell);

    g_auto(ScBoard) board = sc_board_in_brief(space->level, state);
    g_auto(ScRoom) room = room_for_shares(canvas, frame, &board, arrows);
    for (guint i = 0; i < arrows->len; i++)
        if (g_array_index(arrows, Arrow, i).share > 0)
            draw_share(canvas, &room, &g_array_index(arrows, Arrow, i), frame->cell);
}

void sc_board_draw_fatal_move(const ScCanvas *canvas, const ScBoardFrame *frame, const ScSpace *space, ScNode from,
                              ScNode to) {
    g_return_if_fail(canvas != NULL && frame != NULL && space != NULL);

    Arrow arrow = {.share = 0.9, .color = canvas->theme->error};
    if (find_arrow(frame, space->level, sc_space_state(space, from), sc_space_move(space, from, to), &arrow))
        draw_arrow(canvas, &arrow, frame->cell);
}

void sc_board_draw_trap(const ScCanvas *canvas, const ScBoardFrame *frame, const ScSpace *space, const ScTrap *trap) {
    g_return_if_fail(canvas != NULL && frame != NULL && space != NULL && trap != NULL);

    const ScNode ends[] = {trap->popular_to, trap->right_to};
    const ScTheme *theme = canvas->theme;
    const ScColor colors[] = {theme->grey ? theme->flow : theme->error, theme->final};
    g_autoptr(GArray) arrows = g_array_new(FALSE, FALSE, sizeof(Arrow));

    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        Arrow arrow = {.share = 0.6, .color = colors[i]};
        const ScMove move = sc_space_move(space, trap->node, ends[i]);
        if (find_arrow(frame, space->level, sc_space_state(space, trap->node), move, &arrow))
            g_array_append_val(arrows, arrow);
    }

    draw_arrows(canvas, arrows, frame->cell);
}
