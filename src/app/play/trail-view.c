#include "app/play/trail-view.h"

#include "app/widgets/painting.h"
#include "app/widgets/picture.h"
#include "app/widgets/widgets.h"
#include "render/marks.h"
#include "render/network.h"

/* In the layout's units. Uncovering begins this close, and no closer. */
#define LEAST_SPAN 6.0

struct _ScTrailView {
    GtkWidget parent;

    ScDocument *document;
    GArray *states; /* ScState: a copy of the game's trail. */
    GArray *starts; /* guint: the places in it at which an attempt begins. */

    gboolean whole_network;
    ScPicture picture; /* Of the whole network. */
    ScWork drawing;
};

G_DEFINE_FINAL_TYPE(ScTrailView, sc_trail_view, GTK_TYPE_WIDGET)

typedef struct {
    ScSpace *space;
    ScLayout *layout;
    ScBox box;
    ScPicture picture;
} Drawing;

/* A plain scene, without the routes and marks of the Explore view. */
static gboolean run_drawing(Drawing *task, const ScJob *job, GError **error) {
    ScPicture *picture = &task->picture;
    picture->scene = sc_scene_new(&(ScSceneSource){.space = task->space, .layout = task->layout, .routes = NULL},
                                  &(ScLook){.hide_optimal = TRUE}, NULL, job, error);
    if (!picture->scene)
        return FALSE;

    picture->camera = sc_network_fit(picture->scene, task->box, &picture->scene->bounds, picture->style.text_size);
    sc_picture_draw(picture);
    return TRUE;
}

static void clear_drawing(Drawing *task) {
    sc_space_unref(task->space);
    sc_layout_unref(task->layout);
    sc_picture_clear(&task->picture);
}

