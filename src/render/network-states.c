/* The mass of ordinary states and moves. */
#include <math.h>

#include "render/network-parts.h"

/* Past this many pixels of line, a sample of the moves gives a bitmap the same density. */
#define MOST_LINE_PIXELS 1.2e7

/* A lone move between two crowds must still show. */
#define LEAST_EDGE_WEIGHT 0.55

/* What is left of the strength of ordinary moves and final states behind routes. */
#define RECEDING 0.42

/* 2³² over the golden ratio. Its multiples spread evenly over the 32-bit numbers. */
#define GOLDEN_STEP 0x9e3779b9U

/* Nodes are drawn tone by tone, and final states after all tones. */
enum { FINAL_LAYER = SC_N_TONES, N_LAYERS };

/* From 0 to 1. */
static double lot_of(guint32 number) {
    return (double)(number * GOLDEN_STEP) * (1.0 / G_MAXUINT32);
}

/* The more lines lie over each other, the paler each is. */
static ScNib edge_nib(const ScNetworkDrawing *drawing, double edges_per_node) {
    const ScScene *scene = drawing->scene;
    const ScTheme *theme = drawing->canvas->theme;
    const double width = CLAMP(0.3 * drawing->radius, 0.3 * drawing->stroke, 0.7 * drawing->stroke);

    /* How many lines lie over a typical spot among the nodes. */
    const double room = 1.5 * scene->node_gap * drawing->camera->scale;
    const double overlap = edges_per_node * scene->mean_edge * drawing->camera->scale * width / (room * room);

    const double strength = (0.4 + 0.32 / (1 + overlap / 300)) * (sc_scene_has_flow(scene) ? RECEDING : 1);

    return (ScNib){
        .shape = SC_PEN_LINES,
        .color = sc_color_mix(theme->paper, theme->node, strength),
        .size = width,
        .weight = fmax(1.3 / (1 + 1.5 * overlap), LEAST_EDGE_WEIGHT),
    };
}

/* The share of ordinary moves that the pen has time for. */
static double affordable_share(const ScNetworkDrawing *drawing, const ScPen *pen, double edges_per_node) {
    const ScCamera *camera = drawing->camera;
    const double length = drawing->scene->mean_edge * camera->scale;
    const ScBounds near = sc_camera_bounds(camera, length / 4);
    g_autoptr(GArray) nodes = sc_scene_find(drawing->scene, &near);

    const double pixels = nodes->len * edges_per_node * fmin(length, camera->box.width) * pen->pixels_per_unit;
    if (pixels <= MOST_LINE_PIXELS)
        return 1;

    return MOST_LINE_PIXELS / pixels;
}

static gboolean bounds_hold(const ScBounds *bounds, ScPoint point) {
    return point.x >= bounds->left && point.x <= bounds->right && point.y >= bounds->top && point.y <= bounds->bottom;
}

static gboolean is_drawn_as_dead_end(const ScScene *scene, ScNode from, ScNode to) {
    return sc_scene_is_in_tuft(scene, to) || sc_scene_is_fatal(scene, from, to) || sc_scene_is_fatal(scene, to, from);
}

/* Each edge is drawn with some chance, and then weighs as much as those that it stands for, so the expected density is
 * that of all edges. Long ones are the few that bridge the gaps, so their chance rises steeply with their length, but
 * only as far as the ground that they cross is thinly drawn. The lot falls by the arc's number, which keeps the picture
 * steady from frame to frame. */
