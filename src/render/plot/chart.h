/* One pair of axes and its marks, in the units of the data: what the files of this folder share. */
#pragma once

#include "render/plot/plot.h"
#include "stats/classes.h"

typedef struct {
    char *title;
    double least, most;
    GPtrArray *labels; /* Of classes, of which the i-th spans from i to i + 1; NULL for numbers. */
    gboolean log;
    gboolean whole; /* All values are whole numbers, and so are the ticks. */
    gboolean percent;
} ScAxis;

/* A mark's `shade` is the index of its colour's class. */
#define SC_NO_SHADE G_MAXUINT

typedef struct {
    double x, y;
    guint shade;
} ScDot;

typedef struct {
    double left, right, bottom, top;
    guint shade;
} ScBar;

typedef struct {
    ScBar box;
    double median, low, high; /* The last two are the whiskers' ends. */
} ScWhiskers;

/* Over numbers, a line joins it to the next point of its shade, and their intervals make a band. */
typedef struct {
    double x, y;
    double low, high; /* NAN without an interval. */
    guint shade;
} ScChartPoint;

typedef struct {
    ScAxis x, y;
    char *heading; /* May be NULL. */
    GArray *dots, *bars, *whiskers, *points;
} ScChart;

/* What the colours mean. */
typedef struct {
    char *title;
    GPtrArray *labels;
    gboolean ordered;
    gboolean has_unshaded;
} ScLegend;

struct ScPlot {
    GArray *charts;  /* ScChart */
    ScLegend legend; /* Its labels are NULL if there is none. */
    char *note;
    ScNote *need;
    ScPanel drawing; /* In place of charts, if it has data. */
    GDestroyNotify free_drawing;
    ScPlot *whole; /* If this is a part of another plot, which owns the charts and the legend. */
};

/* Without charts. */
ScPlot *sc_plot_new_empty(void);

/* marks.c: from rows to marks. */

/* A table's rows, made ready for one chart. */
typedef struct {
    guint n_rows;
    const double *x, *y;      /* NAN where there is none; either may be NULL. */
    const ScClasses *classes; /* Of x, or NULL. */
    const guint *shades;
    guint n_shades;
    guint64 seed;
    const double *low, *high; /* For lines, or NULL. */
    const guint *players;     /* For means: a number for each row's player, or NULL. */
} ScSeriesData;

/* Each sets the range of the axes and adds marks. The titles, labels and `log` are set before. */
void sc_chart_add_dots(ScChart *chart, const ScSeriesData *data);
void sc_chart_add_boxes(ScChart *chart, const ScSeriesData *data);
void sc_chart_add_histogram(ScChart *chart, const ScSeriesData *data);
void sc_chart_add_shares(ScChart *chart, const ScSeriesData *data, guint n_shades);

/* lines.c: the same for points with intervals. */

void sc_chart_add_lines(ScChart *chart, const ScSeriesData *data);
void sc_chart_add_means(ScChart *chart, const ScSeriesData *data);

/* axis.c */

/* Sets the range to hold the finite values, with a margin. */
void sc_axis_span(ScAxis *axis, const double *values, guint n);
/* From 0 at the axis's beginning to 1 at its end. */
double sc_axis_share(const ScAxis *axis, double value);
/* 1, 2 or 5 times a power of ten, and at least `least`. */
double sc_round_step(double least);

typedef struct {
    double share;
    char *label;
} ScTick;

/* About `room` ScTicks of numbers, or one for each class. */
GArray *sc_axis_ticks(const ScAxis *axis, double room);

/* frame.c: the axes on the canvas. */

typedef struct {
    const ScChart *chart;
    ScBox outer, inner;
    gboolean sideways; /* The classes run down the left side. */
    gboolean turned;   /* The labels at the bottom stand on end. */
} ScFrame;

/* The height at which every class has room for its label; 0 if any height will do. */
double sc_frame_tall_height(const ScCanvas *canvas, const ScChart *chart, double width);
/* The room that labels on end take, or 0. */
double sc_frame_label_height(const ScCanvas *canvas, const ScChart *chart, double width);
/* `least_left` lines the frame up with others. */
ScFrame sc_frame_plan(const ScCanvas *canvas, const ScChart *chart, ScBox box, double least_left);
void sc_frame_draw(const ScCanvas *canvas, const ScFrame *frame);

/* ink.c: the marks and the legend on the canvas. */

void sc_chart_draw_marks(const ScCanvas *canvas, const ScFrame *frame, const ScLegend *legend);
double sc_legend_height(const ScCanvas *canvas, const ScLegend *legend, double width);
void sc_legend_draw(const ScCanvas *canvas, const ScLegend *legend, ScBox box);
