#include "core/scenes.h"
#include "render/annotations.h"
#include "render/map/parts.h"

static const ScCanvas canvas = {.theme = &sc_theme_light, .text_size = 6};

static gboolean runs_through(const ScMapArrow *arrow, ScBox box) {
    for (guint i = 1; i < arrow->corners->len; i++) {
        ScSpot from = g_array_index(arrow->corners, ScSpot, i - 1);
        ScSpot to = g_array_index(arrow->corners, ScSpot, i);
        if (sc_box_clip(box, &from, &to))
            return TRUE;
    }

    return FALSE;
}

static void check_arrow(const ScMap *map, const ScMapArrow *arrow) {
    const ScSpot tail = g_array_index(arrow->corners, ScSpot, 0);
    const ScSpot tip = g_array_index(arrow->corners, ScSpot, arrow->corners->len - 1);
    g_assert_true(sc_box_holds(sc_box_inset(sc_map_card(map, arrow->from), -0.01), tail));
    g_assert_true(sc_box_holds(sc_box_inset(sc_map_card(map, arrow->to), -0.01), tip));
    g_assert_true(runs_through(arrow, arrow->label));

    for (guint card = 0; card < map->n_cards; card++) {
        g_assert_false(runs_through(arrow, sc_box_inset(sc_map_card(map, card), 0.01)));
        g_assert_false(sc_boxes_overlap(arrow->label, sc_map_card(map, card)));
    }

    for (guint i = 0; i < map->arrows->len; i++)
        g_assert_true(sc_map_arrow(map, i) == arrow || !runs_through(sc_map_arrow(map, i), arrow->label));
}

static void check_map(const ScScene *scene, double width) {
    g_autoptr(ScMap) map = sc_map_new(&canvas, scene, (ScSize){.width = width});
    g_assert_cmpfloat(sc_map_size(map).width, <=, width);
    for (guint card = 0; card < map->n_cards; card++)
        g_assert_cmpfloat(sc_map_card(map, card).x, <=, sc_map_card(map, scene->regions->count).x);

    guint n_optimal = 0;
    for (guint i = 0; i < map->arrows->len; i++) {
        check_arrow(map, sc_map_arrow(map, i));
        n_optimal += sc_map_arrow(map, i)->kind == SC_ARROW_OPTIMAL;
    }

    /* The whole optimal way is drawn, and every other crossing is drawn or counted as left out. */
    guint n_on_way = 0;
    guint n_used = 0;
    for (guint i = 0; i < scene->traffic->crossings->len; i++) {
        const ScCrossing *crossing = &g_array_index(scene->traffic->crossings, ScCrossing, i);
        n_on_way += crossing->is_on_way;
        n_used += crossing->is_on_way || crossing->attempts > 0;
    }
    g_assert_cmpuint(n_optimal, ==, n_on_way);
    g_assert_cmpuint(map->arrows->len + map->n_left_out, ==, n_used);
}

static void test_arrows_go_round_cards_and_labels(void) {
    static const guint counts[] = {1, 2, 5, 8, 14};
    static const double widths[] = {190, 248, 520};

    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autoptr(ScScene) scene = scene_of(CORRIDOR_BOARD, &(ScLook){.show = SC_SHOW_MAP, .n_regions = counts[i]});
        for (guint j = 0; j < G_N_ELEMENTS(widths); j++)
            check_map(scene, widths[j]);
    }
}

/* NULL if the test was skipped. */
static char *text_of_pdf(const char *path) {
    char *text = NULL;
    const char *const read[] = {"pdftotext", path, "-", NULL};
    if (!g_spawn_sync(NULL, (char **)read, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL))
        g_test_skip("pdftotext is not installed");

    return text;
}

static void test_numbered_level(void) {
    g_autofree char *levels = scratch_file("levels.csv", "level,board\n4,hanoi:2\n");
    g_autofree char *path = scratch_file("numbered.pdf", NULL);
    g_free(CLI("figure", levels, "--puzzle", "towers", "--through-finals", "-o", path));

    g_autofree char *text = text_of_pdf(path);
    if (text)
        assert_contains(text, "Level 4: 9 states");
}

/* hanoi:2 is solved by AB AC BC. Bo first takes the large disc to the middle, and Cy gives up there. */
static void test_finding(void) {
    g_autofree char *log = scratch_file("log.csv", "player,move,event\n"
                                                   "Al,AB,\nAl,AC,\nAl,BC,\n"
                                                   "Bo,AC,\nBo,AB,\nBo,CA,\nBo,BC,\nBo,AC,\n"
                                                   "Cy,AC,\nCy,AB,\nCy,,skip\n");
    g_autofree char *table = CLI("regions", "hanoi:2", log, "--puzzle=towers", "--regions=3", "--format=csv");
    assert_contains(table, "2 in the middle,,3,2,,0.5,1,");

    g_autofree char *path = scratch_file("map.pdf", NULL);
    g_free(CLI("figure", "hanoi:2", "--plays", log, "--puzzle=towers", "--regions=3", "--show=map", "--width=400", "-o",
               path));

    g_autofree char *text = text_of_pdf(path);
    if (!text)
        return;

    assert_contains(text, "2 of 3 attempts solved it, 1 by a shortest way.");
    assert_contains(text, "2 made a detour through “2 in the middle” (20% of all moves). 1 gave up there.");
}

