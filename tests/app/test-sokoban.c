/* Sokoban in the real window, worked by hand in a room where two pushes to the right win and one to the left loses. */
#include "app/driver.h"
#include "app/play/game-view.h"
#include "app/play/participant-window.h"
#include "app/play/play-page.h"
#include "app/study/experiment-dialog.h"
#include "app/widgets/board-view.h"
#include "app/widgets/painting.h"
#include "app/widgets/phrases.h"
#include "render/board.h"
#include "study/lab.h"

#define ROOM "; room\n\n######\n#    #\n#@$ .#\n######\n"

/* The window begins with another puzzle. */
static Driver open_room(void) {
    g_autofree char *path = scratch_file("room.xsb", ROOM);
    const Driver driver = open_window(NULL, NULL, NULL);
    activate(&driver, "puzzle::klotski");
    activate(&driver, "open-levels");
    choose_file(path);

    g_assert_cmpstr(sc_document_get_level(driver.document)->name, ==, "room");
    return driver;
}

static void click_cell(GtkWidget *board, guint column, guint row) {
    const ScBoardFrame frame = sc_board_frame(sc_board_view_board(SC_BOARD_VIEW(board)), sc_widget_box(board));
    click_at(board, (ScSpot){frame.x + (column + 0.5) * frame.cell, frame.y + (row + 0.5) * frame.cell});
}

static void assert_described(GtkWidget *board, const char *words) {
    const ScBoard *shown = sc_board_view_board(SC_BOARD_VIEW(board));
    g_autofree char *description = sc_phrase_board(shown);
    assert_contains(description, words);
}

/* A bump, four steps, the fatal push and its undoing, four steps back, and two pushes. */
static void lose_and_win(GtkWidget *view) {
    GtkWidget *board = child(view, "board");
    press("Left");
    g_assert_cmpuint(sc_game_view_game(SC_GAME_VIEW(view))->n_put_backs, ==, 1);

    press("Up Right Right Down Left");
    assert_described(board, "Man, row 3, column 3. Box, row 3, column 2. Goal, row 3, column 5.");
    press("ctrl+z");
    assert_described(board, "Man, row 3, column 4. Box, row 3, column 3.");

    click_cell(board, 1, 2);
    click_cell(board, 2, 2);
    assert_described(board, "Man, row 3, column 3. Box, row 3, column 4.");
    press("Right");
}

static void assert_attempt(const Driver *driver, const char *expected) {
    const ScRoutes *routes = sc_document_get_routes(driver->document);
    const ScAttempt *attempt = routes->routes[0].attempt;
    g_autoptr(GString) moves = g_string_new(NULL);
    for (guint i = 0; i < attempt->n_moves; i++)
        attempt->level->puzzle->notation.format_move(attempt->level, attempt->moves[i], g_string_append_c(moves, ' '));

    g_assert_true(attempt->valid && attempt->ending == SC_ENDING_SOLVED);
    g_assert_cmpstr(moves->str + 1, ==, expected);
}

static GtkWidget *begin_playing(const Driver *driver) {
    press("alt+2");
    return child(find_widget(driver->window, SC_TYPE_PLAY_PAGE, NULL), "game_view");
}

static void test_steps(void) {
    g_auto(Driver) driver = open_room();
    GtkWidget *view = begin_playing(&driver);
    lose_and_win(view);
    g_assert_cmpstr(text_of(view, "counter"), ==, "Solved in 12 moves");

    press("alt+1");
    assert_attempt(&driver, "u r r d L undo u l l d R R");
    sc_cursor_follow(driver.cursor, 0, 4);
    screenshot("sokoban-following");
    sc_cursor_seek(driver.cursor, 5);
    assert_contains(text_of(driver.window, "distances"), "Dead end");
    sc_cursor_seek(driver.cursor, 6);
    assert_contains(text_of(driver.window, "distances"), "6 to goal");
}