static void draw_edges(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScScene *scene = drawing->scene;
    const ScCamera *camera = drawing->camera;
    const ScAdjacency *links = &scene->space->graph->links;
    const ScPoint *points = scene->layout->points;

    const ScBounds reach = sc_camera_bounds(camera, scene->longest_edge * camera->scale);
    const double edges_per_node = (double)sc_graph_n_edges(scene->space->graph) / links->n_nodes;
    const double share = affordable_share(drawing, pen, edges_per_node);
    const double per_square = 0.25 / (scene->mean_edge * scene->mean_edge);
    const double mean_crowd = sc_crowding_mean(&scene->crowding);
    sc_pen_use(pen, edge_nib(drawing, edges_per_node));

    for (ScNode from = 0; from < links->n_nodes; from++) {
        const ScPoint start = points[from];
        if (!bounds_hold(&reach, start) || !sc_scene_shows(scene, from) || sc_scene_is_in_tuft(scene, from))
            continue;

        for (guint32 arc = links->first[from]; arc < links->first[from + 1]; arc++) {
            const ScNode to = links->to[arc];
            const double dx = points[to].x - start.x;
            const double dy = points[to].y - start.y;
            const double square = (dx * dx + dy * dy) * per_square;
            const double for_length = 1 + square * square * square;
            const double lot = lot_of(arc);

            /* One branch that is seldom passed is much faster than two. */
            if ((to < from) | (lot > share * for_length))
                continue;

            const double for_ground = MAX(1, mean_crowd / sc_crowding_least(&scene->crowding, start, points[to]));
            const double chance = share * MIN(for_length, for_ground);
            if (lot <= chance && sc_scene_shows(scene, to) && !is_drawn_as_dead_end(scene, from, to))
                sc_pen_line(pen, sc_camera_project(camera, start), sc_camera_project(camera, points[to]),
                            1 / MIN(chance, 1));
        }
    }
}

static guint layer_of(const ScScene *scene, ScNode node) {
    return scene->space->final[node] ? FINAL_LAYER : scene->color.tones[node];
}

static ScNib node_nib(const ScNetworkDrawing *drawing, const ScPen *pen, guint layer) {
    const ScTheme *theme = drawing->canvas->theme;

    /* A few final states must show among a million others. */
    if (layer == FINAL_LAYER)
        return (ScNib){
            .shape = SC_PEN_SQUARES,
            .color = sc_color_mix(theme->paper, theme->final, sc_scene_has_flow(drawing->scene) ? RECEDING : 1),
            .size = 0.95 * drawing->radius,
            .weight = fmax(drawing->node_opacity, 0.4),
        };

    /* Faint dots add up to a darker grey, which leaves more shades for the density. */
    ScColor color = sc_scene_color(drawing->scene, theme, layer);
    if (layer == SC_PLAIN_TONE && sc_pen_has_bitmap(pen) && !sc_scene_has_flow(drawing->scene) &&
        drawing->scene->color.quantity == SC_QUANTITY_NONE)
        color = sc_color_mix(color, theme->ink, 0.3 * (1 - drawing->node_opacity));

    return (ScNib){.shape = SC_PEN_DISCS, .color = color, .size = drawing->radius, .weight = drawing->node_opacity};
}

static void draw_nodes(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScBounds sight = sc_camera_bounds(drawing->camera, drawing->radius);
    g_autoptr(GArray) nodes = sc_scene_find(drawing->scene, &sight);

    const double share = sc_pen_has_bitmap(pen) ? 1 - drawing->left_out_nodes : 1;

    /* One pass puts the nodes into a linked list for each layer. A link is a place in `nodes` plus one; 0 ends it. */
    guint first[N_LAYERS] = {0};
    g_autofree guint *next = g_new(guint, nodes->len);
    for (guint i = 0; i < nodes->len; i++) {
        const ScNode node = g_array_index(nodes, ScNode, i);
        const guint layer = layer_of(drawing->scene, node);
        if (sc_scene_is_dead(drawing->scene, node) && (layer == SC_PLAIN_TONE || drawing->scene->has_tufts))
            continue;
        if (layer != FINAL_LAYER && lot_of(node) > share)
            continue;

        next[i] = first[layer];
        first[layer] = i + 1;
    }

    for (guint layer = 0; layer < N_LAYERS; layer++) {
        sc_pen_use(pen, node_nib(drawing, pen, layer));
        for (guint link = first[layer]; link > 0; link = next[link - 1])
            sc_pen_dot(pen, sc_network_spot(drawing, g_array_index(nodes, ScNode, link - 1)));
    }
}

void sc_draw_states(const ScNetworkDrawing *drawing, ScPen *pen) {
    draw_edges(drawing, pen);
    draw_nodes(drawing, pen);
}
