#include "stats/clusters.h"

#include "base/error.h"
#include "table/query.h"

static const char *const default_names[] = {"player", "level", NULL};

static gboolean has_several_values(const ScTable *table, guint column) {
    g_autoptr(GArray) groups = sc_table_group(table, column);

    return groups->len > 1;
}

static gboolean add_named_column(ScClusterColumns *found, const ScTable *table, const char *name, GError **error) {
    guint column = 0;
    if (!sc_table_lookup(table, name, &column, error))
        return FALSE;

    if (found->n_columns == SC_MAX_CLUSTER_COLUMNS || (found->n_columns == 1 && found->columns[0] == column))
        return sc_fail(error, SC_ERROR_USAGE, N_("rows can be clustered by one column, or by two different ones"));
    if (!has_several_values(table, column))
        return sc_fail(error, SC_ERROR_INPUT, N_("column “%s” needs at least two values to give clusters"), name);

    found->columns[found->n_columns++] = column;
    return TRUE;
}

gboolean sc_cluster_columns_find(ScClusterColumns *found, const ScTable *table, const char *const *names,
                                 GError **error) {
    g_return_val_if_fail(found && table, FALSE);

    *found = (ScClusterColumns){.named = names != NULL};

    if (!names) {
        for (const char *const *name = default_names; *name; name++)
            if (sc_table_lookup(table, *name, &found->columns[found->n_columns], NULL))
                found->n_columns++;
        return TRUE;
    }

    for (const char *const *name = names; *name; name++)
        if (!add_named_column(found, table, *name, error))
            return FALSE;

    return TRUE;
}

guint *sc_cluster_numbers(const ScTable *table, guint column) {
    g_return_val_if_fail(table, NULL);

    g_autoptr(GArray) groups = sc_table_group(table, column);
    guint *numbers = g_new0(guint, sc_table_n_rows(table) + 1);

    for (guint group = 0; group < groups->len; group++) {
        const GArray *rows = g_array_index(groups, ScRowGroup, group).rows;
        for (guint i = 0; i < rows->len; i++)
            numbers[g_array_index(rows, guint, i)] = group + 1;
    }

    return numbers;
}

/* GLib's own hash of 64 bits would let equal halves cancel. */
static guint hash_key(gconstpointer key) {
    return (guint)(*(const guint64 *)key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 32);
}

/* Groups the rows that agree in both arrays of numbers, which may be the same one. */
static GPtrArray *group_rows(const GArray *rows, const guint *first, const guint *second) {
    GPtrArray *grouping = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree guint64 *keys = g_new(guint64, rows->len + 1);
    g_autoptr(GHashTable) by_key = g_hash_table_new(hash_key, g_int64_equal);

    for (guint position = 0; position < rows->len; position++) {
        const guint row = g_array_index(rows, guint, position);
        guint64 *key = &keys[position];
        *key = (guint64)first[row] << 32 | second[row];

        GArray *cluster = g_hash_table_lookup(by_key, key);
        if (!cluster) {
            cluster = g_array_new(FALSE, FALSE, sizeof(guint));
            g_ptr_array_add(grouping, cluster);
            g_hash_table_insert(by_key, key, cluster);
        }
        g_array_append_val(cluster, position);
    }

    return grouping;
}

ScClusters sc_clusters_new(const ScTable *table, const GArray *rows, const ScClusterColumns *columns) {
    g_return_val_if_fail(table && rows && columns, (ScClusters){0});

    ScClusters clusters = {0};
    GString *description = g_string_new(NULL);
    g_autoptr(GPtrArray) used_numbers = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < columns->n_columns; i++) {
        g_autofree guint *numbers = sc_cluster_numbers(table, columns->columns[i]);
        g_autoptr(GPtrArray) grouping = group_rows(rows, numbers, numbers);

        const gboolean repeats = grouping->len > 1 && grouping->len < rows->len;
        if (!repeats && !columns->named)
            continue;

        if (clusters.n_groupings > 0)
            g_string_append(description, " + ");
        g_string_append(description, sc_table_column(table, columns->columns[i]).name);
        clusters.groupings[clusters.n_groupings++] = g_steal_pointer(&grouping);
        g_ptr_array_add(used_numbers, g_steal_pointer(&numbers));
    }

    if (clusters.n_groupings == 0)
        g_string_append(description, "none");
    if (clusters.n_groupings == 2)
        clusters.cells = group_rows(rows, used_numbers->pdata[0], used_numbers->pdata[1]);

    clusters.description = g_string_free(description, FALSE);
    return clusters;
}

ScClusters sc_clusters_of_numbers(const guint *numbers, guint n) {
    if (!numbers)
        return (ScClusters){0};

    g_autoptr(GArray) rows = g_array_sized_new(FALSE, FALSE, sizeof(guint), n);
    for (guint row = 0; row < n; row++)
        g_array_append_val(rows, row);

    return (ScClusters){.n_groupings = 1, .groupings = {group_rows(rows, numbers, numbers)}};
}

void sc_clusters_clear(ScClusters *clusters) {
    for (guint i = 0; i < SC_MAX_CLUSTER_COLUMNS; i++)
        g_clear_pointer(&clusters->groupings[i], g_ptr_array_unref);
    g_clear_pointer(&clusters->cells, g_ptr_array_unref);
    g_clear_pointer(&clusters->description, g_free);
}

guint sc_clusters_fewest(const ScClusters *clusters) {
    g_return_val_if_fail(clusters, 0);

    if (clusters->n_groupings == 0)
        return 0;

    return MIN(clusters->groupings[0]->len, clusters->groupings[clusters->n_groupings - 1]->len);
}

ScValue sc_clusters_count_value(const ScClusters *clusters) {
    g_return_val_if_fail(clusters, SC_UNKNOWN);

    return sc_known_if(clusters->n_groupings > 0, sc_int(sc_clusters_fewest(clusters)));
}

/* The sum of the two variances counts the rows that share both clusters twice, so the cells' variance is taken off.
 * By chance that can leave little or less than nothing. Allowing for a second grouping should never make a result look
 * more certain, so it is at least the variance under either alone. */
double sc_two_way_variance(double first, double second, double cells) {
    if (isnan(first) || isnan(second))
        return NAN;

    return fmax(first + second - cells, fmax(first, second));
}
