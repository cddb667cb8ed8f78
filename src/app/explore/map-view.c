#include "app/explore/map-view.h"

#include "app/explore/crowd-marks.h"
#include "app/explore/map-picture.h"
#include "app/explore/region-menu.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "render/map.h"

/* In pixels. */
#define PADDING 8
#define MARK_GAP 3.5

/* Of the map's own size. */
#define LARGEST_SCALE 2.0

/* In text sizes. The legend's height follows from the layout, so a change as small as that must not cause another. */
#define IGNORED_HEIGHT 4

struct _ScMapView {
    GtkWidget parent;
    ScCursor *cursor;
    ScMapPicture picture; /* The latest, which may be of an earlier scene. */
    ScWork drawing;
    double zoom;
    GtkWidget *menu; /* Or NULL. */
};

G_DEFINE_FINAL_TYPE(ScMapView, sc_map_view, GTK_TYPE_WIDGET)

enum { PROP_KEYS = 1 };

/* NULL unless it shows the map. */
static ScScene *scene_of(ScMapView *self) {
    ScScene *scene = sc_document_get_scene(sc_cursor_get_document(self->cursor));
    if (!scene || scene->look.show != SC_SHOW_MAP)
        return NULL;

    return scene;
}

/* Whether the cards on the screen are those of the scene's regions. */
static gboolean has_cards(ScMapView *self) {
    return scene_of(self) && self->picture.scene && self->picture.scene->regions == scene_of(self)->regions;
}

static guint selected_card(ScMapView *self) {
    if (!has_cards(self))
        return SC_NO_REGION;

    return sc_cursor_region(self->cursor);
}

GArray *sc_map_view_get_keys(ScMapView *self) {
    g_return_val_if_fail(SC_IS_MAP_VIEW(self), NULL);

    return self->picture.keys;
}

/* Where things lie */

static GtkScrolledWindow *scroller_of(ScMapView *self) {
    return GTK_SCROLLED_WINDOW(gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW));
}

static ScSize area_of(ScMapView *self) {
    const ScBox box = sc_widget_box(GTK_WIDGET(scroller_of(self)));

    return (ScSize){.width = fmax(box.width - 2 * PADDING, 1), .height = fmax(box.height - 2 * PADDING, 1)};
}

static double scale_of(ScMapView *self) {
    return self->zoom * sc_map_picture_fit(&self->picture, area_of(self));
}

static ScBox place_map(ScMapView *self) {
    const ScBox whole = sc_widget_box(GTK_WIDGET(self));
    const double width = ceil(self->picture.size.width * scale_of(self));
    const double height = ceil(self->picture.size.height * scale_of(self));

    return (ScBox){
        .x = floor((whole.width - width) / 2),
        .y = floor((whole.height - height) / 2),
        .width = width,
        .height = height,
    };
}

ScBox sc_map_view_card(ScMapView *self, guint region) {
    g_return_val_if_fail(SC_IS_MAP_VIEW(self) && self->picture.cards && region < self->picture.cards->len, (ScBox){0});

    const ScBox map = place_map(self);
    const ScBox card = sc_map_picture_card(&self->picture, region);
    const double scale = scale_of(self);

    return (ScBox){
        .x = map.x + card.x * scale,
        .y = map.y + card.y * scale,
        .width = card.width * scale,
        .height = card.height * scale,
    };
}

static void request_size(ScMapView *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_queue_draw(widget);
    if (self->zoom == 1) {
        gtk_widget_set_size_request(widget, -1, -1);
        return;
    }

    const ScBox map = place_map(self);
    gtk_widget_set_size_request(widget, (int)map.width + 2 * PADDING, (int)map.height + 2 * PADDING);
}

static void reveal_selected_card(ScMapView *self) {
    if (selected_card(self) == SC_NO_REGION)
        return;

    const ScBox card = sc_box_inset(sc_map_view_card(self, selected_card(self)), -PADDING);
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_hadjustment(scroller_of(self)), card.x, card.x + card.width);
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(scroller_of(self)), card.y, card.y + card.height);
}

void sc_map_view_zoom(ScMapView *self, double factor) {
    g_return_if_fail(SC_IS_MAP_VIEW(self) && factor >= 0);

    if (!self->picture.scene)
        return;

    self->zoom = CLAMP(self->zoom * factor, 1, LARGEST_SCALE / sc_map_picture_fit(&self->picture, area_of(self)));
    request_size(self);
}

