#include "report/graph-tables.h"

#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "graph/structure.h"
#include "table/write.h"

const char *const sc_structure_names[] = {"bottleneck", "region", "betweenness", NULL};

/* In buffers that may be half empty: a node's row and its line, apart from three copies of its state's text, and an
 * edge's row or its line. */
enum { BYTES_PER_NODE = 350, BYTES_PER_EDGE = 84 };

enum { NODES_PER_SLICE = 512 };

/* NULL where not wanted or not known. */
typedef struct {
    guint8 *bottlenecks;
    guint32 *regions;
    double *betweenness;
} Structure;

static void clear_structure(Structure *structure) {
    g_free(structure->bottlenecks);
    g_free(structure->regions);
    g_free(structure->betweenness);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Structure, clear_structure)

/* Betweenness comes first, since it may refuse. */
static gboolean find_structure(Structure *found, ScSpace *space, const ScStructureOptions *options, const ScJob *job,
                               GError **error) {
    guint32 n_regions = 0;
    if (options->wanted[SC_STRUCTURE_BETWEENNESS]) {
        found->betweenness = sc_graph_betweenness(space->graph, job, error);
        if (!found->betweenness)
            return FALSE;
    }
    if (options->wanted[SC_STRUCTURE_REGION]) {
        found->regions = sc_graph_regions(space->graph, options->seed, &n_regions, job, error);
        if (!found->regions)
            return FALSE;
    }
    if (!options->wanted[SC_STRUCTURE_BOTTLENECK])
        return TRUE;
    found->bottlenecks = sc_graph_bottlenecks(space->graph, SC_START_NODE, space->final, job, error);
    return found->bottlenecks != NULL;
}

static void put_structure(ScTable *table, const Structure *found, const gboolean *wanted, ScNode node) {
    if (wanted[SC_STRUCTURE_BOTTLENECK])
        sc_table_put(table, found->bottlenecks ? sc_bool(found->bottlenecks[node]) : SC_UNKNOWN);
    if (wanted[SC_STRUCTURE_REGION])
        sc_table_put(table, found->regions ? sc_int(found->regions[node]) : SC_UNKNOWN);
    if (wanted[SC_STRUCTURE_BETWEENNESS])
        sc_table_put(table, found->betweenness ? sc_real(found->betweenness[node]) : SC_UNKNOWN);
}

static void put_node(ScTable *table, const ScSpace *space, ScNode node, ScPoint point, GString *state) {
    space->level->puzzle->format_state(space->level, sc_space_state(space, node), g_string_truncate(state, 0));
    sc_table_put(table, sc_int(node));
    sc_table_put(table, sc_text(state->str));
    sc_table_put(table, sc_real(point.x));
    sc_table_put(table, sc_real(point.y));
    sc_table_put(table, sc_distance_value(space->from_start[node]));
    sc_table_put(table, sc_distance_value(space->to_goal[node]));
    sc_table_put(table, sc_bool(node == SC_START_NODE));
    sc_table_put(table, sc_bool(space->final[node]));
    sc_table_put(table, sc_known_if(space->optimal_known, sc_bool(space->optimal[node])));
}

static void stamp(ScTable *table, const ScSpace *space) {
    sc_table_add_constant(table, "truncated", sc_bool(space->truncated));
    sc_conventions_stamp(&space->level->conventions, table);
}

ScTable *sc_node_table(ScSpace *space, const ScLayout *layout, const ScStructureOptions *structure, const ScJob *job,
                       GError **error) {
    static const ScColumn columns[] = {
        {"id", SC_TYPE_INT},     {"state", SC_TYPE_TEXT},     {"x", SC_TYPE_REAL},
        {"y", SC_TYPE_REAL},     {"from_start", SC_TYPE_INT}, {"to_goal", SC_TYPE_INT},
        {"start", SC_TYPE_BOOL}, {"final", SC_TYPE_BOOL},     {"optimal", SC_TYPE_BOOL},
    };
    static const ScType structure_types[SC_N_STRUCTURES] = {SC_TYPE_BOOL, SC_TYPE_INT, SC_TYPE_REAL};
    g_auto(Structure) found = {0};
    if (!space->truncated && !find_structure(&found, space, structure, job, error))
        return NULL;
    g_autofree char *start = sc_level_state_text(space->level, space->level->start);
    if (!sc_memory_require((BYTES_PER_NODE + 3 * strlen(start)) * layout->n_nodes, layout->n_nodes, error))
        return NULL;
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < SC_N_STRUCTURES; i++)
        if (structure->wanted[i])
            sc_table_add_column(table, sc_structure_names[i], structure_types[i]);
    g_autoptr(GString) state = g_string_new(NULL);
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++) {
        put_node(table, space, node, layout->points[node], state);
        put_structure(table, &found, structure->wanted, node);
    }
    sc_table_add_constant(table, "level", sc_text(space->level->name));
    stamp(table, space);
    return table;
}

