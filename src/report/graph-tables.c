#include "report/graph-tables.h"

#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "graph/structure.h"
#include "table/write.h"

const char *const sc_structure_names[] = {"bottleneck", "region", "betweenness", NULL};

/* In buffers that may be half empty. A node also takes three copies of its state's text. */
enum { BYTES_PER_NODE = 600, BYTES_PER_EDGE = 84 };

enum { NODES_PER_SLICE = 512 };

/* Betweenness comes first, since it may refuse. */
gboolean sc_graph_rows_find_structure(ScGraphRows *rows, const ScJob *job, GError **error) {
    g_return_val_if_fail(rows != NULL, FALSE);

    const gboolean *wanted = rows->structure.wanted;
    ScGraph *graph = rows->space->graph;
    if (!sc_space_is_whole(rows->space))
        return TRUE;

    if (wanted[SC_STRUCTURE_BETWEENNESS]) {
        rows->betweenness = sc_graph_betweenness(graph, job, error);
        if (!rows->betweenness)
            return FALSE;
    }

    if (wanted[SC_STRUCTURE_BOTTLENECK]) {
        rows->bottlenecks = sc_graph_bottlenecks(graph, SC_START_NODE, rows->space->final, job, error);
        if (!rows->bottlenecks)
            return FALSE;
    }

    return TRUE;
}

void sc_graph_rows_clear(ScGraphRows *rows) {
    g_clear_pointer(&rows->bottlenecks, g_free);
    g_clear_pointer(&rows->betweenness, g_free);
}

static void put_structure(ScTable *table, const ScGraphRows *rows, ScNode node) {
    if (rows->structure.wanted[SC_STRUCTURE_BOTTLENECK])
        sc_table_put(table, rows->bottlenecks ? sc_bool(rows->bottlenecks[node]) : SC_UNKNOWN);
    if (rows->structure.wanted[SC_STRUCTURE_REGION])
        sc_table_put(table, rows->regions ? sc_int(rows->regions->region_of[node]) : SC_UNKNOWN);
    if (rows->structure.wanted[SC_STRUCTURE_BETWEENNESS])
        sc_table_put(table, rows->betweenness ? sc_real(rows->betweenness[node]) : SC_UNKNOWN);
}

static void put_node(ScTable *table, const ScSpace *space, ScNode node, ScPoint point, GString *state) {
    g_string_truncate(state, 0);
    space->level->puzzle->notation.format_state(space->level, sc_space_state(space, node), state);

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

static ScTable *node_rows(const ScGraphRows *rows, ScNode first, ScNode end) {
    static const ScColumn columns[] = {
        {"id", SC_TYPE_INT},     {"state", SC_TYPE_TEXT},     {"x", SC_TYPE_REAL},
        {"y", SC_TYPE_REAL},     {"from_start", SC_TYPE_INT}, {"to_goal", SC_TYPE_INT},
        {"start", SC_TYPE_BOOL}, {"final", SC_TYPE_BOOL},     {"optimal", SC_TYPE_BOOL},
    };
    static const ScType structure_types[SC_N_STRUCTURES] = {SC_TYPE_BOOL, SC_TYPE_INT, SC_TYPE_REAL};

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < SC_N_STRUCTURES; i++)
        if (rows->structure.wanted[i])
            sc_table_add_column(table, sc_structure_names[i], structure_types[i]);

    g_autoptr(GString) state = g_string_new(NULL);
    for (ScNode node = first; node < end; node++) {
        put_node(table, rows->space, node, rows->layout->points[node], state);
        put_structure(table, rows, node);
    }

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

static void put_edges(ScTable *table, const ScSpace *space, ScGraphPart part, ScNode source, const ScMove *moves,
                      GHashTable *texts) {
    const ScAdjacency *arcs = &space->graph->arcs;

    for (guint32 i = 0; i < sc_adjacency_degree(arcs, source); i++) {
        const ScNode target = arcs->to[arcs->first[source] + i];
        const gboolean reversible = sc_adjacency_has(arcs, target, source);
        if (part == SC_GRAPH_EDGES && reversible && target < source)
            continue;

        const gboolean is_optimal = space->optimal_known && sc_space_is_optimal_move(space, source, target);
        const gboolean way_back_is_known = reversible || target < space->n_expanded;
        sc_table_put(table, sc_int(source));
        sc_table_put(table, sc_int(target));
        sc_table_put(table, sc_text(move_text(texts, space->level, moves[i])));
        sc_table_put(table, sc_known_if(space->optimal_known, sc_bool(is_optimal)));
        sc_table_put(table, sc_known_if(way_back_is_known, sc_bool(reversible)));
    }
}

/* The move of each of the node's arcs. */
static const ScMove *moves_from(const ScSpace *space, ScNode node, ScSuccessors *successors) {
    if (sc_space_is_sample(space))
        return space->moves + space->graph->arcs.first[node];

    sc_successors_of(successors, sc_space_state(space, node));
    return successors->moves;
}

static ScTable *edge_rows(const ScSpace *space, ScGraphPart part, ScNode first, ScNode end) {
    static const ScColumn columns[] = {
        {"source", SC_TYPE_INT},   {"target", SC_TYPE_INT},      {"move", SC_TYPE_TEXT},
        {"optimal", SC_TYPE_BOOL}, {"reversible", SC_TYPE_BOOL},
    };

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));

    g_auto(ScSuccessors) successors = sc_successors_new(space->level);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (ScNode node = first; node < end; node++) {
        put_edges(table, space, part, node, moves_from(space, node, &successors), texts);
    }

    return table;
}

