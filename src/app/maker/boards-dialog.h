/* Counts and solves every board of a size. A click on a length opens its example in the editor. */
#pragma once

#include <adwaita.h>

#include "app/document/document.h"

#define SC_TYPE_BOARDS_DIALOG (sc_boards_dialog_get_type())
G_DECLARE_FINAL_TYPE(ScBoardsDialog, sc_boards_dialog, SC, BOARDS_DIALOG, AdwWindow)

/* The document's level has a design. */
ScBoardsDialog *sc_boards_dialog_new(GtkWindow *parent, ScDocument *document);
