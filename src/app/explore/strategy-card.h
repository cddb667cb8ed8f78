/* One strategy of the document's scene. It is hidden while the scene shows no such strategy. */
#pragma once

#include <gtk/gtk.h>

#include "app/explore/cursor.h"

#define SC_TYPE_STRATEGY_CARD (sc_strategy_card_get_type())
G_DECLARE_FINAL_TYPE(ScStrategyCard, sc_strategy_card, SC, STRATEGY_CARD, GtkBox)

ScStrategyCard *sc_strategy_card_new(ScCursor *cursor, guint number);
void sc_strategy_card_update(ScStrategyCard *self);
