#include "report/graph-tables.h"

#include "base/memory.h"
#include "graph/structure.h"

const char *const sc_structure_names[] = {"bottleneck", "region", "betweenness", NULL};

/* A row and its text, in buffers that may be half empty. A node also takes three times its state's text. */
enum { BYTES_PER_NODE = 350, BYTES_PER_EDGE = 160 };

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

ScTable *sc_edge_table(const ScSpace *space, GError **error) {
    static const ScColumn columns[] = {
        {"source", SC_TYPE_INT},   {"target", SC_TYPE_INT},      {"move", SC_TYPE_TEXT},
        {"optimal", SC_TYPE_BOOL}, {"reversible", SC_TYPE_BOOL},
    };
    if (!sc_memory_require((guint64)sc_graph_n_edges(space->graph) * BYTES_PER_EDGE, sc_space_n_nodes(space), error))
        return NULL;
    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    g_auto(ScSuccessors) successors = sc_successors_new(space->level);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++) {
        sc_successors_of(&successors, sc_space_state(space, node));
        put_edges(table, space, node, successors.moves, texts);
    }
    stamp(table, space);
    return table;
}
