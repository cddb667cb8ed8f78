#pragma once

#include <gtk/gtk.h>

#include "app/cursor.h"

/* The selected state's board. Moving a piece selects the state that results. */
#define SC_TYPE_BOARD_VIEW (sc_board_view_get_type())
G_DECLARE_FINAL_TYPE(ScBoardView, sc_board_view, SC, BOARD_VIEW, GtkWidget)

void sc_board_view_bind(ScBoardView *self, ScCursor *cursor);

/* As it is drawn at this moment. It has no shapes while there is no space. */
const ScBoard *sc_board_view_board(ScBoardView *self);
