#pragma once

#include <gtk/gtk.h>

#include "play/game.h"
#include "space/space.h"

/* A move was made by hand. The times are readings of g_get_monotonic_time. */
typedef struct {
    ScState state; /* That it leads to. */
    gint64 began, ended;
} ScGesture;

/* A state's board, whose pieces can be moved. The signal "moved" carries an ScGesture; the piece slides back unless a
 * handler shows the new state. "put-back" says that a piece was moved and then let go where it was. */
#define SC_TYPE_BOARD_VIEW (sc_board_view_get_type())
G_DECLARE_FINAL_TYPE(ScBoardView, sc_board_view, SC, BOARD_VIEW, GtkWidget)

/* Pieces slide there if the level stays the same. `level` may be NULL. */
void sc_board_view_show(ScBoardView *self, ScLevel *level, const ScWord *state);

/* The board then shows no hints. Since moves are counted, arrow keys only push a piece, and Enter makes it one move. */
void sc_board_view_use_for_play(ScBoardView *self);

/* Whether it has a piece or a field, so that moves can be made on it. */
gboolean sc_board_view_takes_moves(ScBoardView *self);

/* As if one of the puzzle's keys were typed. */
void sc_board_view_type(ScBoardView *self, char key);

void sc_board_view_set_frozen(ScBoardView *self, gboolean frozen);

/* Points out the move to another state, until a state is shown: by an arrow, or where nothing slides by a frame. */
void sc_board_view_point(ScBoardView *self, const ScWord *to, gboolean strongly);

/* Shows what players chose, by its ScMoveCounts, until a state is shown. The node is that of the present state. */
void sc_board_view_show_choices(ScBoardView *self, ScSpace *space, ScNode node, GArray *counts);
gboolean sc_board_view_shows_choices(ScBoardView *self);

/* As it is drawn at this moment. It has no shapes without a level. */
const ScBoard *sc_board_view_board(ScBoardView *self);
