/* The steps that the files of this folder share. */
#pragma once

#include "strategy/strategies.h"

/* In moves. Routes that lie nearer than this on average are variants of one way. */
#define SC_LEAST_GAP 1.0

/* A route without its loops, and all attempts that come down to it. */
typedef struct {
    GArray *nodes;  /* ScNode */
    GArray *routes; /* guint */
    gboolean is_solved;
    guint group; /* From 1; 0 while it has none. */
} ScPath;

static inline guint sc_path_weight(const ScPath *path) {
    return path->routes->len;
}

static inline ScPath *sc_path_at(const GPtrArray *paths, guint index) {
    return g_ptr_array_index(paths, index);
}

/* paths.c */

/* The different ScPaths of the valid attempts, in the order of the log. The space must be whole. */
GPtrArray *sc_paths_find(const ScRoutes *routes);

/* gaps.c */

/* For each of `from`, a row with its gap to each of `to`: the mean distance from its states to the nearest state that
 * the other passes, in any order of its independent moves. The caller frees them. NULL if cancelled. */
float *sc_gaps_measure(const ScSpace *space, const GPtrArray *from, const GPtrArray *to, const ScJob *job,
                       GError **error);

/* linkage.c */

/* Items with weights, and the symmetric gaps between them, row by row. */
typedef struct {
    guint count;
    const guint *weights;
    const float *gaps;
    guint least_weight; /* Of a group. */
} ScItems;

/* Both cut the tree of average linkage, and put each item's group into `groups`: from 1, the heaviest first, or 0 if
 * its cluster is too light. They return the number of groups. Time O(count³). */

/* The cut with the best silhouette, or no groups if no cut is convincing. */
guint sc_linkage_split(const ScItems *items, guint *groups, double *silhouette);
/* The cut at SC_LEAST_GAP. */
guint sc_linkage_gather(const ScItems *items, guint *groups);
