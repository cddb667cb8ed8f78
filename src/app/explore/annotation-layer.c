#include "app/explore/annotation-layer.h"

#include "app/widgets/messages.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"

/* In pixels. */
#define MARK_GAP 3

struct ScAnnotationLayer {
    ScViewport *viewport;
    ScCursor *cursor;

    /* Placing and drawing them is too slow for every frame, so both are kept until one of these changes. */
    ScScene *scene;
    ScCamera camera;
    ScCanvas style;
    GArray *annotations;
    GskRenderNode *drawing; /* Or NULL. */

    gboolean prefers_label; /* Where the selected state has both a board and a label. */
    ScBox grabbed;          /* Where the dragged one lay. */
};

ScAnnotationLayer *sc_annotation_layer_new(ScViewport *viewport, ScCursor *cursor) {
    g_return_val_if_fail(viewport != NULL && SC_IS_CURSOR(cursor), NULL);

    ScAnnotationLayer *self = g_new(ScAnnotationLayer, 1);
    *self = (ScAnnotationLayer){.viewport = viewport, .cursor = cursor};
    return self;
}

static void forget(ScAnnotationLayer *self) {
    g_clear_pointer(&self->scene, sc_scene_unref);
    g_clear_pointer(&self->annotations, g_array_unref);
    g_clear_pointer(&self->drawing, gsk_render_node_unref);
}

void sc_annotation_layer_free(ScAnnotationLayer *self) {
    forget(self);
    g_free(self);
}

static gboolean same_camera(const ScCamera *a, const ScCamera *b) {
    return a->x == b->x && a->y == b->y && a->scale == b->scale && a->box.y == b->box.y &&
           a->box.width == b->box.width && a->box.height == b->box.height;
}

const GArray *sc_annotation_layer_list(ScAnnotationLayer *self) {
    ScScene *scene = self->viewport->scene;
    if (!scene) {
        forget(self);
        self->annotations = g_array_new(FALSE, FALSE, sizeof(ScAnnotation));
        return self->annotations;
    }

    const ScCamera camera = sc_viewport_camera(self->viewport, 0);
    const ScCanvas style = sc_viewport_annotation_style(self->viewport);
    if (scene == self->scene && same_camera(&camera, &self->camera) && sc_same_style(&style, &self->style))
        return self->annotations;

    forget(self);
    self->scene = sc_scene_ref(scene);
    self->camera = camera;
    self->style = style;
    self->annotations = sc_annotations_place(&style, scene, self->viewport->row, &camera);
    return self->annotations;
}

static gboolean is_label(const ScAnnotation *annotation) {
    return annotation->kind == SC_ANNOTATION_LABEL;
}

/* That of the selected state, or NULL. */
static ScAnnotation *find_chosen(ScAnnotationLayer *self) {
    const GArray *annotations = sc_annotation_layer_list(self);
    if (!self->scene)
        return NULL;

    ScAnnotation *chosen = NULL;
    for (guint i = 0; i < annotations->len; i++) {
        ScAnnotation *annotation = &g_array_index(annotations, ScAnnotation, i);
        if (annotation->node == sc_cursor_node(self->cursor) &&
            (!chosen || is_label(annotation) == self->prefers_label))
            chosen = annotation;
    }

    return chosen;
}

static void choose(ScAnnotationLayer *self, const ScAnnotation *annotation) {
    self->prefers_label = is_label(annotation);
    sc_cursor_go_to_node(self->cursor, annotation->node);
}

/* Drawing */

static GskRenderNode *draw_all(ScAnnotationLayer *self) {
    const ScBox box = sc_widget_box(self->viewport->widget);
    GskRenderNode *drawing = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, box.width, box.height));
    g_autoptr(cairo_t) cr = gsk_cairo_node_get_draw_context(drawing);

    ScCanvas canvas = self->style;
    canvas.cr = cr;
    sc_annotations_draw(&canvas, self->scene, self->annotations, &self->camera);
    return drawing;
}

void sc_annotation_layer_snapshot(ScAnnotationLayer *self, GtkSnapshot *snapshot) {
    if (sc_annotation_layer_list(self)->len == 0)
        return;

    if (!self->drawing)
        self->drawing = draw_all(self);
    gtk_snapshot_append_node(snapshot, self->drawing);

    const ScAnnotation *chosen = find_chosen(self);
    if (!chosen)
        return;

    const ScBox box = sc_box_inset(chosen->box, -MARK_GAP);
    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, sc_box_inset(box, -2));
    const ScCanvas canvas = sc_widget_canvas(self->viewport->widget, cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    sc_canvas_draw_path(&canvas, canvas.theme->ink, 1.5);
}

/* Moving */

static ScCaptions *captions_for(ScView *view, const ScAnnotation *annotation) {
    if (is_label(annotation))
        return &view->look.labels;

    return &view->look.pin_titles;
}