/* Drawing */

static gboolean run_drawing(ScMapPicture *picture, const ScJob *job, GError **error) {
    sc_map_picture_draw(picture);
    return TRUE;
}

static void on_drawn(ScMapView *self, ScMapPicture *picture, const GError *error) {
    const gboolean was_zoomed = picture->zoom != self->picture.zoom;

    sc_map_picture_clear(&self->picture);
    self->picture = *picture;
    *picture = (ScMapPicture){0};

    request_size(self);
    if (was_zoomed)
        reveal_selected_card(self);
    g_object_notify(G_OBJECT(self), "keys");
}

static void refresh_picture(ScMapView *self, const ScCanvas *style) {
    static const ScWorkKind kind = SC_WORK_KIND(run_drawing, on_drawn, sc_map_picture_clear);
    const ScMapPicture *last = &self->picture;
    ScScene *scene = scene_of(self);
    const ScSize area = area_of(self);

    const gboolean keeps_room = last->scene == scene && last->room.width == area.width &&
                                fabs(last->room.height - area.height) < IGNORED_HEIGHT * style->text_size;
    const gboolean is_current = keeps_room && last->area.height == area.height && last->zoom == self->zoom &&
                                sc_same_style(&last->style, style);
    if (!scene || is_current || sc_work_is_busy(&self->drawing))
        return;

    ScMapPicture next = {.scene = sc_scene_ref(scene), .style = *style, .room = area, .area = area, .zoom = self->zoom};
    if (keeps_room)
        next.room = last->room;

    sc_work_start(&self->drawing, &kind, SC_TASK(next), self);
}

/* Only round its corners, since the numbers of arrows lie close to its sides. */
static void draw_selection(ScMapView *self, const ScCanvas *canvas) {
    if (selected_card(self) == SC_NO_REGION)
        return;

    const ScBox box = sc_box_inset(sc_map_view_card(self, selected_card(self)), -MARK_GAP);
    const double arm = fmin(box.width, box.height) / 5;

    for (int corner = 0; corner < 4; corner++) {
        const int column = corner % 2;
        const int row = corner / 2;
        const double x = box.x + column * box.width;
        const double y = box.y + row * box.height;

        cairo_move_to(canvas->cr, x + (1 - 2 * column) * arm, y);
        cairo_line_to(canvas->cr, x, y);
        cairo_line_to(canvas->cr, x, y + (1 - 2 * row) * arm);
    }

    sc_canvas_draw_path(canvas, canvas->theme->ink, 3);
}

static void draw_crowd(ScMapView *self, const ScCanvas *canvas) {
    const ScRegions *regions = self->picture.scene->regions;
    g_autoptr(GArray) marks = sc_crowd_find_marks(sc_cursor_get_crowd(self->cursor), FALSE);
    g_autofree guint *counts = g_new0(guint, regions->count);

    for (guint i = 0; i < marks->len; i++) {
        const ScCrowdMark *mark = &g_array_index(marks, ScCrowdMark, i);
        counts[regions->region_of[mark->from]] += mark->count;
    }

    /* At a corner of the card's board, where no word or arrow is. */
    const double inset = canvas->text_size / 3;
    for (guint region = 0; region < regions->count; region++) {
        const ScBox card = sc_map_view_card(self, region);
        if (counts[region] > 0)
            sc_crowd_mark_draw(canvas, (ScSpot){.x = card.x + inset, .y = card.y + card.height - inset},
                               counts[region]);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    ScMapView *self = SC_MAP_VIEW(widget);
    ScCanvas canvas = sc_widget_canvas(widget, NULL);

    refresh_picture(self, &canvas);
    if (!self->picture.texture)
        return;

    const ScBox map = place_map(self);
    gtk_snapshot_append_texture(snapshot, self->picture.texture,
                                &GRAPHENE_RECT_INIT(map.x, map.y, map.width, map.height));
    if (!has_cards(self))
        return;

    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, sc_widget_box(widget));
    canvas.cr = cr;
    draw_selection(self, &canvas);
    draw_crowd(self, &canvas);
}

/* Input */

static void select_card(ScMapView *self, guint region) {
    sc_cursor_go_to_node(self->cursor, scene_of(self)->traffic->uses[region].typical);
}

