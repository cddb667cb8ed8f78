/* One level of an online experiment, with every state that a participant can come to. */
#pragma once

#include "space/space.h"

#define SC_MAX_PLAY_STATES 200000

/* A packed LevelData of experiment.d.ts, which the caller frees. Refuses a level that is too large, with its size. */
char *sc_web_pack_level(ScLevel *level, gboolean has_hints, const ScExploreOptions *explore, const ScJob *job,
                        GError **error);
