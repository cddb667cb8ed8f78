/* The figure command's files, read back by Poppler and gdk-pixbuf. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <tiffio.h>

#include "render/bitmap.h"
#include "render/pen.h"
#include "render/svg-ids.h"
#include "report/preview.h"
#include "support/support.h"

static char *tool_output(const char *tool, const char *path, const char *last) {
    const char *argv[] = {tool, path, last, NULL};
    char *out = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return out;
}

static char *pdf_text(const char *path) {
    return g_strdelimit(tool_output("pdftotext", path, "-"), "\n", ' ');
}

static void test_text_stays_text(void) {
    g_autofree char *path = scratch_file("figure.pdf", NULL);
    g_auto(Run) run = RUN_CLI("figure", "lot-08", "--simulated", "--pin", "start", "--preset", "nature", "-o", path);
    g_autofree char *text = pdf_text(path);
    g_autofree char *info = tool_output("pdfinfo", path, NULL);
    assert_contains(text, "Final state");
    assert_contains(text, "Simulated players");
    assert_contains(text, "moves are slides");
    assert_contains(info, "252.28"); /* 89 mm */
}

static void test_outlines(void) {
    g_autofree char *path = scratch_file("figure.pdf", NULL);
    g_auto(Run) run = RUN_CLI("figure", "lot-08", "--outlines", "-o", path);
    g_autofree char *text = pdf_text(path);
    g_assert_cmpstr(g_strstrip(text), ==, "");
}

static void test_names_are_not_markup(void) {
    g_autofree char *levels = scratch_file("levels.csv", "level,board\n<b>R&D</b>,..B.AAB......CC.\n");
    g_autofree char *path = scratch_file("figure.pdf", NULL);
    g_auto(Run) run = RUN_CLI("figure", levels, "-o", path);
    g_autofree char *text = pdf_text(path);
    assert_contains(text, "<b>R&D</b>: 7 states");
}

static void test_truncation_is_marked(void) {
    g_autofree char *path = scratch_file("figure.pdf", NULL);
    g_auto(Run) run = RUN_CLI("figure", "lot-08", "--max-states", "100", "--no-note", "-o", path);
    g_autofree char *text = pdf_text(path);
    g_assert_cmpint(run.status, ==, 0);
    assert_contains(text, "Truncated at 100 states");
}

static void test_formats_repeat_exactly(void) {
    static const char *const formats[][2] = {{"a.pdf", "%PDF"},
                                             {"a.svg", "<?xml"},
                                             {"a.eps", "%!PS-Adobe-3.0 EPSF"},
                                             {"a.png", "\x89PNG"},
                                             {"a.TIFF", "II*"}};
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *path = scratch_file(formats[i][0], NULL);
        g_auto(Run) first = RUN_CLI("figure", "lot-05", "--dpi", "100", "--threads", "1", "-o", path);
        g_autoptr(GBytes) before = read_bytes(path);
        g_auto(Run) second = RUN_CLI("figure", "lot-05", "--dpi", "100", "--threads", "2", "-o", path);
        g_autoptr(GBytes) after = read_bytes(path);
        g_assert_cmpint(second.status, ==, 0);
        g_assert_true(g_str_has_prefix(g_bytes_get_data(after, NULL), formats[i][1]));
        g_assert_true(g_bytes_equal(before, after));
    }
}

static double marks_height(const ScCanvas *canvas, double width, gconstpointer unused) {
    return 100;
}

/* Each kind often enough to become a form in a PDF: many on one spot, and one apart. */
static void draw_marks(const ScCanvas *canvas, ScBox box, gconstpointer unused) {
    enum { COUNT = 300 };
    ScPen pen = sc_pen_new(canvas, box, FALSE);

    sc_pen_use(&pen, (ScNib){.shape = SC_PEN_LINES, .color = {1, 0, 0}, .size = 4, .weight = 1e6});
    for (guint i = 0; i < COUNT; i++)
        sc_pen_line(&pen, (ScSpot){20, 20}, (ScSpot){80, 20}, 1);
    sc_pen_line(&pen, (ScSpot){20, 50}, (ScSpot){20, 70}, 1);

    sc_pen_use(&pen, (ScNib){.shape = SC_PEN_DISCS, .color = {0, 0, 1}, .size = 10, .weight = 1});
    for (guint i = 0; i < COUNT; i++)
        sc_pen_dot(&pen, (ScSpot){120, 30});
    sc_pen_dot(&pen, (ScSpot){150, 70});

    sc_pen_use(&pen, (ScNib){.shape = SC_PEN_SQUARES, .color = {0, 1, 0}, .size = 10, .weight = 1});
    for (guint i = 0; i < COUNT; i++)
        sc_pen_dot(&pen, (ScSpot){200, 30});
    sc_pen_dot(&pen, (ScSpot){230, 70});
    sc_pen_finish(&pen);

    /* Those beside the page do no harm. */
    ScPen beside = sc_pen_new(canvas, (ScBox){.x = 400, .width = 100, .height = 100}, FALSE);
    sc_pen_use(&beside, (ScNib){.shape = SC_PEN_DISCS, .size = 1, .weight = 1});
    for (guint i = 0; i < COUNT; i++)
        sc_pen_dot(&beside, (ScSpot){450, 50});
    sc_pen_finish(&beside);
}

