/* Pans and zooms a board's network in the real window, and prints the main thread's time for a frame.
 * `laid_out_s` is 0 if the layout ended before the first picture. */
#include <sys/resource.h>

#include "app/driver.h"

#define FRAMES 240

static double thread_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static gboolean move_view(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
    guint *frame = data;
    ScViewport *viewport = sc_network_view_viewport(SC_NETWORK_VIEW(widget));
    const ScSpot centre = {gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0};
    sc_viewport_zoom_at(viewport, centre, *frame % 120 < 60 ? 1.03 : 1 / 1.03);
    sc_viewport_pan(viewport, 6 * cos(*frame / 10.0), 4 * sin(*frame / 10.0));
    return ++*frame < FRAMES;
}

/* The igraph graph and the search for bottlenecks count towards the memory. */
static gboolean find_structure(Driver *driver) {
    ScSpace *space = sc_document_get_space(driver->document);
    if (space->truncated)
        return TRUE;
    if (!sc_graph_build_igraph(space->graph, NULL, NULL))
        return FALSE;

    activate(driver, "bottlenecks");
    return TRUE;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        g_printerr("usage: bench-frames LEVEL [MAX_STATES]\n");
        return 2;
    }

    start_application();
    g_auto(ScInputs) inputs = sc_inputs_default();
    inputs.simulated = !g_file_test(argv[1], G_FILE_TEST_EXISTS);
    if (argc == 3)
        inputs.explore.max_states = (guint32)g_ascii_strtoull(argv[2], NULL, 10);

    g_autoptr(GTimer) timer = g_timer_new();
    g_auto(Driver) driver = begin_window(&(ScSource){.levels = argv[1]}, &inputs);
    wait_until(sc_network_view_has_picture(driver.network));
    const double first_picture = g_timer_elapsed(timer, NULL);
    const gboolean was_laying_out = sc_document_is_laying_out(driver.document);
    wait_until(!sc_document_is_laying_out(driver.document));
    const double laid_out = was_laying_out ? g_timer_elapsed(timer, NULL) : 0;

    settle();
    if (!find_structure(&driver))
        return 1;

    guint frame = 0;
    const double before = thread_milliseconds();
    gtk_widget_add_tick_callback(GTK_WIDGET(driver.network), move_view, &frame, NULL);
    wait_until(frame == FRAMES);
    const double spent = thread_milliseconds() - before;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print("frame_ms=%.3f peak_mib=%ld first_picture_s=%.1f laid_out_s=%.1f\n", spent / FRAMES, usage.ru_maxrss / 1024,
            first_picture, laid_out);
    return 0;
}
