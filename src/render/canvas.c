#include "render/canvas.h"

#include <pango/pangocairo.h>

const char *const sc_background_names[] = {"auto", "vector", "bitmap", NULL};

static const ScTextStyle plain;

void sc_canvas_color(const ScCanvas *canvas, ScColor color) {
    cairo_set_source_rgb(canvas->cr, color.red, color.green, color.blue);
}

void sc_canvas_draw_path(const ScCanvas *canvas, ScColor color, double width) {
    sc_canvas_color(canvas, color);
    cairo_set_line_width(canvas->cr, width);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(canvas->cr);
}

void sc_canvas_line(const ScCanvas *canvas, double x0, double y0, double x1, double y1, ScColor color, double width) {
    cairo_move_to(canvas->cr, x0, y0);
    cairo_line_to(canvas->cr, x1, y1);
    sc_canvas_draw_path(canvas, color, width);
}

void sc_canvas_fill_box(const ScCanvas *canvas, ScBox box, double corner_radius, ScColor color) {
    const double radius = MIN(corner_radius, MIN(box.width, box.height) / 2);
    const double left = box.x + radius, right = box.x + box.width - radius;
    const double top = box.y + radius, bottom = box.y + box.height - radius;
    cairo_new_path(canvas->cr);
    cairo_arc(canvas->cr, right, top, radius, -G_PI_2, 0);
    cairo_arc(canvas->cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(canvas->cr, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(canvas->cr, left, top, radius, G_PI, 3 * G_PI_2);
    sc_canvas_color(canvas, color);
    cairo_fill(canvas->cr);
}

/* Without hinting, a text has the same size in a preview, a bitmap and a vector file. */
static PangoContext *new_unhinted_context(void) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

static PangoLayout *lay_out(const ScCanvas *canvas, const char *text, const ScTextStyle *style) {
    PangoContext *context = new_unhinted_context();
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Arial, Liberation Sans, Sans");
    pango_font_description_set_absolute_size(font, (style->size > 0 ? style->size : canvas->text_size) * PANGO_SCALE);
    pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_alignment(layout, (PangoAlignment)(2 * style->align_x));
    if (style->max_width > 0) {
        pango_layout_set_width(layout, pango_units_from_double(style->max_width));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout, style->ellipsize ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    }
    return layout;
}

static ScBox extents(PangoLayout *layout) {
    PangoRectangle logical;
    pango_layout_get_extents(layout, NULL, &logical);
    return (ScBox){pango_units_to_double(logical.x), pango_units_to_double(logical.y),
                   pango_units_to_double(logical.width), pango_units_to_double(logical.height)};
}

ScSize sc_canvas_measure(const ScCanvas *canvas, const char *text, const ScTextStyle *style) {
    g_autoptr(PangoLayout) layout = lay_out(canvas, text, style ? style : &plain);
    const ScBox box = extents(layout);
    return (ScSize){box.width, box.height};
}

ScSize sc_canvas_text(const ScCanvas *canvas, const char *text, double x, double y, const ScTextStyle *style) {
    style = style ? style : &plain;
    cairo_t *cr = canvas->cr;
    g_autoptr(PangoLayout) layout = lay_out(canvas, text, style);
    const ScBox box = extents(layout);
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, style->angle);
    cairo_translate(cr, -box.x - box.width * style->align_x, -box.y - box.height * style->align_y);
    cairo_new_path(cr);
    if (style->halo) {
        pango_cairo_layout_path(cr, layout);
        sc_canvas_draw_path(canvas, canvas->theme->paper, 2.5 * sc_canvas_stroke(canvas));
    }
    sc_canvas_color(canvas, style->color ? *style->color : canvas->theme->ink);
    if (canvas->outlines) {
        pango_cairo_layout_path(cr, layout);
        cairo_fill(cr);
    } else {
        pango_cairo_show_layout(cr, layout);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
    return (ScSize){box.width, box.height};
}
