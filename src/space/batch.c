#include "space/batch.h"

#include <omp.h>

#include "base/error.h"

typedef struct {
    ScTable *rows;
    GError *error;
} Part;

static void clear_part(Part *part) {
    g_clear_pointer(&part->rows, sc_table_unref);
    g_clear_error(&part->error);
}

static ScTable *join(const GArray *parts, GError **error) {
    g_autoptr(ScTable) table = NULL;
    for (guint i = 0; i < parts->len; i++) {
        Part *part = &g_array_index(parts, Part, i);
        if (part->error) {
            g_propagate_error(error, g_steal_pointer(&part->error));
            return NULL;
        }
        if (table)
            sc_table_append(table, part->rows);
        else
            table = g_steal_pointer(&part->rows);
    }
    return g_steal_pointer(&table);
}

ScTable *sc_levels_tabulate(const ScLevelSet *levels, ScLevelRowsFunc rows_of, gconstpointer user_data,
                            const ScJob *job, GError **error) {
    const guint n_levels = levels->levels->len;
    g_autoptr(GArray) parts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Part)), n_levels);
    g_array_set_clear_func(parts, (GDestroyNotify)clear_part);
    const ScJob quiet = {job ? job->cancellable : NULL};
#pragma omp parallel for schedule(dynamic) if (n_levels > 1)
    for (guint i = 0; i < n_levels; i++) {
        Part *part = &g_array_index(parts, Part, i);
        if (!sc_job_continue(omp_get_thread_num() ? &quiet : job, _("Exploring levels"), (double)i / n_levels,
                             &part->error))
            continue;
        part->rows = rows_of(sc_level_set_get(levels, i), user_data, n_levels > 1 ? &quiet : job, &part->error);
    }
    return join(parts, error);
}

typedef struct {
    const ScExploreOptions *options;
    ScSpaceRowsFunc rows_of;
    gconstpointer user_data;
} Exploring;

static ScTable *rows_of_space(ScLevel *level, gconstpointer data, const ScJob *job, GError **error) {
    const Exploring *exploring = data;
    g_autoptr(ScSpace) space = sc_space_explore(level, exploring->options, job, error);
    return space ? exploring->rows_of(space, exploring->user_data) : NULL;
}

ScTable *sc_spaces_tabulate(const ScLevelSet *levels, const ScExploreOptions *options, ScSpaceRowsFunc rows_of,
                            gconstpointer user_data, const ScJob *job, GError **error) {
    return sc_levels_tabulate(levels, rows_of_space, &(Exploring){options, rows_of, user_data}, job, error);
}
