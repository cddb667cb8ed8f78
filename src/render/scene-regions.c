/* The structure that igraph gives a scene, and the folding of its regions. */
#include <math.h>

#include "graph/structure.h"
#include "render/scene-parts.h"

static gpointer share(gpointer box) {
    return box ? g_atomic_rc_box_acquire(box) : NULL;
}

/* Moves an array, which may be NULL, into a reference-counted box. */
static gpointer boxed(gpointer array, gsize size) {
    gpointer box = array ? g_atomic_rc_box_dup(size, array) : NULL;
    g_free(array);
    return box;
}

gboolean sc_scene_find_structure(ScScene *scene, const ScScene *earlier, const ScJob *job, GError **error) {
    const ScSpace *space = scene->space;
    const ScLook *look = &scene->look;
    const gsize n_nodes = sc_space_n_nodes(space);
    ScStructure *found = &scene->structure;
    if (earlier && earlier->space == space && earlier->look.seed == look->seed)
        *found = (ScStructure){share(earlier->structure.bottleneck), share(earlier->structure.region),
                               earlier->structure.n_regions, share(earlier->structure.betweenness)};
    /* The missing part of a truncated space may hold a way round any state. */
    if (look->bottlenecks && !found->bottleneck && sc_space_is_whole(space)) {
        found->bottleneck = boxed(sc_graph_bottlenecks(space->graph, SC_START_NODE, space->final, job, error), n_nodes);
        if (!found->bottleneck)
            return FALSE;
    }
    if ((look->color_by == SC_COLOR_REGION || look->show == SC_SHOW_REGIONS) && !found->region) {
        found->region =
            boxed(sc_graph_regions(space->graph, look->seed, &found->n_regions, job, error), n_nodes * sizeof(guint32));
        if (!found->region)
            return FALSE;
    }
    if (look->color_by == SC_COLOR_BETWEENNESS && !found->betweenness) {
        found->betweenness = boxed(sc_graph_betweenness(space->graph, job, error), n_nodes * sizeof(double));
        return found->betweenness != NULL;
    }
    return TRUE;
}

static void choose_stand_ins(ScScene *scene) {
    const ScStructure *structure = &scene->structure;
    const ScPoint *points = scene->layout->points;
    ScFolding *folding = &scene->folding;
    g_autofree ScSpot *sums = g_new0(ScSpot, structure->n_regions);
    g_autofree double *nearness = g_new0(double, structure->n_regions);
    for (ScNode node = 0; node < scene->layout->n_nodes; node++) {
        const guint32 region = structure->region[node];
        sums[region] = (ScSpot){sums[region].x + points[node].x, sums[region].y + points[node].y};
        folding->size[region]++;
        folding->largest = MAX(folding->largest, folding->size[region]);
    }
    for (ScNode node = 0; node < scene->layout->n_nodes; node++) {
        const guint32 region = structure->region[node];
        const double dx = sums[region].x / folding->size[region] - points[node].x;
        const double dy = sums[region].y / folding->size[region] - points[node].y;
        if (1 / (1 + dx * dx + dy * dy) > nearness[region]) {
            nearness[region] = 1 / (1 + dx * dx + dy * dy);
            folding->stand_in[region] = node;
        }
    }
}

static void count_links(ScScene *scene) {
    const ScAdjacency *links = &scene->space->graph->links;
    GArray *bands = scene->folding.links;
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (ScNode node = 0; node < links->n_nodes; node++)
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            const ScBand band = {sc_scene_stand_in(scene, node), sc_scene_stand_in(scene, links->to[arc]), 1};
            if (band.from >= band.to)
                continue;
            const guint64 pair = (guint64)band.from * links->n_nodes + band.to;
            const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, &pair));
            if (place > 0) {
                g_array_index(bands, ScBand, place - 1).weight++;
            } else {
                g_array_append_val(bands, band);
                g_hash_table_insert(places, g_memdup2(&pair, sizeof pair), GUINT_TO_POINTER(bands->len));
            }
        }
    sc_bands_sort(bands);
}

void sc_scene_fold_regions(ScScene *scene) {
    const guint32 n_regions = scene->structure.n_regions;
    scene->folding = (ScFolding){g_new0(ScNode, n_regions), g_new0(guint32, n_regions),
                                 .links = g_array_new(FALSE, FALSE, sizeof(ScBand))};
    choose_stand_ins(scene);
    count_links(scene);
}
