/* What the parts of the main window share. window.c sets each part up, and no part calls another or calls back.
 * A part adds its "win." actions, and follows the document by its properties and signals. */
#pragma once

#include "app/analyse/analyse-page.h"
#include "app/explore/explore-page.h"
#include "app/files/export-dialog.h"
#include "app/maker/generator-dialog.h"
#include "app/play/play-page.h"
#include "app/widgets/widgets.h"
#include "app/window/window.h"

struct _ScWindow {
    AdwApplicationWindow parent;
    ScDocument *document;
    ScCursor *cursor;

    /* From the template. */
    AdwToastOverlay *toasts;
    AdwViewStack *pages;
    GtkMenuButton *open;
    ScExplorePage *explore;
    ScPlayPage *play;
    ScAnalysePage *analyse;
    GMenu *recent;
    GMenu *puzzles;
    GMenu *drawings;

    /* window-reading.c */
    AdwToast *reading_toast; /* Weak. */

    /* window-regions.c */
    ScShow network_show; /* To come back to from the map. */
    ScWork splitting;

    /* window-export.c */
    ScExportDialog *export; /* NULL until it is needed. */
    ScWork redrawing;
    ScWork summarizing;

    /* window-film.c */
    ScWork filming;
    GtkWindow *film_progress; /* NULL unless a film is being made. */

    /* window-make.c */
    ScGeneratorDialog *generator; /* The same. */

    /* window-study.c */
    const char *greeted_path;  /* Of the study that was last announced; interned. */
    gboolean wants_experiment; /* As soon as the study has a file. */

    /* window-guard.c */
    gboolean is_closing; /* What to do once an unsaved study is let go: close, or replace it. */
    ScWork flushing;
};

void sc_window_set_up_opening(ScWindow *self);
void sc_window_set_up_reading(ScWindow *self);
void sc_window_set_up_navigation(ScWindow *self);
void sc_window_set_up_playback(ScWindow *self);
void sc_window_set_up_choices(ScWindow *self);
void sc_window_set_up_filter(ScWindow *self);
void sc_window_set_up_regions(ScWindow *self);
void sc_window_set_up_captions(ScWindow *self);
void sc_window_set_up_export(ScWindow *self);
void sc_window_set_up_film(ScWindow *self);
void sc_window_set_up_study(ScWindow *self);
void sc_window_set_up_make(ScWindow *self);
void sc_window_set_up_guard(ScWindow *self);

static inline void sc_window_enable(ScWindow *self, const char *action, gboolean enabled) {
    sc_action_set_enabled(G_ACTION_MAP(self), action, enabled);
}

static inline gboolean sc_window_shows_page(ScWindow *self, gpointer page) {
    return adw_view_stack_get_visible_child(self->pages) == page;
}
