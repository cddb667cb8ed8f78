#pragma once

#include "space/solver.h"
#include "space/tree.h"

/* Lists or samples optimal solutions from a tree that was grown to its goal. That needs every state as far from the
 * start as the goal is; if they pass the limit, the tree ends truncated and nothing is added. */
gboolean sc_solutions_collect(ScTree *tree, const ScSolveOptions *options, GPtrArray *solutions, const ScJob *job,
                              GError **error);
