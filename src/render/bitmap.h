/* An image as the bytes of a PNG or a TIFF file: 8-bit RGB, compressed without loss, and with its resolution. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Writes three bytes for each pixel of the row: red, green and blue. */
void sc_bitmap_copy_row(cairo_surface_t *image, int y, guint8 *row);

/* `image` is an opaque image surface, and `out` is empty. */
gboolean sc_bitmap_encode_png(cairo_surface_t *image, guint dpi, GString *out, GError **error);

/* With LZW, which is what journals ask for. */
gboolean sc_bitmap_encode_tiff(cairo_surface_t *image, guint dpi, GString *out, GError **error);
