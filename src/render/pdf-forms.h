/* Puts a great many like lines or dots into a PDF as one form, which is a drawing of its own within the file. Cairo
 * takes about ten times as long for them, most of it to print and compress their numbers. They stay vectors. */
#pragma once

#include "render/pen.h"

/* Lets a PDF surface take forms. Its file is only right after sc_pdf_forms_complete. */
void sc_pdf_forms_allow(cairo_surface_t *surface);
gboolean sc_pdf_forms_are_allowed(cairo_t *cr);

/* `spots` holds an ScSpot for each dot, or two for each line. The nib's weight is ignored. */
void sc_pdf_form_draw(cairo_t *cr, const ScNib *nib, const GArray *spots);

/* Fills the box with an opaque image, which Cairo would take several times as long to compress. */
void sc_pdf_image_draw(cairo_t *cr, cairo_surface_t *image, ScBox box);

/* For the bytes that the finished surface has written. */
gboolean sc_pdf_forms_complete(cairo_surface_t *surface, GString *pdf, GError **error);
