#include "app/analyse/table-view.h"

#include "app/widgets/list-scroller.h"
#include "app/widgets/row.h"
#include "app/widgets/widgets.h"
#include "measure/measures.h"
#include "table/write.h"

enum { WIDEST_CELL_CHARS = 48, SAMPLED_ROWS = 500 };

/* About what a wide window shows. Cells are slow to make, so the other columns follow once these are painted. */
enum { FIRST_COLUMNS = 16 };

struct _ScTableView {
    AdwBin parent;
    GtkColumnView *view; /* NULL without a table. */
    ScTable *unfinished; /* The table, while columns of it are missing. Those that are there keep it alive. */
    guint finishing;     /* The source that will add them. */
};

G_DEFINE_FINAL_TYPE(ScTableView, sc_table_view, ADW_TYPE_BIN)

/* A column of a table that it keeps alive. */
typedef struct {
    ScTable *table;
    guint index;
    guint n_chars;
    GHashTable *keys; /* From a text to its key for sorting. NULL until the column is sorted. */
} Column;

static void free_column(gpointer data) {
    Column *column = data;

    g_clear_pointer(&column->keys, g_hash_table_unref);
    sc_table_unref(column->table);
    g_free(column);
}

static Column *new_column(ScTable *table, guint index) {
    const Column column = {.table = sc_table_ref(table), .index = index};

    return g_memdup2(&column, sizeof column);
}

static ScValue value_in(const Column *column, const ScRow *row) {
    return sc_table_get(column->table, row->index, column->index);
}

/* From rows all over the table, with some room to spare. A longer text is cut, and has a tooltip. */
static guint widest_cell(const ScTable *table, guint column) {
    const guint n_rows = sc_table_n_rows(table);
    g_autoptr(GString) text = g_string_new(NULL);
    glong widest = 1;

    for (guint row = 0; row < n_rows; row += 1 + n_rows / SAMPLED_ROWS) {
        sc_value_display(sc_table_get(table, row, column), g_string_truncate(text, 0));
        widest = MAX(widest, g_utf8_strlen(text->str, -1));
    }

    return MIN(widest + 1 + widest / 8, WIDEST_CELL_CHARS);
}

/* A view keeps some thousands of cells. Labels would each lay out their text to be measured. */
static void set_up_cell(GtkListItemFactory *factory, GtkListItem *item, const Column *column) {
    GtkInscription *cell = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 0.0, "min-chars", column->n_chars,
                                        "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

    if (sc_table_column(column->table, column->index).type != SC_TYPE_TEXT)
        gtk_inscription_set_xalign(cell, 1);

    gtk_list_item_set_child(item, GTK_WIDGET(cell));
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *item, const Column *column) {
    GtkWidget *cell = gtk_list_item_get_child(item);
    g_autoptr(GString) text = g_string_new(NULL);

    sc_value_display(value_in(column, gtk_list_item_get_item(item)), text);
    gtk_inscription_set_text(GTK_INSCRIPTION(cell), text->str);

    const gboolean may_be_cut = g_utf8_strlen(text->str, -1) >= column->n_chars;
    if (may_be_cut)
        gtk_widget_set_tooltip_text(cell, text->str);
    else if (gtk_widget_get_has_tooltip(cell))
        gtk_widget_set_tooltip_text(cell, NULL);
}

/* A key takes far longer to make than to compare, so the column keeps that of each text. */
static const char *order_key(Column *column, const char *text) {
    if (!column->keys)
        column->keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    char *key = g_hash_table_lookup(column->keys, text);
    if (!key) {
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        key = g_utf8_collate_key_for_filename(valid, -1);
        g_hash_table_insert(column->keys, g_strdup(text), key);
    }

    return key;
}

/* Unknown values come first. Numbers inside texts count by their value, so that attempt 10 follows attempt 9. */
static int compare_rows(gconstpointer a, gconstpointer b, gpointer column) {
    const ScValue first = value_in(column, a);
    const ScValue second = value_in(column, b);

    if (!first.known || !second.known)
        return !!first.known - !!second.known;
    if (first.type == SC_TYPE_TEXT)
        return gtk_ordering_from_cmpfunc(strcmp(order_key(column, first.text), order_key(column, second.text)));

    return (sc_value_number(first) > sc_value_number(second)) - (sc_value_number(first) < sc_value_number(second));
}

static GtkListItemFactory *new_cell_factory(ScTable *table, guint index) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    Column *column = new_column(table, index);
    column->n_chars = widest_cell(table, index);

    g_object_set_data_full(G_OBJECT(factory), "column", column, free_column);
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), column);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), column);
    return factory;
}

