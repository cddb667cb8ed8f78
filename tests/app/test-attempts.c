/* Many attempts at once: their plot, what they chose, the filter, and colours by what they did. */
#include <glib/gstdio.h>

#include "app/three-players.h"
#include "app/widgets/board-view.h"
#include "app/window/window-private.h"

static guint count_at(const Driver *driver, const char *board) {
    g_autoptr(GArray) marks = sc_crowd_find_marks(sc_cursor_get_crowd(driver->cursor), FALSE);
    guint count = 0;

    for (guint i = 0; i < marks->len; i++)
        if (g_array_index(marks, ScCrowdMark, i).from == node_of(driver, board))
            count += g_array_index(marks, ScCrowdMark, i).count;

    return count;
}

static void test_all_by_move(void) {
    g_auto(Driver) driver = open_three_players();

    press("ctrl+t");
    g_assert_true(gtk_widget_get_mapped(child(driver.window, "crowd_plot")));
    g_assert_cmpuint(count_at(&driver, START), ==, 3);

    press("ctrl+period");
    g_assert_cmpuint(count_at(&driver, B_DOWN), ==, 2);
    g_assert_cmpuint(count_at(&driver, C_RIGHT), ==, 1);

    gtk_widget_grab_focus(child(driver.window, "crowd_plot"));
    press("Right");
    g_assert_cmpstr(text_of(driver.window, "tour"), ==, "2 of 3 under way\nMove 2 of 4");
    g_assert_cmpuint(count_at(&driver, START), ==, 1);
    g_assert_cmpuint(count_at(&driver, C_RIGHT), ==, 0);

    press("ctrl+space");
    wait_until(!sc_crowd_is_playing(sc_cursor_get_crowd(driver.cursor)));
    g_assert_cmpstr(text_of(driver.window, "tour"), ==, "1 of 3 under way\nMove 4 of 4");
    g_assert_cmpuint(sc_cursor_node(driver.cursor), ==, SC_START_NODE);
}

static void test_all_by_time(void) {
    g_auto(Driver) driver = open_three_players();
    GtkWidget *plot = child(driver.window, "crowd_plot");

    press("ctrl+t ctrl+t ctrl+period");
    g_assert_cmpstr(text_of(driver.window, "tour"), ==, "3 of 3 under way\nTime 0:01 of 0:08");
    g_assert_cmpuint(count_at(&driver, START), ==, 2);
    g_assert_cmpuint(count_at(&driver, B_DOWN), ==, 1);

    click_at(plot, (ScSpot){gtk_widget_get_width(plot) - 2, 8});
    g_assert_cmpstr(text_of(driver.window, "tour"), ==, "1 of 3 under way\nTime 0:08 of 0:08");

    activate(&driver, "player::bob");
    g_assert_cmpstr(text_of(driver.window, "tour"), ==, "1 of 1 under way\nTime 0:04 of 0:04");

    press("ctrl+t");
    g_assert_cmpstr(text_of(driver.window, "tour"), ==, "An optimal solution\nMove 0 of 2");
}

static void assert_listed_move(const Driver *driver, int index, const char *move, const char *detail) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(child(driver->window, "moves")), index);
    GtkWidget *last = gtk_widget_get_last_child(gtk_list_box_row_get_child(row));

    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(gtk_widget_get_prev_sibling(last))), ==, move);
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(last)), ==, detail);
}

static void test_choices(void) {
    g_auto(Driver) driver = open_three_players();
    ScBoardView *board = SC_BOARD_VIEW(child(driver.window, "board"));

    g_assert_true(sc_board_view_shows_choices(board));
    assert_listed_move(&driver, 0, "C-1", "1× · 25%");
    assert_listed_move(&driver, 1, "B+1", "2× · 50%");
    assert_listed_move(&driver, 2, "C+1", "1× · 25%");

    activate(&driver, "outcome::given-up");
    assert_listed_move(&driver, 1, "C+1", "1× · 100%");

    select_state(&driver, BOTH_MOVED);
    g_assert_false(sc_board_view_shows_choices(board));
    assert_listed_move(&driver, 0, "C-2", "1 to goal");

    sc_cursor_follow(driver.cursor, 1, 0);
    g_assert_false(sc_board_view_shows_choices(board));

    press("alt+2");
    GtkWidget *played =
        find_widget(find_widget(driver.window, g_type_from_name("ScPlayPage"), NULL), SC_TYPE_BOARD_VIEW, NULL);
    g_assert_false(sc_board_view_shows_choices(SC_BOARD_VIEW(played)));
}

