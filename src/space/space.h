#pragma once

#include "base/job.h"
#include "graph/graph.h"
#include "puzzle/level.h"
#include "space/state-set.h"

#define SC_START_NODE 0
#define SC_DEFAULT_MAX_STATES 2000000

typedef struct {
    guint32 max_states;
    guint expansions; /* Further rounds of proposed moves in a sample. */
} ScExploreOptions;

/* A level's problem space. Immutable and reference-counted.
 * Nodes are numbered breadth first from the start, and outside a sample a node's k-th arc is its state's k-th
 * successor. A folded node has no arcs. */
typedef struct {
    ScLevel *level;
    ScGraph *graph;
    ScStateSet states;
    gboolean truncated;
    guint32 n_expanded; /* Later nodes lack some or all of their arcs. */

    ScDistance *from_start;
    ScDistance *to_goal; /* SC_DISTANCE_UNKNOWN where the missing part could change it. */
    guint8 *final;
    guint32 n_finals;

    ScDistance lsp;         /* Moves of an optimal solution. */
    gboolean optimal_known; /* Whether every optimal solution is inside the space. If not, none is marked. */
    guint8 *optimal;

    /* Only in a sample (space/sample.h), whose `to_goal` is the puzzle's own and whose `from_start` is within it. */
    GPtrArray *trails;
    ScExploreOptions options;
    ScMove *moves;              /* For each arc. */
    ScDistance *to_goal_within; /* To a final state within it. */
} ScSpace;

/* Explores every state reachable from the level's start, breadth first; or samples a space that is too large for that.
 * Stops at options->max_states and marks the space truncated.
 * Time O(moves), memory O(states + moves). Returns NULL if cancelled or out of memory. */
ScSpace *sc_space_explore(ScLevel *level, const ScExploreOptions *options, const ScJob *job, GError **error);

ScSpace *sc_space_ref(ScSpace *space);
void sc_space_unref(ScSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScSpace, sc_space_unref)

static inline gboolean sc_space_is_sample(const ScSpace *space) {
    return space->moves != NULL;
}

/* Whether it holds every move of every state. */
static inline gboolean sc_space_is_whole(const ScSpace *space) {
    return !space->truncated && !sc_space_is_sample(space);
}

/* Whether there is surely no way from a node to the goal. It may be SC_NO_NODE. In a level without a solution all are.
 */
static inline gboolean sc_space_is_dead(const ScSpace *space, ScNode node) {
    return node != SC_NO_NODE && space->to_goal[node] == SC_UNREACHABLE;
}

/* Whether it stands for all that can follow in a dead end, and has no arcs. */
static inline gboolean sc_space_is_folded(const ScSpace *space, ScNode node) {
    return space->level->conventions.folds_dead && sc_space_is_dead(space, node);
}

/* Whether going from one node to the other loses the game. Either may be SC_NO_NODE. */
static inline gboolean sc_space_is_fatal(const ScSpace *space, ScNode from, ScNode to) {
    return from != SC_NO_NODE && sc_distance_is_finite(space->to_goal[from]) && sc_space_is_dead(space, to);
}

/* Whether an arc leads from one node to the other. A route can also go by a take-back or an answer, or stay on a folded
 * node. Either may be SC_NO_NODE. Time O(successors). */
gboolean sc_space_has_move(const ScSpace *space, ScNode from, ScNode to);

static inline guint32 sc_space_n_nodes(const ScSpace *space) {
    return space->states.count;
}

static inline const ScWord *sc_space_state(const ScSpace *space, ScNode node) {
    return sc_state_set_get(&space->states, node);
}

/* SC_NO_NODE if the state is not in the space. Time O(1). */
static inline ScNode sc_space_find(const ScSpace *space, const ScWord *state) {
    return *sc_state_set_slot(&space->states, state);
}

/* The node of a state that a user typed, or SC_NO_NODE with the cause. */
ScNode sc_space_find_text(const ScSpace *space, const char *text, GError **error);

/* For the two ends of an arc: whether some optimal solution makes that move. */
static inline gboolean sc_space_is_optimal_move(const ScSpace *space, ScNode from, ScNode to) {
    return space->optimal[from] && space->optimal[to] && space->from_start[to] == space->from_start[from] + 1;
}

typedef enum { SC_TREND_UNKNOWN, SC_TREND_CLOSER, SC_TREND_LEVEL, SC_TREND_AWAY } ScTrend;

/* What going from one node to another does to the distance to the goal. Either may be SC_NO_NODE.
 * A move into a dead end leads away, and one within it is level. */
ScTrend sc_space_trend(const ScSpace *space, ScNode from, ScNode to);

/* A table cell: empty unless the distance is finite. */
ScValue sc_distance_value(ScDistance distance);

/* A truth value, unknown if the space was cut before any final state. */
ScValue sc_space_solvable(const ScSpace *space);

/* Why there is no solution, translated; NULL if there is one or may be one. */
const char *sc_space_why_unsolvable(const ScSpace *space);

/* The ScNodes of one shortest way from `from` to a final state, both ends included, which the caller unrefs.
 * NULL if none is known. */
GArray *sc_space_solve(const ScSpace *space, ScNode from);

/* The move along an arc. Time O(successors). */
ScMove sc_space_move(const ScSpace *space, ScNode from, ScNode to);
