#include "render/canvas.h"

#include <pango/pangocairo.h>

#include "base/error.h"
#include "base/i18n.h"

enum { MOST_LETTERS_NAMED = 24, MOST_KEPT_LAYOUTS = 1000 };

#define RECEDING_STRENGTH 0.36

const char *const sc_background_names[] = {"auto", "vector", "bitmap", NULL};

static const ScTextStyle plain;

/* A Cairo context keeps under this key a GString of the letters that it could not draw, each once. */
static const cairo_user_data_key_t missing_letters_key;

ScColor sc_canvas_shown_color(const ScCanvas *canvas, ScColor color) {
    return canvas->receding ? sc_color_mix(canvas->theme->paper, color, RECEDING_STRENGTH) : color;
}

void sc_canvas_color(const ScCanvas *canvas, ScColor color) {
    color = sc_canvas_shown_color(canvas, color);
    cairo_set_source_rgb(canvas->cr, color.red, color.green, color.blue);
}

void sc_canvas_draw_path(const ScCanvas *canvas, ScColor color, double width) {
    g_return_if_fail(canvas != NULL);

    sc_canvas_color(canvas, color);
    cairo_set_line_width(canvas->cr, width);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(canvas->cr);
}

void sc_canvas_line(const ScCanvas *canvas, double x0, double y0, double x1, double y1, ScColor color, double width) {
    g_return_if_fail(canvas != NULL);

    cairo_move_to(canvas->cr, x0, y0);
    cairo_line_to(canvas->cr, x1, y1);
    sc_canvas_draw_path(canvas, color, width);
}

void sc_canvas_dot(const ScCanvas *canvas, double x, double y, ScColor color, double diameter) {
    sc_canvas_line(canvas, x, y, x + SC_DOT_LENGTH, y, color, diameter);
}

void sc_canvas_fill_box(const ScCanvas *canvas, ScBox box, double corner_radius, ScColor color) {
    g_return_if_fail(canvas != NULL);

    const double radius = MIN(corner_radius, MIN(box.width, box.height) / 2);
    const double left = box.x + radius;
    const double right = box.x + box.width - radius;
    const double top = box.y + radius;
    const double bottom = box.y + box.height - radius;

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

static double size_of(const ScCanvas *canvas, const ScTextStyle *style) {
    if (style->size <= 0)
        return canvas->text_size;
    if (canvas->max_text_size > 0)
        return MIN(style->size, canvas->max_text_size);

    return style->size;
}

static PangoAlignment alignment_of(const ScTextStyle *style) {
    if (style->align_x >= 1)
        return PANGO_ALIGN_RIGHT;
    if (style->align_x >= 0.5)
        return PANGO_ALIGN_CENTER;

    return PANGO_ALIGN_LEFT;
}

static PangoLayout *new_layout(const ScCanvas *canvas, const char *text, const ScTextStyle *style) {
    PangoContext *context = new_unhinted_context();
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);

    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Arial, Liberation Sans, Sans");
    pango_font_description_set_absolute_size(font, size_of(canvas, style) * PANGO_SCALE);
    pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);

    pango_layout_set_text(layout, text, -1);
    pango_layout_set_alignment(layout, alignment_of(style));
    if (style->max_width > 0) {
        pango_layout_set_width(layout, pango_units_from_double(style->max_width));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout, style->ellipsize ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    }

    if (style->max_lines > 0) {
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        pango_layout_set_height(layout, -(int)style->max_lines);
    }

    return layout;
}

/* A figure measures each of its texts many times before it draws it, and shaping is slow. So each thread keeps its
 * latest layouts, by all that they depend on. */
static PangoLayout *lay_out(const ScCanvas *canvas, const char *text, const ScTextStyle *style) {
    static GPrivate kept_of_thread = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);

    GHashTable *kept = g_private_get(&kept_of_thread);
    if (!kept) {
        kept = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_object_unref);
        g_private_set(&kept_of_thread, kept);
    }

    const double shape[] = {size_of(canvas, style), style->bold,      alignment_of(style),
                            style->max_width,       style->ellipsize, style->max_lines};
    GString *description = g_string_append(g_string_new_len((const char *)shape, sizeof shape), text);
    g_autoptr(GBytes) key = g_string_free_to_bytes(description);

    PangoLayout *layout = g_hash_table_lookup(kept, key);
    if (!layout) {
        if (g_hash_table_size(kept) >= MOST_KEPT_LAYOUTS)
            g_hash_table_remove_all(kept);

        layout = new_layout(canvas, text, style);
        g_hash_table_insert(kept, g_steal_pointer(&key), layout);
    }

    return g_object_ref(layout);
}

