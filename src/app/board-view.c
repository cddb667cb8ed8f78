#include "app/board-view.h"

#include "app/widgets.h"
#include "render/board.h"
#include "render/camera.h"

#define SLIDE_MILLISECONDS 140
#define NO_SHAPE G_MAXUINT

struct _ScBoardView {
    GtkWidget parent;
    ScCursor *cursor;
    ScBoard board;   /* Of the selected state. */
    ScBoard shown;   /* On its way there, or with a piece being dragged. */
    GArray *origins; /* The shapes when the slide began. */
    AdwAnimation *slide;
    guint held, focused; /* Numbers of shapes. */
    ScSpot offset;       /* Of the held piece, in cells. */
};

G_DEFINE_FINAL_TYPE(ScBoardView, sc_board_view, GTK_TYPE_WIDGET)

static ScShape *shape_at(const ScBoard *board, guint index) {
    return &g_array_index(board->shapes, ScShape, index);
}

static const ScLevel *level_of(const ScBoardView *self) {
    return self->cursor->document->space->level;
}

const ScBoard *sc_board_view_board(ScBoardView *self) {
    return &self->shown;
}

static void on_slide(double share, gpointer data) {
    ScBoardView *self = data;
    for (guint i = 0; i < self->origins->len; i++) {
        const ScShape *from = &g_array_index(self->origins, ScShape, i), *to = shape_at(&self->board, i);
        shape_at(&self->shown, i)->x = from->x + (to->x - from->x) * share;
        shape_at(&self->shown, i)->y = from->y + (to->y - from->y) * share;
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void show_selection(ScBoardView *self) {
    const ScPlace *place = sc_cursor_place(self->cursor);
    self->held = NO_SHAPE;
    g_array_set_size(self->origins, 0);
    sc_board_clear(&self->board);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!place) {
        sc_board_clear(&self->shown);
        self->focused = NO_SHAPE;
        return;
    }
    const ScLevel *level = level_of(self);
    g_autofree char *text = sc_level_state_text(level, place->state);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    self->board = level->puzzle->describe(level, place->state);
    if (!self->shown.shapes)
        self->shown = level->puzzle->describe(level, place->state);
    g_array_append_vals(self->origins, self->shown.shapes->data, self->shown.shapes->len);
    adw_animation_play(self->slide);
}

static ScReach reach_of(const ScBoardView *self, guint shape) {
    return level_of(self)->puzzle->reach(level_of(self), sc_cursor_place(self->cursor)->state,
                                         shape_at(&self->board, shape)->piece);
}

static void move_piece(ScBoardView *self, guint shape, int dx, int dy) {
    const ScLevel *level = level_of(self);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    ScPlace place = *sc_cursor_place(self->cursor);
    self->focused = shape;
    if (dx != 0 || dy != 0)
        level->puzzle->drag(level, shape_at(&self->board, shape)->piece, dx, dy, moves);
    for (guint i = 0; i < moves->len; i++)
        level->puzzle->apply(level, g_array_index(moves, ScMove, i), place.state);
    if (moves->len > 0 && !sc_cursor_go_to_state(self->cursor, place.state))
        sc_widget_toast(GTK_WIDGET(self), _("That lies past a final state, where the space ends"));
    show_selection(self);
}

static void on_drag_begin(ScBoardView *self, double x, double y) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!self->board.shapes)
        return;
    const ScBoardFrame frame = sc_board_frame(&self->board, sc_widget_box(GTK_WIDGET(self)));
    const ScShape *piece = sc_board_piece_at(&self->board, (x - frame.x) / frame.cell, (y - frame.y) / frame.cell);
    adw_animation_skip(self->slide);
    self->held = piece ? (guint)(piece - shape_at(&self->board, 0)) : NO_SHAPE;
    self->offset = (ScSpot){0, 0};
}

