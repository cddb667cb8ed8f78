#include "app/explore/explore-page.h"

#include "app/explore/key-view.h"
#include "app/explore/level-list.h"
#include "app/explore/map-view.h"
#include "app/explore/playback-bar.h"
#include "app/explore/route-list.h"
#include "app/explore/state-panel.h"
#include "app/explore/strategy-list.h"
#include "app/explore/view-bar.h"
#include "app/widgets/progress-view.h"
#include "app/widgets/widgets.h"
#include "render/map.h"

struct _ScExplorePage {
    GtkBox parent;
    ScCursor *cursor;
    ScDocument *document; /* The cursor's. */

    /* From the template. */
    ScLevelList *levels;
    ScRouteList *routes;
    GtkStack *pictures;
    ScNetworkView *network;
    GtkWidget *map_page;
    GtkLabel *finding;
    ScMapView *map;
    ScStrategyList *strategies;
    ScKeyView *keys;
    ScPlaybackBar *playback;
    ScStatePanel *state;
    ScProgressView *progress;
    GtkWidget *stopped;
    ScViewBar *view_bar;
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

static gboolean shows_map(ScExplorePage *self) {
    return gtk_stack_get_visible_child(self->pictures) == self->map_page;
}

void sc_explore_page_focus_picture(ScExplorePage *self) {
    g_return_if_fail(SC_IS_EXPLORE_PAGE(self));

    if (shows_map(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->map));
    else
        gtk_widget_grab_focus(gtk_stack_get_visible_child(self->pictures));
}

void sc_explore_page_zoom(ScExplorePage *self, double factor) {
    g_return_if_fail(SC_IS_EXPLORE_PAGE(self));

    if (shows_map(self))
        sc_map_view_zoom(self->map, factor);
    else if (gtk_widget_get_mapped(GTK_WIDGET(self->network)))
        sc_network_view_zoom(self->network, factor);
}

void sc_explore_page_fit(ScExplorePage *self) {
    g_return_if_fail(SC_IS_EXPLORE_PAGE(self));

    if (shows_map(self))
        sc_map_view_zoom(self->map, 0);
    else
        sc_viewport_fit(sc_network_view_viewport(self->network));
}

static GtkWidget *picture_for(ScExplorePage *self, ScShow show) {
    if (show == SC_SHOW_MAP)
        return self->map_page;
    if (show == SC_SHOW_STRATEGIES)
        return GTK_WIDGET(self->strategies);

    return GTK_WIDGET(self->network);
}

/* The map or the strategies come as soon as they are chosen, so that no network flashes up before them. They stay until
 * there is a scene that the network can draw. */
static void choose_picture(ScExplorePage *self) {
    const ScScene *scene = sc_document_get_scene(self->document);
    GtkWidget *wanted = picture_for(self, sc_document_get_view(self->document)->look.show);
    if (scene && wanted == GTK_WIDGET(self->network))
        wanted = picture_for(self, scene->look.show);
    if (wanted == gtk_stack_get_visible_child(self->pictures))
        return;

    const gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->pictures)) != NULL;
    gtk_stack_set_visible_child(self->pictures, wanted);

    /* Or it was in a menu that has just been hidden. */
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    const gboolean lost_focus = !focus || !gtk_widget_get_mapped(focus);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && (had_focus || lost_focus))
        sc_explore_page_focus_picture(self);
}

static void show_finding(ScExplorePage *self) {
    const ScScene *scene = sc_document_get_scene(self->document);
    if (!scene || scene->look.show != SC_SHOW_MAP) {
        gtk_label_set_text(self->finding, "");
        return;
    }

    g_autofree char *finding = sc_map_finding(scene);
    gtk_label_set_text(self->finding, finding);
}

static void show_map_keys(ScExplorePage *self) {
    sc_key_view_show_map_keys(self->keys, sc_map_view_get_keys(self->map));
}

static void watch_work(ScExplorePage *self) {
    if (sc_document_busy_work(self->document))
        sc_progress_view_watch(self->progress, (ScBusyFunc)sc_document_busy_work, self->document);
}

void sc_explore_page_bind(ScExplorePage *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_EXPLORE_PAGE(self) && SC_IS_CURSOR(cursor));

    ScDocument *document = sc_cursor_get_document(cursor);
    self->cursor = g_object_ref(cursor);
    self->document = document;

    sc_level_list_bind(self->levels, document);
    sc_route_list_bind(self->routes, cursor);
    sc_view_bar_bind(self->view_bar, cursor);
    sc_network_view_bind(self->network, cursor);
    sc_map_view_bind(self->map, cursor);
    sc_strategy_list_bind(self->strategies, cursor);
    sc_key_view_bind(self->keys, document);
    sc_playback_bar_bind(self->playback, cursor);
    sc_state_panel_bind(self->state, cursor);

    SC_ON(document, "notify::choices", choose_picture, self);
    SC_ON(document, "notify::scene", choose_picture, self);
    SC_ON(document, "notify::scene", show_finding, self);
    SC_ON(self->map, "notify::keys", show_map_keys, self);
    SC_ON(document, "notify::busy", watch_work, self);
    g_object_bind_property(document, "stopped", self->stopped, "visible", G_BINDING_SYNC_CREATE);

    SC_ON(self->progress, "cancel", sc_document_cancel, document);
}

static void finalize(GObject *object) {
    g_clear_object(&SC_EXPLORE_PAGE(object)->cursor);

    G_OBJECT_CLASS(sc_explore_page_parent_class)->finalize(object);
}

static void sc_explore_page_class_init(ScExplorePageClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScExplorePage, levels),   SC_CHILD(ScExplorePage, routes),     SC_CHILD(ScExplorePage, network),
        SC_CHILD(ScExplorePage, keys),     SC_CHILD(ScExplorePage, playback),   SC_CHILD(ScExplorePage, state),
        SC_CHILD(ScExplorePage, progress), SC_CHILD(ScExplorePage, stopped),    SC_CHILD(ScExplorePage, view_bar),
        SC_CHILD(ScExplorePage, pictures), SC_CHILD(ScExplorePage, map_page),   SC_CHILD(ScExplorePage, finding),
        SC_CHILD(ScExplorePage, map),      SC_CHILD(ScExplorePage, strategies), {NULL},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(SC_TYPE_LEVEL_LIST);
    g_type_ensure(SC_TYPE_ROUTE_LIST);
    g_type_ensure(SC_TYPE_VIEW_BAR);
    g_type_ensure(SC_TYPE_NETWORK_VIEW);
    g_type_ensure(SC_TYPE_MAP_VIEW);
    g_type_ensure(SC_TYPE_STRATEGY_LIST);
    g_type_ensure(SC_TYPE_KEY_VIEW);
    g_type_ensure(SC_TYPE_PLAYBACK_BAR);
    g_type_ensure(SC_TYPE_STATE_PANEL);
    g_type_ensure(SC_TYPE_PROGRESS_VIEW);

    G_OBJECT_CLASS(class)->finalize = finalize;

    sc_class_use_template(widget_class, "explore-page.ui", children);
}

static void sc_explore_page_init(ScExplorePage *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
