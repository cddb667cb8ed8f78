/* Tables 3 and 4 of Bockholt's study, for any table of measured levels. `classes` may be NULL. */
#pragma once

#include "stats/classes.h"

/* The names of the paper's measures that have values in the table; NULL-terminated. Free only the array. */
const char **sc_paper_measures(const ScTable *levels);

/* A row for each measure: its mean and SD over all levels and in each class, and its correlation with the class. */
ScTable *sc_class_table(const ScTable *levels, const ScClasses *classes);

/* For each class, the two solvable levels nearest to its mean and up to three that lie far from it in some measure. */
ScTable *sc_selection_table(const ScTable *levels, const ScClasses *classes);
