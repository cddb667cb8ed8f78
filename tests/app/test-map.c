/* The map and its regions, the captions on the network, and the figures that are made of them. */
#include "app/explore/map-view.h"
#include "app/files/export-dialog.h"
#include "app/three-players.h"
#include "render/annotations.h"
#include "study/fixtures.h"

static ScSpot middle_of(ScBox box) {
    return (ScSpot){.x = box.x + box.width / 2, .y = box.y + box.height / 2};
}

static ScMapView *map_of(const Driver *driver) {
    return SC_MAP_VIEW(find_widget(driver->window, SC_TYPE_MAP_VIEW, NULL));
}

static Driver open_map(void) {
    const Driver driver = open_window("lot-08", NULL, NULL);

    press("ctrl+m");
    activate(&driver, "regions::4");
    return driver;
}

static void type_answer(const char *text) {
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
    GtkWidget *entry = sc_message_dialog_get_extra_child(SC_MESSAGE_DIALOG(dialog));

    g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(dialog), entry));
    gtk_editable_set_text(GTK_EDITABLE(entry), text);
    answer("yes");
}

static void test_choosing_cards(void) {
    g_auto(Driver) driver = open_map();
    ScMapView *map = map_of(&driver);
    g_assert_true(gtk_widget_is_focus(GTK_WIDGET(map)));
    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(driver.network)));
    g_assert_cmpuint(scene_of(&driver)->regions->count, ==, 4);

    guint leftmost = 0;
    for (guint region = 0; region < 4; region++) {
        click_at(map, middle_of(sc_map_view_card(map, region)));
        g_assert_cmpuint(sc_cursor_node(driver.cursor), ==, scene_of(&driver)->traffic->uses[region].typical);

        if (sc_map_view_card(map, region).x < sc_map_view_card(map, leftmost).x)
            leftmost = region;
    }

    click_at(map, middle_of(sc_map_view_card(map, leftmost)));
    press("Left");
    g_assert_cmpuint(sc_cursor_region(driver.cursor), ==, leftmost);
    press("Right");
    const guint chosen = sc_cursor_region(driver.cursor);
    g_assert_cmpfloat(sc_map_view_card(map, chosen).x, >, sc_map_view_card(map, leftmost).x);

    const double width = sc_map_view_card(map, 0).width;
    press("ctrl+plus");
    g_assert_cmpfloat_with_epsilon(sc_map_view_card(map, 0).width, 1.6 * width, 1);
    press("ctrl+0");
    g_assert_cmpfloat_with_epsilon(sc_map_view_card(map, 0).width, width, 1);

    /* The first item of its menu shows it in the network. */
    press("Return");
    screenshot("region-menu");
    press("Return");
    g_assert_true(gtk_widget_is_focus(GTK_WIDGET(driver.network)));
    g_assert_cmpstr(scene_of(&driver)->look.color_by, ==, "region");

    const ScCamera camera = sc_network_view_camera(driver.network, 0);
    g_assert_false(sc_network_view_viewport(driver.network)->is_fitted);
    for (ScNode node = 0; node < sc_space_n_nodes(scene_of(&driver)->space); node++)
        if (scene_of(&driver)->regions->region_of[node] == chosen)
            g_assert_true(sc_box_holds(camera.box, sc_scene_spot(scene_of(&driver), &camera, node)));

    press("ctrl+z");
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(map)));
}

static char *name_of_selected(const Driver *driver) {
    return sc_region_name(scene_of(driver)->regions, sc_cursor_region(driver->cursor));
}

static void test_editing_regions(void) {
    g_auto(Driver) driver = open_map();

    activate(&driver, "pass-region");
    press("F2");
    type_answer(" <b>Home</b> & away ");
    g_autofree char *name = name_of_selected(&driver);
    g_assert_cmpstr(name, ==, "<b>Home</b> & away");
    g_assert_cmpstr(text_of(child(driver.window, "filter_bar"), "conditions"), ==, "passing “<b>Home</b> & away”");

    activate(&driver, "split-region");
    g_assert_cmpuint(scene_of(&driver)->regions->count, ==, 5);
    g_assert_null(scene_of(&driver)->look.filter.passing_region);

    activate(&driver, "merge-region::1");
    g_assert_cmpuint(scene_of(&driver)->regions->count, ==, 4);
    press("ctrl+z");
    g_assert_cmpuint(scene_of(&driver)->regions->count, ==, 5);

    press("alt+l");
    screenshot("layout-menu");
    for (guint stops = 0; !gtk_widget_get_focus_child(child(driver.window, "count_button")); stops++) {
        g_assert_cmpuint(stops, <, 10);
        press("Tab");
    }
    press("Up");
    press("Escape");
    g_assert_cmpuint(scene_of(&driver)->regions->count, ==, 6);
    g_assert_null(scene_of(&driver)->look.region_plan);

    activate(&driver, "reset-regions");
    g_assert_cmpuint(scene_of(&driver)->look.n_regions, ==, 0);
}

