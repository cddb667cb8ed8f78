#pragma once

#include "route/plays.h"
#include "space/space.h"

/* Example attempts by a dozen simulated players: some optimal, most wandering, some given up. They show what routes
 * look like and model nobody. The same seed gives the same attempts; a level with no known solution gets none. */
ScPlays *sc_plays_simulate_examples(ScSpace *space, guint64 seed);
