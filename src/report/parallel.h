#pragma once

#include "base/job.h"

/* Called on any thread. */
typedef gboolean (*ScItemFunc)(guint index, gconstpointer user_data, GError **error);

/* Does the items from 0 to `count` on all threads, and begins no more after a failure. The error is that of the first
 * item that fails, as on one thread. `stage` is as in ScProgressFunc. */
gboolean sc_parallel_each(guint count, ScItemFunc do_item, gconstpointer user_data, const char *stage, const ScJob *job,
                          GError **error);
