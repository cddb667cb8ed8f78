/* A chart's marks and a plot's legend on the canvas. */
#include "render/camera.h"
#include "render/plot/chart.h"

/* The place on the ramp of a plot that has only one colour. */
#define ONLY_COLOR 0.45

/* In strokes. */
#define BAR_RIM 0.45
#define DOT_RIM 0.3
#define LINE_WIDTH 1.3

#define BAND_OPACITY 0.2

/* In text sizes. */
#define LEGEND_LINE 1.35
#define SWATCH_SIDE 0.8
#define SWATCH_ROOM 1.2

enum { MANY_POINTS = 40, MANY_DOTS = 300, CROWD_OF_DOTS = 3000 };

static ScSpot project(const ScFrame *frame, double x, double y) {
    const double along = sc_axis_share(&frame->chart->x, x);
    const double across = sc_axis_share(&frame->chart->y, y);
    const ScBox inner = frame->inner;

    if (frame->sideways)
        return (ScSpot){inner.x + across * inner.width, inner.y + along * inner.height};
    return (ScSpot){inner.x + along * inner.width, inner.y + (1 - across) * inner.height};
}

static ScColor shade_color(const ScTheme *theme, const ScLegend *legend, guint shade) {
    if (!legend->labels)
        return sc_theme_ramp(theme, ONLY_COLOR);
    if (shade == SC_NO_SHADE)
        return theme->paper;
    if (!legend->ordered && !theme->grey)
        return sc_theme_category(theme, shade);
    if (legend->labels->len <= 1)
        return sc_theme_ramp(theme, ONLY_COLOR);

    return sc_theme_ramp(theme, shade / (legend->labels->len - 1.0));
}

/* Fills the current path and gives it a darker rim, so that light colours and neighbours stay apart. */
static void paint(const ScCanvas *canvas, ScColor color, double rim) {
    sc_canvas_color(canvas, color);
    cairo_fill_preserve(canvas->cr);
    sc_canvas_draw_path(canvas, sc_color_mix(color, canvas->theme->ink, 0.55), rim * sc_canvas_stroke(canvas));
}

static void draw_bar(const ScCanvas *canvas, const ScFrame *frame, const ScBar *bar, const ScLegend *legend) {
    const ScSpot from = project(frame, bar->left, bar->bottom);
    const ScSpot to = project(frame, bar->right, bar->top);

    cairo_rectangle(canvas->cr, from.x, from.y, to.x - from.x, to.y - from.y);
    paint(canvas, shade_color(canvas->theme, legend, bar->shade), BAR_RIM);
}

static void draw_segment(const ScCanvas *canvas, ScSpot from, ScSpot to, ScColor color, double strokes) {
    sc_canvas_line(canvas, from.x, from.y, to.x, to.y, color, strokes * sc_canvas_stroke(canvas));
}

static ScColor median_color(const ScTheme *theme, const ScWhiskers *whiskers, const ScLegend *legend) {
    const gboolean is_inside = whiskers->median > whiskers->box.bottom && whiskers->median < whiskers->box.top;
    if (!is_inside)
        return theme->ink;

    /* Black is lost only on the darkest fills. */
    const ScColor fill = shade_color(theme, legend, whiskers->box.shade);
    return sc_color_on(sc_color_mix(fill, sc_theme_light.paper, 0.25));
}

static void draw_whiskers(const ScCanvas *canvas, const ScFrame *frame, const ScWhiskers *whiskers,
                          const ScLegend *legend) {
    const ScBar *box = &whiskers->box;
    const double middle = (box->left + box->right) / 2;

    draw_segment(canvas, project(frame, middle, whiskers->low), project(frame, middle, whiskers->high),
                 canvas->theme->ink, 0.6);
    draw_bar(canvas, frame, box, legend);
    draw_segment(canvas, project(frame, box->left, whiskers->median), project(frame, box->right, whiskers->median),
                 median_color(canvas->theme, whiskers, legend), 1.4);
}

/* One number for a dot's shade and the cell of a grid that it falls into. */
static guint cell_key(const ScFrame *frame, ScSpot at, guint shade, double cell) {
    const guint column = (guint)fabs((at.x - frame->inner.x) / cell);
    const guint row = (guint)fabs((at.y - frame->inner.y) / cell);

    return (column * 8191 + row) * 32 + shade % 32;
}

