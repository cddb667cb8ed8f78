#include "app/import/role-grid.h"

#include "app/widgets/widgets.h"

enum { MOST_COLUMNS = 200, WIDEST_CELL_CHARS = 20, LONGEST_CELL_CHARS = 200 };
enum { NAME_ROW, ROLE_ROW, FIRST_DATA_ROW };

struct _ScRoleGrid {
    AdwBin parent;
    GtkGrid *grid;
    ScTable *rows;   /* NULL at first. */
    GArray *columns; /* int: the log's column at each place of the grid. */
    ScMapping mapping;
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(ScRoleGrid, sc_role_grid, ADW_TYPE_BIN)

const ScMapping *sc_role_grid_get_mapping(ScRoleGrid *self) {
    g_return_val_if_fail(SC_IS_ROLE_GRID(self), NULL);

    return &self->mapping;
}

/* The first choice is no role, and the roles follow in their order. */
static void show_roles(ScRoleGrid *self) {
    self->is_updating = TRUE;

    for (int place = 0; place < (int)self->columns->len; place++) {
        const ScRole role = sc_mapping_role_of(&self->mapping, g_array_index(self->columns, int, place));
        GtkWidget *choice = gtk_grid_get_child_at(self->grid, place, ROLE_ROW);

        gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), (role + 1) % (SC_N_ROLES + 1));
        if (role == SC_N_ROLES)
            gtk_widget_add_css_class(choice, "no-role");
        else
            gtk_widget_remove_css_class(choice, "no-role");
    }

    self->is_updating = FALSE;
}

static gboolean is_time(ScRole role) {
    return role >= SC_ROLE_DURATION && role <= SC_ROLE_TIME;
}

static void on_role_chosen(ScRoleGrid *self, GParamSpec *property, GtkDropDown *choice) {
    if (self->is_updating)
        return;

    int place = 0;
    gtk_grid_query_child(self->grid, GTK_WIDGET(choice), &place, NULL, NULL, NULL);
    const int column = g_array_index(self->columns, int, place);
    const guint selected = gtk_drop_down_get_selected(choice);

    const gboolean gives_time = selected > 0 && is_time(selected - 1);
    for (ScRole role = 0; role < SC_N_ROLES; role++)
        if (self->mapping.columns[role] == column || (gives_time && is_time(role)))
            self->mapping.columns[role] = -1;
    if (selected > 0)
        self->mapping.columns[selected - 1] = column;

    show_roles(self);
    g_signal_emit_by_name(self, "changed");
}

static GtkWidget *new_cell(const char *text) {
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_CELL_CHARS));
    GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "label", start, "xalign", 0.0, "single-line-mode", TRUE, NULL);

    if (g_utf8_strlen(start, -1) > WIDEST_CELL_CHARS)
        g_object_set(cell, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", WIDEST_CELL_CHARS, "max-width-chars",
                     WIDEST_CELL_CHARS, "tooltip-text", start, NULL);

    return cell;
}

static GtkWidget *new_role_choice(ScRoleGrid *self, const char *column_name) {
    const char *titles[SC_N_ROLES + 2] = {_("No role")};
    for (ScRole role = 0; role < SC_N_ROLES; role++)
        titles[role + 1] = _(sc_role_title(role));

    GtkWidget *choice = gtk_drop_down_new_from_strings(titles);
    g_autofree char *label = g_strdup_printf(_("Role of the column “%s”"), column_name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    sc_drop_down_use_own_label(GTK_DROP_DOWN(choice));
    gtk_widget_set_name(choice, column_name);

    SC_ON(choice, "notify::selected", on_role_chosen, self);
    return choice;
}

static void add_columns(ScRoleGrid *self, gboolean with_role) {
    for (int column = 0; column < (int)sc_table_n_columns(self->rows) && self->columns->len < MOST_COLUMNS; column++) {
        if ((sc_mapping_role_of(&self->mapping, column) < SC_N_ROLES) != with_role)
            continue;

        const char *name = sc_table_column(self->rows, column).name;
        GtkWidget *head = new_cell(name);
        gtk_widget_add_css_class(head, "heading");

        gtk_grid_attach(self->grid, head, (int)self->columns->len, NAME_ROW, 1, 1);
        gtk_grid_attach(self->grid, new_role_choice(self, name), (int)self->columns->len, ROLE_ROW, 1, 1);
        g_array_append_val(self->columns, column);
    }
}

static void add_cells(ScRoleGrid *self) {
    for (int row = 0; row < (int)sc_table_n_rows(self->rows); row++) {
        for (int place = 0; place < (int)self->columns->len; place++) {
            const ScValue value = sc_table_get(self->rows, row, g_array_index(self->columns, int, place));
            gtk_grid_attach(self->grid, new_cell(value.known ? value.text : ""), place, FIRST_DATA_ROW + row, 1, 1);
        }
    }
}

static gboolean have_same_columns(const ScTable *a, const ScTable *b) {
    if (sc_table_n_columns(a) != sc_table_n_columns(b))
        return FALSE;

    for (guint column = 0; column < sc_table_n_columns(a); column++)
        if (!g_str_equal(sc_table_column(a, column).name, sc_table_column(b, column).name))
            return FALSE;

    return TRUE;
}

void sc_role_grid_show(ScRoleGrid *self, const ScLogPreview *preview) {
    g_return_if_fail(SC_IS_ROLE_GRID(self) && preview != NULL);

    /* The choices stay if they can, since one of them may have the focus. */
    const gboolean keeps_heads = self->rows && have_same_columns(self->rows, preview->rows);
    const int first_stale_row = keeps_heads ? FIRST_DATA_ROW : NAME_ROW;
    while (gtk_grid_get_child_at(self->grid, 0, first_stale_row))
        gtk_grid_remove_row(self->grid, first_stale_row);

    g_clear_pointer(&self->rows, sc_table_unref);
    self->rows = sc_table_ref(preview->rows);
    self->mapping = preview->mapping;

    if (!keeps_heads) {
        g_array_set_size(self->columns, 0);
        add_columns(self, TRUE);
        add_columns(self, FALSE);
    }

    add_cells(self);
    show_roles(self);
}

static void finalize(GObject *object) {
    ScRoleGrid *self = SC_ROLE_GRID(object);

    g_clear_pointer(&self->rows, sc_table_unref);
    g_array_unref(self->columns);

    G_OBJECT_CLASS(sc_role_grid_parent_class)->finalize(object);
}

static void sc_role_grid_class_init(ScRoleGridClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;

    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "rolegrid");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("changed", SC_TYPE_ROLE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sc_role_grid_init(ScRoleGrid *self) {
    self->columns = g_array_new(FALSE, FALSE, sizeof(int));
    self->grid = GTK_GRID(gtk_grid_new());

    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", self->grid, "scroll-to-focus", TRUE, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "overlay-scrolling", FALSE, NULL));
}
