/* Places for the nodes of a graph. The default layout is described in layout/sketch.h. */
#pragma once

#include "base/job.h"
#include "graph/graph.h"

typedef enum {
    SC_LAYOUT_FORCE,
    SC_LAYOUT_LAYERS,
    SC_LAYOUT_FRUCHTERMAN_REINGOLD,
    SC_LAYOUT_KAMADA_KAWAI,
} ScLayoutKind;

/* In the order of the enum; NULL-terminated. */
extern const char *const sc_layout_names[];

/* x runs right and y down. A typical edge is about 1 long. */
typedef struct {
    float x, y;
} ScPoint;

typedef struct {
    double left, top, right, bottom;
} ScBounds;

/* A place for every node, with node 0 left of the goal. Immutable and reference-counted. */
typedef struct {
    guint32 n_nodes;
    ScPoint *points;
    ScBounds bounds;
    double node_gap; /* The median distance to the nearest other node, over a sample; 1 if no two lie apart. */
} ScLayout;

/* Called on the caller's thread with a rough layout, which it may keep a reference to. */
typedef void (*ScLayoutPreviewFunc)(ScLayout *rough, gpointer user_data);

#define SC_MIN_SPACING 0.25
#define SC_MAX_SPACING 4.0

typedef struct {
    ScLayoutKind kind;
    double spacing; /* How hard nodes push each other apart; 1 is the default. */
    guint64 seed;
    const ScDistance *to_goal;   /* For each node; may be NULL, but for layers and dead ends. */
    gboolean has_dead_ends;      /* If they are many, they become tufts (layout/tufts.h). */
    ScLayoutPreviewFunc preview; /* May be NULL. Gets the job's user data. */
} ScLayoutOptions;

/* The same graph and options give the same bits on any processor and any number of threads.
 * Refuses a graph that is too large for the kind of layout. */
ScLayout *sc_layout_new(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error);

/* A layout of given places, which it copies as they are. They are finite, and at least one. Time O(nodes). */
ScLayout *sc_layout_from_points(const ScPoint *points, guint32 n_nodes);

ScLayout *sc_layout_ref(ScLayout *layout);
void sc_layout_unref(ScLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScLayout, sc_layout_unref)

/* Appends the ScNodes inside `bounds`. A grid finds them, so the time goes with the area, not with all nodes. */
void sc_layout_find(const ScLayout *layout, const ScBounds *bounds, GArray *nodes);