static GtkSelectionModel *listed_attempts(const Driver *driver) {
    return gtk_list_view_get_model(GTK_LIST_VIEW(child(child(driver->window, "routes"), "list")));
}

static void assert_picked(const Driver *driver, guint count, const char *conditions) {
    g_autofree char *expected = g_strdup_printf("%u of 3 attempts", count);

    g_assert_true(gtk_widget_get_mapped(child(driver->window, "filter_bar")));
    g_assert_cmpstr(text_of(driver->window, "picked"), ==, expected);
    g_assert_cmpstr(text_of(child(driver->window, "filter_bar"), "conditions"), ==, conditions);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(listed_attempts(driver))), ==, count);
    g_assert_cmpuint(scene_of(driver)->picked->n_routes, ==, count);
}

static void test_filter(void) {
    g_auto(Driver) driver = open_three_players();
    g_assert_false(gtk_widget_get_visible(child(driver.window, "filter_bar")));

    press("alt+f");
    screenshot("filter-menu");
    press("Down Return");
    assert_picked(&driver, 2, "solved");
    g_assert_cmpstr(text_of(driver.window, "remarks"), ==, "Optimal · 2 players");

    press("alt+f");
    press("g");
    press("Down Down Down Down Return");
    assert_picked(&driver, 1, "solved, group = old");
    gtk_selection_model_select_item(listed_attempts(&driver), 0, TRUE);
    settle();
    g_assert_cmpstr(text_of(driver.window, "tour"), ==, "cy #1\nMove 0 of 4");

    press("ctrl+z");
    assert_picked(&driver, 2, "solved");
    g_assert_true(gtk_selection_model_is_selected(listed_attempts(&driver), 1));

    click(child(driver.window, "clear_filter"));
    g_assert_false(gtk_widget_get_visible(child(driver.window, "filter_bar")));
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(listed_attempts(&driver))), ==, 3);
}

static void test_filter_by_state(void) {
    g_auto(Driver) driver = open_three_players();

    select_state(&driver, C_RIGHT);
    press("ctrl+shift+f");
    assert_picked(&driver, 1, "passing “" C_RIGHT "”");

    /* It picks nothing, and every view still works. */
    activate(&driver, "outcome::solved");
    press("ctrl+t ctrl+m");
    press("ctrl+m");
    assert_picked(&driver, 0, "solved, passing “" C_RIGHT "”");

    press("ctrl+Page_Down");
    g_assert_cmpstr(text_of(driver.window, "picked"), ==, "No attempts");
    press("ctrl+Page_Up");
    assert_picked(&driver, 2, "solved");

    activate(&driver, "player::nobody");
    answer("close");
    assert_picked(&driver, 2, "solved");
    g_assert_null(sc_document_get_view(driver.document)->look.filter.player);

    press("ctrl+shift+a");
    g_assert_null(scene_of(&driver)->included);
}

static void open_values(const Driver *driver, const char *text) {
    g_autofree char *path = scratch_file("values.csv", text);

    activate(driver, "open-values");
    choose_file(path);
}

static void test_values(void) {
    g_auto(Driver) driver = open_three_players();

    activate(&driver, "color-by::time");
    activate(&driver, "size-by::visits");
    g_assert_cmpint(scene_of(&driver)->color.quantity, ==, SC_QUANTITY_TIME);
    g_assert_cmpfloat(scene_of(&driver)->size.most, ==, 4);

    open_values(&driver, "state,pupil\n" START ",3\n" B_DOWN ",7\n");
    g_assert_cmpstr(scene_of(&driver)->look.color_by, ==, "pupil");
    g_assert_cmpfloat(scene_of(&driver)->color.most, ==, 7);

    open_values(&driver, "state,pupil\n" START ",3\n" B_DOWN ",9\n");
    g_assert_cmpfloat(scene_of(&driver)->color.most, ==, 9);

    open_values(&driver, "state,pupil\n" START ",3\nnonsense,7\n");
    assert_contains(sc_message_dialog_get_body(SC_MESSAGE_DIALOG(wait_for_dialog(SC_TYPE_MESSAGE_DIALOG))),
                    "values.csv:3");
    answer("close");

    /* The faulty table is not kept, to fail at every later change. */
    activate(&driver, "size-by::none");
    g_assert_cmpint(scene_of(&driver)->size.quantity, ==, SC_QUANTITY_NONE);
    g_assert_cmpfloat(scene_of(&driver)->color.most, ==, 9);
}

