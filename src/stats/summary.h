#pragma once

#include "table/table.h"

/* Of the values that are not NAN. What too few values leave undefined is NAN. */
typedef struct {
    guint n;
    double sum, mean, sd;
    double least, lower_quartile, median, upper_quartile, most; /* Interpolated as in R and NumPy. */
} ScSummary;

/* Time O(n log n). */
ScSummary sc_summarise(const double *values, guint n);

/* Of some rows (guint) of a column; `rows` may be NULL for all. The column -1 has no values. */
ScSummary sc_summarise_rows(const ScTable *table, int column, const GArray *rows);
