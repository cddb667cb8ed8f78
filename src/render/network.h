#pragma once

#include "render/scene.h"

/* Draws one side of a scene inside the camera's box. The cost follows what is visible, and has a ceiling. */
void sc_network_draw(const ScCanvas *canvas, const ScScene *scene, guint side, const ScCamera *camera);

/* A node's radius follows its room, between a least and a largest one. */
#define SC_NODE_SHARE_OF_GAP 0.37
#define SC_LARGEST_NODE_RADIUS 3.0 /* In strokes. */
double sc_network_least_radius(const ScScene *scene, double stroke);

/* What sc_network_draw would draw with nodes of this radius, but for areas, words and the axis, as in render/trace.h.
 * The layers and their spots are the same in every theme and at every radius. */
GArray *sc_network_trace(const ScCanvas *canvas, const ScScene *scene, guint side, const ScCamera *camera,
                         double radius);

/* About how many dots and lines so many of its nodes take, on all sides together. */
double sc_network_count_vectors(const ScScene *scene, guint32 n_nodes);

/* The camera that shows all of `bounds` with room for the marks at its border. */
ScCamera sc_network_fit(const ScScene *scene, ScBox box, const ScBounds *bounds, double text_size);
double sc_network_margin(const ScScene *scene, double text_size);

/* What the axis of layers takes at the bottom of the box; 0 without one. */
double sc_network_axis_height(const ScScene *scene, double text_size);

/* The side of the little boards that stand for nodes at this scale, or 0 if it is too far out for them. */
double sc_network_board_size(const ScScene *scene, double scale, double text_size);

/* The scale past which a closer look shows nothing more. */
double sc_network_closest_scale(const ScScene *scene, double text_size);

/* How far a node's board and label reach from it at this scale; 0 if neither shows. */
double sc_network_close_up_room(const ScScene *scene, double scale, double text_size);
