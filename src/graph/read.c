#include "graph/read.h"

#include <stdio.h>

#include "base/error.h"
#include "graph/graphml-check.h"
#include "graph/igraph-call.h"
#include "table/cells.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

/* igraph has the same getters for nodes and for edges. */
typedef struct {
    igraph_real_t (*number)(const igraph_t *graph, const char *name, igraph_integer_t row);
    igraph_bool_t (*truth)(const igraph_t *graph, const char *name, igraph_integer_t row);
    const char *(*text)(const igraph_t *graph, const char *name, igraph_integer_t row);
    gboolean all_escaped; /* Whether every text may hold character references, or only the ids. */
    igraph_strvector_t names;
    igraph_vector_int_t types;
} Attributes;

static void clear_attributes(Attributes *attributes) {
    igraph_strvector_destroy(&attributes->names);
    igraph_vector_int_destroy(&attributes->types);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attributes, clear_attributes)

static gboolean prepare(ScIgraphCall *call, Attributes *attributes) {
    return sc_igraph_ok(call, igraph_strvector_init(&attributes->names, 0)) &&
           sc_igraph_ok(call, igraph_vector_int_init(&attributes->types, 0));
}

static void add_columns(ScTable *table, const Attributes *attributes) {
    for (igraph_integer_t i = 0; i < igraph_strvector_size(&attributes->names); i++)
        sc_table_add_column(table, igraph_strvector_get(&attributes->names, i), SC_TYPE_TEXT);
}

/* igraph leaves "&#228;" as it is in GML, where NetworkX writes all that is not ASCII so. In a GraphML id, it turns
 * an ampersand into such a reference. */
static char *resolve_references(const char *text) {
    GString *plain = g_string_new(NULL);
    for (const char *next = NULL; (next = strstr(text, "&#"));) {
        const gboolean hexadecimal = next[2] == 'x';
        char *end = NULL;
        const guint64 code = g_ascii_strtoull(next + 2 + hexadecimal, &end, hexadecimal ? 16 : 10);
        const gboolean sound = *end == ';' && code > 0 && code <= G_MAXUINT32 && g_unichar_validate(code);
        g_string_append_len(plain, text, next - text);
        g_string_append_unichar(plain, sound ? code : '&');
        text = sound ? end + 1 : next + 1;
    }
    return g_string_free(g_string_append(plain, text), FALSE);
}

static void put_values(ScTable *table, const igraph_t *graph, const Attributes *attributes, igraph_integer_t row) {
    for (igraph_integer_t i = 0; i < igraph_strvector_size(&attributes->names); i++) {
        const char *name = igraph_strvector_get(&attributes->names, i);
        const igraph_integer_t type = VECTOR(attributes->types)[i];
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        if (type == IGRAPH_ATTRIBUTE_STRING) {
            g_autofree char *valid = g_utf8_make_valid(attributes->text(graph, name, row), -1);
            g_autofree char *plain =
                attributes->all_escaped || g_str_equal(name, "id") ? resolve_references(valid) : NULL;
            sc_table_put(table, sc_text(plain ? plain : valid));
            continue;
        }
        const double number = type == IGRAPH_ATTRIBUTE_BOOLEAN ? attributes->truth(graph, name, row)
                                                               : attributes->number(graph, name, row);
        sc_table_put(table, sc_text(isnan(number) ? "" : g_ascii_formatd(digits, sizeof digits, "%.15g", number)));
    }
}

/* Every row has every attribute, and igraph finds one by comparing its name with all the others. */
static gboolean check_size(const Attributes *attributes, igraph_integer_t n_rows, GError **error) {
    const igraph_integer_t count = igraph_strvector_size(&attributes->names);
    return (count <= SC_MAX_GRAPH_ATTRIBUTES && count * n_rows <= SC_MAX_CELLS) ||
           sc_fail(error, SC_ERROR_LIMIT, _("its nodes or edges pass the limit of %d attributes, or of %d values"),
                   SC_MAX_GRAPH_ATTRIBUTES, SC_MAX_CELLS);
}

static gboolean tabulate(ScIgraphCall *call, const igraph_t *graph, ScGraphFormat format, ScGraphFile *file,
                         GError **error) {
    static const ScColumn row_number = {"", SC_TYPE_INT}, ends[] = {{"", SC_TYPE_INT}, {"", SC_TYPE_INT}};
    g_auto(Attributes) of_nodes = {igraph_cattribute_VAN, igraph_cattribute_VAB, igraph_cattribute_VAS,
                                   format == SC_GRAPH_GML};
    g_auto(Attributes) of_edges = {igraph_cattribute_EAN, igraph_cattribute_EAB, igraph_cattribute_EAS,
                                   format == SC_GRAPH_GML};
    if (!prepare(call, &of_nodes) || !prepare(call, &of_edges) ||
        !sc_igraph_ok(call, igraph_cattribute_list(graph, NULL, NULL, &of_nodes.names, &of_nodes.types, &of_edges.names,
                                                   &of_edges.types)) ||
        !check_size(&of_nodes, igraph_vcount(graph), error) || !check_size(&of_edges, igraph_ecount(graph), error))
        return FALSE;
    *file =
        (ScGraphFile){sc_table_new(&row_number, 1), sc_table_new(ends, G_N_ELEMENTS(ends)), igraph_is_directed(graph)};
    add_columns(file->nodes, &of_nodes);
    add_columns(file->edges, &of_edges);
    for (igraph_integer_t node = 0; node < igraph_vcount(graph); node++) {
        sc_table_put(file->nodes, sc_int(node));
        put_values(file->nodes, graph, &of_nodes, node);
    }
    for (igraph_integer_t edge = 0; edge < igraph_ecount(graph); edge++) {
        igraph_integer_t from = 0, to = 0;
        igraph_edge(graph, edge, &from, &to);
        SC_TABLE_PUT(file->edges, sc_int(from), sc_int(to));
        put_values(file->edges, graph, &of_edges, edge);
    }
    return TRUE;
}

gboolean sc_graph_file_parse(ScGraphFile *file, const char *text, ScGraphFormat format, GError **error) {
    *file = (ScGraphFile){0};
    if (format == SC_GRAPH_GRAPHML && !sc_graphml_check(text, error))
        return FALSE;
    g_autoptr(FILE) stream = fmemopen((char *)text, strlen(text), "r");
    g_autoptr(ScIgraphCall) call = sc_igraph_enter(_("Reading the graph"), 0, NULL, error);
    igraph_t graph;
    igraph_set_attribute_table(&igraph_cattribute_table);
    if (!sc_igraph_parsed(call, !stream                  ? IGRAPH_ENOMEM
                                : format == SC_GRAPH_GML ? igraph_read_graph_gml(&graph, stream)
                                                         : igraph_read_graph_graphml(&graph, stream, 0)))
        return FALSE;
    const gboolean done = tabulate(call, &graph, format, file, error);
    igraph_destroy(&graph);
    return done;
}

void sc_graph_file_clear(ScGraphFile *file) {
    g_clear_pointer(&file->nodes, sc_table_unref);
    g_clear_pointer(&file->edges, sc_table_unref);
}