/* A level has few different moves and millions of edges, so each move is spelt once. */
static const char *move_text(GHashTable *texts, const ScLevel *level, ScMove move) {
    char *text = g_hash_table_lookup(texts, GUINT_TO_POINTER(move));
    if (!text) {
        text = sc_level_move_text(level, move);
        g_hash_table_insert(texts, GUINT_TO_POINTER(move), text);
    }
    return text;
}

static void put_edges(ScTable *table, const ScSpace *space, ScNode source, const ScMove *moves, GHashTable *texts) {
    const ScAdjacency *arcs = &space->graph->arcs;
    for (guint32 i = 0; i < sc_adjacency_degree(arcs, source); i++) {
        const ScNode target = arcs->to[arcs->first[source] + i];
        const gboolean reversible = sc_adjacency_has(arcs, target, source);
        if (reversible && target < source)
            continue;
        sc_table_put(table, sc_int(source));
        sc_table_put(table, sc_int(target));
        sc_table_put(table, sc_text(move_text(texts, space->level, moves[i])));
        sc_table_put(table,
                     sc_known_if(space->optimal_known, sc_bool(sc_space_is_optimal_move(space, source, target))));
        sc_table_put(table, sc_known_if(reversible || target < space->n_expanded, sc_bool(reversible)));
    }
}

static ScTable *edges_from(const ScSpace *space, ScNode first, ScNode end) {
    static const ScColumn columns[] = {
        {"source", SC_TYPE_INT},   {"target", SC_TYPE_INT},      {"move", SC_TYPE_TEXT},
        {"optimal", SC_TYPE_BOOL}, {"reversible", SC_TYPE_BOOL},
    };
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    g_auto(ScSuccessors) successors = sc_successors_new(space->level);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (ScNode node = first; node < end; node++) {
        sc_successors_of(&successors, sc_space_state(space, node));
        put_edges(table, space, node, successors.moves, texts);
    }
    stamp(table, space);
    return table;
}

static gboolean require_for_edges(const ScSpace *space, guint64 bytes_each, GError **error) {
    return sc_memory_require(bytes_each * sc_graph_n_edges(space->graph), sc_space_n_nodes(space), error);
}

ScTable *sc_edge_table(const ScSpace *space, GError **error) {
    return require_for_edges(space, BYTES_PER_EDGE, error) ? edges_from(space, 0, sc_space_n_nodes(space)) : NULL;
}

gboolean sc_edge_table_save(const ScSpace *space, const char *path, const ScJob *job, GError **error) {
    const guint32 n_nodes = sc_space_n_nodes(space);
    if (!require_for_edges(space, BYTES_PER_EDGE, error))
        return FALSE;
    g_autoptr(GString) text = g_string_new(NULL);
    for (ScNode first = 0; first < n_nodes; first += NODES_PER_SLICE) {
        if (!sc_job_continue(job, _("Writing the graph"), (double)first / n_nodes, error))
            return FALSE;
        g_autoptr(ScTable) slice = edges_from(space, first, MIN(first + NODES_PER_SLICE, n_nodes));
        const gsize header = text->len;
        sc_table_write(slice, SC_FORMAT_CSV, text);
        if (first > 0)
            g_string_erase(text, (gssize)header, (gssize)strcspn(text->str + header, "\n") + 1);
    }
    return sc_file_write(path, text->str, text->len, error);
}
