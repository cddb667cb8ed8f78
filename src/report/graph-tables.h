/* A space as a table of nodes and a table of edges. */
#pragma once

#include "layout/layout.h"
#include "region/regions.h"

typedef enum {
    SC_STRUCTURE_BOTTLENECK,
    SC_STRUCTURE_REGION,
    SC_STRUCTURE_BETWEENNESS,
    SC_N_STRUCTURES,
} ScStructureColumn;

/* The names of their columns, in the order of the enum; NULL-terminated. */
extern const char *const sc_structure_names[];

typedef struct {
    gboolean wanted[SC_N_STRUCTURES];
} ScStructureOptions;

/* What the rows are made from. The caller fills in the first four; only the nodes' rows need the layout. */
typedef struct {
    ScSpace *space;
    const ScLayout *layout;
    ScStructureOptions structure;
    const ScRegions *regions; /* NULL leaves their column empty. */

    guint8 *bottlenecks;
    double *betweenness;
} ScGraphRows;

/* Finds the other structure that is wanted. In a truncated space its columns stay empty. */
gboolean sc_graph_rows_find_structure(ScGraphRows *rows, const ScJob *job, GError **error);
void sc_graph_rows_clear(ScGraphRows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScGraphRows, sc_graph_rows_clear)

typedef enum {
    SC_GRAPH_NODES,
    SC_GRAPH_EDGES, /* A reversible move stands once, from the lower number. */
    SC_GRAPH_MOVES, /* The same columns, with a row for each direction. */
} ScGraphPart;

/* What a graph file holds. Its edges are all directed or all undirected, so one move that cannot be undone calls for
 * SC_GRAPH_MOVES. Time O(moves × degree). */
ScGraphPart sc_graph_file_edges(const ScSpace *space);

/* Refused if the memory could not hold the table and its text. */
ScTable *sc_graph_rows_table(const ScGraphRows *rows, ScGraphPart part, GError **error);

/* Writes the same as CSV, a slice at a time, or leaves the old file. */
gboolean sc_graph_rows_save(const ScGraphRows *rows, ScGraphPart part, const char *path, const ScJob *job,
                            GError **error);
