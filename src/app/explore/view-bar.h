#pragma once

#include <gtk/gtk.h>

#include "app/explore/cursor.h"

/* The row of menus above the network. Over the map, a menu for the selected region stands for Colour and Show. */
#define SC_TYPE_VIEW_BAR (sc_view_bar_get_type())
G_DECLARE_FINAL_TYPE(ScViewBar, sc_view_bar, SC, VIEW_BAR, GtkBox)

void sc_view_bar_bind(ScViewBar *self, ScCursor *cursor);
