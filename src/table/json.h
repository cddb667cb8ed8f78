#pragma once

#include <json-glib/json-glib.h>

#define SC_MAX_JSON_DEPTH 32

/* The root of a text, which the caller unrefs. Values that follow each other, as in JSON Lines, give an array.
 * On an error, `*line` is its line. */
JsonNode *sc_json_parse(const char *text, guint *line, GError **error);
