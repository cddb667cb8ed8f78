/* A report has hundreds of previews, and libpng takes longer over one than its drawing does. A figure is mostly flat
 * colour, which compresses as well without PNG's filters, so the file is simple enough to write here. */
#include "report/preview.h"

#include <libdeflate.h>
#include <math.h>

#include "base/compress.h"
#include "base/file.h"

#define WIDTH_PIXELS 900.0
#define TALLEST_PIXELS 9000.0

enum { BITS_PER_SAMPLE = 8, TRUE_COLOR = 2, NO_FILTER = 0 };

static void append_number(GByteArray *out, guint32 number) {
    const guint32 big_endian = GUINT32_TO_BE(number);

    g_byte_array_append(out, (const guint8 *)&big_endian, sizeof big_endian);
}

static void append_chunk(GByteArray *png, const char *kind, const guint8 *data, guint length) {
    append_number(png, length);

    const guint begin = png->len;
    g_byte_array_append(png, (const guint8 *)kind, strlen(kind));
    g_byte_array_append(png, data, length);
    append_number(png, libdeflate_crc32(0, png->data + begin, png->len - begin));
}

static GBytes *compress_rows(cairo_surface_t *image) {
    const gsize width = cairo_image_surface_get_width(image);
    const gsize height = cairo_image_surface_get_height(image);
    const guint32 *pixel = (const guint32 *)cairo_image_surface_get_data(image);

    /* Each pixel is written as four bytes, of which the next pixel overwrites the last. */
    const gsize length = height * (1 + 3 * width);
    g_autofree guint8 *rows = g_malloc(length + 1);
    guint8 *out = rows;

    for (gsize y = 0; y < height; y++) {
        *out++ = NO_FILTER;
        for (gsize x = 0; x < width; x++, pixel++, out += 3) {
            const guint32 red_first = GUINT32_TO_BE(*pixel << 8);
            memcpy(out, &red_first, sizeof red_first);
        }
    }

    return sc_compress(rows, length, SC_COMPRESS_ZLIB);
}

static GByteArray *encode_png(cairo_surface_t *image) {
    static const guint8 signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    /* The zeros are the only methods of compressing and filtering that there are, and no interlacing. */
    static const guint8 format[] = {BITS_PER_SAMPLE, TRUE_COLOR, 0, 0, 0};

    g_autoptr(GByteArray) header = g_byte_array_new();
    append_number(header, cairo_image_surface_get_width(image));
    append_number(header, cairo_image_surface_get_height(image));
    g_byte_array_append(header, format, sizeof format);
    g_autoptr(GBytes) rows = compress_rows(image);

    GByteArray *png = g_byte_array_append(g_byte_array_new(), signature, sizeof signature);
    append_chunk(png, "IHDR", header->data, header->len);
    append_chunk(png, "IDAT", g_bytes_get_data(rows, NULL), g_bytes_get_size(rows));
    append_chunk(png, "IEND", NULL, 0);
    return png;
}

gboolean sc_preview_save(const ScPage *page, const ScPanel *panels, guint n_panels, const char *path, GError **error) {
    g_return_val_if_fail(page != NULL && panels != NULL && path != NULL, FALSE);

    const ScSize size = sc_page_size(page, panels, n_panels);
    const double dpi = round(SC_POINTS_PER_INCH * fmin(WIDTH_PIXELS / size.width, TALLEST_PIXELS / size.height));
    g_autoptr(cairo_surface_t) image = sc_page_render(page, panels, n_panels, dpi, error);
    if (!image)
        return FALSE;

    g_autoptr(GByteArray) png = encode_png(image);
    return sc_file_write(path, (const char *)png->data, png->len, error);
}
