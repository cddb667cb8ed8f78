/* Which states a scene shows, and where they lie. */
#include <math.h>

#include "graph/part.h"
#include "layout/tufts.h"
#include "render/scene-parts.h"

/* In the layout's units. It keeps a space of one or two states from being blown up. */
#define LEAST_WIDTH 3

/* Of the step between two layers. */
#define AXIS_TOLERANCE 1e-3

static void show_neighbours(ScScene *scene, ScNode node) {
    const ScAdjacency *links = &scene->space->graph->links;

    for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++)
        scene->shown[links->to[arc]] = TRUE;
}

/* All routes count, so that a filter moves no state. */
static void show_visited(ScScene *scene, gboolean with_neighbours) {
    for (guint i = 0; scene->routes && i < scene->routes->n_routes; i++) {
        const ScRoute *route = &scene->routes->routes[i];
        const gboolean is_highlighted = sc_look_find(scene->look.highlights, scene->look.n_highlights, i) >= 0;
        if (!route->attempt->valid && !(is_highlighted && with_neighbours))
            continue;

        for (guint step = 0; step <= route->attempt->n_moves; step++) {
            if (route->nodes[step] == SC_NO_NODE)
                continue;

            scene->shown[route->nodes[step]] = TRUE;
            if (with_neighbours)
                show_neighbours(scene, route->nodes[step]);
        }
    }
}

/* With the states on a shortest way to it from the start, up to one that is shown, so that the part hangs together. */
static void show_with_way(ScScene *scene, ScNode node) {
    const ScSpace *space = scene->space;
    const ScAdjacency *links = &space->graph->links;

    while (!scene->shown[node]) {
        scene->shown[node] = TRUE;

        const ScNode here = node;
        for (guint32 arc = links->first[here]; arc < links->first[here + 1]; arc++)
            if (space->from_start[links->to[arc]] < space->from_start[node])
                node = links->to[arc];
    }
}

static void show_named_state(ScScene *scene, ScNode node, gboolean is_alone) {
    if (is_alone)
        show_with_way(scene, node);
    else
        scene->shown[node] = TRUE;
}

static void choose_shown(ScScene *scene, gboolean is_alone) {
    const ScLook *look = &scene->look;
    if (!is_alone && look->show != SC_SHOW_VISITED && look->show != SC_SHOW_OPTIMAL)
        return;

    const guint32 n_nodes = sc_space_n_nodes(scene->space);
    scene->shown = g_new0(guint8, n_nodes);
    if (look->show == SC_SHOW_OPTIMAL)
        memcpy(scene->shown, scene->space->optimal, n_nodes);
    else
        show_visited(scene, !is_alone);

    for (guint i = 0; is_alone && scene->solution && i < scene->solution->len; i++)
        scene->shown[g_array_index(scene->solution, ScNode, i)] = TRUE;

    scene->shown[SC_START_NODE] = TRUE;
    for (guint i = 0; i < look->n_pins; i++)
        show_named_state(scene, look->pins[i], is_alone);
    for (guint i = 0; i < look->labels.count; i++)
        show_named_state(scene, look->labels.items[i].node, is_alone);
}

/* The shown nodes that hang together with the start, breadth first. `places` gets the place of each in that list. */
static GArray *list_part(const ScScene *scene, ScNode *places) {
    const ScAdjacency *links = &scene->space->graph->links;
    for (ScNode node = 0; node < links->n_nodes; node++)
        places[node] = SC_NO_NODE;

    GArray *part = g_array_new(FALSE, FALSE, sizeof(ScNode));
    g_array_append_vals(part, &(ScNode){SC_START_NODE}, 1);
    places[SC_START_NODE] = 0;

    for (guint i = 0; i < part->len; i++) {
        const ScNode node = g_array_index(part, ScNode, i);
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            const ScNode next = links->to[arc];
            if (scene->shown[next] && places[next] == SC_NO_NODE) {
                places[next] = part->len;
                g_array_append_val(part, next);
            }
        }
    }

    return part;
}

