/* Draws a great many like lines and dots inside a box, as vectors or into one bitmap. */
#pragma once

#include "render/raster.h"
#include "render/trace.h"

typedef enum { SC_PEN_LINES, SC_PEN_DISCS, SC_PEN_SQUARES } ScPenShape;

typedef struct {
    ScPenShape shape;
    ScColor color;
    double size;   /* A line's width, or a dot's radius. */
    double weight; /* A line's density, or a dot's opacity. Vectors are opaque, and only get paler. */
} ScNib;

typedef struct {
    const ScCanvas *canvas;
    ScBox box;
    ScRaster raster;
    double pixels_per_unit; /* 0 for vectors. */
    ScNib nib;
    guint n_pending; /* Lines and dots that are not yet painted. */
    GArray *held;    /* ScSpot: for a PDF, the shapes of this nib, until it is known how many they are. */
    GArray *trace;   /* If set, it gets the shapes, and nothing is drawn. */
} ScPen;

/* A bitmap covers all that was in the box. */
ScPen sc_pen_new(const ScCanvas *canvas, ScBox box, gboolean bitmap);

static inline gboolean sc_pen_has_bitmap(const ScPen *pen) {
    return pen->raster.image != NULL;
}

/* The memory that it takes at most on a page of so many pixels. */
double sc_pen_most_bytes(double pixels);

/* A canvas for what lies under all that the pen draws, until it is ended. */
ScCanvas sc_pen_begin_ground(const ScPen *pen);
void sc_pen_end_ground(const ScPen *pen, ScCanvas *ground);

/* Puts everything on the canvas. */
void sc_pen_finish(ScPen *pen);

void sc_pen_use(ScPen *pen, ScNib nib);

/* In a bitmap, one line may stand for `count` like ones. */
void sc_pen_line(ScPen *pen, ScSpot from, ScSpot to, double count);
void sc_pen_dot(ScPen *pen, ScSpot centre);
