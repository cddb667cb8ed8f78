#pragma once

#include "layout/grid.h"
#include "layout/lanes.h"

/* What the nodes close by do to each node. Start with all zeros; the room is used again in each round. */
typedef struct {
    ScPoint *pushes; /* The sum of direction × closeness / distance, where closeness falls from 1 to 0 at the reach. */
    float *stiffness; /* The sum of closeness / distance²: how fast the push changes when the node moves. */
    ScGrid grid;
    ScPoint *sorted;
} ScRepulsion;

/* Time O(points): in a crowd, a sample of bounded size stands for all. The results are padded to whole bundles. */
void sc_repulsion_update(ScRepulsion *repulsion, const ScPoint *points, guint32 n_points, float reach);
void sc_repulsion_clear(ScRepulsion *repulsion);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScRepulsion, sc_repulsion_clear)
