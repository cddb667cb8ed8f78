/* The three lists under the board. Each function replaces the rows of its list. */
#pragma once

#include <gtk/gtk.h>

#include "app/explore/cursor.h"

/* The moves from the selected state: closer first, then level, then away, and of each the most chosen first.
 * `counts` has its ScMoveCounts, or is NULL. */
void sc_list_moves(GtkListBox *list, ScCursor *cursor, const GArray *counts);
void sc_take_listed_move(ScCursor *cursor, GtkListBoxRow *row);

/* The picked attempts that came through the selected state. Returns the number of their players. */
guint sc_list_visitors(GtkListBox *list, ScCursor *cursor);
void sc_follow_listed_visitor(ScCursor *cursor, GtkListBoxRow *row);

/* `measures` may be NULL. */
void sc_list_measures(GtkListBox *list, const ScTable *measures);
