#include "render/pen.h"

#include <math.h>

/* Cairo intersects the parts of a path with each other, even for a PDF, so long paths are slow. */
#define BATCH 64
#define MAX_PIXELS 4e7

ScPen sc_pen_new(const ScCanvas *canvas, ScBox box, gboolean bitmap) {
    ScPen pen = {canvas, box};
    if (bitmap && box.width > 0 && box.height > 0) {
        pen.pixels_per_unit = fmin(canvas->pixels_per_unit, sqrt(MAX_PIXELS / box.width / box.height));
        pen.raster = sc_raster_new((int)ceil(box.width * pen.pixels_per_unit),
                                   (int)ceil(box.height * pen.pixels_per_unit), canvas->theme->paper);
    }
    return pen;
}

double sc_pen_most_bytes(double pixels) {
    return fmin(pixels, MAX_PIXELS) * (sizeof(guint32) + sizeof(float));
}

static void flush_vectors(const ScPen *pen) {
    cairo_t *cr = pen->canvas->cr;
    const ScNib *nib = &pen->nib;
    const gboolean lines = nib->shape == SC_PEN_LINES;
    /* The shade that a bitmap has where a few lines cross. */
    const double strength = lines ? 2 * nib->weight / (1 + 2 * nib->weight) : 1;
    sc_canvas_color(pen->canvas, sc_color_mix(pen->canvas->theme->paper, nib->color, MAX(strength, 0.3)));
    cairo_set_line_cap(cr, lines ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, lines ? nib->size : 2 * nib->size);
    if (nib->shape == SC_PEN_SQUARES)
        cairo_fill(cr);
    else
        cairo_stroke(cr);
}

static void flush(ScPen *pen) {
    if (pen->pending > 0 && !pen->raster.image)
        flush_vectors(pen);
    else if (pen->pending > 0)
        sc_raster_develop(&pen->raster, pen->nib.color);
    pen->pending = 0;
}

void sc_pen_finish(ScPen *pen) {
    cairo_t *cr = pen->canvas->cr;
    flush(pen);
    if (!pen->raster.image)
        return;
    cairo_surface_mark_dirty(pen->raster.image);
    cairo_save(cr);
    cairo_translate(cr, pen->box.x, pen->box.y);
    cairo_scale(cr, 1 / pen->pixels_per_unit, 1 / pen->pixels_per_unit);
    cairo_set_source_surface(cr, pen->raster.image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_rectangle(cr, 0, 0, pen->box.width * pen->pixels_per_unit, pen->box.height * pen->pixels_per_unit);
    cairo_fill(cr);
    cairo_restore(cr);
    sc_raster_clear(&pen->raster);
}

void sc_pen_use(ScPen *pen, ScNib nib) {
    flush(pen);
    pen->nib = nib;
}

static ScSpot to_pixels(const ScPen *pen, ScSpot spot) {
    return (ScSpot){(spot.x - pen->box.x) * pen->pixels_per_unit, (spot.y - pen->box.y) * pen->pixels_per_unit};
}

void sc_pen_line(ScPen *pen, ScSpot from, ScSpot to, double count) {
    if (!sc_box_clip(pen->box, &from, &to))
        return;
    if (pen->raster.image) {
        sc_raster_line(&pen->raster, to_pixels(pen, from), to_pixels(pen, to), pen->nib.size * pen->pixels_per_unit,
                       pen->nib.weight * count);
        pen->pending = 1;
        return;
    }
    cairo_move_to(pen->canvas->cr, from.x, from.y);
    cairo_line_to(pen->canvas->cr, to.x, to.y);
    if (++pen->pending == BATCH)
        flush(pen);
}

void sc_pen_dot(ScPen *pen, ScSpot centre) {
    const ScNib *nib = &pen->nib;
    if (!sc_box_holds(sc_box_inset(pen->box, -nib->size), centre))
        return;
    if (pen->raster.image) {
        sc_raster_dot(&pen->raster, to_pixels(pen, centre), nib->size * pen->pixels_per_unit,
                      nib->shape == SC_PEN_SQUARES, nib->color, nib->weight);
        return;
    }
    if (nib->shape == SC_PEN_SQUARES) {
        cairo_rectangle(pen->canvas->cr, centre.x - nib->size, centre.y - nib->size, 2 * nib->size, 2 * nib->size);
    } else {
        /* A round-ended stroke takes a fifth of the bytes of a circle. Some viewers drop one of no length. */
        cairo_move_to(pen->canvas->cr, centre.x, centre.y);
        cairo_rel_line_to(pen->canvas->cr, 0.01, 0);
    }
    if (++pen->pending == BATCH)
        flush(pen);
}
