/* Moving pieces by mouse, touch and keyboard. Either way a piece is taken hold of, held at an offset within its reach,
 * and released, which makes the move to the nearest cell or is a put-back. */
#include "app/widgets/board-view-private.h"
#include "app/widgets/painting.h"
#include "render/board.h"

/* In cells. A click or a tap may shift a piece by less. */
#define LEAST_SHIFT 0.2

static ScReach reach_of(const ScBoardView *self, guint shape) {
    return self->level->puzzle->board.reach(self->level, self->state.words, sc_shape_at(&self->board, shape)->piece);
}

static void take_hold(ScBoardView *self, guint shape) {
    adw_animation_skip(self->slide);

    self->held = shape;
    self->offset = (ScSpot){0};
    self->was_moved = FALSE;
    self->held_since = g_get_monotonic_time();
}

static void hold_at(ScBoardView *self, double dx, double dy) {
    const ScReach reach = reach_of(self, self->held);
    self->offset = (ScSpot){.x = CLAMP(dx, -reach.left, reach.right), .y = CLAMP(dy, -reach.up, reach.down)};
    if (hypot(self->offset.x, self->offset.y) >= LEAST_SHIFT)
        self->was_moved = TRUE;

    const ScShape *at_rest = sc_shape_at(&self->board, self->held);
    ScShape *shown = sc_shape_at(&self->shown, self->held);
    shown->x = at_rest->x + self->offset.x;
    shown->y = at_rest->y + self->offset.y;

    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static ScState state_if_released(const ScBoardView *self) {
    const int dx = (int)lround(self->offset.x);
    const int dy = (int)lround(self->offset.y);
    if (dx == 0 && dy == 0)
        return self->state;

    const ScPuzzle *puzzle = self->level->puzzle;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    puzzle->board.drag(self->level, sc_shape_at(&self->board, self->held)->piece, dx, dy, moves);

    ScState state = self->state;
    for (guint i = 0; i < moves->len; i++)
        puzzle->rules.apply(self->level, g_array_index(moves, ScMove, i), state.words);

    return state;
}

static void put_back(ScBoardView *self) {
    sc_board_view_settle(self);

    if (self->was_moved)
        g_signal_emit_by_name(self, "put-back");
}

static void release(ScBoardView *self) {
    if (self->held == SC_NO_SHAPE)
        return;

    /* A piece that rests exactly where it goes would not show which one has moved. */
    sc_shape_at(&self->shown, self->held)->x += 1e-6;

    const ScGesture gesture = {
        .state = state_if_released(self), .began = self->held_since, .ended = g_get_monotonic_time()};
    if (memcmp(&gesture.state, &self->state, sizeof self->state) == 0) {
        put_back(self);
        return;
    }

    /* A handler that accepts the move shows the new state, which lets go of the piece. */
    g_signal_emit_by_name(self, "moved", &gesture);
    if (self->held != SC_NO_SHAPE)
        sc_board_view_settle(self);
}

/* Mouse and touch */

static ScBoardFrame frame_of(ScBoardView *self) {
    return sc_board_frame(&self->board, sc_widget_box(GTK_WIDGET(self)));
}

static void on_drag_begin(ScBoardView *self, double x, double y, GtkGesture *gesture) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    release(self);
    if (!self->level || self->is_frozen)
        return;

    const ScBoardFrame frame = frame_of(self);
    const ScSpot spot = {.x = (x - frame.x) / frame.cell, .y = (y - frame.y) / frame.cell};
    if (sc_board_view_tap_field(self, spot) || sc_board_view_tap_cell(self, spot) || !self->level->puzzle->board.drag)
        return;

    const ScShape *piece = sc_board_piece_at(&self->board, spot.x, spot.y);
    if (!piece)
        return;

    /* Or a finger would scroll whatever holds the board. */
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    take_hold(self, piece - sc_shape_at(&self->board, 0));

    if (self->is_for_play)
        self->focused = SC_NO_SHAPE;
    else
        self->focused = self->held;
}

static void on_drag_update(ScBoardView *self, double dx, double dy) {
    if (self->held == SC_NO_SHAPE)
        return;

    const double cell = frame_of(self).cell;
    hold_at(self, dx / cell, dy / cell);
}

static void on_drag_end(ScBoardView *self, double dx, double dy) {
    on_drag_update(self, dx, dy);
    release(self);
}

/* The keyboard */

/* A letter picks the pieces whose name begins with it, and the space bar those that can move. */
static gboolean is_picked_by(const ScBoardView *self, guint index, gunichar typed) {
    const ScShape *shape = sc_shape_at(&self->board, index);
    if (!sc_shape_is_piece(shape))
        return FALSE;

    if (typed != ' ')
        return shape->label && g_unichar_tolower(g_utf8_get_char(shape->label)) == g_unichar_tolower(typed);

    const ScReach reach = reach_of(self, index);
    return reach.left + reach.right + reach.up + reach.down > 0;
}

static gboolean focus_next_piece(ScBoardView *self, gunichar typed) {
    release(self);

    const guint count = self->board.shapes->len;
    for (guint turn = 1; turn <= count; turn++) {
        const guint index = (self->focused + turn) % count;
        if (is_picked_by(self, index, typed)) {
            self->focused = index;
            gtk_widget_queue_draw(GTK_WIDGET(self));
            return TRUE;
        }
    }

    return FALSE;
}

static void push_focused_piece(ScBoardView *self, ScSpot direction, gboolean all_the_way) {
    double cells = 1;
    if (all_the_way)
        cells = MAX(self->board.columns, self->board.rows);

    if (self->held != self->focused)
        take_hold(self, self->focused);
    hold_at(self, self->offset.x + direction.x * cells, self->offset.y + direction.y * cells);

    const gboolean waits_for_enter =
        self->is_for_play && !self->level->puzzle->rules.is_final(self->level, state_if_released(self).words);
    if (!waits_for_enter)
        release(self);
}

static gboolean on_key(ScBoardView *self, guint key, guint code, GdkModifierType modifiers) {
    if (!self->level || self->is_frozen || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (sc_board_view_steer(self, key, modifiers))
        return GDK_EVENT_STOP;
    if (!self->level->puzzle->board.drag)
        return sc_board_view_key_on_fields(self, key, modifiers);

    const gboolean is_holding = self->held != SC_NO_SHAPE;
    if (is_holding && key == GDK_KEY_Escape) {
        put_back(self);
        return GDK_EVENT_STOP;
    }
    if (is_holding && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
        release(self);
        return GDK_EVENT_STOP;
    }

    const gunichar typed = gdk_keyval_to_unicode(key);
    if (typed == ' ' || g_unichar_isalnum(typed))
        return focus_next_piece(self, typed);

    const ScSpot direction = sc_arrow_direction(key, modifiers);
    if (direction.x == 0 && direction.y == 0)
        return GDK_EVENT_PROPAGATE;
    if (self->focused == SC_NO_SHAPE)
        return focus_next_piece(self, ' ');

    push_focused_piece(self, direction, (modifiers & GDK_SHIFT_MASK) != 0);
    return GDK_EVENT_STOP;
}

void sc_board_view_add_input(ScBoardView *self) {
    GtkGesture *drag = gtk_gesture_drag_new();
    SC_ON(drag, "drag-begin", on_drag_begin, self);
    SC_ON(drag, "drag-update", on_drag_update, self);
    SC_ON(drag, "drag-end", on_drag_end, self);
    SC_ON(drag, "cancel", sc_board_view_settle, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    SC_ON(keys, "key-pressed", on_key, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);

    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
