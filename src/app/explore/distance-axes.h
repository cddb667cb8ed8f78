/* The axes of the plots under the network: the distance to the goal, over moves or seconds. */
#pragma once

#include "render/camera.h"
#include "space/space.h"

typedef struct {
    ScBox box;
    double end;
    double farthest; /* The greatest distance to the goal; NAN if none is known. */
    gboolean is_by_time;
} ScDistanceAxes;

/* What their labels leave of a widget's box. */
ScBox sc_distance_axes_box(ScBox whole, double text_size);

double sc_distance_axes_x(const ScDistanceAxes *axes, double moment);
double sc_distance_axes_moment(const ScDistanceAxes *axes, double x);

/* NAN where the distance is unknown. `node` may be SC_NO_NODE. */
double sc_distance_axes_y(const ScDistanceAxes *axes, const ScSpace *space, ScNode node);

void sc_distance_axes_draw(const ScCanvas *canvas, const ScDistanceAxes *axes);
