#pragma once

#include "region/traffic.h"
#include "render/camera.h"
#include "render/crowding.h"
#include "render/look.h"
#include "route/difference.h"
#include "route/flow.h"
#include "route/traps.h"
#include "route/values.h"
#include "strategy/strategies.h"

/* A place on a scale of colour or size. The tones after the plain one are its steps, or regions' colours. */
enum { SC_PLAIN_TONE = 0, SC_N_TONES = 49 };

/* A line between two nodes whose width stands for `weight`. In a difference, the sign tells the group. */
typedef struct {
    ScNode from, to;
    double weight;
    gboolean has_direction; /* Clearly more went from `from` to `to` than back. */
    gboolean is_supported;  /* In a comparison, the test finds it more used by its group. */
    guint strategy; /* The one that made most of its traversals, if routes are coloured so; or SC_NO_STRATEGY. */
} ScBand;

/* The routes on one copy of the network: all that are picked, or one group's. */
typedef struct {
    char *title;
    ScFlow *flow;
    GArray *bands; /* ScBand, from light to heavy */
} ScSide;

/* What igraph found. Each array is reference-counted, and NULL until a look needs it. */
typedef struct {
    guint8 *bottleneck;
    double *betweenness;
} ScStructure;

/* What colour or size stands for. */
typedef struct {
    ScQuantity quantity;
    const char *name;
    double least, most; /* Of the first and the last tone; NAN if nothing has a value. */
    guint8 *tones;      /* For each node. */
    gboolean has_plain; /* Whether a node that is shown has no value. */
    GArray *moves;      /* ScPlacedValue, if the values are about moves and not states; else NULL. */
} ScScale;

/* Where every state lies at x = origin + step × its distance, as in layers. */
typedef struct {
    double origin, step; /* The step is 0 in any other layout. */
    ScDistance most;
    gboolean is_from_start; /* Rather than to the goal. */
} ScAxis;

/* A move of the marked solution, and how few attempts came as near to the goal as it leads. */
typedef struct {
    ScNode from, to;
    guint reached, n_attempts; /* Both 0 if there is no such place. */
} ScNarrows;

/* How deep each point of a grid over the layout lies in each region's area. It is negative outside. */
typedef struct {
    guint columns, rows;
    ScPoint corner;
    double cell;
    float *depths; /* A grid for each region; NULL if no areas are drawn. */
} ScAreas;

/* All that a picture of a level needs, whatever its size and colours. Immutable and reference-counted. */
typedef struct {
    ScSpace *space;
    ScLayout *layout;         /* The source's, unless the look lays out the visited part alone. */
    ScRoutes *routes;         /* NULL if there are none. */
    guint8 *included;         /* For each route, whether the filter picks it; NULL without a filter. */
    ScRoutes *picked;         /* Those routes, which may be none; NULL if `routes` is. */
    ScValues *values;         /* Or NULL. */
    ScRegions *regions;       /* NULL unless the look needs them. */
    ScTraffic *traffic;       /* Of the picked routes; NULL unless the look shows the map. */
    ScStrategies *strategies; /* Of all routes; NULL unless the look, or an earlier one, needs them. */
    ScLook look;
    ScStructure structure;

    guint8 *shown; /* NULL if all nodes are. */
    guint32 n_shown;
    guint32 n_dead, n_dead_shown; /* See space/dead-ends.h. */
    gboolean has_tufts;           /* The dead states are many, and are drawn small and without their moves. */
    double node_gap;              /* As in a layout, but between the states outside tufts. */
    ScBounds bounds;
    double mean_edge, longest_edge;
    ScCrowding crowding;
    ScAxis axis;
    ScAreas areas;
    ScScale color, size;

    GArray *optimal_nodes, *bottlenecks; /* ScNode */
    GArray *solution;                    /* ScNode: the optimal one that is marked among routes; or NULL. */
    ScNarrows narrows;
    GArray *traps; /* ScTrap, from the worst down */
    guint n_sides; /* 2 side by side; else 1, with or without routes. */
    ScSide sides[2];
    ScSide strategy_sides[SC_MAX_STRATEGIES]; /* The picked routes of each, if the look shows the strategies. */
    GArray *region_differences; /* ScDifference for each region, on a map that compares groups; else NULL. */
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

static inline gboolean sc_scene_is_dead(const ScScene *scene, ScNode node) {
    return scene->n_dead > 0 && sc_space_is_dead(scene->space, node);
}

static inline gboolean sc_scene_is_in_tuft(const ScScene *scene, ScNode node) {
    return scene->has_tufts && sc_space_is_dead(scene->space, node);
}

static inline gboolean sc_scene_is_fatal(const ScScene *scene, ScNode from, ScNode to) {
    return scene->n_dead > 0 && sc_space_is_fatal(scene->space, from, to);
}

static inline gboolean sc_scene_has_map(const ScScene *scene) {
    return scene->look.show == SC_SHOW_MAP || scene->look.show == SC_SHOW_SUMMARY;
}

static inline guint sc_scene_n_strategies(const ScScene *scene) {
    return scene->strategies ? scene->strategies->count : 0;
}

/* A difference has colours of its own. */
static inline gboolean sc_scene_colors_strategies(const ScScene *scene) {
    return scene->look.by_strategy && sc_scene_n_strategies(scene) > 0 &&
           !(scene->sides[1].flow && scene->n_sides == 1);
}

/* Whether routes are drawn, behind which all else recedes. */
static inline gboolean sc_scene_has_flow(const ScScene *scene) {
    return scene->heaviest_band > 0;
}

static inline ScSpot sc_scene_spot(const ScScene *scene, const ScCamera *camera, ScNode node) {
    return sc_camera_project(camera, scene->layout->points[node]);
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

ScColor sc_strategy_color(const ScTheme *theme, guint number);
ScColor sc_scene_color(const ScScene *scene, const ScTheme *theme, guint tone);

/* The tone of a value, which may be NAN. */
guint sc_scale_tone(const ScScale *scale, double value);