/* A dot that would hide behind another of its colour is left out, which bounds the size of a file. */
static void draw_dots(const ScCanvas *canvas, const ScFrame *frame, const ScLegend *legend) {
    const GArray *dots = frame->chart->dots;
    const gboolean are_small = dots->len > MANY_DOTS || frame->chart->whiskers->len > 0;
    const double radius = (are_small ? 0.15 : 0.22) * canvas->text_size;
    const double cell = dots->len > CROWD_OF_DOTS ? radius : radius * 0.2;

    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < dots->len; i++) {
        const ScDot *dot = &g_array_index(dots, ScDot, i);
        const ScSpot at = project(frame, dot->x, dot->y);
        if (!isfinite(at.x + at.y) || !g_hash_table_add(taken, GUINT_TO_POINTER(cell_key(frame, at, dot->shade, cell))))
            continue;

        cairo_new_path(canvas->cr);
        cairo_arc(canvas->cr, at.x, at.y, radius, 0, 2 * G_PI);
        paint(canvas, shade_color(canvas->theme, legend, dot->shade), DOT_RIM);
    }
}

/* The points of one shade. */
typedef struct {
    const ScChartPoint *points;
    guint n;
    ScColor fill, stroke;
} Series;

static Series series_from(const ScCanvas *canvas, const GArray *points, guint first, const ScLegend *legend) {
    Series series = {.points = &g_array_index(points, ScChartPoint, first)};
    while (first + series.n < points->len && series.points[series.n].shade == series.points->shade)
        series.n++;

    /* A thin line of a light colour would be lost on the paper. */
    series.fill = shade_color(canvas->theme, legend, series.points->shade);
    series.stroke = sc_color_mix(series.fill, canvas->theme->ink, 0.2);
    return series;
}

static gboolean has_interval(const ScChartPoint *point) {
    return isfinite(point->low) && isfinite(point->high);
}

static void extend_path(const ScCanvas *canvas, const ScFrame *frame, double x, double y) {
    const ScSpot to = project(frame, x, y);

    cairo_line_to(canvas->cr, to.x, to.y);
}

static void draw_band(const ScCanvas *canvas, const ScFrame *frame, const ScChartPoint *points, guint n,
                      ScColor color) {
    cairo_new_path(canvas->cr);
    for (guint i = 0; i < n; i++)
        extend_path(canvas, frame, points[i].x, points[i].high);
    for (guint i = n; i > 0; i--)
        extend_path(canvas, frame, points[i - 1].x, points[i - 1].low);

    cairo_save(canvas->cr);
    cairo_clip(canvas->cr);
    sc_canvas_color(canvas, color);
    cairo_paint_with_alpha(canvas->cr, BAND_OPACITY);
    cairo_restore(canvas->cr);
}

/* Neighbours over numbers share a band. An interval that stands alone is a bar. */
static void draw_intervals(const ScCanvas *canvas, const ScFrame *frame, const Series *series) {
    guint n = 0;
    for (guint first = 0; first < series->n; first += MAX(n, 1)) {
        const ScChartPoint *point = &series->points[first];
        const guint most = frame->chart->x.labels ? 1 : series->n - first;

        n = 0;
        while (n < most && has_interval(&point[n]))
            n++;

        if (n > 1)
            draw_band(canvas, frame, point, n, series->stroke);
        else if (n == 1)
            draw_segment(canvas, project(frame, point->x, point->low), project(frame, point->x, point->high),
                         series->stroke, 1);
    }
}

static void draw_line(const ScCanvas *canvas, const ScFrame *frame, const Series *series) {
    const gboolean is_joined = !frame->chart->x.labels;
    if (is_joined) {
        cairo_new_path(canvas->cr);
        for (guint i = 0; i < series->n; i++)
            extend_path(canvas, frame, series->points[i].x, series->points[i].y);
        sc_canvas_draw_path(canvas, series->stroke, LINE_WIDTH * sc_canvas_stroke(canvas));
    }

    if (is_joined && series->n > MANY_POINTS)
        return;

    for (guint i = 0; i < series->n; i++) {
        const ScSpot at = project(frame, series->points[i].x, series->points[i].y);

        cairo_new_path(canvas->cr);
        cairo_arc(canvas->cr, at.x, at.y, 0.22 * canvas->text_size, 0, 2 * G_PI);
        paint(canvas, series->fill, DOT_RIM);
    }
}

