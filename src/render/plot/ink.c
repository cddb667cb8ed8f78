#include "base/error.h"
#include "render/plot/chart.h"

enum { MANY_DOTS = 300 };

typedef struct {
    double x, y;
} Spot;

static Spot project(const ScFrame *frame, double x, double y) {
    const double along = sc_axis_share(&frame->chart->x, x), across = sc_axis_share(&frame->chart->y, y);
    const ScBox inner = frame->inner;
    return frame->sideways ? (Spot){inner.x + across * inner.width, inner.y + along * inner.height}
                           : (Spot){inner.x + along * inner.width, inner.y + (1 - across) * inner.height};
}

static ScColor shade_color(const ScTheme *theme, const ScLegend *legend, guint shade) {
    if (!legend->labels)
        return sc_theme_ramp(theme, 0.45);
    if (shade == SC_NO_SHADE)
        return theme->paper;
    if (legend->ordered || theme->grey)
        return sc_theme_ramp(theme, legend->labels->len > 1 ? shade / (legend->labels->len - 1.0) : 0.45);
    return sc_theme_category(theme, shade);
}

/* Fills the current path and gives it a darker rim, so that light colours and neighbours stay apart. */
static void paint(const ScCanvas *canvas, ScColor color, double rim) {
    sc_canvas_color(canvas, color);
    cairo_fill_preserve(canvas->cr);
    sc_canvas_draw_path(canvas, sc_color_mix(color, canvas->theme->ink, 0.55), rim * sc_canvas_stroke(canvas));
}

static void draw_bar(const ScCanvas *canvas, const ScFrame *frame, const ScBar *bar, const ScLegend *legend) {
    const Spot from = project(frame, bar->left, bar->bottom), to = project(frame, bar->right, bar->top);
    cairo_rectangle(canvas->cr, from.x, from.y, to.x - from.x, to.y - from.y);
    paint(canvas, shade_color(canvas->theme, legend, bar->shade), 0.45);
}

static void draw_segment(const ScCanvas *canvas, Spot from, Spot to, ScColor color, double width) {
    sc_canvas_line(canvas, from.x, from.y, to.x, to.y, color, width * sc_canvas_stroke(canvas));
}

static void draw_whiskers(const ScCanvas *canvas, const ScFrame *frame, const ScWhiskers *whiskers,
                          const ScLegend *legend) {
    const ScBar *box = &whiskers->box;
    const double middle = (box->left + box->right) / 2;
    const ScColor ink = canvas->theme->ink, fill = shade_color(canvas->theme, legend, box->shade);
    const gboolean inside = whiskers->median > box->bottom && whiskers->median < box->top;
    /* Black is lost only on the darkest fills. */
    const ScColor median = inside ? sc_color_on(sc_color_mix(fill, sc_theme_light.paper, 0.25)) : ink;
    draw_segment(canvas, project(frame, middle, whiskers->low), project(frame, middle, whiskers->high), ink, 0.6);
    draw_bar(canvas, frame, box, legend);
    draw_segment(canvas, project(frame, box->left, whiskers->median), project(frame, box->right, whiskers->median),
                 median, 1.4);
}

/* A dot that would hide behind another of its colour is left out, which bounds the size of a file. */
static void draw_dots(const ScCanvas *canvas, const ScFrame *frame, const ScLegend *legend) {
    const GArray *dots = frame->chart->dots;
    const gboolean small = dots->len > MANY_DOTS || frame->chart->whiskers->len;
    const double radius = (small ? 0.15 : 0.22) * canvas->text_size,
                 cell = radius * (dots->len > 10 * MANY_DOTS ? 1 : 0.2);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < dots->len; i++) {
        const ScDot *dot = &g_array_index(dots, ScDot, i);
        const Spot at = project(frame, dot->x, dot->y);
        if (!isfinite(at.x + at.y))
            continue;
        const guint column = (guint)fabs((at.x - frame->inner.x) / cell),
                    row = (guint)fabs((at.y - frame->inner.y) / cell);
        if (!g_hash_table_add(taken, GUINT_TO_POINTER((column * 8191 + row) * 32 + dot->shade % 32)))
            continue;
        cairo_new_path(canvas->cr);
        cairo_arc(canvas->cr, at.x, at.y, radius, 0, 2 * G_PI);
        paint(canvas, shade_color(canvas->theme, legend, dot->shade), 0.3);
    }
}

void sc_chart_draw_marks(const ScCanvas *canvas, const ScFrame *frame, const ScLegend *legend) {
    const ScChart *chart = frame->chart;
    for (guint i = 0; i < chart->bars->len; i++)
        draw_bar(canvas, frame, &g_array_index(chart->bars, ScBar, i), legend);
    for (guint i = 0; i < chart->whiskers->len; i++)
        draw_whiskers(canvas, frame, &g_array_index(chart->whiskers, ScWhiskers, i), legend);
    draw_dots(canvas, frame, legend);
}

double sc_legend_draw(const ScCanvas *canvas, const ScLegend *legend, ScBox box, gboolean draw) {
    const double size = canvas->text_size, line = 1.35 * size;
    const int n_labels = legend->labels ? (int)legend->labels->len : 0;
    double x = 0, y = 0;
    /* Entry -1 is the title, which has no swatch. */
    for (int i = -1; legend->labels && i < n_labels + legend->has_unshaded; i++) {
        const char *text = i < 0 ? legend->title : i < n_labels ? legend->labels->pdata[i] : "none or several";
        const double indent = i < 0 ? 0 : 1.2 * size;
        const ScTextStyle style = {0, 0.5, .bold = i < 0, .max_width = box.width - indent, .ellipsize = TRUE};
        const double width = indent + sc_canvas_measure(canvas, text, &style).width;
        if (x > 0 && x + width > box.width) {
            x = 0;
            y += line;
        }
        if (draw && i >= 0) {
            cairo_rectangle(canvas->cr, box.x + x + 0.05 * size, box.y + y + line / 2 - 0.4 * size, 0.8 * size,
                            0.8 * size);
            paint(canvas, shade_color(canvas->theme, legend, i < n_labels ? (guint)i : SC_NO_SHADE), 0.45);
        }
        if (draw)
            sc_canvas_text(canvas, text, box.x + x + indent, box.y + y + line / 2, &style);
        x += width + size;
    }
    return legend->labels ? y + line : 0;
}
