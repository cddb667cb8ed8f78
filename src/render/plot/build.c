/* From a table and a spec to charts. */
#include "base/error.h"
#include "render/plot/chart.h"
#include "stats/correlate.h"
#include "table/write.h"

enum { MOST_CLASSES = 50000 };

typedef struct {
    const ScTable *table;
    const ScPlotSpec *spec;
    ScPlot *plot;
    guint *shades;       /* For each row. */
    double *low, *high;  /* For each row, or NULL. */
    guint *players;      /* The same. */
    guint most_left_out; /* Rows that lack a value, in the chart that has most. */
} Builder;

static void clear_builder(Builder *builder) {
    g_free(builder->low);
    g_free(builder->high);
    g_free(builder->players);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Builder, clear_builder)

/* What one chart shows. */
typedef struct {
    ScPlotKind kind;
    const char *x_name;
    const char *y_name; /* May be NULL. */
    guint x, y;         /* Their columns. */
} Subject;

static ScClasses *find_classes(const ScTable *table, guint column, const char *order, const char *sort_by,
                               GError **error) {
    guint key = 0;
    if (sort_by && !sc_table_lookup_numbers(table, sort_by, &key, error))
        return NULL;

    ScClasses *classes = sc_classes_new(table, column, order, error);
    if (classes && sort_by)
        sc_classes_sort_by(classes, table, key);
    return classes;
}

static char *choose_title(const char *given, const char *usual) {
    return g_strdup(given ? given : usual);
}

static gboolean shade_by_column(Builder *builder, GError **error) {
    const ScPlotSpec *spec = builder->spec;
    guint column = 0;
    if (!sc_table_lookup(builder->table, spec->color, &column, error))
        return FALSE;

    g_autoptr(ScClasses) classes = find_classes(builder->table, column, spec->color_order, spec->color_sort_by, error);
    if (!classes)
        return FALSE;

    const guint most_shades = classes->ordered ? SC_MOST_NUMBERED_CLASSES : SC_N_CATEGORIES;
    if (classes->groups->len > most_shades)
        return sc_fail(error, SC_ERROR_INPUT, N_("column “%s” has %u values, too many to tell apart by colour"),
                       spec->color, classes->groups->len);

    for (guint shade = 0; shade < classes->groups->len; shade++) {
        const GArray *rows = sc_classes_rows(classes, shade);
        for (guint i = 0; i < rows->len; i++)
            builder->shades[g_array_index(rows, guint, i)] = shade;
    }

    builder->plot->legend = (ScLegend){
        .title = choose_title(spec->color_title, spec->color),
        .labels = g_ptr_array_ref(classes->labels),
        .ordered = classes->ordered,
    };
    return TRUE;
}

static gboolean find_shades(Builder *builder, GError **error) {
    for (guint row = 0; row < sc_table_n_rows(builder->table); row++)
        builder->shades[row] = SC_NO_SHADE;

    if (builder->spec->color)
        return shade_by_column(builder, error);
    if (builder->spec->kind == SC_PLOT_SHARES)
        return sc_fail(error, SC_ERROR_USAGE, N_("stacked shares need a column for the colours"));

    return TRUE;
}

static gboolean find_intervals(Builder *builder, GError **error) {
    const ScPlotSpec *spec = builder->spec;
    guint player = 0;
    if (spec->kind == SC_PLOT_MEANS && sc_table_lookup(builder->table, "player", &player, NULL) &&
        sc_table_has_values(builder->table, sc_table_column(builder->table, player).name))
        builder->players = sc_cluster_numbers(builder->table, player);

    if (!spec->low && !spec->high)
        return TRUE;
    if (spec->kind != SC_PLOT_LINE || !spec->low || !spec->high)
        return sc_fail(error, SC_ERROR_USAGE, N_("a band needs a plot of lines, and both a low and a high column"));

    guint low = 0;
    guint high = 0;
    if (!sc_table_lookup_numbers(builder->table, spec->low, &low, error) ||
        !sc_table_lookup_numbers(builder->table, spec->high, &high, error))
        return FALSE;

    builder->low = sc_table_numbers(builder->table, low);
    builder->high = sc_table_numbers(builder->table, high);
    return TRUE;
}

