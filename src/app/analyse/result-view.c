#include "app/analyse/result-view.h"

#include "app/analyse/plot-view.h"
#include "app/analyse/table-view.h"
#include "app/document/work.h"
#include "app/widgets/chooser.h"
#include "app/widgets/messages.h"
#include "app/widgets/widgets.h"
#include "base/file.h"
#include "table/write.h"

struct _ScResultView {
    GtkBox parent;
    char *name;
    char *gap;
    ScPlot *plot;
    ScPlotOrigin origin;
    ScTable *tables[2];
    guint table_to_save; /* That the file dialog is for. */

    /* From the template. */
    GtkStack *stack;
    GtkLabel *message;
    GtkLabel *footnote;
    ScPlotView *plot_view;
    ScTableView *first;
    ScTableView *second;
    GtkDropDown *sort_column;
    GtkCheckButton *descending;
};

G_DEFINE_FINAL_TYPE(ScResultView, sc_result_view, GTK_TYPE_BOX)

/* Showing */

static void drop_result(ScResultView *self) {
    g_clear_pointer(&self->name, g_free);
    g_clear_pointer(&self->gap, g_free);
    g_clear_pointer(&self->plot, sc_plot_unref);
    for (guint i = 0; i < G_N_ELEMENTS(self->tables); i++)
        g_clear_pointer(&self->tables[i], sc_table_unref);
}

/* The number of rows, and the table's constants, which follow its columns. */
static void show_footnote(ScResultView *self, const ScTable *table) {
    const guint n_rows = sc_table_n_rows(table);
    const guint n_columns = sc_table_n_columns(table);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, SC_PLURAL("%'u row", "%'u rows", n_rows), n_rows);
    for (guint i = n_columns; i < n_columns + sc_table_n_constants(table); i++) {
        g_string_append_printf(text, " · %s: ", sc_table_column(table, i).name);
        sc_value_display(sc_table_get(table, 0, i), text);
    }

    if (self->gap)
        g_string_prepend(g_string_prepend(text, " · "), self->gap);
    gtk_label_set_text(self->footnote, text->str);
}

/* These controls exist because the heads of a table's columns take no keys. The first choice is "none". */
static void sort(ScResultView *self) {
    GtkSortType order = GTK_SORT_ASCENDING;
    if (gtk_check_button_get_active(self->descending))
        order = GTK_SORT_DESCENDING;

    sc_table_view_sort(self->first, gtk_drop_down_get_selected(self->sort_column) - 1, order);
}

static void show_tables(ScResultView *self) {
    /* The old table goes first, or the new choices would sort it. */
    g_autoptr(GListModel) columns = sc_column_choices(_("None"), self->tables[0]);
    sc_table_view_show(self->first, NULL);
    gtk_drop_down_set_model(self->sort_column, columns);

    sc_table_view_show(self->first, self->tables[0]);
    sc_table_view_show(self->second, self->tables[1]);
    gtk_widget_set_visible(GTK_WIDGET(self->second), self->tables[1] != NULL);
    if (self->tables[0])
        show_footnote(self, self->tables[0]);
}

static const char *page_name(const ScResultView *self) {
    if (self->plot)
        return "plot";
    if (self->tables[0])
        return "tables";

    return "message";
}

/* Or NULL. A plot that lacks its data is shown as the sentence that says what it needs. */
static char *message_of(const ScResult *result) {
    if (result->plot && sc_plot_need(result->plot))
        return sc_note_words(sc_plot_need(result->plot));

    return g_strdup(result->message);
}

void sc_result_view_show(ScResultView *self, const ScResult *result) {
    g_return_if_fail(SC_IS_RESULT_VIEW(self) && result != NULL);

    g_autofree char *message = message_of(result);

    drop_result(self);
    self->name = g_strdup(result->name);
    self->gap = g_strdup(result->gap);
    self->origin = result->origin;
    if (result->plot && !message)
        self->plot = sc_plot_ref(result->plot);
    for (guint i = 0; i < G_N_ELEMENTS(self->tables); i++)
        if (result->tables[i])
            self->tables[i] = sc_table_ref(result->tables[i]);

    sc_plot_view_show(self->plot_view, self->plot);
    show_tables(self);
    g_object_set(self->message, "label", message, NULL);
    gtk_stack_set_visible_child_name(self->stack, page_name(self));
}

/* Without sorting anew. The first choice is "none". */
static void offer_new_columns(ScResultView *self) {
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(self->sort_column));

    g_signal_handlers_block_by_func(self->sort_column, sort, self);
    for (guint i = 0; i < sc_table_n_columns(self->tables[0]); i++) {
        const char *name = sc_table_column(self->tables[0], i).name;
        if (g_strcmp0(gtk_string_list_get_string(names, i + 1), name) != 0)
            gtk_string_list_splice(names, i + 1, 0, (const char *[]){name, NULL});
    }
    g_signal_handlers_unblock_by_func(self->sort_column, sort, self);
}

