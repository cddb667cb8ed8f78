#include "app/study/experiment-dialog.h"

#include "app/play/participant-window.h"
#include "app/study/level-picker.h"
#include "app/study/publishing.h"
#include "app/study/question-row.h"
#include "app/widgets/messages.h"
#include "app/widgets/widgets.h"

struct _ScExperimentDialog {
    AdwWindow parent;
    ScDocument *document;
    ScLevelSet *levels;
    ScExperiment before;     /* As it was read. */
    GPtrArray *picked;       /* The names of its levels, which the picker changes. */
    gboolean knows_of_clash; /* The user was told that another program has changed the same part. */
    ScWork storing;

    /* From the template. */
    GtkLabel *fault;
    AdwComboRow *practice;
    AdwComboRow *order;
    AdwComboRow *assistant;
    AdwComboRow *restart;
    AdwComboRow *undo;
    AdwComboRow *hints;
    GtkSwitch *reasons;
    GtkSpinButton *least;
    GtkSpinButton *time_limit;
    GtkSpinButton *seed;
    GtkTextView *consent;
    GtkTextView *instructions;
    GtkBox *questions;
    ScLevelPicker *picker;
};

G_DEFINE_FINAL_TYPE(ScExperimentDialog, sc_experiment_dialog, ADW_TYPE_WINDOW)

static AdwComboRow *condition_row(ScExperimentDialog *self, ScAid aid) {
    AdwComboRow *const rows[SC_N_AIDS] = {
        [SC_AID_ASSISTANT] = self->assistant,
        [SC_AID_RESTART] = self->restart,
        [SC_AID_UNDO] = self->undo,
        [SC_AID_HINTS] = self->hints,
    };

    return rows[aid];
}

/* From the experiment to the form */

/* The first choice is "none". */
static void on_practice_chosen(ScExperimentDialog *self) {
    const guint choice = adw_combo_row_get_selected(self->practice);

    if (choice > 0)
        sc_level_picker_untick(self->picker, choice - 1);
}

static void show_levels(ScExperimentDialog *self, const ScExperiment *experiment) {
    g_autoptr(GtkStringList) names = gtk_string_list_new((const char *const[]){_("None"), NULL});
    for (guint i = 0; i < self->levels->levels->len; i++)
        gtk_string_list_append(names, sc_level_set_get(self->levels, i)->name);
    adw_combo_row_set_model(self->practice, G_LIST_MODEL(names));

    guint practice = 0;
    if (experiment->practice && sc_level_set_find(self->levels, experiment->practice, &practice, NULL))
        adw_combo_row_set_selected(self->practice, practice + 1);

    self->picked = g_ptr_array_copy(experiment->levels, NULL, NULL);
    sc_level_picker_bind(self->picker, self->levels, self->picked);
    SC_ON(self->practice, "notify::selected", on_practice_chosen, self);
}

static void show_experiment(ScExperimentDialog *self, const ScExperiment *experiment) {
    show_levels(self, experiment);
    adw_combo_row_set_selected(self->order, experiment->order);
    gtk_switch_set_active(self->reasons, experiment->asks_reasons);
    gtk_spin_button_set_value(self->least, experiment->least_levels);
    gtk_spin_button_set_value(self->time_limit, experiment->time_limit);
    gtk_spin_button_set_value(self->seed, (double)experiment->seed);

    for (ScAid aid = 0; aid < SC_N_AIDS; aid++)
        adw_combo_row_set_selected(condition_row(self, aid), experiment->conditions[aid]);

    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->consent), experiment->consent, -1);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->instructions), experiment->instructions, -1);
    for (guint i = 0; i < experiment->questions->len; i++)
        gtk_box_append(self->questions, sc_question_row_new(&g_array_index(experiment->questions, ScQuestion, i)));
}

static void on_add_question(ScExperimentDialog *self) {
    GtkWidget *row = sc_question_row_new(&(ScQuestion){.name = "", .prompt = "", .choices = ""});

    gtk_box_append(self->questions, row);
    gtk_widget_child_focus(row, GTK_DIR_TAB_FORWARD);
}

