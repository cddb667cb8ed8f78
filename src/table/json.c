#include "table/json.h"

#include "base/error.h"

/* The last character of the string or comment that begins at `c`. JSON-GLib also knows single quotes. */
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

/* The parser recurses, so deep nesting would overflow the stack. Of several values it keeps only the first, so they
 * are joined into one array. It takes whatever stands between two slashes as a comment, so real ones are blanked. */
static gboolean prepare(const char *text, GString *out, guint *line, GError **error) {
    guint depth = 0, n_values = 0;
    *line = 1;
    for (const char *c = text, *last; *c; c = last + 1) {
        const gboolean opens = *c == '[' || *c == '{', closes = *c == ']' || *c == '}';
        last = end_of_token(c);
        const gboolean comment = *c == '/' && last > c;
        const gboolean blank = comment || (depth == 0 && strchr(", \t\n", *c));
        if (!blank && (depth == 0 ? !opens : *c == '/'))
            return sc_fail(error, SC_ERROR_INPUT, _("this is not valid JSON: “%.*s” is out of place"),
                           (int)(g_utf8_next_char(c) - c), c);
        if (opens && depth == SC_MAX_JSON_DEPTH)
            return sc_fail(error, SC_ERROR_LIMIT, _("the JSON passes the limit of %d levels of nesting"),
                           SC_MAX_JSON_DEPTH);
        if (opens && depth == 0 && n_values++ > 0)
            g_string_append_c(out, ',');
        depth += opens - closes;
        for (; c <= last; c++) {
            g_string_append_c(out, blank && *c != '\n' ? ' ' : *c);
            *line += *c == '\n';
        }
    }
    if (n_values > 1)
        g_string_append_c(g_string_prepend_c(out, '['), ']');
    return TRUE;
}

static void note_line(JsonParser *parser, const GError *error, guint *line) {
    *line = json_parser_get_current_line(parser);
}

JsonNode *sc_json_parse(const char *text, guint *line, GError **error) {
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) syntax = NULL;
    g_autoptr(GString) single = g_string_new(NULL);
    if (!prepare(text, single, line, error))
        return NULL;
    g_signal_connect(parser, "error", G_CALLBACK(note_line), line);
    if (json_parser_load_from_data(parser, single->str, -1, &syntax) && json_parser_get_root(parser))
        return json_parser_steal_root(parser);
    /* The parser's message begins with a place of its own, and may quote half a character. */
    g_autofree char *cause = g_utf8_make_valid(syntax ? syntax->message : "", -1);
    const char *after_place = strstr(cause, ": ");
    sc_fail(error, SC_ERROR_INPUT, _("this is not valid JSON: %s"), after_place ? after_place + 2 : cause);
    return NULL;
}