/* The page is 300 points wide. */
static void assert_marks(const char *path) {
    enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, PAPER = 0xffffff };
    static const struct {
        int x, y;
        guint color;
    } expected[] = {
        {21, 19, RED},    {79, 21, RED},    {50, 23, PAPER},  {81, 20, PAPER},  {20, 69, RED},
        {129, 30, BLUE},  {120, 21, BLUE},  {129, 39, PAPER}, {150, 79, BLUE},  {120, 70, PAPER},
        {209, 39, GREEN}, {191, 21, GREEN}, {211, 30, PAPER}, {239, 79, GREEN}, {200, 70, PAPER},
    };

    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_file(path, NULL);
    g_assert_nonnull(image);
    const gsize scale = (gdk_pixbuf_get_width(image) + 1) / 300;

    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        const guint8 *row = gdk_pixbuf_read_pixels(image) + scale * expected[i].y * gdk_pixbuf_get_rowstride(image);
        const guint8 *pixel = row + 3 * scale * expected[i].x;
        g_assert_cmphex(pixel[0] << 16 | pixel[1] << 8 | pixel[2], ==, expected[i].color);
    }
}

static void test_many_marks(void) {
    const ScPage page = {.width = 300 / SC_POINTS_PER_MM};
    const ScPanel panel = {.height = marks_height, .draw = draw_marks};
    g_autofree char *pdf = scratch_file("marks.pdf", NULL);
    g_assert_true(sc_page_save(&page, &panel, 1, pdf, NULL));

    g_autofree char *stem = scratch_file("marks", NULL);
    const char *argv[] = {"pdftoppm", "-r", "216", "-png", "-singlefile", pdf, stem, NULL};
    g_autofree char *complaints = NULL;
    g_assert_true(
        g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &complaints, NULL, NULL));
    g_assert_cmpstr(complaints, ==, "");

    g_autofree char *png = scratch_file("marks.png", NULL);
    assert_marks(png);
    g_autofree char *images = tool_output("pdfimages", "-list", pdf);
    g_assert_null(strstr(images, " image "));

    g_autofree char *preview = scratch_file("preview.png", NULL);
    g_assert_true(sc_preview_save(&page, &panel, 1, preview, NULL));
    assert_marks(preview);
}

static void test_bitmap_size(void) {
    g_autofree char *path = scratch_file("figure.png", NULL);
    g_auto(Run) run = RUN_CLI("figure", "lot-05", "--width", "127", "--height", "101.6", "--dpi", "100", "-o", path);
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_file(path, NULL);
    g_assert_cmpint(gdk_pixbuf_get_width(image), ==, 500);
    g_assert_cmpint(gdk_pixbuf_get_height(image), ==, 400);
    g_assert_cmpstr(gdk_pixbuf_get_option(image, "x-dpi"), ==, "100");
}

