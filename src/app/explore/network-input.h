/* The pointer, touch and keys on a network: they move its viewport and its cursor. */
#pragma once

#include "app/explore/annotation-layer.h"
#include "app/explore/cursor.h"
#include "app/explore/viewport.h"

/* Adds controllers to the viewport's widget. The viewport and the cursor must last as long as that does. */
void sc_network_input_attach(ScViewport *viewport, ScAnnotationLayer *annotations, ScCursor *cursor);
