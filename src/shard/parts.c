#include "shard/parts.h"

#include "base/error.h"
#include "table/query.h"

enum { MISSING_NAMED = 20 };

static gboolean check_belongs(const ScPart *part, const char *path, const ScPart *first, const char *first_path,
                              GError **error) {
    if (!part->finished)
        return sc_fail(error, SC_ERROR_INPUT,
                       _("%s: shard %u/%u was stopped before its end; resume it or run it again"), path,
                       part->shard.number, part->shard.count);
    if (part->command == first->command && part->settings == first->settings && part->shard.count == first->shard.count)
        return TRUE;
    return sc_fail(error, SC_ERROR_INPUT, _("%s and %s are of different runs: “%s %s” in %u shards, and “%s %s” in %u"),
                   first_path, path, first->command, first->settings, first->shard.count, part->command, part->settings,
                   part->shard.count);
}

static gboolean check_each_once(const GArray *parts, const char *const *paths, GError **error) {
    const guint count = g_array_index(parts, ScPart, 0).shard.count;
    g_autofree const char **holders = g_new0(const char *, count + 1);
    for (guint i = 0; i < parts->len; i++) {
        const guint number = g_array_index(parts, ScPart, i).shard.number;
        if (holders[number])
            return sc_fail(error, SC_ERROR_INPUT, _("shard %u/%u is doubled: it is in %s and in %s"), number, count,
                           holders[number], paths[i]);
        holders[number] = paths[i];
    }
    g_autoptr(GString) missing = g_string_new(NULL);
    guint n_missing = 0;
    for (guint number = 1; number <= count; number++)
        if (!holders[number] && ++n_missing <= MISSING_NAMED)
            g_string_append_printf(missing, "%s%u", n_missing > 1 ? "," : "", number);
    return !n_missing ||
           sc_fail(error, SC_ERROR_INPUT,
                   SC_PLURAL("%u shard of %u is missing: %s%s", "%u shards of %u are missing: %s%s", n_missing),
                   n_missing, count, missing->str, n_missing > MISSING_NAMED ? ",…" : "");
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
    return (int)((const ScPart *)a)->shard.number - (int)((const ScPart *)b)->shard.number;
}

GArray *sc_parts_load(const char *const *paths, GError **error) {
    g_autoptr(GArray) parts = g_array_new(FALSE, TRUE, sizeof(ScPart));
    g_array_set_clear_func(parts, (GDestroyNotify)sc_part_clear);
    for (guint i = 0; paths[i]; i++) {
        ScPart *part = &g_array_index(g_array_set_size(parts, i + 1), ScPart, i);
        if (!sc_part_load(paths[i], part, error) ||
            !check_belongs(part, paths[i], &g_array_index(parts, ScPart, 0), paths[0], error))
            return NULL;
    }
    if (!check_each_once(parts, paths, error))
        return NULL;
    g_array_sort(parts, compare_numbers);
    return g_steal_pointer(&parts);
}

static gboolean same_columns(const ScTable *a, const ScTable *b) {
    gboolean same = sc_table_n_columns(a) == sc_table_n_columns(b);
    for (guint i = 0; same && i < sc_table_n_columns(a); i++)
        same = sc_table_column(a, i).type == sc_table_column(b, i).type &&
               g_str_equal(sc_table_column(a, i).name, sc_table_column(b, i).name);
    return same;
}

ScTable *sc_parts_interleave(const GArray *parts, GError **error) {
    const ScTable *first = g_array_index(parts, ScPart, 0).table;
    guint n_rows = 0;
    for (guint i = 0; i < parts->len; i++) {
        const ScTable *table = g_array_index(parts, ScPart, i).table;
        if (sc_table_n_rows(table) && !same_columns(first, table)) {
            sc_fail(error, SC_ERROR_INPUT, _("shards 1 and %u have different columns"), i + 1);
            return NULL;
        }
        n_rows = MAX(n_rows, sc_table_n_rows(table));
    }
    ScTable *joined = sc_table_new_like(first);
    for (guint row = 0; row < n_rows; row++)
        for (guint i = 0; i < parts->len; i++)
            if (row < sc_table_n_rows(g_array_index(parts, ScPart, i).table))
                sc_table_copy_row(joined, g_array_index(parts, ScPart, i).table, row);
    return joined;
}
