/* Keeps labels apart: what is taken on a canvas, and the search for a free place. */
#pragma once

#include "render/camera.h"

typedef struct {
    ScBox bounds;  /* A free place lies within them. */
    GArray *boxes; /* ScBox */
    GArray *ends;  /* ScSpot: two for each line. */
} ScRoom;

ScRoom sc_room_new(ScBox bounds);
void sc_room_clear(ScRoom *room);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScRoom, sc_room_clear)

void sc_room_take(ScRoom *room, ScBox box);
void sc_room_take_line(ScRoom *room, ScSpot from, ScSpot to);
gboolean sc_room_is_free(const ScRoom *room, ScBox box);

/* Moves the box to the nearest free place round its middle, in steps, up to `reach` away, and takes that.
 * FALSE if there is none. */
gboolean sc_room_claim_near(ScRoom *room, ScBox *box, double step, double reach);
