/* Waits that end on a condition and not after a time, so that they are short on an idle machine and hold on a busy one.
 */
#pragma once

#include <glib.h>

/* The one warning that fails no test. On X11, GTK 4.24 gives it in any program that opens a popover. */
#define GTKS_OWN_WARNING "gdk_frame_timings_submitted() called on submitted frame."

/* Runs the main loop until the condition holds. Meson's timeout ends a wait that never does. */
#define wait_until(condition)                                                                                          \
    while (!(condition))                                                                                               \
    g_main_context_iteration(NULL, TRUE)

/* Runs the main loop until all input so far is handled and its frames are painted. Jobs may still be running. */
void catch_up(void);

/* Runs the main loop until no job is left and the window has stopped changing. */
void settle(void);

/* Whether any thread of a process, other than the calling one, is computing or waiting for a processor or the disk. */
gboolean has_busy_thread(GPid process);

/* GLib has no list of sources, but numbers them in order. */
guint next_source_id(void);
