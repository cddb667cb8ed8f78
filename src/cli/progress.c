#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, PAUSE_US = 200000 };

static gint64 next_draw;
static gboolean drawn;

static void draw(const char *stage, double fraction, gpointer unused) {
    if (g_get_monotonic_time() < next_draw)
        return;
    next_draw = g_get_monotonic_time() + PAUSE_US;
    drawn = TRUE;
    g_autofree char *bar = g_strnfill((gsize)(CLAMP(fraction, 0, 1) * BAR_WIDTH), '#');
    if (fraction < 0)
        fprintf(stderr, "\r\033[K%s…", stage);
    else
        fprintf(stderr, "\r\033[K[%-*s] %s", BAR_WIDTH, bar, stage);
}

ScJob sc_progress_job(void) {
    next_draw = g_get_monotonic_time() + PAUSE_US;
    return (ScJob){.progress = isatty(STDERR_FILENO) ? draw : NULL};
}

void sc_progress_erase(void) {
    if (drawn)
        fputs("\r\033[K", stderr);
    drawn = FALSE;
}
