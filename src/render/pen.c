#include "render/pen.h"

#include <math.h>

#include "render/pdf-forms.h"

/* Cairo intersects the parts of a path with each other, even for a PDF, so long paths are slow. */
#define MOST_PARTS_IN_PATH 64
/* Fewer ends of lines and dots than this are not worth a form in a PDF. */
#define FEWEST_SPOTS_IN_FORM 200
#define MAX_PIXELS 4e7

ScPen sc_pen_new(const ScCanvas *canvas, ScBox box, gboolean bitmap) {
    g_return_val_if_fail(canvas != NULL, (ScPen){0});

    ScPen pen = {.canvas = canvas, .box = box};
    if (!bitmap && sc_pdf_forms_are_allowed(canvas->cr))
        pen.held = g_array_new(FALSE, FALSE, sizeof(ScSpot));
    if (!bitmap || !(box.width > 0 && box.height > 0))
        return pen;

    pen.pixels_per_unit = fmin(canvas->pixels_per_unit, sqrt(MAX_PIXELS / box.width / box.height));
    const int width = (int)ceil(box.width * pen.pixels_per_unit);
    const int height = (int)ceil(box.height * pen.pixels_per_unit);
    pen.raster = sc_raster_new(width, height, canvas->theme->paper);
    return pen;
}

double sc_pen_most_bytes(double pixels) {
    return fmin(pixels, MAX_PIXELS) * (sizeof(guint32) + sizeof(float));
}

ScCanvas sc_pen_begin_ground(const ScPen *pen) {
    ScCanvas ground = *pen->canvas;
    if (!sc_pen_has_bitmap(pen))
        return ground;

    cairo_surface_mark_dirty(pen->raster.image);
    ground.cr = cairo_create(pen->raster.image);
    cairo_scale(ground.cr, pen->pixels_per_unit, pen->pixels_per_unit);
    cairo_translate(ground.cr, -pen->box.x, -pen->box.y);
    return ground;
}

void sc_pen_end_ground(const ScPen *pen, ScCanvas *ground) {
    if (!sc_pen_has_bitmap(pen))
        return;

    g_clear_pointer(&ground->cr, cairo_destroy);
    cairo_surface_flush(pen->raster.image);
}

/* Vectors are opaque, so lines get the shade that a bitmap has where two of them cross. */
static double vector_strength(const ScNib *nib) {
    if (nib->shape != SC_PEN_LINES)
        return 1;

    return MAX(2 * nib->weight / (1 + 2 * nib->weight), 0.3);
}

static ScColor vector_color(const ScPen *pen) {
    return sc_color_mix(pen->canvas->theme->paper, pen->nib.color, vector_strength(&pen->nib));
}

static void flush_vectors(const ScPen *pen) {
    cairo_t *cr = pen->canvas->cr;
    const ScNib *nib = &pen->nib;
    sc_canvas_color(pen->canvas, vector_color(pen));

    if (nib->shape == SC_PEN_LINES) {
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_line_width(cr, nib->size);
    } else {
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_width(cr, 2 * nib->size);
    }

    if (nib->shape == SC_PEN_SQUARES)
        cairo_fill(cr);
    else
        cairo_stroke(cr);
}

static void flush(ScPen *pen) {
    if (pen->n_pending == 0)
        return;

    if (!sc_pen_has_bitmap(pen))
        flush_vectors(pen);
    else if (pen->nib.shape == SC_PEN_LINES)
        sc_raster_paint_lines(&pen->raster, pen->nib.color);
    else
        sc_raster_paint_dots(&pen->raster);

    pen->n_pending = 0;
}

static void count_part_of_path(ScPen *pen) {
    pen->n_pending++;
    if (pen->n_pending == MOST_PARTS_IN_PATH)
        flush(pen);
}

static void add_line_to_path(ScPen *pen, ScSpot from, ScSpot to) {
    cairo_move_to(pen->canvas->cr, from.x, from.y);
    cairo_line_to(pen->canvas->cr, to.x, to.y);
    count_part_of_path(pen);
}

static void add_dot_to_path(ScPen *pen, ScSpot centre) {
    const ScNib *nib = &pen->nib;

    if (nib->shape == SC_PEN_SQUARES) {
        cairo_rectangle(pen->canvas->cr, centre.x - nib->size, centre.y - nib->size, 2 * nib->size, 2 * nib->size);
    } else {
        cairo_move_to(pen->canvas->cr, centre.x, centre.y);
        cairo_rel_line_to(pen->canvas->cr, SC_DOT_LENGTH, 0);
    }
    count_part_of_path(pen);
}

