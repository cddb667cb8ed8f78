#include "graph/graphml-check.h"

#include "base/error.h"

typedef struct {
    gboolean in_graph, directed;
    GHashTable *node_keys;
} Survey;

static const char *attribute(const char **names, const char **values, const char *name) {
    for (guint i = 0; names[i]; i++)
        if (g_str_equal(names[i], name))
            return values[i];
    return "";
}

/* What the element has that cannot be read, or NULL. */
static const char *fault_of(Survey *survey, const char *element, const char **names, const char **values) {
    if (g_str_equal(element, "graph")) {
        if (survey->in_graph)
            return _("a second graph, or a group of nodes; save one graph without groups");
        survey->in_graph = TRUE;
        survey->directed = g_str_equal(attribute(names, values, "edgedefault"), "directed");
    } else if (g_str_equal(element, "edge")) {
        const char *own = attribute(names, values, "directed");
        if (*own && (g_str_equal(own, "true") || g_str_equal(own, "1")) != survey->directed)
            return _("an edge whose “directed” differs from the graph’s “edgedefault”; make all edges alike");
    } else if (g_str_equal(element, "key") && g_str_equal(attribute(names, values, "for"), "node")) {
        const char *name = attribute(names, values, "attr.name");
        if (*name && !g_hash_table_add(survey->node_keys, g_strdup(name)))
            return _("a second attribute of nodes with the same name; give all its values one type");
    }
    return g_str_equal(element, "hyperedge") ? _("a hyperedge, which is no move") : NULL;
}

static void on_element(GMarkupParseContext *context, const char *element, const char **names, const char **values,
                       gpointer survey, GError **error) {
    const char *fault = fault_of(survey, element, names, values);
    int line = 0;
    g_markup_parse_context_get_position(context, &line, NULL);
    if (fault)
        sc_fail(error, SC_ERROR_INPUT, _("line %d has %s"), line, fault);
}

gboolean sc_graphml_check(const char *text, GError **error) {
    static const GMarkupParser parser = {on_element};
    g_autoptr(GHashTable) node_keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Survey survey = {.node_keys = node_keys};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &survey, NULL);
    g_autoptr(GError) cause = NULL;
    /* Whether it is sound XML is for igraph to say, whose parser knows more of it. */
    if (!g_markup_parse_context_parse(context, text, -1, &cause) && cause->domain == SC_ERROR) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    return TRUE;
}
