#include <math.h>

#include "render/scene-parts.h"

/* In the layout's units. It keeps a space of one or two states from being blown up. */
#define LEAST_WIDTH 3

static void show_with_neighbours(ScScene *scene, ScNode node) {
    const ScAdjacency *links = &scene->space->graph->links;

    scene->shown[node] = TRUE;
    for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++)
        scene->shown[links->to[arc]] = TRUE;
}

static void show_visited(ScScene *scene) {
    for (guint i = 0; scene->routes && i < scene->routes->n_routes; i++) {
        const ScRoute *route = &scene->routes->routes[i];
        const gboolean is_highlighted = sc_look_find(scene->look.highlights, scene->look.n_highlights, i) >= 0;
        if (!route->attempt->valid && !is_highlighted)
            continue;

        for (guint step = 0; step <= route->attempt->n_moves; step++)
            if (route->nodes[step] != SC_NO_NODE)
                show_with_neighbours(scene, route->nodes[step]);
    }
}

static void show_stand_ins(ScScene *scene) {
    for (guint32 region = 0; region < scene->structure.n_regions; region++)
        scene->shown[scene->folding.stand_in[region]] = TRUE;
}

static void choose_shown(ScScene *scene) {
    if (scene->look.show == SC_SHOW_ALL)
        return;

    const guint32 n_nodes = sc_space_n_nodes(scene->space);
    scene->shown = g_new0(guint8, n_nodes);
    if (scene->look.show == SC_SHOW_VISITED)
        show_visited(scene);
    else if (scene->look.show == SC_SHOW_OPTIMAL)
        memcpy(scene->shown, scene->space->optimal, n_nodes);
    else
        show_stand_ins(scene);

    /* The start and the pins always show. */
    scene->shown[sc_scene_stand_in(scene, SC_START_NODE)] = TRUE;
    for (guint i = 0; i < scene->look.n_pins; i++)
        scene->shown[sc_scene_stand_in(scene, scene->look.pins[i])] = TRUE;
}

static void list_marked_nodes(ScScene *scene) {
    const gboolean marks_optimal = !scene->look.hide_optimal;
    const gboolean marks_bottlenecks = scene->look.bottlenecks && scene->structure.bottleneck;

    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++) {
        if (marks_optimal && scene->space->optimal[node] && sc_scene_shows(scene, sc_scene_stand_in(scene, node)))
            g_array_append_val(scene->optimal_nodes, node);
        if (marks_bottlenecks && scene->structure.bottleneck[node])
            g_array_append_val(scene->bottlenecks, node);
    }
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
    }

    const double lack = fmax(0, LEAST_WIDTH - (bounds.right - bounds.left));
    bounds.left -= lack / 2;
    bounds.right += lack / 2;
    scene->bounds = bounds;
}

static void measure_edges(ScScene *scene) {
    const ScAdjacency *links = &scene->space->graph->links;
    const ScPoint *points = scene->layout->points;

    double sum = 0;
    for (ScNode node = 0; node < links->n_nodes; node++) {
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            const float dx = points[links->to[arc]].x - points[node].x;
            const float dy = points[links->to[arc]].y - points[node].y;
            const double length = sqrtf(dx * dx + dy * dy);

            sum += length;
            scene->longest_edge = MAX(scene->longest_edge, length);
        }
    }

    scene->mean_edge = sum > 0 ? sum / links->first[links->n_nodes] : 1;
}