/* As it was last chosen, which the scene may not show yet. One that was never moved is given its present place. */
static ScCaption find_caption(ScAnnotationLayer *self, const ScAnnotation *annotation, gboolean as_shown) {
    ScView view = *sc_document_get_view(sc_cursor_get_document(self->cursor));
    const ScCaption *stored = sc_captions_find(captions_for(&view, annotation), annotation->node);

    ScCaption caption = {.node = annotation->node};
    if (stored)
        caption = *stored;
    if (caption.is_moved && !as_shown)
        return caption;

    const ScBox box = annotation->box;
    const ScSpot state = sc_scene_spot(self->scene, &self->camera, annotation->node);
    caption.is_moved = TRUE;
    caption.dx = (box.x + box.width / 2 - state.x) / self->style.text_size;
    caption.dy = (box.y + box.height / 2 - state.y) / self->style.text_size;
    return caption;
}

static void store_caption(ScAnnotationLayer *self, const ScAnnotation *annotation, ScCaption caption) {
    ScDocument *document = sc_cursor_get_document(self->cursor);
    ScView view = *sc_document_get_view(document);
    const ScView before = view;
    ScCaptions *captions = captions_for(&view, annotation);

    /* A label may have been removed since the scene was made. */
    if (!caption.text && (!caption.is_moved || is_label(annotation)))
        sc_captions_remove(captions, caption.node);
    else if (!sc_captions_set(captions, caption))
        sc_widget_toast(self->viewport->widget, _("No more boards can be moved"));

    /* No new scene will come to take the dragged box back. */
    if (sc_look_equal(&before.look, &view.look)) {
        forget(self);
        gtk_widget_queue_draw(self->viewport->widget);
        return;
    }

    sc_document_set_view(document, &view);
}

gboolean sc_annotation_layer_put_back(ScAnnotationLayer *self) {
    const ScAnnotation *chosen = find_chosen(self);
    if (!chosen)
        return FALSE;

    store_caption(self, chosen, (ScCaption){.node = chosen->node, .text = find_caption(self, chosen, FALSE).text});
    return TRUE;
}

gboolean sc_annotation_layer_nudge(ScAnnotationLayer *self, ScSpot offset) {
    const ScAnnotation *chosen = find_chosen(self);
    if (!chosen)
        return FALSE;

    /* At the border it stops, so keys must go on from where it is seen; but quick ones come before the next scene. */
    const ScLook *look = &sc_document_get_view(sc_cursor_get_document(self->cursor))->look;
    ScCaption caption = find_caption(self, chosen, sc_look_equal(look, &self->scene->look));
    caption.dx += offset.x;
    caption.dy += offset.y;

    store_caption(self, chosen, caption);
    return TRUE;
}

void sc_annotation_layer_choose(ScAnnotationLayer *self, int direction) {
    const ScAnnotation *chosen = find_chosen(self);
    const ScAnnotation *all = (const ScAnnotation *)self->annotations->data;
    const int count = (int)self->annotations->len;
    if (count == 0)
        return;

    int next = 0;
    if (chosen)
        next = ((int)(chosen - all) + direction + count) % count;

    choose(self, &all[next]);
}

/* The topmost, or NULL. */
static const ScAnnotation *find_at(ScAnnotationLayer *self, ScSpot spot) {
    const GArray *annotations = sc_annotation_layer_list(self);

    for (guint i = annotations->len; i-- > 0;)
        if (sc_box_holds(g_array_index(annotations, ScAnnotation, i).box, spot))
            return &g_array_index(annotations, ScAnnotation, i);

    return NULL;
}

gboolean sc_annotation_layer_covers(ScAnnotationLayer *self, ScSpot spot) {
    return find_at(self, spot) != NULL;
}

gboolean sc_annotation_layer_grab(ScAnnotationLayer *self, ScSpot spot) {
    const ScAnnotation *annotation = find_at(self, spot);
    if (!annotation)
        return FALSE;

    self->grabbed = annotation->box;
    choose(self, annotation);
    return TRUE;
}

void sc_annotation_layer_drag(ScAnnotationLayer *self, ScSpot offset) {
    ScAnnotation *chosen = find_chosen(self);
    if (!chosen)
        return;

    chosen->box.x = self->grabbed.x + offset.x;
    chosen->box.y = self->grabbed.y + offset.y;

    g_clear_pointer(&self->drawing, gsk_render_node_unref);
    gtk_widget_queue_draw(self->viewport->widget);
}

void sc_annotation_layer_drop(ScAnnotationLayer *self) {
    const ScAnnotation *chosen = find_chosen(self);
    if (!chosen)
        return;

    if (!is_label(chosen) && chosen->box.y + chosen->box.height / 2 < self->camera.box.y)
        sc_annotation_layer_put_back(self);
    else
        store_caption(self, chosen, find_caption(self, chosen, TRUE));
}