static void test_coming_back_from_the_map(void) {
    g_auto(Driver) driver = open_three_players();

    activate(&driver, "show::optimal");
    activate(&driver, "arrangement::map");
    press("ctrl+Page_Down");
    g_assert_cmpint(scene_of(&driver)->look.show, ==, SC_SHOW_MAP);
    g_assert_nonnull(sc_map_view_get_keys(map_of(&driver)));

    activate(&driver, "arrangement::layers");
    g_assert_cmpint(scene_of(&driver)->look.show, ==, SC_SHOW_OPTIMAL);
    g_assert_cmpint(sc_document_get_view(driver.document)->layout, ==, SC_LAYOUT_LAYERS);
}

static ScBox box_of(const Driver *driver, ScAnnotationKind kind) {
    const GArray *annotations = sc_network_view_annotations(driver->network);

    for (guint i = 0; i < annotations->len; i++)
        if (g_array_index(annotations, ScAnnotation, i).kind == kind)
            return g_array_index(annotations, ScAnnotation, i).box;

    g_assert_not_reached();
}

static void test_labels(void) {
    g_auto(Driver) driver = open_window("lot-08", NULL, NULL);
    const ScCaptions *labels = &sc_document_get_view(driver.document)->look.labels;

    press("ctrl+l");
    type_answer("All begin here");
    g_assert_cmpstr(sc_captions_find(labels, SC_START_NODE)->text, ==, "All begin here");

    const ScSpot first = middle_of(box_of(&driver, SC_ANNOTATION_LABEL));
    drag(driver.network, first, (ScSpot){300, 200});
    g_assert_cmpfloat_with_epsilon(middle_of(box_of(&driver, SC_ANNOTATION_LABEL)).x, 300, 2);
    g_assert_cmpfloat_with_epsilon(middle_of(box_of(&driver, SC_ANNOTATION_LABEL)).y, 200, 2);
    g_assert_true(sc_network_view_viewport(driver.network)->is_fitted);

    const ScCaption dragged = labels->items[0];
    press("ctrl+Right ctrl+Right ctrl+Up");
    g_assert_cmpfloat_with_epsilon(labels->items[0].dx, dragged.dx + 2, 1e-6);
    g_assert_cmpfloat_with_epsilon(labels->items[0].dy, dragged.dy - 1, 1e-6);

    press("BackSpace");
    g_assert_cmpfloat_with_epsilon(middle_of(box_of(&driver, SC_ANNOTATION_LABEL)).x, first.x, 0.01);

    press("ctrl+l");
    answer("remove");
    g_assert_cmpuint(sc_network_view_annotations(driver.network)->len, ==, 0);
    press("ctrl+z");
    g_assert_cmpuint(sc_network_view_annotations(driver.network)->len, ==, 1);
}

static void test_pins(void) {
    g_auto(Driver) driver = open_three_players();
    const ScLook *look = &sc_document_get_view(driver.document)->look;

    select_state(&driver, B_DOWN);
    press("ctrl+shift+d");
    type_answer("Too early");
    g_assert_cmpuint(look->n_pins, ==, 1);

    const ScBox pin = box_of(&driver, SC_ANNOTATION_PIN);
    g_assert_cmpfloat(sc_network_view_camera(driver.network, 0).box.y, >=, pin.y + pin.height);

    press("alt+Home F6 Page_Down");
    g_assert_cmpuint(sc_cursor_node(driver.cursor), ==, node_of(&driver, B_DOWN));

    drag(driver.network, middle_of(pin), (ScSpot){200, 300});
    g_assert_true(look->pin_titles.items[0].is_moved);
    g_assert_cmpstr(look->pin_titles.items[0].text, ==, "Too early");
    g_assert_cmpfloat(sc_network_view_camera(driver.network, 0).box.y, ==, 0);

    press("ctrl+d");
    g_assert_cmpuint(look->pin_titles.count, ==, 0);
}

