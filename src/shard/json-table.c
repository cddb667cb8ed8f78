#include "shard/json-table.h"

#include "base/error.h"

static const char *const type_names[] = {"text", "bool", "int", "count", "real", NULL};

static void add_value(JsonArray *array, ScValue value) {
    if (!value.known)
        json_array_add_null_element(array);
    else if (value.type == SC_TYPE_REAL)
        json_array_add_double_element(array, value.real);
    else if (value.type == SC_TYPE_TEXT || value.type == SC_TYPE_COUNT)
        json_array_add_string_element(array, value.text);
    else
        json_array_add_int_element(array, value.integer);
}

static JsonArray *add_array(JsonArray *outer) {
    JsonArray *inner = json_array_new();
    json_array_add_array_element(outer, inner);
    return inner;
}

void sc_table_to_json(const ScTable *table, JsonObject *object) {
    JsonArray *columns = json_array_new(), *constants = json_array_new(), *rows = json_array_new();
    const guint n_columns = sc_table_n_columns(table);
    for (guint i = 0; i < n_columns + sc_table_n_constants(table); i++) {
        JsonArray *column = add_array(i < n_columns ? columns : constants);
        json_array_add_string_element(column, sc_table_column(table, i).name);
        json_array_add_string_element(column, type_names[sc_table_column(table, i).type]);
        if (i >= n_columns)
            add_value(column, sc_table_get(table, 0, i));
    }
    for (guint row = 0; row < sc_table_n_rows(table); row++) {
        JsonArray *cells = add_array(rows);
        for (guint i = 0; i < n_columns; i++)
            add_value(cells, sc_table_get(table, row, i));
    }
    json_object_set_array_member(object, "columns", columns);
    json_object_set_array_member(object, "constants", constants);
    json_object_set_array_member(object, "rows", rows);
}

ScValue sc_value_from_json(JsonNode *node, ScType type) {
    const GType held = node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_INVALID;
    if (type == SC_TYPE_REAL && (held == G_TYPE_DOUBLE || held == G_TYPE_INT64))
        return sc_real(json_node_get_double(node));
    if ((type == SC_TYPE_TEXT || type == SC_TYPE_COUNT) && held == G_TYPE_STRING)
        return (ScValue){type, TRUE, .text = json_node_get_string(node)};
    if ((type == SC_TYPE_INT || type == SC_TYPE_BOOL) && held == G_TYPE_INT64)
        return (ScValue){type, TRUE, .integer = json_node_get_int(node)};
    return (ScValue){type};
}

static JsonArray *as_array(JsonNode *node) {
    return node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
}

static JsonArray *array_at(JsonArray *outer, guint index, guint length) {
    JsonArray *inner = as_array(json_array_get_element(outer, index));
    return inner && json_array_get_length(inner) == length ? inner : NULL;
}

static gboolean read_cell(JsonArray *array, guint index, ScType type, ScValue *value) {
    JsonNode *node = json_array_get_element(array, index);
    *value = sc_value_from_json(node, type);
    return value->known || JSON_NODE_HOLDS_NULL(node);
}

static gboolean read_columns(JsonArray *columns, gboolean constant, ScTable *table) {
    for (guint i = 0; columns && i < json_array_get_length(columns); i++) {
        JsonArray *column = array_at(columns, i, constant ? 3 : 2);
        ScValue name, type_name, value;
        guint type = 0;
        if (!column || !read_cell(column, 0, SC_TYPE_TEXT, &name) || !read_cell(column, 1, SC_TYPE_TEXT, &type_name) ||
            !name.known || !type_name.known || !sc_choose("", type_name.text, type_names, &type, NULL) ||
            (constant && !read_cell(column, 2, type, &value)))
            return FALSE;
        if (constant)
            sc_table_add_constant(table, name.text, value);
        else
            sc_table_add_column(table, name.text, type);
    }
    return columns != NULL;
}

static gboolean read_rows(JsonArray *rows, ScTable *table) {
    for (guint row = 0; rows && row < json_array_get_length(rows); row++) {
        JsonArray *cells = array_at(rows, row, sc_table_n_columns(table));
        for (guint i = 0; i < sc_table_n_columns(table); i++) {
            ScValue value;
            if (!cells || !read_cell(cells, i, sc_table_column(table, i).type, &value))
                return FALSE;
            sc_table_put(table, value);
        }
    }
    return rows != NULL;
}

ScTable *sc_table_from_json(JsonObject *object) {
    g_autoptr(ScTable) table = sc_table_new(NULL, 0);
    const gboolean read = read_columns(as_array(json_object_get_member(object, "columns")), FALSE, table) &&
                          read_columns(as_array(json_object_get_member(object, "constants")), TRUE, table) &&
                          read_rows(as_array(json_object_get_member(object, "rows")), table);
    return read ? g_steal_pointer(&table) : NULL;
}
