/* How each level is shown: its coordinates, pinned boards, captions and regions. */
#pragma once

#include "layout/layout.h"
#include "render/look.h"
#include "study/study.h"

/* Sets the kind and spacing to those that the level was last shown with under its conventions, if it was. */
gboolean sc_study_layout_options(ScStudy *study, const ScLevel *level, ScLayoutOptions *options, GError **error);

/* The stored coordinates for these options, or else new ones. `study` and `stored` may be NULL. */
ScLayout *sc_study_lay_out(ScStudy *study, ScSpace *space, const ScLayoutOptions *options, gboolean *stored,
                           const ScJob *job, GError **error);

/* Makes it the level's layout. The one before is dropped, unless a named figure has it. */
void sc_study_keep_layout(ScStudy *study, ScSpace *space, ScLayout *layout, const ScLayoutOptions *options);

/* The level's stored plan of regions, which is interned; or NULL. */
gboolean sc_study_region_plan(ScStudy *study, const ScLevel *level, const char **plan, GError **error);

/* Sets the look's pins, their titles and its labels to the stored ones that lie in the space, and its plan of regions.
 */
gboolean sc_study_pins(ScStudy *study, const ScSpace *space, ScLook *look, GError **error);

/* Stores the pins, titles, labels and plan in which the two looks differ. Other stored ones stay: they may lie in the
 * space of other conventions, or come from another program. */
void sc_study_change_pins(ScStudy *study, ScSpace *space, const ScLook *before, const ScLook *after);