/* Every other node lies on the nearest of the part, so that a selection there still has a place. */
static void extend_places(const ScAdjacency *links, GArray *part, ScNode *places) {
    for (guint i = 0; i < part->len; i++) {
        const ScNode node = g_array_index(part, ScNode, i);
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            if (places[links->to[arc]] == SC_NO_NODE) {
                places[links->to[arc]] = places[node];
                g_array_append_val(part, links->to[arc]);
            }
        }
    }
}

static void turn_goal_right(ScPoint *points, guint32 n_nodes, ScNode goal) {
    if (points[goal].x >= points[SC_START_NODE].x)
        return;

    for (ScNode node = 0; node < n_nodes; node++)
        points[node].x = -points[node].x;
}

static gboolean lay_out_alone(ScScene *scene, const ScJob *job, GError **error) {
    const ScAdjacency *links = &scene->space->graph->links;
    g_autofree ScNode *places = g_new(ScNode, links->n_nodes);
    g_autoptr(GArray) part = list_part(scene, places);
    g_autoptr(ScGraph) graph = sc_graph_of_part(links, part, places);

    g_autofree ScDistance *to_goal = g_new(ScDistance, part->len);
    for (guint i = 0; i < part->len; i++)
        to_goal[i] = scene->space->to_goal[g_array_index(part, ScNode, i)];

    const ScLayoutOptions options = {
        .kind = scene->axis.step != 0 ? SC_LAYOUT_LAYERS : SC_LAYOUT_FORCE,
        .spacing = 1,
        .seed = scene->look.seed,
        .to_goal = to_goal,
        .has_dead_ends = scene->n_dead > 0,
    };
    g_autoptr(ScLayout) alone = sc_layout_new(graph, &options, job, error);
    if (!alone)
        return FALSE;

    for (ScNode node = 0; node < links->n_nodes; node++)
        scene->shown[node] = places[node] != SC_NO_NODE;
    extend_places(links, part, places);

    g_autofree ScPoint *points = g_new0(ScPoint, links->n_nodes);
    for (ScNode node = 0; node < links->n_nodes; node++)
        if (places[node] != SC_NO_NODE)
            points[node] = alone->points[places[node]];

    if (scene->solution)
        turn_goal_right(points, links->n_nodes, g_array_index(scene->solution, ScNode, scene->solution->len - 1));

    sc_layout_unref(scene->layout);
    scene->layout = sc_layout_from_points(points, links->n_nodes);
    scene->layout->node_gap = alone->node_gap;
    return TRUE;
}

/* The axis is read off the points, so that it holds for stored layouts too, and is never drawn where it would lie. */
static ScAxis find_axis(const ScScene *scene) {
    const ScSpace *space = scene->space;
    const ScPoint *points = scene->layout->points;
    ScAxis axis = {.is_from_start = !sc_distance_is_finite(space->to_goal[SC_START_NODE])};
    const ScDistance *distances = axis.is_from_start ? space->from_start : space->to_goal;

    for (ScNode node = 1; node < sc_space_n_nodes(space); node++) {
        if (!sc_scene_shows(scene, node) || !sc_distance_is_finite(distances[node]))
            continue;

        const double further = (double)distances[node] - distances[SC_START_NODE];
        const double dx = points[node].x - points[SC_START_NODE].x;
        if (axis.step == 0 && further != 0)
            axis.step = dx / further;
        if (fabs(dx - further * axis.step) > AXIS_TOLERANCE * fabs(axis.step) * fmax(fabs(further), 1))
            return (ScAxis){0};

        axis.most = MAX(axis.most, distances[node]);
    }

    axis.most = MAX(axis.most, distances[SC_START_NODE]);
    axis.origin = points[SC_START_NODE].x - axis.step * distances[SC_START_NODE];
    return axis;
}

