/* Cairo has no call that adds ready-made content to a PDF, but it copies the data of a JPEG image into the file unread.
 * So an object travels as an image of one pixel, whose data are a JPEG header and then the object's own dictionary and
 * compressed content. Afterwards the image's dictionary and that header are overwritten with spaces, which leaves every
 * offset in the file as it was. A page calls up forms and images in the same way. */
#include "render/pdf-forms.h"

#include <math.h>

#include "base/compress.h"
#include "base/error.h"
#include "render/bitmap.h"

/* A form's coordinates are whole steps of this many to the point. That is 0.011 mm. */
#define STEPS_PER_POINT 32.0

/* Viewers are slow on long paths. */
enum { MOST_PARTS_IN_PATH = 64, LONGEST_PART = 64 };

/* The start of a grey JPEG of one pixel, and then words to find it by. */
static const char header[] = "\xff\xd8\xff\xc0\x00\x0b\x08\x00\x01\x00\x01\x01\x01\x11\x00"
                             "Statescape: the real object follows.";
enum { HEADER_LENGTH = sizeof header - 1 };

/* A surface keeps under this key how many forms it has, in a guint. */
static const cairo_user_data_key_t count_key;

void sc_pdf_forms_allow(cairo_surface_t *surface) {
    g_return_if_fail(surface != NULL);

    if (cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS)
        cairo_surface_set_user_data(surface, &count_key, g_new0(guint, 1), g_free);
}

gboolean sc_pdf_forms_are_allowed(cairo_t *cr) {
    return cr && cairo_surface_get_user_data(cairo_get_target(cr), &count_key);
}

/* The content */

/* These write at `out`, and return where the text ends. */
static char *put_number(char *out, guint number) {
    guint n_digits = 1;
    for (guint rest = number; rest >= 10; rest /= 10)
        n_digits++;

    for (guint i = n_digits; i-- > 0; number /= 10)
        out[i] = (char)('0' + number % 10);
    return out + n_digits;
}

static guint to_steps(double points) {
    return (guint)lrint(points * STEPS_PER_POINT);
}

/* `after_x` parts the two numbers. */
static char *put_spot(char *out, ScSpot spot, ScSpot origin, const char *after_x) {
    out = stpcpy(put_number(out, to_steps(spot.x - origin.x)), after_x);
    return put_number(out, to_steps(spot.y - origin.y));
}

static char *put_line(char *out, ScSpot from, ScSpot to, ScSpot origin) {
    out = stpcpy(put_spot(out, from, origin, " "), " m ");
    return stpcpy(put_spot(out, to, origin, " "), " l\n");
}

/* Three tenths of a step are about SC_DOT_LENGTH. */
static char *put_disc(char *out, ScSpot centre, ScSpot origin) {
    out = stpcpy(put_spot(out, centre, origin, " "), " m ");
    return stpcpy(put_spot(out, centre, origin, ".3 "), " l\n");
}

static char *put_square(char *out, ScSpot centre, double radius, ScSpot origin) {
    out = stpcpy(put_spot(out, (ScSpot){centre.x - radius, centre.y - radius}, origin, " "), " ");
    return stpcpy(put_spot(out, (ScSpot){2 * radius, 2 * radius}, (ScSpot){0}, " "), " re\n");
}

static void append_real(GString *out, double number, const char *after) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%.9f", number));
    g_string_append(out, after);
}

/* An image fills the unit square, with y upwards. The steps count from the box's top left corner. */
static void append_style(GString *out, const ScNib *nib, ScBox box) {
    append_real(out, 1 / (box.width * STEPS_PER_POINT), " 0 0 ");
    append_real(out, -1 / (box.height * STEPS_PER_POINT), " 0 1 cm\n");

    append_real(out, nib->color.red, " ");
    append_real(out, nib->color.green, " ");
    append_real(out, nib->color.blue, nib->shape == SC_PEN_SQUARES ? " rg\n" : " RG\n");

    if (nib->shape == SC_PEN_LINES)
        append_real(out, nib->size * STEPS_PER_POINT, " w 0 J [] 0 d\n");
    else
        append_real(out, 2 * nib->size * STEPS_PER_POINT, " w 1 J [] 0 d\n");
}

static GString *write_content(const ScNib *nib, const GArray *spots, ScBox box) {
    const ScSpot *all = (const ScSpot *)spots->data;
    const ScSpot origin = {box.x, box.y};
    const gsize n_parts = nib->shape == SC_PEN_LINES ? spots->len / 2 : spots->len;

    GString *content = g_string_new(NULL);
    append_style(content, nib, box);

    const gsize style_length = content->len;
    g_string_set_size(content, style_length + n_parts * LONGEST_PART);
    char *out = content->str + style_length;

    for (gsize i = 0; i < n_parts; i++) {
        if (nib->shape == SC_PEN_LINES)
            out = put_line(out, all[2 * i], all[2 * i + 1], origin);
        else if (nib->shape == SC_PEN_DISCS)
            out = put_disc(out, all[i], origin);
        else
            out = put_square(out, all[i], nib->size, origin);

        if ((i + 1) % MOST_PARTS_IN_PATH == 0 || i + 1 == n_parts)
            out = stpcpy(out, nib->shape == SC_PEN_SQUARES ? "f\n" : "S\n");
    }

    return g_string_truncate(content, out - content->str);
}

