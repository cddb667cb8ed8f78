#include "app/explore/key-view.h"

#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "render/key.h"

#define LEAST_WIDTH 240

struct _ScKeyView {
    GtkWidget parent;
    ScDocument *document;
    GArray *map_keys; /* Or NULL. */
};

G_DEFINE_FINAL_TYPE(ScKeyView, sc_key_view, GTK_TYPE_WIDGET)

/* NULL if there is nothing to explain. */
static GArray *list_keys(ScKeyView *self, const ScCanvas *canvas) {
    if (!self->document || !sc_document_get_scene(self->document))
        return NULL;
    if (self->map_keys)
        return g_array_ref(self->map_keys);

    const ScScene *scene = sc_document_get_scene(self->document);
    if (scene->look.show == SC_SHOW_MAP || sc_document_get_view(self->document)->look.show == SC_SHOW_MAP)
        return NULL;

    return sc_scene_keys(scene, canvas);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget) {
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* In a low window the legend gives way, so its least height is 0. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline) {
    *minimum_baseline = *natural_baseline = -1;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = *natural = LEAST_WIDTH;
        return;
    }

    *minimum = *natural = 0;
    const ScCanvas canvas = sc_widget_canvas(widget, NULL);
    g_autoptr(GArray) keys = list_keys(SC_KEY_VIEW(widget), &canvas);
    if (!keys)
        return;

    int width = MAX(for_size, LEAST_WIDTH);
    if (for_size < 0)
        width = G_MAXINT16;

    *natural = (int)ceil(sc_key_list_height(keys, &canvas, width));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    ScKeyView *self = SC_KEY_VIEW(widget);
    const ScBox box = sc_widget_box(widget);
    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, box);
    const ScCanvas canvas = sc_widget_canvas(widget, cr);

    g_autoptr(GArray) keys = list_keys(self, &canvas);
    if (keys)
        sc_key_list_draw(sc_document_get_scene(self->document), keys, &canvas, 0, 0, box.width);
}

void sc_key_view_show_map_keys(ScKeyView *self, GArray *keys) {
    g_return_if_fail(SC_IS_KEY_VIEW(self));

    g_clear_pointer(&self->map_keys, g_array_unref);
    if (keys)
        self->map_keys = g_array_ref(keys);

    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void sc_key_view_bind(ScKeyView *self, ScDocument *document) {
    g_return_if_fail(SC_IS_KEY_VIEW(self) && SC_IS_DOCUMENT(document));

    self->document = g_object_ref(document);
    SC_ON(document, "notify::scene", gtk_widget_queue_resize, self);
    SC_ON(document, "notify::choices", gtk_widget_queue_resize, self);
    sc_widget_follow_style(GTK_WIDGET(self));
}

static void finalize(GObject *object) {
    g_clear_object(&SC_KEY_VIEW(object)->document);
    g_clear_pointer(&SC_KEY_VIEW(object)->map_keys, g_array_unref);

    G_OBJECT_CLASS(sc_key_view_parent_class)->finalize(object);
}

static void sc_key_view_class_init(ScKeyViewClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->get_request_mode = get_request_mode;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;

    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void sc_key_view_init(ScKeyView *self) {}
