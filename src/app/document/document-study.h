/* Changing the study that a document shows. */
#pragma once

#include "app/document/document.h"
#include "app/document/study-task.h"

/* The document's study. If it has none, what is open becomes one, in memory. */
ScStudy *sc_document_need_study(ScDocument *self);

/* Takes the task, and runs it after those that came before it. Then it emits "task-finished", and shows the task's
 * study as it now is. */
void sc_document_change_study(ScDocument *self, ScStudyTask task);

/* Whether a task is running. */
gboolean sc_document_is_changing_study(ScDocument *self);

/* Cancels the task that runs, and drops those that wait. */
void sc_document_cancel_study_tasks(ScDocument *self);

/* Adds them to the study and shows the first. `plays` may be NULL; with plays, a level that has attempts is shown.
 * If only the built-in levels are open, the new ones begin a study of their own. */
void sc_document_add(ScDocument *self, ScLevelSet *levels, ScPlays *plays);

/* Erases all of a player's data from the study. */
void sc_document_remove_player(ScDocument *self, const char *player);