/* All bands lie below all lines. */
static void draw_points(const ScCanvas *canvas, const ScFrame *frame, const ScLegend *legend) {
    const GArray *points = frame->chart->points;
    Series series = {0};

    for (guint first = 0; first < points->len; first += series.n) {
        series = series_from(canvas, points, first, legend);
        draw_intervals(canvas, frame, &series);
    }

    for (guint first = 0; first < points->len; first += series.n) {
        series = series_from(canvas, points, first, legend);
        draw_line(canvas, frame, &series);
    }
}

void sc_chart_draw_marks(const ScCanvas *canvas, const ScFrame *frame, const ScLegend *legend) {
    const ScChart *chart = frame->chart;

    for (guint i = 0; i < chart->bars->len; i++)
        draw_bar(canvas, frame, &g_array_index(chart->bars, ScBar, i), legend);
    for (guint i = 0; i < chart->whiskers->len; i++)
        draw_whiskers(canvas, frame, &g_array_index(chart->whiskers, ScWhiskers, i), legend);

    draw_dots(canvas, frame, legend);
    draw_points(canvas, frame, legend);
}

/* Sets the entries of a legend one after another, and wraps them like words. */
typedef struct {
    const ScCanvas *canvas;
    ScBox box;
    gboolean draws; /* Else it only measures. */
    double x, y;    /* Of the next entry, within the box. */
} LegendWriter;

/* The title is the entry without a swatch. */
static void write_entry(LegendWriter *writer, const char *text, const ScColor *swatch) {
    const ScCanvas *canvas = writer->canvas;
    const double em = canvas->text_size;
    const double indent = swatch ? SWATCH_ROOM * em : 0;
    const ScTextStyle style = {
        .align_y = 0.5,
        .bold = swatch == NULL,
        .max_width = writer->box.width - indent,
        .ellipsize = TRUE,
    };

    const double width = indent + sc_canvas_measure(canvas, text, &style).width;
    if (writer->x > 0 && writer->x + width > writer->box.width) {
        writer->x = 0;
        writer->y += LEGEND_LINE * em;
    }

    const double left = writer->box.x + writer->x;
    const double middle = writer->box.y + writer->y + LEGEND_LINE * em / 2;
    writer->x += width + em;
    if (!writer->draws)
        return;

    if (swatch) {
        const double side = SWATCH_SIDE * em;
        cairo_rectangle(canvas->cr, left + 0.05 * em, middle - side / 2, side, side);
        paint(canvas, *swatch, BAR_RIM);
    }
    sc_canvas_text(canvas, text, left + indent, middle, &style);
}

/* Returns its height. */
static double write_legend(LegendWriter *writer, const ScLegend *legend) {
    if (!legend->labels)
        return 0;

    const ScTheme *theme = writer->canvas->theme;
    write_entry(writer, legend->title, NULL);

    for (guint shade = 0; shade < legend->labels->len; shade++) {
        const ScColor color = shade_color(theme, legend, shade);
        write_entry(writer, legend->labels->pdata[shade], &color);
    }

    if (legend->has_unshaded) {
        const ScColor color = shade_color(theme, legend, SC_NO_SHADE);
        write_entry(writer, "none or several", &color);
    }

    return writer->y + LEGEND_LINE * writer->canvas->text_size;
}

double sc_legend_height(const ScCanvas *canvas, const ScLegend *legend, double width) {
    LegendWriter writer = {.canvas = canvas, .box.width = width};
    return write_legend(&writer, legend);
}

void sc_legend_draw(const ScCanvas *canvas, const ScLegend *legend, ScBox box) {
    LegendWriter writer = {.canvas = canvas, .box = box, .draws = TRUE};
    write_legend(&writer, legend);
}
