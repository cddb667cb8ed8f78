#include "app/explore/distance-axes.h"

#include <math.h>

#include "app/widgets/phrases.h"
#include "base/error.h"
#include "render/film/tracks.h"

ScBox sc_distance_axes_box(ScBox whole, double text_size) {
    return (ScBox){
        .x = 5 * text_size,
        .y = 0.7 * text_size,
        .width = fmax(whole.width - 6.6 * text_size, 1),
        .height = whole.height - 2.2 * text_size,
    };
}

static double stretch(const ScDistanceAxes *axes, double moment) {
    if (axes->is_by_time)
        return log1p(moment / SC_TIME_SCALE_SECONDS);

    return moment;
}

double sc_distance_axes_x(const ScDistanceAxes *axes, double moment) {
    return axes->box.x + axes->box.width * stretch(axes, moment) / stretch(axes, fmax(axes->end, 1));
}

double sc_distance_axes_moment(const ScDistanceAxes *axes, double x) {
    const double stretched = (x - axes->box.x) / axes->box.width * stretch(axes, fmax(axes->end, 1));
    if (axes->is_by_time)
        return expm1(stretched) * SC_TIME_SCALE_SECONDS;

    return stretched;
}

double sc_distance_axes_y(const ScDistanceAxes *axes, const ScSpace *space, ScNode node) {
    if (node == SC_NO_NODE || !sc_distance_is_finite(space->to_goal[node]))
        return NAN;

    return axes->box.y + axes->box.height * (1 - space->to_goal[node] / fmax(axes->farthest, 1));
}

static char *top_label(const ScDistanceAxes *axes) {
    if (isnan(axes->farthest))
        return g_strdup("?");

    return g_strdup_printf("%.0f", fmax(axes->farthest, 1));
}

static char *end_label(const ScDistanceAxes *axes) {
    if (axes->is_by_time)
        return sc_clock_text(axes->end);

    return g_strdup_printf("%.0f", axes->end);
}

static char *middle_label(const ScDistanceAxes *axes) {
    if (!axes->is_by_time)
        return g_strdup(_("Moves"));

    g_autofree char *time = sc_clock_text(sc_distance_axes_moment(axes, axes->box.x + axes->box.width / 2));
    return g_strdup_printf(_("%s (log scale)"), time);
}

void sc_distance_axes_draw(const ScCanvas *canvas, const ScDistanceAxes *axes) {
    const ScBox *box = &axes->box;
    const double bottom = box->y + box->height;
    const double right = box->x + box->width;
    sc_canvas_line(canvas, box->x, box->y, right, box->y, canvas->theme->faint, 1);
    sc_canvas_line(canvas, box->x, bottom, right, bottom, canvas->theme->node, 1);

    const ScTextStyle beside = {.align_x = 1, .align_y = 0.5, .color = &canvas->theme->muted};
    const double left = box->x - 0.7 * canvas->text_size;
    g_autofree char *farthest = top_label(axes);
    sc_canvas_text(canvas, farthest, left, box->y, &beside);
    sc_canvas_text(canvas, "0", left, bottom, &beside);
    sc_canvas_text(canvas, _("To goal"), left, box->y + box->height / 2, &beside);

    const double middle = box->x + box->width / 2;
    if (axes->is_by_time)
        sc_canvas_line(canvas, middle, box->y, middle, bottom + 3, canvas->theme->node, 1);

    const ScTextStyle below = {.align_x = 0.5, .color = &canvas->theme->muted};
    const double under = bottom + 0.3 * canvas->text_size;
    g_autofree char *last = end_label(axes);
    g_autofree char *name = middle_label(axes);
    sc_canvas_text(canvas, name, middle, under, &below);
    sc_canvas_text(canvas, last, right, under, &below);
}
