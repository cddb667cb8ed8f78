#include "render/plot/plot.h"
#include "cli/analysis/commands.h"
#include "cli/page-options.h"
#include "table/query.h"

static char *output, *kind, *x, *y, *color, *sort_by, *x_title, *y_title;
static gboolean log_x, log_y;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The figure: pdf, svg, eps, png or tiff"), N_("FILE")},
    {"kind", 0, 0, G_OPTION_ARG_STRING, &kind, N_("The kind of plot (by the columns)"), "scatter|box|histogram|shares"},
    {"x", 'x', 0, G_OPTION_ARG_STRING, &x, N_("The column across; several give a chart each"), "A,B,…"},
    {"y", 'y', 0, G_OPTION_ARG_STRING, &y, N_("The column upward; several give a chart each"), "A,B,…"},
    {"color", 0, 0, G_OPTION_ARG_STRING, &color, N_("The column that gives the colours"), N_("COLUMN")},
    {"sort-by", 0, 0, G_OPTION_ARG_STRING, &sort_by, N_("Order the classes across by this column’s mean"),
     N_("COLUMN")},
    {"log-x", 0, 0, G_OPTION_ARG_NONE, &log_x, N_("A logarithmic scale across, if all values are above 0"), NULL},
    {"log-y", 0, 0, G_OPTION_ARG_NONE, &log_y, N_("The same upward"), NULL},
    {"x-title", 0, 0, G_OPTION_ARG_STRING, &x_title, N_("The title of the axis across"), N_("TEXT")},
    {"y-title", 0, 0, G_OPTION_ARG_STRING, &y_title, N_("The title of the axis upward"), N_("TEXT")},
    G_OPTION_ENTRY_NULL,
};

/* NULL if the text names one column, commas and all. */
static GStrv several(const ScTable *table, const char *names) {
    return names && strchr(names, ',') && sc_table_find(table, names) < 0 ? g_strsplit(names, ",", -1) : NULL;
}

static gboolean run(const ScCall *call, GError **error) {
    ScPlotSpec spec = {.x = x,
                       .y = y,
                       .color = color,
                       .log_x = log_x,
                       .log_y = log_y,
                       .sort_by = sort_by,
                       .x_title = x_title,
                       .y_title = y_title,
                       .seed = call->inputs.seed};
    ScPage page;
    if (!output || !x)
        return sc_fail(error, SC_ERROR_USAGE, _("plot needs --x COLUMN and -o FILE"));
    if ((kind && !sc_choose("--kind", kind, sc_plot_kind_names, &spec.kind, error)) ||
        !sc_page_from_options(&page, error) || !sc_page_can_save(&page, output, error))
        return FALSE;
    g_autoptr(ScTable) table = sc_call_table(call, error);
    if (!table)
        return FALSE;
    g_auto(GStrv) each_x = several(table, x), each_y = several(table, y);
    guint across = 0;
    spec.each_x = (const char *const *)each_x;
    spec.each_y = (const char *const *)each_y;
    const gboolean worded =
        sc_table_lookup(table, x, &across, NULL) && sc_table_column(table, across).type == SC_TYPE_TEXT;
    *(worded && !sort_by ? &spec.order : &spec.color_order) = sc_order_from_options();
    g_autoptr(ScPlot) plot = sc_plot_new(table, &spec, error);
    if (!plot)
        return sc_error_locate(error, call->arguments[0], 0);
    const ScPanel panel = sc_plot_panel(plot);
    return sc_page_save(&page, &panel, 1, output, error);
}

const ScCommand sc_plot_command = {
    "plot",
    "TABLE --x COLUMN [--y COLUMN] -o FILE",
    N_("Plot any column of a table against any other"),
    1,
    1,
    {options, sc_order_options, sc_page_options},
    run,
    TRUE,
};
