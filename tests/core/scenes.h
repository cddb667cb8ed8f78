#pragma once

#include "render/scene.h"
#include "route/simulate.h"
#include "support/support.h"

#define CORRIDOR_BOARD ".B..CDEBFFCDEAAG.HI.JG.HI.JKKKI....."

/* With the simulated example routes. */
static inline ScScene *scene_of(const char *board, const ScLook *look) {
    g_autoptr(GError) error = NULL;
    g_autoptr(ScSpace) space = explore_board(board, NULL);
    g_autoptr(ScLayout) layout = sc_layout_new(space->graph, &(ScLayoutOptions){.spacing = 1}, NULL, NULL);
    g_autoptr(ScPlays) plays = sc_plays_simulate_examples(space, 1);
    g_autoptr(ScRoutes) routes = sc_routes_new(space, plays);
    ScScene *scene =
        sc_scene_new(&(ScSceneSource){.space = space, .layout = layout, .routes = routes}, look, NULL, NULL, &error);
    g_assert_no_error(error);
    return scene;
}
