/* The signs that a network and its legend share. */
#pragma once

#include "render/camera.h"

typedef enum {
    SC_MARK_DISC,
    SC_MARK_SQUARE,
    SC_MARK_TRIANGLE,
    SC_MARK_DIAMOND,
    SC_MARK_CROSS,
    SC_MARK_RING,
} ScMark;

/* With a rim of paper that sets it off from what is under it. */
void sc_mark_draw(const ScCanvas *canvas, ScMark mark, ScSpot at, double radius, ScColor color);

/* A head whose tip lies at `tip`, on a line that comes from `from`. */
void sc_mark_head(const ScCanvas *canvas, ScSpot from, ScSpot tip, ScSize size, ScColor color);

/* A disc with one digit in it. */
#define SC_NUMBERED_RADIUS 0.62 /* In text sizes. */
void sc_mark_numbered(const ScCanvas *canvas, ScSpot at, const char *number, ScColor color);

/* One move of the `series`-th highlighted route. It bends to its right, so that a move and its undoing stay apart. */
void sc_mark_arrow(const ScCanvas *canvas, ScSpot from, ScSpot to, guint series);
#define SC_ARROW_WIDTH 1.4 /* In strokes. */
ScColor sc_mark_arrow_color(const ScTheme *theme, guint series);
