/* The selected state, its history, and the tour that can be scrubbed or played: an attempt or an optimal solution. */
#pragma once

#include "app/document/document.h"
#include "app/explore/crowd.h"

/* A state. Its node is SC_NO_NODE beyond the edge of a truncated space. */
typedef struct {
    ScWord state[SC_MAX_STATE_WORDS];
    ScNode node;
} ScPlace;

/* A level of the document, and in it a step of an attempt, a state, or neither. */
typedef struct {
    guint level;
    const ScAttempt *attempt;
    guint step;
    const char *state; /* As text. */
} ScDestination;

#define SC_NO_ROUTE G_MAXUINT
#define SC_NO_REGION G_MAXUINT

/* It signals "moved" when the selected state or the step has changed, or the tour has begun or stopped to play, and
 * "tour-changed" when there is another tour. */
#define SC_TYPE_CURSOR (sc_cursor_get_type())
G_DECLARE_FINAL_TYPE(ScCursor, sc_cursor, SC, CURSOR, GObject)

ScCursor *sc_cursor_new(ScDocument *document);
ScDocument *sc_cursor_get_document(ScCursor *self);

/* It lasts as long as the cursor. */
ScCrowd *sc_cursor_get_crowd(ScCursor *self);

/* The selected state */

/* NULL without a space. */
const ScPlace *sc_cursor_place(ScCursor *self);

/* SC_NO_NODE without a space, or beyond its edge. */
ScNode sc_cursor_node(ScCursor *self);

/* Among the scene's regions; SC_NO_REGION without them, or without a node. */
guint sc_cursor_region(ScCursor *self);

void sc_cursor_go_to_node(ScCursor *self, ScNode node);

/* FALSE if the state lies past the final states, where the space ends. */
gboolean sc_cursor_go_to_state(ScCursor *self, const ScWord *state);

/* Shows the destination's level, and goes there once that has its space, unless another level is chosen first. */
void sc_cursor_travel(ScCursor *self, const ScDestination *destination);

gboolean sc_cursor_can_go_back(ScCursor *self);
gboolean sc_cursor_can_go_forward(ScCursor *self);
void sc_cursor_go_back(ScCursor *self);
void sc_cursor_go_forward(ScCursor *self);

/* Widens a sample by the selected state and what is proposed there. That state is then selected again. */
void sc_cursor_expand(ScCursor *self);

/* The tour */

/* Its number of places, which is one more than that of its moves; or 0 if there is no tour. */
guint sc_cursor_tour_length(ScCursor *self);
const ScPlace *sc_cursor_tour_place(ScCursor *self, guint step);
guint sc_cursor_get_step(ScCursor *self);

/* That the tour follows, or SC_NO_ROUTE for an optimal solution. */
guint sc_cursor_get_route(ScCursor *self);

/* Whether the selected state is the tour's present step. */
gboolean sc_cursor_is_on_tour(ScCursor *self);

void sc_cursor_follow(ScCursor *self, guint route, guint step);

/* Makes the tour an optimal solution from the selected state. FALSE if none is known. */
gboolean sc_cursor_solve(ScCursor *self);

/* Steps outside the tour are its ends. */
void sc_cursor_seek(ScCursor *self, int step);

gboolean sc_cursor_is_playing(ScCursor *self);
void sc_cursor_set_playing(ScCursor *self, gboolean playing);
