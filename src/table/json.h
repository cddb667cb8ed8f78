#pragma once

#include <json-glib/json-glib.h>

#define SC_MAX_JSON_DEPTH 32

/* The root of a text, which the caller unrefs. On an error in the text, `*line` is set to its line. */
JsonNode *sc_json_parse(const char *text, guint *line, GError **error);
