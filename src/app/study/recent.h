/* The studies that were last open, in the desktop's list of recent files. */
#pragma once

#include <gtk/gtk.h>

void sc_recent_add(const char *path);

/* Keeps the menu filled with an item for each, whose action is "win.open-recent" with a URI. */
void sc_recent_list_in(GMenu *menu);