/* More rows than one strip of a TIFF holds, an odd width, and another value in each channel. */
static void test_bitmap_pixels(void) {
    enum { WIDTH = 7, HEIGHT = 150, BLUE = 200 };
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = (i % WIDTH) << 16 | (i / WIDTH) << 8 | BLUE;
    cairo_surface_mark_dirty(image);

    for (int is_tiff = FALSE; is_tiff <= TRUE; is_tiff++) {
        g_autoptr(GString) bytes = g_string_new(NULL);
        g_assert_true((is_tiff ? sc_bitmap_encode_tiff : sc_bitmap_encode_png)(image, 300, bytes, NULL));

        g_autofree char *path = scratch_file(is_tiff ? "pixels.tiff" : "pixels.png", NULL);
        g_assert_true(g_file_set_contents(path, bytes->str, (gssize)bytes->len, NULL));
        g_autoptr(GdkPixbuf) read = gdk_pixbuf_new_from_file(path, NULL);
        g_assert_cmpint(gdk_pixbuf_get_width(read), ==, WIDTH);
        g_assert_cmpint(gdk_pixbuf_get_height(read), ==, HEIGHT);

        for (int y = 0; y < HEIGHT; y++) {
            const guint8 *pixel = gdk_pixbuf_read_pixels(read) + y * gdk_pixbuf_get_rowstride(read);
            for (int x = 0; x < WIDTH; x++, pixel += gdk_pixbuf_get_n_channels(read))
                g_assert_cmpmem(pixel, 3, ((guint8[]){x, y, BLUE}), 3);
        }
    }
    cairo_surface_destroy(image);
}

static void test_svg_numbers(void) {
    g_autoptr(GString) svg = g_string_new("<image id=\"source-43\"/><g id=\"surface9\" clip-path=\"url(#clip-43)\">"
                                          "<use xlink:href=\"#source-43\"/><use xlink:href=\"#image2\"/></g>");
    sc_svg_renumber(svg);

    g_assert_cmpstr(svg->str, ==,
                    "<image id=\"source-1\"/><g id=\"surface2\" clip-path=\"url(#clip-43)\">"
                    "<use xlink:href=\"#source-1\"/><use xlink:href=\"#image3\"/></g>");
}

/* PLOS asks for LZW, and RGB without transparency. */
static void test_tiff_tags(void) {
    g_autofree char *path = scratch_file("figure.tiff", NULL);
    g_free(CLI("figure", "lot-05", "--dpi", "120", "-o", path));

    guint16 compression = 0, samples = 0, unit = 0;
    float across = 0, down = 0;
    TIFF *tiff = TIFFOpen(path, "r");
    TIFFGetField(tiff, TIFFTAG_COMPRESSION, &compression);
    TIFFGetField(tiff, TIFFTAG_SAMPLESPERPIXEL, &samples);
    TIFFGetField(tiff, TIFFTAG_RESOLUTIONUNIT, &unit);
    TIFFGetField(tiff, TIFFTAG_XRESOLUTION, &across);
    TIFFGetField(tiff, TIFFTAG_YRESOLUTION, &down);
    TIFFClose(tiff);

    g_assert_cmpuint(compression, ==, COMPRESSION_LZW);
    g_assert_cmpuint(samples, ==, 3);
    g_assert_cmpuint(unit, ==, RESUNIT_INCH);
    g_assert_true(across == 120 && down == 120);
}

static void test_refusals_keep_the_old_file(void) {
    static const struct {
        const char *options[4], *cause;
        int status;
    } cases[] = {
        {{"--width", "2000", "--dpi", "2400"}, "past the limit", 1},
        {{"--preset", "nature", "--text-size", "9"}, "from 5 to 7", 2},
        {{"--panels-across", "-1", "--dpi", "50"}, "not negative", 2},
        {{"--preset", "plos", "--dpi", "300"}, "tiff", 2},
        {{"--width", "45", "--height", "40"}, "needs a height", 1},
        {{"--pin", "..B.AAB......CC.", "--dpi", "50"}, "--pin", 1},
        {{"--highlight", "nobody", "--dpi", "50"}, "no such attempt", 1},
    };
    g_autofree char *path = scratch_file("figure.png", "old");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const *options = cases[i].options;
        g_auto(Run) run =
            RUN_CLI("figure", "lot-05", "--simulated", "-o", path, options[0], options[1], options[2], options[3]);
        g_autoptr(GBytes) kept = read_bytes(path);
        assert_contains(run.err, cases[i].cause);
        g_assert_cmpint(run.status, ==, cases[i].status);
        g_assert_cmpstr(g_bytes_get_data(kept, NULL), ==, "old");
    }
}

static void test_failed_write(void) {
    g_autofree char *blocker = scratch_file("blocker", "a file, not a folder");
    g_autofree char *path = g_build_filename(blocker, "figure.pdf", NULL);
    g_auto(Run) run = RUN_CLI("figure", "lot-05", "-o", path);
    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.err, "figure.pdf");
}

