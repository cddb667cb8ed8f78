/* What a window shows: levels and plays, and for one level its space, layout and scene.
 * Each is made on a worker from the one before, and a change drops all that follows from it.
 *
 * Its properties are read-only:
 *   "levels"       Also stands for the plays and the notes, which are read with them.
 *   "space"        Also stands for the level, the routes and the measures.
 *   "picked"       The attempts that the filter picks. It changes only if they do.
 *   "scene", "values", "choices", "study", "source-name", "trouble"
 *   "title"        For a window: the level and the source.
 *   "busy"         It is opening, or making a stage.
 *   "stopped"      There is no scene, and none is being made.
 *
 * Its signals:
 *   "failed" (title, GError)            A stage has failed.
 *   "unreadable" (title, GError)        What was tried cannot be read.
 *   "logs-read" (ScLevelSet, ScPlays)   Logs were read beside a study, and can be added to it.
 *   "results-found" (paths)             The files are results of the study's published experiment.
 *   "replacing-unsaved"                 Opening has stopped, and waits for sc_document_replace_study.
 *   "task-finished" (ScStudyTask, GError or NULL)
 *   "changed-outside"                   Another program has changed the study.
 *   "players-removed"                   A player is about to be removed from the study. */
#pragma once

#include "app/document/work.h"
#include "session/opening.h"
#include "session/session.h"

/* What the user can choose. Its texts are never freed, so it is a plain value. */
typedef struct {
    ScInputs inputs;
    ScView view;
} ScChoices;

#define SC_TYPE_DOCUMENT (sc_document_get_type())
G_DECLARE_FINAL_TYPE(ScDocument, sc_document, SC, DOCUMENT, GObject)

ScDocument *sc_document_new(const ScInputs *inputs);

/* What is open. The document owns all that its getters return. Each is NULL until there is one. */

const ScSource *sc_document_get_source(ScDocument *self);
ScStudy *sc_document_get_study(ScDocument *self);
ScLevelSet *sc_document_get_levels(ScDocument *self);
ScPlays *sc_document_get_plays(ScDocument *self);

/* The user's own table of states or moves. */
ScValues *sc_document_get_values(ScDocument *self);

/* How the files were read, in the user's language. */
const char *sc_document_get_notes(ScDocument *self);

/* The name of the study or of the file of levels. */
const char *sc_document_get_source_name(ScDocument *self);

/* Why the study's changes cannot be written. */
const char *sc_document_get_trouble(ScDocument *self);

/* Whether it has a study that is in memory, or whose changes could not be written when that was last tried. */
gboolean sc_document_is_unsaved(ScDocument *self);

/* The files that were last tried, whether they opened or not, with their inputs. It is not run. The caller clears it.
 */
ScOpening sc_document_copy_tried(ScDocument *self);

/* The level that is shown, and its stages. */

ScLevel *sc_document_get_level(ScDocument *self);
guint sc_document_get_level_index(ScDocument *self);
ScSpace *sc_document_get_space(ScDocument *self);
ScRoutes *sc_document_get_routes(ScDocument *self);
ScTable *sc_document_get_measures(ScDocument *self);
ScLayout *sc_document_get_layout(ScDocument *self);
ScScene *sc_document_get_scene(ScDocument *self);

/* The routes that the scene's filter picks; all of them until there is a scene. */
ScRoutes *sc_document_get_picked(ScDocument *self);
gboolean sc_document_picks(ScDocument *self, guint route);

/* The options of the last layout that was finished. */
const ScLayoutOptions *sc_document_get_layout_options(ScDocument *self);

/* Opening. What is open stays if that fails. */

/* Reads the source with these inputs, and shows the level that they name or else the first played one. */
void sc_document_open(ScDocument *self, const ScSource *source, const ScInputs *inputs);

/* The same for a study that is open. Without a level's name it stays at the same level if it can. */
void sc_document_open_study(ScDocument *self, ScStudy *study, const ScInputs *inputs);

/* After "replacing-unsaved": opens what was asked for after all. */
void sc_document_replace_study(ScDocument *self);

/* `as_fallback` leaves the files that were last tried for sc_document_retry. */
void sc_document_open_built_in(ScDocument *self, gboolean as_fallback);

/* Read what is open, or what was last tried, with other inputs. They stay at the same level if they can. */
void sc_document_reopen(ScDocument *self, const ScInputs *inputs);
void sc_document_retry(ScDocument *self, const ScOpening *tried, const ScInputs *inputs);

/* For files that nobody has said the kind of: some may hold levels, and the others are logs. */
void sc_document_open_files(ScDocument *self, char **paths);

/* In place of the present logs. If they do not fit the present levels, they may bring their own. */
void sc_document_open_logs(ScDocument *self, char **paths);

/* In place of the present table of values. Its first column then colours the states. */
void sc_document_open_values(ScDocument *self, const char *path);

/* Choosing what is shown. */

void sc_document_show_level(ScDocument *self, guint index);

/* For a document that opens nothing: makes this its only level. */
void sc_document_show_only(ScDocument *self, ScLevel *level);

/* Widens a sample by a state, which these ScMoves lead to from the start, and by what the puzzle proposes there. */
void sc_document_expand(ScDocument *self, GArray *trail);

const ScChoices *sc_document_get_choices(ScDocument *self);
const ScInputs *sc_document_get_inputs(ScDocument *self);
const ScView *sc_document_get_view(ScDocument *self);

/* Each applies the change, and recomputes only the stages that depend on it. Another number of regions drops the
 * plan of the old ones, and the filter by one of them. */
void sc_document_choose(ScDocument *self, const ScChoices *choices);
void sc_document_set_view(ScDocument *self, const ScView *view);

/* Go back and forth among the views that were chosen for the present space. */
gboolean sc_document_can_undo(ScDocument *self);
gboolean sc_document_can_redo(ScDocument *self);
void sc_document_undo(ScDocument *self);
void sc_document_redo(ScDocument *self);

/* The work of opening and of the stages. */

/* The slot whose progress to show, or NULL if there is no work. */
const ScWork *sc_document_busy_work(ScDocument *self);
gboolean sc_document_is_laying_out(ScDocument *self);
void sc_document_cancel(ScDocument *self);
