/* The optimal paths. Alone they are drawn state by state. Among routes, which are then the subject, they merge into a
 * pale band, and only one of them is a line. */
#include <math.h>

#include "render/network-parts.h"

/* A larger optimal subgraph is part of the background. */
#define MOST_OPTIMAL_ON_TOP 1500
/* Past this many states, their discs alone fill the band. */
#define MOST_STATES_WITH_WIDE_MOVES 20000
/* So dense that a bitmap gets the full colour. */
#define OPAQUE_WEIGHT 1000

/* The fewer they are, the larger. */
static double optimal_radius(const ScNetworkDrawing *drawing) {
    const double least = drawing->stroke * CLAMP(14 / sqrt(drawing->scene->optimal_nodes->len + 1), 0.5, 1.8);
    return fmax(1.2 * drawing->radius, least);
}

static void draw_optimal_moves(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScScene *scene = drawing->scene;
    const ScAdjacency *arcs = &scene->space->graph->arcs;

    for (guint i = 0; i < scene->optimal_nodes->len; i++) {
        const ScNode from = g_array_index(scene->optimal_nodes, ScNode, i);

        for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++) {
            const ScNode to = arcs->to[arc];
            if (sc_space_is_optimal_move(scene->space, from, to) && sc_scene_shows(scene, to))
                sc_pen_line(pen, sc_network_spot(drawing, from), sc_network_spot(drawing, to), 1);
        }
    }
}

/* Those optimal states that are final, or those that are not. */
static void dot_optimal_states(const ScNetworkDrawing *drawing, ScPen *pen, gboolean final) {
    const ScScene *scene = drawing->scene;

    for (guint i = 0; i < scene->optimal_nodes->len; i++) {
        const ScNode node = g_array_index(scene->optimal_nodes, ScNode, i);
        if (scene->space->final[node] == final)
            sc_pen_dot(pen, sc_network_spot(drawing, node));
    }
}

static void draw_optimal_paths(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScColor ink = drawing->canvas->theme->ink;
    const ScNib nib = {
        .shape = SC_PEN_LINES,
        .color = ink,
        .size = fmin(0.36 * optimal_radius(drawing), drawing->stroke),
        .weight = sc_pen_has_bitmap(pen) ? 1 : 4,
    };
    sc_pen_use(pen, nib);
    draw_optimal_moves(drawing, pen);

    sc_pen_use(pen, (ScNib){.shape = SC_PEN_DISCS, .color = ink, .size = optimal_radius(drawing), .weight = 1});
    dot_optimal_states(drawing, pen, FALSE);
}

static void draw_optimal_finals(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScColor color = drawing->canvas->theme->final;
    const double radius = fmax(1.25 * optimal_radius(drawing), 1.8 * drawing->stroke);

    sc_pen_use(pen, (ScNib){.shape = SC_PEN_SQUARES, .color = color, .size = radius, .weight = 1});
    dot_optimal_states(drawing, pen, TRUE);
}

gboolean sc_optimal_is_band(const ScScene *scene) {
    return sc_scene_has_flow(scene) && scene->solution && scene->optimal_nodes->len > 0;
}

ScColor sc_optimal_band_color(const ScTheme *theme) {
    return sc_color_mix(theme->paper, theme->final, 0.2);
}

static void draw_band(const ScNetworkDrawing *drawing, ScPen *pen) {
    ScNib nib = {
        .shape = SC_PEN_LINES,
        .color = sc_optimal_band_color(drawing->canvas->theme),
        .size = SC_OPTIMAL_BAND_WIDTH * drawing->stroke,
        .weight = OPAQUE_WEIGHT,
    };
    sc_pen_use(pen, nib);
    if (drawing->scene->optimal_nodes->len <= MOST_STATES_WITH_WIDE_MOVES)
        draw_optimal_moves(drawing, pen);

    sc_pen_use(pen, (ScNib){.shape = SC_PEN_DISCS, .color = nib.color, .size = nib.size / 2, .weight = 1});
    dot_optimal_states(drawing, pen, FALSE);
    dot_optimal_states(drawing, pen, TRUE);
}

static void draw_solution(const ScNetworkDrawing *drawing) {
    const GArray *solution = drawing->scene->solution;
    const ScColor color = drawing->canvas->theme->final;
    const double stroke = drawing->stroke;
    const ScBox sight = sc_box_inset(drawing->camera->box, -10 * stroke);

    for (guint i = 0; i + 1 < solution->len; i++) {
        const ScNode first = g_array_index(solution, ScNode, i);
        const ScNode second = g_array_index(solution, ScNode, i + 1);
        ScSpot from = sc_network_spot(drawing, first);
        ScSpot to = sc_network_spot(drawing, second);
        if (!sc_scene_shows(drawing->scene, first) || !sc_scene_shows(drawing->scene, second) ||
            !sc_box_clip(sight, &from, &to))
            continue;

        sc_network_line(drawing, from, to, color, SC_SOLUTION_WIDTH * stroke);
        sc_network_head(drawing, from, to, 4.4 * stroke, color);
    }
}

void sc_draw_optimal_band(const ScNetworkDrawing *drawing, ScPen *pen) {
    if (sc_optimal_is_band(drawing->scene))
        draw_band(drawing, pen);
}

void sc_draw_optimal_under(const ScNetworkDrawing *drawing, ScPen *pen) {
    if (drawing->scene->optimal_nodes->len <= MOST_OPTIMAL_ON_TOP)
        return;

    if (!sc_optimal_is_band(drawing->scene))
        draw_optimal_paths(drawing, pen);
    draw_optimal_finals(drawing, pen);
}

void sc_draw_optimal_over(const ScNetworkDrawing *drawing) {
    const gboolean is_band = sc_optimal_is_band(drawing->scene);
    if (is_band)
        draw_solution(drawing);
    if (drawing->scene->optimal_nodes->len > MOST_OPTIMAL_ON_TOP)
        return;

    ScPen pen = sc_network_pen(drawing, FALSE);
    if (!is_band)
        draw_optimal_paths(drawing, &pen);
    draw_optimal_finals(drawing, &pen);
    sc_pen_finish(&pen);
}
