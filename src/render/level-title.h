#pragma once

#include "puzzle/level.h"

/* The level's name for a heading. A bare number gets a word before it, or it would read as a count.
 * The caller frees it. */
char *sc_level_title(const ScLevel *level);
