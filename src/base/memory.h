/* Asking for memory before a large job, and hints that make it faster. */
#pragma once

#include <glib.h>

/* Whether `bytes` more fit under the limits of the process and its cgroup, and into free memory. A large job asks
 * first, since GLib aborts when an allocation fails, and the kernel may grant memory and then kill for its use. */
gboolean sc_memory_fits(guint64 bytes);

/* The same as an error that names the number of states. */
gboolean sc_memory_require(guint64 bytes, guint32 n_states, GError **error);

/* Sets that error and returns FALSE. */
gboolean sc_memory_fail(guint32 n_states, GError **error);

/* A hint that allocated memory is about to be written. Mapping its pages in one call takes half the time of faulting
 * them in one by one. */
void sc_memory_will_fill(void *start, gsize bytes);

/* A hint that many short searches follow. From then on the process keeps some freed memory instead of handing it back
 * to the system, which would cost those searches a fifth of their time. */
void sc_memory_will_churn(void);

/* A hint that an array will be read all over. Large ones get huge pages, which are quicker to map and to jump about in.
 */
void sc_memory_will_jump(void *start, gsize bytes);

/* g_malloc0_n with that hint. */
gpointer sc_memory_new_large(gsize count, gsize size) G_GNUC_MALLOC;
