#include "app/analyse/analyse-page.h"

#include "app/analyse/contents.h"
#include "app/document/note-text.h"
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/widgets/progress-view.h"
#include "app/widgets/widgets.h"
#include "report/own-files.h"
#include "report/report.h"

/* What is on show of the chosen entry. */
typedef enum { SHOWS_NOTHING, SHOWS_SOME_COLUMNS, SHOWS_ALL } Showing;

struct _ScAnalysePage {
    GtkBox parent;
    ScDocument *document;
    ScAnalysis *analysis; /* As far as it has come; or NULL. */
    char *failure;        /* Why it came no further; or NULL. */
    int *wanted_stage;    /* Atomic and reference-counted, since the worker reads it. */
    const char *chosen;   /* The key of an entry; it is chosen again when the analysis is made again. */
    Showing showing;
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

static void show_plot(ScAnalysePage *self, const ScNamedPlot *named) {
    const ScResult result = {
        .name = named->name,
        .plot = named->plot,
        .origin = {.plot = g_intern_string(named->name), .class_column = self->analysis->options.class_column},
    };

    sc_result_view_show(self->result, &result);
}

static const char *describe_missing_columns(const ScAnalysePage *self) {
    if (self->failure)
        return self->failure;
    if (sc_work_is_busy(&self->analysing))
        return _("The columns of the simulated players are still being computed");

    return _("Stopped before the columns of the simulated players");
}

static void show_table(ScAnalysePage *self, const ScAnalysisItem *item) {
    const ScResult result = {
        .name = item->table.name,
        .tables = {item->table.table},
        .gap = item->is_awaited ? describe_missing_columns(self) : NULL,
    };

    if (self->showing == SHOWS_SOME_COLUMNS)
        sc_result_view_widen(self->result, &result);
    else
        sc_result_view_show(self->result, &result);
}

static void show_absence(ScAnalysePage *self) {
    const gboolean is_busy = sc_work_is_busy(&self->analysing);
    const char *message = is_busy ? _("This is still being computed.") : self->failure;

    sc_result_view_show(self->result, &(ScResult){.message = message});
    gtk_widget_set_visible(self->stopped, !message);
}

/* Brings the chosen entry up to date. What is whole is left as the user has it. */
static void show_chosen(ScAnalysePage *self) {
    const ScContentsEntry *entry = sc_contents_selected(self->contents);
    if (self->showing == SHOWS_ALL)
        return;

    gtk_widget_set_visible(self->stopped, FALSE);
    gtk_label_set_text(self->title, entry ? entry->title : "");
    if (!entry || (entry->item.is_awaited && !entry->item.table.table)) {
        show_absence(self);
        return;
    }

    if (entry->is_query) {
        sc_result_view_show(self->result, &(ScResult){0});
        sc_query_form_open(self->form, self->analysis, entry->query, self->result);
    } else if (entry->item.is_plot) {
        show_plot(self, &entry->item.plot);
    } else {
        show_table(self, &entry->item);
    }

    self->showing = entry->item.is_awaited ? SHOWS_SOME_COLUMNS : SHOWS_ALL;
}

static void forget_shown(ScAnalysePage *self) {
    self->showing = SHOWS_NOTHING;
    sc_query_form_close(self->form);
}

/* GTK selects a row again whenever the focus passes, which must not reset it. */
static void on_row_selected(ScAnalysePage *self, GtkListBoxRow *row) {
    const ScContentsEntry *entry = row ? sc_contents_selected(self->contents) : NULL;
    if (!entry || entry->item.key == self->chosen)
        return;

    self->chosen = entry->item.key;
    g_atomic_int_set(self->wanted_stage, entry->item.stage);
    forget_shown(self);
    show_chosen(self);
}

/* The analysis */

/* An analysis as far as it has come. */
typedef struct {
    ScAnalysis *analysis;
    GArray *items; /* ScAnalysisItem */
} Interim;

static Interim *new_interim(const ScAnalyser *analyser) {
    const Interim interim = {.analysis = sc_analyser_result(analyser), .items = sc_analyser_items(analyser)};

    return g_memdup2(&interim, sizeof interim);
}

static void free_interim(Interim *interim) {
    sc_analysis_unref(interim->analysis);
    g_array_unref(interim->items);
    g_free(interim);
}

static void show_notes(ScAnalysePage *self) {
    g_autoptr(GString) notes = g_string_new(NULL);
    sc_append_notes(notes, self->analysis->notes);
    if (notes->len == 0 && !sc_work_is_busy(&self->analysing))
        g_string_assign(notes, _("Nothing had to be assumed."));

    gtk_label_set_text(self->notes, notes->str);
}

/* A plot that was chosen in an earlier analysis has no entry of its own until its stage is done. */
static gboolean may_chosen_come(const ScAnalysePage *self, const GArray *items) {
    const ScStage stage = g_atomic_int_get(self->wanted_stage);
    if (!self->chosen || !sc_work_is_busy(&self->analysing))
        return FALSE;

    for (guint i = 0; i < items->len; i++) {
        const ScAnalysisItem *item = &g_array_index(items, ScAnalysisItem, i);
        if (item->is_awaited && item->stage == stage)
            return TRUE;
    }

    return FALSE;
}

static void take_interim(ScAnalysePage *self, const Interim *interim) {
    /* The entries borrow from the earlier analysis until they are replaced. */
    g_autoptr(ScAnalysis) earlier = self->analysis;
    self->analysis = sc_analysis_ref(interim->analysis);
    sc_contents_update(self->contents, interim->items);
    show_notes(self);

    if (!sc_contents_select(self->contents, self->chosen) && !may_chosen_come(self, interim->items))
        gtk_list_box_select_row(self->contents, gtk_list_box_get_row_at_index(self->contents, 0));

    show_chosen(self);
}

typedef struct {
    ScLevelSet *levels;
    ScPlays *plays;
    ScAnalysisOptions options;
    int *wanted_stage;
    Interim *last;
} AnalysisTask;

static gboolean run_analysis(AnalysisTask *task, const ScJob *job, GError **error) {
    g_autoptr(ScAnalyser) analyser = sc_analyser_new(task->levels, task->plays, &task->options);
    gboolean is_well = TRUE;

    while (is_well) {
        const ScStage stage = sc_analyser_next(analyser, g_atomic_int_get(task->wanted_stage));
        if (stage == SC_N_STAGES)
            break;

        sc_work_post(job->user_data, (ScWorkPostFunc)take_interim, new_interim(analyser), (GDestroyNotify)free_interim);
        is_well =
            sc_job_continue(job, _("Analysing levels"), 0, error) && sc_analyser_run(analyser, 1U << stage, job, error);
    }

    task->last = new_interim(analyser);
    return is_well;
}

static void clear_analysis_task(AnalysisTask *task) {
    sc_level_set_unref(task->levels);
    g_clear_pointer(&task->plays, sc_plays_unref);
    g_clear_pointer(&task->options.study, sc_study_unref);
    g_clear_pointer(&task->options.values, sc_values_unref);
    g_atomic_rc_box_release(task->wanted_stage);
    g_clear_pointer(&task->last, free_interim);
}

static void on_analysed(ScAnalysePage *self, const AnalysisTask *task, const GError *error) {
    if (error)
        self->failure = g_strdup(error->message);

    take_interim(self, task->last);
    gtk_widget_set_sensitive(self->report, !error);
    if (error && self->showing == SHOWS_ALL)
        sc_widget_toast(GTK_WIDGET(self), error->message);
}

static void analyse(ScAnalysePage *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_analysis, on_analysed, clear_analysis_task);
    ScLevelSet *levels = sc_document_get_levels(self->document);
    const gboolean has_begun = self->analysis || sc_work_is_busy(&self->analysing);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !levels || has_begun)
        return;

    const ScInputs *inputs = sc_document_get_inputs(self->document);
    AnalysisTask task = {
        .levels = sc_level_set_ref(levels),
        .options = sc_analysis_options(inputs->explore, inputs->seed),
        .wanted_stage = g_atomic_rc_box_acquire(self->wanted_stage),
    };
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

    gtk_widget_set_visible(self->stopped, FALSE);
    sc_work_start(&self->analysing, &kind, SC_TASK(task), self);
    sc_progress_view_watch(self->progress, busy_work, self);
}

