/* There may be thousands of curves. So a worker paints them, and a frame only adds the present moment. */
#include "app/explore/crowd-plot.h"

#include "app/explore/distance-axes.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"

/* Up to so many curves are opaque; more grow fainter, so that their density shows. */
#define OPAQUE_CURVES 12.0
#define LEAST_OPACITY 0.08

typedef struct {
    ScTracks *tracks;
    ScLook look; /* For its highlights. */
    ScCanvas style;
    ScBox box;
    GdkTexture *texture;
} Curves;

struct _ScCrowdPlot {
    GtkWidget parent;
    ScCursor *cursor;
    ScCrowd *crowd; /* The cursor's. */
    Curves curves;
    ScWork painting;
};

G_DEFINE_FINAL_TYPE(ScCrowdPlot, sc_crowd_plot, GTK_TYPE_WIDGET)

static ScDistanceAxes axes_of(const ScTracks *tracks, ScBox whole, double text_size) {
    return (ScDistanceAxes){
        .box = sc_distance_axes_box(whole, text_size),
        .end = tracks->end,
        .farthest = tracks->farthest,
        .is_by_time = tracks->is_by_time,
    };
}

/* On the worker */

/* By time, the distance stays as it is while the player thinks. */
static void trace(cairo_t *cr, const ScDistanceAxes *axes, const ScSpace *space, const ScTrack *track) {
    double last_y = NAN;

    for (guint step = 0; step <= track->route->attempt->n_moves; step++) {
        const double x = sc_distance_axes_x(axes, track->moments[step]);
        const double y = sc_distance_axes_y(axes, space, track->route->nodes[step]);
        if (axes->is_by_time && !isnan(last_y))
            cairo_line_to(cr, x, last_y);

        if (isnan(y))
            cairo_new_sub_path(cr);
        else
            cairo_line_to(cr, x, y);
        last_y = y;
    }
}

static void draw_curves(const ScCanvas *canvas, const ScDistanceAxes *axes, const ScTracks *tracks, gboolean solved,
                        ScColor color) {
    const double opacity = CLAMP(sqrt(OPAQUE_CURVES / MAX(tracks->items->len, 1)), LEAST_OPACITY, 1);
    cairo_set_source_rgba(canvas->cr, color.red, color.green, color.blue, opacity);
    cairo_set_line_width(canvas->cr, 1.2);

    for (guint i = 0; i < tracks->items->len; i++) {
        const ScTrack *track = &g_array_index(tracks->items, ScTrack, i);
        if ((track->route->attempt->ending == SC_ENDING_SOLVED) != solved)
            continue;

        trace(canvas->cr, axes, tracks->routes->space, track);
        cairo_stroke(canvas->cr);
    }
}

static void draw_highlights(const ScCanvas *canvas, const ScDistanceAxes *axes, const Curves *curves) {
    const ScTracks *tracks = curves->tracks;

    for (guint i = 0; i < tracks->items->len; i++) {
        const ScTrack *track = &g_array_index(tracks->items, ScTrack, i);
        const guint route = track->route - tracks->routes->routes;
        const int series = sc_look_find(curves->look.highlights, curves->look.n_highlights, route);
        if (series < 0)
            continue;

        trace(canvas->cr, axes, tracks->routes->space, track);
        sc_canvas_draw_path(canvas, canvas->theme->paper, 4.5);
        trace(canvas->cr, axes, tracks->routes->space, track);
        sc_canvas_draw_path(canvas, canvas->theme->series[series], 2.2);
    }
}

/* Under the axis, if it ends before the axis's name. Returns where the next one begins. */
static double draw_key(const ScCanvas *canvas, const ScBox *box, double x, const char *text, ScColor color) {
    const double em = canvas->text_size;
    const double y = box->y + box->height + 0.3 * em;
    const ScTextStyle style = {.color = &canvas->theme->muted};
    const ScSize size = sc_canvas_measure(canvas, text, &style);
    const double end = x + 1.4 * em + size.width;

    if (end < box->x + box->width / 2 - 3.8 * em) {
        sc_canvas_line(canvas, x, y + size.height / 2, x + em, y + size.height / 2, color, 2);
        sc_canvas_text(canvas, text, x + 1.4 * em, y, &style);
    }

    return end + em;
}

static void paint_curves(const ScCanvas *canvas, gconstpointer data) {
    const Curves *curves = data;
    const ScTheme *theme = canvas->theme;
    const ScDistanceAxes axes = axes_of(curves->tracks, curves->box, canvas->text_size);

    sc_distance_axes_draw(canvas, &axes);
    draw_curves(canvas, &axes, curves->tracks, FALSE, theme->heavy_flow);
    draw_curves(canvas, &axes, curves->tracks, TRUE, theme->final);
    draw_highlights(canvas, &axes, curves);

    const double x = draw_key(canvas, &axes.box, axes.box.x, _("Solved"), theme->final);
    draw_key(canvas, &axes.box, x, _("Not solved"), theme->heavy_flow);
}

