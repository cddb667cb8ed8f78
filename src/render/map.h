/* The map of a level: a card for each region, and arrows for who went where. The scene must show the map. */
#pragma once

#include "render/scene.h"

/* Where the cards, arrows and labels lie, from (0, 0). It holds for one text size and language, and borrows its scene.
 */
typedef struct ScMap ScMap;

/* As wide as `room` if it can be, and then as low as it needs. A height of 0 stands for a page; any other is a
 * window's, whose proportions the map tries to fit. It only measures, and takes some tens of milliseconds. */
ScMap *sc_map_new(const ScCanvas *canvas, const ScScene *scene, ScSize room);
void sc_map_free(ScMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScMap, sc_map_free)

ScSize sc_map_size(const ScMap *map);
ScBox sc_map_card(const ScMap *map, guint region);

void sc_map_draw(const ScCanvas *canvas, const ScMap *map, ScSpot corner);

/* The ScKeys of its legend, which says which arrows are left out. */
GArray *sc_map_keys(const ScMap *map, const ScCanvas *canvas);

/* What happened on the level, in two or three translated sentences with numbers. The caller frees them. */
char *sc_map_finding(const ScScene *scene);

/* A card and its arrows in translated words, for a screen reader. The caller frees them. */
char *sc_map_describe_region(const ScScene *scene, guint region);
