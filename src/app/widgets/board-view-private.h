/* What the files of a board view share. Each calls only those before it: -state.c, -fields.c, -steering.c, -input.c,
 * board-view.c.
 */
#pragma once

#include "app/widgets/board-view.h"
#include "app/widgets/widgets.h"

#define SC_NO_SHAPE G_MAXUINT

/* In cells. */
typedef struct {
    ScSpot from;
    ScSpot to;
    gboolean is_strong;
} ScBoardArrow;

struct _ScBoardView {
    GtkWidget parent;
    ScLevel *level;
    ScState state;
    gboolean is_for_play;
    gboolean is_frozen;

    ScBoard board;   /* Of the state. */
    ScBoard shown;   /* On its way there, or with a piece being held. */
    GArray *origins; /* ScShape: where each was when the slide began. */
    GArray *arrows;  /* ScBoardArrow */
    AdwAnimation *slide;

    /* What players chose in the state. */
    GArray *choices; /* ScMoveCount; or NULL, like the space. */
    ScSpace *space;
    ScNode node;

    guint focused;      /* The number of a shape, or SC_NO_SHAPE. */
    guint held;         /* The same. */
    ScSpot offset;      /* Of the held piece, in cells. */
    gboolean was_moved; /* Whether it has left its place, and was not just touched. */
    gint64 held_since;
};

static inline ScShape *sc_shape_at(const ScBoard *board, guint index) {
    return &g_array_index(board->shapes, ScShape, index);
}

/* board-view-state.c */

/* Lets go of the held piece, and slides all to where the state has them. */
void sc_board_view_settle(ScBoardView *self);

void sc_board_view_hide_choices(ScBoardView *self);

/* One frame of that slide, for a share from 0 to 1. */
void sc_board_view_slide(double share, gpointer view);

/* board-view-fields.c. The first takes a point in cells. Each says whether it took the input. */

gboolean sc_board_view_tap_field(ScBoardView *self, ScSpot spot);
gboolean sc_board_view_key_on_fields(ScBoardView *self, guint key, GdkModifierType modifiers);

/* board-view-steering.c. The same holds. */

gboolean sc_board_view_tap_cell(ScBoardView *self, ScSpot spot);
gboolean sc_board_view_steer(ScBoardView *self, guint key, GdkModifierType modifiers);

/* board-view-input.c */

void sc_board_view_add_input(ScBoardView *self);
