/* A space as a table of nodes and a table of edges. Each is refused if the memory could not hold it. */
#pragma once

#include "layout/layout.h"
#include "space/space.h"

typedef enum {
    SC_STRUCTURE_BOTTLENECK,
    SC_STRUCTURE_REGION,
    SC_STRUCTURE_BETWEENNESS,
    SC_N_STRUCTURES,
} ScStructure;

/* The names of their columns, in the order of the enum; NULL-terminated. */
extern const char *const sc_structure_names[];

typedef struct {
    gboolean wanted[SC_N_STRUCTURES];
    guint64 seed;
} ScStructureOptions;

/* A row for each state. In a truncated space the columns of structure stay empty. */
ScTable *sc_node_table(ScSpace *space, const ScLayout *layout, const ScStructureOptions *structure, const ScJob *job,
                       GError **error);

/* A row for each pair of states that a move joins. A reversible move stands once, from the lower number. */
ScTable *sc_edge_table(const ScSpace *space, GError **error);

/* Writes that table as CSV, or leaves the old file. Holds the text, but only a slice of the table at a time. */
gboolean sc_edge_table_save(const ScSpace *space, const char *path, const ScJob *job, GError **error);
