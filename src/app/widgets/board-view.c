#include "app/widgets/board-view-private.h"
#include "app/widgets/painting.h"
#include "render/board-choices.h"
#include "render/board.h"

enum { SLIDE_MILLISECONDS = 140 };

/* In cells. */
#define ARROW_HEAD 0.16
#define STRONG_ARROW_WIDTH 0.1
#define FAINT_ARROW_WIDTH 0.045

G_DEFINE_FINAL_TYPE(ScBoardView, sc_board_view, GTK_TYPE_WIDGET)

const ScBoard *sc_board_view_board(ScBoardView *self) {
    g_return_val_if_fail(SC_IS_BOARD_VIEW(self), NULL);

    return &self->shown;
}

gboolean sc_board_view_takes_moves(ScBoardView *self) {
    g_return_val_if_fail(SC_IS_BOARD_VIEW(self), FALSE);

    for (guint i = 0; self->level && i < self->board.shapes->len; i++) {
        const ScShape *shape = sc_shape_at(&self->board, i);
        const gboolean can_be_dragged = sc_shape_is_piece(shape) && self->level->puzzle->board.drag;

        if (can_be_dragged || shape->kind == SC_SHAPE_FIELD)
            return TRUE;
    }

    return FALSE;
}

void sc_board_view_use_for_play(ScBoardView *self) {
    g_return_if_fail(SC_IS_BOARD_VIEW(self));

    self->is_for_play = TRUE;
}

void sc_board_view_set_frozen(ScBoardView *self, gboolean frozen) {
    g_return_if_fail(SC_IS_BOARD_VIEW(self));

    self->is_frozen = frozen;
}

/* It is drawn in cells, pointing right, with its tip at the origin. */
static void draw_arrow(const ScCanvas *canvas, const ScBoardFrame *frame, const ScBoardArrow *arrow) {
    const double dx = arrow->to.x - arrow->from.x;
    const double dy = arrow->to.y - arrow->from.y;
    cairo_t *cr = canvas->cr;

    cairo_save(cr);
    cairo_translate(cr, frame->x + arrow->to.x * frame->cell, frame->y + arrow->to.y * frame->cell);
    cairo_scale(cr, frame->cell, frame->cell);
    cairo_rotate(cr, atan2(dy, dx));

    cairo_move_to(cr, -ARROW_HEAD, -ARROW_HEAD);
    cairo_line_to(cr, 0, 0);
    cairo_line_to(cr, -ARROW_HEAD, ARROW_HEAD);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, -hypot(dx, dy), 0);

    if (arrow->is_strong)
        sc_canvas_draw_path(canvas, canvas->theme->start, STRONG_ARROW_WIDTH);
    else
        sc_canvas_draw_path(canvas, canvas->theme->muted, FAINT_ARROW_WIDTH);
    cairo_restore(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    ScBoardView *self = SC_BOARD_VIEW(widget);
    if (!self->shown.shapes)
        return;

    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, sc_widget_box(widget));
    const ScCanvas canvas = sc_widget_canvas(widget, cr);
    const ScBoardFrame frame = sc_board_frame(&self->shown, sc_widget_box(widget));
    sc_board_draw(&canvas, &self->shown, sc_widget_box(widget));

    if (self->held == SC_NO_SHAPE)
        for (guint i = 0; i < self->arrows->len; i++)
            draw_arrow(&canvas, &frame, &g_array_index(self->arrows, ScBoardArrow, i));

    const gboolean is_at_rest =
        self->held == SC_NO_SHAPE && adw_animation_get_state(self->slide) != ADW_ANIMATION_PLAYING;
    if (self->choices && is_at_rest)
        sc_board_draw_choices(&canvas, &frame, self->space, self->node, self->choices);

    if (self->focused < self->shown.shapes->len && gtk_widget_has_focus(widget)) {
        const ScBox box = sc_board_shape_box(&frame, sc_shape_at(&self->shown, self->focused));
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        sc_canvas_draw_path(&canvas, canvas.theme->ink, 2);
    }
}

static void dispose(GObject *object) {
    ScBoardView *self = SC_BOARD_VIEW(object);

    sc_board_view_hide_choices(self);
    g_clear_object(&self->slide);
    g_clear_pointer(&self->level, sc_level_unref);

    G_OBJECT_CLASS(sc_board_view_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
    ScBoardView *self = SC_BOARD_VIEW(object);

    g_array_unref(self->origins);
    g_array_unref(self->arrows);
    sc_board_clear(&self->board);
    sc_board_clear(&self->shown);

    G_OBJECT_CLASS(sc_board_view_parent_class)->finalize(object);
}

static void sc_board_view_class_init(ScBoardViewClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->snapshot = snapshot;

    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);

    g_signal_new("moved", SC_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("put-back", SC_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sc_board_view_init(ScBoardView *self) {
    self->held = SC_NO_SHAPE;
    self->focused = SC_NO_SHAPE;
    self->origins = g_array_new(FALSE, FALSE, sizeof(ScShape));
    self->arrows = g_array_new(FALSE, FALSE, sizeof(ScBoardArrow));
    self->slide = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, SLIDE_MILLISECONDS,
                                          adw_callback_animation_target_new(sc_board_view_slide, self, NULL));

    sc_widget_follow_style(GTK_WIDGET(self));
    SC_ON(self, "notify::has-focus", gtk_widget_queue_draw, self);
    sc_board_view_add_input(self);
}
