#pragma once

#include "route/plays.h"
#include "space/space.h"

/* An attempt laid on a space. */
typedef struct {
    const ScAttempt *attempt;
    guint player;  /* From 0, among the players of this level. */
    ScNode *nodes; /* One more than the moves. SC_NO_NODE outside a truncated space. It stays on a folded node. */
} ScRoute;

/* The attempts at one level, in the order of the log. Immutable and reference-counted. */
typedef struct {
    ScSpace *space;
    ScPlays *plays;
    guint n_routes, n_players;
    ScRoute *routes;
} ScRoutes;

/* The space that the plays' routes lie on: this one, or a sample widened by them. `plays` may be NULL. */
ScSpace *sc_space_with_plays(ScSpace *space, const ScPlays *plays, const ScJob *job, GError **error);

/* Time O(attempts of the log + moves at this level). */
ScRoutes *sc_routes_new(ScSpace *space, ScPlays *plays);
/* Those whose flag is set, in their order and with their players numbered anew. Time O(their moves). */
ScRoutes *sc_routes_pick(const ScRoutes *routes, const guint8 *included);
ScRoutes *sc_routes_ref(ScRoutes *routes);
void sc_routes_unref(ScRoutes *routes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScRoutes, sc_routes_unref)

/* A flag for each route, which the caller frees: whether it is its player's first at this level in the whole log. */
guint8 *sc_routes_find_first_attempts(const ScRoutes *routes);
