#include "app/explore/explore-page.h"

#include "app/explore/key-view.h"
#include "app/explore/level-list.h"
#include "app/explore/playback-bar.h"
#include "app/explore/route-list.h"
#include "app/explore/state-panel.h"
#include "app/widgets/progress-view.h"
#include "app/widgets/widgets.h"
#include "route/groups.h"

struct _ScExplorePage {
    GtkBox parent;
    ScCursor *cursor;
    ScDocument *document; /* The cursor's. */

    /* From the template. */
    ScLevelList *levels;
    ScRouteList *routes;
    ScNetworkView *network;
    ScKeyView *keys;
    ScPlaybackBar *playback;
    ScStatePanel *state;
    ScProgressView *progress;
    GtkWidget *stopped;
    GtkAdjustment *spacing;
    GtkScale *spacing_scale;
    GtkWidget *spacing_box;
    GtkPopoverMenu *layout_popover;
    GMenu *groupings;
    GMenu *marks;
    GMenu *settings;
};

G_DEFINE_FINAL_TYPE(ScExplorePage, sc_explore_page, GTK_TYPE_BOX)

ScNetworkView *sc_explore_page_network(ScExplorePage *self) {
    g_return_val_if_fail(SC_IS_EXPLORE_PAGE(self), NULL);

    return self->network;
}

void sc_explore_page_find_level(ScExplorePage *self) {
    g_return_if_fail(SC_IS_EXPLORE_PAGE(self));

    sc_level_list_search(self->levels);
}

void sc_explore_page_focus_board(ScExplorePage *self) {
    g_return_if_fail(SC_IS_EXPLORE_PAGE(self));

    gtk_widget_grab_focus(GTK_WIDGET(self->state));
}

static void watch_work(ScExplorePage *self) {
    if (sc_document_busy_work(self->document))
        sc_progress_view_watch(self->progress, (ScBusyFunc)sc_document_busy_work, self->document);
}

/* The slider holds the spacing's logarithm, so that halving and doubling are equal steps. */
static void on_spacing_changed(ScExplorePage *self) {
    ScView view = *sc_document_get_view(self->document);

    view.spacing = round(100 * exp2(gtk_adjustment_get_value(self->spacing))) / 100;
    sc_document_set_view(self->document, &view);
}

static char *format_spacing(GtkScale *scale, double value, gpointer unused) {
    return g_strdup_printf("%.2f", exp2(value));
}

static void show_spacing(ScExplorePage *self) {
    g_signal_handlers_block_by_func(self->spacing, on_spacing_changed, self);
    gtk_adjustment_set_value(self->spacing, log2(sc_document_get_view(self->document)->spacing));
    g_signal_handlers_unblock_by_func(self->spacing, on_spacing_changed, self);
}

static void list_groupings(ScExplorePage *self) {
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
static void list_settings(ScExplorePage *self) {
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

void sc_explore_page_bind(ScExplorePage *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_EXPLORE_PAGE(self) && SC_IS_CURSOR(cursor));

    ScDocument *document = sc_cursor_get_document(cursor);
    self->cursor = g_object_ref(cursor);
    self->document = document;

    sc_level_list_bind(self->levels, document);
    sc_route_list_bind(self->routes, cursor);
    sc_network_view_bind(self->network, cursor);
    sc_key_view_bind(self->keys, document);
    sc_playback_bar_bind(self->playback, cursor);
    sc_state_panel_bind(self->state, cursor);

    SC_ON(document, "notify::levels", list_settings, self);
    SC_ON(document, "notify::busy", watch_work, self);
    SC_ON(document, "notify::choices", show_spacing, self);
    SC_ON(document, "notify::space", list_groupings, self);
    g_object_bind_property(document, "stopped", self->stopped, "visible", G_BINDING_SYNC_CREATE);

    SC_ON(self->progress, "cancel", sc_document_cancel, document);
    SC_ON(self->spacing, "value-changed", on_spacing_changed, self);
}

static void finalize(GObject *object) {
    g_clear_object(&SC_EXPLORE_PAGE(object)->cursor);

    G_OBJECT_CLASS(sc_explore_page_parent_class)->finalize(object);
}

static void sc_explore_page_class_init(ScExplorePageClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScExplorePage, levels),         SC_CHILD(ScExplorePage, routes),
        SC_CHILD(ScExplorePage, network),        SC_CHILD(ScExplorePage, keys),
        SC_CHILD(ScExplorePage, playback),       SC_CHILD(ScExplorePage, state),
        SC_CHILD(ScExplorePage, progress),       SC_CHILD(ScExplorePage, stopped),
        SC_CHILD(ScExplorePage, spacing),        SC_CHILD(ScExplorePage, spacing_scale),
        SC_CHILD(ScExplorePage, groupings),      SC_CHILD(ScExplorePage, marks),
        SC_CHILD(ScExplorePage, settings),       SC_CHILD(ScExplorePage, spacing_box),
        SC_CHILD(ScExplorePage, layout_popover), {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(SC_TYPE_LEVEL_LIST);
    g_type_ensure(SC_TYPE_ROUTE_LIST);
    g_type_ensure(SC_TYPE_NETWORK_VIEW);
    g_type_ensure(SC_TYPE_KEY_VIEW);
    g_type_ensure(SC_TYPE_PLAYBACK_BAR);
    g_type_ensure(SC_TYPE_STATE_PANEL);
    g_type_ensure(SC_TYPE_PROGRESS_VIEW);

    G_OBJECT_CLASS(class)->finalize = finalize;

    sc_class_use_template(widget_class, "explore-page.ui", children);
}

static void list_marks(ScExplorePage *self) {
    for (const ScField *field = sc_look_fields; field->name; field++) {
        g_autofree char *action = g_strconcat("win.", sc_field_option(field), NULL);
        if (field->label)
            g_menu_append(self->marks, _(field->label), action);
    }
}

static void sc_explore_page_init(ScExplorePage *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    list_marks(self);
    gtk_popover_menu_add_child(self->layout_popover, self->spacing_box, "spacing");
    gtk_scale_set_format_value_func(self->spacing_scale, format_spacing, NULL, NULL);
}