static void measure_shown_nodes(ScScene *scene) {
    ScBounds bounds = {.left = INFINITY, .top = INFINITY, .right = -INFINITY, .bottom = -INFINITY};

    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++) {
        if (!sc_scene_shows(scene, node))
            continue;

        const ScPoint point = scene->layout->points[node];
        bounds.left = MIN(bounds.left, point.x);
        bounds.top = MIN(bounds.top, point.y);
        bounds.right = MAX(bounds.right, point.x);
        bounds.bottom = MAX(bounds.bottom, point.y);
        scene->n_shown++;
        scene->n_dead_shown += sc_scene_is_dead(scene, node);
    }

    const double lack = fmax(0, LEAST_WIDTH - (bounds.right - bounds.left));
    bounds.left -= lack / 2;
    bounds.right += lack / 2;
    scene->bounds = bounds;
}

static gboolean has_plain_edges(const ScScene *scene, ScNode node) {
    return sc_scene_shows(scene, node) && !sc_scene_is_in_tuft(scene, node);
}

/* Each edge counts from both ends. Lengths are summed as whole numbers, so that the threads' order does not matter. */
static void measure_edges(ScScene *scene) {
    enum { STEPS_PER_UNIT = 1024, FEWEST_NODES_FOR_THREADS = 50000, NODES_PER_TURN = 4096 };

    const ScAdjacency *links = &scene->space->graph->links;
    const ScPoint *points = scene->layout->points;
    scene->crowding = sc_crowding_new(&scene->layout->bounds);
    const ScCrowding cells = scene->crowding;
    guint32 *counts = cells.counts;

    gint64 steps = 0;
    float longest = 0;
    guint32 n_arcs = 0;
#pragma omp parallel for schedule(dynamic, NODES_PER_TURN) if (links->n_nodes >= FEWEST_NODES_FOR_THREADS) \
    reduction(+ : steps, n_arcs, counts[:SC_CROWDING_CELLS]) reduction(max : longest)
    for (ScNode from = 0; from < links->n_nodes; from++) {
        if (!has_plain_edges(scene, from))
            continue;

        for (guint32 arc = links->first[from]; arc < links->first[from + 1]; arc++) {
            const ScNode to = links->to[arc];
            if (!has_plain_edges(scene, to))
                continue;

            const float dx = points[to].x - points[from].x;
            const float dy = points[to].y - points[from].y;
            const float length = sqrtf(dx * dx + dy * dy);

            steps += (gint64)(length * STEPS_PER_UNIT);
            n_arcs++;
            longest = MAX(longest, length);
            counts[sc_crowding_cell_between(&cells, points[from], points[to])]++;
        }
    }

    scene->mean_edge = steps > 0 ? (double)steps / STEPS_PER_UNIT / n_arcs : 1;
    scene->longest_edge = longest;
}

/* Tufts are dense, and must not make the living states small. */
static double gap_between_living(const ScScene *scene) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(ScPoint));
    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++)
        if (sc_scene_shows(scene, node) && !sc_scene_is_dead(scene, node))
            g_array_append_val(points, scene->layout->points[node]);

    g_autoptr(ScLayout) living = sc_layout_from_points((const ScPoint *)points->data, points->len);
    return living->node_gap;
}

gboolean sc_scene_arrange(ScScene *scene, const ScJob *job, GError **error) {
    const ScShow show = scene->look.show;
    const gboolean is_alone =
        scene->routes && (show == SC_SHOW_ROUTES || show == SC_SHOW_SUMMARY || show == SC_SHOW_STRATEGIES);

    scene->axis = find_axis(scene);
    choose_shown(scene, is_alone);
    if (is_alone && !lay_out_alone(scene, job, error))
        return FALSE;
    if (is_alone)
        scene->axis = find_axis(scene);

    measure_shown_nodes(scene);
    scene->has_tufts = scene->n_dead_shown > SC_MOST_DEAD_WITHOUT_TUFTS;
    scene->node_gap = scene->has_tufts ? gap_between_living(scene) : scene->layout->node_gap;
    measure_edges(scene);
    return TRUE;
}
