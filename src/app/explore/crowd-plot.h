#pragma once

#include <gtk/gtk.h>

#include "app/explore/cursor.h"

/* The distance to the goal along all attempts of the cursor's crowd. Dragging on it moves them all. */
#define SC_TYPE_CROWD_PLOT (sc_crowd_plot_get_type())
G_DECLARE_FINAL_TYPE(ScCrowdPlot, sc_crowd_plot, SC, CROWD_PLOT, GtkWidget)

void sc_crowd_plot_bind(ScCrowdPlot *self, ScCursor *cursor);
