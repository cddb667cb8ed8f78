/* Drawing a large network takes far longer than a frame. So a worker draws it into a picture, and each frame only moves
 * and stretches the latest picture to where the camera now is, and draws the overlay on top. */
#include "app/explore/network-view.h"

#include "app/explore/crowd-marks.h"
#include "app/explore/network-input.h"
#include "app/explore/network-overlay.h"
#include "app/widgets/painting.h"
#include "app/widgets/picture.h"
#include "app/widgets/widgets.h"

struct _ScNetworkView {
    GtkWidget parent;
    ScCursor *cursor;
    ScViewport viewport;
    ScAnnotationLayer *annotations;
    double text_size; /* That the viewport's row was measured with. */

    ScPicture latest;
    ScPicture overview; /* Of the whole scene. It shows where the latest picture does not reach. */
    ScWork drawing;
};

G_DEFINE_FINAL_TYPE(ScNetworkView, sc_network_view, GTK_TYPE_WIDGET)

ScCamera sc_network_view_camera(ScNetworkView *self, guint side) {
    g_return_val_if_fail(SC_IS_NETWORK_VIEW(self), (ScCamera){0});

    return sc_viewport_camera(&self->viewport, side);
}

ScViewport *sc_network_view_viewport(ScNetworkView *self) {
    g_return_val_if_fail(SC_IS_NETWORK_VIEW(self), NULL);

    return &self->viewport;
}

const GArray *sc_network_view_annotations(ScNetworkView *self) {
    g_return_val_if_fail(SC_IS_NETWORK_VIEW(self), NULL);

    return sc_annotation_layer_list(self->annotations);
}

void sc_network_view_zoom(ScNetworkView *self, double factor) {
    g_return_if_fail(SC_IS_NETWORK_VIEW(self) && factor > 0);

    if (self->viewport.scene)
        sc_viewport_zoom_about(&self->viewport, sc_cursor_node(self->cursor), factor);
}

static void on_cursor_moved(ScNetworkView *self) {
    const ScScene *scene = self->viewport.scene;
    const ScSpace *space = sc_document_get_space(sc_cursor_get_document(self->cursor));

    if (scene && scene->space == space)
        sc_viewport_reveal(&self->viewport, sc_cursor_node(self->cursor));

    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void take_scene(ScNetworkView *self) {
    ScScene *scene = sc_document_get_scene(sc_cursor_get_document(self->cursor));

    sc_viewport_show(&self->viewport, scene);
    sc_picture_clear(&self->overview);

    if (!scene) {
        sc_work_cancel(&self->drawing);
        sc_picture_clear(&self->latest);
    }
}

static gboolean run_drawing(ScPicture *picture, const ScJob *job, GError **error) {
    sc_picture_draw(picture);
    return TRUE;
}

static void on_drawn(ScNetworkView *self, const ScPicture *picture, const GError *error) {
    const ScViewport *viewport = &self->viewport;

    sc_picture_clear(&self->latest);
    self->latest = sc_picture_copy(picture);

    const gboolean shows_all = picture->scene == viewport->scene && viewport->is_fitted &&
                               picture->camera.scale == sc_viewport_fitted_camera(viewport, 0).scale;
    if (shows_all) {
        sc_picture_clear(&self->overview);
        self->overview = sc_picture_copy(picture);
    }

    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* One picture is drawn at a time, and to its end, so that a long drag still gets fresh ones. */
static void refresh_picture(ScNetworkView *self, const ScCanvas *style) {
    static const ScWorkKind kind = SC_WORK_KIND(run_drawing, on_drawn, sc_picture_clear);
    ScScene *scene = self->viewport.scene;
    ScCamera camera = sc_viewport_camera(&self->viewport, 0);
    camera.box.y = 0;
    if (sc_work_is_busy(&self->drawing) || sc_picture_is(&self->latest, scene, &camera, style))
        return;

    const ScPicture picture = {.scene = sc_scene_ref(scene), .camera = camera, .style = *style};
    sc_work_start(&self->drawing, &kind, SC_TASK(picture), self);
}

static void snapshot_side(ScNetworkView *self, guint side, const ScCanvas *style, GtkSnapshot *snapshot) {
    const ScCamera camera = sc_viewport_camera(&self->viewport, side);
    gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT(0, camera.box.y, camera.box.width, camera.box.height));

    if (!sc_picture_covers(&self->latest, &camera) && self->overview.style.theme == style->theme)
        sc_picture_snapshot(&self->overview, side, &camera, snapshot);
    sc_picture_snapshot(&self->latest, side, &camera, snapshot);
    sc_network_overlay_snapshot_side(&self->viewport, side, sc_cursor_node(self->cursor), snapshot);
    sc_crowd_marks_snapshot(sc_cursor_get_crowd(self->cursor), &self->viewport, side, snapshot);

    gtk_snapshot_pop(snapshot);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    ScNetworkView *self = SC_NETWORK_VIEW(widget);
    const ScScene *scene = self->viewport.scene;
    if (!scene)
        return;

    const ScCanvas style = sc_widget_canvas(widget, NULL);
    if (style.text_size != self->text_size)
        sc_viewport_measure_row(&self->viewport);
    self->text_size = style.text_size;

    refresh_picture(self, &style);
    for (guint side = 0; self->latest.scene && side < scene->n_sides; side++)
        snapshot_side(self, side, &style, snapshot);

    sc_annotation_layer_snapshot(self->annotations, snapshot);
    sc_network_overlay_snapshot_card(&self->viewport, snapshot);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
    sc_viewport_measure_row(&SC_NETWORK_VIEW(widget)->viewport);
}

void sc_network_view_bind(ScNetworkView *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_NETWORK_VIEW(self) && SC_IS_CURSOR(cursor));

    self->cursor = g_object_ref(cursor);
    self->annotations = sc_annotation_layer_new(&self->viewport, cursor);
    sc_network_input_attach(&self->viewport, self->annotations, cursor);
    sc_widget_follow_style(GTK_WIDGET(self));

    SC_ON(sc_cursor_get_document(cursor), "notify::scene", take_scene, self);
    SC_ON(cursor, "moved", on_cursor_moved, self);
    SC_ON(sc_cursor_get_crowd(cursor), "notify", gtk_widget_queue_draw, self);
}

static void finalize(GObject *object) {
    ScNetworkView *self = SC_NETWORK_VIEW(object);

    sc_work_cancel(&self->drawing);
    sc_picture_clear(&self->latest);
    sc_picture_clear(&self->overview);
    g_clear_pointer(&self->annotations, sc_annotation_layer_free);
    sc_viewport_clear(&self->viewport);
    g_clear_object(&self->cursor);

    G_OBJECT_CLASS(sc_network_view_parent_class)->finalize(object);
}

static void sc_network_view_class_init(ScNetworkViewClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;

    gtk_widget_class_set_css_name(widget_class, "network");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void sc_network_view_init(ScNetworkView *self) {
    self->viewport = sc_viewport_new(GTK_WIDGET(self));

    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

gboolean sc_network_view_has_picture(ScNetworkView *self) {
    g_return_val_if_fail(SC_IS_NETWORK_VIEW(self), FALSE);

    return self->latest.scene != NULL;
}