static void add_column(GtkColumnView *view, ScTable *table, guint index) {
    g_autoptr(GtkColumnViewColumn) column =
        gtk_column_view_column_new(sc_table_column(table, index).name, new_cell_factory(table, index));
    g_autoptr(GtkCustomSorter) sorter = gtk_custom_sorter_new(compare_rows, new_column(table, index), free_column);

    gtk_column_view_column_set_sorter(column, GTK_SORTER(sorter));
    gtk_column_view_column_set_resizable(column, TRUE);
    gtk_column_view_insert_column(view, index, column);
}

/* GTK has no call for a column's tooltip. The heads are the children of the view's first child. */
static void explain_columns(GtkColumnView *view, const ScTable *table) {
    GtkWidget *head = gtk_widget_get_first_child(gtk_widget_get_first_child(GTK_WIDGET(view)));

    for (guint i = 0; head && i < sc_table_n_columns(table); i++, head = gtk_widget_get_next_sibling(head))
        gtk_widget_set_tooltip_text(head, sc_measure_description(sc_table_column(table, i).name));
}

static void add_rows(GtkColumnView *view, guint count) {
    GListStore *rows = g_list_store_new(SC_TYPE_ROW);
    sc_rows_reset(rows, count, NULL, NULL);

    GtkSortListModel *sorted =
        gtk_sort_list_model_new(G_LIST_MODEL(rows), g_object_ref(gtk_column_view_get_sorter(view)));
    g_autoptr(GtkSelectionModel) selection = GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(sorted)));
    gtk_column_view_set_model(view, selection);
}

static void on_activate(ScTableView *self, guint position, GtkColumnView *view) {
    g_autoptr(ScRow) row = g_list_model_get_item(G_LIST_MODEL(gtk_column_view_get_model(view)), position);

    g_signal_emit_by_name(self, "row-activated", row->index);
}

static void stop_finishing(ScTableView *self) {
    g_clear_handle_id(&self->finishing, g_source_remove);
    self->unfinished = NULL;
}

void sc_table_view_widen(ScTableView *self, ScTable *table) {
    g_return_if_fail(SC_IS_TABLE_VIEW(self) && self->view != NULL && table != NULL);

    stop_finishing(self);
    for (guint index = 0; index < sc_table_n_columns(table); index++) {
        g_autoptr(GtkColumnViewColumn) shown = g_list_model_get_item(gtk_column_view_get_columns(self->view), index);
        if (!shown || !g_str_equal(gtk_column_view_column_get_title(shown), sc_table_column(table, index).name))
            add_column(self->view, table, index);
    }

    explain_columns(self->view, table);
}

static gboolean finish_columns(gpointer view) {
    ScTableView *self = view;

    sc_table_view_widen(self, self->unfinished);
    return G_SOURCE_REMOVE;
}

void sc_table_view_sort(ScTableView *self, guint index, GtkSortType order) {
    g_return_if_fail(SC_IS_TABLE_VIEW(self));

    if (!self->view)
        return;
    if (self->unfinished)
        finish_columns(self);

    g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(gtk_column_view_get_columns(self->view), index);
    gtk_column_view_sort_by_column(self->view, column, order);
    sc_list_reveal(gtk_widget_get_last_child(GTK_WIDGET(self->view)), 0);
}

void sc_table_view_show(ScTableView *self, ScTable *table) {
    g_return_if_fail(SC_IS_TABLE_VIEW(self));

    stop_finishing(self);
    self->view = NULL;
    adw_bin_set_child(ADW_BIN(self), NULL);
    if (!table)
        return;

    self->view =
        g_object_new(GTK_TYPE_COLUMN_VIEW, "single-click-activate", TRUE, "show-column-separators", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "data-table");
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "numeric");
    SC_ON(self->view, "activate", on_activate, self);

    for (guint index = 0; index < MIN(sc_table_n_columns(table), FIRST_COLUMNS); index++)
        add_column(self->view, table, index);
    explain_columns(self->view, table);
    add_rows(self->view, sc_table_n_rows(table));

    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(SC_TYPE_LIST_SCROLLER, "list", self->view, "hexpand", TRUE, "vexpand", TRUE, NULL));

    if (sc_table_n_columns(table) > FIRST_COLUMNS) {
        self->unfinished = table;
        self->finishing = g_idle_add(finish_columns, self);
    }
}

static void dispose(GObject *object) {
    stop_finishing(SC_TABLE_VIEW(object));

    G_OBJECT_CLASS(sc_table_view_parent_class)->dispose(object);
}

static void sc_table_view_class_init(ScTableViewClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;

    g_signal_new("row-activated", SC_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
}

static void sc_table_view_init(ScTableView *self) {}
