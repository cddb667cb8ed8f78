#pragma once

#include "measure/profile.h"

/* What must be there for a measure to have a value. Otherwise it is left empty. */
typedef enum {
    SC_NEEDS_WHOLE_SPACE = 1 << 0,
    SC_NEEDS_OPTIMAL_SUBGRAPH = 1 << 1, /* There is a solution, and all optimal ones are known. */
    SC_NEEDS_A_MOVE = 1 << 2,           /* The level does not start solved. */
} ScNeeds;

typedef struct {
    const char *name;
    const char *description; /* To be translated. */
    ScType type;
    guint needs; /* ScNeeds */
    ScValue (*compute)(const ScProfile *profile);
    gboolean (*applies)(const ScPuzzle *puzzle); /* NULL if it does to all. */
} ScMeasure;

/* Ends with one that has no name. */
extern const ScMeasure sc_measures[];

/* It is not among them, but is found by its name. */
extern const ScMeasure sc_predicted_moves_measure;

/* NULL if there is none of that name. */
const ScMeasure *sc_measure_find(const char *name);

/* Translated, also for a trait of a puzzle. NULL if there is none of that name. */
const char *sc_measure_description(const char *name);

/* A space that is only sampled has none of those that need more than its start. */
gboolean sc_measure_applies(const ScMeasure *measure, const ScPuzzle *puzzle);

/* A count's digits are borrowed from the profile. */
ScValue sc_measure_value(const ScMeasure *measure, const ScProfile *profile);
