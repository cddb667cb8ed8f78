#pragma once

#include "region/traffic.h"
#include "render/camera.h"
#include "render/look.h"
#include "route/flow.h"
#include "route/values.h"

/* A node's colour. The tones after the plain one are steps of the ramp, or regions' colours. */
enum { SC_PLAIN_TONE = 0, SC_N_TONES = 49 };

/* A line between two nodes whose width stands for `weight`. In a difference, the sign tells the group. */
typedef struct {
    ScNode from, to;
    double weight;
} ScBand;

/* The routes on one copy of the network: all of them, or one group's. */
typedef struct {
    char *title;
    ScFlow *flow;
    GArray *bands; /* ScBand, from light to heavy */
} ScSide;

/* What igraph found. Each array is reference-counted, and NULL until a look needs it. */
typedef struct {
    guint8 *bottleneck;
    guint32 *region;
    guint32 n_regions;
    double *betweenness;
} ScStructure;

/* Regions folded into single nodes. */
typedef struct {
    ScNode *stand_in; /* For each region, its most central node. */
    guint32 *size;
    guint32 largest;
    GArray *links; /* ScBand, weighted by moves */
} ScFolding;

/* All that a picture of a network needs, whatever its size and colours. Immutable and reference-counted. */
typedef struct {
    ScSpace *space;
    ScLayout *layout;
    ScRoutes *routes;   /* NULL if there are none. */
    guint8 *included;   /* For each route, whether the filter picks it; NULL without a filter. */
    ScRoutes *picked;   /* Those routes, which may be none; NULL if `routes` is. */
    ScValues *values;   /* Or NULL. */
    ScRegions *regions; /* NULL unless the look needs them. */
    ScTraffic *traffic; /* Of the picked routes; NULL unless the look shows the map. */
    ScLook look;
    ScStructure structure;
    ScFolding folding;

    guint8 *shown; /* NULL if all nodes are. */
    guint32 n_shown;
    ScBounds bounds;
    double mean_edge, longest_edge;

    guint8 *tone;
    double least_value, most_value; /* Of the first and the last tone. */
    gboolean has_plain;             /* Whether a node that is shown has no tone. */

    GArray *optimal_nodes, *bottlenecks, *traps; /* ScNode; traps from the worst down */
    guint n_sides;                               /* 2 side by side; else 1, with or without routes. */
    ScSide sides[2];
    double heaviest_band;
    guint most_given_up;
} ScScene;

/* What a scene is made from. */
typedef struct {
    ScSpace *space;
    ScLayout *layout;
    ScRoutes *routes; /* May be NULL. */
    ScValues *values; /* May be NULL. */
} ScSceneSource;

/* `earlier` may be a scene of the same space, whose structure is then used again.
 * Time O(states + moves), and what it takes to find the structure that the look asks for. */
ScScene *sc_scene_new(const ScSceneSource *source, const ScLook *look, const ScScene *earlier, const ScJob *job,
                      GError **error);
ScScene *sc_scene_ref(ScScene *scene);
void sc_scene_unref(ScScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScScene, sc_scene_unref)

static inline gboolean sc_scene_shows(const ScScene *scene, ScNode node) {
    return node != SC_NO_NODE && (!scene->shown || scene->shown[node]);
}

static inline gboolean sc_scene_is_folded(const ScScene *scene) {
    return scene->folding.stand_in != NULL;
}

/* The node that is drawn for this one: itself, unless regions are folded. */
static inline ScNode sc_scene_stand_in(const ScScene *scene, ScNode node) {
    if (!sc_scene_is_folded(scene) || node == SC_NO_NODE)
        return node;

    return scene->folding.stand_in[scene->structure.region[node]];
}

static inline ScSpot sc_scene_spot(const ScScene *scene, const ScCamera *camera, ScNode node) {
    return sc_camera_project(camera, scene->layout->points[sc_scene_stand_in(scene, node)]);
}

static inline gboolean sc_scene_is_difference(const ScScene *scene) {
    return scene->sides[1].flow && scene->n_sides == 1;
}

/* The ScNodes that are shown inside `bounds`, in no set order. */
GArray *sc_scene_find(const ScScene *scene, const ScBounds *bounds);

/* The nearest node that is shown within `reach` of a spot, or SC_NO_NODE. */
ScNode sc_scene_pick(const ScScene *scene, const ScCamera *camera, ScSpot spot, double reach);

/* A group's name and size. The caller frees it. */
char *sc_side_title(const ScSide *side);

ScColor sc_scene_color(const ScScene *scene, const ScTheme *theme, guint tone);
