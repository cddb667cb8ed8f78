/* What the writers of a figure's data share. The data are a FigureData of figure.d.ts. */
#pragma once

#include "render/network-panel.h"

/* In CSS pixels. */
#define SC_WEB_TEXT_SIZE 13.0

/* The states that a page holds, which it numbers in the order of their nodes. */
typedef struct {
    GArray *nodes;   /* ScNode */
    gint32 *numbers; /* For each node of the space; -1 if it is left out. */
} ScHeldStates;

static inline gint32 sc_held_number(const ScHeldStates *held, ScNode node) {
    return node == SC_NO_NODE ? -1 : held->numbers[node];
}

/* figure-network.c */
void sc_web_put_network(GString *out, const ScNetworkPanel *network, const ScHeldStates *held);

/* figure-pictures.c. `map` is a scene that has one. */
void sc_web_put_pictures(GString *out, const ScScene *scene, const ScScene *map, const ScHeldStates *held);

/* figure-names.c */

/* Stands in for a scene's routes, with pseudonyms. It borrows all else. */
typedef struct {
    ScPlays plays;
    ScRoutes routes;
    ScAttempt *attempts;
    GStringChunk *texts;
} ScDisguise;

/* Stays empty if the routes show no ids. They may be NULL. */
gboolean sc_disguise_init(ScDisguise *disguise, const ScRoutes *routes, GError **error);
void sc_disguise_clear(ScDisguise *disguise);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScDisguise, sc_disguise_clear)

/* A shallow copy of the scene, good for reading while both it and the disguise live. */
ScScene sc_disguise_scene(ScDisguise *disguise, const ScScene *scene);
