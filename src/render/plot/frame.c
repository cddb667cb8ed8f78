#include "base/error.h"
#include "render/plot/chart.h"

/* In text sizes. */
#define LINE 1.2
#define CLASS_PITCH 1.08
#define TICK 0.3
#define GAP 0.25
#define LONGEST_LABEL 11.0

enum { MOST_ROWS = 120, MOST_MEASURED = 300 };

static const ScAxis *left_axis(const ScFrame *frame) {
    return frame->sideways ? &frame->chart->x : &frame->chart->y;
}

static const ScAxis *bottom_axis(const ScFrame *frame) {
    return frame->sideways ? &frame->chart->y : &frame->chart->x;
}

static double widest_label(const ScCanvas *canvas, const GArray *ticks) {
    double widest = 0;
    for (guint i = 0; i < ticks->len; i += 1 + ticks->len / MOST_MEASURED)
        widest = fmax(widest, sc_canvas_measure(canvas, g_array_index(ticks, ScTick, i).label, NULL).width);
    return fmin(widest, LONGEST_LABEL * canvas->text_size);
}

static GArray *left_ticks(const ScCanvas *canvas, const ScFrame *frame) {
    return sc_axis_ticks(left_axis(frame), frame->inner.height / (1.7 * canvas->text_size));
}

static GArray *bottom_ticks(const ScCanvas *canvas, const ScFrame *frame) {
    return sc_axis_ticks(bottom_axis(frame), frame->inner.width / (3 * canvas->text_size));
}

static double usual_inner_width(const ScCanvas *canvas, double width) {
    return width - 5 * canvas->text_size;
}

double sc_frame_tall_height(const ScCanvas *canvas, const ScChart *chart, double width) {
    const guint n = chart->x.labels ? chart->x.labels->len : 0;
    const double length = n * CLASS_PITCH * canvas->text_size;
    return n <= MOST_ROWS && length > usual_inner_width(canvas, width) ? length + 4 * canvas->text_size : 0;
}

double sc_frame_label_height(const ScCanvas *canvas, const ScChart *chart, double width) {
    if (!chart->x.labels)
        return 0;
    g_autoptr(GArray) ticks = sc_axis_ticks(&chart->x, 0);
    const double widest = widest_label(canvas, ticks);
    return (widest + 2 * GAP * canvas->text_size) * ticks->len > usual_inner_width(canvas, width) ? widest : 0;
}

ScFrame sc_frame_plan(const ScCanvas *canvas, const ScChart *chart, ScBox box, double least_left) {
    const double size = canvas->text_size;
    ScFrame frame = {chart, box, box,
                     sc_frame_tall_height(canvas, chart, box.width) > 0 && box.height > 0.8 * box.width};
    const double on_end = frame.sideways ? 0
                                         : fmin(sc_frame_label_height(canvas, chart, box.width),
                                                fmax(0.4 * box.height, box.height - 7 * size));
    const double top = (chart->heading ? LINE + GAP : 0.65) * size;
    frame.turned = on_end > 0;
    frame.inner.y += top;
    frame.inner.height =
        fmax(size, box.height - top - (TICK + 2 * GAP + LINE) * size - (frame.turned ? on_end : LINE * size));
    g_autoptr(GArray) left = left_ticks(canvas, &frame);
    const double labels = fmin(widest_label(canvas, left), 0.4 * box.width);
    const double margin = fmax(least_left, labels + (LINE + 2 * GAP + TICK) * size);
    frame.inner.x += margin;
    frame.inner.width = fmax(size, box.width - margin - (bottom_axis(&frame)->percent ? 1.4 : 0.6) * size);
    return frame;
}

/* Where labels are too many for their axis, only every so many are written. */
static guint label_stride(const GArray *ticks, double length, double needed) {
    double closest = 1;
    for (guint i = 1; i < ticks->len; i++)
        closest = fmin(closest, g_array_index(ticks, ScTick, i).share - g_array_index(ticks, ScTick, i - 1).share);
    return (guint)CLAMP(ceil(needed / (closest * length) - 1e-6), 1, ticks->len + 1.0);
}

