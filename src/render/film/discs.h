/* The signs for a crowd's attempts. */
#pragma once

#include "render/film/tracks.h"

/* Whether the node has a place in the layout, even if it is hidden. */
static inline gboolean sc_scene_places(const ScScene *scene, ScNode node) {
    return node != SC_NO_NODE && (scene->look.show != SC_SHOW_ROUTES || sc_scene_shows(scene, node));
}

/* A disc that grows with the count, and has it written in from two up. */
void sc_crowd_mark_draw(const ScCanvas *canvas, ScSpot at, guint count);

/* Those of the ScCrowdMarks that belong to this side of the network. */
void sc_crowd_marks_draw(const ScCanvas *canvas, const ScScene *scene, const ScCamera *camera, const GArray *marks,
                         guint side);
