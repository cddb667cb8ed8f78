/* Follows one attempt after another through a whole space, and gives the terms of the moves that are open. It knows
 * only the moves made so far, so no term can look at what a player did later. */
#pragma once

#include "choice/terms.h"

typedef struct {
    ScMove move;
    ScNode to;
    gboolean lacks_value;              /* Some column of the user's has no number for it. */
    double terms[SC_MAX_CHOICE_TERMS]; /* In the order of the ScTerms. */
} ScOption;

typedef struct ScChooser ScChooser;

/* It stands at the start, and borrows its arguments. Fails if the user's table does not fit the space. A move that the
 * table has no number for gets the mean of the other open ones; a table of states gives a move the number of the state
 * that it leads to. */
ScChooser *sc_chooser_new(const ScSpace *space, const ScTerms *terms, GError **error);
void sc_chooser_free(ScChooser *chooser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScChooser, sc_chooser_free)

void sc_chooser_restart(ScChooser *chooser);

/* The options hold until the next call. */
const ScOption *sc_chooser_look(ScChooser *chooser, guint *count);

/* Takes one of the options that it last looked at. */
void sc_chooser_take(ScChooser *chooser, guint option);

/* Follows a step that was no choice among the options, such as a take-back. */
void sc_chooser_jump(ScChooser *chooser, ScNode node);
