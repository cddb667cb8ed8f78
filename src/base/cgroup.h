/* The limits on memory that Linux's control groups set, as containers and the jobs of a cluster have them. */
#pragma once

#include <glib.h>

/* How many more bytes this process may use before its group, or a group above it, reaches its limit. G_MAXUINT64 if
 * there is no limit to read. `root` is "/", or a folder that stands for it and holds `proc` and `sys`. */
guint64 sc_cgroup_free_memory(const char *root);