static gboolean holds_words(const ScTable *table, guint column) {
    const ScType type = sc_table_column(table, column).type;
    return type == SC_TYPE_TEXT || type == SC_TYPE_BOOL;
}

static ScPlotKind choose_kind(const Builder *builder, const Subject *subject) {
    if (builder->spec->kind != SC_PLOT_AUTO)
        return builder->spec->kind;
    if (!subject->y_name)
        return SC_PLOT_HISTOGRAM;
    if (holds_words(builder->table, subject->x))
        return SC_PLOT_BOX;

    return SC_PLOT_SCATTER;
}

static gboolean check_kind(const ScPlotSpec *spec, const Subject *subject, GError **error) {
    if (subject->kind == SC_PLOT_HISTOGRAM && (subject->y_name || spec->color))
        return sc_fail(error, SC_ERROR_USAGE, N_("a histogram takes only one column, and no colours"));

    const gboolean needs_y = subject->kind != SC_PLOT_HISTOGRAM && subject->kind != SC_PLOT_SHARES;
    if (needs_y && !subject->y_name)
        return sc_fail(error, SC_ERROR_USAGE, N_("this kind of plot needs a second column"));

    return TRUE;
}

static gboolean has_classes_across(const Builder *builder, const Subject *subject) {
    return holds_words(builder->table, subject->x) || builder->spec->spread || subject->kind == SC_PLOT_BOX ||
           subject->kind == SC_PLOT_SHARES;
}

static const char *usual_y_title(const ScTable *table, const Subject *subject) {
    if (subject->kind == SC_PLOT_SHARES)
        return "Share";
    if (!subject->y_name)
        return "Count";

    return sc_table_column(table, subject->y).name;
}

static ScChart *append_chart(const Builder *builder, const Subject *subject, const ScClasses *classes) {
    const ScPlotSpec *spec = builder->spec;
    const ScChart chart = {
        .x.title = choose_title(spec->x_title, sc_table_column(builder->table, subject->x).name),
        .x.labels = classes ? g_ptr_array_ref(classes->labels) : NULL,
        .x.log = spec->log_x,
        .y.title = choose_title(spec->y_title, usual_y_title(builder->table, subject)),
        .y.log = spec->log_y,
        .dots = g_array_new(FALSE, FALSE, sizeof(ScDot)),
        .bars = g_array_new(FALSE, FALSE, sizeof(ScBar)),
        .whiskers = g_array_new(FALSE, FALSE, sizeof(ScWhiskers)),
        .points = g_array_new(FALSE, FALSE, sizeof(ScChartPoint)),
    };

    GArray *charts = builder->plot->charts;
    g_array_append_val(charts, chart);
    return &g_array_index(charts, ScChart, charts->len - 1);
}

static char *describe_correlation(const ScSeriesData *data) {
    const ScCorrelation correlation = sc_correlation(data->x, data->y, data->n_rows);
    const double r = correlation.pearson.r;
    if (isnan(r))
        return g_strdup_printf("n = %u", correlation.n);

    /* What rounds to zero gets no sign. */
    const char *sign = r <= -0.005 ? "−" : "";
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.2f", fabs(r));
    return g_strdup_printf("r = %s%s, n = %u", sign, digits, correlation.n);
}

static gboolean has_unshaded_marks(const ScChart *chart) {
    for (guint i = 0; i < chart->dots->len; i++)
        if (g_array_index(chart->dots, ScDot, i).shade == SC_NO_SHADE)
            return TRUE;

    for (guint i = 0; i < chart->points->len; i++)
        if (g_array_index(chart->points, ScChartPoint, i).shade == SC_NO_SHADE)
            return TRUE;

    for (guint i = 0; i < chart->bars->len; i++)
        if (g_array_index(chart->bars, ScBar, i).shade == SC_NO_SHADE)
            return TRUE;

    for (guint i = 0; i < chart->whiskers->len; i++)
        if (g_array_index(chart->whiskers, ScWhiskers, i).box.shade == SC_NO_SHADE)
            return TRUE;

    return FALSE;
}

