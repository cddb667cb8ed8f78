#pragma once

#include "app/explore/cursor.h"

/* What can be done with the selected state's region, as the window's actions. */
GMenuModel *sc_region_menu_new(ScCursor *cursor);
