#include "app/analyse/query-form.h"

#include "app/document/work.h"
#include "app/widgets/widgets.h"
#include "route/omissions.h"
#include "stats/correlate.h"
#include "stats/regress.h"

struct _ScQueryForm {
    GtkBox parent;
    ScAnalysis *analysis;
    ScQueryKind kind;
    GPtrArray *terms;   /* Column names, in the order they were ticked. */
    ScResultView *view; /* NULL while the form is closed or being filled. */
    ScWork answering;

    /* From the template. */
    GtkDropDown *table;
    GtkDropDown *x;
    GtkDropDown *y;
    GtkDropDown *color;
    GtkDropDown *style;
    GtkDropDown *cluster;
    GtkCheckButton *log_x;
    GtkCheckButton *log_y;
    GtkLabel *x_label;
    GtkWidget *plot_fields;
    GtkWidget *plot_options;
    GtkWidget *term_field;
    GtkWidget *cluster_field;
    GtkMenuButton *term_button;
    GtkBox *term_list;
};

G_DEFINE_FINAL_TYPE(ScQueryForm, sc_query_form, GTK_TYPE_BOX)

/* The choices of clusters. The table's columns follow them. */
enum { CLUSTER_AUTOMATIC, CLUSTER_NONE, CLUSTER_FIRST_COLUMN };

/* Its column names belong to the analysis. */
typedef struct {
    ScAnalysis *analysis;
    ScQueryKind kind;
    ScTable *table;
    ScPlotOrigin origin;
    GPtrArray *terms;
    gboolean default_clusters;
    const char *cluster_column; /* Otherwise this one, or NULL for none. */
    ScResult result;
} Query;

static gboolean run_correlation(Query *query, const char *const *cluster, GError **error) {
    ScTable *table = sc_correlate_clustered(query->table, query->origin.spec.x, NULL, cluster, error);

    query->result = (ScResult){.name = "correlations", .tables = {table}};
    return table != NULL;
}

static gboolean run_regression(Query *query, const char *const *cluster, GError **error) {
    const ScRegressionSpec spec = {
        .response = query->origin.spec.x,
        .terms = (const char *const *)query->terms->pdata,
        .cluster = cluster,
    };
    if (!spec.response || !spec.terms[0])
        return sc_fail(error, SC_ERROR_USAGE, "%s", _("Choose a response and its terms."));

    ScRegression regression = {0};
    const gboolean fitted = sc_regress(&regression, query->table, &spec, error);

    query->result = (ScResult){.name = "regression", .tables = {regression.coefficients, regression.models}};
    return fitted;
}

static void leave_out_invalid(Query *query) {
    g_autofree char *plotted = sc_plot_spec_columns(&query->origin.spec);
    g_autofree char *terms = g_strjoinv(",", (char **)query->terms->pdata);
    g_autofree char *used = g_strjoin(",", plotted, terms, NULL);

    g_autoptr(ScTable) whole = query->table;
    query->table = sc_table_with_omissions(whole, used);
}

static gboolean run_query(Query *query, const ScJob *job, GError **error) {
    leave_out_invalid(query);

    const char *const chosen_cluster[] = {query->cluster_column, NULL};
    const char *const *cluster = NULL;
    if (!query->default_clusters)
        cluster = chosen_cluster;

    if (query->kind == SC_QUERY_REGRESS)
        return run_regression(query, cluster, error);
    if (!query->origin.spec.x)
        return sc_fail(error, SC_ERROR_USAGE, "%s", _("Choose a column."));
    if (query->kind == SC_QUERY_CORRELATE)
        return run_correlation(query, cluster, error);

    ScPlot *plot = sc_plot_new(query->table, &query->origin.spec, error);
    query->result = (ScResult){.name = "plot", .plot = plot, .origin = query->origin};
    return plot != NULL;
}

static void clear_query(Query *query) {
    sc_analysis_unref(query->analysis);
    sc_table_unref(query->table);
    g_ptr_array_unref(query->terms);
    g_clear_pointer(&query->result.plot, sc_plot_unref);
    for (guint i = 0; i < G_N_ELEMENTS(query->result.tables); i++)
        g_clear_pointer(&query->result.tables[i], sc_table_unref);
}

static void on_answered(ScQueryForm *self, const Query *query, const GError *error) {
    if (error)
        sc_result_view_show(self->view, &(ScResult){.message = error->message});
    else
        sc_result_view_show(self->view, &query->result);
}

