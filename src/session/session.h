/* The one way from a level to a picture of it: explore, lay out, build the scene.
 * The window, the commands, the report and named figures all take it, so they cannot disagree. */
#pragma once

#include "choice/model.h"
#include "inputs/inputs.h"
#include "render/scene.h"
#include "render/view.h"
#include "study/study.h"

/* What a level is shown against. One that is written out in place borrows its parts; a copy holds references. */
typedef struct {
    ScInputs inputs;            /* A copy has no `level`. */
    ScStudy *study;             /* For its layouts and pins; or NULL. */
    ScPlays *plays;             /* Or NULL. */
    ScValues *values;           /* Or NULL. */
    const ScChoiceModel *model; /* For predicted routes; NULL for the shipped one. Even a copy only borrows it. */
} ScSession;

/* For work on another thread. */
ScSession sc_session_copy(const ScSession *session);
void sc_session_clear(ScSession *session);

/* A level's space with the attempts on it. */
typedef struct {
    ScSpace *space;
    ScRoutes *routes; /* NULL if the session has no plays. */
} ScExplored;

ScExplored sc_explored_copy(const ScExplored *explored);
void sc_explored_clear(ScExplored *explored);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScExplored, sc_explored_clear)

/* The routes are predicted, or without plays simulated, if the inputs ask for that.
 * A sampled space is widened to hold the routes. */
gboolean sc_session_explore(const ScSession *session, ScLevel *level, ScExplored *explored, const ScJob *job,
                            GError **error);

/* Widens a sampled space by more trails, in place. Its nodes are numbered anew. Any other space stays as it is. */
gboolean sc_explored_widen(ScExplored *explored, GPtrArray *trails, const ScJob *job, GError **error);

/* Sets the view's layout, pins, captions and plan of regions to those that the study has for this space. Without a
 * study it stays as it is. Under pseudonyms the user's words are dropped, since they may name players. */
gboolean sc_session_recall_view(const ScSession *session, const ScSpace *space, ScView *view, GError **error);

/* The same with those words, for a view whose changes are stored again. */
gboolean sc_session_recall_view_to_edit(const ScSession *session, const ScSpace *space, ScView *view, GError **error);

/* Takes out the labels, the titles of pins and the names of regions. Pins stay where they were moved. */
void sc_look_drop_words(ScLook *look);

/* Puts pseudonyms in place of the ids in labels and in the titles of pins. */
void sc_look_hide_ids(ScLook *look, const ScPseudonyms *pseudonyms);

/* The regions that a figure of all these attempts has: `count` of them, or with 0 the study's own or the default. */
ScRegions *sc_session_find_regions(const ScSession *session, const ScExplored *explored, guint count, const ScJob *job,
                                   GError **error);

/* The options that the view's layout is made with. */
ScLayoutOptions sc_session_layout_options(const ScSession *session, const ScView *view);

/* The study's own coordinates if it has them, and else new ones. */
ScLayout *sc_session_lay_out(const ScSession *session, ScSpace *space, const ScView *view, const ScJob *job,
                             GError **error);

/* Lays the space out, and builds the view's scene on that. */
ScScene *sc_session_build_scene(const ScSession *session, const ScExplored *explored, const ScView *view,
                                const ScJob *job, GError **error);
