#pragma once

#include "puzzle/settings.h"
#include "table/table.h"

/* The choices that change every result. All zero is the default. */
typedef struct {
    ScSettings settings; /* The puzzle's own. */
    gboolean through_finals;
    gboolean folds_dead; /* A dead end has no moves, so the space ends where the game is lost. */
} ScConventions;

typedef struct ScLevel ScLevel;
typedef struct ScPuzzle ScPuzzle;

/* Compares the values, and not whether they were given or left at their defaults. */
gboolean sc_conventions_equal(const ScPuzzle *puzzle, const ScConventions *a, const ScConventions *b);

/* For settings that the user has just chosen. What a study has stored is never checked, since it must open. */
gboolean sc_conventions_check(const ScPuzzle *puzzle, ScSettings chosen, GError **error);

/* Records them as constants: the puzzle's metric and goal, `through_finals`, its other settings, and `fold_dead` if it
 * is so. */
void sc_conventions_stamp(const ScPuzzle *puzzle, const ScConventions *conventions, ScTable *table);

/* The same for a level, and `partial` if it is so. */
void sc_level_stamp(const ScLevel *level, ScTable *table);

/* One translated phrase for a caption. The caller frees it. */
char *sc_conventions_describe(const ScLevel *level);

/* The options that set them. The caller frees the text. */
char *sc_conventions_options(const ScLevel *level);
