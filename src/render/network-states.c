/* The mass of ordinary states and moves, or the regions that they are folded into. */
#include <math.h>

#include "render/network-parts.h"

/* Past this many pixels of line, a sample of the moves gives a bitmap the same density. */
#define MOST_LINE_PIXELS 1.2e7

/* A lone move between two crowds must still show. */
#define LEAST_EDGE_WEIGHT 0.55

static ScNib edge_nib(const ScNetworkDrawing *drawing, double edges_per_node) {
    const ScScene *scene = drawing->scene;
    const double width = CLAMP(0.3 * drawing->radius, 0.3 * drawing->stroke, 0.7 * drawing->stroke);
    const double room = 1.5 * scene->layout->node_gap * drawing->camera->scale;
    /* How many lines lie over a typical spot among the nodes. */
    const double layers = edges_per_node * scene->mean_edge * drawing->camera->scale * width / (room * room);
    const ScTheme *theme = drawing->canvas->theme;
    return (ScNib){SC_PEN_LINES, sc_color_mix(theme->paper, theme->node, 0.4 + 0.32 / (1 + layers / 300)), width,
                   fmax(1.3 / (1 + 1.5 * layers), LEAST_EDGE_WEIGHT)};
}

/* The share of ordinary moves that the pen has time for. */
static double affordable_share(const ScNetworkDrawing *drawing, const ScPen *pen, double edges_per_node) {
    const ScCamera *camera = drawing->camera;
    const double length = drawing->scene->mean_edge * camera->scale;
    const ScBounds near = sc_camera_bounds(camera, length / 4);
    g_autoptr(GArray) nodes = sc_scene_find(drawing->scene, &near);
    const double pixels = nodes->len * edges_per_node * fmin(length, camera->box.width) * pen->pixels_per_unit;
    return pixels > MOST_LINE_PIXELS ? MOST_LINE_PIXELS / pixels : 1;
}

static void draw_edges(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScScene *scene = drawing->scene;
    const ScCamera *camera = drawing->camera;
    const ScAdjacency *links = &scene->space->graph->links;
    const ScPoint *points = scene->layout->points;
    const ScBounds reach = sc_camera_bounds(camera, scene->longest_edge * camera->scale);
    const double edges_per_node = (double)sc_graph_n_edges(scene->space->graph) / links->n_nodes;
    const double share = affordable_share(drawing, pen, edges_per_node);
    const double per_square = 0.25 / (scene->mean_edge * scene->mean_edge);
    sc_pen_use(pen, edge_nib(drawing, edges_per_node));
    for (ScNode from = 0; from < links->n_nodes; from++) {
        const ScPoint start = points[from];
        if (start.x < reach.left || start.x > reach.right || start.y < reach.top || start.y > reach.bottom ||
            !sc_scene_shows(scene, from))
            continue;
        for (guint32 arc = links->first[from]; arc < links->first[from + 1]; arc++) {
            const ScNode to = links->to[arc];
            if (to < from || !sc_scene_shows(scene, to))
                continue;
            /* Long moves are the few that bridge the gaps, so the sample favours them. */
            const double dx = points[to].x - start.x, dy = points[to].y - start.y;
            const double square = (dx * dx + dy * dy) * per_square, chance = share * (1 + square * square * square);
            if (arc * 0x9e3779b9U <= chance * G_MAXUINT32)
                sc_pen_line(pen, sc_camera_project(camera, start), sc_camera_project(camera, points[to]),
                            1 / MIN(chance, 1));
        }
    }
}

/* Final states come after all tones. */
static guint layer_of(const ScScene *scene, ScNode node) {
    return scene->space->final[node] ? SC_N_TONES : scene->tone[node];
}

static void draw_nodes(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScScene *scene = drawing->scene;
    const ScTheme *theme = drawing->canvas->theme;
    const ScBounds sight = sc_camera_bounds(drawing->camera, drawing->radius);
    g_autoptr(GArray) nodes = sc_scene_find(scene, &sight);
    g_autofree guint *next = g_new(guint, nodes->len);
    guint first[SC_N_TONES + 1] = {0};
    for (guint i = 0; i < nodes->len; i++) {
        guint *head = &first[layer_of(scene, g_array_index(nodes, ScNode, i))];
        next[i] = *head;
        *head = i + 1;
    }
    for (guint layer = 0; layer <= SC_N_TONES; layer++) {
        ScColor color = layer < SC_N_TONES ? sc_scene_color(scene, theme, layer) : theme->final;
        /* Faint dots add up to a darker grey, which leaves more shades for the density. */
        if (layer == 0 && pen->raster.image && scene->look.color_by == SC_COLOR_NONE)
            color = sc_color_mix(color, theme->ink, 0.3 * (1 - drawing->node_opacity));
        /* A few final states must show among a million others. */
        sc_pen_use(pen, layer < SC_N_TONES
                            ? (ScNib){SC_PEN_DISCS, color, drawing->radius, drawing->node_opacity}
                            : (ScNib){SC_PEN_SQUARES, color, 0.95 * drawing->radius, fmax(drawing->node_opacity, 0.4)});
        for (guint i = first[layer]; i > 0; i = next[i - 1])
            sc_pen_dot(pen, sc_drawing_spot(drawing, g_array_index(nodes, ScNode, i - 1)));
    }
}

void sc_draw_states(const ScNetworkDrawing *drawing, ScPen *pen) {
    draw_edges(drawing, pen);
    draw_nodes(drawing, pen);
}

double sc_region_radius(const ScScene *scene, double states, double stroke) {
    return stroke * fmax(SC_LARGEST_REGION_RADIUS * sqrt(states / scene->folding.largest), 1.5);
}

double sc_region_link_width(const ScScene *scene, double moves, double stroke) {
    const GArray *links = scene->folding.links;
    return stroke * (0.5 + 11 * moves / fmax(g_array_index(links, ScBand, links->len - 1).weight, 10));
}

void sc_draw_region_links(const ScNetworkDrawing *drawing) {
    const GArray *links = drawing->scene->folding.links;
    for (guint i = 0; i < links->len; i++) {
        const ScBand *link = &g_array_index(links, ScBand, i);
        ScSpot from = sc_drawing_spot(drawing, link->from), to = sc_drawing_spot(drawing, link->to);
        if (sc_box_clip(drawing->camera->box, &from, &to))
            sc_canvas_line(drawing->canvas, from.x, from.y, to.x, to.y, drawing->canvas->theme->faint,
                           sc_region_link_width(drawing->scene, link->weight, drawing->stroke));
    }
}

void sc_draw_regions(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    const ScTheme *theme = drawing->canvas->theme;
    const guint32 n_regions = scene->structure.n_regions;
    g_autofree guint8 *has_final = g_new0(guint8, n_regions);
    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++)
        has_final[scene->structure.region[node]] |= scene->space->final[node];
    for (guint32 region = 0; region < n_regions; region++) {
        const ScNode node = scene->folding.stand_in[region];
        sc_drawing_mark(drawing, node, SC_MARK_DISC,
                        sc_region_radius(scene, scene->folding.size[region], drawing->stroke),
                        sc_scene_color(scene, theme, scene->tone[node]));
    }
    for (guint32 region = 0; region < n_regions; region++)
        if (has_final[region])
            sc_drawing_mark(drawing, scene->folding.stand_in[region], SC_MARK_SQUARE, 3 * drawing->stroke,
                            theme->final);
}
