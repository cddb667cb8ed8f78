#pragma once

#include <gtk/gtk.h>

#include "study/game.h"

/* A piece was moved by hand. The times are readings of g_get_monotonic_time. */
typedef struct {
    ScState state; /* That it leads to. */
    gint64 began, ended;
} ScGesture;

/* A state's board, whose pieces can be moved. The signal "moved" carries an ScGesture; the piece slides back unless a
 * handler shows the new state. */
#define SC_TYPE_BOARD_VIEW (sc_board_view_get_type())
G_DECLARE_FINAL_TYPE(ScBoardView, sc_board_view, SC, BOARD_VIEW, GtkWidget)

/* Pieces slide there if the level stays the same. `level` may be NULL. */
void sc_board_view_show(ScBoardView *self, ScLevel *level, const ScWord *state);

/* For play, where moves are counted: arrow keys then only push a piece, and Enter makes it one move. */
void sc_board_view_await_enter(ScBoardView *self);

void sc_board_view_set_frozen(ScBoardView *self, gboolean frozen);

/* An arrow for the move to another state, until a state is shown. */
void sc_board_view_point(ScBoardView *self, const ScWord *to, gboolean strongly);

/* As it is drawn at this moment. It has no shapes without a level. */
const ScBoard *sc_board_view_board(ScBoardView *self);
