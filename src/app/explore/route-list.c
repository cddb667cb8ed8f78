#include "app/explore/route-list.h"

#include "app/explore/filter-bar.h"
#include "app/explore/filter-menu.h"
#include "app/widgets/messages.h"
#include "app/widgets/phrases.h"
#include "app/widgets/row-view.h"
#include "app/widgets/row.h"
#include "app/widgets/widgets.h"
#include "route/omissions.h"

struct _ScRouteList {
    GtkBox parent;
    ScCursor *cursor;
    ScDocument *document; /* The cursor's. */
    guint ticked[SC_MAX_HIGHLIGHTS];
    guint n_ticked;
    GArray *listed; /* The route of each row. */

    /* From the template. */
    GListStore *rows;
    GtkSingleSelection *selection;
    GtkWidget *list;
    GtkStack *stack;
    GtkCheckButton *all;
    GtkLabel *heading;
    GtkMenuButton *filter;
    ScFilterBar *filter_bar;
};

G_DEFINE_FINAL_TYPE(ScRouteList, sc_route_list, GTK_TYPE_BOX)

/* Highlights */

static void update_highlights(ScRouteList *self) {
    ScView view = *sc_document_get_view(self->document);
    ScLook *look = &view.look;

    look->n_highlights = self->n_ticked;
    memcpy(look->highlights, self->ticked, sizeof self->ticked);

    const guint followed = sc_cursor_get_route(self->cursor);
    if (followed != SC_NO_ROUTE && sc_look_find(look->highlights, look->n_highlights, followed) < 0)
        sc_look_toggle(look->highlights, &look->n_highlights, SC_MAX_HIGHLIGHTS, followed);

    sc_document_set_view(self->document, &view);
}

static void on_row_ticked(ScRouteList *self, GParamSpec *property, ScRow *row) {
    const gboolean was_ticked = sc_look_find(self->ticked, self->n_ticked, row->index) >= 0;
    if (row->active == was_ticked)
        return;

    if (sc_look_toggle(self->ticked, &self->n_ticked, SC_MAX_HIGHLIGHTS, row->index)) {
        update_highlights(self);
        return;
    }

    g_autofree char *refusal = g_strdup_printf(_("At most %d attempts can be highlighted"), SC_MAX_HIGHLIGHTS);
    sc_widget_toast(GTK_WIDGET(self), refusal);
    g_object_set(row, "active", FALSE, NULL);
}

static void on_check_toggled(GtkListItem *item, GtkCheckButton *check) {
    ScRow *row = gtk_list_item_get_item(item);
    if (!row || row->active == gtk_check_button_get_active(check))
        return;

    /* The tick may be refused. */
    g_object_set(row, "active", !row->active, NULL);
    gtk_check_button_set_active(check, row->active);
}

/* The rows */

static void set_up_item(ScRouteList *self, GtkListItem *item) {
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "tooltip-text", _("Keep highlighted"), NULL);

    SC_ON(check, "toggled", on_check_toggled, item);
    sc_row_view_set_up(item, check);
}

static void bind_item(ScRouteList *self, GtkListItem *item) {
    const ScRow *row = gtk_list_item_get_item(item);
    GtkWidget *check = sc_row_view_leading(item);

    gtk_accessible_update_property(GTK_ACCESSIBLE(check), GTK_ACCESSIBLE_PROPERTY_LABEL, row->title, -1);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), row->active);
}

static void fill_row(ScRow *row, gconstpointer data) {
    ScRouteList *self = (ScRouteList *)data;
    row->index = g_array_index(self->listed, guint, row->index);
    const ScRoutes *routes = sc_document_get_routes(self->document);
    const ScRoute *route = &routes->routes[row->index];
    const ScAttempt *attempt = route->attempt;

    row->title = g_strdup_printf("%s #%s", attempt->player, attempt->name);
    row->detail = sc_phrase_route(routes->space, route);
    row->active = sc_look_find(self->ticked, self->n_ticked, row->index) >= 0;
    SC_ON(row, "notify::active", on_row_ticked, self);
}

static guint count_routes(const ScRoutes *routes) {
    if (!routes)
        return 0;

    return routes->n_routes;
}

static char *describe_flow(const ScRoutes *routes, gboolean are_all) {
    ScOmissions omissions = {0};
    if (routes)
        sc_omissions_add(&omissions, routes);

    const guint count = count_routes(routes) - omissions.invalid_attempts;
    if (omissions.invalid_attempts > 0)
        return g_strdup_printf(SC_PLURAL("Flow of %u valid attempt", "Flow of %u valid attempts", count), count);

    if (!are_all)
        return g_strdup(_("Flow of these attempts"));

    return g_strdup_printf(SC_PLURAL("Flow of %u attempt", "Flow of all %u attempts", count), count);
}

/* The page of the stack. While a level is explored it is an empty list, which claims nothing. */
static const char *page_for(ScDocument *document) {
    if (count_routes(sc_document_get_routes(document)) > 0 || !sc_document_get_space(document))
        return "routes";
    if (sc_document_get_plays(document))
        return "unplayed";

    return "empty";
}

