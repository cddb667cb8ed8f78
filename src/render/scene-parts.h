/* The steps of sc_scene_new, in their order. */
#pragma once

#include "render/scene.h"

gboolean sc_scene_find_structure(ScScene *scene, const ScScene *earlier, const ScJob *job, GError **error);
gboolean sc_scene_add_routes(ScScene *scene, GError **error);
/* Chooses the states that are shown, and where they lie. */
gboolean sc_scene_arrange(ScScene *scene, const ScJob *job, GError **error);
gboolean sc_scene_make_scales(ScScene *scene, GError **error);
void sc_scene_find_narrows(ScScene *scene);
void sc_scene_find_areas(ScScene *scene);
