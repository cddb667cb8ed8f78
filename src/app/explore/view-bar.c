#include "app/explore/view-bar.h"

#include "app/explore/region-menu.h"
#include "app/widgets/widgets.h"
#include "route/groups.h"

enum { LEAST_REGIONS = 2 };

struct _ScViewBar {
    GtkBox parent;
    ScCursor *cursor;
    ScDocument *document; /* The cursor's. */

    /* From the template. */
    GtkMenuButton *colour;
    GtkWidget *show;
    GtkMenuButton *region;
    GtkAdjustment *spacing;
    GtkScale *spacing_scale;
    GtkWidget *spacing_box;
    GtkAdjustment *count;
    GtkWidget *count_box;
    GtkPopoverMenu *layout_popover;
    GMenu *colours;
    GMenu *sizes;
    GMenu *groupings;
    GMenu *marks;
    GMenu *settings;
};

G_DEFINE_FINAL_TYPE(ScViewBar, sc_view_bar, GTK_TYPE_BOX)

static void add_quantity(ScViewBar *self, const char *title, const char *name) {
    sc_menu_add_plain(self->colours, title, "win.color-by", name);
    if (sc_quantity_named(name) != SC_QUANTITY_REGION)
        sc_menu_add_plain(self->sizes, title, "win.size-by", name);
}

static void list_quantities(ScViewBar *self) {
    static const struct {
        ScQuantity quantity;
        const char *title;
    } own[] = {
        {.quantity = SC_QUANTITY_NONE, .title = N_("Nothing")},
        {.quantity = SC_QUANTITY_DISTANCE, .title = N_("Distance to the Goal")},
        {.quantity = SC_QUANTITY_REGION, .title = N_("Region")},
        {.quantity = SC_QUANTITY_BETWEENNESS, .title = N_("Betweenness")},
        {.quantity = SC_QUANTITY_VISITS, .title = N_("Visits")},
        {.quantity = SC_QUANTITY_TIME, .title = N_("Thinking Time")},
        {.quantity = SC_QUANTITY_SOLVED, .title = N_("Share Later Solved")},
        {.quantity = SC_QUANTITY_AWAY, .title = N_("Share of Moves Away")},
    };

    g_menu_remove_all(self->colours);
    g_menu_remove_all(self->sizes);
    for (guint i = 0; i < G_N_ELEMENTS(own); i++)
        add_quantity(self, _(own[i].title), sc_quantity_names[own[i].quantity]);

    const ScValues *values = sc_document_get_values(self->document);
    if (!values)
        return;

    g_auto(GStrv) columns = sc_values_columns(values);
    for (char **column = columns; *column; column++)
        if (sc_quantity_named(*column) == SC_QUANTITY_COLUMN)
            add_quantity(self, *column, *column);
}

static void on_count_changed(ScViewBar *self) {
    ScView view = *sc_document_get_view(self->document);

    view.look.n_regions = (guint)gtk_adjustment_get_value(self->count);
    view.look.region_plan = NULL;
    view.look.filter.passing_region = NULL;
    sc_document_set_view(self->document, &view);
}

/* The chosen number; or where a plan or the default decides, the number that there is. */
static guint count_regions(ScDocument *document) {
    const ScLook *look = &sc_document_get_view(document)->look;
    const ScScene *scene = sc_document_get_scene(document);

    if (look->n_regions > 0 && !look->region_plan)
        return look->n_regions;
    if (scene && scene->regions)
        return scene->regions->count;

    return SC_DEFAULT_REGIONS;
}

static void show_regions(ScViewBar *self) {
    g_signal_handlers_block_by_func(self->count, on_count_changed, self);
    gtk_adjustment_set_value(self->count, count_regions(self->document));
    g_signal_handlers_unblock_by_func(self->count, on_count_changed, self);

    const ScShow show = sc_document_get_view(self->document)->look.show;
    const gboolean shows_map = show == SC_SHOW_MAP;
    gtk_widget_set_visible(GTK_WIDGET(self->colour), !shows_map && show != SC_SHOW_STRATEGIES);
    gtk_widget_set_visible(self->show, !shows_map);
    gtk_widget_set_visible(GTK_WIDGET(self->region), shows_map);
}

static void make_region_menu(GtkMenuButton *button, gpointer bar) {
    g_autoptr(GMenuModel) menu = sc_region_menu_new(SC_VIEW_BAR(bar)->cursor);

    gtk_menu_button_set_menu_model(button, menu);
}

/* The slider holds the spacing's logarithm, so that halving and doubling are equal steps. */
static void on_spacing_changed(ScViewBar *self) {
    ScView view = *sc_document_get_view(self->document);

    view.spacing = round(100 * exp2(gtk_adjustment_get_value(self->spacing))) / 100;
    sc_document_set_view(self->document, &view);
}

