#include "render/plot/plot.h"
#include "cli/options/class-order.h"
#include "cli/options/keep.h"
#include "cli/options/page.h"
#include "cli/options/table.h"
#include "table/query.h"

static char *output, *kind, *x, *y, *color, *low, *high, *sort_by, *x_title, *y_title;
static gboolean log_x, log_y;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The figure: pdf, svg, eps, png or tiff"), N_("FILE")},
    {"kind", 0, 0, G_OPTION_ARG_STRING, &kind, N_("The kind of plot (by the columns)"),
     "scatter|box|histogram|shares|line|means"},
    {"x", 'x', 0, G_OPTION_ARG_STRING, &x, N_("The column across; several give a chart each"), "A,B,…"},
    {"y", 'y', 0, G_OPTION_ARG_STRING, &y, N_("The column upward; several give a chart each"), "A,B,…"},
    {"color", 0, 0, G_OPTION_ARG_STRING, &color, N_("The column that gives the colours"), N_("COLUMN")},
    {"low", 0, 0, G_OPTION_ARG_STRING, &low, N_("For lines: the column with the lower edge of a band"), N_("COLUMN")},
    {"high", 0, 0, G_OPTION_ARG_STRING, &high, N_("The column with its upper edge"), N_("COLUMN")},
    {"sort-by", 0, 0, G_OPTION_ARG_STRING, &sort_by, N_("Order the classes across by this column’s mean"),
     N_("COLUMN")},
    {"log-x", 0, 0, G_OPTION_ARG_NONE, &log_x, N_("A logarithmic scale across, if all values are above 0"), NULL},
    {"log-y", 0, 0, G_OPTION_ARG_NONE, &log_y, N_("The same upward"), NULL},
    {"x-title", 0, 0, G_OPTION_ARG_STRING, &x_title, N_("The title of the axis across"), N_("TEXT")},
    {"y-title", 0, 0, G_OPTION_ARG_STRING, &y_title, N_("The title of the axis upward"), N_("TEXT")},
    G_OPTION_ENTRY_NULL,
};

static gboolean holds_words(const ScTable *table, const char *name) {
    guint column = 0;
    return name && sc_table_lookup(table, name, &column, NULL) && sc_table_column(table, column).type == SC_TYPE_TEXT;
}

/* --class-order is for the classes across, unless those are numbers or sorted otherwise; then for the colours. */
static gboolean order_classes(const ScCall *call, const ScTable *table, ScPlotSpec *spec, GError **error) {
    if (holds_words(table, spec->x) && !spec->sort_by)
        spec->order = sc_class_order_from_options();
    else if (holds_words(table, spec->color))
        spec->color_order = sc_class_order_from_options();
    else
        return sc_call_refuse(call, "class-order", _("needs a column of classes in words"), error);
    return TRUE;
}

/* Classes have no scale, and numbers no other order. */
static gboolean check_axes(const ScCall *call, const ScTable *table, const ScPlotSpec *spec, GError **error) {
    const gboolean counts = spec->kind == SC_PLOT_HISTOGRAM || spec->kind == SC_PLOT_SHARES || !spec->y;
    if (counts && !sc_call_refuse(call, "log-y", _("is not for counts or shares"), error))
        return FALSE;

    guint column = 0;
    if (!sc_table_lookup(table, spec->x, &column, NULL))
        return TRUE;

    const gboolean has_classes = sc_table_column(table, column).type <= SC_TYPE_BOOL || spec->kind == SC_PLOT_BOX ||
                                 spec->kind == SC_PLOT_SHARES;
    if (has_classes)
        return sc_call_refuse(call, "log-x", _("is not for classes"), error);
    return sc_call_refuse(call, "sort-by", _("is only for classes"), error);
}

static gboolean run(const ScCall *call, GError **error) {
    ScPlotSpec spec = {.x = x,
                       .y = y,
                       .color = color,
                       .low = low,
                       .high = high,
                       .log_x = log_x,
                       .log_y = log_y,
                       .sort_by = sort_by,
                       .x_title = x_title,
                       .y_title = y_title,
                       .seed = call->inputs.seed};
    if (!x)
        return sc_fail(error, SC_ERROR_USAGE, N_("plot needs --x COLUMN"));
    if (kind && !sc_choose("--kind", kind, sc_plot_kind_names, &spec.kind, error))
        return FALSE;

    ScPage page;
    if (!sc_page_from_options(&page, error) || !sc_call_can_deliver(call, &page, output, error))
        return FALSE;
    if (!sc_call_refuse(call, "background", _("is only for networks"), error))
        return FALSE;

    g_autofree char *used = sc_plot_spec_columns(&spec);
    g_autoptr(ScTable) table = sc_call_table(call, used, error);
    if (!table || !check_axes(call, table, &spec, error) || !order_classes(call, table, &spec, error))
        return FALSE;

    g_autoptr(ScPlot) plot = sc_plot_of_lists(table, &spec, error);
    if (!plot)
        return sc_error_locate(error, call->arguments[0], 0);

    g_autoptr(GPtrArray) prepared_panels = sc_prepared_panels_new();
    const ScPlotOrigin origin = {.table = sc_table_from_options(), .spec = spec};
    g_ptr_array_add(prepared_panels, sc_prepared_panel_of_plot("plot", plot, &origin, &call->inputs));
    return sc_call_deliver(call, &page, prepared_panels, output, error);
}

const ScCommand sc_plot_command = {
    .name = "plot",
    .usage = "TABLE --x COLUMN [--y COLUMN] -o FILE",
    .summary = N_("Plot any column of a table against any other"),
    .min_arguments = 1,
    .max_arguments = 1,
    .shared_options = SC_TABLE_OPTIONS,
    .options = {{.entries = options},
                {.entries = sc_class_order_options},
                {.entries = sc_table_options},
                {.entries = sc_keep_options},
                SC_PAGE_OPTIONS},
    .run = run,
};
