#include "app/explore/timeline.h"

#include "app/explore/distance-axes.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "render/marks.h"

struct _ScTimeline {
    GtkWidget parent;
    ScCursor *cursor;
};

G_DEFINE_FINAL_TYPE(ScTimeline, sc_timeline, GTK_TYPE_WIDGET)

/* NAN where it is unknown. */
static double distance_at(ScCursor *cursor, guint step) {
    const ScNode node = sc_cursor_tour_place(cursor, step)->node;
    if (node == SC_NO_NODE)
        return NAN;

    const ScSpace *space = sc_document_get_space(sc_cursor_get_document(cursor));
    return sc_value_number(sc_distance_value(space->to_goal[node]));
}

static ScDistanceAxes axes_of(ScTimeline *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    const guint length = sc_cursor_tour_length(self->cursor);
    ScDistanceAxes axes = {
        .box = sc_distance_axes_box(sc_widget_box(widget), sc_widget_canvas(widget, NULL).text_size),
        .end = length - 1,
        .farthest = NAN,
    };

    for (guint step = 0; step < length; step++)
        axes.farthest = fmax(axes.farthest, distance_at(self->cursor, step));

    return axes;
}

/* Its y is NAN where the distance is unknown. */
static ScSpot spot_at(const ScDistanceAxes *axes, ScCursor *cursor, guint step) {
    const ScSpace *space = sc_document_get_space(sc_cursor_get_document(cursor));

    return (ScSpot){
        .x = sc_distance_axes_x(axes, step),
        .y = sc_distance_axes_y(axes, space, sc_cursor_tour_place(cursor, step)->node),
    };
}

/* The colour that the tour has on the network. */
static ScColor tour_color(ScCursor *cursor, const ScTheme *theme) {
    const ScLook *look = &sc_document_get_view(sc_cursor_get_document(cursor))->look;
    const int series = sc_look_find(look->highlights, look->n_highlights, sc_cursor_get_route(cursor));
    if (series < 0)
        return theme->ink;

    return theme->series[series];
}

static void draw_curve(const ScCanvas *canvas, const ScDistanceAxes *axes, ScCursor *cursor) {
    for (guint step = 0; step < sc_cursor_tour_length(cursor); step++) {
        const ScSpot spot = spot_at(axes, cursor, step);
        if (isnan(spot.y))
            cairo_new_sub_path(canvas->cr);
        else
            cairo_line_to(canvas->cr, spot.x, spot.y);
    }

    sc_canvas_draw_path(canvas, tour_color(cursor, canvas->theme), 1.8);
}

/* Its mark is hollow while the selected state is off the tour. */
static void draw_present_step(const ScCanvas *canvas, const ScDistanceAxes *axes, ScCursor *cursor) {
    const ScSpot spot = spot_at(axes, cursor, sc_cursor_get_step(cursor));
    sc_canvas_line(canvas, spot.x, axes->box.y, spot.x, axes->box.y + axes->box.height, canvas->theme->node, 1);
    if (isnan(spot.y))
        return;

    const ScColor color = tour_color(cursor, canvas->theme);
    if (sc_cursor_is_on_tour(cursor))
        sc_mark_draw(canvas, SC_MARK_DISC, spot, 5, color);
    else
        sc_mark_draw(canvas, SC_MARK_RING, spot, 5, color);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    ScTimeline *self = SC_TIMELINE(widget);
    if (sc_cursor_tour_length(self->cursor) == 0)
        return;

    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, sc_widget_box(widget));
    const ScCanvas canvas = sc_widget_canvas(widget, cr);
    const ScDistanceAxes axes = axes_of(self);

    sc_distance_axes_draw(&canvas, &axes);
    draw_curve(&canvas, &axes, self->cursor);
    draw_present_step(&canvas, &axes, self->cursor);
}

static void on_drag(ScTimeline *self, double unused_x, double unused_y, GtkGestureDrag *drag) {
    if (sc_cursor_tour_length(self->cursor) == 0)
        return;

    double start = 0;
    double offset = 0;
    gtk_gesture_drag_get_start_point(drag, &start, NULL);
    gtk_gesture_drag_get_offset(drag, &offset, NULL);

    const ScDistanceAxes axes = axes_of(self);

    gtk_widget_grab_focus(GTK_WIDGET(self));
    sc_cursor_set_playing(self->cursor, FALSE);
    sc_cursor_seek(self->cursor, (int)lround(sc_distance_axes_moment(&axes, start + offset)));
}

static gboolean on_key(ScTimeline *self, guint key, guint code, GdkModifierType modifiers) {
    const int direction = (int)sc_arrow_direction(key, modifiers).x;
    if (direction == 0)
        return GDK_EVENT_PROPAGATE;

    sc_cursor_seek(self->cursor, (int)sc_cursor_get_step(self->cursor) + direction);
    return GDK_EVENT_STOP;
}

static void refresh(ScTimeline *self) {
    const double last = fmax(sc_cursor_tour_length(self->cursor) - 1.0, 0);
    const double now = sc_cursor_get_step(self->cursor);

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, last, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, now, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sc_timeline_bind(ScTimeline *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_TIMELINE(self) && SC_IS_CURSOR(cursor));

    self->cursor = g_object_ref(cursor);

    SC_ON(cursor, "moved", refresh, self);
    SC_ON(cursor, "tour-changed", refresh, self);
    SC_ON(sc_cursor_get_document(cursor), "notify::choices", refresh, self);
    SC_ON(adw_style_manager_get_default(), "notify::dark", refresh, self);
}

static void finalize(GObject *object) {
    g_clear_object(&SC_TIMELINE(object)->cursor);

    G_OBJECT_CLASS(sc_timeline_parent_class)->finalize(object);
}

static void sc_timeline_class_init(ScTimelineClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;

    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "timeline");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void sc_timeline_init(ScTimeline *self) {
    GtkGesture *drag = gtk_gesture_drag_new();
    SC_ON(drag, "drag-begin", on_drag, self);
    SC_ON(drag, "drag-update", on_drag, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    SC_ON(keys, "key-pressed", on_key, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);

    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
