#pragma once

#include <adwaita.h>

#include "app/explore/network-view.h"

/* The Explore view: lists at the left, the network or map in the middle, and the selected state at the right. */
#define SC_TYPE_EXPLORE_PAGE (sc_explore_page_get_type())
G_DECLARE_FINAL_TYPE(ScExplorePage, sc_explore_page, SC, EXPLORE_PAGE, GtkBox)

void sc_explore_page_bind(ScExplorePage *self, ScCursor *cursor);

ScNetworkView *sc_explore_page_network(ScExplorePage *self);

void sc_explore_page_find_level(ScExplorePage *self);
void sc_explore_page_focus_board(ScExplorePage *self);

/* These act on the network or the map, whichever is shown. */
void sc_explore_page_focus_picture(ScExplorePage *self);
void sc_explore_page_zoom(ScExplorePage *self, double factor);
void sc_explore_page_fit(ScExplorePage *self);
