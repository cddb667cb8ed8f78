#pragma once

#include "table/table.h"

typedef enum { SC_METRIC_SLIDES, SC_METRIC_STEPS } ScMetric;
typedef enum { SC_GOAL_CLEAR, SC_GOAL_EXIT } ScGoal;

/* In the order of the enums; NULL-terminated. */
extern const char *const sc_metric_names[];
extern const char *const sc_goal_names[];

/* The choices that change every result. All zero is the default. */
typedef struct {
    ScMetric metric;
    ScGoal goal;
    gboolean through_finals;
} ScConventions;

/* Records them as the constants `metric`, `goal` and `through_finals`. */
void sc_conventions_stamp(const ScConventions *conventions, ScTable *table);

/* One translated phrase for a caption. The caller frees it. */
char *sc_conventions_describe(const ScConventions *conventions);
