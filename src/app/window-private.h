#pragma once

#include "app/analyse-page.h"
#include "app/explore-page.h"
#include "app/export-dialog.h"
#include "app/widgets.h"
#include "app/window.h"

typedef struct {
    ScTable *table;
    guint index;
} ScTableRow;

struct _ScWindow {
    AdwApplicationWindow parent;
    ScDocument *document;
    ScCursor *cursor;
    AdwToastOverlay *toasts;
    AdwToast *reading_toast; /* Weak. */
    AdwViewStack *pages;
    ScExplorePage *explore;
    ScAnalysePage *analyse;
    ScExportDialog *export;
    ScTableRow destination; /* Where to go once the space is there; or no table. */
};

/* Each adds a set of "win." actions and keeps their states up to date. */
void sc_window_add_file_actions(ScWindow *self);
void sc_window_add_view_actions(ScWindow *self);
void sc_window_add_choice_actions(ScWindow *self);

void sc_window_enable(ScWindow *self, const char *action, gboolean enabled);
void sc_window_export(ScWindow *self, ScExhibit *exhibit);

/* Does nothing for a row that is about no place. */
void sc_window_go_to_row(ScWindow *self, ScTable *table, guint index);

/* For each change of the space: goes to the destination, or forgets it if another level was chosen. */
void sc_window_reach_destination(ScWindow *self);