static void test_study_keeps_captions_and_regions(void) {
    g_autofree char *study = import_study("kept.statescape", THREE_PLAYERS);
    g_auto(Driver) driver = open_window(study, "small", NULL);

    press("ctrl+l");
    type_answer("Here");
    press("ctrl+m");
    press("F2");
    type_answer("Home");

    press("ctrl+Page_Down");
    g_assert_cmpuint(scene_of(&driver)->look.labels.count, ==, 0);
    g_assert_null(scene_of(&driver)->look.region_plan);

    press("ctrl+Page_Up");
    g_autofree char *name = name_of_selected(&driver);
    g_assert_cmpstr(name, ==, "Home");
    g_assert_cmpstr(scene_of(&driver)->look.labels.items[0].text, ==, "Here");
}

/* What the open export dialog saves must be what the command draws. */
static void assert_exports(const char *study, const char *show) {
    g_autofree char *name = g_strconcat(show, ".pdf", NULL);
    g_autofree char *exported = scratch_file(name, NULL);
    g_autofree char *printed = scratch_file("command.pdf", NULL);

    GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPORT_DIALOG);
    g_assert_false(gtk_widget_get_mapped(child(dialog, "crop")));
    click(child(dialog, "save"));
    choose_file(exported);

    g_free(CLI("figure", study, "--level", "small", "--show", show, "--outcome", "solved", "-o", printed));
    g_autoptr(GBytes) from_command = read_bytes(printed);
    g_assert_true(same_file(exported, from_command));
}

static void test_exports(void) {
    g_autofree char *study = import_study("figures.statescape", THREE_PLAYERS);
    g_auto(Driver) driver = open_window(study, "small", NULL);
    activate(&driver, "outcome::solved");

    click(child(driver.window, "summary"));
    assert_exports(study, "summary");
    g_assert_cmpint(scene_of(&driver)->look.show, ==, SC_SHOW_ALL);

    press("ctrl+m");
    press("ctrl+e");
    assert_exports(study, "map");
}

/* The window shows ids, and its page must still be the command's, which has pseudonyms. */
static void test_interactive_export(void) {
    g_autofree char *study = import_study("page.statescape", THREE_PLAYERS);
    g_autofree char *exported = scratch_file("window.html", NULL);
    g_autofree char *printed = scratch_file("command.html", NULL);
    g_auto(Driver) driver = open_window(study, "small", NULL);

    press("ctrl+m");
    press("ctrl+e");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPORT_DIALOG);
    AdwComboRow *format = ADW_COMBO_ROW(child(dialog, "format"));
    adw_combo_row_set_selected(format, g_list_model_get_n_items(adw_combo_row_get_model(format)) - 1);
    settle();
    g_assert_true(gtk_widget_get_mapped(child(dialog, "real_ids")));
    g_assert_false(gtk_widget_get_mapped(child(dialog, "grey")));
    click(child(dialog, "save"));
    choose_file(exported);

    g_free(CLI("figure", study, "--level", "small", "--show", "map", "-o", printed));
    g_autoptr(GBytes) from_command = read_bytes(printed);
    g_assert_true(same_file(exported, from_command));
}

static void test_named_summary(void) {
    g_autofree char *study = import_study("named.statescape", THREE_PLAYERS);
    g_auto(Driver) driver = open_window(study, "small", NULL);
    activate(&driver, "outcome::solved");

    press("ctrl+1");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPORT_DIALOG);
    gtk_editable_set_text(GTK_EDITABLE(child(dialog, "name")), "first");
    g_signal_emit_by_name(child(dialog, "name"), "entry-activated");
    wait_until(!gtk_widget_get_mapped(GTK_WIDGET(dialog)));

    activate(&driver, "clear-filter");
    activate(&driver, "figure::first");
    assert_exports(study, "summary");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();

    g_test_add_func("/map/choosing-cards", test_choosing_cards);
    g_test_add_func("/map/editing-regions", test_editing_regions);
    g_test_add_func("/map/coming-back", test_coming_back_from_the_map);
    g_test_add_func("/map/interactive-export", test_interactive_export);
    g_test_add_func("/map/labels", test_labels);
    g_test_add_func("/map/pins", test_pins);
    g_test_add_func("/map/study-keeps-captions-and-regions", test_study_keeps_captions_and_regions);
    g_test_add_func("/map/exports", test_exports);
    g_test_add_func("/map/named-summary", test_named_summary);
    return g_test_run();
}
