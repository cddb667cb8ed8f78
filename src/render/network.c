/* A network is drawn in layers: the mass of states and moves, the flow of the routes, and then the marks that must
 * stay visible. The optimal paths go above or below the flow, depending on how much of it they would hide. */
#include <math.h>

#include "render/network-parts.h"

/* More lines and dots than this would take a vector file past 10 MB. */
#define MOST_VECTORS 160000
/* A larger optimal subgraph would hide the flow of routes, so all but its final states go under that. */
#define MOST_OPTIMAL_OVER_FLOW 200
/* A still larger one is part of the background. */
#define MOST_OPTIMAL_ON_TOP 1500

double sc_network_margin(const ScScene *scene, double text_size) {
    g_return_val_if_fail(scene != NULL, 0);

    const double strokes = sc_scene_is_folded(scene) ? SC_LARGEST_REGION_RADIUS + 2 : SC_START_RADIUS + 3;
    return strokes * text_size / SC_STROKES_PER_TEXT_SIZE;
}

ScCamera sc_network_fit(const ScScene *scene, ScBox box, const ScBounds *bounds, double text_size) {
    g_return_val_if_fail(scene != NULL && bounds != NULL, (ScCamera){0});

    /* A first fit tells whether the nodes will show boards and labels, which need a wider margin. */
    const double for_marks = sc_network_margin(scene, text_size);
    const double scale = sc_camera_fit(box, bounds, for_marks).scale;
    const double for_close_up = sc_network_close_up_room(scene, scale, text_size);
    const double affordable = fmin(box.width, box.height) / 4;

    return sc_camera_fit(box, bounds, fmax(for_marks, fmin(for_close_up, affordable)));
}

void sc_network_mark(const ScNetworkDrawing *drawing, ScNode node, ScMark mark, double radius, ScColor color) {
    if (!sc_scene_shows(drawing->scene, sc_scene_stand_in(drawing->scene, node)))
        return;

    const ScSpot spot = sc_network_spot(drawing, node);
    if (sc_box_holds(sc_box_inset(drawing->camera->box, -2 * radius), spot))
        sc_mark_draw(drawing->canvas, mark, spot, radius, color);
}

/* The fewer they are, the larger. */
static double optimal_radius(const ScNetworkDrawing *drawing) {
    const double least = drawing->stroke * CLAMP(14 / sqrt(drawing->scene->optimal_nodes->len + 1), 0.5, 1.8);
    return fmax(1.2 * drawing->radius, least);
}

static void draw_optimal_moves(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScScene *scene = drawing->scene;
    const ScAdjacency *arcs = &scene->space->graph->arcs;
    const ScNib nib = {
        .shape = SC_PEN_LINES,
        .color = drawing->canvas->theme->ink,
        .size = fmin(0.36 * optimal_radius(drawing), drawing->stroke),
        .weight = sc_pen_has_bitmap(pen) ? 1 : 4,
    };
    sc_pen_use(pen, nib);

    for (guint i = 0; i < scene->optimal_nodes->len; i++) {
        const ScNode from = g_array_index(scene->optimal_nodes, ScNode, i);

        for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++) {
            const ScNode to = arcs->to[arc];
            if (!sc_space_is_optimal_move(scene->space, from, to))
                continue;

            const ScNode end = sc_scene_stand_in(scene, to);
            if (sc_scene_shows(scene, end) && end != sc_scene_stand_in(scene, from))
                sc_pen_line(pen, sc_network_spot(drawing, from), sc_network_spot(drawing, to), 1);
        }
    }
}

/* Those optimal states that are final, or those that are not. */
static void dot_optimal_states(const ScNetworkDrawing *drawing, ScPen *pen, gboolean final) {
    const ScScene *scene = drawing->scene;
    if (sc_scene_is_folded(scene))
        return;

    for (guint i = 0; i < scene->optimal_nodes->len; i++) {
        const ScNode node = g_array_index(scene->optimal_nodes, ScNode, i);
        if (scene->space->final[node] == final)
            sc_pen_dot(pen, sc_network_spot(drawing, node));
    }
}

static void draw_optimal_paths(const ScNetworkDrawing *drawing, ScPen *pen) {
    draw_optimal_moves(drawing, pen);

    const ScColor ink = drawing->canvas->theme->ink;
    sc_pen_use(pen, (ScNib){.shape = SC_PEN_DISCS, .color = ink, .size = optimal_radius(drawing), .weight = 1});
    dot_optimal_states(drawing, pen, FALSE);
}