static const ScNamedTable *chosen_named_table(ScQueryForm *self) {
    return &g_array_index(self->analysis->tables, ScNamedTable, gtk_drop_down_get_selected(self->table));
}

static ScTable *chosen_table(ScQueryForm *self) {
    return chosen_named_table(self)->table;
}

/* The first choice of each list is "none". */
static const char *chosen_column(ScQueryForm *self, GtkDropDown *list) {
    const guint choice = gtk_drop_down_get_selected(list);
    if (choice == 0 || choice == GTK_INVALID_LIST_POSITION)
        return NULL;

    return g_intern_string(sc_table_column(chosen_table(self), choice - 1).name);
}

static const char *chosen_cluster_column(ScQueryForm *self) {
    const guint choice = gtk_drop_down_get_selected(self->cluster);
    if (choice < CLUSTER_FIRST_COLUMN || choice == GTK_INVALID_LIST_POSITION)
        return NULL;

    return sc_table_column(chosen_table(self), choice - CLUSTER_FIRST_COLUMN).name;
}

/* The interval of a column NAME is in NAME_low and NAME_high. */
static const char *interval_column(ScQueryForm *self, const char *y, const char *end) {
    g_autofree char *name = g_strconcat(y, "_", end, NULL);
    if (sc_table_find(chosen_table(self), name) < 0)
        return NULL;

    return g_intern_string(name);
}

static ScPlotOrigin chosen_origin(ScQueryForm *self) {
    ScPlotSpec spec = {
        .kind = gtk_drop_down_get_selected(self->style),
        .x = chosen_column(self, self->x),
        .y = chosen_column(self, self->y),
        .color = chosen_column(self, self->color),
        .log_x = gtk_check_button_get_active(self->log_x),
        .log_y = gtk_check_button_get_active(self->log_y),
        .seed = self->analysis->options.seed,
    };

    if (spec.kind == SC_PLOT_LINE && spec.y && interval_column(self, spec.y, "low") &&
        interval_column(self, spec.y, "high")) {
        spec.low = interval_column(self, spec.y, "low");
        spec.high = interval_column(self, spec.y, "high");
    }

    return (ScPlotOrigin){
        .table = chosen_named_table(self)->name, .spec = spec, .class_column = self->analysis->options.class_column};
}

static void show_terms(ScQueryForm *self, char **terms) {
    g_autofree char *sum = g_strjoinv(" + ", terms);

    if (*sum)
        gtk_menu_button_set_label(self->term_button, sum);
    else
        gtk_menu_button_set_label(self->term_button, _("None"));
}

static void ask(ScQueryForm *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_query, on_answered, clear_query);
    if (!self->view)
        return;

    const Query query = {
        .analysis = sc_analysis_ref(self->analysis),
        .kind = self->kind,
        .table = sc_table_ref(chosen_table(self)),
        .origin = chosen_origin(self),
        .terms = g_ptr_array_copy(self->terms, NULL, NULL),
        .default_clusters = gtk_drop_down_get_selected(self->cluster) == CLUSTER_AUTOMATIC,
        .cluster_column = chosen_cluster_column(self),
    };
    g_ptr_array_add(query.terms, NULL);

    show_terms(self, (char **)query.terms->pdata);
    sc_work_start(&self->answering, &kind, SC_TASK(query), self);
}

static void on_term_toggled(ScQueryForm *self, GtkCheckButton *check) {
    const ScTable *table = chosen_table(self);
    const char *name = sc_table_column(table, sc_table_find(table, gtk_check_button_get_label(check))).name;

    if (!g_ptr_array_remove(self->terms, (gpointer)name))
        g_ptr_array_add(self->terms, (gpointer)name);
    ask(self);
}

static void list_cluster_choices(ScQueryForm *self) {
    const ScTable *table = chosen_table(self);
    g_autoptr(GtkStringList) choices = gtk_string_list_new((const char *const[]){_("Automatic"), _("None"), NULL});

    for (guint column = 0; column < sc_table_n_columns(table); column++)
        gtk_string_list_append(choices, sc_table_column(table, column).name);
    gtk_drop_down_set_model(self->cluster, G_LIST_MODEL(choices));
}

static void list_terms(ScQueryForm *self) {
    const ScTable *table = chosen_table(self);

    g_ptr_array_set_size(self->terms, 0);
    sc_box_clear(self->term_list);

    for (guint column = 0; column < sc_table_n_columns(table); column++) {
        GtkWidget *check = gtk_check_button_new_with_label(sc_table_column(table, column).name);
        SC_ON(check, "toggled", on_term_toggled, self);
        gtk_box_append(self->term_list, check);
    }
}

