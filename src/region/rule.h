/* What makes a state belong to a region, and the steps that the files of this folder share. */
#pragma once

#include "region/regions.h"

/* The states within all of some ranges; or in a puzzle without facts, one of igraph's communities; or the dead ends.
 * A range that was cut on one side only runs on to 0 or 255, so that a plan covers states that it has not seen. */
typedef struct {
    guint n_ranges;
    ScFactRange ranges[SC_MAX_REGION_FACTS]; /* By fact. */
    guint32 community;
    gboolean is_dead;
} ScPart;

/* A region has one part, unless it was merged. */
typedef struct {
    GArray *parts;
    ScPart brief; /* The states of the first part in this space, in as few facts as were found. */
    char *name;   /* The user's, or NULL. */
    ScNode hub;   /* Its first state with the most neighbours. */
} ScRule;

static inline gboolean sc_level_has_state_facts(const ScLevel *level) {
    return level->puzzle->state_facts.count != NULL && level->puzzle->state_facts.count(level) > 0;
}

static inline ScPart *sc_rule_part(const ScRule *rule, guint index) {
    return &g_array_index(rule->parts, ScPart, index);
}

/* rule.c */

/* An array that owns its ScRules. */
GPtrArray *sc_rules_new(void);
GPtrArray *sc_rules_copy(const GPtrArray *rules);
/* Adds a rule of one part. */
ScRule *sc_rules_add(GPtrArray *rules, ScPart part);
/* The first takes the second's parts. Two that adjoin become one. */
void sc_rules_merge(GPtrArray *rules, guint first, guint second);

/* The index of the rule that has the dead ends, or -1. */
int sc_rules_find_dead(const GPtrArray *rules);

/* NULL if the part says nothing of the fact. */
const ScFactRange *sc_part_range(const ScPart *part, guint fact);
gboolean sc_part_holds(const ScPart *part, const guint8 *values);

/* A border between the values of a fact up to `at`, and those above. */
typedef struct {
    guint8 fact, at;
    double gain; /* In modularity; -INFINITY if there is no such border. */
} ScCut;

/* The rule, which has one part, keeps the lower side. A new rule at the end gets the upper. */
void sc_rules_cut(GPtrArray *rules, guint index, ScCut cut);

/* plan.c */

const char *sc_plan_format(const GPtrArray *rules);
GPtrArray *sc_plan_parse(const char *plan, const ScLevel *level, GError **error);

/* splitter.c */

/* Splits the whole space, and gives each node's rule in `rule_of`. `count` is as in ScRegionOptions.
 * Dead ends get a rule of their own. */
GPtrArray *sc_split_by_facts(const ScSpace *space, const ScRoutes *routes, guint count, guint32 *rule_of,
                             const ScJob *job, GError **error);
ScCut sc_best_cut(const ScRegions *regions, const ScRoutes *routes, guint region);

/* brief.c */

void sc_regions_find_briefs(ScRegions *regions);

/* communities.c */

/* The same for a puzzle without facts, which also follows a plan. */
GPtrArray *sc_split_by_communities(const ScSpace *space, const ScRegionOptions *options, guint32 *rule_of,
                                   const ScJob *job, GError **error);
