#pragma once

#include <gtk/gtk.h>

#include "app/explore/cursor.h"

/* The strip under the network: the plot of the tour or of all attempts, and the buttons that play it. */
#define SC_TYPE_PLAYBACK_BAR (sc_playback_bar_get_type())
G_DECLARE_FINAL_TYPE(ScPlaybackBar, sc_playback_bar, SC, PLAYBACK_BAR, GtkBox)

void sc_playback_bar_bind(ScPlaybackBar *self, ScCursor *cursor);
