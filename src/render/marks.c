#include "render/marks.h"

#include <math.h>

/* A regular one, whose first corner lies at `angle`. */
static void trace_polygon(cairo_t *cr, ScSpot at, double radius, guint n_corners, double angle) {
    for (guint i = 0; i < n_corners; i++) {
        const double corner = angle + 2 * G_PI * i / n_corners;
        cairo_line_to(cr, at.x + radius * cos(corner), at.y + radius * sin(corner));
    }

    cairo_close_path(cr);
}

static void trace_mark(cairo_t *cr, ScMark mark, ScSpot at, double radius) {
    cairo_new_path(cr);

    switch (mark) {
    case SC_MARK_SQUARE:
        cairo_rectangle(cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
        break;
    case SC_MARK_TRIANGLE:
        trace_polygon(cr, at, radius, 3, 0);
        break;
    case SC_MARK_DIAMOND:
        trace_polygon(cr, at, radius, 4, 0);
        break;
    case SC_MARK_CROSS:
        cairo_move_to(cr, at.x - radius, at.y + radius);
        cairo_line_to(cr, at.x + radius, at.y - radius);
        cairo_move_to(cr, at.x - radius, at.y - radius);
        cairo_line_to(cr, at.x + radius, at.y + radius);
        break;
    case SC_MARK_DISC:
    case SC_MARK_RING:
        cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
        break;
    }
}

void sc_mark_draw(const ScCanvas *canvas, ScMark mark, ScSpot at, double radius, ScColor color) {
    g_return_if_fail(canvas != NULL);

    const gboolean is_filled = mark == SC_MARK_DISC || mark == SC_MARK_SQUARE || mark == SC_MARK_TRIANGLE;
    const double stroke = sc_canvas_stroke(canvas);
    const double line_width = is_filled ? 0 : 1.1 * stroke;
    const double rim = fmin(stroke, radius / 2);

    trace_mark(canvas->cr, mark, at, radius);
    sc_canvas_draw_path(canvas, canvas->theme->paper, line_width + rim);

    trace_mark(canvas->cr, mark, at, radius);
    if (is_filled) {
        sc_canvas_color(canvas, color);
        cairo_fill(canvas->cr);
    } else {
        sc_canvas_draw_path(canvas, color, line_width);
    }
}

void sc_mark_head(const ScCanvas *canvas, ScSpot from, ScSpot tip, ScSize size, ScColor color) {
    g_return_if_fail(canvas != NULL);

    const double angle = atan2(tip.y - from.y, tip.x - from.x);
    const ScSpot base = {tip.x - size.height * cos(angle), tip.y - size.height * sin(angle)};
    const ScSpot across = {-size.width / 2 * sin(angle), size.width / 2 * cos(angle)};

    cairo_move_to(canvas->cr, tip.x, tip.y);
    cairo_line_to(canvas->cr, base.x + across.x, base.y + across.y);
    cairo_line_to(canvas->cr, base.x - across.x, base.y - across.y);
    sc_canvas_color(canvas, color);
    cairo_fill(canvas->cr);
}

void sc_mark_numbered(const ScCanvas *canvas, ScSpot at, const char *number, ScColor color) {
    g_return_if_fail(canvas != NULL && number != NULL);

    const ScTextStyle style = {.align_x = 0.5, .align_y = 0.5, .bold = TRUE, .color = &canvas->theme->paper};
    sc_mark_draw(canvas, SC_MARK_DISC, at, SC_NUMBERED_RADIUS * canvas->text_size, color);
    sc_canvas_text(canvas, number, at.x, at.y, &style);
}

ScColor sc_mark_arrow_color(const ScTheme *theme, guint series) {
    g_return_val_if_fail(theme != NULL && series < SC_N_SERIES, (ScColor){0});

    return theme->grey ? theme->ink : theme->series[series];
}

void sc_mark_arrow(const ScCanvas *canvas, ScSpot from, ScSpot to, guint series) {
    g_return_if_fail(canvas != NULL);

    cairo_t *cr = canvas->cr;
    const double stroke = sc_canvas_stroke(canvas);
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double length = hypot(dx, dy);

    /* Without colour, the dashes tell routes apart. */
    const double dashes[] = {(series - 1.0) * 1.6 * stroke, 2.4 * stroke};
    const gboolean is_dashed = canvas->theme->grey && series > 0;
    cairo_set_dash(cr, dashes, is_dashed ? G_N_ELEMENTS(dashes) : 0, 0);

    /* The control points lie this share of the length to the side. Each series bends further than the one before. */
    const double bend = fmin(0.16 + 0.07 * series, (8 + 4.0 * series) * stroke / fmax(length, 1));
    const ScSpot first = {from.x + dx / 3 - dy * bend, from.y + dy / 3 + dx * bend};
    const ScSpot second = {to.x - dx / 3 - dy * bend, to.y - dy / 3 + dx * bend};

    cairo_move_to(cr, from.x, from.y);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, to.x, to.y);
    sc_canvas_draw_path(canvas, sc_mark_arrow_color(canvas->theme, series), SC_ARROW_WIDTH * stroke);
    cairo_set_dash(cr, NULL, 0, 0);

    const gboolean has_room_for_head = length >= 5 * stroke;
    if (!has_room_for_head)
        return;

    /* The middle of the curve lies three quarters as far out as its control points. */
    const ScSpot middle = {from.x + dx / 2 - 0.75 * dy * bend, from.y + dy / 2 + 0.75 * dx * bend};
    trace_polygon(cr, middle, fmin(3.4 * stroke, 0.42 * length), 3, atan2(dy, dx));
    cairo_fill(cr);
}
