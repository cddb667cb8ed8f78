#include <math.h>

#include "render/network-parts.h"

/* More lines and dots than this would take a vector file past 10 MB. */
#define MOST_VECTORS 160000
/* A larger optimal subgraph would hide the flow of routes, so all but its final states go under that. */
#define MOST_OPTIMAL_OVER_FLOW 200
/* A still larger one is part of the background. */
#define MOST_OPTIMAL_ON_TOP 1500

double sc_network_margin(const ScScene *scene, double text_size) {
    return (scene->folding.stand_in ? SC_LARGEST_REGION_RADIUS + 2 : SC_START_RADIUS + 3) * text_size / 10;
}

ScCamera sc_network_fit(const ScScene *scene, ScBox box, const ScBounds *bounds, double text_size) {
    const double margin = sc_network_margin(scene, text_size);
    const double room = sc_network_close_up_room(scene, sc_camera_fit(box, bounds, margin).scale, text_size);
    return sc_camera_fit(box, bounds, fmax(margin, fmin(room, fmin(box.width, box.height) / 4)));
}

void sc_drawing_mark(const ScNetworkDrawing *drawing, ScNode node, ScMark mark, double radius, ScColor color) {
    if (!sc_scene_shows(drawing->scene, sc_scene_stand_in(drawing->scene, node)))
        return;
    const ScSpot spot = sc_drawing_spot(drawing, node);
    if (sc_box_holds(sc_box_inset(drawing->camera->box, -2 * radius), spot))
        sc_mark_draw(drawing->canvas, mark, spot, radius, color);
}

static double optimal_radius(const ScNetworkDrawing *drawing) {
    const double least = drawing->stroke * CLAMP(14 / sqrt(drawing->scene->optimal_nodes->len + 1), 0.5, 1.8);
    return fmax(1.2 * drawing->radius, least);
}

static void draw_optimal_moves(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScScene *scene = drawing->scene;
    const ScAdjacency *arcs = &scene->space->graph->arcs;
    const double width = fmin(0.36 * optimal_radius(drawing), drawing->stroke);
    sc_pen_use(pen, (ScNib){SC_PEN_LINES, drawing->canvas->theme->ink, width, pen->raster.image ? 1 : 4});
    for (guint i = 0; i < scene->optimal_nodes->len; i++) {
        const ScNode from = g_array_index(scene->optimal_nodes, ScNode, i);
        for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++) {
            const ScNode to = arcs->to[arc], end = sc_scene_stand_in(scene, to);
            if (sc_space_is_optimal_move(scene->space, from, to) && sc_scene_shows(scene, end) &&
                end != sc_scene_stand_in(scene, from))
                sc_pen_line(pen, sc_drawing_spot(drawing, from), sc_drawing_spot(drawing, to), 1);
        }
    }
}

static void draw_optimal_states(const ScNetworkDrawing *drawing, ScPen *pen, gboolean final) {
    const ScScene *scene = drawing->scene;
    const ScTheme *theme = drawing->canvas->theme;
    const double radius = optimal_radius(drawing);
    sc_pen_use(pen, final ? (ScNib){SC_PEN_SQUARES, theme->final, fmax(1.25 * radius, 1.8 * drawing->stroke), 1}
                          : (ScNib){SC_PEN_DISCS, theme->ink, radius, 1});
    for (guint i = 0; i < scene->optimal_nodes->len && !scene->folding.stand_in; i++) {
        const ScNode node = g_array_index(scene->optimal_nodes, ScNode, i);
        if (scene->space->final[node] == final)
            sc_pen_dot(pen, sc_drawing_spot(drawing, node));
    }
}

static void draw_optimal_paths(const ScNetworkDrawing *drawing, ScPen *pen) {
    draw_optimal_moves(drawing, pen);
    draw_optimal_states(drawing, pen, FALSE);
}

/* The routes and the optimal path would hide the very nodes whose colour matters most. */
static void draw_covered_tones(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    const ScTheme *theme = drawing->canvas->theme;
    const GArray *visited =
        scene->look.color_by == SC_COLOR_VISITS && drawing->side->flow ? drawing->side->flow->nodes : NULL;
    for (guint tone = 1; visited && tone < SC_N_TONES; tone++)
        for (guint i = 0; i < visited->len; i++) {
            const ScNode node = g_array_index(visited, ScFlowNode, i).node;
            if (scene->tone[node] == tone && !scene->space->final[node])
                sc_drawing_mark(drawing, node, SC_MARK_DISC, fmax(1.3 * drawing->radius, 2 * drawing->stroke),
                                sc_scene_color(scene, theme, tone));
        }
}