/* Into the file */

/* It holds all the ink. Its sides are whole points, which Cairo writes exactly. */
static ScBox find_box(const GArray *spots, double size) {
    ScSpot least = {INFINITY, INFINITY};
    ScSpot most = {-INFINITY, -INFINITY};
    for (guint i = 0; i < spots->len; i++) {
        const ScSpot spot = g_array_index(spots, ScSpot, i);
        least = (ScSpot){MIN(least.x, spot.x), MIN(least.y, spot.y)};
        most = (ScSpot){MAX(most.x, spot.x), MAX(most.y, spot.y)};
    }

    const double margin = size + 1;
    const ScSpot corner = {floor(least.x - margin), floor(least.y - margin)};
    return (ScBox){corner.x, corner.y, ceil(most.x + margin) - corner.x, ceil(most.y + margin) - corner.y};
}

/* `entries` are those of the object's dictionary that tell its kind. */
static cairo_surface_t *new_carrier(const char *entries, const GString *content) {
    g_autoptr(GBytes) packed = sc_compress(content->str, content->len, SC_COMPRESS_ZLIB);
    const gsize packed_length = g_bytes_get_size(packed);

    GString *data = g_string_new_len(header, HEADER_LENGTH);
    g_string_append_printf(data, "<< /Type /XObject %s /Filter /FlateDecode /Length %" G_GSIZE_FORMAT " >>\nstream\n",
                           entries, packed_length);
    g_string_append_len(data, g_bytes_get_data(packed, NULL), (gssize)packed_length);

    const gsize length = data->len;
    guchar *bytes = (guchar *)g_string_free(data, FALSE);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_JPEG, bytes, length, g_free, bytes);
    return image;
}

/* Cairo leaves out an image that cannot be seen. */
static gboolean is_in_sight(cairo_t *cr, ScBox box) {
    ScSpot least;
    ScSpot most;
    cairo_clip_extents(cr, &least.x, &least.y, &most.x, &most.y);

    const ScBox clip = {least.x, least.y, most.x - least.x, most.y - least.y};
    return clip.width > 0 && clip.height > 0 && sc_boxes_overlap(box, clip);
}

static void draw_object(cairo_t *cr, ScBox box, const char *entries, const GString *content) {
    if (!is_in_sight(cr, box))
        return;

    g_autoptr(cairo_surface_t) carrier = new_carrier(entries, content);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width, box.height);
    cairo_set_source_surface(cr, carrier, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);

    guint *count = cairo_surface_get_user_data(cairo_get_target(cr), &count_key);
    ++*count;
}

void sc_pdf_form_draw(cairo_t *cr, const ScNib *nib, const GArray *spots) {
    g_return_if_fail(sc_pdf_forms_are_allowed(cr) && nib != NULL && spots != NULL && spots->len > 0);

    const ScBox box = find_box(spots, nib->size);
    g_autoptr(GString) content = write_content(nib, spots, box);
    draw_object(cr, box, "/Subtype /Form /BBox [0 0 1 1] /Resources << >>", content);
}

void sc_pdf_image_draw(cairo_t *cr, cairo_surface_t *image, ScBox box) {
    g_return_if_fail(sc_pdf_forms_are_allowed(cr) && image != NULL);

    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const gsize row_length = (gsize)3 * width;

    g_autoptr(GString) content = g_string_set_size(g_string_new(NULL), row_length * height);
    for (int y = 0; y < height; y++)
        sc_bitmap_copy_row(image, y, (guint8 *)content->str + y * row_length);

    g_autofree char *entries = g_strdup_printf(
        "/Subtype /Image /Width %d /Height %d /ColorSpace /DeviceRGB /BitsPerComponent 8 /Interpolate true", width,
        height);
    draw_object(cr, box, entries, content);
}

/* Blanks all from the carrier's dictionary to the end of its header. Returns where that is, or NULL. */
static char *remove_carrier(const GString *pdf, char *found) {
    static const char object[] = " obj\n";

    char *begin = found;
    while (begin > pdf->str && strncmp(begin, object, strlen(object)) != 0)
        begin--;
    if (begin == pdf->str)
        return NULL;
    begin += strlen(object);

    char *end = found + HEADER_LENGTH;
    memset(begin, ' ', end - begin);
    return end;
}

/* The file and the header both hold zeros, at which GLib's searches stop. */
static char *find_header(char *start, const char *end) {
    for (char *at = start; (at = memchr(at, header[0], end - at)); at++)
        if (end - at >= HEADER_LENGTH && memcmp(at, header, HEADER_LENGTH) == 0)
            return at;

    return NULL;
}

gboolean sc_pdf_forms_complete(cairo_surface_t *surface, GString *pdf, GError **error) {
    g_return_val_if_fail(surface != NULL && pdf != NULL, FALSE);

    const guint *count = cairo_surface_get_user_data(surface, &count_key);
    const char *end = pdf->str + pdf->len;
    char *rest = pdf->str;

    for (guint i = 0; count && i < *count; i++) {
        char *found = find_header(rest, end);
        rest = found ? remove_carrier(pdf, found) : NULL;
        if (!rest)
            return sc_fail(error, SC_ERROR_FAILED, N_("cannot draw the figure: %s"),
                           cairo_status_to_string(CAIRO_STATUS_WRITE_ERROR));
    }

    return TRUE;
}