static void test_moved_captions_stay_where_they_were_put(void) {
    ScLook look = {.n_pins = 1};
    sc_captions_set(&look.pin_titles, (ScCaption){.node = SC_START_NODE, .is_moved = TRUE, .dx = 3, .dy = 20});
    sc_captions_set(&look.labels, (ScCaption){.node = SC_START_NODE, .text = "A", .is_moved = TRUE, .dx = -9});
    sc_captions_set(&look.labels, (ScCaption){.node = 1, .text = "B"});
    g_autoptr(ScScene) scene = scene_of(CORRIDOR_BOARD, &look);

    const ScPoint start = scene->layout->points[SC_START_NODE];
    const ScCamera camera = {{0, 0, 600, 600}, start.x, start.y, 5};
    g_autoptr(GArray) placed = sc_annotations_place(&canvas, scene, (ScBox){.width = 600}, &camera);
    const ScAnnotation *all = (const ScAnnotation *)placed->data;

    g_assert_cmpfloat(sc_annotations_row_height(&canvas, scene, 600), ==, 0);
    g_assert_cmpuint(placed->len, ==, 3);
    g_assert_cmpfloat_with_epsilon(sc_box_middle(all[0].box).y, 300 + 20 * 6, 1e-6);
    g_assert_cmpfloat_with_epsilon(sc_box_middle(all[1].box).x, 300 - 9 * 6, 1e-6);
    g_assert_false(sc_boxes_overlap(all[1].box, all[2].box));
}

static void test_only_layers_have_an_axis(void) {
    g_autoptr(ScScene) forces = scene_of(CORRIDOR_BOARD, &(ScLook){0});
    const ScLayoutOptions options = {SC_LAYOUT_LAYERS, 1, .to_goal = forces->space->to_goal};
    g_autoptr(ScLayout) layout = sc_layout_new(forces->space->graph, &options, NULL, NULL);
    const ScSceneSource source = {.space = forces->space, .layout = layout, .routes = forces->routes};
    g_autoptr(ScScene) layers = sc_scene_new(&source, &(ScLook){0}, NULL, NULL, NULL);
    g_autoptr(ScScene) visited = sc_scene_new(&source, &(ScLook){.show = SC_SHOW_ROUTES}, NULL, NULL, NULL);

    g_assert_cmpfloat(forces->axis.step, ==, 0);
    g_assert_cmpfloat(layers->axis.step, <, 0);
    g_assert_cmpfloat(visited->axis.step, <, 0);
    g_assert_cmpuint(layers->axis.most, ==, 26);
}

static void test_options_without_effect_are_refused(void) {
    g_autofree char *path = scratch_file("figure.pdf", NULL);
    g_autofree char *values = scratch_file("values.csv", "state,mine\n" CORRIDOR_BOARD ",1\n");

    ASSERT_REFUSED(2, "--show summary", "figure", "lot-03", "--show=map", "--pin=start", "-o", path);
    ASSERT_REFUSED(2, "--regions", "figure", "lot-03", "--regions=4", "-o", path);
    ASSERT_REFUSED(2, "from 1 to 30", "figure", "lot-03", "--show=map", "--regions=31", "-o", path);
    ASSERT_REFUSED(2, "is none of", "figure", "lot-03", "--color-by=distanse", "-o", path);
    ASSERT_REFUSED(2, "one of its columns: mine", "figure", CORRIDOR_BOARD, "--values", values, "-o", path);
    ASSERT_REFUSED(2, "equals sign", "figure", "lot-03", "--label=start", "-o", path);
    ASSERT_REFUSED(2, "need routes", "figure", "lot-03", "--outcome=solved", "-o", path);
}

/* The goal is three moves away, and four states hold no way to it. */
static void test_unknown_distances(void) {
    g_autofree char *log = scratch_file("log.csv", "player,move\nAl,AB\nAl,AC\nBo,AC\nBo,CB\n");
    g_autofree char *path = scratch_file("cut.pdf", NULL);
    g_free(CLI("figure", "hanoi:2", "--plays", log, "--puzzle=towers", "--max-states=4", "--regions=2",
               "--show=summary", "--width=400", "-o", path));

    g_autofree char *text = text_of_pdf(path);
    if (!text)
        return;

    assert_contains(text, "Traps unknown");
    assert_contains(text, "any way");
    g_assert_null(strstr(text, "mostly"));
}

/* C never leaves the red car's row. All moves can be undone, so two regions have one border and one arrow. */
static void test_unsolvable_has_arrows(void) {
    g_autoptr(ScSpace) space = explore_board("....B.....B.AA.CC...................", NULL);
    g_autoptr(ScLayout) layout = sc_layout_new(space->graph, &(ScLayoutOptions){.spacing = 1}, NULL, NULL);
    const ScSceneSource source = {.space = space, .layout = layout};
    g_autoptr(ScScene) scene = sc_scene_new(&source, &(ScLook){.show = SC_SHOW_MAP, .n_regions = 2}, NULL, NULL, NULL);

    g_autoptr(ScMap) map = sc_map_new(&canvas, scene, (ScSize){.width = 520});

    g_assert_cmpuint(map->arrows->len, ==, 1);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/map/numbered-level", test_numbered_level);
    g_test_add_func("/map/arrows-go-round-cards-and-labels", test_arrows_go_round_cards_and_labels);
    g_test_add_func("/map/finding", test_finding);
    g_test_add_func("/map/moved-captions-stay", test_moved_captions_stay_where_they_were_put);
    g_test_add_func("/map/only-layers-have-an-axis", test_only_layers_have_an_axis);
    g_test_add_func("/map/options-without-effect-are-refused", test_options_without_effect_are_refused);
    g_test_add_func("/map/unknown-distances", test_unknown_distances);
    g_test_add_func("/map/unsolvable-has-arrows", test_unsolvable_has_arrows);
    return g_test_run();
}
