/* All that a page needs to show a level's states and to move between them. */
#pragma once

#include "base/job.h"
#include "puzzle/level.h"
#include "space/state-set.h"

typedef struct {
    const ScLevel *level;
    const ScStateSet *states; /* The page numbers them alike. Moves to other states are left out. */

    /* For a participant's page. `level` is then by gestures, and this one says how many moves each counts as. Else
     * NULL.
     */
    const ScLevel *counted;
} ScWorld;

/* Writes a WorldData of types.d.ts. Fails only if it is cancelled. Time O(states × gestures). */
gboolean sc_web_put_world(GString *out, const char *name, const ScWorld *world, const ScJob *job, GError **error);
