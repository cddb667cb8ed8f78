/* The state that a board view shows, and how its pieces slide from one state to the next. */
#include "app/widgets/board-view-private.h"
#include "app/widgets/phrases.h"
#include "render/board-motifs.h"

/* In cells: how far from the end of a piece its arrow begins. */
#define NOSE_INSET 0.3

static ScBoard describe(const ScBoardView *self, const ScWord *state) {
    ScBoard board = self->level->puzzle->board.describe(self->level, state);
    if (self->is_for_play)
        sc_board_hide_hints(&board);

    return board;
}

static gboolean has_piece_like(const ScBoard *board, const ScShape *piece) {
    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *other = sc_shape_at(board, i);
        const gboolean same_place = other->x == piece->x && other->y == piece->y;
        const gboolean same_size = other->width == piece->width && other->height == piece->height;

        if (other->kind == piece->kind && same_place && same_size)
            return TRUE;
    }

    return FALSE;
}

/* The only piece that stands elsewhere on the other board, or SC_NO_SHAPE. Numbers cannot tell, since a move may
 * renumber pieces that are interchangeable. Of a man and the box that he pushes, it is the box. */
static guint moved_piece(const ScBoard *board, const ScBoard *other) {
    guint moved = SC_NO_SHAPE;

    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = sc_shape_at(board, i);
        if (!sc_shape_is_piece(shape) || has_piece_like(other, shape))
            continue;

        if (moved != SC_NO_SHAPE && shape->motif == SC_MOTIF_PERSON)
            continue;
        if (moved != SC_NO_SHAPE)
            return SC_NO_SHAPE;
        moved = i;
    }

    return moved;
}

/* Of the pieces like this one whose places the other board does not have, the nearest; or the piece itself. */
static const ScShape *nearest_shifted(const ScBoard *board, const ScBoard *other, const ScShape *piece) {
    const ScShape *nearest = piece;
    double least = INFINITY;

    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = sc_shape_at(board, i);
        const double distance = hypot(shape->x - piece->x, shape->y - piece->y);
        if (shape->kind == piece->kind && distance < least && !has_piece_like(other, shape)) {
            nearest = shape;
            least = distance;
        }
    }

    return nearest;
}

/* Boxes have no numbers, and move together with the man. */
static void find_nearest_origins(ScBoardView *self) {
    for (guint i = 0; i < self->board.shapes->len; i++) {
        const ScShape *shape = sc_shape_at(&self->board, i);
        if (sc_shape_is_piece(shape) && !has_piece_like(&self->shown, shape))
            shape = nearest_shifted(&self->shown, &self->board, shape);

        g_array_append_vals(self->origins, shape, 1);
    }
}

/* After a single move only that piece slides, whatever its number now is. After a jump to a farther state, each piece
 * slides from the one that had its number. */
static void find_origins(ScBoardView *self) {
    if (sc_board_has_motifs(&self->board)) {
        find_nearest_origins(self);
        return;
    }

    const guint n_shapes = self->board.shapes->len;
    const guint from = moved_piece(&self->shown, &self->board);
    const guint to = moved_piece(&self->board, &self->shown);
    if (from == SC_NO_SHAPE || to == SC_NO_SHAPE) {
        g_array_append_vals(self->origins, self->shown.shapes->data, n_shapes);
        return;
    }

    g_array_append_vals(self->origins, self->board.shapes->data, n_shapes);
    g_array_index(self->origins, ScShape, to) = *sc_shape_at(&self->shown, from);
    if (self->focused == from)
        self->focused = to;
}

