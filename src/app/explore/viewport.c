#include "app/explore/viewport.h"

#include "app/widgets/painting.h"
#include "render/annotations.h"
#include "render/film/discs.h"
#include "render/network.h"

/* In pixels. */
#define FIT_PADDING 14
#define PICK_REACH 10.0

/* How far the centre may leave the layout, as a share of the widget's shorter side. */
#define OVERSHOOT 0.4

/* Boards that would take more of the height are drawn smaller, down to a text size in pixels. */
#define LARGEST_ROW_SHARE 0.4
#define LEAST_ANNOTATION_SIZE 8

ScViewport sc_viewport_new(GtkWidget *widget) {
    return (ScViewport){.widget = widget, .is_fitted = TRUE, .hovered = SC_NO_NODE};
}

void sc_viewport_clear(ScViewport *self) {
    g_clear_pointer(&self->scene, sc_scene_unref);
}

void sc_viewport_measure_row(ScViewport *self) {
    const ScBox whole = sc_widget_box(self->widget);
    const double tallest = LARGEST_ROW_SHARE * whole.height;
    ScCanvas style = sc_widget_canvas(self->widget, NULL);
    ScBox row = {.x = FIT_PADDING, .y = FIT_PADDING / 2.0, .width = whole.width - 2 * FIT_PADDING};

    while (self->scene && row.width > 0) {
        row.height = sc_annotations_row_height(&style, self->scene, row.width);
        if (row.height <= tallest || style.text_size <= LEAST_ANNOTATION_SIZE)
            break;

        style.text_size--;
    }

    self->row = row;
    self->annotation_size = style.text_size;
}

ScCanvas sc_viewport_annotation_style(const ScViewport *self) {
    ScCanvas style = sc_widget_canvas(self->widget, NULL);

    style.text_size = self->annotation_size;
    return style;
}

/* A scene that lays out the visited part alone has its own layout, even if nothing has moved. */
static gboolean lie_alike(const ScScene *a, const ScScene *b) {
    if (a->look.show != SC_SHOW_ROUTES || b->look.show != SC_SHOW_ROUTES)
        return a->layout == b->layout;

    return a->space == b->space && a->bounds.left == b->bounds.left && a->bounds.top == b->bounds.top &&
           a->bounds.right == b->bounds.right && a->bounds.bottom == b->bounds.bottom;
}

void sc_viewport_show(ScViewport *self, ScScene *scene) {
    const gboolean keeps_layout = scene && self->scene && lie_alike(scene, self->scene);
    if (!keeps_layout)
        sc_viewport_fit(self);

    g_clear_pointer(&self->scene, sc_scene_unref);
    if (scene)
        self->scene = sc_scene_ref(scene);

    sc_viewport_measure_row(self);
    self->hovered = SC_NO_NODE;
    gtk_widget_queue_draw(self->widget);
}

static double text_size(const ScViewport *self) {
    return sc_widget_canvas(self->widget, NULL).text_size;
}

static ScBox side_box(const ScViewport *self, guint side) {
    const ScBox whole = sc_widget_box(self->widget);

    double top = 0;
    if (self->row.height > 0)
        top = ceil(fmin(self->row.y + self->row.height, whole.height / 2));

    const double height = fmax(floor((whole.height - top) / self->scene->n_sides), 1);
    return (ScBox){.y = top + side * height, .width = fmax(whole.width, 1), .height = height};
}

static ScCamera fit_camera(const ScViewport *self, guint side, const ScBounds *bounds) {
    const ScBox box = side_box(self, side);
    ScCamera camera = sc_network_fit(self->scene, sc_box_inset(box, FIT_PADDING), bounds, text_size(self));

    /* The padding only sets the scale: a picture covers its whole side. */
    camera.box = box;
    return camera;
}

ScCamera sc_viewport_fitted_camera(const ScViewport *self, guint side) {
    return fit_camera(self, side, &self->scene->bounds);
}

static double closest_scale(const ScViewport *self) {
    return fmax(sc_network_closest_scale(self->scene, text_size(self)), sc_viewport_fitted_camera(self, 0).scale);
}

ScCamera sc_viewport_camera(const ScViewport *self, guint side) {
    g_return_val_if_fail(self->scene != NULL, (ScCamera){0});

    if (self->is_fitted)
        return sc_viewport_fitted_camera(self, side);

    if (self->is_framed) {
        ScCamera framing = fit_camera(self, side, &self->frame);
        framing.scale = fmin(framing.scale, closest_scale(self));
        return framing;
    }

    ScCamera camera = self->moved;
    camera.box = side_box(self, side);
    return camera;
}