static void draw_left(const ScCanvas *canvas, const ScFrame *frame) {
    const ScBox inner = frame->inner;
    const double size = canvas->text_size, stroke = 0.7 * sc_canvas_stroke(canvas);
    g_autoptr(GArray) ticks = left_ticks(canvas, frame);
    const ScTextStyle style = {1, 0.5, .max_width = inner.x - frame->outer.x - (LINE + GAP + TICK) * size,
                               .ellipsize = TRUE};
    const guint stride = label_stride(ticks, inner.height, size);
    for (guint i = 0; i < ticks->len; i += stride) {
        const ScTick *tick = &g_array_index(ticks, ScTick, i);
        const double y = inner.y + inner.height * (frame->sideways ? tick->share : 1 - tick->share);
        if (!frame->sideways)
            sc_canvas_line(canvas, inner.x, y, inner.x + inner.width, y, canvas->theme->faint, stroke);
        sc_canvas_line(canvas, inner.x - TICK * size, y, inner.x, y, canvas->theme->muted, stroke);
        sc_canvas_text(canvas, tick->label, inner.x - (TICK + GAP) * size, y, &style);
    }
}

static void draw_bottom(const ScCanvas *canvas, const ScFrame *frame) {
    const ScBox inner = frame->inner, outer = frame->outer;
    const double size = canvas->text_size, stroke = 0.7 * sc_canvas_stroke(canvas), base = inner.y + inner.height;
    const double y = base + (TICK + GAP) * size, widest_allowed = outer.y + outer.height - y - LINE * size;
    g_autoptr(GArray) ticks = bottom_ticks(canvas, frame);
    const ScTextStyle turned = {1, 0.5, .max_width = fmax(size, widest_allowed), .ellipsize = TRUE, .angle = -G_PI_2};
    const ScTextStyle upright = {0.5, 0, .max_width = LONGEST_LABEL * size, .ellipsize = TRUE};
    /* Numbers that stand closer read as one. */
    const double between = (bottom_axis(frame)->labels ? 1 : 2) * GAP * size;
    const guint stride = label_stride(ticks, inner.width, frame->turned ? size : widest_label(canvas, ticks) + between);
    for (guint i = 0; i < ticks->len; i += stride) {
        const ScTick *tick = &g_array_index(ticks, ScTick, i);
        const double x = inner.x + inner.width * tick->share;
        if (!bottom_axis(frame)->labels)
            sc_canvas_line(canvas, x, inner.y, x, base, canvas->theme->faint, stroke);
        sc_canvas_line(canvas, x, base, x, base + TICK * size, canvas->theme->muted, stroke);
        if (frame->turned || x + sc_canvas_measure(canvas, tick->label, &upright).width / 2 <= outer.x + outer.width)
            sc_canvas_text(canvas, tick->label, x, y, frame->turned ? &turned : &upright);
    }
}

/* Centred on its axis where there is room, and else moved or cut to stay between `begin` and `end`. */
static void draw_title(const ScCanvas *canvas, const ScAxis *axis, double middle, double begin, double end,
                       double across, gboolean upright) {
    g_autofree char *title = axis->log ? g_strdup_printf("%s (log)", axis->title) : g_strdup(axis->title);
    const ScTextStyle style = {0.5, upright, .max_width = end - begin, .ellipsize = TRUE,
                               .angle = upright ? 0 : -G_PI_2};
    const double half = sc_canvas_measure(canvas, title, &style).width / 2;
    const double along = fmax(begin + half, fmin(middle, end - half));
    sc_canvas_text(canvas, title, upright ? along : across, upright ? across : along, &style);
}

void sc_frame_draw(const ScCanvas *canvas, const ScFrame *frame) {
    const ScBox inner = frame->inner, outer = frame->outer;
    const double right = inner.x + inner.width, base = inner.y + inner.height;
    draw_left(canvas, frame);
    draw_bottom(canvas, frame);
    cairo_move_to(canvas->cr, inner.x, inner.y);
    cairo_line_to(canvas->cr, inner.x, base);
    cairo_line_to(canvas->cr, right, base);
    sc_canvas_draw_path(canvas, canvas->theme->muted, 0.7 * sc_canvas_stroke(canvas));
    draw_title(canvas, left_axis(frame), inner.y + inner.height / 2, outer.y, outer.y + outer.height, outer.x, FALSE);
    draw_title(canvas, bottom_axis(frame), inner.x + inner.width / 2, outer.x + LINE * canvas->text_size,
               outer.x + outer.width, outer.y + outer.height, TRUE);
    if (frame->chart->heading)
        sc_canvas_text(canvas, frame->chart->heading, right, outer.y,
                       &(ScTextStyle){1, 0, &canvas->theme->muted, .max_width = inner.width, .ellipsize = TRUE});
}
