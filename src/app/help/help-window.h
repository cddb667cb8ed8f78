#pragma once

#include <adwaita.h>

/* The manual, which is built into the program. */
#define SC_TYPE_HELP_WINDOW (sc_help_window_get_type())
G_DECLARE_FINAL_TYPE(ScHelpWindow, sc_help_window, SC, HELP_WINDOW, AdwWindow)

void sc_help_window_open(GtkWindow *parent);

/* Follows a link from the present page. FALSE if it leads to no page or heading of the manual. */
gboolean sc_help_window_follow(ScHelpWindow *self, const char *address);
