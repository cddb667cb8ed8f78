#include "app/explore/crowd-marks.h"

#include "app/widgets/painting.h"

static gboolean is_animated(GtkWidget *widget) {
    gboolean is_enabled = FALSE;

    g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &is_enabled, NULL);
    return is_enabled;
}

void sc_crowd_marks_snapshot(ScCrowd *crowd, const ScViewport *viewport, guint side, GtkSnapshot *snapshot) {
    g_autoptr(GArray) marks = sc_crowd_find_marks(crowd, is_animated(viewport->widget));
    if (marks->len == 0)
        return;

    const ScCamera camera = sc_viewport_camera(viewport, side);
    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, camera.box);
    const ScCanvas canvas = sc_widget_canvas(viewport->widget, cr);

    sc_crowd_marks_draw(&canvas, viewport->scene, &camera, marks, side);
}
