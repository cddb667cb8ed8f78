/* A plot as a panel: its legend, then its charts in a grid, then its note. */
#include "render/plot/chart.h"

/* In text sizes. */
#define NARROWEST_CHART 12.5
#define LOWEST_CHART 7.0
#define GAP 0.8

typedef struct {
    guint columns, rows;
    double chart_width, gap;
    double legend, note;
} Grid;

static const ScChart *chart_at(const ScPlot *plot, guint index) {
    return &g_array_index(plot->charts, ScChart, index);
}

static ScTextStyle note_style(const ScCanvas *canvas, double width) {
    return (ScTextStyle){.color = &canvas->theme->muted, .max_width = width};
}

static Grid plan(const ScCanvas *canvas, double width, const ScPlot *plot) {
    const guint n = plot->charts->len, fitting = (guint)(width / (NARROWEST_CHART * canvas->text_size));
    const ScTextStyle style = note_style(canvas, width);
    Grid grid = {.gap = GAP * canvas->text_size};
    grid.columns = CLAMP(fitting, 1, (guint)ceil(sqrt(2 * n - 1)));
    grid.rows = (n + grid.columns - 1) / grid.columns;
    grid.columns = (n + grid.rows - 1) / grid.rows;
    grid.chart_width = (width + grid.gap) / grid.columns - grid.gap;
    grid.legend = sc_legend_draw(canvas, &plot->legend, (ScBox){.width = width}, FALSE);
    grid.note = *plot->note ? sc_canvas_measure(canvas, plot->note, &style).height + grid.gap / 2 : 0;
    return grid;
}

static double around_charts(const Grid *grid) {
    return grid->legend + grid->note + (grid->rows - 1) * grid->gap;
}

static double panel_height(const ScCanvas *canvas, double width, gconstpointer data) {
    const ScPlot *plot = data;
    if (plot->need)
        return sc_canvas_measure(canvas, plot->need, &(ScTextStyle){.max_width = width}).height + 2 * canvas->text_size;
    const Grid grid = plan(canvas, width, plot);
    const double usual = fmax(grid.chart_width * 0.56, 12.5 * canvas->text_size);
    double tallest = 0;
    for (guint i = 0; i < plot->charts->len; i++) {
        const double tall = sc_frame_tall_height(canvas, chart_at(plot, i), grid.chart_width);
        tallest = fmax(tallest, tall > 0 ? fmax(tall, usual)
                                         : usual + sc_frame_label_height(canvas, chart_at(plot, i), grid.chart_width));
    }
    return around_charts(&grid) + grid.rows * tallest;
}

static double least_height(const ScCanvas *canvas, double width, gconstpointer data) {
    const ScPlot *plot = data;
    if (plot->need)
        return panel_height(canvas, width, plot);
    const Grid grid = plan(canvas, width, plot);
    double labels = 0;
    for (guint i = 0; i < plot->charts->len; i++)
        labels = fmax(labels, sc_frame_label_height(canvas, chart_at(plot, i), grid.chart_width));
    return around_charts(&grid) + grid.rows * (LOWEST_CHART * canvas->text_size + labels);
}

static void draw_charts(const ScCanvas *canvas, ScBox box, const ScPlot *plot, const Grid *grid) {
    const double height = fmax(box.height - around_charts(grid), 0) / grid->rows;
    double lefts[SC_MAX_CHARTS] = {0};
    /* The first pass finds the margin that lines up the charts of each column. */
    for (int pass = 0; pass < 2; pass++)
        for (guint i = 0; i < plot->charts->len; i++) {
            const guint column = i % grid->columns, row = i / grid->columns;
            const ScBox cell = {box.x + column * (grid->chart_width + grid->gap),
                                box.y + grid->legend + row * (height + grid->gap), grid->chart_width, height};
            const ScFrame frame = sc_frame_plan(canvas, chart_at(plot, i), cell, lefts[column]);
            lefts[column] = frame.inner.x - cell.x;
            if (pass) {
                sc_frame_draw(canvas, &frame);
                sc_chart_draw_marks(canvas, &frame, &plot->legend);
            }
        }
}

static void draw_panel(const ScCanvas *canvas, ScBox box, gconstpointer data) {
    const ScPlot *plot = data;
    ScTextStyle style = note_style(canvas, box.width);
    if (plot->need) {
        style.align_x = style.align_y = 0.5;
        sc_canvas_text(canvas, plot->need, box.x + box.width / 2, box.y + box.height / 2, &style);
        return;
    }
    const Grid grid = plan(canvas, box.width, plot);
    cairo_new_path(canvas->cr);
    sc_legend_draw(canvas, &plot->legend, box, TRUE);
    draw_charts(canvas, box, plot, &grid);
    style.align_y = 1;
    sc_canvas_text(canvas, plot->note, box.x, box.y + box.height, &style);
}

ScPanel sc_plot_panel(const ScPlot *plot) {
    return plot->drawing.data ? plot->drawing : (ScPanel){panel_height, draw_panel, plot, least_height};
}
