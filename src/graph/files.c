#include "graph/files.h"

#include <errno.h>
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "graph/dot.h"
#include "graph/gml.h"
#include "graph/igraph-call.h"
#include "graph/igraph-versions.h"

/* What writing an edge takes at the peak, when the text moves to a larger buffer. A node takes three times that. */
static const guint BYTES_PER_ROW[] = {[SC_GRAPH_GRAPHML] = 750, [SC_GRAPH_GML] = 200, [SC_GRAPH_DOT] = 160};

/* igraph has the same setters for the graph, its nodes and its edges. */
typedef struct {
    igraph_error_t (*number)(igraph_t *graph, const char *name, igraph_integer_t row, igraph_real_t value);
    igraph_error_t (*text)(igraph_t *graph, const char *name, igraph_integer_t row, const char *value);
} Setters;

static igraph_error_t set_graph_number(igraph_t *graph, const char *name, igraph_integer_t row, igraph_real_t value) {
    return igraph_cattribute_GAN_set(graph, name, value);
}

static igraph_error_t set_graph_text(igraph_t *graph, const char *name, igraph_integer_t row, const char *value) {
    return igraph_cattribute_GAS_set(graph, name, value);
}

static const Setters of_graph = {.number = set_graph_number, .text = set_graph_text};
static const Setters of_node = {.number = igraph_cattribute_VAN_set, .text = igraph_cattribute_VAS_set};
static const Setters of_edge = {.number = igraph_cattribute_EAN_set, .text = igraph_cattribute_EAS_set};

gboolean sc_graph_format_of(const char *path, ScGraphFormat *format, GError **error) {
    g_return_val_if_fail(path != NULL && format != NULL, FALSE);

    static const char *const extensions[] = {"graphml", "gml", "dot", NULL};
    return sc_choose(_("the extension of a graph file"), sc_file_extension(path), extensions, format, error);
}

