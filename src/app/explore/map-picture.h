/* A scene's map, laid out and drawn into a texture away from the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "render/scene.h"

typedef struct {
    ScScene *scene;
    ScCanvas style;
    ScSize room; /* That it is laid out for. */
    ScSize area; /* That it is scaled down to, if it is larger. */
    double zoom; /* Of that scale. */

    /* The results. */
    ScSize size;
    GArray *cards; /* ScBox, for each region */
    GArray *keys;  /* ScKey */
    GdkTexture *texture;
} ScMapPicture;

/* Makes the results. Safe on any thread. */
void sc_map_picture_draw(ScMapPicture *picture);
void sc_map_picture_clear(ScMapPicture *picture);

/* The scale at which all of it fits into `area`; at most 1. */
double sc_map_picture_fit(const ScMapPicture *picture, ScSize area);

static inline ScBox sc_map_picture_card(const ScMapPicture *picture, guint region) {
    return g_array_index(picture->cards, ScBox, region);
}

/* The nearest card in a direction, or `from` if none lies that way. */
guint sc_map_picture_card_towards(const ScMapPicture *picture, guint from, ScSpot direction);
