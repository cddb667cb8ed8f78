/* A network is drawn in layers: the mass of states and moves, the flow of the routes, the marks that must stay
 * visible, and last the words. */
#include <math.h>

#include "render/network-parts.h"

/* More lines and dots than this would take a vector file past 10 MB. */
#define MOST_VECTORS 160000
/* More states with values of their own than this go into the background. */
#define MOST_VALUED_ON_TOP 20000
/* A fainter dot is lost in rounding. So fewer are drawn instead, which keeps a crowd's shades. */
#define LEAST_OPACITY 0.035

double sc_network_margin(const ScScene *scene, double text_size) {
    g_return_val_if_fail(scene != NULL, 0);

    return (SC_START_RADIUS + 3) * text_size / SC_STROKES_PER_TEXT_SIZE;
}

double sc_network_axis_height(const ScScene *scene, double text_size) {
    g_return_val_if_fail(scene != NULL, 0);

    return scene->axis.step != 0 ? SC_AXIS_HEIGHT * text_size : 0;
}

ScCamera sc_network_fit(const ScScene *scene, ScBox box, const ScBounds *bounds, double text_size) {
    g_return_val_if_fail(scene != NULL && bounds != NULL, (ScCamera){0});

    const double for_axis = fmin(sc_network_axis_height(scene, text_size), box.height / 2);
    ScBox above_axis = box;
    above_axis.height -= for_axis;

    /* A first fit tells whether the nodes will show boards and labels, which need a wider margin. */
    const double for_marks = sc_network_margin(scene, text_size);
    const double scale = sc_camera_fit(above_axis, bounds, for_marks).scale;
    const double for_close_up = sc_network_close_up_room(scene, scale, text_size);
    const double for_areas = scene->areas.depths ? fmin(box.width, box.height) / 14 : 0;
    const double affordable = fmin(box.width, box.height) / 4;

    ScCamera camera =
        sc_camera_fit(above_axis, bounds, fmax(fmax(for_marks, for_areas), fmin(for_close_up, affordable)));
    camera.box = box;
    camera.y += for_axis / 2 / camera.scale;
    return camera;
}

ScPen sc_network_pen(const ScNetworkDrawing *drawing, gboolean bitmap) {
    ScPen pen = sc_pen_new(drawing->canvas, drawing->camera->box, bitmap && !drawing->trace);
    pen.trace = drawing->trace;
    return pen;
}

void sc_network_line(const ScNetworkDrawing *drawing, ScSpot from, ScSpot to, ScColor color, double width) {
    if (drawing->trace)
        sc_trace_link(drawing->trace, SC_TRACE_BAND, from, to, color, width);
    else
        sc_canvas_line(drawing->canvas, from.x, from.y, to.x, to.y, color, width);
}

void sc_network_head(const ScNetworkDrawing *drawing, ScSpot from, ScSpot to, double width, ScColor color) {
    if (drawing->trace) {
        sc_trace_link(drawing->trace, SC_TRACE_HEAD, from, to, color, width);
        return;
    }

    const double length = hypot(to.x - from.x, to.y - from.y);
    if (length < 1.6 * width)
        return;

    const double share = 0.5 + width / 2 / length;
    const ScSpot tip = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
    sc_mark_head(drawing->canvas, from, tip, (ScSize){width, width}, color);
}

void sc_network_mark(const ScNetworkDrawing *drawing, ScNode node, ScMark mark, double radius, ScColor color) {
    if (!sc_scene_shows(drawing->scene, node))
        return;

    const ScSpot spot = sc_network_spot(drawing, node);
    if (drawing->trace) {
        sc_trace_begin(drawing->trace, mark, color, radius);
        sc_trace_add(drawing->trace, spot);
    } else if (sc_box_holds(sc_box_inset(drawing->camera->box, -2 * radius), spot)) {
        sc_mark_draw(drawing->canvas, mark, spot, radius, color);
    }
}

/* A sample marks no optimal states, so the routes would hide where they end. */
static void draw_sampled_finals(const ScNetworkDrawing *drawing) {
    const ScSpace *space = drawing->scene->space;
    if (!sc_space_is_sample(space))
        return;

    for (ScNode node = 0; node < sc_space_n_nodes(space); node++)
        if (space->final[node])
            sc_network_mark(drawing, node, SC_MARK_SQUARE, SC_FINAL_RADIUS * drawing->stroke,
                            drawing->canvas->theme->final);
}

static void draw_landmarks(const ScNetworkDrawing *drawing) {
    const GArray *bottlenecks = drawing->scene->bottlenecks;
    const ScTheme *theme = drawing->canvas->theme;

    for (guint i = 0; i < bottlenecks->len; i++)
        sc_network_mark(drawing, g_array_index(bottlenecks, ScNode, i), SC_MARK_DIAMOND,
                        SC_BOTTLENECK_RADIUS * drawing->stroke, theme->ink);

    sc_network_mark(drawing, SC_START_NODE, SC_MARK_TRIANGLE, SC_START_RADIUS * drawing->stroke, theme->start);
}

