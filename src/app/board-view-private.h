#pragma once

#include "app/board-view.h"
#include "app/widgets.h"

#define SC_NO_SHAPE G_MAXUINT

struct _ScBoardView {
    GtkWidget parent;
    ScLevel *level;
    ScState state;
    ScBoard board;   /* Of the state. */
    ScBoard shown;   /* On its way there, or with a piece being held. */
    GArray *origins; /* The shapes when the slide began. */
    GArray *arrows;
    AdwAnimation *slide;
    guint held, focused; /* Numbers of shapes. */
    ScSpot offset;       /* Of the held piece, in cells. */
    gint64 held_since;
    gboolean awaits_enter, frozen;
};

static inline ScShape *sc_shape_at(const ScBoard *board, guint index) {
    return &g_array_index(board->shapes, ScShape, index);
}

/* Lets go of the held piece, and slides all to where the state has them. */
void sc_board_view_settle(ScBoardView *self);

void sc_board_view_add_input(ScBoardView *self);