static void on_drag_update(ScBoardView *self, double dx, double dy) {
    if (self->held == NO_SHAPE)
        return;
    const double cell = sc_board_frame(&self->board, sc_widget_box(GTK_WIDGET(self))).cell;
    const ScReach reach = reach_of(self, self->held);
    self->offset = (ScSpot){CLAMP(dx / cell, -reach.left, reach.right), CLAMP(dy / cell, -reach.up, reach.down)};
    shape_at(&self->shown, self->held)->x = shape_at(&self->board, self->held)->x + self->offset.x;
    shape_at(&self->shown, self->held)->y = shape_at(&self->board, self->held)->y + self->offset.y;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(ScBoardView *self, double dx, double dy) {
    on_drag_update(self, dx, dy);
    if (self->held != NO_SHAPE)
        move_piece(self, self->held, (int)lround(self->offset.x), (int)lround(self->offset.y));
}

/* The next piece in turn whose name begins with `initial`, or for 0 the next that can move. */
static gboolean focus_next_piece(ScBoardView *self, gunichar initial) {
    const guint count = self->board.shapes->len;
    for (guint turn = 1; turn <= count; turn++) {
        const guint index = (self->focused + turn) % count;
        const ScShape *shape = shape_at(&self->board, index);
        if (!sc_shape_is_piece(shape))
            continue;
        const ScReach reach = reach_of(self, index);
        if (initial ? shape->label && g_unichar_tolower(g_utf8_get_char(shape->label)) == g_unichar_tolower(initial)
                    : reach.left + reach.right + reach.up + reach.down > 0) {
            self->focused = index;
            gtk_widget_queue_draw(GTK_WIDGET(self));
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean on_key(ScBoardView *self, guint key, guint code, GdkModifierType modifiers) {
    const ScSpot direction = sc_arrow_direction(key, modifiers);
    const gunichar typed = gdk_keyval_to_unicode(key);
    if (!self->board.shapes || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (direction.x == 0 && direction.y == 0)
        return (typed == ' ' || g_unichar_isalnum(typed)) && focus_next_piece(self, typed == ' ' ? 0 : typed);
    if (self->focused == NO_SHAPE)
        return focus_next_piece(self, 0);
    const ScReach reach = reach_of(self, self->focused);
    const double cells = modifiers & GDK_SHIFT_MASK ? MAX(self->board.columns, self->board.rows) : 1;
    move_piece(self, self->focused, (int)CLAMP(direction.x * cells, -reach.left, reach.right),
               (int)CLAMP(direction.y * cells, -reach.up, reach.down));
    return GDK_EVENT_STOP;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    ScBoardView *self = SC_BOARD_VIEW(widget);
    if (!self->shown.shapes)
        return;
    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, sc_widget_box(widget));
    const ScCanvas canvas = sc_widget_canvas(widget, cr);
    const ScBoardFrame frame = sc_board_frame(&self->shown, sc_widget_box(widget));
    sc_board_draw(&canvas, &self->shown, sc_widget_box(widget));
    if (self->focused != NO_SHAPE && gtk_widget_has_focus(widget)) {
        const ScBox box = sc_board_shape_box(&frame, shape_at(&self->shown, self->focused));
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        sc_canvas_draw_path(&canvas, canvas.theme->ink, 2);
    }
}

void sc_board_view_bind(ScBoardView *self, ScCursor *cursor) {
    self->cursor = g_object_ref(cursor);
    SC_ON(cursor, "moved", show_selection, self);
    SC_ON(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, self);
}

static void dispose(GObject *object) {
    ScBoardView *self = SC_BOARD_VIEW(object);
    if (self->cursor)
        g_signal_handlers_disconnect_by_data(self->cursor, self);
    g_clear_object(&self->slide);
    g_clear_object(&self->cursor);
    g_clear_pointer(&self->origins, g_array_unref);
    sc_board_clear(&self->board);
    sc_board_clear(&self->shown);
    G_OBJECT_CLASS(sc_board_view_parent_class)->dispose(object);
}

static void sc_board_view_class_init(ScBoardViewClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "board");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void sc_board_view_init(ScBoardView *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *keys = gtk_event_controller_key_new();
    self->held = self->focused = NO_SHAPE;
    self->origins = g_array_new(FALSE, FALSE, sizeof(ScShape));
    self->slide = adw_timed_animation_new(widget, 0, 1, SLIDE_MILLISECONDS,
                                          adw_callback_animation_target_new(on_slide, self, NULL));
    SC_ON(drag, "drag-begin", on_drag_begin, self);
    SC_ON(drag, "drag-update", on_drag_update, self);
    SC_ON(drag, "drag-end", on_drag_end, self);
    SC_ON(keys, "key-pressed", on_key, self);
    SC_ON(self, "notify::has-focus", gtk_widget_queue_draw, self);
    gtk_widget_add_controller(widget, drag);
    gtk_widget_add_controller(widget, keys);
    gtk_widget_set_focusable(widget, TRUE);
}
