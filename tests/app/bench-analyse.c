/* Opens Analyse in the real window, and prints how long it takes until a table is painted. The benchmark also builds
 * this file in the last release's tree, so it uses only what both have. */
#include "app/driver.h"

static gboolean shows_table(GtkWidget *widget) {
    if (!gtk_widget_get_mapped(widget))
        return FALSE;
    if (GTK_IS_COLUMN_VIEW(widget))
        return gtk_widget_get_width(widget) > 0;

    for (GtkWidget *part = gtk_widget_get_first_child(widget); part; part = gtk_widget_get_next_sibling(part))
        if (shows_table(part))
            return TRUE;

    return FALSE;
}

static double seconds_since(gint64 began) {
    return (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 4) {
        g_printerr("usage: bench-analyse LEVELS PLAYS [all]\n");
        return 2;
    }

    start_application();
    const Driver driver = open_window(argv[1], NULL, argv[2]);
    AdwViewStack *views = ADW_VIEW_STACK(find_widget(driver.window, ADW_TYPE_VIEW_STACK, "pages"));
    GtkWidget *page = adw_view_stack_get_child_by_name(views, "analyse");

    /* A table gets its width in the frame that paints it. */
    const gint64 began = g_get_monotonic_time();
    adw_view_stack_set_visible_child(views, page);
    wait_until(shows_table(page));
    g_print("first=%.3f\n", seconds_since(began));

    if (argc == 4) {
        wait_until(gtk_widget_get_sensitive(child(page, "report")));
        g_print("all=%.3f\n", seconds_since(began));
    }

    fflush(stdout);

    /* Work that is still running is not waited for. */
    _Exit(0);
}
