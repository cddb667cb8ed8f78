/* The steps of sc_scene_new, in their order. */
#pragma once

#include "render/scene.h"

gboolean sc_scene_find_structure(ScScene *scene, const ScScene *earlier, const ScJob *job, GError **error);
void sc_scene_fold_regions(ScScene *scene);
gboolean sc_scene_add_routes(ScScene *scene, GError **error);
void sc_scene_choose_tones(ScScene *scene);

/* From light to heavy, so that the heavy are drawn on top. */
void sc_bands_sort(GArray *bands);