/* From the form to the experiment */

/* What has been typed counts, even before the field is left. */
static int number_in(GtkSpinButton *spin) {
    gtk_spin_button_update(spin);
    return gtk_spin_button_get_value_as_int(spin);
}

static const char *interned_text(GtkTextView *view) {
    g_autofree char *text = sc_text_view_text(view);

    return g_intern_string(text);
}

static GArray *read_questions(ScExperimentDialog *self) {
    GArray *questions = g_array_new(FALSE, FALSE, sizeof(ScQuestion));

    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->questions)); row;
         row = gtk_widget_get_next_sibling(row)) {
        const ScQuestion question = sc_question_row_get(SC_QUESTION_ROW(row));
        g_array_append_val(questions, question);
    }

    return questions;
}

static ScExperiment read_form(ScExperimentDialog *self) {
    ScExperiment experiment = {
        .consent = interned_text(self->consent),
        .instructions = interned_text(self->instructions),
        .questions = read_questions(self),
        .levels = g_ptr_array_copy(self->picked, NULL, NULL),
        .order = adw_combo_row_get_selected(self->order),
        .least_levels = number_in(self->least),
        .time_limit = number_in(self->time_limit),
        .asks_reasons = gtk_switch_get_active(self->reasons),
        .seed = number_in(self->seed),
    };

    const guint practice = adw_combo_row_get_selected(self->practice);
    if (practice > 0)
        experiment.practice = g_intern_string(sc_level_set_get(self->levels, practice - 1)->name);

    for (ScAid aid = 0; aid < SC_N_AIDS; aid++)
        experiment.conditions[aid] = adw_combo_row_get_selected(condition_row(self, aid));

    return experiment;
}

/* Storing */

typedef enum { THEN_CLOSE, THEN_RUN, THEN_PUBLISH } Sequel;

typedef struct {
    ScStudy *study;
    ScLevelSet *levels;
    ScExploreOptions explore;
    ScExperiment before;
    ScExperiment after;
    ScExperimentEdit edit;
    Sequel sequel;
} StoreTask;

static gboolean run_storing(StoreTask *task, const ScJob *job, GError **error) {
    task->edit.before = &task->before;
    task->edit.after = &task->after;

    return sc_study_store_experiment(task->study, task->levels, &task->edit, &task->explore, job, error);
}

static void clear_storing(StoreTask *task) {
    sc_study_unref(task->study);
    sc_level_set_unref(task->levels);
    sc_experiment_clear(&task->before);
    sc_experiment_clear(&task->after);
}

static void on_stored(ScExperimentDialog *self, const StoreTask *task, const GError *error) {
    if (error) {
        self->knows_of_clash = task->edit.has_clash;
        gtk_label_set_text(self->fault, error->message);
        gtk_widget_show(GTK_WIDGET(self->fault));
        return;
    }

    GtkWindow *main_window = gtk_window_get_transient_for(GTK_WINDOW(self));
    g_autoptr(ScDocument) document = g_object_ref(self->document);
    gtk_window_destroy(GTK_WINDOW(self));

    if (task->sequel == THEN_RUN)
        sc_participant_window_run(main_window, document, NULL);
    else if (task->sequel == THEN_PUBLISH)
        sc_offer_to_publish(GTK_WIDGET(main_window), document);
}

static void store(ScExperimentDialog *self, Sequel sequel) {
    static const ScWorkKind kind = SC_WORK_KIND(run_storing, on_stored, clear_storing);
    const StoreTask task = {
        .study = sc_study_ref(sc_document_get_study(self->document)),
        .levels = sc_level_set_ref(self->levels),
        .explore = sc_document_get_inputs(self->document)->explore,
        .before = sc_experiment_copy(&self->before),
        .after = read_form(self),
        .edit.overrules = self->knows_of_clash,
        .sequel = sequel,
    };

    sc_work_start(&self->storing, &kind, SC_TASK(task), self);
}

