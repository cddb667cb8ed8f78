/* Looking up, grouping, picking and joining. Every table that these return is new. */
#pragma once

#include "table/table.h"

/* Finds the column that a user names, whatever its letter case and punctuation. The error lists the columns. */
gboolean sc_table_lookup(const ScTable *table, const char *name, guint *column, GError **error);

/* The same for a column of numbers or truth values. */
gboolean sc_table_lookup_numbers(const ScTable *table, const char *name, guint *column, GError **error);

/* Fails, quoting the first word, if a column is text only because a few words stand among its numbers. */
gboolean sc_table_check_stray_words(const ScTable *table, guint column, GError **error);

/* The cell of a named column; unknown if there is no such column. Time O(columns). */
ScValue sc_table_value(const ScTable *table, guint row, const char *name);

/* A number for each row, NAN where there is none. The caller frees them. */
double *sc_table_numbers(const ScTable *table, guint column);

/* Whether the named column exists and has a value in some row. */
gboolean sc_table_has_values(const ScTable *table, const char *name);

/* Numbers by size; text by its bytes, with runs of digits by size; unknown values last. Both are of one column. */
int sc_value_compare(ScValue a, ScValue b);

/* A value as sc_value_display writes it in English, for figures. The caller frees it. */
char *sc_value_label(ScValue value);

/* The rows that share a value. */
typedef struct {
    ScValue value; /* Borrowed from the table. */
    GArray *rows;  /* guint */
} ScRowGroup;

/* An ScRowGroup for each known value of a column, in the order of first appearance. Time O(rows). */
GArray *sc_table_group(const ScTable *table, guint column);

/* Puts groups in the order of sc_value_compare. */
void sc_row_groups_sort(GArray *groups);

/* The same columns and constants, and no rows. */
ScTable *sc_table_new_like(const ScTable *model);

/* Puts the cells of one row of `source`. */
void sc_table_copy_row(ScTable *table, const ScTable *source, guint row);

/* The table with those of the named columns (NULL-terminated) that have only one value as constants. */
ScTable *sc_table_fold_constants(const ScTable *table, const char *const *names);

/* The listed rows (guint), in that order. */
ScTable *sc_table_pick(const ScTable *table, const GArray *rows);

/* The rows in which the named column is a number other than 0. */
ScTable *sc_table_where(const ScTable *table, const char *name);

/* `left` with the columns of `right` beside it; row i gets row partners[i] of `right`, or nothing if that is -1;
 * without `partners` it gets row i.
 * A name that `left` has already gets `prefix` before it, or is left out if `prefix` is NULL. */
ScTable *sc_table_beside(const ScTable *left, const ScTable *right, const int *partners, const char *prefix);

/* The same, where partners are the rows with equal text in the column `key`. Time O(cells). */
ScTable *sc_table_join(const ScTable *left, const ScTable *right, const char *key, const char *prefix);

/* Gives `table` those constants of `source` that it lacks. */
void sc_table_copy_constants(ScTable *table, const ScTable *source);
