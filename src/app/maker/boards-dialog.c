#include "app/maker/boards-dialog.h"

#include "app/analyse/table-view.h"
#include "app/maker/editor.h"
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/widgets/progress-view.h"
#include "app/widgets/widgets.h"
#include "generate/exhaustive.h"
#include "table/query.h"
#include "table/write.h"

enum { LARGEST_QUICK_SIZE = 5 };

struct _ScBoardsDialog {
    AdwWindow parent;
    ScDocument *home;
    ScLevel *model; /* Gives the puzzle and the conventions. */
    ScTable *found; /* NULL before a search has ended. */
    ScWork search;

    /* From the template. */
    AdwToastOverlay *toasts;
    GtkDropDown *size;
    GtkButton *start;
    GtkWidget *save;
    GtkLabel *status;
    ScTableView *lengths;
    ScProgressView *progress;
};

G_DEFINE_FINAL_TYPE(ScBoardsDialog, sc_boards_dialog, ADW_TYPE_WINDOW)

static guint chosen_size(const ScBoardsDialog *self) {
    return self->model->puzzle->design->min_size + gtk_drop_down_get_selected(self->size);
}

static char *describe(const ScBoardsDialog *self) {
    g_autoptr(ScTable) count = sc_count_boards(self->model->puzzle->design, chosen_size(self), NULL, NULL);
    g_autofree char *numbers =
        g_strdup_printf(_("There are %s boards, of which %s are valid."), sc_table_value(count, 0, "boards").text,
                        sc_table_value(count, 0, "valid_boards").text);
    if (self->found)
        return g_strjoin(" ", numbers, _("Click a length to open its example."), NULL);
    if (chosen_size(self) > LARGEST_QUICK_SIZE)
        return g_strjoin(" ", numbers, _("To solve them all can take half an hour."), NULL);

    return g_steal_pointer(&numbers);
}

static void update(ScBoardsDialog *self) {
    const gboolean is_busy = sc_work_is_busy(&self->search);
    g_autofree char *status = describe(self);

    gtk_label_set_text(self->status, status);
    gtk_button_set_label(self->start, is_busy ? _("_Stop") : _("_Start"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->size), !is_busy);
    gtk_widget_set_sensitive(self->save, self->found != NULL);
    sc_table_view_show(self->lengths, self->found);
}

static void forget_result(ScBoardsDialog *self) {
    g_clear_pointer(&self->found, sc_table_unref);
    update(self);
}

/* The search */

typedef struct {
    ScLevel *model;
    guint size;
    ScTable *found;
} SearchTask;

static gboolean run_search(SearchTask *task, const ScJob *job, GError **error) {
    task->found = sc_exhaust(task->model->puzzle, task->size, &task->model->conventions, SC_WHOLE, job, error);
    return task->found != NULL;
}

static void clear_search(SearchTask *task) {
    sc_level_unref(task->model);
    g_clear_pointer(&task->found, sc_table_unref);
}

static void on_searched(ScBoardsDialog *self, SearchTask *task, const GError *error) {
    if (error)
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Generate Levels"), error->message);

    self->found = g_steal_pointer(&task->found);
    update(self);
}

static const ScWork *busy_work(gconstpointer dialog) {
    const ScBoardsDialog *self = dialog;

    return sc_work_is_busy(&self->search) ? &self->search : NULL;
}

static void stop(ScBoardsDialog *self) {
    sc_work_cancel(&self->search);
    update(self);
}

static void start_or_stop(ScBoardsDialog *self) {
    static const ScWorkKind kind = SC_WORK_KIND(run_search, on_searched, clear_search);
    if (sc_work_is_busy(&self->search)) {
        stop(self);
        return;
    }

    const SearchTask task = {.model = sc_level_ref(self->model), .size = chosen_size(self)};
    sc_work_start(&self->search, &kind, SC_TASK(task), self);
    sc_progress_view_watch(self->progress, busy_work, self);
    forget_result(self);
}

