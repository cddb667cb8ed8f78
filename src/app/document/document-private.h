/* What the files of a document share. Each calls only those before it: document.c, -stages.c, -open.c, and then
 * -choices.c, -values.c and -study.c. */
#pragma once

#include "app/document/document.h"
#include "app/document/study-watcher.h"
#include "session/history.h"

struct _ScDocument {
    GObject parent;

    ScChoices choices;
    ScHistory *history;

    ScSource source;
    ScLevelSet *levels;
    ScPlays *plays;
    char *notes;
    char *source_name;
    ScWork opening;

    ScValues *values;
    ScWork reading_values;

    /* What was last asked for, whether it opened or not. */
    ScSource tried;
    ScInputs tried_inputs;
    ScFileKinds tried_kinds;

    guint level;
    ScSpace *space;
    ScRoutes *routes;
    ScTable *measures;
    ScLayout *layout;
    ScLayoutOptions layout_options; /* To go back to if a new layout is cancelled. */
    ScScene *scene;
    ScWork exploring;
    ScWork laying_out;
    ScWork building_scene;

    ScStudyWatcher *watcher; /* NULL until there is a study. */
    char *trouble;
    ScWork changing_study;
    GQueue waiting_tasks; /* ScStudyTask: each has its turn in `changing_study`. */

    /* As they were last announced. */
    gboolean is_busy;
    gboolean is_stopped;
};

/* document.c */

/* Announces "busy" and "stopped" if they have changed. Called whenever a job starts or ends. */
void sc_document_update_activity(ScDocument *self);

/* Takes the task. */
void sc_document_start_work(ScDocument *self, ScWork *work, const ScWorkKind *kind, gpointer task);

/* Drops the space and all that follows from it, and cancels the work on them. It announces nothing. */
void sc_document_drop_stages(ScDocument *self);

/* The study if it takes changes of the view, such as layouts and pins; else NULL. */
ScStudy *sc_document_writable_study(ScDocument *self);

/* document-stages.c */

/* As sc_document_set_view, but it is no change that can be undone. */
void sc_document_apply_view(ScDocument *self, const ScView *view);

/* For the chosen look, once there is a layout. */
void sc_document_build_scene(ScDocument *self);

/* Sets the chosen look back to the one that is on the screen. */
void sc_document_keep_look_of_scene(ScDocument *self);

/* document-open.c */

/* After the source has changed: names it and watches its study. `levels_file` may be NULL. */
void sc_document_announce_source(ScDocument *self, const char *levels_file);

/* As sc_document_open_study, but a level without attempts gives way to one that has some. */
void sc_document_open_new_attempts(ScDocument *self, ScStudy *study, const ScInputs *inputs);
