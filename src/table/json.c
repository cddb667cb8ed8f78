#include "table/json.h"

#include "base/error.h"

/* The last character of the string or comment that begins at `c`, in the forms that JSON-GLib knows. */
static const char *end_of_token(const char *c) {
    const char first = *c;
    if (first == '/' && c[1] == '/')
        return c + strcspn(c, "\n") - 1;
    if (first == '/' && c[1] == '*')
        return strstr(c + 2, "*/") ? strstr(c + 2, "*/") + 1 : c + strlen(c) - 1;
    if (first != '"' && first != '\'')
        return c;
    for (c++; *c && *c != first; c++)
        c += first == '"' && *c == '\\' && c[1];
    return *c ? c : c - 1;
}

/* The parser recurses, so deep nesting would overflow the stack. */
static gboolean is_shallow(const char *text) {
    int depth = 0;
    for (const char *c = text; *c && depth <= SC_MAX_JSON_DEPTH; c = end_of_token(c) + 1)
        depth = MAX(depth + (*c == '[' || *c == '{') - (*c == ']' || *c == '}'), 0);
    return depth <= SC_MAX_JSON_DEPTH;
}

JsonNode *sc_json_parse(const char *text, guint *line, GError **error) {
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) syntax = NULL;
    if (!is_shallow(text)) {
        sc_fail(error, SC_ERROR_LIMIT, _("the JSON passes the limit of %d levels of nesting"), SC_MAX_JSON_DEPTH);
        return NULL;
    }
    if (json_parser_load_from_data(parser, text, -1, &syntax) && json_parser_get_root(parser))
        return json_parser_steal_root(parser);
    /* The parser's message begins with a place of its own, and may quote half a character. */
    g_autofree char *cause = g_utf8_make_valid(syntax ? syntax->message : "", -1);
    const char *after_place = strstr(cause, ": ");
    *line = json_parser_get_current_line(parser);
    sc_fail(error, SC_ERROR_INPUT, _("this is not valid JSON: %s"), after_place ? after_place + 2 : cause);
    return NULL;
}
