#include "report/parallel.h"

#include <omp.h>

gboolean sc_parallel_each(guint count, ScItemFunc do_item, gconstpointer user_data, const char *stage, const ScJob *job,
                          GError **error) {
    g_return_val_if_fail(do_item != NULL && stage != NULL, FALSE);

    const ScJob quiet = {.cancellable = job ? job->cancellable : NULL};
    g_autofree GError **errors = g_new0(GError *, count + 1);
    int failed_item = (int)count;

#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (guint i = 0; i < count; i++) {
        if ((int)i > g_atomic_int_get(&failed_item))
            continue;

        /* Progress comes from the caller's thread. */
        const ScJob *thread_job = omp_get_thread_num() == 0 ? job : &quiet;
        if (!sc_job_continue(thread_job, stage, (double)i / count, &errors[i]) || !do_item(i, user_data, &errors[i]))
            g_atomic_int_set(&failed_item, (int)i);
    }

    gboolean is_done = TRUE;
    for (guint i = 0; i < count; i++) {
        if (errors[i] && is_done) {
            g_propagate_error(error, g_steal_pointer(&errors[i]));
            is_done = FALSE;
        }
        g_clear_error(&errors[i]);
    }

    return is_done;
}
