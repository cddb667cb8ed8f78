#pragma once

#include <cairo.h>

#include "render/theme.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct {
    double x, y, width, height;
} ScBox;

/* How the mass of ordinary states and moves goes into a vector file. */
typedef enum { SC_BACKGROUND_AUTO, SC_BACKGROUND_VECTOR, SC_BACKGROUND_BITMAP } ScBackground;

/* In the order of the enum; NULL-terminated. */
extern const char *const sc_background_names[];

/* Where to draw and in what style. Lengths are points in a file and logical pixels on screen. */
typedef struct {
    cairo_t *cr;
    const ScTheme *theme;
    double text_size; /* Journals allow few sizes, so a figure uses only this one. */
    gboolean outlines;
    ScBackground background;
    double pixels_per_unit; /* Of a bitmap background. */
    gboolean on_screen;
    double max_text_size; /* Of text that grows with a board; 0 for any. */
    gboolean receding;    /* All is drawn pale. */
} ScCanvas;

#define SC_STROKES_PER_TEXT_SIZE 10

/* A dot is a round-ended stroke of this length, which takes a fifth of the bytes of a circle. Some viewers drop a
 * stroke of no length. */
#define SC_DOT_LENGTH 0.01

/* The width of an ordinary line. Marks and gaps are multiples of it, so they grow with the text. */
static inline double sc_canvas_stroke(const ScCanvas *canvas) {
    return canvas->text_size / SC_STROKES_PER_TEXT_SIZE;
}

/* Paler on a canvas that recedes. */
ScColor sc_canvas_shown_color(const ScCanvas *canvas, ScColor color);
void sc_canvas_color(const ScCanvas *canvas, ScColor color);

/* Strokes and clears the current path, with round ends and joins. */
void sc_canvas_draw_path(const ScCanvas *canvas, ScColor color, double width);
void sc_canvas_line(const ScCanvas *canvas, double x0, double y0, double x1, double y1, ScColor color, double width);
void sc_canvas_dot(const ScCanvas *canvas, double x, double y, ScColor color, double diameter);
void sc_canvas_fill_box(const ScCanvas *canvas, ScBox box, double corner_radius, ScColor color);

/* All zero is upright ink that hangs from its top left corner. */
typedef struct {
    double align_x, align_y; /* Which point of the text lies at (x, y): 0 is left or top, 1 right or bottom. */
    const ScColor *color;
    gboolean bold;
    gboolean halo;      /* A rim of paper, for text over a drawing. */
    double size;        /* 0 for the canvas's. */
    double max_width;   /* Wraps there; 0 for never. */
    gboolean ellipsize; /* Cuts at max_width instead. */
    guint max_lines;    /* Cuts after so many wrapped lines; 0 for never. */
    double angle;       /* Radians, clockwise, about (x, y). */
} ScTextStyle;

typedef struct {
    double width, height;
} ScSize;

/* `text` is plain text, never markup. The size is before any turning. `style` may be NULL. */
ScSize sc_canvas_measure(const ScCanvas *canvas, const char *text, const ScTextStyle *style);
ScSize sc_canvas_text(const ScCanvas *canvas, const char *text, double x, double y, const ScTextStyle *style);

/* A list such as "B down, H right" that wraps only at its commas, as far as that fits. The caller frees it. */
char *sc_keep_facts_whole(const char *list);

/* Fails, naming them, if text that was drawn on `cr` has letters that no installed font has. They show as boxes. */
gboolean sc_canvas_check_letters(cairo_t *cr, GError **error);

/* Finishes a PDF, SVG or EPS surface, which is when Cairo writes its numbers. */
void sc_canvas_finish_vectors(cairo_surface_t *surface);
