/* Where most states are dead ends, the living ones are laid out alone. Each dead state then joins a small tuft at the
 * end of the fatal move from which it is reached soonest. */
#pragma once

#include "layout/layout.h"

/* So few are laid out like any other state. */
enum { SC_MOST_DEAD_WITHOUT_TUFTS = 12 };

gboolean sc_layout_needs_tufts(const ScGraph *graph, const ScLayoutOptions *options);

/* Node 0 must be living. Time O(nodes + arcs), and that of the living part's layout. */
ScLayout *sc_layout_with_tufts(const ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error);
