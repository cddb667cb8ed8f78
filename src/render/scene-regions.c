/* The structure that igraph gives a scene, and the folding of its regions. */
#include <math.h>

#include "graph/structure.h"
#include "render/scene-parts.h"

static gpointer share(gpointer box) {
    return box ? g_atomic_rc_box_acquire(box) : NULL;
}

static ScStructure share_structure(const ScStructure *structure) {
    return (ScStructure){
        .bottleneck = share(structure->bottleneck),
        .region = share(structure->region),
        .n_regions = structure->n_regions,
        .betweenness = share(structure->betweenness),
    };
}

/* Takes an array, which may be NULL, and gives it back with a reference count. */
static gpointer make_shareable(gpointer array, gsize size) {
    if (!array)
        return NULL;

    gpointer box = g_atomic_rc_box_dup(size, array);
    g_free(array);
    return box;
}

gboolean sc_scene_find_structure(ScScene *scene, const ScScene *earlier, const ScJob *job, GError **error) {
    const ScSpace *space = scene->space;
    const ScLook *look = &scene->look;
    const gsize n_nodes = sc_space_n_nodes(space);

    ScStructure *found = &scene->structure;
    if (earlier && earlier->space == space && earlier->look.seed == look->seed)
        *found = share_structure(&earlier->structure);

    /* The missing part of a truncated space may hold a way round any state. */
    if (look->bottlenecks && !found->bottleneck && sc_space_is_whole(space)) {
        guint8 *bottlenecks = sc_graph_bottlenecks(space->graph, SC_START_NODE, space->final, job, error);
        found->bottleneck = make_shareable(bottlenecks, n_nodes * sizeof *bottlenecks);
        if (!found->bottleneck)
            return FALSE;
    }

    const gboolean needs_regions =
        sc_quantity_named(look->color_by) == SC_QUANTITY_REGION || look->show == SC_SHOW_REGIONS;
    if (needs_regions && !found->region) {
        guint32 *regions = sc_graph_regions(space->graph, look->seed, &found->n_regions, job, error);
        found->region = make_shareable(regions, n_nodes * sizeof *regions);
        if (!found->region)
            return FALSE;
    }

    if (sc_quantity_named(look->color_by) == SC_QUANTITY_BETWEENNESS && !found->betweenness) {
        double *betweenness = sc_graph_betweenness(space->graph, job, error);
        found->betweenness = make_shareable(betweenness, n_nodes * sizeof *betweenness);
        if (!found->betweenness)
            return FALSE;
    }

    return TRUE;
}

/* A region's stand-in is the node nearest to the mean of its points. */
static void choose_stand_ins(ScScene *scene) {
    const ScStructure *structure = &scene->structure;
    const ScPoint *points = scene->layout->points;
    ScFolding *folding = &scene->folding;

    g_autofree ScSpot *sums = g_new0(ScSpot, structure->n_regions);
    for (ScNode node = 0; node < scene->layout->n_nodes; node++) {
        const guint32 region = structure->region[node];
        sums[region].x += points[node].x;
        sums[region].y += points[node].y;
        folding->size[region]++;
        folding->largest = MAX(folding->largest, folding->size[region]);
    }

    g_autofree double *best_nearness = g_new0(double, structure->n_regions);
    for (ScNode node = 0; node < scene->layout->n_nodes; node++) {
        const guint32 region = structure->region[node];
        const double dx = sums[region].x / folding->size[region] - points[node].x;
        const double dy = sums[region].y / folding->size[region] - points[node].y;
        const double nearness = 1 / (1 + dx * dx + dy * dy);

        if (nearness > best_nearness[region]) {
            best_nearness[region] = nearness;
            folding->stand_in[region] = node;
        }
    }
}

/* `places` leads from a pair of stand-ins to one more than the place of their band. */
static void count_link(GArray *bands, GHashTable *places, ScNode from, ScNode to) {
    const guint64 pair = (guint64)from << 32 | to;
    const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, &pair));
    if (place > 0) {
        g_array_index(bands, ScBand, place - 1).weight++;
        return;
    }

    const ScBand band = {.from = from, .to = to, .weight = 1};
    g_array_append_val(bands, band);
    g_hash_table_insert(places, g_memdup2(&pair, sizeof pair), GUINT_TO_POINTER(bands->len));
}

static void link_regions(ScScene *scene) {
    const ScAdjacency *links = &scene->space->graph->links;
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

    for (ScNode node = 0; node < links->n_nodes; node++) {
        const ScNode from = sc_scene_stand_in(scene, node);

        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            const ScNode to = sc_scene_stand_in(scene, links->to[arc]);
            if (from < to)
                count_link(scene->folding.links, places, from, to);
        }
    }

    sc_bands_sort(scene->folding.links);
}

void sc_scene_fold_regions(ScScene *scene) {
    const guint32 n_regions = scene->structure.n_regions;
    scene->folding = (ScFolding){
        .stand_in = g_new0(ScNode, n_regions),
        .size = g_new0(guint32, n_regions),
        .links = g_array_new(FALSE, FALSE, sizeof(ScBand)),
    };

    choose_stand_ins(scene);
    link_regions(scene);
}
