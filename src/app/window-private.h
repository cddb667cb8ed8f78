#pragma once

#include "app/explore-page.h"
#include "app/export-dialog.h"
#include "app/widgets.h"
#include "app/window.h"

struct _ScWindow {
    AdwApplicationWindow parent;
    ScDocument *document;
    ScCursor *cursor;
    AdwToastOverlay *toasts;
    AdwToast *reading_toast; /* Weak. */
    AdwViewStack *pages;
    ScExplorePage *explore;
    ScExportDialog *export;
};

/* Each adds a set of "win." actions and keeps their states up to date. */
void sc_window_add_file_actions(ScWindow *self);
void sc_window_add_view_actions(ScWindow *self);
void sc_window_add_choice_actions(ScWindow *self);

void sc_window_enable(ScWindow *self, const char *action, gboolean enabled);
void sc_window_open_built_in(ScWindow *self);
void sc_window_export(ScWindow *self, ScExhibit *exhibit);