/* igraph escapes markup and quotes, but XML has no way to write broken UTF-8 or most control characters. */
static char *printable(const char *text) {
    char *copy = g_utf8_make_valid(text, -1);
    for (char *c = copy; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    return copy;
}

/* Truth values are 1 and 0, as in CSV, since only GraphML has a type for them. Unknown numbers are NaN. */
static igraph_error_t set_value(igraph_t *graph, const Setters *setters, ScColumn column, guint row, ScValue value) {
    if (column.type != SC_TYPE_TEXT)
        return setters->number(graph, column.name, row, sc_value_number(value));

    g_autofree char *text = printable(value.known ? value.text : "");
    return setters->text(graph, column.name, row, text);
}

static igraph_error_t set_column(igraph_t *graph, const Setters *setters, const ScTable *table, guint column,
                                 const char *name) {
    const ScColumn attribute = {.name = name, .type = sc_table_column(table, column).type};
    const guint n_rows = setters == &of_graph ? 1 : sc_table_n_rows(table);

    for (guint row = 0; row < n_rows; row++)
        IGRAPH_CHECK(set_value(graph, setters, attribute, row, sc_table_get(table, row, column)));
    return IGRAPH_SUCCESS;
}

static igraph_error_t set_columns(igraph_t *graph, const Setters *setters, const ScTable *table, guint first,
                                  guint end) {
    for (guint column = first; column < end; column++) {
        IGRAPH_CHECK(sc_igraph_check_interruption());
        IGRAPH_CHECK(set_column(graph, setters, table, column, sc_table_column(table, column).name));
    }
    return IGRAPH_SUCCESS;
}

static igraph_error_t set_attributes(igraph_t *graph, const ScTable *nodes, const ScTable *edges) {
    const guint n_columns = sc_table_n_columns(nodes);

    IGRAPH_CHECK(set_columns(graph, &of_graph, nodes, n_columns, n_columns + sc_table_n_constants(nodes)));
    IGRAPH_CHECK(set_columns(graph, &of_node, nodes, 1, n_columns));
    if (!igraph_is_directed(graph))
        IGRAPH_CHECK(set_column(graph, &of_edge, edges, 0, "origin"));
    return set_columns(graph, &of_edge, edges, 2, sc_table_n_columns(edges));
}

static gboolean is_directed(const ScTable *edges) {
    const int reversible = sc_table_find(edges, "reversible");

    for (guint row = 0; row < sc_table_n_rows(edges); row++)
        if (reversible < 0 || sc_value_number(sc_table_get(edges, row, reversible)) != 1)
            return TRUE;

    return FALSE;
}

/* Without attributes. */
static igraph_t *graph_of(ScIgraphCall *call, const ScTable *nodes, const ScTable *edges) {
    const guint n_edges = sc_table_n_rows(edges);
    g_auto(igraph_vector_int_t) ends = {0};
    if (!sc_igraph_ok(call, igraph_vector_int_init(&ends, 2 * (igraph_integer_t)n_edges)))
        return NULL;

    for (guint end = 0; end < 2 * n_edges; end++)
        VECTOR(ends)[end] = sc_table_get(edges, end / 2, end % 2).integer;

    return sc_igraph_new(call, &ends, sc_table_n_rows(nodes), is_directed(edges));
}

static gboolean print_graphml(const ScTable *nodes, const ScTable *edges, FILE *stream, const ScJob *job,
                              GError **error) {
    g_autoptr(ScIgraphCall) call = sc_igraph_enter(_("Writing the graph"), 0, job, error);
    if (!call)
        return FALSE;

    igraph_set_attribute_table(&igraph_cattribute_table);
    g_autoptr(igraph_t) graph = graph_of(call, nodes, edges);
    if (!graph || !sc_igraph_ok(call, set_attributes(graph, nodes, edges)))
        return FALSE;
    if (!sc_igraph_ok(call, igraph_write_graph_graphml(graph, stream, TRUE)))
        return FALSE;

    /* The stream is in memory, so only a lack of that can fail it. */
    return sc_igraph_ok(call, fflush(stream) == 0 ? IGRAPH_SUCCESS : IGRAPH_ENOMEM);
}

static gboolean save_graphml(const ScTable *nodes, const ScTable *edges, const char *path, const ScJob *job,
                             GError **error) {
    g_autofree char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    if (!stream)
        return sc_fail(error, SC_ERROR_FAILED, N_("cannot write %s: %s"), path, g_strerror(errno));

    const gboolean printed = print_graphml(nodes, edges, stream, job, error);
    fclose(stream);
    return printed && sc_file_write(path, bytes, length, error);
}

/* Two moves may join the same states. */
static gboolean find_parallel_edges(const ScTable *nodes, const ScTable *edges, igraph_bool_t *found, const ScJob *job,
                                    GError **error) {
    g_autoptr(ScIgraphCall) call = sc_igraph_enter(_("Writing the graph"), 0, job, error);
    if (!call)
        return FALSE;

    g_autoptr(igraph_t) graph = graph_of(call, nodes, edges);
    return graph && sc_igraph_ok(call, igraph_has_multiple(graph, found));
}

static gboolean save_gml(const ScTable *nodes, const ScTable *edges, const char *path, const ScJob *job,
                         GError **error) {
    igraph_bool_t parallel_edges = FALSE;
    if (!find_parallel_edges(nodes, edges, &parallel_edges, job, error))
        return FALSE;

    g_autoptr(GString) text = g_string_new(NULL);
    sc_gml_write(nodes, edges, is_directed(edges), parallel_edges, text);
    return sc_file_write(path, text->str, text->len, error);
}

static gboolean save_dot(const ScTable *nodes, const ScTable *edges, const char *path, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);

    sc_dot_write(nodes, edges, is_directed(edges), text);
    return sc_file_write(path, text->str, text->len, error);
}

gboolean sc_graph_save(const ScTable *nodes, const ScTable *edges, ScGraphFormat format, const char *path,
                       const ScJob *job, GError **error) {
    g_return_val_if_fail(nodes != NULL && edges != NULL && path != NULL, FALSE);

    const guint64 rows = 3 * (guint64)sc_table_n_rows(nodes) + sc_table_n_rows(edges);
    if (!sc_memory_require(rows * BYTES_PER_ROW[format], sc_table_n_rows(nodes), error))
        return FALSE;

    if (format == SC_GRAPH_DOT)
        return save_dot(nodes, edges, path, error);
    if (format == SC_GRAPH_GML)
        return save_gml(nodes, edges, path, job, error);

    return save_graphml(nodes, edges, path, job, error);
}
