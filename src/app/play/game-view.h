#pragma once

#include <gtk/gtk.h>

#include "study/game.h"

/* A game's board, move counter, assistant and buttons. Its signals are "acting", before the player changes the game,
 * and "acted". */
#define SC_TYPE_GAME_VIEW (sc_game_view_get_type())
G_DECLARE_FINAL_TYPE(ScGameView, sc_game_view, SC, GAME_VIEW, GtkBox)

/* Takes the game, which may be NULL, and leaves the one before. `aids` has a truth value for each ScAid. */
void sc_game_view_take(ScGameView *self, ScGame *game, const gboolean *aids);
ScGame *sc_game_view_game(ScGameView *self);

/* For hints. It may be NULL. */
void sc_game_view_set_space(ScGameView *self, ScSpace *space);

/* After the game was changed from outside. */
void sc_game_view_refresh(ScGameView *self);
