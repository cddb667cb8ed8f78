#pragma once

#include "puzzle/settings.h"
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
    ScSettings settings; /* The puzzle's own. */
} ScConventions;

typedef struct ScLevel ScLevel;
typedef struct ScPuzzle ScPuzzle;

/* Records those that the puzzle has as constants: `metric`, `goal`, `through_finals`, and its own settings. */
void sc_conventions_stamp(const ScPuzzle *puzzle, const ScConventions *conventions, ScTable *table);

/* The same for a level, and `partial` if it is so. */
void sc_level_stamp(const ScLevel *level, ScTable *table);

/* One translated phrase for a caption. The caller frees it. */
char *sc_conventions_describe(const ScLevel *level);

/* The options that set them. The caller frees the text. */
char *sc_conventions_options(const ScLevel *level);