static void on_save(ScExperimentDialog *self) {
    store(self, THEN_CLOSE);
}

static void on_run(ScExperimentDialog *self) {
    store(self, THEN_RUN);
}

static void on_publish(ScExperimentDialog *self) {
    store(self, THEN_PUBLISH);
}

/* Opening */

typedef struct {
    ScDocument *document;
    ScStudy *study;
    ScLevelSet *levels;
    ScExperiment experiment;
} ReadTask;

static gboolean run_reading(ReadTask *task, const ScJob *job, GError **error) {
    return sc_study_experiment(task->study, task->levels, &task->experiment, error);
}

static void clear_reading(ReadTask *task) {
    g_object_unref(task->document);
    sc_study_unref(task->study);
    sc_level_set_unref(task->levels);
    sc_experiment_clear(&task->experiment);
}

static void on_read(GtkWindow *parent, const ReadTask *task, const GError *error) {
    /* Another study may have been opened meanwhile. */
    if (task->study != sc_document_get_study(task->document))
        return;

    if (error) {
        sc_widget_alert(GTK_WIDGET(parent), _("Cannot Read the Experiment"), error->message);
        return;
    }

    ScExperimentDialog *self = g_object_new(SC_TYPE_EXPERIMENT_DIALOG, "transient-for", parent, NULL);
    self->document = g_object_ref(task->document);
    self->levels = sc_level_set_ref(task->levels);
    self->before = sc_experiment_copy(&task->experiment);

    show_experiment(self, &self->before);
    gtk_window_present(GTK_WINDOW(self));
}

void sc_experiment_dialog_open(GtkWindow *parent, ScDocument *document) {
    static const ScWorkKind kind = SC_WORK_KIND(run_reading, on_read, clear_reading);
    g_return_if_fail(GTK_IS_WINDOW(parent) && sc_document_get_study(document) != NULL);

    const ReadTask task = {
        .document = g_object_ref(document),
        .study = sc_study_ref(sc_document_get_study(document)),
        .levels = sc_level_set_ref(sc_document_get_levels(document)),
    };
    sc_work_start_errand(&kind, SC_TASK(task), parent);
}

static void dispose(GObject *object) {
    ScExperimentDialog *self = SC_EXPERIMENT_DIALOG(object);

    sc_work_cancel(&self->storing);

    G_OBJECT_CLASS(sc_experiment_dialog_parent_class)->dispose(object);
    g_clear_pointer(&self->picked, g_ptr_array_unref);
    sc_experiment_clear(&self->before);
    g_clear_pointer(&self->levels, sc_level_set_unref);
    g_clear_object(&self->document);
}

static void sc_experiment_dialog_class_init(ScExperimentDialogClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScExperimentDialog, fault),        SC_CHILD(ScExperimentDialog, practice),
        SC_CHILD(ScExperimentDialog, order),        SC_CHILD(ScExperimentDialog, assistant),
        SC_CHILD(ScExperimentDialog, restart),      SC_CHILD(ScExperimentDialog, undo),
        SC_CHILD(ScExperimentDialog, hints),        SC_CHILD(ScExperimentDialog, reasons),
        SC_CHILD(ScExperimentDialog, least),        SC_CHILD(ScExperimentDialog, time_limit),
        SC_CHILD(ScExperimentDialog, seed),         SC_CHILD(ScExperimentDialog, consent),
        SC_CHILD(ScExperimentDialog, instructions), SC_CHILD(ScExperimentDialog, questions),
        SC_CHILD(ScExperimentDialog, picker),       {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;

    g_type_ensure(SC_TYPE_LEVEL_PICKER);
    sc_class_use_template(widget_class, "experiment-dialog.ui", children);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_run);
    gtk_widget_class_bind_template_callback(widget_class, on_publish);
    gtk_widget_class_bind_template_callback(widget_class, on_add_question);
}

static void sc_experiment_dialog_init(ScExperimentDialog *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
