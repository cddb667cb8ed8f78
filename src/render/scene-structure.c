/* A scene's regions, strategies, bottlenecks and betweenness. They take long to find, so those of an earlier scene are
 * kept. */
#include "graph/structure.h"
#include "render/scene-parts.h"

static gpointer share(gpointer box) {
    return box ? g_atomic_rc_box_acquire(box) : NULL;
}

/* Takes an array, which may be NULL, and gives it back with a reference count. */
static gpointer make_shareable(gpointer array, gsize size) {
    if (!array)
        return NULL;

    gpointer box = g_atomic_rc_box_dup(size, array);
    g_free(array);
    return box;
}

static gboolean has_same_regions(const ScScene *scene, const ScScene *earlier) {
    if (!earlier || !earlier->regions || earlier->space != scene->space || earlier->routes != scene->routes)
        return FALSE;

    return earlier->look.seed == scene->look.seed && earlier->look.n_regions == scene->look.n_regions &&
           earlier->look.region_plan == scene->look.region_plan;
}

static gboolean find_regions(ScScene *scene, const ScScene *earlier, const ScJob *job, GError **error) {
    const ScLook *look = &scene->look;
    if (!sc_look_needs_regions(look))
        return TRUE;

    ScRegionOptions options = {.count = look->n_regions, .plan = look->region_plan, .seed = look->seed};
    if (has_same_regions(scene, earlier))
        scene->regions = sc_regions_ref(earlier->regions);
    else
        scene->regions = sc_regions_new(scene->space, scene->routes, &options, job, error);

    /* A large graph may have more communities than a map has room for. */
    if (scene->regions && scene->regions->count > SC_MAX_REGIONS) {
        options = (ScRegionOptions){.count = SC_MAX_REGIONS, .seed = look->seed};
        sc_regions_unref(scene->regions);
        scene->regions = sc_regions_new(scene->space, scene->routes, &options, job, error);
    }

    return scene->regions != NULL;
}

static gboolean find_strategies(ScScene *scene, const ScScene *earlier, const ScJob *job, GError **error) {
    if (earlier && earlier->strategies && earlier->routes == scene->routes) {
        scene->strategies = sc_strategies_ref(earlier->strategies);
        return TRUE;
    }
    if (!scene->routes || !sc_look_needs_strategies(&scene->look))
        return TRUE;

    scene->strategies = sc_strategies_new(scene->routes, job, error);
    return scene->strategies != NULL;
}

gboolean sc_scene_find_structure(ScScene *scene, const ScScene *earlier, const ScJob *job, GError **error) {
    const ScSpace *space = scene->space;
    const ScLook *look = &scene->look;
    const gsize n_nodes = sc_space_n_nodes(space);

    ScStructure *found = &scene->structure;
    if (earlier && earlier->space == space) {
        found->bottleneck = share(earlier->structure.bottleneck);
        found->betweenness = share(earlier->structure.betweenness);
    }

    /* The missing part of a truncated space may hold a way round any state. */
    if (look->bottlenecks && !found->bottleneck && sc_space_is_whole(space)) {
        guint8 *bottlenecks = sc_graph_bottlenecks(space->graph, SC_START_NODE, space->final, job, error);
        found->bottleneck = make_shareable(bottlenecks, n_nodes * sizeof *bottlenecks);
        if (!found->bottleneck)
            return FALSE;
    }

    const gboolean needs_betweenness = sc_quantity_of(look->color_by, scene->values) == SC_QUANTITY_BETWEENNESS ||
                                       sc_quantity_of(look->size_by, scene->values) == SC_QUANTITY_BETWEENNESS;
    if (needs_betweenness && !found->betweenness) {
        double *betweenness = sc_graph_betweenness(space->graph, job, error);
        found->betweenness = make_shareable(betweenness, n_nodes * sizeof *betweenness);
        if (!found->betweenness)
            return FALSE;
    }

    return find_regions(scene, earlier, job, error) && find_strategies(scene, earlier, job, error);
}
