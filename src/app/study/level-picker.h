#pragma once

#include <gtk/gtk.h>

#include "puzzle/level-set.h"

/* A list of levels to tick. It keeps the order in which they were ticked. */
#define SC_TYPE_LEVEL_PICKER (sc_level_picker_get_type())
G_DECLARE_FINAL_TYPE(ScLevelPicker, sc_level_picker, SC, LEVEL_PICKER, GtkBox)

/* Changes `chosen`, an array of interned names, as the user ticks. */
void sc_level_picker_bind(ScLevelPicker *self, const ScLevelSet *levels, GPtrArray *chosen);

void sc_level_picker_untick(ScLevelPicker *self, guint level);
