/* The steps of sc_scene_new, in their order. */
#pragma once

#include "render/scene.h"

gboolean sc_scene_find_structure(ScScene *scene, const ScScene *earlier, const ScJob *job, GError **error);
gboolean sc_scene_add_routes(ScScene *scene, GError **error);
/* Chooses the states that are shown, and where they lie. */
gboolean sc_scene_arrange(ScScene *scene, const ScJob *job, GError **error);
gboolean sc_scene_make_scales(ScScene *scene, GError **error);
void sc_scene_find_areas(ScScene *scene);

static inline gboolean sc_look_has_areas(const ScLook *look) {
    return look->show == SC_SHOW_REGIONS || sc_quantity_named(look->color_by) == SC_QUANTITY_REGION;
}