double sc_network_count_vectors(const ScScene *scene, guint32 n_nodes) {
    g_return_val_if_fail(scene != NULL, 0);

    const ScGraph *graph = scene->space->graph;
    const double edges_per_node = (double)sc_graph_n_edges(graph) / sc_graph_n_nodes(graph);
    return scene->n_sides * n_nodes * (1 + edges_per_node);
}

static gboolean wants_bitmap(const ScCanvas *canvas, const ScScene *scene) {
    if (canvas->background == SC_BACKGROUND_AUTO)
        return sc_network_count_vectors(scene, scene->n_shown) > MOST_VECTORS;

    return canvas->background == SC_BACKGROUND_BITMAP;
}

static guint32 count_valued(const ScScene *scene) {
    guint32 count = 0;
    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++)
        count += scene->color.tones[node] != SC_PLAIN_TONE || scene->size.tones[node] != SC_PLAIN_TONE;

    return count;
}

static void draw_layers(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    const gboolean has_values = sc_values_lie_on_top(scene);
    const gboolean values_are_few = has_values && count_valued(scene) <= MOST_VALUED_ON_TOP;

    ScPen pen = sc_network_pen(drawing, wants_bitmap(drawing->canvas, scene));
    if (!drawing->trace) {
        ScCanvas ground = sc_pen_begin_ground(&pen);
        sc_draw_areas(&ground, scene, drawing->camera);
        sc_pen_end_ground(&pen, &ground);
    }

    sc_draw_optimal_band(drawing, &pen);
    sc_draw_dead_ends(drawing, &pen);
    sc_draw_states(drawing, &pen);
    sc_draw_optimal_under(drawing, &pen);
    if (has_values && !values_are_few)
        sc_draw_valued_states(drawing, &pen);
    sc_pen_finish(&pen);

    sc_draw_directions(drawing);
    sc_draw_flow(drawing);
    sc_draw_valued_moves(drawing);
    sc_draw_optimal_over(drawing);
    if (values_are_few)
        sc_draw_valued_states(drawing, NULL);

    sc_draw_highlights(drawing);
    sc_draw_given_up(drawing);
    draw_sampled_finals(drawing);
    draw_landmarks(drawing);
}

double sc_network_least_radius(const ScScene *scene, double stroke) {
    g_return_val_if_fail(scene != NULL, 0);

    const guint32 n_full_size = scene->n_shown - (scene->has_tufts ? scene->n_dead_shown : 0);
    return stroke * CLAMP(45 / sqrt(n_full_size), 0.5, 1.5);
}

GArray *sc_network_trace(const ScCanvas *canvas, const ScScene *scene, guint side, const ScCamera *camera,
                         double radius) {
    g_return_val_if_fail(canvas != NULL && scene != NULL && camera != NULL, NULL);
    g_return_val_if_fail(side < G_N_ELEMENTS(scene->sides), NULL);

    const ScNetworkDrawing drawing = {
        .canvas = canvas,
        .scene = scene,
        .camera = camera,
        .side = &scene->sides[side],
        .stroke = sc_canvas_stroke(canvas),
        .radius = radius,
        .node_opacity = 1,
        .trace = sc_trace_new(),
    };

    draw_layers(&drawing);
    return drawing.trace;
}

void sc_network_draw(const ScCanvas *canvas, const ScScene *scene, guint side, const ScCamera *camera) {
    g_return_if_fail(canvas != NULL && scene != NULL && camera != NULL);
    g_return_if_fail(side < G_N_ELEMENTS(scene->sides));

    /* A node fills its room, but never shrinks out of sight. Where it is larger than its room, it is fainter. */
    const double stroke = sc_canvas_stroke(canvas);
    const double room = SC_NODE_SHARE_OF_GAP * scene->node_gap * camera->scale;
    const double radius = CLAMP(room, sc_network_least_radius(scene, stroke), SC_LARGEST_NODE_RADIUS * stroke);
    const double opacity = 3.6 * room * room / (radius * radius);
    const ScNetworkDrawing drawing = {
        .canvas = canvas,
        .scene = scene,
        .camera = camera,
        .side = &scene->sides[side],
        .stroke = stroke,
        .radius = radius,
        .node_opacity = CLAMP(opacity, LEAST_OPACITY, 1),
        .left_out_nodes = fmax(0, 1 - opacity / LEAST_OPACITY),
    };

    cairo_save(canvas->cr);
    cairo_new_path(canvas->cr);
    cairo_rectangle(canvas->cr, camera->box.x, camera->box.y, camera->box.width, camera->box.height);
    cairo_clip(canvas->cr);

    draw_layers(&drawing);
    sc_draw_labels(&drawing);
    sc_draw_axis(&drawing);
    cairo_restore(canvas->cr);
}
