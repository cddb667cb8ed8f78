#include "app/explore/strategy-card.h"

#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "render/marks.h"
#include "render/strategy-panel.h"

/* In strokes. */
#define CURSOR_RADIUS 6

struct _ScStrategyCard {
    GtkBox parent;
    ScCursor *cursor;
    guint number;

    /* From the template. */
    GtkLabel *heading;
    GtkDrawingArea *picture;
    GtkLabel *way;
    GtkLabel *typical;
    GtkWidget *replay;
    GtkWidget *pick;
};

G_DEFINE_FINAL_TYPE(ScStrategyCard, sc_strategy_card, GTK_TYPE_BOX)

/* NULL unless it shows this strategy. */
static const ScScene *scene_of(ScStrategyCard *self) {
    const ScScene *scene = sc_document_get_scene(sc_cursor_get_document(self->cursor));
    if (!scene || scene->look.show != SC_SHOW_STRATEGIES || !sc_strategy_is_shown(scene, self->number))
        return NULL;

    return scene;
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer card) {
    ScStrategyCard *self = card;
    const ScScene *scene = scene_of(self);
    if (!scene)
        return;

    const ScCanvas canvas = sc_widget_canvas(GTK_WIDGET(area), cr);
    const ScCamera camera = sc_strategy_camera(scene, (ScBox){.width = width, .height = height}, canvas.text_size);
    sc_strategy_draw(&canvas, scene, self->number, &camera);

    const ScNode node = sc_cursor_node(self->cursor);
    if (node != SC_NO_NODE && sc_flow_node(scene->strategy_sides[self->number - 1].flow, node))
        sc_mark_draw(&canvas, SC_MARK_RING, sc_scene_spot(scene, &camera, node),
                     CURSOR_RADIUS * sc_canvas_stroke(&canvas), canvas.theme->ink);
}

static void replay_typical(ScStrategyCard *self) {
    const ScScene *scene = scene_of(self);
    if (!scene)
        return;

    sc_cursor_follow(self->cursor, sc_strategy_get(scene->strategies, self->number)->typical, 0);
    sc_cursor_set_playing(self->cursor, TRUE);
}

static void pick_attempts(ScStrategyCard *self) {
    ScDocument *document = sc_cursor_get_document(self->cursor);
    g_autofree char *number = g_strdup_printf("%u", self->number);

    ScView view = *sc_document_get_view(document);
    view.look.filter.strategy = g_intern_string(number);
    view.look.show = SC_SHOW_ROUTES;
    sc_document_set_view(document, &view);
}

void sc_strategy_card_update(ScStrategyCard *self) {
    g_return_if_fail(SC_IS_STRATEGY_CARD(self));

    const ScScene *scene = scene_of(self);
    gtk_widget_set_visible(GTK_WIDGET(self), scene != NULL);
    if (!scene)
        return;

    g_autofree char *heading = sc_strategy_heading(scene, self->number);
    g_autofree char *way = sc_strategy_way(scene->strategies, self->number, scene->regions, "\n");
    g_autofree char *typical = sc_strategy_typical_title(scene, self->number);
    gtk_label_set_text(self->heading, heading);
    gtk_label_set_text(self->way, way);
    gtk_label_set_text(self->typical, typical);
    gtk_widget_queue_draw(GTK_WIDGET(self->picture));

    /* The buttons of all cards have the same names. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->replay), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, typical, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->pick), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, heading, -1);
}

ScStrategyCard *sc_strategy_card_new(ScCursor *cursor, guint number) {
    g_return_val_if_fail(SC_IS_CURSOR(cursor), NULL);

    ScStrategyCard *self = g_object_new(SC_TYPE_STRATEGY_CARD, NULL);
    self->cursor = g_object_ref(cursor);
    self->number = number;

    gtk_drawing_area_set_draw_func(self->picture, draw_picture, self, NULL);
    sc_widget_follow_style(GTK_WIDGET(self->picture));
    SC_ON(cursor, "moved", gtk_widget_queue_draw, self->picture);
    SC_ON(self->replay, "clicked", replay_typical, self);
    SC_ON(self->pick, "clicked", pick_attempts, self);
    return self;
}

static void finalize(GObject *object) {
    g_clear_object(&SC_STRATEGY_CARD(object)->cursor);

    G_OBJECT_CLASS(sc_strategy_card_parent_class)->finalize(object);
}

static void sc_strategy_card_class_init(ScStrategyCardClass *class) {
    static const ScTemplateChild children[] = {
        SC_CHILD(ScStrategyCard, heading),
        SC_CHILD(ScStrategyCard, picture),
        SC_CHILD(ScStrategyCard, way),
        SC_CHILD(ScStrategyCard, typical),
        SC_CHILD(ScStrategyCard, replay),
        SC_CHILD(ScStrategyCard, pick),
        {NULL},
    };

    G_OBJECT_CLASS(class)->finalize = finalize;
    sc_class_use_template(GTK_WIDGET_CLASS(class), "strategy-card.ui", children);
}

static void sc_strategy_card_init(ScStrategyCard *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