static gboolean run_painting(Curves *curves, const ScJob *job, GError **error) {
    const ScSize size = {.width = curves->box.width, .height = curves->box.height};

    curves->texture = sc_texture_paint(&curves->style, size, paint_curves, curves);
    return TRUE;
}

static void clear_curves(Curves *curves) {
    g_clear_pointer(&curves->tracks, sc_tracks_unref);
    g_clear_object(&curves->texture);
}

/* On the main thread */

static void on_painted(ScCrowdPlot *self, Curves *curves, const GError *error) {
    clear_curves(&self->curves);
    self->curves = *curves;
    *curves = (Curves){0};

    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void refresh_curves(ScCrowdPlot *self, ScTracks *tracks, const ScCanvas *style, ScBox box) {
    static const ScWorkKind kind = SC_WORK_KIND(run_painting, on_painted, clear_curves);
    const Curves *last = &self->curves;
    const gboolean same_size = last->box.width == box.width && last->box.height == box.height;
    if (sc_work_is_busy(&self->painting) || (last->tracks == tracks && same_size && sc_same_style(&last->style, style)))
        return;

    const Curves curves = {
        .tracks = sc_tracks_ref(tracks),
        .look = sc_document_get_scene(sc_cursor_get_document(self->cursor))->look,
        .style = *style,
        .box = box,
    };
    sc_work_start(&self->painting, &kind, SC_TASK(curves), self);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    ScCrowdPlot *self = SC_CROWD_PLOT(widget);
    ScTracks *tracks = sc_crowd_get_tracks(self->crowd);
    if (!tracks)
        return;

    const ScBox box = sc_widget_box(widget);
    ScCanvas canvas = sc_widget_canvas(widget, NULL);
    refresh_curves(self, tracks, &canvas, box);
    if (self->curves.texture)
        gtk_snapshot_append_texture(snapshot, self->curves.texture, &GRAPHENE_RECT_INIT(0, 0, box.width, box.height));

    const ScDistanceAxes axes = axes_of(tracks, box, canvas.text_size);
    const double x = sc_distance_axes_x(&axes, sc_crowd_get_moment(self->crowd));
    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, (ScBox){.x = x - 2, .width = 4, .height = box.height});
    canvas.cr = cr;
    sc_canvas_line(&canvas, x, axes.box.y, x, axes.box.y + axes.box.height, canvas.theme->ink, 1.5);
}

static void on_drag(ScCrowdPlot *self, double unused_x, double unused_y, GtkGestureDrag *drag) {
    GtkWidget *widget = GTK_WIDGET(self);
    const ScTracks *tracks = sc_crowd_get_tracks(self->crowd);
    if (!tracks)
        return;

    double start = 0;
    double offset = 0;
    gtk_gesture_drag_get_start_point(drag, &start, NULL);
    gtk_gesture_drag_get_offset(drag, &offset, NULL);

    const ScDistanceAxes axes = axes_of(tracks, sc_widget_box(widget), sc_widget_canvas(widget, NULL).text_size);
    gtk_widget_grab_focus(widget);
    sc_crowd_seek(self->crowd, sc_distance_axes_moment(&axes, start + offset));
}

static gboolean on_key(ScCrowdPlot *self, guint key, guint code, GdkModifierType modifiers) {
    const int direction = (int)sc_arrow_direction(key, modifiers).x;
    if (direction == 0)
        return GDK_EVENT_PROPAGATE;

    sc_crowd_step(self->crowd, direction);
    return GDK_EVENT_STOP;
}

static void refresh(ScCrowdPlot *self) {
    const ScTracks *tracks = sc_crowd_get_tracks(self->crowd);
    if (!tracks) {
        sc_work_cancel(&self->painting);
        clear_curves(&self->curves);
        return;
    }

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, tracks->end, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   floor(sc_crowd_get_moment(self->crowd)), -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sc_crowd_plot_bind(ScCrowdPlot *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_CROWD_PLOT(self) && SC_IS_CURSOR(cursor));

    self->cursor = g_object_ref(cursor);
    self->crowd = sc_cursor_get_crowd(cursor);

    SC_ON(self->crowd, "notify", refresh, self);
    sc_widget_follow_style(GTK_WIDGET(self));
}

static void finalize(GObject *object) {
    ScCrowdPlot *self = SC_CROWD_PLOT(object);

    sc_work_cancel(&self->painting);
    clear_curves(&self->curves);
    g_clear_object(&self->cursor);

    G_OBJECT_CLASS(sc_crowd_plot_parent_class)->finalize(object);
}

static void sc_crowd_plot_class_init(ScCrowdPlotClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;

    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "timeline");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void sc_crowd_plot_init(ScCrowdPlot *self) {
    GtkGesture *drag = gtk_gesture_drag_new();
    SC_ON(drag, "drag-begin", on_drag, self);
    SC_ON(drag, "drag-update", on_drag, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    SC_ON(keys, "key-pressed", on_key, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);

    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
