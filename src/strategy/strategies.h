/* A level's attempts, grouped by the way that they took. docs/strategies.md gives the method. */
#pragma once

#include "region/regions.h"

/* Strategies are numbered from 1, from the largest down. */
enum { SC_NO_STRATEGY = 0, SC_MAX_STRATEGIES = 6 };

typedef struct {
    guint typical; /* A central route of about the median length. It is solved, if any of them is. */
    GArray *path;  /* ScNode: that route without its loops. */
    guint attempts, solved;
    double spread; /* The mean gap between its routes, in moves. */
} ScStrategy;

/* Immutable and reference-counted. */
typedef struct {
    ScRoutes *routes;
    guint count; /* 0 if the space is not whole, or no attempt got anywhere. */
    ScStrategy items[SC_MAX_STRATEGIES];
    guint8 *of_route;   /* For each route, the number of its strategy or SC_NO_STRATEGY. */
    guint n_valid;      /* Attempts, with or without a strategy. */
    guint n_unassigned; /* Of those. */
    double silhouette;  /* Of the split of the solved attempts; NAN if they are not split. */
} ScStrategies;

/* For w different solved routes, of which at most 500 count: time O(w × (moves of the space + moves made) + w³).
 * NULL only if cancelled. */
ScStrategies *sc_strategies_new(ScRoutes *routes, const ScJob *job, GError **error);
ScStrategies *sc_strategies_ref(ScStrategies *strategies);
void sc_strategies_unref(ScStrategies *strategies);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScStrategies, sc_strategies_unref)

static inline const ScStrategy *sc_strategy_get(const ScStrategies *strategies, guint number) {
    return &strategies->items[number - 1];
}

/* Clears the flag of each route that does not follow the strategy whose number a user gave. */
gboolean sc_strategies_keep(const ScStrategies *strategies, const char *number, guint8 *flags, GError **error);

/* words.c. The caller frees these translated texts. */

/* The regions that its typical route passes, such as "B up → B down, H left → goal". `gap` stands before each arrow. */
char *sc_strategy_way(const ScStrategies *strategies, guint number, const ScRegions *regions, const char *gap);
/* Such as "Strategy 1: 270 attempts, 265 solved". */
char *sc_strategy_title(guint number, guint attempts, guint solved);
/* How many the `included` routes follow, or why there is none. NULL includes all. */
char *sc_strategies_finding(const ScStrategies *strategies, const guint8 *included);

/* tables.c. `included` has a flag for each route, or is NULL for all. */

/* A row for each of those routes. */
ScTable *sc_strategy_attempt_table(const ScStrategies *strategies, const guint8 *included);
/* A row for each strategy, with the counts of those routes. `regions` may be NULL if there is no strategy. */
ScTable *sc_strategy_table(const ScStrategies *strategies, const guint8 *included, const ScRegions *regions);
/* The column `strategy` alone, with a row for each of those routes. */
ScTable *sc_strategy_column(const ScStrategies *strategies, const guint8 *included);