/* A sample marks no optimal states, so the routes would hide where they end. */
static void draw_sampled_finals(const ScNetworkDrawing *drawing) {
    const ScSpace *space = drawing->scene->space;
    for (ScNode node = 0; sc_space_is_sample(space) && node < sc_space_n_nodes(space); node++)
        if (space->final[node])
            sc_drawing_mark(drawing, node, SC_MARK_SQUARE, 3 * drawing->stroke, drawing->canvas->theme->final);
}

static void draw_landmarks(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    const ScTheme *theme = drawing->canvas->theme;
    for (guint i = 0; i < scene->bottlenecks->len; i++)
        sc_drawing_mark(drawing, g_array_index(scene->bottlenecks, ScNode, i), SC_MARK_DIAMOND,
                        SC_BOTTLENECK_RADIUS * drawing->stroke, theme->ink);
    sc_drawing_mark(drawing, SC_START_NODE, SC_MARK_TRIANGLE, SC_START_RADIUS * drawing->stroke, theme->start);
}

double sc_network_count_vectors(const ScScene *scene, guint32 n_nodes) {
    const ScGraph *graph = scene->space->graph;
    return scene->n_sides * n_nodes * (1 + (double)sc_graph_n_edges(graph) / sc_graph_n_nodes(graph));
}

static gboolean wants_bitmap(const ScCanvas *canvas, const ScScene *scene) {
    const double items = sc_network_count_vectors(scene, scene->n_shown);
    return canvas->background == SC_BACKGROUND_AUTO ? items > MOST_VECTORS : canvas->background == SC_BACKGROUND_BITMAP;
}

static void draw_mass_and_flow(const ScNetworkDrawing *drawing, gboolean folded) {
    const ScScene *scene = drawing->scene;
    const guint n_optimal = folded ? 0 : scene->optimal_nodes->len;
    const gboolean over_flow = n_optimal <= (scene->heaviest_band > 0 ? MOST_OPTIMAL_OVER_FLOW : MOST_OPTIMAL_ON_TOP);
    ScPen under = sc_pen_new(drawing->canvas, drawing->camera->box, !folded && wants_bitmap(drawing->canvas, scene));
    ScPen over = sc_pen_new(drawing->canvas, drawing->camera->box, FALSE);
    if (folded)
        sc_draw_region_links(drawing);
    else
        sc_draw_states(drawing, &under);
    if (!over_flow)
        draw_optimal_paths(drawing, &under);
    if (n_optimal > MOST_OPTIMAL_ON_TOP)
        draw_optimal_states(drawing, &under, TRUE);
    sc_pen_finish(&under);
    sc_draw_flow(drawing);
    if (over_flow)
        draw_optimal_paths(drawing, &over);
    if (n_optimal <= MOST_OPTIMAL_ON_TOP)
        draw_optimal_states(drawing, &over, TRUE);
    sc_pen_finish(&over);
}

static void draw_layers(const ScNetworkDrawing *drawing) {
    const gboolean folded = drawing->scene->folding.stand_in != NULL;
    draw_mass_and_flow(drawing, folded);
    if (folded)
        sc_draw_regions(drawing);
    else
        draw_covered_tones(drawing);
    sc_draw_highlights(drawing);
    sc_draw_given_up(drawing);
    sc_draw_traps(drawing);
    if (!folded)
        draw_sampled_finals(drawing);
    draw_landmarks(drawing);
    if (!folded)
        sc_draw_close_up(drawing);
}

void sc_network_draw(const ScCanvas *canvas, const ScScene *scene, guint side, const ScCamera *camera) {
    const double stroke = sc_canvas_stroke(canvas), room = 0.37 * scene->layout->node_gap * camera->scale;
    const double least = stroke * CLAMP(45 / sqrt(scene->n_shown), 0.5, 1.5), radius = CLAMP(room, least, 3 * stroke);
    const ScNetworkDrawing drawing = {canvas,
                                      scene,
                                      camera,
                                      &scene->sides[side],
                                      stroke,
                                      radius,
                                      CLAMP(3.6 * room * room / (radius * radius), 0.035, 1)};
    cairo_save(canvas->cr);
    cairo_new_path(canvas->cr);
    cairo_rectangle(canvas->cr, camera->box.x, camera->box.y, camera->box.width, camera->box.height);
    cairo_clip(canvas->cr);
    draw_layers(&drawing);
    cairo_restore(canvas->cr);
}
