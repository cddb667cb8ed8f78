/* The wall-free boards of a size: their number, and the distance of each to the goal. */
#pragma once

#include "puzzle/design.h"
#include "shard/shard.h"

/* One row: `size`, `boards` and `valid_boards`. */
ScTable *sc_count_boards(const ScDesign *design, guint size, const ScJob *job, GError **error);

/* A row for each solution length, the longest first: `level`, `lsp`, how many `boards` have it, and of those with the
 * fewest `cars` one `board`. Runs on all threads. Time O(moves of all solvable boards), memory that of one set of
 * pieces for each thread. */
ScTable *sc_exhaust(const ScPuzzle *puzzle, guint size, const ScConventions *conventions, ScShard shard,
                    const ScJob *job, GError **error);

/* From the rows of all shards, the table that one run gives. */
ScTable *sc_exhausted_merge(const ScTable *rows);
