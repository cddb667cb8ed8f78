/* A board whose pieces can be placed, moved, turned and removed. It changes nothing itself: it gives the signal
 * "edited" with the new ScLevel, and says in a toast why a change is not possible. */
#pragma once

#include <gtk/gtk.h>

#include "puzzle/edit.h"

#define SC_TYPE_EDIT_BOARD (sc_edit_board_get_type())
G_DECLARE_FINAL_TYPE(ScEditBoard, sc_edit_board, SC, EDIT_BOARD, GtkWidget)

void sc_edit_board_show(ScEditBoard *self, ScLevel *level);

/* What a click on an empty cell places: an index into the design's kinds. */
void sc_edit_board_set_kind(ScEditBoard *self, guint kind);

/* Both act on the piece on the selected cell. */
void sc_edit_board_turn(ScEditBoard *self);
void sc_edit_board_remove(ScEditBoard *self);
