/* The signs for a crowd's attempts, on the network and on the map. */
#pragma once

#include "app/explore/crowd.h"
#include "app/explore/viewport.h"

/* A disc that grows with the count, and has it written in from two up. */
void sc_crowd_mark_draw(const ScCanvas *canvas, ScSpot at, guint count);

/* The viewport has a scene. */
void sc_crowd_marks_snapshot(ScCrowd *crowd, const ScViewport *viewport, guint side, GtkSnapshot *snapshot);
