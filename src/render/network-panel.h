#pragma once

#include "render/page.h"
#include "render/scene.h"

/* Spares a panel that is drawn again the search for its map's layout. It begins as zeros, and serves one scene on one
 * thread. */
typedef struct {
    struct ScMap *map;
    double width, text_size;
} ScKeptMap;

void sc_kept_map_clear(ScKeptMap *kept);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScKeptMap, sc_kept_map_clear)

/* A network for a page: its pinned boards above it, and its legend and a note on its conventions below. */
typedef struct {
    ScScene *scene;
    ScBounds crop; /* The part of the layout to show. */
    gboolean cropped;
    gboolean hide_note;
    ScKeptMap *kept_map; /* May be NULL. */
} ScNetworkPanel;

/* The panel borrows the network. */
ScPanel sc_network_panel(const ScNetworkPanel *network);

/* Where a panel that is drawn in this box puts one side of its network. Not for a map, a summary or strategies. */
ScCamera sc_network_panel_camera(const ScNetworkPanel *panel, const ScCanvas *canvas, ScBox box, guint side);

/* What the note says: the level, its size, its routes and the conventions. */
char *sc_scene_describe(const ScScene *scene);
