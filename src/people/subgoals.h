/* The facts that most solvers of a level bring about on their way. */
#pragma once

#include "route/routes.h"

enum { SC_MAX_SUBGOALS = 5, SC_FEWEST_SOLVERS = 5 };

#define SC_NEVER G_MAXUINT

typedef struct {
    ScFactRange range;
    gboolean is_above_start;
    GArray *steps; /* guint: for each solver the moves until it first held, or SC_NEVER. */
    double median_step, mean_step;
} ScSubgoal;

typedef struct {
    GPtrArray *solvers;   /* Each player's first solved ScRoute; borrowed. */
    GArray *subgoals;     /* ScSubgoal, in the usual order. */
    const char *why_none; /* In English, or NULL if there are some. */
} ScSubgoals;

/* Time O(the solvers' moves × facts × values). */
ScSubgoals sc_subgoals_find(const ScRoutes *routes);
void sc_subgoals_clear(ScSubgoals *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScSubgoals, sc_subgoals_clear)

gboolean sc_fact_holds(const ScSpace *space, ScNode node, ScFactRange range);

/* A row for each subgoal, or one that says why a level that was played has none. Also takes a search of the space for
 * each subgoal. */
ScTable *sc_subgoal_table(const ScRoutes *routes);
