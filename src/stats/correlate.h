#pragma once

#include "table/table.h"

/* With its two-sided p-value and its 95% interval. What is undefined is NAN. */
typedef struct {
    double r, p, low, high;
} ScCoefficient;

typedef struct {
    guint n; /* Pairs without a NAN. */
    ScCoefficient pearson, spearman;
} ScCorrelation;

/* Time O(n log n). */
ScCorrelation sc_correlation(const double *x, const double *y, guint n);

/* A row for each other column of numbers, against the column `with`. That may hold classes of difficulty, which then
 * count as 1, 2, 3 in the `order` that sc_classes_new takes. */
ScTable *sc_correlate(const ScTable *table, const char *with, const char *order, GError **error);
