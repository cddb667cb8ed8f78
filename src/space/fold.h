#pragma once

#include "space/search.h"

/* Takes the moves from each dead end of a finished search, and drops the states that can then not be reached. In a
 * truncated search, a state that can reach the missing part is kept. Time O(moves). */
gboolean sc_search_fold_dead(ScSearch *search, const ScLevel *level, GError **error);
