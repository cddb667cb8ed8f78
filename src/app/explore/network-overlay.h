/* What is drawn over the network's picture in every frame, since it changes too often to be part of one.
 * Its cost does not depend on the size of the space. The viewport has a scene. */
#pragma once

#include "app/explore/viewport.h"

/* The title of a side, and the rings of the hovered and selected states. `selected` may be SC_NO_NODE. */
void sc_network_overlay_snapshot_side(const ScViewport *viewport, guint side, ScNode selected, GtkSnapshot *snapshot);

/* The board and the distances of the hovered state, if there is one. */
void sc_network_overlay_snapshot_card(const ScViewport *viewport, GtkSnapshot *snapshot);
