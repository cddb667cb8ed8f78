/* All the states that moves join to one board, those beyond final states included. */
#pragma once

#include "puzzle/design.h"
#include "space/search.h"

typedef struct {
    ScLevel *level; /* Its moves go through final states. */
    ScSearch search;
    ScDistance *to_goal;
    ScNode farthest;    /* The first state that is farthest from any goal. */
    ScDistance hardest; /* Its distance; SC_DISTANCE_UNKNOWN if the component passes the limit. */
} ScComponent;

/* Fills a zeroed component. Time O(moves). */
gboolean sc_component_explore(ScComponent *component, const ScPuzzle *puzzle, const ScDraft *draft,
                              ScConventions conventions, guint32 max_states, const ScJob *job, GError **error);
void sc_component_clear(ScComponent *component);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScComponent, sc_component_clear)

/* Borrows the component's names. */
ScDraft sc_component_draft(const ScComponent *component, ScNode node);

/* A hash of a whole component that depends neither on its start nor on the names of its pieces. Time O(states). */
guint64 sc_component_identity(const ScComponent *component);
