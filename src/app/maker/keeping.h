/* Naming and saving levels that were made in the window. */
#pragma once

#include <gtk/gtk.h>

#include "puzzle/level-set.h"

/* `wish`, with a number after it if a level of either set has that name. `more` may be NULL. The caller frees it. */
char *sc_unused_level_name(const ScLevelSet *levels, const ScLevelSet *more, const char *wish);

/* For a puzzle that has a design. */
ScLevel *sc_level_renamed(const ScLevel *level, const char *name);

gboolean sc_same_start(const ScLevel *a, const ScLevel *b);

/* Tells the user how it went. */
gboolean sc_save_level_file(GtkWidget *owner, const ScLevelSet *levels, const char *path);
