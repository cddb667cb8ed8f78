/* Reading the user's own table of values, whose columns can colour and size the network. */
#include "app/document/document-private.h"
#include "base/error.h"

typedef struct {
    char *path;
    ScTextOptions options;
    ScValues *values;
} ValuesTask;

static gboolean run_values_task(ValuesTask *task, const ScJob *job, GError **error) {
    task->values = sc_values_load(task->path, &task->options, NULL, error);
    return task->values != NULL;
}

static void clear_values_task(ValuesTask *task) {
    g_free(task->path);
    g_clear_pointer(&task->values, sc_values_unref);
}

static gboolean is_column(const char *name) {
    return sc_quantity_named(name) == SC_QUANTITY_COLUMN;
}

/* Interned; NULL if all are named like the program's own quantities. */
static const char *first_column(char **columns) {
    for (char **column = columns; *column; column++)
        if (is_column(*column))
            return g_intern_string(*column);

    return NULL;
}

static void on_values_read(ScDocument *self, ValuesTask *task, const GError *error) {
    if (error) {
        sc_document_update_activity(self);
        g_signal_emit_by_name(self, "failed", _("Cannot Read the Table"), error);
        return;
    }

    g_clear_pointer(&self->values, sc_values_unref);
    self->values = g_steal_pointer(&task->values);
    g_object_notify(G_OBJECT(self), "values");

    /* A table that was edited and opened again keeps its chosen columns. */
    g_auto(GStrv) columns = sc_values_columns(self->values);
    ScView view = self->choices.view;
    ScLook *look = &view.look;
    if (!is_column(look->color_by) || !g_strv_contains((const char *const *)columns, look->color_by))
        look->color_by = first_column(columns);
    if (is_column(look->size_by) && !g_strv_contains((const char *const *)columns, look->size_by))
        look->size_by = NULL;

    sc_document_set_view(self, &view);
    sc_document_build_scene(self);
    sc_document_update_activity(self);
}

void sc_document_open_values(ScDocument *self, const char *path) {
    static const ScWorkKind kind = SC_WORK_KIND(run_values_task, on_values_read, clear_values_task);
    g_return_if_fail(SC_IS_DOCUMENT(self) && path != NULL);

    const ValuesTask task = {.path = g_strdup(path), .options = self->choices.inputs.reading.text};
    sc_document_start_work(self, &self->reading_values, &kind, SC_TASK(task));
}
