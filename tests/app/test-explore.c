#include "app/driver.h"
#include "app/explore/route-list.h"
#include "app/explore/timeline.h"
#include "app/files/export-dialog.h"
#include "app/widgets/board-view.h"
#include "render/board.h"
#include "support/support.h"

static ScNode selected(const Driver *driver) {
    return sc_cursor_place(driver->cursor)->node;
}

static void assert_board(const Driver *driver, const char *expected) {
    const ScBoard *board = sc_board_view_board(SC_BOARD_VIEW(find_widget(driver->window, SC_TYPE_BOARD_VIEW, NULL)));
    g_autofree char *cells = g_strnfill(board->columns * board->rows, '.');
    g_autofree char *state =
        sc_level_state_text(sc_document_get_space(driver->document)->level, sc_cursor_place(driver->cursor)->state);
    for (guint i = 0; i < board->shapes->len; i++) {
        const ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        for (guint cell = 0; sc_shape_is_piece(shape) && cell < shape->width * shape->height; cell++)
            cells[(guint)(shape->y * board->columns + shape->x) + cell * (shape->width > 1 ? 1 : board->columns)] =
                shape->label[0];
    }
    g_assert_cmpstr(cells, ==, expected);
    g_assert_cmpstr(state, ==, expected);
}

static ScSpot spot_of(const Driver *driver, const char *board) {
    const ScCamera camera = sc_network_view_camera(driver->network, 0);
    return sc_scene_spot(sc_document_get_scene(driver->document), &camera,
                         sc_space_find_text(sc_document_get_space(driver->document), board, NULL));
}

static void drag_on_board(const Driver *driver, ScSpot from, ScSpot to) {
    GtkWidget *view = find_widget(driver->window, SC_TYPE_BOARD_VIEW, NULL);
    const ScBoardFrame frame = sc_board_frame(sc_board_view_board(SC_BOARD_VIEW(view)),
                                              (ScBox){0, 0, gtk_widget_get_width(view), gtk_widget_get_height(view)});
    drag(view, (ScSpot){frame.x + from.x * frame.cell, frame.y + from.y * frame.cell},
         (ScSpot){frame.x + to.x * frame.cell, frame.y + to.y * frame.cell});
}

static void test_from_files_to_a_figure(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_autofree char *plays = scratch_file("plays.csv", SAMPLE_PLAYS);
    g_autofree char *exported = scratch_file("window.pdf", NULL);
    g_autofree char *printed = scratch_file("command.pdf", NULL);
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    g_assert_true(sc_document_get_scene(driver.document)->routes->plays->simulated);

    press("ctrl+o");
    choose_file(levels);
    assert_board(&driver, "..B.AAB......CC.");
    click_at(driver.network, spot_of(&driver, "....AAB...B...CC"));
    assert_board(&driver, "....AAB...B...CC");
    /* The car is dragged past the wall, and stops there. */
    drag_on_board(&driver, (ScSpot){3.5, 3.5}, (ScSpot){0.1, 3.2});
    assert_board(&driver, "....AAB...B.CC..");
    g_assert_cmpuint(sc_document_get_space(driver.document)->to_goal[selected(&driver)], ==, 1);

    press("ctrl+shift+o");
    choose_file(plays);
    g_assert_cmpuint(sc_document_get_scene(driver.document)->sides[0].bands->len, ==, 4);
    g_assert_cmpuint(sc_document_get_scene(driver.document)->most_given_up, ==, 1);
    click_at(find_widget(find_widget(driver.window, SC_TYPE_ROUTE_LIST, NULL), GTK_TYPE_LIST_VIEW, NULL),
             (ScSpot){120, 24});
    press("ctrl+period ctrl+d");
    assert_board(&driver, "....AAB...B..CC.");

    press("ctrl+e");
    click(find_widget(wait_for_dialog(SC_TYPE_EXPORT_DIALOG), GTK_TYPE_BUTTON, "save"));
    choose_file(exported);
    g_auto(Run) run = RUN_CLI("figure", levels, "--level", "small", "--plays", plays, "--highlight", "ann#1", "--pin",
                              "....AAB...B..CC.", "-o", printed);
    g_autoptr(GBytes) from_window = read_bytes(exported);
    g_autoptr(GBytes) from_command = read_bytes(printed);
    g_assert_true(g_bytes_equal(from_window, from_command));
}

static void test_keyboard(void) {
    g_auto(Driver) driver = open_window("..B.AAB......CC.", NULL, NULL);
    press("Right");
    g_assert_cmpuint(sc_document_get_space(driver.document)->from_start[selected(&driver)], ==, 1);
    press("alt+Home");
    gtk_widget_grab_focus(find_widget(driver.window, SC_TYPE_BOARD_VIEW, NULL));
    press("c Right b shift+Down");
    assert_board(&driver, "....AAB...B...CC");
    press("alt+Left");
    assert_board(&driver, "..B.AAB.......CC");
    press("alt+Left alt+Right");
    assert_board(&driver, "..B.AAB.......CC");
    /* The first of the listed moves leads closer, and the list keeps the keyboard. */
    gtk_widget_child_focus(find_widget(driver.window, GTK_TYPE_LIST_BOX, "moves"), GTK_DIR_TAB_FORWARD);
    press("Return Return");
    assert_board(&driver, "....AA....B.CCB.");
    press("alt+Home ctrl+Return");
    wait_until(!sc_cursor_is_playing(driver.cursor));
    settle();
    assert_board(&driver, "....AA....B.CCB.");
    /* The space ends at a final state, so the red car springs back. */
    drag_on_board(&driver, (ScSpot){0.5, 1.5}, (ScSpot){2.5, 1.5});
    assert_board(&driver, "....AA....B.CCB.");
}

