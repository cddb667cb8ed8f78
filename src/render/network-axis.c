/* The axis under the layers. */
#include <math.h>

#include "base/error.h"
#include "render/network-parts.h"

/* Between two numbers, in text sizes. */
#define LEAST_GAP 2.6

/* 1, 2, 5, 10, 20 and so on. */
static guint numbering_step(double gap, double least_gap) {
    guint step = 1;
    for (guint round = 0; step * gap < least_gap && step < G_MAXUINT / 4; round++)
        step = round % 3 == 1 ? step / 2 * 5 : step * 2;

    return step;
}

void sc_draw_axis(const ScNetworkDrawing *drawing) {
    const ScAxis *axis = &drawing->scene->axis;
    if (axis->step == 0)
        return;

    const ScCanvas *canvas = drawing->canvas;
    const ScBox box = drawing->camera->box;
    const double em = canvas->text_size;
    const double y = box.y + box.height - SC_AXIS_HEIGHT * em;
    const ScColor color = canvas->theme->muted;
    const ScTextStyle style = {.align_x = 0.5, .color = &color};

    sc_canvas_fill_box(canvas, (ScBox){box.x, y, box.width, SC_AXIS_HEIGHT * em}, 0, canvas->theme->paper);
    sc_canvas_line(canvas, box.x, y, box.x + box.width, y, color, 0.6 * drawing->stroke);

    const guint step = numbering_step(fabs(axis->step) * drawing->camera->scale, LEAST_GAP * em);
    for (guint64 distance = 0; distance <= axis->most; distance += step) {
        const double x =
            sc_camera_project(drawing->camera, (ScPoint){.x = (float)(axis->origin + axis->step * (double)distance)}).x;
        if (x < box.x + 0.9 * em || x > box.x + box.width - 0.9 * em)
            continue;

        g_autofree char *number = g_strdup_printf("%u", (guint)distance);
        sc_canvas_line(canvas, x, y, x, y + 0.3 * em, color, 0.6 * drawing->stroke);
        sc_canvas_text(canvas, number, x, y + 0.4 * em, &style);
    }

    const char *title = axis->is_from_start ? _("Moves from the start") : _("Moves to the goal");
    sc_canvas_text(canvas, title, box.x + box.width / 2, y + 1.6 * em, &style);
}