static void draw_optimal_finals(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScColor color = drawing->canvas->theme->final;
    const double radius = fmax(1.25 * optimal_radius(drawing), 1.8 * drawing->stroke);

    sc_pen_use(pen, (ScNib){.shape = SC_PEN_SQUARES, .color = color, .size = radius, .weight = 1});
    dot_optimal_states(drawing, pen, TRUE);
}

/* When colour shows visits, the routes would hide the very nodes whose colour matters most. */
static void draw_visited_states_again(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    if (sc_quantity_named(scene->look.color_by) != SC_QUANTITY_VISITS || !drawing->side->flow)
        return;

    const GArray *visited = drawing->side->flow->nodes;
    const double radius = fmax(1.3 * drawing->radius, 2 * drawing->stroke);
    for (guint tone = 1; tone < SC_N_TONES; tone++) {
        const ScColor color = sc_scene_color(scene, drawing->canvas->theme, tone);

        for (guint i = 0; i < visited->len; i++) {
            const ScNode node = g_array_index(visited, ScFlowNode, i).node;
            if (scene->tone[node] == tone && !scene->space->final[node])
                sc_network_mark(drawing, node, SC_MARK_DISC, radius, color);
        }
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
    if (sc_scene_is_folded(scene))
        return FALSE;
    if (canvas->background == SC_BACKGROUND_AUTO)
        return sc_network_count_vectors(scene, scene->n_shown) > MOST_VECTORS;

    return canvas->background == SC_BACKGROUND_BITMAP;
}

static void draw_mass_and_flow(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    const guint n_optimal = sc_scene_is_folded(scene) ? 0 : scene->optimal_nodes->len;
    const gboolean has_flow = scene->heaviest_band > 0;
    const gboolean finals_on_top = n_optimal <= MOST_OPTIMAL_ON_TOP;
    const gboolean paths_on_top = finals_on_top && (!has_flow || n_optimal <= MOST_OPTIMAL_OVER_FLOW);

    ScPen under = sc_pen_new(drawing->canvas, drawing->camera->box, wants_bitmap(drawing->canvas, scene));
    if (sc_scene_is_folded(scene))
        sc_draw_region_links(drawing);
    else
        sc_draw_states(drawing, &under);
    if (!paths_on_top)
        draw_optimal_paths(drawing, &under);
    if (!finals_on_top)
        draw_optimal_finals(drawing, &under);
    sc_pen_finish(&under);

    sc_draw_flow(drawing);

    ScPen over = sc_pen_new(drawing->canvas, drawing->camera->box, FALSE);
    if (paths_on_top)
        draw_optimal_paths(drawing, &over);
    if (finals_on_top)
        draw_optimal_finals(drawing, &over);
    sc_pen_finish(&over);
}

static void draw_layers(const ScNetworkDrawing *drawing) {
    const gboolean is_folded = sc_scene_is_folded(drawing->scene);

    draw_mass_and_flow(drawing);
    if (is_folded)
        sc_draw_regions(drawing);
    else
        draw_visited_states_again(drawing);

    sc_draw_highlights(drawing);
    sc_draw_given_up(drawing);
    sc_draw_traps(drawing);

    if (!is_folded)
        draw_sampled_finals(drawing);
    draw_landmarks(drawing);
    if (!is_folded)
        sc_draw_close_up(drawing);
}

void sc_network_draw(const ScCanvas *canvas, const ScScene *scene, guint side, const ScCamera *camera) {
    g_return_if_fail(canvas != NULL && scene != NULL && camera != NULL);
    g_return_if_fail(side < G_N_ELEMENTS(scene->sides));

    /* A node fills its room, but never shrinks out of sight. Where it is larger than its room, it is fainter. */
    const double stroke = sc_canvas_stroke(canvas);
    const double room = 0.37 * scene->layout->node_gap * camera->scale;
    const double least_radius = stroke * CLAMP(45 / sqrt(scene->n_shown), 0.5, 1.5);
    const double radius = CLAMP(room, least_radius, 3 * stroke);
    const ScNetworkDrawing drawing = {
        .canvas = canvas,
        .scene = scene,
        .camera = camera,
        .side = &scene->sides[side],
        .stroke = stroke,
        .radius = radius,
        .node_opacity = CLAMP(3.6 * room * room / (radius * radius), 0.035, 1),
    };

    cairo_save(canvas->cr);
    cairo_new_path(canvas->cr);
    cairo_rectangle(canvas->cr, camera->box.x, camera->box.y, camera->box.width, camera->box.height);
    cairo_clip(canvas->cr);

    draw_layers(&drawing);
    cairo_restore(canvas->cr);
}
