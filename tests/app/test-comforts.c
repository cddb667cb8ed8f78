/* Help, shortcuts, remembered settings and the desktop's styles. */
#include "app/driver.h"
#include "app/help/help-window.h"
#include "app/widgets/board-view.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "app/window/memory.h"
#include "support/support.h"

/* Follows every link of a page, and then those of the pages that it leads to. */
static void visit(ScHelpWindow *help, const char *path, GHashTable *seen) {
    if (!g_hash_table_add(seen, g_strdup(path)))
        return;
    g_autoptr(GBytes) page = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GRegex) links = g_regex_new("\\]\\(([^:)#]*\\.md)?(#[^)]*)?\\)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    for (g_regex_match(links, g_bytes_get_data(page, NULL), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *file = g_match_info_fetch(match, 1), *anchor = g_match_info_fetch(match, 2);
        g_autofree char *target = *file ? g_canonicalize_filename(file, folder) : g_strdup(path);
        g_autofree char *address = g_strconcat(target, anchor, NULL);
        if (!sc_help_window_follow(help, address))
            g_error("%s links to %s, which is not built in", path, address);
        visit(help, target, seen);
    }
}

static void test_help(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    press("F1");
    ScHelpWindow *help = SC_HELP_WINDOW(wait_for_dialog(SC_TYPE_HELP_WINDOW));
    screenshot("help-contents");
    visit(help, "/org/statescape/Statescape/manual/README.md", seen);
    g_assert_cmpuint(g_hash_table_size(seen), >, 10);
    g_assert_true(sc_help_window_follow(help, "/org/statescape/Statescape/manual/docs/studies.md#merging"));
    settle();
    g_assert_cmpfloat(
        gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(child(help, "scroller")))), >,
        0);
    g_assert_true(sc_help_window_follow(help, "experiments.md"));
    screenshot("help-page");
    press("Escape");
    activate(&driver, "show-help-overlay");
    wait_for_dialog(GTK_TYPE_SHORTCUTS_WINDOW);
    screenshot("shortcuts");
}

static void test_memory(void) {
    g_auto(Driver) first = open_window("lot-02", NULL, NULL);
    sc_window_remember(first.window);
    activate(&first, "color-by::distance");
    activate(&first, "layout::layers");
    activate(&first, "metric::steps");
    gtk_window_set_default_size(GTK_WINDOW(first.window), 1300, 800);
    settle();
    g_auto(Driver) second = open_window("lot-03", NULL, NULL);
    sc_window_remember(second.window);
    settle();
    int width = 0, height = 0;
    gtk_window_get_default_size(GTK_WINDOW(second.window), &width, &height);
    g_assert_cmpint(height, ==, 800);
    g_assert_cmpstr(sc_document_get_scene(second.document)->look.color_by, ==, "distance");
    g_assert_cmpint(sc_document_get_layout_options(second.document)->kind, ==, SC_LAYOUT_LAYERS);
    g_assert_true(has_setting(&sc_document_get_space(second.document)->level->conventions, "metric", "slides"));
}

static void test_large_text(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 96 * 1024, NULL);
    const double usual = sc_widget_canvas(GTK_WIDGET(driver.network), NULL).text_size;
    g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 144 * 1024, NULL);
    screenshot("large-text");
    g_assert_cmpfloat(sc_widget_canvas(GTK_WIDGET(driver.network), NULL).text_size, >, 1.25 * usual);
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
}

static void test_reduced_motion(void) {
    g_auto(Driver) driver = open_window("..B.AAB......CC.", NULL, NULL);
    const ScBoard *shown = sc_board_view_board(SC_BOARD_VIEW(child(driver.window, "board")));
    for (int animated = 1; animated >= 0; animated--) {
        const ScNode node = 1 + animated;
        g_auto(ScBoard) wanted =
            sc_document_get_space(driver.document)
                ->level->puzzle->board.describe(sc_document_get_space(driver.document)->level,
                                                sc_space_state(sc_document_get_space(driver.document), node));
        gboolean there = TRUE;
        g_object_set(gtk_settings_get_default(), "gtk-enable-animations", animated, NULL);
        sc_cursor_go_to_node(driver.cursor, node);
        for (guint i = 0; i < wanted.shapes->len; i++)
            there &= g_array_index(wanted.shapes, ScShape, i).x == g_array_index(shown->shapes, ScShape, i).x &&
                     g_array_index(wanted.shapes, ScShape, i).y == g_array_index(shown->shapes, ScShape, i).y;
        g_assert_cmpint(there, ==, !animated);
        settle();
    }
}

static void test_high_contrast(void) {
    if (!g_test_subprocess()) {
        g_setenv("ADW_DEBUG_HIGH_CONTRAST", "1", TRUE);
        g_test_trap_subprocess(NULL, 0, 0);
        g_unsetenv("ADW_DEBUG_HIGH_CONTRAST");
        g_test_trap_assert_passed();
        return;
    }
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    screenshot("high-contrast");
    g_assert_cmpfloat(sc_widget_canvas(GTK_WIDGET(driver.network), NULL).theme->node.green, <,
                      0.7 * sc_theme_light.node.green);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/comforts/help", test_help);
    g_test_add_func("/comforts/memory", test_memory);
    g_test_add_func("/comforts/large-text", test_large_text);
    g_test_add_func("/comforts/reduced-motion", test_reduced_motion);
    g_test_add_func("/comforts/high-contrast", test_high_contrast);
    return g_test_run();
}
