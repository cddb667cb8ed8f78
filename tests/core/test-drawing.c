#include <sys/resource.h>

#include "base/random.h"
#include "core/scenes.h"
#include "render/network-panel.h"
#include "render/network.h"
#include "render/raster.h"

static guint32 pixel_at(cairo_surface_t *image, int x, int y) {
    return ((const guint32 *)cairo_image_surface_get_data(image))[y * cairo_image_surface_get_width(image) + x] &
           0xffffff;
}

static ScLook random_look(ScRandom *random) {
    ScLook look = {.color_by = sc_quantity_names[sc_random_below(random, SC_QUANTITY_COLUMN)],
                   .show = sc_random_below(random, SC_SHOW_SUMMARY + 1),
                   .bottlenecks = TRUE};
    look.traps = sc_random_below(random, 2) == 1;
    look.compare = sc_random_below(random, 3) == 0 ? "outcome" : NULL;
    look.difference = sc_random_below(random, 2) == 1;
    for (guint count = sc_random_below(random, 4); count > 0; count--)
        sc_look_toggle(look.highlights, &look.n_highlights, SC_MAX_HIGHLIGHTS, sc_random_below(random, 12));
    for (guint count = sc_random_below(random, SC_MAX_PINS + 1); count > 0; count--)
        sc_look_toggle(look.pins, &look.n_pins, SC_MAX_PINS, sc_random_below(random, 1000));
    return look;
}

/* Draws the page in the middle of a larger sheet, and looks at the page's rim and all around it. */
static void check_ink_stays_inside(const ScPage *page, const ScPanel *panel) {
    enum { BORDER = 40 };
    const ScSize size = sc_page_size(page, panel, 1);
    const int width = (int)ceil(size.width) + 2 * BORDER, height = (int)ceil(size.height) + 2 * BORDER;
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    g_autoptr(cairo_t) cr = cairo_create(image);
    guint inked = 0;
    cairo_translate(cr, BORDER, BORDER);
    sc_page_draw(page, panel, 1, cr);
    cairo_surface_flush(image);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const gboolean inside = x > BORDER && x < width - BORDER - 1 && y > BORDER && y < height - BORDER - 1;
            if (!inside && pixel_at(image, x, y) != 0xffffff)
                g_error("ink at %d, %d of a page of %g × %g", x - BORDER, y - BORDER, size.width, size.height);
            inked += pixel_at(image, x, y) != 0xffffff;
        }
    g_assert_cmpuint(inked, >, 500);
}

static void test_no_ink_outside_the_page(void) {
    g_autoptr(ScScene) plain = scene_of(CORRIDOR_BOARD, &(ScLook){0});
    ScRandom random = {3};
    guint drawn = 0;
    for (guint round = 0; round < 3; round++)
        for (const ScPreset *preset = sc_presets; preset->name; preset++) {
            const ScLook look = random_look(&random);
            g_autoptr(ScScene) scene =
                sc_scene_new(&(ScSceneSource){.space = plain->space, .layout = plain->layout, .routes = plain->routes},
                             &look, NULL, NULL, NULL);
            const ScNetworkPanel figure = {scene, {-2, -1, 2, 1}, round == 2};
            const ScPanel panel = sc_network_panel(&figure);
            const ScPage page = {preset, .dpi = 72, .height = round == 1 ? 0.8 * preset->width : 0,
                                 .background = SC_BACKGROUND_BITMAP};
            if (sc_page_fits(&page, &panel, 1, NULL) && ++drawn)
                check_ink_stays_inside(&page, &panel);
        }
    g_assert_cmpuint(drawn, >=, 24);
}

static void test_tiny_spaces(void) {
    static const char *const boards[] = {"BB..AA..........", "..B.AAB.........", "....AA.x........",
                                         "..B.AAB.xxxx...."};
    for (guint i = 0; i < G_N_ELEMENTS(boards); i++)
        for (ScShow show = SC_SHOW_ALL; show <= SC_SHOW_SUMMARY; show++) {
            g_autoptr(ScScene) scene =
                scene_of(boards[i], &(ScLook){"distance", show, .bottlenecks = TRUE, .n_pins = 1});
            const ScPanel panel = sc_network_panel(&(ScNetworkPanel){scene});
            check_ink_stays_inside(&(ScPage){.dpi = 72}, &panel);
        }
}

static void test_grey_has_no_colour(void) {
    g_autoptr(ScScene) scene = scene_of(
        CORRIDOR_BOARD, &(ScLook){"region", .traps = TRUE, .n_highlights = 2, .highlights = {0, 1}, .n_pins = 1});
    const ScPanel panel = sc_network_panel(&(ScNetworkPanel){scene});
    g_autoptr(cairo_surface_t) image = sc_page_render(&(ScPage){.grey = TRUE}, &panel, 1, 100, NULL);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++)
        for (int x = 0; x < cairo_image_surface_get_width(image); x++)
            g_assert_cmphex(pixel_at(image, x, y), ==, (pixel_at(image, x, y) & 0xff) * 0x010101);
}