/* The rows of the nodes from `first` up to `end`, or of the edges that leave them. */
static ScTable *slice(const ScGraphRows *rows, ScGraphPart part, ScNode first, ScNode end) {
    ScTable *table = part == SC_GRAPH_NODES ? node_rows(rows, first, end) : edge_rows(rows->space, part, first, end);
    sc_table_add_constant(table, "truncated", sc_bool(rows->space->truncated));
    sc_level_stamp(rows->space->level, table);

    return table;
}

ScGraphPart sc_graph_file_edges(const ScSpace *space) {
    g_return_val_if_fail(space, SC_GRAPH_MOVES);

    const ScAdjacency *arcs = &space->graph->arcs;
    for (ScNode source = 0; source < arcs->n_nodes; source++)
        for (guint32 arc = arcs->first[source]; arc < arcs->first[source + 1]; arc++)
            if (!sc_adjacency_has(arcs, arcs->to[arc], source))
                return SC_GRAPH_MOVES;

    return SC_GRAPH_EDGES;
}

static guint64 bytes_needed(const ScSpace *space, ScGraphPart part) {
    const guint32 n_nodes = sc_space_n_nodes(space);

    if (part == SC_GRAPH_EDGES)
        return (guint64)BYTES_PER_EDGE * sc_graph_n_edges(space->graph);
    if (part == SC_GRAPH_MOVES)
        return (guint64)BYTES_PER_EDGE * space->graph->arcs.first[n_nodes];

    g_autofree char *start = sc_level_state_text(space->level, space->level->start);
    return (BYTES_PER_NODE + 3 * (guint64)strlen(start)) * n_nodes;
}

ScTable *sc_graph_rows_table(const ScGraphRows *rows, ScGraphPart part, GError **error) {
    g_return_val_if_fail(rows != NULL, NULL);

    const guint32 n_nodes = sc_space_n_nodes(rows->space);
    if (!sc_memory_require(bytes_needed(rows->space, part), n_nodes, error))
        return NULL;

    return slice(rows, part, 0, n_nodes);
}

gboolean sc_graph_rows_save(const ScGraphRows *rows, ScGraphPart part, const char *path, const ScJob *job,
                            GError **error) {
    g_return_val_if_fail(rows != NULL && path != NULL, FALSE);

    g_autoptr(ScFileDraft) draft = sc_file_draft_new(path, error);
    if (!draft)
        return FALSE;

    const guint32 n_nodes = sc_space_n_nodes(rows->space);
    g_autoptr(GString) text = g_string_new(NULL);
    for (ScNode first = 0; first < n_nodes; first += NODES_PER_SLICE) {
        if (!sc_job_continue(job, _("Writing the graph"), (double)first / n_nodes, error))
            return FALSE;

        g_autoptr(ScTable) table = slice(rows, part, first, MIN(first + NODES_PER_SLICE, n_nodes));
        g_string_truncate(text, 0);
        sc_table_write(table, SC_FORMAT_CSV, text);

        const gsize repeated_header = first > 0 ? strcspn(text->str, "\n") + 1 : 0;
        if (!sc_file_draft_append(draft, text->str + repeated_header, text->len - repeated_header, error))
            return FALSE;
    }

    return sc_file_draft_commit(draft, error);
}
