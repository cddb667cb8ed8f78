/* Dead ends, the moves into them, and the direction of moves that cannot be undone. */
#include <math.h>

#include "render/network-parts.h"

/* In strokes. */
#define HEAD_WIDTH 3.2
#define LEAST_RADIUS 0.35

/* Of an ordinary node's radius. */
#define RADIUS_IN_TUFT 0.3

ScColor sc_dead_state_color(const ScScene *scene, const ScTheme *theme) {
    const double strength = sc_scene_has_flow(scene) ? 0.14 : 0.24;
    return sc_color_mix(theme->paper, theme->error, theme->grey ? 0.6 * strength : strength);
}

ScColor sc_fatal_move_color(const ScScene *scene, const ScTheme *theme) {
    return sc_color_mix(theme->paper, theme->error, sc_scene_has_flow(scene) ? 0.24 : 0.7);
}

ScColor sc_direction_color(const ScScene *scene, const ScTheme *theme) {
    return sc_color_mix(theme->paper, theme->node, sc_scene_has_flow(scene) ? 0.5 : 1);
}

static GArray *find_near_sight(const ScNetworkDrawing *drawing) {
    const ScBounds reach = sc_camera_bounds(drawing->camera, drawing->scene->longest_edge * drawing->camera->scale);
    return sc_scene_find(drawing->scene, &reach);
}

static void draw_dead_states(const ScNetworkDrawing *drawing, const GArray *nodes, ScPen *pen) {
    const ScScene *scene = drawing->scene;
    ScNib nib = {.shape = SC_PEN_DISCS,
                 .color = sc_dead_state_color(scene, drawing->canvas->theme),
                 .size = drawing->radius,
                 .weight = 1};
    if (scene->has_tufts)
        nib.size = fmax(RADIUS_IN_TUFT * drawing->radius, LEAST_RADIUS * drawing->stroke);
    sc_pen_use(pen, nib);

    for (guint i = 0; i < nodes->len; i++)
        if (sc_scene_is_dead(scene, g_array_index(nodes, ScNode, i)))
            sc_pen_dot(pen, sc_network_spot(drawing, g_array_index(nodes, ScNode, i)));
}

void sc_draw_dead_ends(const ScNetworkDrawing *drawing, ScPen *pen) {
    const ScScene *scene = drawing->scene;
    const ScAdjacency *arcs = &scene->space->graph->arcs;
    if (scene->n_dead_shown == 0)
        return;

    g_autoptr(GArray) nodes = find_near_sight(drawing);
    draw_dead_states(drawing, nodes, pen);

    const ScNib nib = {.shape = SC_PEN_LINES,
                       .color = sc_fatal_move_color(scene, drawing->canvas->theme),
                       .size = CLAMP(0.3 * drawing->radius, 0.3 * drawing->stroke, 0.7 * drawing->stroke),
                       .weight = 1};
    sc_pen_use(pen, nib);

    for (guint i = 0; i < nodes->len; i++) {
        const ScNode from = g_array_index(nodes, ScNode, i);
        for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++)
            if (sc_scene_is_fatal(scene, from, arcs->to[arc]) && sc_scene_shows(scene, arcs->to[arc]))
                sc_pen_line(pen, sc_network_spot(drawing, from), sc_network_spot(drawing, arcs->to[arc]), 1);
    }
}

/* The way back from a final or an unexpanded state is not in the space, though it may exist. */
static gboolean is_one_way(const ScSpace *space, ScNode from, ScNode to) {
    const gboolean was_left = to < space->n_expanded && (!space->final[to] || space->level->conventions.through_finals);
    return was_left && !sc_space_has_move(space, to, from);
}

/* A log shows only the moves that were made, so it cannot tell that one has no way back. */
static gboolean can_be_one_way(const ScLevel *level) {
    return level->puzzle->rules.can_lose && !level->partial;
}

gboolean sc_scene_shows_directions(const ScScene *scene) {
    const ScSpace *space = scene->space;
    const ScAdjacency *arcs = &space->graph->arcs;
    if (scene->n_dead > 0 || !can_be_one_way(space->level))
        return scene->n_dead > 0;

    for (ScNode from = 0; from < arcs->n_nodes; from++)
        for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++)
            if (is_one_way(space, from, arcs->to[arc]))
                return TRUE;
    return FALSE;
}

static void draw_heads_from(const ScNetworkDrawing *drawing, ScNode from) {
    const ScScene *scene = drawing->scene;
    const ScTheme *theme = drawing->canvas->theme;
    const ScAdjacency *arcs = &scene->space->graph->arcs;

    for (guint32 arc = arcs->first[from]; arc < arcs->first[from + 1]; arc++) {
        const ScNode to = arcs->to[arc];
        if (!sc_scene_shows(scene, to) || !is_one_way(scene->space, from, to))
            continue;

        const gboolean is_fatal = sc_scene_is_fatal(scene, from, to);
        const ScColor color = is_fatal ? sc_fatal_move_color(scene, theme) : sc_direction_color(scene, theme);
        const ScSpot start = sc_network_spot(drawing, from);
        const ScSpot end = sc_network_spot(drawing, to);

        if (drawing->trace)
            sc_trace_link(drawing->trace, SC_TRACE_CLOSE_HEAD, start, end, color, HEAD_WIDTH * drawing->stroke);
        else
            sc_network_head(drawing, start, end, HEAD_WIDTH * drawing->stroke, color);
    }
}

void sc_draw_directions(const ScNetworkDrawing *drawing) {
    const ScScene *scene = drawing->scene;
    const gboolean may_have_any = scene->n_dead > 0 || can_be_one_way(scene->space->level);
    const gboolean has_room = scene->node_gap * drawing->camera->scale >= SC_LEAST_GAP_FOR_HEADS * drawing->stroke;
    if (!may_have_any || !(has_room || drawing->trace))
        return;

    g_autoptr(GArray) nodes = find_near_sight(drawing);
    for (guint i = 0; i < nodes->len; i++)
        if (!sc_scene_is_in_tuft(scene, g_array_index(nodes, ScNode, i)))
            draw_heads_from(drawing, g_array_index(nodes, ScNode, i));
}
