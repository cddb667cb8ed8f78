#pragma once

#include <gtk/gtk.h>

#include "app/explore/cursor.h"

/* The map of the document's scene, to choose regions on. It belongs in a GtkScrolledWindow, which it outgrows when it
 * is zoomed. Its read-only property "keys" has the ScKeys of its legend, or NULL. */
#define SC_TYPE_MAP_VIEW (sc_map_view_get_type())
G_DECLARE_FINAL_TYPE(ScMapView, sc_map_view, SC, MAP_VIEW, GtkWidget)

void sc_map_view_bind(ScMapView *self, ScCursor *cursor);

GArray *sc_map_view_get_keys(ScMapView *self);

/* Where a region's card lies in the widget. Only while it has keys. */
ScBox sc_map_view_card(ScMapView *self, guint region);

/* It never grows smaller than it takes to fit, so a factor of 0 fits it. */
void sc_map_view_zoom(ScMapView *self, double factor);