/* `ys` may be NULL. */
static guint count_left_out(const ScTable *table, guint x, const double *ys) {
    guint count = 0;
    for (guint row = 0; row < sc_table_n_rows(table); row++)
        if (!sc_table_get(table, row, x).known || (ys && !isfinite(ys[row])))
            count++;

    return count;
}

static void add_marks(Builder *builder, ScChart *chart, const Subject *subject, const ScClasses *classes) {
    const ScTable *table = builder->table;
    ScLegend *legend = &builder->plot->legend;
    g_autofree double *xs = sc_table_numbers(table, subject->x);
    g_autofree double *ys = subject->y_name ? sc_table_numbers(table, subject->y) : NULL;
    const ScSeriesData data = {
        .n_rows = sc_table_n_rows(table),
        .x = xs,
        .y = ys,
        .classes = classes,
        .shades = builder->shades,
        .n_shades = legend->labels ? legend->labels->len : 0,
        .seed = builder->spec->seed,
        .low = builder->low,
        .high = builder->high,
        .players = builder->players,
    };

    if (subject->kind == SC_PLOT_SCATTER)
        sc_chart_add_dots(chart, &data);
    else if (subject->kind == SC_PLOT_BOX)
        sc_chart_add_boxes(chart, &data);
    else if (subject->kind == SC_PLOT_HISTOGRAM)
        sc_chart_add_histogram(chart, &data);
    else if (subject->kind == SC_PLOT_LINE)
        sc_chart_add_lines(chart, &data);
    else if (subject->kind == SC_PLOT_MEANS)
        sc_chart_add_means(chart, &data);
    else
        sc_chart_add_shares(chart, &data, data.n_shades);

    if (subject->kind == SC_PLOT_SCATTER && !classes && !builder->spec->hide_correlation)
        chart->heading = describe_correlation(&data);
    legend->has_unshaded |= has_unshaded_marks(chart);

    const guint left_out = count_left_out(table, subject->x, ys);
    builder->most_left_out = MAX(builder->most_left_out, left_out);
}

static gboolean check_has_marks(const ScChart *chart, const Subject *subject, GError **error) {
    if (chart->dots->len > 0 || chart->bars->len > 0 || chart->whiskers->len > 0 || chart->points->len > 0)
        return TRUE;

    if (!subject->y_name)
        return sc_fail(error, SC_ERROR_INPUT, N_("column “%s” has no values"), subject->x_name);
    return sc_fail(error, SC_ERROR_INPUT, N_("no row has values in both “%s” and “%s”"), subject->x_name,
                   subject->y_name);
}

static gboolean add_chart(Builder *builder, const char *x_name, const char *y_name, GError **error) {
    const ScTable *table = builder->table;
    const ScPlotSpec *spec = builder->spec;

    Subject subject = {.x_name = x_name, .y_name = y_name};
    if (!sc_table_lookup(table, x_name, &subject.x, error))
        return FALSE;
    if (y_name && !sc_table_lookup_numbers(table, y_name, &subject.y, error))
        return FALSE;
    subject.kind = choose_kind(builder, &subject);

    g_autoptr(ScClasses) classes = NULL;
    if (has_classes_across(builder, &subject)) {
        classes = find_classes(table, subject.x, spec->order, spec->sort_by, error);
        if (!classes)
            return FALSE;
    }

    if (!check_kind(spec, &subject, error))
        return FALSE;
    if (classes && classes->groups->len > MOST_CLASSES)
        return sc_fail(error, SC_ERROR_LIMIT, N_("column “%s” passes the limit of %d classes"), x_name, MOST_CLASSES);

    ScChart *chart = append_chart(builder, &subject, classes);
    add_marks(builder, chart, &subject, classes);
    return check_has_marks(chart, &subject, error);
}

