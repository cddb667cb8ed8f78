/* GML is pairs of a key and a value, which is a number, a string in quotes, or more pairs in brackets. */
#include <libxml/HTMLparser.h>

#include "base/error.h"
#include "graph/listing.h"

enum { LONGEST_REFERENCE = 10 };

typedef enum { END_OF_TEXT, END_OF_LIST, LIST, STRING, WORD, FAULT } Token;

typedef struct {
    const char *rest;
    guint line;
    GString *key;
    GString *value;
    ScListing *listing;
} Reader;

/* HTML's names for characters are only to be had from its parser. 0 if there is no such name. */
static gunichar named_character(const char *name) {
    for (const char *letter = name; *letter; letter++)
        if (!g_ascii_isalnum(*letter))
            return 0;

    g_autofree char *html = g_strdup_printf("<p>&%s;</p>", name);
    xmlDoc *page = htmlReadMemory(html, (int)strlen(html), NULL, "UTF-8", HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
    char *text = (char *)xmlNodeGetContent(xmlDocGetRootElement(page));
    const gunichar character = text && g_utf8_strlen(text, -1) == 1 ? g_utf8_get_char(text) : 0;

    xmlFree(text);
    xmlFreeDoc(page);
    return character;
}

/* Of "#228", "#xe4" or "auml"; 0 if there is none. */
static gunichar referred_character(const char *name) {
    if (*name != '#')
        return named_character(name);

    const gboolean is_hexadecimal = name[1] == 'x';
    guint64 code = 0;
    g_ascii_string_to_unsigned(name + (is_hexadecimal ? 2 : 1), is_hexadecimal ? 16 : 10, 1, G_MAXINT, &code, NULL);
    return g_unichar_validate(code) ? code : 0;
}

/* Appends the character at `text`, or the one that a reference there stands for. Returns what follows. */
static const char *append_character(GString *out, const char *text) {
    const char *end = *text == '&' ? memchr(text, ';', strnlen(text, LONGEST_REFERENCE)) : NULL;
    g_autofree char *name = end ? g_strndup(text + 1, end - text - 1) : NULL;
    const gunichar character = name ? referred_character(name) : 0;
    if (character == 0) {
        g_string_append_c(out, *text);
        return text + 1;
    }

    g_string_append_unichar(out, character);
    return end + 1;
}

static Token read_string(Reader *reader, GString *out) {
    guint n_line_ends = 0;
    for (reader->rest++; *reader->rest != '"'; reader->rest = append_character(out, reader->rest)) {
        if (*reader->rest == '\0')
            return FAULT;
        n_line_ends += *reader->rest == '\n';
    }

    reader->rest++;
    reader->line += n_line_ends;
    return STRING;
}

static Token read_token(Reader *reader, GString *out) {
    while (g_ascii_isspace(*reader->rest) || *reader->rest == '#') {
        reader->line += *reader->rest == '\n';
        reader->rest += *reader->rest == '#' ? strcspn(reader->rest, "\n") : 1;
    }

    g_string_truncate(out, 0);
    if (*reader->rest == '\0')
        return END_OF_TEXT;
    if (*reader->rest == '"')
        return read_string(reader, out);
    if (strchr("[]", *reader->rest))
        return *reader->rest++ == '[' ? LIST : END_OF_LIST;

    const gsize length = strcspn(reader->rest, " \t\n[]\"");
    g_string_append_len(out, reader->rest, (gssize)length);
    reader->rest += length;
    return WORD;
}

/* The kind of the next pair's value, or the end that stands in place of a pair. */
static Token read_pair(Reader *reader) {
    const Token key = read_token(reader, reader->key);
    if (key == END_OF_TEXT || key == END_OF_LIST)
        return key;
    if (key != WORD || g_ascii_isdigit(*reader->key->str))
        return FAULT;

    const Token value = read_token(reader, reader->value);
    return value == END_OF_TEXT || value == END_OF_LIST ? FAULT : value;
}

static gboolean fail_on_form(const Reader *reader, GError **error) {
    return sc_listing_fail(reader->line, N_("no sound GML: a key, a value, a bracket or a quotation mark is missing"),
                           error);
}

static gboolean skip_list(Reader *reader, GError **error) {
    for (guint depth = 1; depth > 0;) {
        const Token token = read_token(reader, reader->value);
        if (token == END_OF_TEXT || token == FAULT)
            return fail_on_form(reader, error);

        if (token == LIST)
            depth++;
        if (token == END_OF_LIST)
            depth--;
    }

    return TRUE;
}

static gboolean has_key(const Reader *reader, const char *key) {
    return g_str_equal(reader->key->str, key);
}

static gboolean read_element(Reader *reader, ScDomain domain, GError **error) {
    const guint line = reader->line;
    g_autofree char *first = NULL; /* A node's id, or an edge's source. */
    g_autofree char *target = NULL;

    for (Token token = read_pair(reader); token != END_OF_LIST; token = read_pair(reader)) {
        if (token == END_OF_TEXT || token == FAULT)
            return fail_on_form(reader, error);
        if (token == LIST) {
            if (!skip_list(reader, error))
                return FALSE;
            continue;
        }

        sc_listing_set(reader->listing, domain, reader->key->str, reader->value->str, token == WORD);
        if (!first && has_key(reader, domain == SC_OF_NODES ? "id" : "source"))
            first = g_strdup(reader->value->str);
        if (!target && has_key(reader, "target"))
            target = g_strdup(reader->value->str);
    }

    if (domain == SC_OF_NODES)
        return sc_listing_add_node(reader->listing, first, line, error);
    return sc_listing_add_edge(reader->listing, first, target, line, error);
}

static gboolean read_graph(Reader *reader, gboolean *directed, GError **error) {
    for (Token token = read_pair(reader); token != END_OF_LIST; token = read_pair(reader)) {
        if (token == END_OF_TEXT || token == FAULT)
            return fail_on_form(reader, error);
        if (has_key(reader, "directed"))
            *directed = g_str_equal(reader->value->str, "1");
        if (token != LIST)
            continue;

        const gboolean is_node = has_key(reader, "node");
        const gboolean is_read = is_node || has_key(reader, "edge")
                                     ? read_element(reader, is_node ? SC_OF_NODES : SC_OF_EDGES, error)
                                     : skip_list(reader, error);
        if (!is_read)
            return FALSE;
    }

    return TRUE;
}

gboolean sc_gml_list(const char *text, ScListing *listing, gboolean *directed, GError **error) {
    g_autoptr(GString) key = g_string_new(NULL);
    g_autoptr(GString) value = g_string_new(NULL);
    Reader reader = {.rest = text, .line = 1, .key = key, .value = value, .listing = listing};
    guint n_graphs = 0;

    for (Token token = read_pair(&reader); token != END_OF_TEXT; token = read_pair(&reader)) {
        if (token == END_OF_LIST || token == FAULT)
            return fail_on_form(&reader, error);
        if (token != LIST)
            continue;

        const gboolean is_graph = has_key(&reader, "graph");
        if (is_graph && n_graphs++ > 0)
            return sc_listing_fail(reader.line, N_("a second graph; save each in a file of its own"), error);
        if (!(is_graph ? read_graph(&reader, directed, error) : skip_list(&reader, error)))
            return FALSE;
    }

    return TRUE;
}
