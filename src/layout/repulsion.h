#pragma once

#include "layout/grid.h"
#include "layout/pressure.h"

/* What the nodes close by do to each node. The room is used again in each round. */
typedef struct {
    ScPoint *pushes; /* The sum of direction × closeness / distance, where closeness falls from 1 to 0 at the reach. */
    float *stiffness; /* The sum of closeness / distance²: how fast the push changes when the node moves. */

    guint32 n_points;
    float gap; /* Between evenly spread points. */
    const ScPoint *points;
    float reach;

    ScPressure pressure; /* For a long reach. */
    ScGrid grid;         /* For a short one. */
    ScPoint *sorted;
} ScRepulsion;

/* The results are padded to whole bundles. */
ScRepulsion sc_repulsion_new(guint32 n_points, float gap);

/* The first half of a round. Time O(points), on one thread. */
void sc_repulsion_prepare(ScRepulsion *repulsion, const ScPoint *points, float reach);

/* The second half, with the points unchanged. Time O(points): in a crowd, a sample of bounded size stands for all. */
void sc_repulsion_sum(const ScRepulsion *repulsion);

void sc_repulsion_clear(ScRepulsion *repulsion);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScRepulsion, sc_repulsion_clear)
