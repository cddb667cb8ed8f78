#include "render/bitmap.h"

#include <math.h>
#include <png.h>
#include <tiffio.h>

#include "base/error.h"

#define METRES_PER_INCH 0.0254

enum { BITS_PER_SAMPLE = 8, SAMPLES_PER_PIXEL = 3, PNG_LEVEL = 4, TIFF_ROWS_PER_STRIP = 64 };

static guint8 *new_row(cairo_surface_t *image) {
    return g_malloc_n(cairo_image_surface_get_width(image), SAMPLES_PER_PIXEL);
}

/* Cairo keeps a pixel in four bytes, in the processor's order. */
void sc_bitmap_copy_row(cairo_surface_t *image, int y, guint8 *row) {
    const guint8 *bytes = cairo_image_surface_get_data(image) + (gsize)y * cairo_image_surface_get_stride(image);
    const gsize width = cairo_image_surface_get_width(image);

    for (gsize x = 0; x < width; x++) {
        guint32 pixel = 0;
        memcpy(&pixel, bytes + x * sizeof pixel, sizeof pixel);
        *row++ = pixel >> 16;
        *row++ = pixel >> 8;
        *row++ = pixel;
    }
}

static gboolean fail_to_encode(const char *format, GError **error) {
    return sc_fail(error, SC_ERROR_FAILED, N_("cannot encode the figure as %s"), format);
}

/* PNG */

static void append_png(png_struct *png, png_byte *bytes, size_t length) {
    g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)length);
}

static void flush_png(png_struct *png) {}

/* libpng jumps back here after a failure, so this function owns nothing. */
static gboolean write_png(png_struct *png, png_info *info, cairo_surface_t *image, guint dpi, guint8 *row) {
    if (setjmp(png_jmpbuf(png)))
        return FALSE;

    const int height = cairo_image_surface_get_height(image);
    const png_uint_32 per_metre = lround(dpi / METRES_PER_INCH);
    png_set_IHDR(png, info, cairo_image_surface_get_width(image), height, BITS_PER_SAMPLE, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_set_compression_level(png, PNG_LEVEL);
    png_write_info(png, info);

    for (int y = 0; y < height; y++) {
        sc_bitmap_copy_row(image, y, row);
        png_write_row(png, row);
    }

    png_write_end(png, info);
    return TRUE;
}

gboolean sc_bitmap_encode_png(cairo_surface_t *image, guint dpi, GString *out, GError **error) {
    g_return_val_if_fail(image != NULL && out != NULL && out->len == 0, FALSE);

    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_set_write_fn(png, out, append_png, flush_png);

    cairo_surface_flush(image);
    g_autofree guint8 *row = new_row(image);
    const gboolean is_written = info && write_png(png, info, image, dpi, row);
    png_destroy_write_struct(&png, &info);

    return is_written || fail_to_encode("PNG", error);
}

/* TIFF */

/* A file in memory. libtiff goes back to its head to note where the tags are. */
typedef struct {
    GString *bytes;
    gsize position;
} TiffFile;

static tmsize_t read_tiff_file(thandle_t handle, void *bytes, tmsize_t length) {
    return 0;
}

static tmsize_t write_tiff_file(thandle_t handle, void *bytes, tmsize_t length) {
    TiffFile *file = handle;
    while (file->bytes->len < file->position)
        g_string_append_c(file->bytes, '\0');

    g_string_overwrite_len(file->bytes, file->position, bytes, length);
    file->position += length;
    return length;
}

static toff_t seek_tiff_file(thandle_t handle, toff_t offset, int origin) {
    TiffFile *file = handle;
    if (origin == SEEK_CUR)
        offset += file->position;
    else if (origin == SEEK_END)
        offset += file->bytes->len;

    file->position = offset;
    return offset;
}

static int close_tiff_file(thandle_t handle) {
    return 0;
}

static toff_t size_of_tiff_file(thandle_t handle) {
    const TiffFile *file = handle;
    return file->bytes->len;
}

static gboolean write_tiff(TIFF *tiff, cairo_surface_t *image, guint dpi) {
    const int height = cairo_image_surface_get_height(image);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, cairo_image_surface_get_width(image));
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, height);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, TIFF_ROWS_PER_STRIP);

    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, BITS_PER_SAMPLE);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, SAMPLES_PER_PIXEL);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_LZW);

    TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, (double)dpi);
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, (double)dpi);

    g_autofree guint8 *row = new_row(image);
    for (int y = 0; y < height; y++) {
        sc_bitmap_copy_row(image, y, row);
        if (TIFFWriteScanline(tiff, row, y, 0) != 1)
            return FALSE;
    }

    return TIFFFlush(tiff);
}

gboolean sc_bitmap_encode_tiff(cairo_surface_t *image, guint dpi, GString *out, GError **error) {
    g_return_val_if_fail(image != NULL && out != NULL && out->len == 0, FALSE);

    /* "l" gives the same order of bytes on every processor. */
    TiffFile file = {.bytes = out};
    TIFF *tiff = TIFFClientOpen("figure", "wl", &file, read_tiff_file, write_tiff_file, seek_tiff_file, close_tiff_file,
                                size_of_tiff_file, NULL, NULL);
    if (!tiff)
        return fail_to_encode("TIFF", error);

    cairo_surface_flush(image);
    const gboolean is_written = write_tiff(tiff, image, dpi);
    TIFFClose(tiff);

    return is_written || fail_to_encode("TIFF", error);
}
