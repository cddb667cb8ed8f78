/* Which part of a scene a widget shows. Every change of it has the widget drawn again. */
#pragma once

#include <gtk/gtk.h>

#include "render/scene.h"

/* Two groups of routes stand one above the other, as two sides with the same camera. */
typedef struct {
    GtkWidget *widget;
    ScScene *scene;     /* Or NULL. */
    gboolean is_fitted; /* The camera follows the scene and the widget's size until the user moves it. */
    ScCamera moved;     /* Where the user has moved it. */
    gboolean is_framed; /* Until then it may show only `frame`. */
    ScBounds frame;
    ScBox row;              /* Above the sides, for the boards that were not moved. */
    double annotation_size; /* Their text size. */
    ScSpot pointer;
    ScNode hovered;
} ScViewport;

ScViewport sc_viewport_new(GtkWidget *widget);
void sc_viewport_clear(ScViewport *self);

/* `scene` may be NULL. The camera stays if the layout does. */
void sc_viewport_show(ScViewport *self, ScScene *scene);

/* After the widget's size or style has changed. */
void sc_viewport_measure_row(ScViewport *self);
ScCanvas sc_viewport_annotation_style(const ScViewport *self);

void sc_viewport_fit(ScViewport *self);
void sc_viewport_hover(ScViewport *self, ScNode node);

/* These do nothing without a scene. Distances and spots are in pixels of the widget. */
void sc_viewport_pan(ScViewport *self, double dx, double dy);
void sc_viewport_zoom_at(ScViewport *self, ScSpot pivot, double factor);

/* SC_NO_NODE if none is near. */
ScNode sc_viewport_node_at(const ScViewport *self, ScSpot spot);

/* These need a scene. */
ScCamera sc_viewport_camera(const ScViewport *self, guint side);
ScCamera sc_viewport_fitted_camera(const ScViewport *self, guint side);
guint sc_viewport_side_at(const ScViewport *self, ScSpot spot);

/* Whether the node has a place. Where the visited part is laid out alone, the others have none. */
gboolean sc_viewport_places(const ScViewport *self, ScNode node);

/* Zooms about the node if that is in sight, and else about the centre. It may be SC_NO_NODE. */
void sc_viewport_zoom_about(ScViewport *self, ScNode node, double factor);

/* Zooms to one of the scene's regions. */
void sc_viewport_frame_region(ScViewport *self, guint region);

/* Centres the node if it is out of sight. */
void sc_viewport_reveal(ScViewport *self, ScNode node);
