#include "render/marks.h"

#include <math.h>

static void polygon(cairo_t *cr, ScSpot at, double radius, guint corners, double angle) {
    for (guint i = 0; i < corners; i++)
        cairo_line_to(cr, at.x + radius * cos(angle + 2 * G_PI * i / corners),
                      at.y + radius * sin(angle + 2 * G_PI * i / corners));
    cairo_close_path(cr);
}

static void trace(cairo_t *cr, ScMark mark, ScSpot at, double radius) {
    cairo_new_path(cr);
    switch (mark) {
    case SC_MARK_SQUARE:
        cairo_rectangle(cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
        break;
    case SC_MARK_TRIANGLE:
        polygon(cr, at, radius, 3, 0);
        break;
    case SC_MARK_DIAMOND:
        polygon(cr, at, radius, 4, 0);
        break;
    case SC_MARK_CROSS:
        for (int side = -1; side <= 1; side += 2) {
            cairo_move_to(cr, at.x - radius, at.y - side * radius);
            cairo_line_to(cr, at.x + radius, at.y + side * radius);
        }
        break;
    default:
        cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
    }
}

void sc_mark_draw(const ScCanvas *canvas, ScMark mark, ScSpot at, double radius, ScColor color) {
    const double stroke = sc_canvas_stroke(canvas), rim = fmin(stroke, radius / 2);
    const gboolean filled = mark == SC_MARK_DISC || mark == SC_MARK_SQUARE || mark == SC_MARK_TRIANGLE;
    trace(canvas->cr, mark, at, radius);
    sc_canvas_draw_path(canvas, canvas->theme->paper, filled ? rim : 1.1 * stroke + rim);
    trace(canvas->cr, mark, at, radius);
    if (filled) {
        sc_canvas_color(canvas, color);
        cairo_fill(canvas->cr);
    } else {
        sc_canvas_draw_path(canvas, color, 1.1 * stroke);
    }
}

void sc_mark_numbered(const ScCanvas *canvas, ScSpot at, const char *number, ScColor color) {
    const double radius = 0.62 * canvas->text_size;
    sc_mark_draw(canvas, SC_MARK_DISC, at, radius, color);
    sc_canvas_text(canvas, number, at.x, at.y,
                   &(ScTextStyle){.align_x = 0.5, .align_y = 0.5, .bold = TRUE, .color = &canvas->theme->paper});
}

void sc_mark_arrow(const ScCanvas *canvas, ScSpot from, ScSpot to, guint series) {
    cairo_t *cr = canvas->cr;
    const double stroke = sc_canvas_stroke(canvas), dx = to.x - from.x, dy = to.y - from.y, length = hypot(dx, dy);
    const ScColor color = canvas->theme->grey ? canvas->theme->ink : canvas->theme->series[series];
    const double bend = fmin(0.16 + 0.07 * series, (8 + 4.0 * series) * stroke / fmax(length, 1));
    /* Without colour, the dashes tell routes apart. */
    const double dashes[] = {(series - 1.0) * 1.6 * stroke, 2.4 * stroke};
    cairo_set_dash(cr, dashes, canvas->theme->grey && series > 0 ? 2 : 0, 0);
    cairo_move_to(cr, from.x, from.y);
    cairo_curve_to(cr, from.x + dx / 3 - dy * bend, from.y + dy / 3 + dx * bend, to.x - dx / 3 - dy * bend,
                   to.y - dy / 3 + dx * bend, to.x, to.y);
    sc_canvas_draw_path(canvas, color, 1.4 * stroke);
    cairo_set_dash(cr, NULL, 0, 0);
    if (length < 5 * stroke)
        return;
    polygon(cr, (ScSpot){from.x + dx / 2 - 0.75 * dy * bend, from.y + dy / 2 + 0.75 * dx * bend},
            fmin(3.4 * stroke, 0.42 * length), 3, atan2(dy, dx));
    cairo_fill(cr);
}
