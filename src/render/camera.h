#pragma once

#include "layout/layout.h"
#include "render/canvas.h"

/* A place on a canvas. */
typedef struct {
    double x, y;
} ScSpot;

/* Shows the layout's point (x, y) at the centre of `box`. */
typedef struct {
    ScBox box;
    double x, y;
    double scale; /* Canvas units for one unit of the layout. */
} ScCamera;

/* Shows all of `bounds`, at least `margin` from the sides of the box. */
ScCamera sc_camera_fit(ScBox box, const ScBounds *bounds, double margin);

static inline ScSpot sc_camera_project(const ScCamera *camera, ScPoint point) {
    return (ScSpot){camera->box.x + camera->box.width / 2 + (point.x - camera->x) * camera->scale,
                    camera->box.y + camera->box.height / 2 + (point.y - camera->y) * camera->scale};
}

/* The square of the layout within `reach` canvas units of a spot. */
ScBounds sc_camera_around(const ScCamera *camera, ScSpot spot, double reach);

/* What the box shows of the layout, and `margin` canvas units around it. */
ScBounds sc_camera_bounds(const ScCamera *camera, double margin);

/* Changes the scale and keeps what lies under `pivot` in place. */
void sc_camera_zoom(ScCamera *camera, ScSpot pivot, double scale);

ScBox sc_box_inset(ScBox box, double margin);
gboolean sc_box_holds(ScBox box, ScSpot spot);
gboolean sc_boxes_overlap(ScBox a, ScBox b);
ScSpot sc_box_middle(ScBox box);
ScBox sc_box_around(ScSpot middle, ScSize size);

/* Cuts a segment to the box, or returns FALSE if it misses. Cairo's coordinates would wrap round at deep zoom. */
gboolean sc_box_clip(ScBox box, ScSpot *from, ScSpot *to);
