/* A table as JSON that keeps its types, its constants and every bit of its numbers. */
#pragma once

#include <json-glib/json-glib.h>

#include "table/table.h"

/* Sets the members `columns`, `rows` and `constants`. */
void sc_table_to_json(const ScTable *table, JsonObject *object);

/* NULL if those members are not a table. */
ScTable *sc_table_from_json(JsonObject *object);

/* The value of a node, which may be NULL, as that type. Unknown if it has another. */
ScValue sc_value_from_json(JsonNode *node, ScType type);
