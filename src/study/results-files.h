/* Finding results in the files that hosts give: as JSON anywhere in JSON, in its strings, or in the cells of a table.
 */
#pragma once

#include <json-glib/json-glib.h>

#define SC_RESULTS_MARK "statescape_results"

typedef struct {
    JsonObject *object;
    char *file; /* For messages. */
    guint line;
} ScFoundResults;

/* The ScFoundResults of files and folders, in their order. */
GArray *sc_results_find(const char *const *paths, GError **error);
