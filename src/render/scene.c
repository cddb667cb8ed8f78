#include <math.h>

#include "region/way.h"
#include "render/scene-parts.h"
#include "space/dead-ends.h"

static void list_marked_nodes(ScScene *scene) {
    const gboolean marks_optimal = !scene->look.hide_optimal;
    const gboolean marks_bottlenecks = scene->look.bottlenecks && scene->structure.bottleneck;

    for (ScNode node = 0; node < sc_space_n_nodes(scene->space); node++) {
        if (marks_optimal && scene->space->optimal[node] && sc_scene_shows(scene, node))
            g_array_append_val(scene->optimal_nodes, node);
        if (marks_bottlenecks && scene->structure.bottleneck[node])
            g_array_append_val(scene->bottlenecks, node);
    }
}

/* The network and the map mark the same solution, and a filter does not change it. */
static void find_way(ScScene *scene) {
    const ScRegions *regions = sc_scene_has_map(scene) ? scene->regions : NULL;
    if (scene->routes || regions)
        scene->solution = sc_usual_solution(scene->space, regions, scene->routes);
    if (regions)
        scene->traffic = sc_traffic_new(regions, scene->picked, scene->solution);
}

ScScene *sc_scene_new(const ScSceneSource *source, const ScLook *look, const ScScene *earlier, const ScJob *job,
                      GError **error) {
    g_return_val_if_fail(source != NULL && source->space != NULL && source->layout != NULL && look != NULL, NULL);

    g_autoptr(ScScene) scene = g_atomic_rc_box_new0(ScScene);
    *scene = (ScScene){
        .space = sc_space_ref(source->space),
        .layout = sc_layout_ref(source->layout),
        .look = *look,
        .optimal_nodes = g_array_new(FALSE, FALSE, sizeof(ScNode)),
        .bottlenecks = g_array_new(FALSE, FALSE, sizeof(ScNode)),
        .traps = g_array_new(FALSE, FALSE, sizeof(ScTrap)),
        .n_sides = 1,
        .n_dead = sc_space_count_dead_ends(source->space),
    };
    if (source->routes && source->routes->n_routes > 0)
        scene->routes = sc_routes_ref(source->routes);
    if (source->values)
        scene->values = sc_values_ref(source->values);

    if (!sc_scene_find_structure(scene, earlier, job, error))
        return NULL;
    if (scene->routes && !sc_scene_add_routes(scene, error))
        return NULL;

    find_way(scene);
    if (!sc_scene_arrange(scene, job, error) || !sc_scene_make_scales(scene, error))
        return NULL;

    list_marked_nodes(scene);
    sc_scene_find_narrows(scene);
    if (sc_look_has_areas(look))
        sc_scene_find_areas(scene);
    return g_steal_pointer(&scene);
}

ScScene *sc_scene_ref(ScScene *scene) {
    return g_atomic_rc_box_acquire(scene);
}

static void clear_scale(ScScale *scale) {
    g_free(scale->tones);
    g_clear_pointer(&scale->moves, g_array_unref);
}

static void clear_side(ScSide *side) {
    g_free(side->title);
    g_clear_pointer(&side->flow, sc_flow_free);
    g_clear_pointer(&side->bands, g_array_unref);
}

static void clear_scene(ScScene *scene) {
    sc_space_unref(scene->space);
    sc_layout_unref(scene->layout);
    g_clear_pointer(&scene->routes, sc_routes_unref);
    g_clear_pointer(&scene->picked, sc_routes_unref);
    g_clear_pointer(&scene->values, sc_values_unref);
    g_free(scene->included);

    g_clear_pointer(&scene->regions, sc_regions_unref);
    g_clear_pointer(&scene->strategies, sc_strategies_unref);
    g_clear_pointer(&scene->traffic, sc_traffic_free);
    g_clear_pointer(&scene->region_differences, g_array_unref);
    g_clear_pointer(&scene->structure.bottleneck, g_atomic_rc_box_release);
    g_clear_pointer(&scene->structure.betweenness, g_atomic_rc_box_release);

    g_free(scene->shown);
    sc_crowding_clear(&scene->crowding);
    g_free(scene->areas.depths);
    clear_scale(&scene->color);
    clear_scale(&scene->size);
    g_clear_pointer(&scene->solution, g_array_unref);
    g_array_unref(scene->optimal_nodes);
    g_array_unref(scene->bottlenecks);
    g_array_unref(scene->traps);

    for (guint i = 0; i < G_N_ELEMENTS(scene->sides); i++)
        clear_side(&scene->sides[i]);
    for (guint i = 0; i < G_N_ELEMENTS(scene->strategy_sides); i++)
        clear_side(&scene->strategy_sides[i]);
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
    if (sc_scene_is_in_tuft(scene, node))
        return 0.5;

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
