/* Changes to a level of a puzzle that has a design. Each returns a new level with the same name and conventions, or
 * an error that says why the change is not possible. A piece is meant by any of its cells. */
#pragma once

#include "puzzle/design.h"

/* A board with only the hero. */
ScLevel *sc_edit_blank(const ScPuzzle *puzzle, guint size, const char *name, const ScConventions *conventions,
                       GError **error);

/* Puts a piece that covers the cell: beginning there if it can, and otherwise as little before it as will do. */
ScLevel *sc_edit_place(const ScLevel *level, const ScPieceKind *kind, int x, int y, gboolean vertical, GError **error);

/* Lifts a piece and puts it down elsewhere, in any direction. */
ScLevel *sc_edit_move(const ScLevel *level, int x, int y, int dx, int dy, GError **error);

/* Turns a piece so that it still covers the cell. */
ScLevel *sc_edit_turn(const ScLevel *level, int x, int y, GError **error);
ScLevel *sc_edit_remove(const ScLevel *level, int x, int y, GError **error);

/* Moves the right and the bottom edge. The hero is pushed inside; other pieces that no longer fit are dropped. */
ScLevel *sc_edit_resize(const ScLevel *level, guint size, GError **error);

/* The level that starts at one of this level's states. */
ScLevel *sc_edit_start_from(const ScLevel *level, const ScWord *state, GError **error);
