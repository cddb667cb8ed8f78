#pragma once

#include <gtk/gtk.h>

#include "app/document/document.h"

/* The legend of the document's scene. */
#define SC_TYPE_KEY_VIEW (sc_key_view_get_type())
G_DECLARE_FINAL_TYPE(ScKeyView, sc_key_view, SC, KEY_VIEW, GtkWidget)

void sc_key_view_bind(ScKeyView *self, ScDocument *document);

/* The ScKeys of the map, in place of the network's; or NULL. */
void sc_key_view_show_map_keys(ScKeyView *self, GArray *keys);
