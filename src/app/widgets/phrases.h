/* How the window words states and attempts. The caller frees each text. */
#pragma once

#include "route/routes.h"

/* `node` may be SC_NO_NODE. */
char *sc_phrase_from_start(const ScSpace *space, ScNode node);
char *sc_phrase_to_goal(const ScSpace *space, ScNode node);

char *sc_phrase_players(const ScRoutes *routes, guint count);

/* Its length and how it ended, or at which move it was lost. */
char *sc_phrase_route(const ScSpace *space, const ScRoute *route);

/* The length of a solution and the number of states. */
char *sc_phrase_space(const ScSpace *space);

/* A board for a screen reader: where each named thing stands. */
char *sc_phrase_board(const ScBoard *board);
