#pragma once

#include "route/routes.h"

/* Both directions together, with from < to. */
typedef struct {
    ScNode from, to;
    guint traversals, players;
    guint forward; /* The traversals that ran from `from` to `to`. */
} ScFlowEdge;

typedef struct {
    ScNode node;
    guint visits, players;
    guint given_up; /* Attempts that were restarted or skipped here. */
} ScFlowNode;

/* Many routes added up, without the invalid ones. Immutable. */
typedef struct {
    guint n_routes, n_players;
    GArray *edges; /* ScFlowEdge, by `from` and then `to` */
    GArray *nodes; /* ScFlowNode, by `node` */
} ScFlow;

/* `included` has a flag for each route, or is NULL for all. Time O(m log m) in their moves. */
ScFlow *sc_flow_new(const ScRoutes *routes, const guint8 *included);
void sc_flow_free(ScFlow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScFlow, sc_flow_free)

/* NULL if no route came there. Time O(log nodes). */
const ScFlowNode *sc_flow_node(const ScFlow *flow, ScNode node);