static void test_visited_part_alone(void) {
    g_auto(Driver) driver = open_three_players();

    press("ctrl+plus");
    activate(&driver, "show::routes");
    g_assert_cmpuint(scene_of(&driver)->n_shown, ==, 6);
    g_assert_true(sc_network_view_viewport(driver.network)->is_fitted);

    press("ctrl+plus ctrl+d");
    g_assert_false(sc_network_view_viewport(driver.network)->is_fitted);
}

static gboolean was_cancelled;

/* From a timer, since the driver's own input waits for all work to end. */
static gboolean cancel_filming(gpointer window) {
    GtkWindow *progress = SC_WINDOW(window)->film_progress;
    if (!progress || !gtk_widget_get_mapped(gtk_window_get_child(progress)))
        return G_SOURCE_CONTINUE;

    g_signal_emit_by_name(find_widget(progress, GTK_TYPE_BUTTON, NULL), "clicked");
    was_cancelled = TRUE;
    return G_SOURCE_REMOVE;
}

static void test_film(void) {
    g_autofree char *encoder = g_find_program_in_path("ffmpeg");
    if (!encoder) {
        g_test_skip("ffmpeg is not installed");
        return;
    }

    g_auto(Driver) driver = open_three_players();
    g_autofree char *path = scratch_file("all.mp4", NULL);
    press("ctrl+t");
    activate(&driver, "film");
    choose_file(path);
    wait_until(g_file_test(path, G_FILE_TEST_EXISTS) && sc_work_n_pending() == 0);

    /* The longest attempt has four moves of 0.45 s, and each end stands for a second. */
    g_autofree char *command = g_strdup_printf("ffprobe -v error -show_entries format=duration -of csv=p=0 '%s'", path);
    g_autofree char *duration = NULL;
    g_assert_true(g_spawn_command_line_sync(command, &duration, NULL, NULL, NULL));
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(duration, NULL), 3.8, 0.05);

    /* This encoder reads slowly and never ends by itself, so there is time to cancel. */
    g_autofree char *slow = scratch_file("ffmpeg", "#!/bin/sh\nwhile head -c 8294400 >/dev/null; do sleep 1; done\n");
    g_autofree char *folder = g_path_get_dirname(slow);
    g_autofree char *programs = g_strdup(g_getenv("PATH"));
    g_autofree char *slow_first = g_strjoin(":", folder, programs, NULL);
    g_autofree char *cancelled = scratch_file("cancelled.mp4", NULL);
    g_assert_cmpint(g_chmod(slow, 0700), ==, 0);
    g_setenv("PATH", slow_first, TRUE);

    g_timeout_add(100, cancel_filming, driver.window);
    activate(&driver, "film");
    choose_file(cancelled);
    wait_until(was_cancelled && sc_work_n_pending() == 0);
    g_assert_false(g_file_test(cancelled, G_FILE_TEST_EXISTS));
    g_assert_null(driver.window->film_progress);
    g_setenv("PATH", programs, TRUE);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();

    g_test_add_func("/attempts/all-by-move", test_all_by_move);
    g_test_add_func("/attempts/all-by-time", test_all_by_time);
    g_test_add_func("/attempts/choices", test_choices);
    g_test_add_func("/attempts/film", test_film);
    g_test_add_func("/attempts/filter", test_filter);
    g_test_add_func("/attempts/filter-by-state", test_filter_by_state);
    g_test_add_func("/attempts/values", test_values);
    g_test_add_func("/attempts/visited-part-alone", test_visited_part_alone);
    return g_test_run();
}