static char *write_note(const Builder *builder) {
    const ScTable *table = builder->table;
    const GArray *charts = builder->plot->charts;
    g_autoptr(GString) note = g_string_new(NULL);

    if (sc_value_number(sc_table_value(table, 0, "simulated")) > 0)
        g_string_append(note, "Simulated players. ");
    if (builder->spec->note)
        g_string_append_printf(note, "%s ", builder->spec->note);

    const ScChart *first = &g_array_index(charts, ScChart, 0);
    if (first->whiskers->len > 0)
        g_string_append(
            note, "Boxes show the median and quartiles, whiskers reach up to 1.5 times the box, and dots lie beyond. ");
    else if (first->dots->len > 0 && first->x.labels)
        g_string_append(note, "Dots are spread sideways at random. ");
    else if (builder->players)
        g_string_append(note, "Means with 95% intervals, clustered by player. ");
    else if (builder->spec->kind == SC_PLOT_MEANS)
        g_string_append(note, "Means with 95% intervals. ");

    if (builder->most_left_out > 0 && !builder->spec->hide_left_out)
        g_string_append_printf(note, "Left out for want of a value: %s%u of %u rows. ", charts->len > 1 ? "up to " : "",
                               builder->most_left_out, sc_table_n_rows(table));

    if (sc_table_n_constants(table) > 0) {
        g_string_append_c(note, '(');
        sc_table_describe_constants(table, note);
        g_string_append_c(note, ')');
    }

    return g_strdup(g_strstrip(note->str));
}

/* 0 if the spec names no column across, or several on both axes. */
static guint count_charts(const ScPlotSpec *spec) {
    if (spec->each_x && spec->each_y)
        return 0;
    if (spec->each_x)
        return g_strv_length((GStrv)spec->each_x);
    if (!spec->x)
        return 0;
    if (spec->each_y)
        return g_strv_length((GStrv)spec->each_y);

    return 1;
}

ScPlot *sc_plot_new(const ScTable *table, const ScPlotSpec *spec, GError **error) {
    g_return_val_if_fail(table != NULL && spec != NULL, NULL);

    const guint n_charts = count_charts(spec);
    if (n_charts < 1 || n_charts > SC_MAX_CHARTS) {
        sc_fail(error, SC_ERROR_USAGE, N_("a plot takes 1 to %d columns on one axis, and one on the other"),
                SC_MAX_CHARTS);
        return NULL;
    }

    g_autoptr(ScPlot) plot = sc_plot_new_empty();
    g_autofree guint *shades = g_new0(guint, sc_table_n_rows(table) + 1);
    g_auto(Builder) builder = {.table = table, .spec = spec, .plot = plot, .shades = shades};
    if (!find_shades(&builder, error) || !find_intervals(&builder, error))
        return NULL;

    for (guint i = 0; i < n_charts; i++) {
        const char *x_name = spec->each_x ? spec->each_x[i] : spec->x;
        const char *y_name = spec->each_y ? spec->each_y[i] : spec->y;
        if (!add_chart(&builder, x_name, y_name, error))
            return NULL;
    }

    plot->note = write_note(&builder);
    return g_steal_pointer(&plot);
}

/* NULL if the text names one column, commas and all. */
static GStrv split_names(const ScTable *table, const char *names) {
    if (!names || !strchr(names, ',') || sc_table_find(table, names) >= 0)
        return NULL;

    return g_strsplit(names, ",", -1);
}

ScPlot *sc_plot_of_lists(const ScTable *table, const ScPlotSpec *spec, GError **error) {
    g_return_val_if_fail(table != NULL && spec != NULL, NULL);

    g_auto(GStrv) each_x = split_names(table, spec->x);
    g_auto(GStrv) each_y = split_names(table, spec->y);

    ScPlotSpec listed = *spec;
    listed.each_x = (const char *const *)each_x;
    listed.each_y = (const char *const *)each_y;
    return sc_plot_new(table, &listed, error);
}
