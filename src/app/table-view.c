#include "app/table-view.h"

#include "app/row.h"
#include "app/widgets.h"
#include "table/write.h"

#define WIDEST_CELL_CHARS 48

struct _ScTableView {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(ScTableView, sc_table_view, ADW_TYPE_BIN)

/* A column of a table that it keeps alive. */
typedef struct {
    ScTable *table;
    guint index;
} Column;

static void free_column(gpointer data) {
    sc_table_unref(((Column *)data)->table);
    g_free(data);
}

static Column *new_column(ScTable *table, guint index) {
    return g_memdup2(&(Column){sc_table_ref(table), index}, sizeof(Column));
}

static void set_up_cell(GtkListItemFactory *factory, GtkListItem *item, const Column *column) {
    const gboolean is_text = sc_table_column(column->table, column->index).type == SC_TYPE_TEXT;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", is_text ? 0.0 : 1.0, "single-line-mode", TRUE, NULL);
    gtk_widget_add_css_class(label, "numeric");
    gtk_list_item_set_child(item, label);
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *item, const Column *column) {
    GtkWidget *label = gtk_list_item_get_child(item);
    g_autoptr(GString) text = g_string_new(NULL);
    sc_value_display(sc_table_get(column->table, SC_ROW(gtk_list_item_get_item(item))->index, column->index), text);
    const gboolean too_long = g_utf8_strlen(text->str, -1) > WIDEST_CELL_CHARS;
    g_object_set(label, "label", text->str, "ellipsize", too_long ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
                 "width-chars", too_long ? WIDEST_CELL_CHARS : -1, "max-width-chars", WIDEST_CELL_CHARS, "tooltip-text",
                 too_long ? text->str : NULL, NULL);
}

/* Numbers inside texts count by their value, so that attempt 10 follows attempt 9. */
static int compare_rows(gconstpointer a, gconstpointer b, gpointer data) {
    const Column *column = data;
    const ScValue first = sc_table_get(column->table, ((const ScRow *)a)->index, column->index);
    const ScValue second = sc_table_get(column->table, ((const ScRow *)b)->index, column->index);
    if (!first.known || !second.known)
        return !!first.known - !!second.known;
    if (first.type == SC_TYPE_TEXT)
        return gtk_ordering_from_cmpfunc(strverscmp(first.text, second.text));
    return (sc_value_number(first) > sc_value_number(second)) - (sc_value_number(first) < sc_value_number(second));
}

static void add_column(GtkColumnView *view, ScTable *table, guint index) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    Column *shown = new_column(table, index);
    g_object_set_data_full(G_OBJECT(factory), "column", shown, free_column);
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), shown);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), shown);
    GtkColumnViewColumn *column = gtk_column_view_column_new(sc_table_column(table, index).name, factory);
    GtkCustomSorter *sorter = gtk_custom_sorter_new(compare_rows, new_column(table, index), free_column);
    gtk_column_view_column_set_sorter(column, GTK_SORTER(sorter));
    gtk_column_view_column_set_resizable(column, TRUE);
    gtk_column_view_append_column(view, column);
    g_object_unref(sorter);
    g_object_unref(column);
}

static void on_activate(ScTableView *self, guint position, GtkColumnView *view) {
    g_autoptr(ScRow) row = g_list_model_get_item(G_LIST_MODEL(gtk_column_view_get_model(view)), position);
    g_signal_emit_by_name(self, "row-activated", row->index);
}

void sc_table_view_show(ScTableView *self, ScTable *table) {
    adw_bin_set_child(ADW_BIN(self), NULL);
    if (!table)
        return;
    GtkColumnView *view =
        g_object_new(GTK_TYPE_COLUMN_VIEW, "single-click-activate", TRUE, "show-column-separators", TRUE, NULL);
    GListStore *rows = g_list_store_new(SC_TYPE_ROW);
    for (guint index = 0; index < sc_table_n_columns(table); index++)
        add_column(view, table, index);
    sc_rows_reset(rows, sc_table_n_rows(table), NULL, NULL);
    GtkSortListModel *sorted =
        gtk_sort_list_model_new(G_LIST_MODEL(rows), g_object_ref(gtk_column_view_get_sorter(view)));
    g_autoptr(GtkSelectionModel) selection = GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(sorted)));
    gtk_column_view_set_model(view, selection);
    gtk_widget_add_css_class(GTK_WIDGET(view), "data-table");
    SC_ON(view, "activate", on_activate, self);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hexpand", TRUE, "vexpand", TRUE, NULL));
}

static void sc_table_view_class_init(ScTableViewClass *class) {
    g_signal_new("row-activated", SC_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
}

static void sc_table_view_init(ScTableView *self) {}
