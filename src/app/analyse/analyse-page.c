#include "app/analyse/analyse-page.h"

#include "app/analyse/query-form.h"
#include "app/document/note-text.h"
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/widgets/progress-view.h"
#include "app/widgets/widgets.h"
#include "report/own-files.h"
#include "report/report.h"

enum { N_QUERIES = SC_QUERY_REGRESS + 1 };

struct _ScAnalysePage {
    GtkBox parent;
    ScDocument *document;
    ScAnalysis *analysis;       /* NULL until it is made. */
    const GtkListBoxRow *shown; /* GTK selects it again whenever the focus passes, which must not reset it. */
    int chosen;                 /* The row to come back to when the analysis is made again. */
    ScWork analysing;
    ScWork reporting;

    /* From the template. */
    GtkListBox *contents; /* Tables, then queries, then plots. */
    GtkLabel *title;
    GtkLabel *notes;
    GtkDropDown *classes;
    GtkDropDown *journal;
    GtkEntry *terms;
    GtkCheckButton *networks;
    GtkWidget *class_field;
    GtkWidget *report;
    GtkWidget *stopped;
    ScQueryForm *form;
    ScResultView *result;
    ScProgressView *progress;
};

G_DEFINE_FINAL_TYPE(ScAnalysePage, sc_analyse_page, GTK_TYPE_BOX)

ScResultView *sc_analyse_page_result(ScAnalysePage *self) {
    g_return_val_if_fail(SC_IS_ANALYSE_PAGE(self), NULL);

    return self->result;
}

static const ScWork *busy_work(gconstpointer page) {
    const ScAnalysePage *self = page;

    if (sc_work_is_busy(&self->analysing))
        return &self->analysing;
    if (sc_work_is_busy(&self->reporting))
        return &self->reporting;

    return NULL;
}

/* The list of contents */

static void show_table(ScAnalysePage *self, guint index) {
    const ScNamedTable *named = &g_array_index(self->analysis->tables, ScNamedTable, index);

    sc_result_view_show(self->result, &(ScResult){.name = named->name, .tables = {named->table}});
}

static void show_query(ScAnalysePage *self, ScQueryKind kind) {
    sc_result_view_show(self->result, &(ScResult){0});
    sc_query_form_open(self->form, self->analysis, kind, self->result);
}

static void show_plot(ScAnalysePage *self, guint index) {
    const ScNamedPlot *named = &g_array_index(self->analysis->plots, ScNamedPlot, index);
    const ScResult result = {
        .name = named->name,
        .plot = named->plot,
        .origin = {.plot = g_intern_string(named->name), .class_column = self->analysis->options.class_column},
    };

    sc_result_view_show(self->result, &result);
}

static void on_row_selected(ScAnalysePage *self, GtkListBoxRow *row) {
    if (!row || !self->analysis || row == self->shown)
        return;

    self->shown = row;
    self->chosen = gtk_list_box_row_get_index(row);
    gtk_label_set_text(self->title, gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))));
    sc_query_form_close(self->form);

    const guint index = self->chosen;
    const guint first_query = self->analysis->tables->len;
    const guint first_plot = first_query + N_QUERIES;
    if (index < first_query)
        show_table(self, index);
    else if (index < first_plot)
        show_query(self, index - first_query);
    else
        show_plot(self, index - first_plot);
}

/* Returns its label. `section` must never be freed. */
static GtkWidget *add_entry(ScAnalysePage *self, const char *title, const char *section) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

    g_object_set_data(G_OBJECT(row), "section", (gpointer)section);
    gtk_list_box_append(self->contents, row);
    return label;
}

static void head_section(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused) {
    const char *section = g_object_get_data(G_OBJECT(row), "section");
    const gboolean begins_section = !before || g_strcmp0(g_object_get_data(G_OBJECT(before), "section"), section) != 0;
    if (!begins_section || gtk_list_box_row_get_header(row))
        return;

    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", section, "xalign", 0.0, "css-classes",
                                      (const char *[]){"heading", "section", NULL}, NULL);
    gtk_list_box_row_set_header(row, heading);
}

static void list_contents(ScAnalysePage *self) {
    static const char *const queries[N_QUERIES] = {
        [SC_QUERY_PLOT] = N_("Plot any columns"),
        [SC_QUERY_CORRELATE] = N_("Correlate"),
        [SC_QUERY_REGRESS] = N_("Regress"),
    };
    const ScAnalysis *analysis = self->analysis;

    for (guint i = 0; i < analysis->tables->len; i++)
        add_entry(self, _(g_array_index(analysis->tables, ScNamedTable, i).title), _("Tables"));

    for (guint i = 0; i < N_QUERIES; i++)
        add_entry(self, _(queries[i]), _("Your Own"));

    for (guint i = 0; i < analysis->plots->len; i++) {
        const ScNamedPlot *named = &g_array_index(analysis->plots, ScNamedPlot, i);
        g_autofree char *title = sc_named_plot_title(named);
        GtkWidget *label = add_entry(self, title, _("Plots"));
        if (sc_plot_need(named->plot))
            gtk_widget_add_css_class(label, "dim-label");
    }
    gtk_list_box_invalidate_headers(self->contents);

    GtkListBoxRow *chosen = gtk_list_box_get_row_at_index(self->contents, self->chosen);
    if (!chosen)
        chosen = gtk_list_box_get_row_at_index(self->contents, 0);
    gtk_list_box_select_row(self->contents, chosen);
}

