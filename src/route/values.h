/* A user's own table of states or of moves, whose numbers can colour and size a network. */
#pragma once

#include "space/space.h"
#include "table/text.h"

/* Immutable and reference-counted. It may cover several levels. */
typedef struct ScValues ScValues;

/* A row names a state in the column `state`; or a move by `from_state`, and `move` or the `state` after it. With a
 * column `level`, a row holds for that level alone. */
ScValues *sc_values_read(const char *path, GError **error);
/* The same under the user's encoding and decimal mark. `notes` may be NULL, and else gets what was set aside. */
ScValues *sc_values_load(const char *path, const ScTextOptions *options, GPtrArray *notes, GError **error);
ScValues *sc_values_ref(ScValues *values);
void sc_values_unref(ScValues *values);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScValues, sc_values_unref)

/* The names of its columns of numbers, which the caller frees. */
GStrv sc_values_columns(const ScValues *values);

gboolean sc_values_are_of_moves(const ScValues *values);

/* Whether some row holds for this level. */
gboolean sc_values_cover(const ScValues *values, const ScLevel *level);

/* The mean of the rows about one state, where `to` is `from`; or about one move. */
typedef struct {
    ScNode from, to;
    double value;
} ScPlacedValue;

/* An ScPlacedValue for each state or move that has a number in the named column, by `from` and then `to`. A row that
 * names no state or move of its level is an error with file and line. One beyond a truncated space is left out. */
GArray *sc_values_place(const ScValues *values, const ScSpace *space, const char *name, GError **error);

/* Among those; NULL if there is none. Time O(log values). */
const ScPlacedValue *sc_placed_value_find(const GArray *placed, ScNode from, ScNode to);

/* For a named figure: a text that holds only these columns of this level, and the way back. `columns` is
 * NULL-terminated, and those that the table lacks are passed over. */
char *sc_values_to_text(const ScValues *values, const ScSpace *space, const char *const *columns);
ScValues *sc_values_from_text(const char *text, GError **error);
