#pragma once

#include <gtk/gtk.h>

#include "app/explore/cursor.h"
#include "app/explore/viewport.h"

/* The document's scene, to pan, zoom and pick states in. */
#define SC_TYPE_NETWORK_VIEW (sc_network_view_get_type())
G_DECLARE_FINAL_TYPE(ScNetworkView, sc_network_view, SC, NETWORK_VIEW, GtkWidget)

void sc_network_view_bind(ScNetworkView *self, ScCursor *cursor);

/* Only while the document has a scene. Two groups stand one above the other, with the same view. */
ScCamera sc_network_view_camera(ScNetworkView *self, guint side);

/* It lasts as long as the view. */
ScViewport *sc_network_view_viewport(ScNetworkView *self);

/* The ScAnnotations where they now lie. They last until the view is next drawn or asked. */
const GArray *sc_network_view_annotations(ScNetworkView *self);

/* About the selected state. */
void sc_network_view_zoom(ScNetworkView *self, double factor);

/* Whether a network has been drawn yet. */
gboolean sc_network_view_has_picture(ScNetworkView *self);