static void test_start_is_drawn_at_any_zoom(void) {
    g_autoptr(ScScene) scene = scene_of(CORRIDOR_BOARD, &(ScLook){.flow = SC_FLOW_NONE});
    const ScPoint start = scene->layout->points[SC_START_NODE];
    for (int power = 0; power < 8; power++) {
        const ScCamera camera = {{0, 0, 200, 200}, start.x, start.y, pow(10, power)};
        g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 200, 200);
        g_autoptr(cairo_t) cr = cairo_create(image);
        sc_network_draw(&(ScCanvas){cr, &sc_theme_light, 12, FALSE, SC_BACKGROUND_BITMAP, 1}, scene, 0, &camera);
        cairo_surface_flush(image);
        /* From near, the start is a board with a green rim. */
        const int y = 100 - (int)MAX(sc_network_board_size(scene, camera.scale, 12) / 2 - 1, 0);
        g_assert_cmphex(pixel_at(image, 100, y) >> 8, ==, 0x009e);
    }
}

/* A line leaves its area in the density, whichever way it runs. */
static void test_lines_have_even_ink(void) {
    ScRandom random = {5};
    for (guint i = 0; i < 200; i++) {
        ScRaster raster = sc_raster_new(40, 30, sc_theme_light.paper);
        const ScSpot from = {3 + 34 * sc_random_unit(&random), 3 + 24 * sc_random_unit(&random)};
        const ScSpot to = {3 + 34 * sc_random_unit(&random), 3 + 24 * sc_random_unit(&random)};
        double ink = 0;
        sc_raster_line(&raster, from, to, 1.5, 0.5);
        sc_raster_add_up_lines(&raster);
        for (int pixel = 0; pixel < raster.width * raster.height; pixel++)
            ink += raster.density[pixel];
        g_assert_cmpfloat_with_epsilon(ink, hypot(to.x - from.x, to.y - from.y) * 1.5 * 0.5, 1e-3);
        sc_raster_clear(&raster);
    }
}

static void test_zoom_keeps_its_pivot(void) {
    ScCamera camera = {{10, 20, 300, 200}, 4, 5, 20};
    const ScPoint point = {6.5F, 3};
    const ScSpot before = sc_camera_project(&camera, point);
    sc_camera_zoom(&camera, before, 70);
    g_assert_cmpfloat_with_epsilon(sc_camera_project(&camera, point).x, before.x, 1e-9);
    g_assert_cmpfloat_with_epsilon(sc_camera_project(&camera, point).y, before.y, 1e-9);
}

static void test_too_many_vectors(void) {
    g_autoptr(ScScene) scene = scene_of(CORRIDOR_BOARD, &(ScLook){0});
    const ScNetworkPanel whole = {scene}, part = {scene, {0, 0, 0.1, 0.1}, TRUE};
    const ScPage page = {.width = 2000, .height = 2000, .text_size = 4, .background = SC_BACKGROUND_VECTOR};
    const guint count = 2000000 / (sc_space_n_nodes(scene->space) + sc_graph_n_edges(scene->space->graph)) + 1;
    g_autofree ScPanel *panels = g_new(ScPanel, count);
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < count; i++)
        panels[i] = sc_network_panel(&whole);
    g_assert_false(sc_page_fits(&page, panels, count, &error));
    assert_contains(error->message, "past the limit of 2 million");
    panels[0] = sc_network_panel(&part);
    g_assert_true(sc_page_fits(&page, panels, count, NULL));
}

/* The image fits under the cap, but not with the bitmap of its background. */
static void test_too_little_memory(void) {
#ifdef __SANITIZE_ADDRESS__
    g_test_skip("AddressSanitizer needs all of the address space");
#else
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, 0);
        g_test_trap_assert_passed();
        return;
    }
    g_autoptr(ScScene) scene = scene_of(CORRIDOR_BOARD, &(ScLook){0});
    const ScNetworkPanel figure = {scene};
    const ScPanel panel = sc_network_panel(&figure);
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(setrlimit(RLIMIT_AS, &(struct rlimit){800 << 20, 800 << 20}), ==, 0);
    g_assert_null(sc_page_render(&(ScPage){.width = 470, .height = 470}, &panel, 1, 600, &error));
    assert_contains(error->message, "not enough memory for a bitmap");
#endif
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/drawing/no-ink-outside-the-page", test_no_ink_outside_the_page);
    g_test_add_func("/drawing/tiny-spaces", test_tiny_spaces);
    g_test_add_func("/drawing/grey-has-no-colour", test_grey_has_no_colour);
    g_test_add_func("/drawing/start-is-drawn-at-any-zoom", test_start_is_drawn_at_any_zoom);
    g_test_add_func("/drawing/lines-have-even-ink", test_lines_have_even_ink);
    g_test_add_func("/drawing/zoom-keeps-its-pivot", test_zoom_keeps_its_pivot);
    g_test_add_func("/drawing/too-many-vectors", test_too_many_vectors);
    g_test_add_func("/drawing/too-little-memory", test_too_little_memory);
    return g_test_run();
}
