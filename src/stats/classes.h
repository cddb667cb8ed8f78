/* The values of a column as classes in a meaningful order, such as grades of difficulty. */
#pragma once

#include "table/query.h"

typedef struct {
    GArray *groups;    /* ScRowGroup; borrows from the table. */
    GPtrArray *labels; /* For each group. */
    gboolean ordered;  /* FALSE if the order is only that of the alphabet. */
    gboolean binned;   /* Each class is a range of numbers. */
    int *steps;        /* For words on a scale: each one's step on it, where the first class has 1. Else NULL. */
} ScClasses;

/* The column that by its name gives the levels' classes, or -1. */
int sc_class_column(const ScTable *levels);

/* Numbers go by size, and more than SC_MOST_NUMBERED_CLASSES of them are cut into five ranges of about equal count.
 * Text follows `order` ("B,I,A") or, if that is NULL, the usual words for difficulty and their initials.
 * Fails if `order` lacks one of the values. Time O(rows log rows). */
ScClasses *sc_classes_new(const ScTable *table, guint column, const char *order, GError **error);
#define SC_MOST_NUMBERED_CLASSES 24

void sc_classes_free(ScClasses *classes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScClasses, sc_classes_free)

static inline const GArray *sc_classes_rows(const ScClasses *classes, guint index) {
    return g_array_index(classes->groups, ScRowGroup, index).rows;
}

/* For each row its class's step, or its own number if the classes are numbers; NAN if it has none.
 * The caller frees them. */
double *sc_classes_ranks(const ScClasses *classes, const ScTable *table);

/* Orders the classes by the mean of a column in each; those without one come last. */
void sc_classes_sort_by(ScClasses *classes, const ScTable *table, guint column);

/* The labels, with commas between them. The caller frees it. */
char *sc_classes_describe(const ScClasses *classes);

/* The same for their steps, or NULL if no step between them is missing. */
char *sc_classes_describe_steps(const ScClasses *classes);
