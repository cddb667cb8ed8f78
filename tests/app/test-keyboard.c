/* Whole paths through the window without the pointer. */
#include "app/driver.h"
#include "app/files/export-dialog.h"
#include "app/maker/generator-dialog.h"
#include "app/play/participant-window.h"
#include "app/study/experiment-dialog.h"
#include "study/fixtures.h"

enum { MOST_STOPS = 45 };

static gboolean holds_focus(gpointer widget) {
    return (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

/* Tab and Shift+Tab must each come to the widget, and round to it again. */
static void assert_in_tab_ring(gpointer window, GtkWidget *widget) {
    for (GtkDirectionType direction = GTK_DIR_TAB_FORWARD; direction <= GTK_DIR_TAB_BACKWARD; direction++)
        for (guint round = 0; round < 2; round++) {
            guint stops = 0;
            while (holds_focus(widget) && stops++ < MOST_STOPS)
                g_signal_emit_by_name(window, "move-focus", direction);
            while (!holds_focus(widget) && stops++ < MOST_STOPS)
                g_signal_emit_by_name(window, "move-focus", direction);
            g_assert_cmpuint(stops, <, MOST_STOPS);
        }
    settle();
}

static const char *shown_level(const Driver *driver) {
    return sc_document_get_space(driver->document)->level->name;
}

static void test_explorer(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    assert_in_tab_ring(driver.window, child(child(driver.window, "levels"), "list"));
    g_assert_cmpstr(shown_level(&driver), ==, "lot-25");
    press("Down");
    g_assert_cmpstr(shown_level(&driver), ==, "lot-26");
    press("Tab Tab Tab space");
    g_assert_cmpuint(sc_document_get_view(driver.document)->look.n_highlights, ==, 1);

    press("ctrl+f x Return");
    g_assert_cmpstr(shown_level(&driver), ==, "lot-26");
    press("BackSpace 0 7 Return");
    g_assert_cmpstr(shown_level(&driver), ==, "lot-07");
    g_assert_true(holds_focus(driver.network));
    GtkSelectionModel *levels = gtk_list_view_get_model(GTK_LIST_VIEW(child(child(driver.window, "levels"), "list")));
    g_assert_true(gtk_selection_model_is_selected(levels, 6));
    press("ctrl+b");
    g_assert_true(holds_focus(child(driver.window, "board")));
    press("F6");
    g_assert_true(holds_focus(driver.network));
}

static void test_keys_after_a_submenu(void) {
    g_auto(Driver) driver = open_window("lot-03", NULL, NULL);
    press("alt+o");
    press("Down Down Return");
    press("Down Down Return");
    g_assert_cmpstr(shown_level(&driver), ==, "grid-4");
    press("ctrl+Page_Down");
    g_assert_cmpstr(shown_level(&driver), ==, "grid-5");
}

static void test_tables(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    press("alt+3");
    GtkWidget *page = child(driver.window, "analyse"), *table = find_widget(page, GTK_TYPE_COLUMN_VIEW, NULL);
    assert_in_tab_ring(driver.window, child(page, "contents"));
    g_assert_cmpstr(text_of(page, "title"), ==, "Levels");
    press("alt+b");
    press("l s p");
    GtkListView *found = GTK_LIST_VIEW(find_widget(child(page, "sort_column"), GTK_TYPE_LIST_VIEW, NULL));
    wait_until(g_list_model_get_n_items(G_LIST_MODEL(gtk_list_view_get_model(found))) == 1);
    settle();
    press("Return");
    press("alt+d");
    assert_in_tab_ring(driver.window, table);
    press("Right");
    g_assert_cmpfloat(gtk_adjustment_get_value(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(table))), >, 0);
    press("Return");
    g_assert_cmpstr(shown_level(&driver), ==, "lot-40");
}

static void test_choosing_a_journal(void) {
    g_auto(Driver) driver = open_window("lot-03", NULL, NULL);
    press("ctrl+e");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPORT_DIALOG);
    press("Return");
    press("Down Return");
    g_assert_true(g_str_has_prefix(text_of(dialog, "remark"), "89 × "));
    assert_in_tab_ring(dialog, child(dialog, "save"));
}

static void test_generated_cards(void) {
    g_auto(Driver) driver = open_window("lot-03", NULL, NULL);
    press("ctrl+g");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_GENERATOR_DIALOG);
    g_object_set(child(dialog, "min_moves"), "value", 3.0, NULL);
    g_object_set(child(dialog, "count"), "value", 2.0, NULL);
    press("alt+s");
    assert_in_tab_ring(dialog, child(dialog, "cards"));
}

static void test_taking_part(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS), *study = scratch_file("k.statescape", NULL);
    g_free(CLI("import", study, levels));
    g_auto(Driver) driver = open_window(study, NULL, NULL);
    activate(&driver, "experiment");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPERIMENT_DIALOG);
    assert_in_tab_ring(dialog, child(dialog, "grid"));
    press("alt+r");
    GtkWindow *window = wait_for_dialog(SC_TYPE_PARTICIPANT_WINDOW);
    press("alt+a");
    press("3 1 Tab Left Left Tab Tab Return");
    press("Return");
    press("c Left Return b Down Down");
    wait_until(gtk_widget_get_mapped(child(window, "ratings")));
    press("4");
    press("Return");
    g_assert_cmpstr(text_of(window, "progress"), ==, "Puzzle 2 of 2");
    press("ctrl+shift+q");
    g_autofree char *attempts = CLI("routes", study, "--format", "json");
    assert_contains(attempts, "\"male\"");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/keyboard/explorer", test_explorer);
    g_test_add_func("/keyboard/after-a-submenu", test_keys_after_a_submenu);
    g_test_add_func("/keyboard/tables", test_tables);
    g_test_add_func("/keyboard/choosing-a-journal", test_choosing_a_journal);
    g_test_add_func("/keyboard/generated-cards", test_generated_cards);
    g_test_add_func("/keyboard/taking-part", test_taking_part);
    return g_test_run();
}
