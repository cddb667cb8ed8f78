/* The signs for a crowd's attempts, on the network and on the map. */
#pragma once

#include "app/explore/crowd.h"
#include "app/explore/viewport.h"
#include "render/film/discs.h"

/* The viewport has a scene. */
void sc_crowd_marks_snapshot(ScCrowd *crowd, const ScViewport *viewport, guint side, GtkSnapshot *snapshot);
