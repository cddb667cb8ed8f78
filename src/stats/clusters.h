/* Which rows of a table are not independent of each other, such as the attempts of one player. */
#pragma once

#include "table/table.h"

#define SC_MAX_CLUSTER_COLUMNS 2

/* The note on a result that lacks a test for that reason. It goes into files, so it is not translated. */
#define SC_TOO_FEW_CLUSTERS "too few clusters for the tests that are empty"

/* The columns that a table's rows may be clustered by. */
typedef struct {
    guint n_columns;
    guint columns[SC_MAX_CLUSTER_COLUMNS];
    gboolean named; /* By the user, as opposed to the default. */
} ScClusterColumns;

/* `names` is NULL-terminated, and empty for no clusters. NULL means `player` and `level`, if the table has them. */
gboolean sc_cluster_columns_find(ScClusterColumns *found, const ScTable *table, const char *const *names,
                                 GError **error);

/* The clusters of some rows. Each grouping is an array of clusters, and each cluster a GArray of positions (guint)
 * among those rows. */
typedef struct {
    guint n_groupings;                            /* 0 if the rows are independent. */
    GPtrArray *groupings[SC_MAX_CLUSTER_COLUMNS]; /* One for each column that is used. */
    GPtrArray *cells;                             /* With two groupings: the rows that share both clusters. */
    char *description;                            /* Such as "player + level", or "none". */
} ScClusters;

/* Groups the listed rows (guint). Those without a value in a column may belong together, so they are one cluster.
 * A default column is used only if it has several values there and one repeats. Time O(rows). */
ScClusters sc_clusters_new(const ScTable *table, const GArray *rows, const ScClusterColumns *columns);

/* One grouping, of the n rows that share a number; or none if `numbers` is NULL. It has no description. */
ScClusters sc_clusters_of_numbers(const guint *numbers, guint n);

/* For each row of the table, a number that stands for its value in the column; 0 for none. The caller frees them. */
guint *sc_cluster_numbers(const ScTable *table, guint column);

void sc_clusters_clear(ScClusters *clusters);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScClusters, sc_clusters_clear)

/* The number of clusters in the grouping that has fewest, or 0 without any. */
guint sc_clusters_fewest(const ScClusters *clusters);

/* The same for a table's cell, which is empty without clusters. */
ScValue sc_clusters_count_value(const ScClusters *clusters);

/* The variance under two groupings, from that under each and under their cells. */
double sc_two_way_variance(double first, double second, double cells);
