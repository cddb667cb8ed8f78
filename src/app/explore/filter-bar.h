#pragma once

#include <gtk/gtk.h>

#include "app/document/document.h"

/* Says what the filter picks, with a button that clears it. It is hidden while there is no filter. */
#define SC_TYPE_FILTER_BAR (sc_filter_bar_get_type())
G_DECLARE_FINAL_TYPE(ScFilterBar, sc_filter_bar, SC, FILTER_BAR, GtkBox)

void sc_filter_bar_bind(ScFilterBar *self, ScDocument *document);
