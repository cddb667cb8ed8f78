/* A bitmap for millions of small lines and dots, which Cairo would take minutes to draw. Lengths are pixels. */
#pragma once

#include "render/camera.h"

typedef struct {
    int width, height;
    cairo_surface_t *image;
    guint32 *pixels;
    float *density;       /* The lines since the last sc_raster_paint_lines. */
    GArray *lines, *dots; /* Those that are yet to be drawn. */
} ScRaster;

ScRaster sc_raster_new(int width, int height, ScColor ground);
void sc_raster_clear(ScRaster *raster);

/* Adds `weight` to the density along a line whose ends are inside the bitmap. */
void sc_raster_line(ScRaster *raster, ScSpot from, ScSpot to, double width, double weight);

/* Brings the density up to date. */
void sc_raster_add_up_lines(ScRaster *raster);

/* Paints the density: faint under a weight of 1, and nearing `color` as more lines cross. */
void sc_raster_paint_lines(ScRaster *raster, ScColor color);

/* The dot is in the bitmap after sc_raster_paint_dots, at the latest. */
void sc_raster_dot(ScRaster *raster, ScSpot centre, double radius, gboolean square, ScColor color, double opacity);
void sc_raster_paint_dots(ScRaster *raster);
