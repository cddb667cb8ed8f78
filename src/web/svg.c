#include "web/svg.h"

#include <cairo-svg.h>

#include "render/svg-ids.h"
#include "web/data.h"

static cairo_status_t append(gpointer out, const unsigned char *bytes, unsigned int length) {
    g_string_append_len(out, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static char *draw_svg(ScSize size, ScCanvas canvas, ScWebDraw draw, gconstpointer data) {
    GString *svg = g_string_new(NULL);
    g_autoptr(cairo_surface_t) surface = cairo_svg_surface_create_for_stream(append, svg, size.width, size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);

    g_autoptr(cairo_t) cr = cairo_create(surface);
    canvas.cr = cr;
    draw(&canvas, data);
    sc_canvas_finish_vectors(surface);

    sc_svg_renumber(svg);
    return g_string_free(svg, FALSE);
}

void sc_web_put_picture(GString *out, const char *name, ScSize size, double text_size, ScWebDraw draw,
                        gconstpointer data) {
    g_return_if_fail(out != NULL && draw != NULL);

    ScCanvas canvas = {.theme = &sc_theme_light, .text_size = text_size, .background = SC_BACKGROUND_VECTOR};
    g_autofree char *light = draw_svg(size, canvas, draw, data);
    canvas.theme = &sc_theme_dark;
    g_autofree char *dark = draw_svg(size, canvas, draw, data);

    sc_web_open(out, name, '{');
    sc_web_put_real(out, "width", size.width);
    sc_web_put_real(out, "height", size.height);
    sc_web_put_text(out, "light", light);
    sc_web_put_text(out, "dark", dark);
    sc_web_close(out, '}');
}