static void start_over(ScAnalysePage *self) {
    sc_work_cancel(&self->analysing);
    sc_list_box_clear(self->contents);
    g_clear_pointer(&self->analysis, sc_analysis_unref);
    g_clear_pointer(&self->failure, g_free);

    forget_shown(self);
    gtk_widget_set_visible(self->stopped, FALSE);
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
    if (!gtk_widget_get_sensitive(self->report))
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

    const gboolean was_analysing = sc_work_is_busy(&self->analysing);
    sc_work_cancel(&self->analysing);
    sc_work_cancel(&self->reporting);

    if (was_analysing)
        show_chosen(self);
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

    G_OBJECT_CLASS(sc_analyse_page_parent_class)->dispose(object);
    g_clear_pointer(&self->analysis, sc_analysis_unref);
    g_clear_object(&self->document);
}

static void finalize(GObject *object) {
    ScAnalysePage *self = SC_ANALYSE_PAGE(object);

    g_free(self->failure);
    g_atomic_rc_box_release(self->wanted_stage);

    G_OBJECT_CLASS(sc_analyse_page_parent_class)->finalize(object);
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
    G_OBJECT_CLASS(class)->finalize = finalize;

    g_type_ensure(SC_TYPE_QUERY_FORM);
    g_type_ensure(SC_TYPE_RESULT_VIEW);
    g_type_ensure(SC_TYPE_PROGRESS_VIEW);
    sc_class_use_template(widget_class, "analyse-page.ui", children);
    gtk_widget_class_bind_template_callback(widget_class, start_over);
    gtk_widget_class_bind_template_callback(widget_class, on_write_report);
}

static void sc_analyse_page_init(ScAnalysePage *self) {
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GListModel) journals = sc_preset_titles();
    gtk_drop_down_set_model(self->journal, journals);
    sc_contents_set_up(self->contents);
    self->wanted_stage = g_atomic_rc_box_new0(int);
}