static void take_routes(ScRouteList *self) {
    const ScRoutes *routes = sc_document_get_routes(self->document);
    const guint count = count_routes(routes);

    if (count > 0 && routes->plays->simulated)
        gtk_label_set_text(self->heading, _("Simulated Routes"));
    else
        gtk_label_set_text(self->heading, _("Routes"));

    gtk_widget_set_visible(GTK_WIDGET(self->all), count > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->filter), count > 0);
    gtk_stack_set_visible_child_name(self->stack, page_for(self->document));

    self->n_ticked = 0;
    g_array_set_size(self->listed, 0);
    g_list_store_remove_all(self->rows);
}

/* The selected route is the cursor's tour */

static void on_selected(ScRouteList *self) {
    const ScRow *row = gtk_single_selection_get_selected_item(self->selection);

    if (row && row->index != sc_cursor_get_route(self->cursor))
        sc_cursor_follow(self->cursor, row->index, 0);
}

static void select_followed_route(ScRouteList *self) {
    const int position =
        sc_look_find((guint *)self->listed->data, self->listed->len, sc_cursor_get_route(self->cursor));
    if (position < 0) {
        gtk_single_selection_set_selected(self->selection, GTK_INVALID_LIST_POSITION);
        return;
    }

    gtk_single_selection_set_selected(self->selection, position);
    sc_list_reveal(self->list, position);
}

static void follow_tour(ScRouteList *self) {
    select_followed_route(self);

    if (sc_document_get_space(self->document))
        update_highlights(self);
}

/* The filter */

/* Without its row, an attempt could not be unticked. */
static void untick_hidden_routes(ScRouteList *self) {
    const guint n_before = self->n_ticked;

    for (guint i = self->n_ticked; i-- > 0;)
        if (!sc_document_picks(self->document, self->ticked[i]))
            sc_look_toggle(self->ticked, &self->n_ticked, SC_MAX_HIGHLIGHTS, self->ticked[i]);

    if (self->n_ticked < n_before)
        update_highlights(self);
}

static void list_picked_routes(ScRouteList *self) {
    const guint count = count_routes(sc_document_get_routes(self->document));

    g_list_store_remove_all(self->rows);
    g_array_set_size(self->listed, 0);
    for (guint route = 0; route < count; route++)
        if (sc_document_picks(self->document, route))
            g_array_append_val(self->listed, route);

    g_autofree char *flow = describe_flow(sc_document_get_picked(self->document), self->listed->len == count);
    gtk_check_button_set_label(self->all, flow);

    untick_hidden_routes(self);
    sc_rows_reset(self->rows, self->listed->len, fill_row, self);
    select_followed_route(self);
}

static void make_filter_menu(GtkMenuButton *button, gpointer list) {
    const ScRouteList *self = list;
    if (!sc_document_get_routes(self->document))
        return;

    g_autoptr(GMenuModel) menu = sc_filter_menu_new(self->cursor);
    gtk_menu_button_set_menu_model(button, menu);
    sc_menu_button_regain_focus(button);
}

/* The flow of all routes */

static gboolean shows_flow(ScRouteList *self) {
    return sc_document_get_view(self->document)->look.flow != SC_FLOW_NONE;
}

static void on_flow_toggled(ScRouteList *self) {
    const gboolean is_wanted = gtk_check_button_get_active(self->all);
    if (is_wanted == shows_flow(self))
        return;

    ScView view = *sc_document_get_view(self->document);
    if (is_wanted)
        view.look.flow = SC_FLOW_PLAYERS;
    else
        view.look.flow = SC_FLOW_NONE;

    sc_document_set_view(self->document, &view);
}

static void show_flow_choice(ScRouteList *self) {
    gtk_check_button_set_active(self->all, shows_flow(self));
}

void sc_route_list_bind(ScRouteList *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_ROUTE_LIST(self) && SC_IS_CURSOR(cursor));

    self->cursor = g_object_ref(cursor);
    self->document = sc_cursor_get_document(cursor);

    sc_filter_bar_bind(self->filter_bar, self->document);
    gtk_menu_button_set_create_popup_func(self->filter, make_filter_menu, self, NULL);

    SC_ON(self->document, "notify::space", take_routes, self);
    SC_ON(self->document, "notify::picked", list_picked_routes, self);
    SC_ON(self->document, "notify::choices", show_flow_choice, self);
    SC_ON(cursor, "tour-changed", follow_tour, self);
    SC_ON(self->selection, "notify::selected", on_selected, self);
    SC_ON(self->all, "toggled", on_flow_toggled, self);
}

static void finalize(GObject *object) {
    g_clear_object(&SC_ROUTE_LIST(object)->cursor);
    g_array_unref(SC_ROUTE_LIST(object)->listed);

    G_OBJECT_CLASS(sc_route_list_parent_class)->finalize(object);
}

static void sc_route_list_class_init(ScRouteListClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScRouteList, rows),   SC_CHILD(ScRouteList, selection),  SC_CHILD(ScRouteList, list),
        SC_CHILD(ScRouteList, stack),  SC_CHILD(ScRouteList, all),        SC_CHILD(ScRouteList, heading),
        SC_CHILD(ScRouteList, filter), SC_CHILD(ScRouteList, filter_bar), {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;

    g_type_ensure(SC_TYPE_ROW);
    g_type_ensure(SC_TYPE_FILTER_BAR);
    sc_class_use_template(widget_class, "route-list.ui", children);
    gtk_widget_class_bind_template_callback(widget_class, set_up_item);
    gtk_widget_class_bind_template_callback(widget_class, bind_item);
}

static void sc_route_list_init(ScRouteList *self) {
    self->listed = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
}