/* The analysis */

typedef struct {
    ScLevelSet *levels;
    ScPlays *plays;
    ScAnalysisOptions options;
    ScAnalysis *analysis;
} AnalysisTask;

static gboolean run_analysis(AnalysisTask *task, const ScJob *job, GError **error) {
    task->analysis = sc_analysis_new(task->levels, task->plays, &task->options, job, error);
    return task->analysis != NULL;
}

static void clear_analysis_task(AnalysisTask *task) {
    sc_level_set_unref(task->levels);
    g_clear_pointer(&task->plays, sc_plays_unref);
    g_clear_pointer(&task->options.study, sc_study_unref);
    g_clear_pointer(&task->options.values, sc_values_unref);
    g_clear_pointer(&task->analysis, sc_analysis_unref);
}

static void on_analysed(ScAnalysePage *self, AnalysisTask *task, const GError *error) {
    if (error) {
        sc_result_view_show(self->result, &(ScResult){.message = error->message});
        return;
    }

    self->analysis = g_steal_pointer(&task->analysis);

    g_autoptr(GString) notes = g_string_new(NULL);
    sc_append_notes(notes, self->analysis->notes);
    if (notes->len == 0)
        g_string_assign(notes, _("Nothing had to be assumed."));

    gtk_label_set_text(self->notes, notes->str);
    gtk_widget_set_sensitive(self->report, TRUE);
    list_contents(self);
}

static void analyse(ScAnalysePage *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_analysis, on_analysed, clear_analysis_task);
    ScLevelSet *levels = sc_document_get_levels(self->document);
    const gboolean has_begun = self->analysis || sc_work_is_busy(&self->analysing);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !levels || has_begun)
        return;

    const ScInputs *inputs = sc_document_get_inputs(self->document);
    AnalysisTask task = {.levels = sc_level_set_ref(levels),
                         .options = sc_analysis_options(inputs->explore, inputs->seed)};
    if (sc_document_get_plays(self->document))
        task.plays = sc_plays_ref(sc_document_get_plays(self->document));

    if (sc_document_get_study(self->document))
        task.options.study = sc_study_ref(sc_document_get_study(self->document));

    /* A table that was opened to colour the network enters the model only by the names of its columns. */
    g_autofree char *terms = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->terms))));
    if (*terms)
        task.options.terms = g_intern_string(terms);
    if (*terms && sc_document_get_values(self->document))
        task.options.values = sc_values_ref(sc_document_get_values(self->document));

    /* The first choice is "automatic". */
    const guint class_choice = gtk_drop_down_get_selected(self->classes);
    if (class_choice > 0 && levels->facts)
        task.options.class_column = sc_table_column(levels->facts, class_choice - 1).name;

    gtk_widget_hide(self->stopped);
    sc_work_start(&self->analysing, &kind, SC_TASK(task), self);
    sc_progress_view_watch(self->progress, busy_work, self);
}

static void start_over(ScAnalysePage *self) {
    sc_work_cancel(&self->analysing);
    g_clear_pointer(&self->analysis, sc_analysis_unref);

    sc_list_box_clear(self->contents);
    self->shown = NULL;
    sc_query_form_close(self->form);
    sc_result_view_show(self->result, &(ScResult){0});
    gtk_label_set_text(self->title, "");
    gtk_label_set_text(self->notes, "");
    gtk_widget_set_sensitive(self->report, FALSE);

    analyse(self);
}

static void take_levels(ScAnalysePage *self) {
    const ScTable *facts = sc_document_get_levels(self->document)->facts;
    g_autoptr(GListModel) names = sc_column_choices(_("Automatic"), facts);

    g_signal_handlers_block_by_func(self->classes, start_over, self);
    gtk_drop_down_set_model(self->classes, names);
    g_signal_handlers_unblock_by_func(self->classes, start_over, self);
    gtk_widget_set_visible(self->class_field, facts != NULL);

    start_over(self);
}

/* The report */

typedef struct {
    ScAnalysis *analysis;
    char *folder;
    ScReportOptions options;
} ReportTask;

/* A report's many files must not land among the user's own, or replace one. */
static void avoid_users_files(ReportTask *task) {
    g_autoptr(GDir) folder = g_dir_open(task->folder, 0, NULL);
    const gboolean has_other_files = folder && g_dir_read_name(folder) && !sc_report_is_in(task->folder);
    if (!has_other_files)
        return;

    g_autofree char *chosen = task->folder;
    task->folder = g_build_filename(chosen, "statescape-report", NULL);
}