static void test_pan_and_zoom(void) {
    const char *start = ".B..CDEBFFCDEAAG.HI.JG.HI.JKKKI.....";
    g_auto(Driver) driver = open_window(start, NULL, NULL);
    const ScSpot fitted = spot_of(&driver, start);
    const double scale = sc_network_view_camera(driver.network, 0).scale;
    g_assert_cmpfloat(sc_network_view_camera(driver.network, 0).box.x, ==, 0);
    scroll_at(driver.network, fitted, 4);
    g_assert_cmpfloat(sc_network_view_camera(driver.network, 0).scale, >, 1.5 * scale);
    g_assert_cmpfloat_with_epsilon(spot_of(&driver, start).x, fitted.x, 2);
    g_assert_cmpfloat_with_epsilon(spot_of(&driver, start).y, fitted.y, 2);
    drag(driver.network, (ScSpot){300, 200}, (ScSpot){350, 200});
    g_assert_cmpfloat_with_epsilon(spot_of(&driver, start).x, fitted.x + 50, 2);
    g_assert_cmpuint(selected(&driver), ==, SC_START_NODE);
    press("ctrl+0");
    g_assert_cmpfloat(spot_of(&driver, start).x, ==, fitted.x);
}

static void test_scrubbing(void) {
    g_auto(Driver) driver = open_window("lot-08", NULL, NULL);
    GtkWidget *timeline = find_widget(driver.window, SC_TYPE_TIMELINE, NULL);
    const ScRoute *route = &sc_document_get_routes(driver.document)->routes[3];
    sc_cursor_follow(driver.cursor, 3, 0);
    click(timeline);
    g_assert_cmpfloat_with_epsilon(sc_cursor_get_step(driver.cursor), route->attempt->n_moves * 0.47,
                                   route->attempt->n_moves * 0.1);
    g_assert_cmpuint(selected(&driver), ==, route->nodes[sc_cursor_get_step(driver.cursor)]);
    drag(timeline, (ScSpot){200, 30}, (ScSpot){gtk_widget_get_width(timeline) + 30, 30});
    g_assert_cmpuint(selected(&driver), ==, route->nodes[route->attempt->n_moves]);
    g_assert_cmpuint(sc_document_get_scene(driver.document)->look.highlights[0], ==, 3);
    press("alt+Left");
    g_assert_cmpuint(selected(&driver), ==, SC_START_NODE);
}

static void test_paste(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(driver.window));
    gdk_clipboard_set_text(clipboard, "..B.\nAAB.\n....\n.CC.\n");
    press("ctrl+v");
    g_assert_cmpuint(sc_space_n_nodes(sc_document_get_space(driver.document)), ==, 7);
    gdk_clipboard_set_text(clipboard, "ooBo\nAABo\noooo\nCCoo\n");
    press("ctrl+v");
    g_assert_cmpuint(sc_document_get_space(driver.document)->from_start[selected(&driver)], ==, 1);
    assert_board(&driver, "..B.AAB.....CC..");
}

static void drop_files(const Driver *driver, const char *first, const char *second) {
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(driver->window));
    g_autoptr(GFile) one = g_file_new_for_path(first);
    g_autoptr(GFile) other = g_file_new_for_path(second);
    g_auto(GValue) value = G_VALUE_INIT;
    gboolean taken = FALSE;
    g_value_take_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST),
                       gdk_file_list_new_from_array((GFile *[]){one, other}, 2));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller))
            g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
    }
    g_assert_true(taken);
    settle();
}

static void test_drop(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_autofree char *plays = scratch_file("plays.csv", SAMPLE_PLAYS);
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    drop_files(&driver, plays, levels);
    g_assert_cmpuint(sc_document_get_levels(driver.document)->levels->len, ==, 2);
    g_assert_cmpuint(sc_document_get_routes(driver.document)->n_routes, ==, 2);
}

static void test_recorded_study(void) {
    g_autofree char *levels = reference_path("plays/levels.csv");
    if (!levels)
        return;
    g_autofree char *plays = reference_path("plays/plays.csv");
    g_auto(Driver) driver = open_window(levels, "prb54506", plays);
    g_assert_cmpuint(sc_document_get_scene(driver.document)->n_shown, ==, 2316);
    g_assert_cmpuint(sc_document_get_scene(driver.document)->sides[0].flow->n_routes, ==, 71);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/explore/from-files-to-a-figure", test_from_files_to_a_figure);
    g_test_add_func("/explore/keyboard", test_keyboard);
    g_test_add_func("/explore/pan-and-zoom", test_pan_and_zoom);
    g_test_add_func("/explore/scrubbing", test_scrubbing);
    g_test_add_func("/explore/paste", test_paste);
    g_test_add_func("/explore/drop", test_drop);
    g_test_add_func("/explore/recorded-study", test_recorded_study);
    return g_test_run();
}
