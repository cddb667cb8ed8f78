/* The strategies of the level: a card for each, with its small network and its way in words. */
#pragma once

#include <gtk/gtk.h>

#include "app/explore/cursor.h"

#define SC_TYPE_STRATEGY_LIST (sc_strategy_list_get_type())
G_DECLARE_FINAL_TYPE(ScStrategyList, sc_strategy_list, SC, STRATEGY_LIST, GtkBox)

void sc_strategy_list_bind(ScStrategyList *self, ScCursor *cursor);