static void on_drawn(ScTrailView *self, const Drawing *task, const GError *error) {
    if (error)
        return;

    sc_picture_clear(&self->picture);
    self->picture = sc_picture_copy(&task->picture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void start_drawing(ScTrailView *self, const ScCanvas *style) {
    static const ScWorkKind kind = SC_WORK_KIND(run_drawing, on_drawn, clear_drawing);
    if (sc_work_is_busy(&self->drawing))
        return;

    const Drawing task = {
        .space = sc_space_ref(sc_document_get_space(self->document)),
        .layout = sc_layout_ref(sc_document_get_layout(self->document)),
        .box = sc_widget_box(GTK_WIDGET(self)),
        .picture.style = *style,
    };
    sc_work_start(&self->drawing, &kind, SC_TASK(task), self);
}

/* Shows the last picture, and has a new one drawn if the size or style has changed. FALSE while there is no picture of
 * the present layout. */
static gboolean show_network(ScTrailView *self, const ScCanvas *style, GtkSnapshot *snapshot, ScCamera *camera) {
    const ScScene *scene = self->picture.scene;
    if (!scene || scene->layout != sc_document_get_layout(self->document)) {
        start_drawing(self, style);
        return FALSE;
    }

    *camera = sc_network_fit(scene, sc_widget_box(GTK_WIDGET(self)), &scene->bounds, style->text_size);
    sc_picture_snapshot(&self->picture, 0, camera, snapshot);

    if (!sc_picture_is(&self->picture, scene, camera, style))
        start_drawing(self, style);
    return TRUE;
}

static ScNode node_at(const ScTrailView *self, guint place) {
    return sc_space_find(sc_document_get_space(self->document), g_array_index(self->states, ScState, place).words);
}

static ScPoint point_of(const ScTrailView *self, ScNode node) {
    return sc_document_get_layout(self->document)->points[node];
}

static ScSpot spot_of(const ScTrailView *self, const ScCamera *camera, ScNode node) {
    return sc_camera_project(camera, point_of(self, node));
}

/* Each move from a state that was seen, as the two ScNodes at its ends. */
static GArray *uncovered_moves(const ScTrailView *self) {
    const ScAdjacency *arcs = &sc_document_get_space(self->document)->graph->arcs;
    GArray *ends = g_array_new(FALSE, FALSE, sizeof(ScNode));

    for (guint place = 0; place < self->states->len; place++) {
        const ScNode node = node_at(self, place);
        if (node == SC_NO_NODE)
            continue;

        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++) {
            g_array_append_val(ends, node);
            g_array_append_val(ends, arcs->to[arc]);
        }
    }

    return ends;
}

static ScBounds uncovered_bounds(const ScTrailView *self, const GArray *nodes) {
    const ScPoint start = point_of(self, SC_START_NODE);
    ScBounds bounds = {
        .left = start.x - LEAST_SPAN / 2,
        .top = start.y - LEAST_SPAN / 2,
        .right = start.x + LEAST_SPAN / 2,
        .bottom = start.y + LEAST_SPAN / 2,
    };

    for (guint i = 0; i < nodes->len; i++) {
        const ScPoint point = point_of(self, g_array_index(nodes, ScNode, i));
        bounds.left = fmin(bounds.left, point.x);
        bounds.top = fmin(bounds.top, point.y);
        bounds.right = fmax(bounds.right, point.x);
        bounds.bottom = fmax(bounds.bottom, point.y);
    }

    return bounds;
}

/* Returns the camera that it has chosen. */
static ScCamera draw_uncovered(const ScTrailView *self, const ScCanvas *canvas) {
    g_autoptr(GArray) ends = uncovered_moves(self);
    const ScBounds bounds = uncovered_bounds(self, ends);
    const ScCamera camera = sc_camera_fit(sc_widget_box(GTK_WIDGET(self)), &bounds, 2 * canvas->text_size);
    const double stroke = sc_canvas_stroke(canvas);

    for (guint i = 0; i < ends->len; i += 2) {
        const ScSpot from = spot_of(self, &camera, g_array_index(ends, ScNode, i));
        const ScSpot to = spot_of(self, &camera, g_array_index(ends, ScNode, i + 1));
        sc_canvas_line(canvas, from.x, from.y, to.x, to.y, canvas->theme->faint, stroke);
    }

    for (guint i = 0; i < ends->len; i++) {
        const ScSpot spot = spot_of(self, &camera, g_array_index(ends, ScNode, i));
        sc_mark_draw(canvas, SC_MARK_DISC, spot, 2.5 * stroke, canvas->theme->node);
    }

    return camera;
}

static gboolean begins_attempt(const ScTrailView *self, guint place) {
    return sc_look_find((const guint *)self->starts->data, self->starts->len, place) >= 0;
}

static void draw_trail(const ScTrailView *self, const ScCanvas *canvas, const ScCamera *camera) {
    for (guint place = 1; place < self->states->len; place++) {
        const ScNode from = node_at(self, place - 1);
        const ScNode to = node_at(self, place);
        if (from != SC_NO_NODE && to != SC_NO_NODE && !begins_attempt(self, place))
            sc_mark_arrow(canvas, spot_of(self, camera, from), spot_of(self, camera, to), 0);
    }

    /* The picture of the whole network marks the start itself. */
    const double stroke = sc_canvas_stroke(canvas);
    if (!self->whole_network)
        sc_mark_draw(canvas, SC_MARK_TRIANGLE, spot_of(self, camera, SC_START_NODE), 6 * stroke, canvas->theme->start);

    const ScNode here = node_at(self, self->states->len - 1);
    if (here != SC_NO_NODE)
        sc_mark_draw(canvas, SC_MARK_RING, spot_of(self, camera, here), 8 * stroke, canvas->theme->ink);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    ScTrailView *self = SC_TRAIL_VIEW(widget);
    const ScBox box = sc_widget_box(widget);
    ScCanvas canvas = sc_widget_canvas(widget, NULL);

    const ScColor paper = canvas.theme->paper;
    const GdkRGBA ground = {
        .red = (float)paper.red, .green = (float)paper.green, .blue = (float)paper.blue, .alpha = 1};
    gtk_snapshot_append_color(snapshot, &ground, &GRAPHENE_RECT_INIT(0, 0, box.width, box.height));
    if (!sc_document_get_layout(self->document) || self->states->len == 0)
        return;

    ScCamera camera;
    if (self->whole_network && !show_network(self, &canvas, snapshot, &camera))
        return;

    g_autoptr(cairo_t) cr = sc_snapshot_cairo(snapshot, box);
    canvas.cr = cr;
    if (!self->whole_network)
        camera = draw_uncovered(self, &canvas);
    draw_trail(self, &canvas, &camera);
}

void sc_trail_view_show(ScTrailView *self, const ScGame *game, gboolean whole_network) {
    g_return_if_fail(SC_IS_TRAIL_VIEW(self));

    g_array_set_size(self->states, 0);
    g_array_set_size(self->starts, 0);
    if (game) {
        g_array_append_vals(self->states, game->trail->data, game->trail->len);
        g_array_append_vals(self->starts, game->starts->data, game->starts->len);
    }

    self->whole_network = whole_network;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drop_picture(ScTrailView *self) {
    sc_work_cancel(&self->drawing);
    sc_picture_clear(&self->picture);
}

void sc_trail_view_bind(ScTrailView *self, ScDocument *document) {
    g_return_if_fail(SC_IS_TRAIL_VIEW(self) && SC_IS_DOCUMENT(document));

    self->document = g_object_ref(document);
    SC_ON(document, "notify::space", drop_picture, self);
    SC_ON(document, "notify::scene", gtk_widget_queue_draw, self);
    sc_widget_follow_style(GTK_WIDGET(self));
}

static void finalize(GObject *object) {
    ScTrailView *self = SC_TRAIL_VIEW(object);
    drop_picture(self);
    g_array_unref(self->states);
    g_array_unref(self->starts);
    g_clear_object(&self->document);

    G_OBJECT_CLASS(sc_trail_view_parent_class)->finalize(object);
}

static void sc_trail_view_class_init(ScTrailViewClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void sc_trail_view_init(ScTrailView *self) {
    self->states = g_array_new(FALSE, FALSE, sizeof(ScState));
    self->starts = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