static void show_menu(ScMapView *self) {
    if (selected_card(self) == SC_NO_REGION)
        return;

    g_autoptr(GMenuModel) model = sc_region_menu_new(self->cursor);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    self->menu = gtk_popover_menu_new_from_model(model);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    SC_ON(self->menu, "closed", gtk_widget_grab_focus, self);

    const ScBox card = sc_map_view_card(self, selected_card(self));
    const GdkRectangle box = {.x = (int)card.x, .y = (int)card.y, .width = (int)card.width, .height = (int)card.height};
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &box);
    gtk_popover_set_position(GTK_POPOVER(self->menu), GTK_POS_RIGHT);
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void on_released(ScMapView *self, int n_presses, double x, double y, GtkGestureSingle *click) {
    const gboolean wants_menu = n_presses > 1 || gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY;
    gtk_widget_grab_focus(GTK_WIDGET(self));

    for (guint region = 0; has_cards(self) && region < self->picture.cards->len; region++) {
        if (!sc_box_holds(sc_map_view_card(self, region), (ScSpot){.x = x, .y = y}))
            continue;

        select_card(self, region);
        if (wants_menu)
            show_menu(self);
    }
}

static gboolean on_key(ScMapView *self, guint key, guint code, GdkModifierType modifiers) {
    /* The keys of its menu pass through here. */
    if (self->menu && gtk_widget_get_visible(self->menu))
        return GDK_EVENT_PROPAGATE;

    const gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (is_enter || key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK))) {
        show_menu(self);
        return GDK_EVENT_STOP;
    }

    const ScSpot direction = sc_arrow_direction(key, modifiers);
    const guint from = selected_card(self);
    if ((direction.x == 0 && direction.y == 0) || from == SC_NO_REGION)
        return GDK_EVENT_PROPAGATE;

    select_card(self, sc_map_picture_card_towards(&self->picture, from, direction));
    return GDK_EVENT_STOP;
}

/* Following the document */

static void follow_cursor(ScMapView *self) {
    const guint region = sc_cursor_region(self->cursor);
    if (!scene_of(self) || region == SC_NO_REGION)
        return;

    g_autofree char *words = sc_map_describe_region(scene_of(self), region);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);

    reveal_selected_card(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void take_scene(ScMapView *self) {
    sc_work_cancel(&self->drawing);

    /* Its items name regions by their numbers. */
    if (self->menu && !has_cards(self))
        gtk_popover_popdown(GTK_POPOVER(self->menu));

    if (!scene_of(self)) {
        sc_map_picture_clear(&self->picture);
        self->zoom = 1;
        request_size(self);
        g_object_notify(G_OBJECT(self), "keys");
    }

    follow_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sc_map_view_bind(ScMapView *self, ScCursor *cursor) {
    g_return_if_fail(SC_IS_MAP_VIEW(self) && SC_IS_CURSOR(cursor));

    self->cursor = g_object_ref(cursor);
    sc_widget_follow_style(GTK_WIDGET(self));

    SC_ON(sc_cursor_get_document(cursor), "notify::scene", take_scene, self);
    SC_ON(cursor, "moved", follow_cursor, self);
    SC_ON(sc_cursor_get_crowd(cursor), "notify", gtk_widget_queue_draw, self);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
    const ScMapView *self = SC_MAP_VIEW(widget);

    if (self->menu)
        gtk_popover_present(GTK_POPOVER(self->menu));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
    if (id == PROP_KEYS)
        g_value_set_boxed(value, SC_MAP_VIEW(object)->picture.keys);
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void dispose(GObject *object) {
    ScMapView *self = SC_MAP_VIEW(object);

    sc_work_cancel(&self->drawing);
    sc_map_picture_clear(&self->picture);
    g_clear_pointer(&self->menu, gtk_widget_unparent);

    G_OBJECT_CLASS(sc_map_view_parent_class)->dispose(object);
    g_clear_object(&self->cursor);
}

static void sc_map_view_class_init(ScMapViewClass *class) {
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->get_property = get_property;
    object_class->dispose = dispose;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;

    g_object_class_install_property(object_class, PROP_KEYS,
                                    g_param_spec_boxed("keys", NULL, NULL, G_TYPE_ARRAY, G_PARAM_READABLE));
    gtk_widget_class_set_css_name(widget_class, "map");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void sc_map_view_init(ScMapView *self) {
    self->zoom = 1;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    SC_ON(click, "released", on_released, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));

    GtkEventController *keys = gtk_event_controller_key_new();
    SC_ON(keys, "key-pressed", on_key, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
