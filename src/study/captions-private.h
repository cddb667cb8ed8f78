#pragma once

#include "study/captions.h"
#include "study/fields.h"

/* The kinds. */
#define SC_CAPTION_LABEL "label"
#define SC_CAPTION_TITLE "title"

/* With a panel of a named figure, as the settings KIND_1, KIND_1_text and so on. */
void sc_panel_captions_store(ScSql *sql, const ScFieldHome *home, const char *kind, const ScSpace *space,
                             const ScCaptions *captions);
void sc_panel_captions_load(ScSql *sql, const ScFieldHome *home, const char *kind, ScStoredCaptions *stored);

/* With a level, under all conventions. The second queues each difference between the two as a change of its own. */
ScCaptions sc_level_captions_load(ScSql *sql, const ScSpace *space, const char *kind);
void sc_level_captions_change(ScStudy *study, ScSpace *space, const char *kind, const ScCaptions *before,
                              const ScCaptions *after);