static void draw_held(ScPen *pen) {
    const ScSpot *spots = (const ScSpot *)pen->held->data;

    if (pen->held->len >= FEWEST_SPOTS_IN_FORM) {
        ScNib opaque = pen->nib;
        opaque.color = sc_canvas_shown_color(pen->canvas, vector_color(pen));
        sc_pdf_form_draw(pen->canvas->cr, &opaque, pen->held);
    } else if (pen->nib.shape == SC_PEN_LINES) {
        for (guint i = 0; i < pen->held->len; i += 2)
            add_line_to_path(pen, spots[i], spots[i + 1]);
    } else {
        for (guint i = 0; i < pen->held->len; i++)
            add_dot_to_path(pen, spots[i]);
    }

    g_array_set_size(pen->held, 0);
}

static void finish_nib(ScPen *pen) {
    if (pen->held)
        draw_held(pen);
    flush(pen);
}

static void paint_bitmap(const ScPen *pen) {
    cairo_t *cr = pen->canvas->cr;
    cairo_surface_mark_dirty(pen->raster.image);

    cairo_save(cr);
    cairo_translate(cr, pen->box.x, pen->box.y);
    cairo_scale(cr, 1 / pen->pixels_per_unit, 1 / pen->pixels_per_unit);

    cairo_rectangle(cr, 0, 0, pen->box.width * pen->pixels_per_unit, pen->box.height * pen->pixels_per_unit);
    if (sc_pdf_forms_are_allowed(cr) && pen->raster.pixels) {
        cairo_clip(cr);
        sc_pdf_image_draw(cr, pen->raster.image, (ScBox){.width = pen->raster.width, .height = pen->raster.height});
    } else {
        cairo_set_source_surface(cr, pen->raster.image, 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

void sc_pen_finish(ScPen *pen) {
    g_return_if_fail(pen != NULL);

    finish_nib(pen);
    g_clear_pointer(&pen->held, g_array_unref);
    if (!sc_pen_has_bitmap(pen))
        return;

    paint_bitmap(pen);
    sc_raster_clear(&pen->raster);
}

void sc_pen_use(ScPen *pen, ScNib nib) {
    g_return_if_fail(pen != NULL);

    finish_nib(pen);
    pen->nib = nib;

    static const ScTraceShape shapes[] = {
        [SC_PEN_LINES] = SC_TRACE_LINES, [SC_PEN_DISCS] = SC_TRACE_DISCS, [SC_PEN_SQUARES] = SC_TRACE_SQUARES};
    if (pen->trace)
        sc_trace_begin(pen->trace, shapes[nib.shape], vector_color(pen), nib.size);
}

static ScSpot to_pixels(const ScPen *pen, ScSpot spot) {
    return (ScSpot){(spot.x - pen->box.x) * pen->pixels_per_unit, (spot.y - pen->box.y) * pen->pixels_per_unit};
}

void sc_pen_line(ScPen *pen, ScSpot from, ScSpot to, double count) {
    if (pen->trace) {
        sc_trace_add(pen->trace, from);
        sc_trace_add(pen->trace, to);
        return;
    }

    if (!sc_box_clip(pen->box, &from, &to))
        return;

    if (sc_pen_has_bitmap(pen)) {
        sc_raster_line(&pen->raster, to_pixels(pen, from), to_pixels(pen, to), pen->nib.size * pen->pixels_per_unit,
                       pen->nib.weight * count);
        pen->n_pending = 1;
        return;
    }

    if (pen->held)
        g_array_append_vals(pen->held, (ScSpot[]){from, to}, 2);
    else
        add_line_to_path(pen, from, to);
}

void sc_pen_dot(ScPen *pen, ScSpot centre) {
    if (pen->trace) {
        sc_trace_add(pen->trace, centre);
        return;
    }

    const ScNib *nib = &pen->nib;
    if (!sc_box_holds(sc_box_inset(pen->box, -nib->size), centre))
        return;

    if (sc_pen_has_bitmap(pen)) {
        sc_raster_dot(&pen->raster, to_pixels(pen, centre), nib->size * pen->pixels_per_unit,
                      nib->shape == SC_PEN_SQUARES, nib->color, nib->weight);
        pen->n_pending = 1;
        return;
    }

    if (pen->held)
        g_array_append_val(pen->held, centre);
    else
        add_dot_to_path(pen, centre);
}