static ScBox extents(PangoLayout *layout) {
    PangoRectangle logical;
    pango_layout_get_extents(layout, NULL, &logical);

    return (ScBox){
        .x = pango_units_to_double(logical.x),
        .y = pango_units_to_double(logical.y),
        .width = pango_units_to_double(logical.width),
        .height = pango_units_to_double(logical.height),
    };
}

ScSize sc_canvas_measure(const ScCanvas *canvas, const char *text, const ScTextStyle *style) {
    g_return_val_if_fail(canvas != NULL && text != NULL, (ScSize){0});

    g_autoptr(PangoLayout) layout = lay_out(canvas, text, style ? style : &plain);
    const ScBox box = extents(layout);
    return (ScSize){box.width, box.height};
}

static void free_letters(void *letters) {
    g_string_free(letters, TRUE);
}

static void note_missing_letter(cairo_t *cr, gunichar letter) {
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS)
        return;

    GString *letters = cairo_get_user_data(cr, &missing_letters_key);
    if (!letters) {
        letters = g_string_new(NULL);
        cairo_set_user_data(cr, &missing_letters_key, letters, free_letters);
    }

    if (!g_utf8_strchr(letters->str, -1, letter))
        g_string_append_unichar(letters, letter);
}

/* Pango gives a letter without a glyph its own code, with a flag. */
static void note_missing_letters(cairo_t *cr, PangoLayout *layout) {
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
        for (const GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;

            for (int i = 0; i < glyphs->num_glyphs; i++) {
                const PangoGlyph glyph = glyphs->glyphs[i].glyph;
                if (glyph & PANGO_GLYPH_UNKNOWN_FLAG && glyph != PANGO_GLYPH_INVALID_INPUT)
                    note_missing_letter(cr, glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
            }
        }
}

gboolean sc_canvas_check_letters(cairo_t *cr, GError **error) {
    g_return_val_if_fail(cr, FALSE);

    const GString *letters = cairo_get_user_data(cr, &missing_letters_key);
    if (!letters)
        return TRUE;

    /* The numbers are for a terminal that lacks the same fonts. */
    g_autoptr(GString) list = g_string_new(NULL);
    const char *c = letters->str;
    for (guint named = 0; *c && named < MOST_LETTERS_NAMED; named++, c = g_utf8_next_char(c)) {
        const gunichar letter = g_utf8_get_char(c);
        if (g_unichar_isprint(letter))
            g_string_append_unichar(g_string_append_c(list, ' '), letter);
        g_string_append_printf(list, " (U+%04X)", letter);
    }

    if (*c)
        g_string_append(list, " …");

    return sc_fail(error, SC_ERROR_INPUT,
                   N_("no installed font has these letters of the figure:%s; install one that does, such as Noto"),
                   list->str);
}

ScSize sc_canvas_text(const ScCanvas *canvas, const char *text, double x, double y, const ScTextStyle *style) {
    g_return_val_if_fail(canvas != NULL && text != NULL, (ScSize){0});

    if (!style)
        style = &plain;

    cairo_t *cr = canvas->cr;
    g_autoptr(PangoLayout) layout = lay_out(canvas, text, style);
    const ScBox box = extents(layout);
    note_missing_letters(cr, layout);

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

char *sc_keep_facts_whole(const char *list) {
    g_return_val_if_fail(list != NULL, NULL);

    /* A longer part is a user's own words. */
    enum { LONGEST_FACT = 12 };
    g_auto(GStrv) facts = g_strsplit(list, ", ", -1);

    for (char **fact = facts; *fact; fact++) {
        if (g_utf8_strlen(*fact, -1) > LONGEST_FACT)
            continue;

        g_auto(GStrv) words = g_strsplit(*fact, " ", -1);
        g_free(*fact);
        *fact = g_strjoinv("\u00a0", words);
    }

    /* A word joiner keeps a range such as 2–5 on one line. */
    g_autofree char *joined = g_strjoinv(", ", facts);
    g_auto(GStrv) sides = g_strsplit(joined, "–", -1);
    return g_strjoinv("–\u2060", sides);
}

/* Cairo asks localeconv for the decimal mark that it must replace, and all threads share that answer. Beside a thread
 * that writes English, one in a German locale would leave a comma in its file, and so break it. */
void sc_canvas_finish_vectors(cairo_surface_t *surface) {
    g_return_if_fail(surface != NULL);

    g_auto(ScEnglish) english = sc_english();
    cairo_surface_finish(surface);
}