void sc_board_view_slide(double share, gpointer view) {
    ScBoardView *self = view;

    for (guint i = 0; i < self->origins->len; i++) {
        const ScShape *from = &g_array_index(self->origins, ScShape, i);
        const ScShape *to = sc_shape_at(&self->board, i);
        if (!sc_shape_is_piece(from) || !sc_shape_is_piece(to))
            continue;

        ScShape *shown = sc_shape_at(&self->shown, i);
        shown->x = from->x + (to->x - from->x) * share;
        shown->y = from->y + (to->y - from->y) * share;
    }

    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sc_board_view_settle(ScBoardView *self) {
    self->held = SC_NO_SHAPE;
    g_array_set_size(self->origins, 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!self->level)
        return;

    if (self->shown.shapes && self->shown.shapes->len >= self->board.shapes->len)
        find_origins(self);

    sc_board_clear(&self->shown);
    self->shown = describe(self, self->state.words);
    sc_board_view_slide(0, self);
    adw_animation_play(self->slide);
}

static void replace_level(ScBoardView *self, ScLevel *level) {
    sc_board_clear(&self->shown);
    self->focused = SC_NO_SHAPE;

    g_clear_pointer(&self->level, sc_level_unref);
    if (level)
        self->level = sc_level_ref(level);
}

static void describe_for_screen_reader(ScBoardView *self) {
    g_autofree char *words = sc_phrase_board(&self->board);
    g_autofree char *notation = sc_level_state_text(self->level, self->state.words);
    g_autofree char *text = g_strconcat(words, notation, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void sc_board_view_hide_choices(ScBoardView *self) {
    g_clear_pointer(&self->choices, g_array_unref);
    g_clear_pointer(&self->space, sc_space_unref);
}

void sc_board_view_show_choices(ScBoardView *self, ScSpace *space, ScNode node, GArray *counts) {
    g_return_if_fail(SC_IS_BOARD_VIEW(self) && !self->is_for_play && space != NULL && counts != NULL);

    sc_board_view_hide_choices(self);
    self->choices = g_array_ref(counts);
    self->space = sc_space_ref(space);
    self->node = node;

    gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean sc_board_view_shows_choices(ScBoardView *self) {
    g_return_val_if_fail(SC_IS_BOARD_VIEW(self), FALSE);

    return self->choices != NULL;
}

void sc_board_view_show(ScBoardView *self, ScLevel *level, const ScWord *state) {
    g_return_if_fail(SC_IS_BOARD_VIEW(self) && (level == NULL || state != NULL));

    sc_board_clear(&self->board);
    g_array_set_size(self->arrows, 0);
    sc_board_view_hide_choices(self);
    if (level != self->level)
        replace_level(self, level);

    if (level) {
        memmove(self->state.words, state, sc_level_state_size(level));
        self->board = describe(self, state);
        describe_for_screen_reader(self);
    }

    sc_board_view_settle(self);
}

static int sign(double value) {
    return (value > 0) - (value < 0);
}

/* Near the end of a shape that goes first. */
static ScSpot nose_of(const ScShape *shape, double dx, double dy) {
    return (ScSpot){
        .x = shape->x + shape->width / 2 + sign(dx) * (shape->width / 2 - NOSE_INSET),
        .y = shape->y + shape->height / 2 + sign(dy) * (shape->height / 2 - NOSE_INSET),
    };
}

static void add_arrow(ScBoardView *self, const ScWord *target, gboolean is_strong) {
    g_auto(ScBoard) there = describe(self, target);
    const guint from = moved_piece(&self->board, &there);
    const guint to = moved_piece(&there, &self->board);
    if (from == SC_NO_SHAPE || to == SC_NO_SHAPE)
        return;

    const ScShape *now = sc_shape_at(&self->board, from);
    const ScShape *then = sc_shape_at(&there, to);
    const double dx = then->x - now->x;
    const double dy = then->y - now->y;

    const ScBoardArrow arrow = {.from = nose_of(now, dx, dy), .to = nose_of(then, dx, dy), .is_strong = is_strong};
    g_array_append_val(self->arrows, arrow);
}

static void mark_first_move(ScBoardView *self, const ScWord *target) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));

    if (self->level->puzzle->notation.find_move(self->level, self->state.words, target, moves, NULL) && moves->len > 0)
        sc_level_mark_move(self->level, g_array_index(moves, ScMove, 0), &self->shown);
}

void sc_board_view_point(ScBoardView *self, const ScWord *to, gboolean strongly) {
    g_return_if_fail(SC_IS_BOARD_VIEW(self) && self->level != NULL && to != NULL);

    if (strongly)
        mark_first_move(self, to);
    add_arrow(self, to, strongly);

    gtk_widget_queue_draw(GTK_WIDGET(self));
}