static void list_columns(ScQueryForm *self) {
    const ScTable *table = chosen_table(self);
    g_autoptr(GListModel) names = sc_column_choices(_("None"), table);

    list_terms(self);
    list_cluster_choices(self);
    gtk_drop_down_set_model(self->x, names);
    gtk_drop_down_set_model(self->y, names);
    gtk_drop_down_set_model(self->color, names);
    gtk_drop_down_set_selected(self->x, sc_table_find(table, "lsp") + 1);
}

static void on_table_chosen(ScQueryForm *self) {
    if (!self->view)
        return;

    /* Without a view, the lists ask nothing while they are filled. */
    ScResultView *view = g_steal_pointer(&self->view);
    list_columns(self);
    self->view = view;

    ask(self);
}

static void list_tables(ScQueryForm *self, ScAnalysis *analysis) {
    g_clear_pointer(&self->analysis, sc_analysis_unref);
    self->analysis = sc_analysis_ref(analysis);

    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (guint i = 0; i < analysis->tables->len; i++)
        gtk_string_list_append(titles, _(g_array_index(analysis->tables, ScNamedTable, i).title));

    gtk_drop_down_set_model(self->table, G_LIST_MODEL(titles));
    list_columns(self);
}

void sc_query_form_close(ScQueryForm *self) {
    g_return_if_fail(SC_IS_QUERY_FORM(self));

    sc_work_cancel(&self->answering);
    self->view = NULL;
    gtk_widget_hide(GTK_WIDGET(self));
}

void sc_query_form_open(ScQueryForm *self, ScAnalysis *analysis, ScQueryKind kind, ScResultView *view) {
    static const char *const x_labels[] = {
        [SC_QUERY_PLOT] = N_("Across"),
        [SC_QUERY_CORRELATE] = N_("With"),
        [SC_QUERY_REGRESS] = N_("Response"),
    };
    g_return_if_fail(SC_IS_QUERY_FORM(self) && analysis != NULL && SC_IS_RESULT_VIEW(view));

    sc_query_form_close(self);
    if (analysis != self->analysis)
        list_tables(self, analysis);
    self->kind = kind;
    self->view = view;

    gtk_label_set_text(self->x_label, _(x_labels[kind]));
    gtk_widget_set_visible(self->plot_fields, kind == SC_QUERY_PLOT);
    gtk_widget_set_visible(self->plot_options, kind == SC_QUERY_PLOT);
    gtk_widget_set_visible(self->term_field, kind == SC_QUERY_REGRESS);
    gtk_widget_set_visible(self->cluster_field, kind != SC_QUERY_PLOT);
    gtk_widget_show(GTK_WIDGET(self));

    ask(self);
}

static void dispose(GObject *object) {
    ScQueryForm *self = SC_QUERY_FORM(object);

    self->view = NULL;
    sc_work_cancel(&self->answering);
    g_clear_pointer(&self->analysis, sc_analysis_unref);
    g_clear_pointer(&self->terms, g_ptr_array_unref);

    G_OBJECT_CLASS(sc_query_form_parent_class)->dispose(object);
}

static void sc_query_form_class_init(ScQueryFormClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScQueryForm, table),
        SC_CHILD(ScQueryForm, x),
        SC_CHILD(ScQueryForm, y),
        SC_CHILD(ScQueryForm, color),
        SC_CHILD(ScQueryForm, style),
        SC_CHILD(ScQueryForm, log_x),
        SC_CHILD(ScQueryForm, log_y),
        SC_CHILD(ScQueryForm, x_label),
        SC_CHILD(ScQueryForm, plot_fields),
        SC_CHILD(ScQueryForm, plot_options),
        SC_CHILD(ScQueryForm, term_field),
        SC_CHILD(ScQueryForm, term_button),
        SC_CHILD(ScQueryForm, term_list),
        SC_CHILD(ScQueryForm, cluster),
        SC_CHILD(ScQueryForm, cluster_field),
        {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;

    sc_class_use_template(widget_class, "query-form.ui", children);
    gtk_widget_class_bind_template_callback(widget_class, ask);
    gtk_widget_class_bind_template_callback(widget_class, on_table_chosen);
}

static void sc_query_form_init(ScQueryForm *self) {
    self->terms = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    sc_drop_down_offer_search(self->x);
    sc_drop_down_offer_search(self->y);
    sc_drop_down_offer_search(self->color);
    sc_drop_down_offer_search(self->cluster);
}
