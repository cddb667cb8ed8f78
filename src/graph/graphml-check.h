/* igraph skips the parts of GraphML that it does not support, which would silently lose moves. */
#pragma once

#include <glib.h>

/* Refuses those parts, with their line. */
gboolean sc_graphml_check(const char *text, GError **error);
