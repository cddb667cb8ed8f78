/* The pinned boards, traps and labels over a network, which the user can move. They are tied to its first side. */
#pragma once

#include "app/explore/cursor.h"
#include "app/explore/viewport.h"
#include "render/annotations.h"

typedef struct ScAnnotationLayer ScAnnotationLayer;

/* It borrows both. */
ScAnnotationLayer *sc_annotation_layer_new(ScViewport *viewport, ScCursor *cursor);
void sc_annotation_layer_free(ScAnnotationLayer *self);

/* The ScAnnotations where they now lie; none without a scene. They are the layer's, until its next call. */
const GArray *sc_annotation_layer_list(ScAnnotationLayer *self);

void sc_annotation_layer_snapshot(ScAnnotationLayer *self, GtkSnapshot *snapshot);

gboolean sc_annotation_layer_covers(ScAnnotationLayer *self, ScSpot spot);

/* Takes hold of the one at the spot and selects its state. FALSE if there is none. */
gboolean sc_annotation_layer_grab(ScAnnotationLayer *self, ScSpot spot);

/* The offset is from where it was grabbed. A board that is dropped above the network goes back into the row there. */
void sc_annotation_layer_drag(ScAnnotationLayer *self, ScSpot offset);
void sc_annotation_layer_drop(ScAnnotationLayer *self);

/* For the keyboard: selects the state of the next or previous one. */
void sc_annotation_layer_choose(ScAnnotationLayer *self, int direction);

/* These act on the selected state's annotation, and are FALSE if it has none. The offset is in text sizes. */
gboolean sc_annotation_layer_nudge(ScAnnotationLayer *self, ScSpot offset);
gboolean sc_annotation_layer_put_back(ScAnnotationLayer *self);
