#pragma once

#include "app/explore/cursor.h"

/* The conditions that the document's attempts can be picked by, as the window's actions. The document has routes. */
GMenuModel *sc_filter_menu_new(ScCursor *cursor);
