#include "render/camera.h"

#include <math.h>

/* A single node has no extent. */
#define LEAST_SPAN 1e-3

ScCamera sc_camera_fit(ScBox box, const ScBounds *bounds, double margin) {
    g_return_val_if_fail(bounds != NULL, (ScCamera){0});

    const double scale_across = fmax(box.width - 2 * margin, 1) / fmax(bounds->right - bounds->left, LEAST_SPAN);
    const double scale_down = fmax(box.height - 2 * margin, 1) / fmax(bounds->bottom - bounds->top, LEAST_SPAN);

    return (ScCamera){
        .box = box,
        .x = (bounds->left + bounds->right) / 2,
        .y = (bounds->top + bounds->bottom) / 2,
        .scale = fmin(scale_across, scale_down),
    };
}

static ScBounds bounds_around(double x, double y, double half_width, double half_height) {
    return (ScBounds){
        .left = x - half_width, .top = y - half_height, .right = x + half_width, .bottom = y + half_height};
}

ScBounds sc_camera_around(const ScCamera *camera, ScSpot spot, double reach) {
    g_return_val_if_fail(camera != NULL, (ScBounds){0});

    const double x = camera->x + (spot.x - camera->box.x - camera->box.width / 2) / camera->scale;
    const double y = camera->y + (spot.y - camera->box.y - camera->box.height / 2) / camera->scale;
    return bounds_around(x, y, reach / camera->scale, reach / camera->scale);
}

ScBounds sc_camera_bounds(const ScCamera *camera, double margin) {
    g_return_val_if_fail(camera != NULL, (ScBounds){0});

    const double half_width = (camera->box.width / 2 + margin) / camera->scale;
    const double half_height = (camera->box.height / 2 + margin) / camera->scale;
    return bounds_around(camera->x, camera->y, half_width, half_height);
}

void sc_camera_zoom(ScCamera *camera, ScSpot pivot, double scale) {
    g_return_if_fail(camera != NULL);

    const ScBounds before = sc_camera_around(camera, pivot, 0);
    camera->scale = scale;
    const ScBounds after = sc_camera_around(camera, pivot, 0);

    camera->x += before.left - after.left;
    camera->y += before.top - after.top;
}

ScBox sc_box_inset(ScBox box, double margin) {
    return (ScBox){
        .x = box.x + margin,
        .y = box.y + margin,
        .width = box.width - 2 * margin,
        .height = box.height - 2 * margin,
    };
}

gboolean sc_box_holds(ScBox box, ScSpot spot) {
    return spot.x >= box.x && spot.x <= box.x + box.width && spot.y >= box.y && spot.y <= box.y + box.height;
}

gboolean sc_boxes_overlap(ScBox a, ScBox b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

ScSpot sc_box_middle(ScBox box) {
    return (ScSpot){box.x + box.width / 2, box.y + box.height / 2};
}

ScBox sc_box_around(ScSpot middle, ScSize size) {
    return (ScBox){
        .x = middle.x - size.width / 2, .y = middle.y - size.height / 2, .width = size.width, .height = size.height};
}

/* Narrows the shares [enter, leave] of a segment to where it lies between `low` and `high`. */
static gboolean clip_axis(double start, double change, double low, double high, double *enter, double *leave) {
    if (change == 0)
        return start >= low && start <= high;

    const double at_low = (low - start) / change;
    const double at_high = (high - start) / change;
    *enter = MAX(*enter, MIN(at_low, at_high));
    *leave = MIN(*leave, MAX(at_low, at_high));
    return *enter <= *leave;
}

/* Liang and Barsky's method: the segment runs from share 0 to share 1, and each axis narrows that range. */
gboolean sc_box_clip(ScBox box, ScSpot *from, ScSpot *to) {
    if (sc_box_holds(box, *from) && sc_box_holds(box, *to))
        return TRUE;

    const double dx = to->x - from->x;
    const double dy = to->y - from->y;
    double enter = 0;
    double leave = 1;
    if (!clip_axis(from->x, dx, box.x, box.x + box.width, &enter, &leave) ||
        !clip_axis(from->y, dy, box.y, box.y + box.height, &enter, &leave))
        return FALSE;

    *to = (ScSpot){from->x + dx * leave, from->y + dy * leave};
    *from = (ScSpot){from->x + dx * enter, from->y + dy * enter};
    return TRUE;
}
