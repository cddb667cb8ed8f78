/* The keys of the main window. */
#pragma once

#include <gtk/gtk.h>

void sc_shortcuts_install(GtkApplication *application);

/* Gives a window the action "win.show-help-overlay", which lists them. */
void sc_shortcuts_offer(GtkApplicationWindow *window);
