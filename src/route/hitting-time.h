#pragma once

#include "base/job.h"
#include "graph/adjacency.h"

/* The expected steps of a walk from `start` to a node marked in `final`, where each arc is taken in proportion to its
 * weight and every node can reach a final one. NAN if cancelled, or if the relative error cannot be proved to be below
 * 1e-5; it is usually below 1e-7. Memory O(nodes + arcs). */
double sc_hitting_time(const ScAdjacency *arcs, const double *weights, const guint8 *final, ScNode start,
                       const ScJob *job);
