#include "app/analyse/contents.h"

#include "base/i18n.h"

static const ScContentsEntry *entry_of(GtkListBoxRow *row) {
    return g_object_get_data(G_OBJECT(row), "entry");
}

static void free_entry(ScContentsEntry *entry) {
    g_free(entry->title);
    g_free(entry);
}

static const char *section_of(GtkListBoxRow *row) {
    if (entry_of(row)->is_query)
        return _("Your Own");

    return entry_of(row)->item.is_plot ? _("Plots") : _("Tables");
}

static void head_section(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused) {
    if (before && g_str_equal(section_of(before), section_of(row))) {
        gtk_list_box_row_set_header(row, NULL);
    } else if (!gtk_list_box_row_get_header(row)) {
        GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", section_of(row), "xalign", 0.0, "css-classes",
                                          (const char *[]){"heading", "section", NULL}, NULL);
        gtk_list_box_row_set_header(row, heading);
    }
}

void sc_contents_set_up(GtkListBox *list) {
    g_return_if_fail(GTK_IS_LIST_BOX(list));

    gtk_list_box_set_header_func(list, head_section, NULL, NULL);
}

/* At or after an index; or NULL. */
static GtkListBoxRow *find_row(GtkListBox *list, const char *key, int first) {
    GtkListBoxRow *row = NULL;
    for (int i = first; (row = gtk_list_box_get_row_at_index(list, i)); i++)
        if (entry_of(row)->item.key == key)
            break;

    return row;
}

/* Takes the entry's title. */
static void fill_row(GtkListBoxRow *row, ScContentsEntry entry) {
    GtkWidget *label = gtk_list_box_row_get_child(row);
    g_object_set_data_full(G_OBJECT(row), "entry", g_memdup2(&entry, sizeof entry), (GDestroyNotify)free_entry);

    const gboolean is_absent = entry.item.is_awaited && !entry.item.table.table;
    g_autofree char *text = g_strconcat(entry.title, is_absent ? "\u00a0…" : "", NULL);
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);

    if (is_absent || (entry.item.plot.plot && sc_plot_need(entry.item.plot.plot)))
        gtk_widget_add_css_class(label, "dim-label");
    else
        gtk_widget_remove_css_class(label, "dim-label");
}

static void remove_rows(GtkListBox *list, int first, const GtkListBoxRow *end) {
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(list, first)) != end;)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

/* Entries never change their order, so the rows before this one's are of entries that did not come after all. */
static void put_entry(GtkListBox *list, int index, ScContentsEntry entry) {
    GtkListBoxRow *row = find_row(list, entry.item.key, index);
    if (row) {
        remove_rows(list, index, row);
        fill_row(row, entry);
        return;
    }

    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);
    row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
    fill_row(row, entry);
    gtk_list_box_insert(list, GTK_WIDGET(row), index);
}

/* Queries begin with the table of levels, so they wait for the whole of it. */
static ScContentsEntry query_entry(ScQueryKind query, const ScAnalysisItem *levels) {
    static const char *const titles[] = {
        [SC_QUERY_PLOT] = N_("Plot any columns"),
        [SC_QUERY_CORRELATE] = N_("Correlate"),
        [SC_QUERY_REGRESS] = N_("Regress"),
    };

    return (ScContentsEntry){
        .item = {.key = g_intern_string(titles[query]), .stage = levels->stage, .is_awaited = levels->is_awaited},
        .is_query = TRUE,
        .query = query,
        .title = g_strdup(_(titles[query])),
    };
}

void sc_contents_update(GtkListBox *list, const GArray *items) {
    g_return_if_fail(GTK_IS_LIST_BOX(list) && items != NULL && items->len > 0);

    const ScAnalysisItem *first = &g_array_index(items, ScAnalysisItem, 0);
    const ScAnalysisItem *end = first + items->len;
    const ScAnalysisItem *item = first;
    int index = 0;

    for (; item < end && !item->is_plot; item++)
        put_entry(list, index++, (ScContentsEntry){.item = *item, .title = g_strdup(_(item->table.title))});
    for (ScQueryKind query = 0; query <= SC_QUERY_REGRESS; query++)
        put_entry(list, index++, query_entry(query, first));
    for (; item < end; item++)
        put_entry(list, index++, (ScContentsEntry){.item = *item, .title = sc_named_plot_title(&item->plot)});

    remove_rows(list, index, NULL);
}

const ScContentsEntry *sc_contents_selected(GtkListBox *list) {
    g_return_val_if_fail(GTK_IS_LIST_BOX(list), NULL);

    GtkListBoxRow *row = gtk_list_box_get_selected_row(list);
    return row ? entry_of(row) : NULL;
}

gboolean sc_contents_select(GtkListBox *list, const char *key) {
    g_return_val_if_fail(GTK_IS_LIST_BOX(list), FALSE);

    GtkListBoxRow *row = find_row(list, key, 0);
    if (row && !gtk_list_box_row_is_selected(row))
        gtk_list_box_select_row(list, row);

    return row != NULL;
}