/* Keeping what was found */

static void open_example(ScBoardsDialog *self, guint row) {
    g_autoptr(ScLevel) level =
        sc_level_parse(self->model->puzzle, sc_table_value(self->found, row, "level").text,
                       sc_table_value(self->found, row, "board").text, &self->model->conventions, NULL);

    sc_editor_open(GTK_WINDOW(self), self->home, level);
}

static void on_file_chosen(GtkWidget *dialog, char **paths) {
    g_autoptr(GError) error = NULL;

    if (sc_table_save(SC_BOARDS_DIALOG(dialog)->found, SC_FORMAT_CSV, paths[0], &error))
        sc_widget_toast_saved(dialog, paths[0]);
    else
        sc_widget_alert(dialog, _("Cannot Save the Levels"), error->message);
}

static void on_save(ScBoardsDialog *self) {
    sc_choose_files(GTK_WIDGET(self), SC_CHOOSE_NEW_FILE, _("Save the Levels"), "lengths.csv", on_file_chosen);
}

static void show_toast(GtkWidget *dialog, const char *action, GVariant *text) {
    sc_toasts_show(SC_BOARDS_DIALOG(dialog)->toasts, g_variant_get_string(text, NULL));
}

static void list_sizes(ScBoardsDialog *self) {
    const ScDesign *design = self->model->puzzle->design;
    g_autoptr(GtkStringList) sizes = gtk_string_list_new(NULL);

    for (guint size = design->min_size; size <= design->max_exhaustive_size; size++)
        gtk_string_list_take(sizes, g_strdup_printf("%u×%u", size, size));
    gtk_drop_down_set_model(self->size, G_LIST_MODEL(sizes));
}

ScBoardsDialog *sc_boards_dialog_new(GtkWindow *parent, ScDocument *document) {
    g_return_val_if_fail(GTK_IS_WINDOW(parent) && SC_IS_DOCUMENT(document), NULL);

    ScBoardsDialog *self = g_object_new(SC_TYPE_BOARDS_DIALOG, "transient-for", parent, NULL);
    self->home = g_object_ref(document);
    self->model = sc_level_ref(sc_document_get_level(document));
    list_sizes(self);
    update(self);

    SC_ON(self->size, "notify::selected", forget_result, self);
    SC_ON(self->progress, "cancel", stop, self);
    SC_ON(self->start, "clicked", start_or_stop, self);
    SC_ON(self->save, "clicked", on_save, self);
    SC_ON(self->lengths, "row-activated", open_example, self);
    return self;
}

static void dispose(GObject *object) {
    ScBoardsDialog *self = SC_BOARDS_DIALOG(object);
    sc_work_cancel(&self->search);

    G_OBJECT_CLASS(sc_boards_dialog_parent_class)->dispose(object);
    g_clear_object(&self->home);
    g_clear_pointer(&self->model, sc_level_unref);
    g_clear_pointer(&self->found, sc_table_unref);
}

static void sc_boards_dialog_class_init(ScBoardsDialogClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScBoardsDialog, toasts),   SC_CHILD(ScBoardsDialog, size),
        SC_CHILD(ScBoardsDialog, start),    SC_CHILD(ScBoardsDialog, save),
        SC_CHILD(ScBoardsDialog, status),   SC_CHILD(ScBoardsDialog, lengths),
        SC_CHILD(ScBoardsDialog, progress), {NULL},
    };

    G_OBJECT_CLASS(class)->dispose = dispose;

    g_type_ensure(SC_TYPE_TABLE_VIEW);
    g_type_ensure(SC_TYPE_PROGRESS_VIEW);

    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "win.toast", "s", show_toast);

    sc_class_use_template(GTK_WIDGET_CLASS(class), "boards-dialog.ui", children);
}

static void sc_boards_dialog_init(ScBoardsDialog *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    sc_drop_down_use_own_label(self->size);
}