void sc_result_view_widen(ScResultView *self, const ScResult *result) {
    g_return_if_fail(SC_IS_RESULT_VIEW(self) && self->tables[0] != NULL && result != NULL && result->tables[0] != NULL);

    g_autoptr(ScTable) narrower = self->tables[0];
    self->tables[0] = sc_table_ref(result->tables[0]);
    g_free(self->gap);
    self->gap = g_strdup(result->gap);

    if (self->tables[0] != narrower) {
        sc_table_view_widen(self->first, self->tables[0]);
        offer_new_columns(self);
    }
    show_footnote(self, self->tables[0]);
}

static void on_row_activated(ScResultView *self, guint row) {
    g_signal_emit_by_name(self, "row-activated", self->tables[0], row);
}

/* Saving */

typedef struct {
    ScTable *table;
    char *path;
} SaveTask;

static gboolean run_saving(SaveTask *task, const ScJob *job, GError **error) {
    static const char *const extensions[] = {
        [SC_FORMAT_TABLE] = "txt", [SC_FORMAT_CSV] = "csv", [SC_FORMAT_JSON] = "json", [SC_FORMAT_LATEX] = "tex", NULL};
    g_autofree char *extension = g_ascii_strdown(sc_file_extension(task->path), -1);
    ScFormat format = SC_FORMAT_CSV;

    return sc_choose(_("a table’s file extension"), extension, extensions, &format, error) &&
           sc_table_save(task->table, format, task->path, error);
}

static void clear_saving(SaveTask *task) {
    sc_table_unref(task->table);
    g_free(task->path);
}

static void ask_for_file(ScResultView *self, guint table);

static void on_saved(ScResultView *self, const SaveTask *task, const GError *error) {
    if (error) {
        sc_widget_alert(GTK_WIDGET(self), _("Cannot Save the Table"), error->message);
        return;
    }

    sc_widget_toast_saved(GTK_WIDGET(self), task->path);
    if (task->table == self->tables[0] && self->tables[1])
        ask_for_file(self, 1);
}

static void on_file_chosen(GtkWidget *view, char **paths) {
    static const ScWorkKind kind = SC_WORK_KIND(run_saving, on_saved, clear_saving);
    ScResultView *self = SC_RESULT_VIEW(view);
    ScTable *table = self->tables[self->table_to_save];
    if (!table)
        return;

    const SaveTask task = {.table = sc_table_ref(table), .path = g_strdup(paths[0])};
    sc_work_start_errand(&kind, SC_TASK(task), self);
}

static void ask_for_file(ScResultView *self, guint table) {
    static const char *const endings[] = {".csv", "-2.csv"};
    static const char *const titles[] = {N_("Save the Table as .csv, .tex, .json or .txt"),
                                         N_("Save the Second Table")};
    g_autofree char *name = g_strconcat(self->name, endings[table], NULL);

    self->table_to_save = table;
    sc_choose_files(GTK_WIDGET(self), SC_CHOOSE_NEW_FILE, _(titles[table]), name, on_file_chosen);
}

void sc_result_view_export(ScResultView *self) {
    g_return_if_fail(SC_IS_RESULT_VIEW(self));

    if (self->plot)
        g_signal_emit_by_name(self, "export",
                              &(ScResult){.name = self->name, .plot = self->plot, .origin = self->origin});
    else if (self->gap)
        sc_widget_toast(GTK_WIDGET(self), self->gap);
    else if (self->tables[0])
        ask_for_file(self, 0);
    else
        sc_widget_toast(GTK_WIDGET(self), _("There is nothing to export here"));
}

static void finalize(GObject *object) {
    drop_result(SC_RESULT_VIEW(object));

    G_OBJECT_CLASS(sc_result_view_parent_class)->finalize(object);
}

static void sc_result_view_class_init(ScResultViewClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScResultView, stack),       SC_CHILD(ScResultView, message),    SC_CHILD(ScResultView, footnote),
        SC_CHILD(ScResultView, plot_view),   SC_CHILD(ScResultView, first),      SC_CHILD(ScResultView, second),
        SC_CHILD(ScResultView, sort_column), SC_CHILD(ScResultView, descending), {NULL},
    };

    G_OBJECT_CLASS(class)->finalize = finalize;

    g_signal_new("export", SC_TYPE_RESULT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("row-activated", SC_TYPE_RESULT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_UINT);

    g_type_ensure(SC_TYPE_PLOT_VIEW);
    g_type_ensure(SC_TYPE_TABLE_VIEW);
    sc_class_use_template(GTK_WIDGET_CLASS(class), "result-view.ui", children);
}

static void sc_result_view_init(ScResultView *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    sc_drop_down_offer_search(self->sort_column);
    sc_drop_down_use_own_label(self->sort_column);
    SC_ON(self->sort_column, "notify::selected", sort, self);
    SC_ON(self->descending, "toggled", sort, self);
    SC_ON(self->first, "row-activated", on_row_activated, self);
}
