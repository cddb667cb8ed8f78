/* Solving without the problem space: no edges, and no state beyond the nearest final one. */
#pragma once

#include "base/job.h"
#include "graph/adjacency.h"
#include "puzzle/level.h"

typedef enum {
    SC_SOLVE_ONE,    /* One optimal solution. */
    SC_SOLVE_LIST,   /* The first `count` optimal solutions, in the order of the moves. */
    SC_SOLVE_SAMPLE, /* `count` optimal solutions, each drawn uniformly from all. */
    SC_SOLVE_ANY,    /* An optimal one if that fits the limit, else whichever a guided search finds. */
} ScSolveMode;

typedef struct {
    guint32 max_states;
    ScSolveMode mode;
    guint count;
    guint64 seed;
} ScSolveOptions;

typedef struct {
    ScDistance moves;     /* SC_UNREACHABLE only if that is proved; SC_DISTANCE_UNKNOWN at the limit. */
    gboolean truncated;   /* The optimal search met the limit, so a solution may not be the shortest. */
    gboolean incomplete;  /* The length is optimal, but the limit allowed only one solution of a list or sample. */
    guint32 n_states;     /* The most that were held at once. */
    GPtrArray *solutions; /* Each a GArray of ScMove. */
} ScSolved;

/* Time O(moves up to the solution's depth), memory O(states up to that depth). The caller clears the result. */
gboolean sc_solve(const ScLevel *level, const ScSolveOptions *options, ScSolved *solved, const ScJob *job,
                  GError **error);
void sc_solved_clear(ScSolved *solved);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScSolved, sc_solved_clear)

/* Why a level that was proved unsolvable is so, translated. */
const char *sc_unsolvable_cause(const ScLevel *level);