static void test_panels(void) {
    g_autofree char *levels =
        scratch_file("levels.csv", "level,board\nfirst,..B.AAB......CC.\nsecond,..B.AAB.........\n");
    g_autofree char *path = scratch_file("figure.pdf", NULL);
    g_auto(Run) run = RUN_CLI("figure", levels, "--panel", "second", "--panel", "first", "-o", path);
    g_autofree char *text = pdf_text(path);
    g_assert_true(g_str_has_prefix(text, "a "));
    assert_contains(text, " b ");
    g_assert_true(strstr(text, "second:") && strstr(text, "second:") < strstr(text, "first:"));
}

static void test_large_space_stays_small(void) {
    g_autoptr(GPtrArray) rows = reference_rows("levels/large.csv", ",", TRUE);
    g_autofree char *path = scratch_file("figure.eps", NULL);
    GStatBuf file;
    if (!rows)
        return;
    g_auto(Run) run = RUN_CLI("figure", ((char **)rows->pdata[0])[1], "--color-by", "distance", "-o", path);
    g_assert_cmpint(g_stat(path, &file), ==, 0);
    g_assert_cmpint(file.st_size, <, 10000000);
}

static void test_panels_stay_small_together(void) {
    g_autofree char *levels = reference_path("levels/forty.csv");
    g_autofree char *path = scratch_file("figure.svg", NULL);
    GStatBuf file;
    if (!levels)
        return;
    g_auto(Run) run = RUN_CLI("figure", levels, "--panel", "1-32", "--panel", "1-32", "-o", path);
    g_assert_cmpint(g_stat(path, &file), ==, 0);
    g_assert_cmpint(file.st_size, <, 10000000);
}

static void test_sizes_are_refused_before_any_work(void) {
    g_autofree char *path = scratch_file("figure.png", NULL);
    g_auto(Run) wide = RUN_CLI("figure", "no-such-level", "--width", "2000", "-o", path);
    g_auto(Run) large = RUN_CLI("board", "no-such-level", "--width", "700", "--height", "700", "-o", path);
    assert_contains(wide.err, "47244 pixels wide is past the limit");
    assert_contains(large.err, "16535 × 16535 pixels is past the limit");
}

/* The bitmap of a large network is drawn in strips, by several threads. */
static void test_threads_draw_the_same_bitmap(void) {
    const char *const board = "BBBCDEFGGCDEF.AADEHHI....JIKK..JLLMM";
    g_autofree char *path = scratch_file("large.pdf", NULL);

    g_auto(Run) first = RUN_CLI("figure", board, "--background", "bitmap", "--threads", "1", "-o", path);
    g_autoptr(GBytes) before = read_bytes(path);
    g_auto(Run) second = RUN_CLI("figure", board, "--background", "bitmap", "--threads", "3", "-o", path);
    g_autoptr(GBytes) after = read_bytes(path);
    g_assert_cmpint(second.status, ==, 0);
    g_assert_true(g_bytes_equal(before, after));
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/figure/text-stays-text", test_text_stays_text);
    g_test_add_func("/figure/outlines", test_outlines);
    g_test_add_func("/figure/names-are-not-markup", test_names_are_not_markup);
    g_test_add_func("/figure/truncation-is-marked", test_truncation_is_marked);
    g_test_add_func("/figure/formats-repeat-exactly", test_formats_repeat_exactly);
    g_test_add_func("/figure/bitmap-size", test_bitmap_size);
    g_test_add_func("/figure/bitmap-pixels", test_bitmap_pixels);
    g_test_add_func("/figure/svg-numbers", test_svg_numbers);
    g_test_add_func("/figure/tiff-tags", test_tiff_tags);
    g_test_add_func("/figure/refusals-keep-the-old-file", test_refusals_keep_the_old_file);
    g_test_add_func("/figure/failed-write", test_failed_write);
    g_test_add_func("/figure/panels", test_panels);
    g_test_add_func("/figure/large-space-stays-small", test_large_space_stays_small);
    g_test_add_func("/figure/panels-stay-small-together", test_panels_stay_small_together);
    g_test_add_func("/figure/sizes-are-refused-first", test_sizes_are_refused_before_any_work);
    g_test_add_func("/figure/many-marks", test_many_marks);
    g_test_add_func("/figure/threads-draw-the-same-bitmap", test_threads_draw_the_same_bitmap);
    return g_test_run();
}