static gboolean run_report(ReportTask *task, const ScJob *job, GError **error) {
    avoid_users_files(task);

    g_autoptr(ScReportFolder) folder = sc_report_prepare(task->folder, &task->options, error);
    return folder && sc_report_write(task->analysis, folder, &task->options, NULL, job, error);
}

static void clear_report_task(ReportTask *task) {
    sc_analysis_unref(task->analysis);
    g_clear_pointer(&task->options.study, sc_study_unref);
    g_free(task->folder);
}

static void on_reported(ScAnalysePage *self, const ReportTask *task, const GError *error) {
    if (error)
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Write the Report"), error->message);
    else
        sc_widget_toast_saved(GTK_WIDGET(self), task->folder);
}

static void on_folder_chosen(GtkWidget *page, char **paths) {
    static const ScWorkKind kind = SC_WORK_KIND(run_report, on_reported, clear_report_task);
    ScAnalysePage *self = SC_ANALYSE_PAGE(page);
    if (!self->analysis)
        return;

    const ScPlayOptions *playing = &sc_document_get_inputs(self->document)->playing;
    ReportTask task = {
        .analysis = sc_analysis_ref(self->analysis),
        .folder = g_strdup(paths[0]),
        .options.page.preset = &sc_presets[gtk_drop_down_get_selected(self->journal)],
        .options.left_out = gtk_check_button_get_active(self->networks) ? 0 : SC_REPORT_ALL_DRAWINGS,
        .options.pseudonyms = playing->pseudonyms,
        .options.kept_columns = playing->kept_columns,
    };
    if (sc_document_get_study(self->document))
        task.options.study = sc_study_ref(sc_document_get_study(self->document));

    sc_work_start(&self->reporting, &kind, SC_TASK(task), self);
    sc_progress_view_watch(self->progress, busy_work, self);
}

static void on_write_report(ScAnalysePage *self) {
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->report));
    sc_choose_files(GTK_WIDGET(self), SC_CHOOSE_FOLDER, _("Folder for the Report"), NULL, on_folder_chosen);
}

void sc_analyse_page_cancel(ScAnalysePage *self) {
    g_return_if_fail(SC_IS_ANALYSE_PAGE(self));

    if (sc_work_is_busy(&self->analysing))
        gtk_widget_show(self->stopped);

    sc_work_cancel(&self->analysing);
    sc_work_cancel(&self->reporting);
}

void sc_analyse_page_bind(ScAnalysePage *self, ScDocument *document) {
    g_return_if_fail(SC_IS_ANALYSE_PAGE(self) && SC_IS_DOCUMENT(document));

    self->document = g_object_ref(document);

    SC_ON(document, "notify::levels", take_levels, self);
    SC_ON(self, "map", analyse, self);
    SC_ON(self->classes, "notify::selected", start_over, self);
    SC_ON(self->terms, "activate", start_over, self);
    SC_ON(self->progress, "cancel", sc_analyse_page_cancel, self);
    SC_ON(self->contents, "row-selected", on_row_selected, self);
}

static void dispose(GObject *object) {
    ScAnalysePage *self = SC_ANALYSE_PAGE(object);

    sc_work_cancel(&self->analysing);
    sc_work_cancel(&self->reporting);
    g_clear_pointer(&self->analysis, sc_analysis_unref);

    G_OBJECT_CLASS(sc_analyse_page_parent_class)->dispose(object);
    g_clear_object(&self->document);
}

static void sc_analyse_page_class_init(ScAnalysePageClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScAnalysePage, contents), SC_CHILD(ScAnalysePage, title),
        SC_CHILD(ScAnalysePage, notes),    SC_CHILD(ScAnalysePage, classes),
        SC_CHILD(ScAnalysePage, journal),  SC_CHILD(ScAnalysePage, terms),
        SC_CHILD(ScAnalysePage, networks), SC_CHILD(ScAnalysePage, class_field),
        SC_CHILD(ScAnalysePage, report),   SC_CHILD(ScAnalysePage, stopped),
        SC_CHILD(ScAnalysePage, form),     SC_CHILD(ScAnalysePage, result),
        SC_CHILD(ScAnalysePage, progress), {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;

    g_type_ensure(SC_TYPE_QUERY_FORM);
    g_type_ensure(SC_TYPE_RESULT_VIEW);
    g_type_ensure(SC_TYPE_PROGRESS_VIEW);
    sc_class_use_template(widget_class, "analyse-page.ui", children);
    gtk_widget_class_bind_template_callback(widget_class, analyse);
    gtk_widget_class_bind_template_callback(widget_class, on_write_report);
}

static void sc_analyse_page_init(ScAnalysePage *self) {
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GListModel) journals = sc_preset_titles();
    gtk_drop_down_set_model(self->journal, journals);
    gtk_list_box_set_header_func(self->contents, head_section, NULL, NULL);
}