ScScene *sc_scene_new(const ScSceneSource *source, const ScLook *look, const ScScene *earlier, const ScJob *job,
                      GError **error) {
    g_return_val_if_fail(source != NULL && source->space != NULL && source->layout != NULL && look != NULL, NULL);

    ScRoutes *routes = source->routes;
    g_autoptr(ScScene) scene = g_atomic_rc_box_new0(ScScene);
    *scene = (ScScene){
        .space = sc_space_ref(source->space),
        .layout = sc_layout_ref(source->layout),
        .routes = routes && routes->n_routes > 0 ? sc_routes_ref(routes) : NULL,
        .look = *look,
        .optimal_nodes = g_array_new(FALSE, FALSE, sizeof(ScNode)),
        .bottlenecks = g_array_new(FALSE, FALSE, sizeof(ScNode)),
        .traps = g_array_new(FALSE, FALSE, sizeof(ScNode)),
        .n_sides = 1,
    };

    if (!sc_scene_find_structure(scene, earlier, job, error))
        return NULL;
    if (look->show == SC_SHOW_REGIONS)
        sc_scene_fold_regions(scene);
    if (scene->routes && !sc_scene_add_routes(scene, error))
        return NULL;

    choose_shown(scene);
    list_marked_nodes(scene);
    measure_shown_nodes(scene);
    measure_edges(scene);
    sc_scene_choose_tones(scene);
    return g_steal_pointer(&scene);
}

ScScene *sc_scene_ref(ScScene *scene) {
    return g_atomic_rc_box_acquire(scene);
}

static void clear_scene(ScScene *scene) {
    sc_space_unref(scene->space);
    sc_layout_unref(scene->layout);
    g_clear_pointer(&scene->routes, sc_routes_unref);

    g_clear_pointer(&scene->structure.bottleneck, g_atomic_rc_box_release);
    g_clear_pointer(&scene->structure.region, g_atomic_rc_box_release);
    g_clear_pointer(&scene->structure.betweenness, g_atomic_rc_box_release);
    g_free(scene->folding.stand_in);
    g_free(scene->folding.size);
    g_clear_pointer(&scene->folding.links, g_array_unref);

    g_free(scene->shown);
    g_free(scene->tone);
    g_array_unref(scene->optimal_nodes);
    g_array_unref(scene->bottlenecks);
    g_array_unref(scene->traps);

    for (guint i = 0; i < G_N_ELEMENTS(scene->sides); i++) {
        g_free(scene->sides[i].title);
        g_clear_pointer(&scene->sides[i].flow, sc_flow_free);
        g_clear_pointer(&scene->sides[i].bands, g_array_unref);
    }
}

void sc_scene_unref(ScScene *scene) {
    g_atomic_rc_box_release_full(scene, (GDestroyNotify)clear_scene);
}

GArray *sc_scene_find(const ScScene *scene, const ScBounds *bounds) {
    g_return_val_if_fail(scene != NULL && bounds != NULL, NULL);

    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(ScNode));
    sc_layout_find(scene->layout, bounds, nodes);

    guint kept = 0;
    for (guint i = 0; i < nodes->len; i++) {
        const ScNode node = g_array_index(nodes, ScNode, i);
        if (sc_scene_shows(scene, node))
            g_array_index(nodes, ScNode, kept++) = node;
    }

    return g_array_set_size(nodes, kept);
}

/* A node that is marked is drawn larger and on top, so it wins over a plain one that is a little nearer. */
static double attraction(const ScScene *scene, ScNode node) {
    if (node == SC_START_NODE)
        return 3;
    if (scene->space->optimal[node] && !scene->look.hide_optimal)
        return 1.5;

    return 1;
}

ScNode sc_scene_pick(const ScScene *scene, const ScCamera *camera, ScSpot spot, double reach) {
    g_return_val_if_fail(scene != NULL && camera != NULL, SC_NO_NODE);

    const ScBounds around = sc_camera_around(camera, spot, reach);
    g_autoptr(GArray) nodes = sc_scene_find(scene, &around);

    ScNode best = SC_NO_NODE;
    double least = INFINITY;
    for (guint i = 0; i < nodes->len; i++) {
        const ScNode node = g_array_index(nodes, ScNode, i);
        const ScSpot at = sc_scene_spot(scene, camera, node);
        const double dx = at.x - spot.x;
        const double dy = at.y - spot.y;
        const double distance = (sqrt(dx * dx + dy * dy) + 1) / attraction(scene, node);

        if (distance < least) {
            least = distance;
            best = node;
        }
    }

    return best;
}