guint sc_viewport_side_at(const ScViewport *self, ScSpot spot) {
    if (self->scene->n_sides > 1 && spot.y >= side_box(self, 1).y)
        return 1;

    return 0;
}

gboolean sc_viewport_places(const ScViewport *self, ScNode node) {
    return sc_scene_places(self->scene, node);
}

ScNode sc_viewport_node_at(const ScViewport *self, ScSpot spot) {
    if (!self->scene || spot.y < side_box(self, 0).y)
        return SC_NO_NODE;

    const ScCamera camera = sc_viewport_camera(self, sc_viewport_side_at(self, spot));
    const double board_size = sc_network_board_size(self->scene, camera.scale, text_size(self));
    return sc_scene_pick(self->scene, &camera, spot, fmax(PICK_REACH, board_size / 2));
}

void sc_viewport_hover(ScViewport *self, ScNode node) {
    if (node == self->hovered)
        return;

    self->hovered = node;
    gtk_widget_queue_draw(self->widget);
}

void sc_viewport_fit(ScViewport *self) {
    self->is_fitted = TRUE;
    self->is_framed = FALSE;
    gtk_widget_queue_draw(self->widget);
}

void sc_viewport_frame_region(ScViewport *self, guint region) {
    g_return_if_fail(self->scene != NULL && self->scene->regions != NULL && region < self->scene->regions->count);

    ScBounds frame = {.left = INFINITY, .top = INFINITY, .right = -INFINITY, .bottom = -INFINITY};
    for (ScNode node = 0; node < sc_space_n_nodes(self->scene->space); node++) {
        if (self->scene->regions->region_of[node] != region)
            continue;

        /* With a margin, since a region may be a single state. */
        const ScPoint point = self->scene->layout->points[node];
        frame.left = MIN(frame.left, point.x - 1);
        frame.top = MIN(frame.top, point.y - 1);
        frame.right = MAX(frame.right, point.x + 1);
        frame.bottom = MAX(frame.bottom, point.y + 1);
    }

    self->frame = frame;
    self->is_framed = TRUE;
    self->is_fitted = FALSE;
    gtk_widget_queue_draw(self->widget);
}

static void move_camera(ScViewport *self, ScCamera camera) {
    const ScBounds *bounds = &self->scene->layout->bounds;
    const double slack = OVERSHOOT * fmin(camera.box.width, camera.box.height) / camera.scale;

    camera.x = CLAMP(camera.x, bounds->left - slack, bounds->right + slack);
    camera.y = CLAMP(camera.y, bounds->top - slack, bounds->bottom + slack);

    self->moved = camera;
    self->is_framed = FALSE;
    self->is_fitted = FALSE;
    self->hovered = SC_NO_NODE;
    gtk_widget_queue_draw(self->widget);
}

void sc_viewport_pan(ScViewport *self, double dx, double dy) {
    if (!self->scene)
        return;

    ScCamera camera = sc_viewport_camera(self, 0);
    camera.x -= dx / camera.scale;
    camera.y -= dy / camera.scale;
    move_camera(self, camera);
}

void sc_viewport_zoom_at(ScViewport *self, ScSpot pivot, double factor) {
    if (!self->scene)
        return;

    ScCamera camera = sc_viewport_camera(self, sc_viewport_side_at(self, pivot));
    const double fitting = sc_viewport_fitted_camera(self, 0).scale;
    const double farthest = fmin(fitting / 2, camera.scale);

    sc_camera_zoom(&camera, pivot, CLAMP(camera.scale * factor, farthest, closest_scale(self)));
    move_camera(self, camera);
}

void sc_viewport_zoom_about(ScViewport *self, ScNode node, double factor) {
    const ScCamera camera = sc_viewport_camera(self, 0);
    ScSpot pivot = {.x = camera.box.width / 2, .y = camera.box.y + camera.box.height / 2};

    if (sc_viewport_places(self, node)) {
        const ScSpot spot = sc_scene_spot(self->scene, &camera, node);
        if (sc_box_holds(camera.box, spot))
            pivot = spot;
    }

    sc_viewport_zoom_at(self, pivot, factor);
}

void sc_viewport_reveal(ScViewport *self, ScNode node) {
    if (self->is_fitted || !sc_viewport_places(self, node))
        return;

    const ScCamera camera = sc_viewport_camera(self, 0);
    const ScSpot spot = sc_scene_spot(self->scene, &camera, node);
    if (!sc_box_holds(sc_box_inset(camera.box, FIT_PADDING), spot))
        sc_viewport_pan(self, camera.box.width / 2 - spot.x, camera.box.y + camera.box.height / 2 - spot.y);
}
