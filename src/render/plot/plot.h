/* A few general plots of any table. */
#pragma once

#include "base/note.h"
#include "render/page.h"
#include "table/table.h"

typedef enum {
    SC_PLOT_AUTO,      /* A histogram without `y`, boxes over text or truth values, and else a scatter plot. */
    SC_PLOT_SCATTER,   /* Over classes, the points are spread sideways. */
    SC_PLOT_BOX,       /* `y` for each class of `x`. */
    SC_PLOT_HISTOGRAM, /* Of `x`. */
    SC_PLOT_SHARES,    /* The classes of `color`, stacked for each class of `x`; rows weigh `y`, or 1. */
    SC_PLOT_LINE,      /* A line for each class of `color`. Over classes, points that no line joins. */
    SC_PLOT_MEANS,     /* The same for the mean of `y` at each `x`, with its 95% interval, clustered by player. */
} ScPlotKind;

/* In the order of the enum; NULL-terminated. */
extern const char *const sc_plot_kind_names[];

#define SC_MAX_CHARTS 24

/* Columns go by their names. Only `x` is needed; all else may be zero. */
typedef struct {
    ScPlotKind kind;
    const char *x, *y;
    const char *const *each_x, *const *each_y; /* In place of one of those: a small chart for each; NULL-terminated. */
    const char *color;
    gboolean log_x, log_y; /* An axis with a value of 0 or less stays linear, and its title shows which it is. */
    gboolean spread;       /* Treats the numbers of `x` as classes in a scatter plot. */
    const char *order, *color_order;     /* Of classes, as sc_classes_new takes it. */
    const char *sort_by, *color_sort_by; /* Or else a column by whose mean they are sorted. */
    const char *x_title, *y_title, *color_title;
    const char *note; /* Stands below the plot, before the table's conventions. */
    guint64 seed;
    gboolean hide_correlation; /* For dots that are no sample. */
    const char *low, *high;    /* The ends of an interval round each point of a line; both or neither. */
    gboolean hide_left_out;    /* For a table whose rows belong to one chart each. */
} ScPlotSpec;

/* The names of its `x`, `y`, `color`, `sort_by`, `low` and `high`, with commas between them. The caller frees it. */
char *sc_plot_spec_columns(const ScPlotSpec *spec);

/* Immutable and reference-counted. It keeps nothing of the table or the spec. */
typedef struct ScPlot ScPlot;

/* Time O(rows log rows) for each chart. */
ScPlot *sc_plot_new(const ScTable *table, const ScPlotSpec *spec, GError **error);

/* The same, where `x` or `y` may list columns with commas between them. */
ScPlot *sc_plot_of_lists(const ScTable *table, const ScPlotSpec *spec, GError **error);

/* A plot that only shows a sentence, on what it would need. */
ScPlot *sc_plot_new_missing(const ScNote *need);

/* Any other drawing, to go where plots go. Takes its data. */
ScPlot *sc_plot_of_drawing(ScPanel drawing, GDestroyNotify free_data);

/* The plot's charts, shared out evenly over as few plots as fit the page each, when it is widened as by
 * sc_page_widened_for. That is the plot itself if it fits, or if not even one chart does. */
GPtrArray *sc_plot_split(ScPlot *plot, const ScPage *page);

ScPlot *sc_plot_ref(ScPlot *plot);
void sc_plot_unref(ScPlot *plot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScPlot, sc_plot_unref)

/* That sentence, or NULL for a real plot. */
const ScNote *sc_plot_need(const ScPlot *plot);

/* The panel borrows the plot. */
ScPanel sc_plot_panel(const ScPlot *plot);