static void test_pushes(void) {
    g_auto(Driver) driver = open_room();
    activate(&driver, "metric::pushes");
    GtkWidget *view = begin_playing(&driver);
    lose_and_win(view);
    g_assert_cmpstr(text_of(view, "counter"), ==, "Solved in 4 moves");

    press("ctrl+r Up ctrl+h");
    g_assert_cmpstr(text_of(view, "advice"), ==, "Hint: walk down");

    press("alt+1");
    g_assert_cmpuint(sc_document_get_routes(driver.document)->routes[0].attempt->n_moves, ==, 4);
    screenshot("sokoban-pushes");
}

static void test_folded(void) {
    g_auto(Driver) driver = open_room();
    GtkWidget *view = begin_playing(&driver);
    press("Up Right Right Down Left Up ctrl+h");
    assert_contains(text_of(view, "advice"), "No way to the goal");

    press("ctrl+r alt+1");
    const ScRoutes *routes = sc_document_get_routes(driver.document);
    g_autofree char *listed = sc_phrase_route(routes->space, &routes->routes[0]);
    g_assert_cmpstr(listed, ==, "6 moves, lost at move 5");

    activate(&driver, "fold-dead");
    g_assert_cmpuint(sc_space_n_nodes(sc_document_get_space(driver.document)), ==, 16);

    sc_cursor_follow(driver.cursor, 0, 5);
    const ScNode folded = sc_cursor_node(driver.cursor);
    sc_cursor_seek(driver.cursor, 6);
    settle();
    g_assert_cmpuint(sc_cursor_node(driver.cursor), ==, folded);
    assert_contains(text_of(driver.window, "distances"), "Dead end");
    g_assert_null(gtk_list_box_get_row_at_index(GTK_LIST_BOX(child(driver.window, "moves")), 0));
    screenshot("sokoban-folded");
}

static void test_dropped_file(void) {
    g_autofree char *path = scratch_file("dropped.SOK", ROOM);
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    activate(&driver, "puzzle::graph");
    sc_document_open_files(driver.document, (char *[]){path, NULL});
    settle();
    g_assert_cmpuint(sc_space_n_nodes(sc_document_get_space(driver.document)), ==, 22);

    activate(&driver, "open-built-in");
    screenshot("sokoban-explore");
    begin_playing(&driver);
    press("ctrl+h");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
    screenshot("sokoban-play");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

static void test_experiment(void) {
    g_autofree char *path = scratch_file("lab.statescape", NULL);
    g_auto(Driver) driver = open_room();
    activate(&driver, "experiment");
    answer("yes");
    choose_file(path);
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPERIMENT_DIALOG);
    g_object_set(child(dialog, "undo"), "selected", SC_CONDITION_ON, NULL);
    click(child(dialog, "run"));

    GtkWindow *window = wait_for_dialog(SC_TYPE_PARTICIPANT_WINDOW);
    click(child(window, "agree"));
    click(child(window, "answered"));
    click(child(window, "begin"));
    screenshot("sokoban-experiment");
    lose_and_win(child(window, "game_view"));
    wait_until(gtk_widget_get_mapped(child(window, "outcome")));
    press("ctrl+shift+q");

    assert_attempt(&driver, "u r r d L undo u l l d R R");

    g_autofree char *log = scratch_file("log.csv", NULL);
    g_autofree char *levels = scratch_file("levels.csv", NULL);
    g_free(CLI("export", path, "-o", log, "--levels", levels));
    g_autofree char *stored = CLI("routes", path, "--per", "move");
    g_autofree char *read = CLI("routes", levels, log, "--per", "move", "--puzzle", "sokoban");
    g_assert_cmpstr(stored, ==, read);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/sokoban/dropped-file", test_dropped_file);
    g_test_add_func("/sokoban/steps", test_steps);
    g_test_add_func("/sokoban/pushes", test_pushes);
    g_test_add_func("/sokoban/folded", test_folded);
    g_test_add_func("/sokoban/experiment", test_experiment);
    return g_test_run();
}
