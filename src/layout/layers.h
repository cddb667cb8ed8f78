#pragma once

#include "layout/layout.h"

/* One column for each distance to the goal, which is at the right; nodes without a distance stand apart at the left.
 * Where node 0 has none, the columns count the moves from it instead. Time O(edges + nodes × log nodes). */
ScLayout *sc_layout_in_layers(ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error);