static char *format_spacing(GtkScale *scale, double value, gpointer unused) {
    return g_strdup_printf("%.2f", exp2(value));
}

static void show_spacing(ScViewBar *self) {
    g_signal_handlers_block_by_func(self->spacing, on_spacing_changed, self);
    gtk_adjustment_set_value(self->spacing, log2(sc_document_get_view(self->document)->spacing));
    g_signal_handlers_unblock_by_func(self->spacing, on_spacing_changed, self);
}

static void list_groupings(ScViewBar *self) {
    g_menu_remove_all(self->groupings);
    sc_menu_add_plain(self->groupings, _("Nothing"), "win.compare", "");

    const ScRoutes *routes = sc_document_get_routes(self->document);
    if (!routes)
        return;

    g_auto(GStrv) names = sc_groups_choices(routes->plays);
    for (guint i = 0; names && names[i]; i++)
        sc_menu_add_plain(self->groupings, sc_groups_choice_title(names[i]), "win.compare", names[i]);
}

/* A section for the puzzle's metric, and one for its goal. */
static void list_settings(ScViewBar *self) {
    const ScPuzzle *puzzle = sc_document_get_inputs(self->document)->puzzle;
    g_menu_remove_all(self->settings);

    for (const ScSetting *setting = puzzle->settings; setting && setting->name; setting++) {
        if (!sc_setting_is_metric_or_goal(setting))
            continue;

        g_autoptr(GMenu) section = g_menu_new();
        g_autofree char *action = g_strconcat("win.", setting->name, NULL);
        g_auto(GStrv) choices = sc_setting_choices(setting);
        for (guint i = 0; choices[i]; i++)
            sc_menu_add_plain(section, _(setting->words[i].label), action, choices[i]);

        if (setting->kind == SC_SETTING_METRIC)
            g_menu_append_section(self->settings, _("One Move Is"), G_MENU_MODEL(section));
        else
            g_menu_append_section(self->settings, _("The Goal Is"), G_MENU_MODEL(section));
    }
}

void sc_view_bar_bind(ScViewBar *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_VIEW_BAR(self) && SC_IS_CURSOR(cursor));

    ScDocument *document = sc_cursor_get_document(cursor);
    self->cursor = g_object_ref(cursor);
    self->document = document;

    list_quantities(self);
    gtk_menu_button_set_create_popup_func(self->region, make_region_menu, self, NULL);

    SC_ON(document, "notify::levels", list_settings, self);
    SC_ON(document, "notify::values", list_quantities, self);
    SC_ON(document, "notify::space", list_groupings, self);
    SC_ON(document, "notify::choices", show_spacing, self);
    SC_ON(document, "notify::choices", show_regions, self);
    SC_ON(document, "notify::scene", show_regions, self);

    SC_ON(self->spacing, "value-changed", on_spacing_changed, self);
    SC_ON(self->count, "value-changed", on_count_changed, self);
}

static void finalize(GObject *object) {
    g_clear_object(&SC_VIEW_BAR(object)->cursor);

    G_OBJECT_CLASS(sc_view_bar_parent_class)->finalize(object);
}

static void sc_view_bar_class_init(ScViewBarClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScViewBar, colour),  SC_CHILD(ScViewBar, show),          SC_CHILD(ScViewBar, region),
        SC_CHILD(ScViewBar, spacing), SC_CHILD(ScViewBar, spacing_scale), SC_CHILD(ScViewBar, spacing_box),
        SC_CHILD(ScViewBar, count),   SC_CHILD(ScViewBar, count_box),     SC_CHILD(ScViewBar, layout_popover),
        SC_CHILD(ScViewBar, colours), SC_CHILD(ScViewBar, sizes),         SC_CHILD(ScViewBar, groupings),
        SC_CHILD(ScViewBar, marks),   SC_CHILD(ScViewBar, settings),      {NULL},
    };

    G_OBJECT_CLASS(class)->finalize = finalize;
    sc_class_use_template(GTK_WIDGET_CLASS(class), "view-bar.ui", children);
}

static void list_marks(ScViewBar *self) {
    for (const ScField *field = sc_look_fields; field->name; field++) {
        g_autofree char *action = g_strconcat("win.", sc_field_option(field), NULL);
        if (field->label)
            g_menu_append(self->marks, _(field->label), action);
    }
}

static void sc_view_bar_init(ScViewBar *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    list_marks(self);
    sc_menu_button_regain_focus(self->colour);

    gtk_popover_menu_add_child(self->layout_popover, self->spacing_box, "spacing");
    gtk_scale_set_format_value_func(self->spacing_scale, format_spacing, NULL, NULL);

    gtk_popover_menu_add_child(self->layout_popover, self->count_box, "regions");
    g_object_set(self->count, "lower", (double)LEAST_REGIONS, "upper", (double)SC_MAX_REGIONS, NULL);
}
