/* Every kind of puzzle in the real window: explored, played, kept in a study and drawn again. */
#include "app/driver.h"
#include "app/files/export-dialog.h"
#include "app/play/game-view.h"
#include "app/play/play-page.h"
#include "app/widgets/board-view.h"
#include "puzzles/registry.h"
#include "study/fixtures.h"
#include "table/query.h"

static void choose_puzzle(const Driver *driver, const char *name) {
    g_autofree char *action = g_strconcat("puzzle::", name, NULL);
    activate(driver, action);
    g_assert_cmpstr(sc_document_get_space(driver->document)->level->puzzle->name, ==, name);
}

static void show_level(const Driver *driver, const char *name) {
    guint index = 0;
    g_assert_true(sc_level_set_find(sc_document_get_levels(driver->document), name, &index, NULL));
    sc_document_show_level(driver->document, index);
    settle();
}

static GtkWidget *play_page(const Driver *driver) {
    return find_widget(driver->window, SC_TYPE_PLAY_PAGE, NULL);
}

static ScGame *game_of(const Driver *driver) {
    return sc_game_view_game(SC_GAME_VIEW(child(play_page(driver), "game_view")));
}

static gboolean shows_hints(GtkWidget *board) {
    const GArray *shapes = sc_board_view_board(SC_BOARD_VIEW(board))->shapes;
    for (guint i = 0; i < shapes->len; i++)
        if (g_array_index(shapes, ScShape, i).hint && g_array_index(shapes, ScShape, i).kind != SC_SHAPE_ABSENT)
            return TRUE;
    return FALSE;
}

/* Saves the study and a named figure, which the command line must then draw alike. */
static void check_study(const Driver *driver, gboolean expand) {
    g_autofree char *path = scratch_file("p.statescape", NULL), *first = scratch_file("first.png", NULL);
    g_autofree char *second = scratch_file("second.png", NULL);
    press("alt+1");
    activate(driver, "save");
    choose_file(path);
    if (expand) {
        const guint32 before = sc_space_n_nodes(sc_document_get_space(driver->document));
        ScNode rim = 1;
        while (sc_adjacency_degree(&sc_document_get_space(driver->document)->graph->arcs, rim) > 0)
            rim++;
        sc_cursor_go_to_node(driver->cursor, rim);
        activate(driver, "expand");
        g_assert_cmpuint(sc_space_n_nodes(sc_document_get_space(driver->document)), >, before);
        g_assert_cmpuint(sc_document_get_space(driver->document)->from_start[sc_cursor_place(driver->cursor)->node], ==,
                         1);
    }
    for (int keep = 0; keep < 2; keep++) {
        activate(driver, "export");
        GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPORT_DIALOG);
        gtk_editable_set_text(GTK_EDITABLE(child(dialog, "name")), "f");
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(child(dialog, "dpi_spin")), 100);
        click(child(dialog, keep ? "store" : "save"));
        if (!keep)
            choose_file(first);
    }
    g_free(CLI("figure", path, "--name", "f", "-o", second));
    g_autoptr(GBytes) exported = read_bytes(first);
    g_assert_true(same_file(second, exported));
    g_autofree char *levels = scratch_file("l.csv", NULL), *log = scratch_file("p.csv", NULL);
    g_free(CLI("export", path, "-o", log, "--levels", levels));
    g_autofree char *stored = CLI("routes", path, "--per", "move");
    g_autofree char *read =
        CLI("routes", levels, log, "--per", "move", "--puzzle", sc_document_get_inputs(driver->document)->puzzle->name);
    g_assert_cmpstr(stored, ==, read);
}

static void test_all_views(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    for (const ScPuzzle *const *puzzle = sc_puzzles + 1; *puzzle; puzzle++)
        for (guint page = 0; page < 3; page++) {
            g_autofree char *name = g_strdup_printf("%s-%u", (*puzzle)->name, page),
                            *keys = g_strdup_printf("alt+%u", page + 1);
            if (page == 0) {
                press(keys);
                choose_puzzle(&driver, (*puzzle)->name);
                g_assert_nonnull(sc_document_get_scene(driver.document));
            }
            if (page == 0 && sc_document_get_routes(driver.document) &&
                sc_document_get_routes(driver.document)->n_routes > 0)
                sc_cursor_follow(driver.cursor, 0, 1);
            press(keys);
            g_assert_true(page != 1 || !shows_hints(child(play_page(&driver), "board")));
            screenshot(name);
        }
}

static void test_sudoku(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    choose_puzzle(&driver, "sudoku");
    show_level(&driver, "grid-1");
    g_autofree char *start = sc_level_text(sc_document_get_space(driver.document)->level);
    const guint empty = strcspn(start, ".0");
    press("alt+2");
    click_field(child(play_page(&driver), "board"), empty);
    press("5 BackSpace");
    assert_contains(text_of(play_page(&driver), "advice"), "=5");
    click(gtk_widget_get_first_child(child(play_page(&driver), "keypad")));
    g_autofree char *entered = sc_level_state_text(game_of(&driver)->level, game_of(&driver)->state.words);
    g_assert_cmpint(entered[empty], ==, '1');
    press("ctrl+z ctrl+h");
    assert_contains(text_of(play_page(&driver), "advice"), "Hint: r");
    g_assert_cmpuint(game_of(&driver)->n_moves, ==, 4);
    check_study(&driver, TRUE);
}

static void test_mastermind(void) {
    g_autofree char *tree = scratch_file("tree.png", NULL);
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    choose_puzzle(&driver, "mastermind");
    show_level(&driver, "item-3");
    click_field(child(driver.window, "board"), 0);
    g_assert_cmpuint(sc_document_get_space(driver.document)->from_start[sc_cursor_place(driver.cursor)->node], ==, 1);
    activate(&driver, "draw((uint32 1, 'least'))");
    screenshot("tableau");
    click(child(wait_for_dialog(SC_TYPE_EXPORT_DIALOG), "save"));
    choose_file(tree);
    g_assert_true(g_file_test(tree, G_FILE_TEST_EXISTS));
    wait_for_dialog(SC_TYPE_WINDOW);
    press("alt+2 Right Return");
    g_assert_cmpstr(text_of(play_page(&driver), "counter"), ==, "Wrong");
    show_level(&driver, "item-5");
    g_autofree char *answer = g_strdup(sc_table_value(sc_document_get_measures(driver.document), 0, "answer").text);
    click(child(play_page(&driver), "typed"));
    press("L 1 Return");
    g_assert_cmpuint(game_of(&driver)->n_moves, ==, 0);
    gtk_editable_set_text(GTK_EDITABLE(child(play_page(&driver), "typed")), answer);
    press("Return");
    g_assert_cmpstr(text_of(play_page(&driver), "counter"), ==, "Right");
    check_study(&driver, FALSE);
}

/* The way to the goal is right and then j; up is a bump. The other moves are more than one column of fields holds. */
static void test_own_puzzle(void) {
    g_autoptr(GString) text = g_string_new("source,target,move,key,directed,start,board,colors\n"
                                           "home,,,,,1,P.#/..G,P=#d55e00 G=#009e73 #=#555\n"
                                           "home,yard,r,right,1\nhome,home,u,up,1\nyard,goal,jump,j,1,,.P#/..G\n");
    for (guint i = 1; i <= 14; i++)
        g_string_append_printf(text, "home,pit %u,dig %u,,1\n", i, i);
    g_autofree char *path = scratch_file("own.csv", text->str);

    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    choose_puzzle(&driver, "graph");
    activate(&driver, "open-levels");
    choose_file(path);
    show_level(&driver, "own");
    press("alt+2");
    screenshot("own-puzzle");

    click_field(child(play_page(&driver), "board"), 15);
    g_autofree char *pit = sc_level_state_text(game_of(&driver)->level, game_of(&driver)->state.words);
    g_assert_cmpstr(pit, ==, "pit 14");

    press("ctrl+z Up");
    g_assert_cmpuint(game_of(&driver)->n_put_backs, ==, 1);
    press("Right j");
    g_assert_true(sc_game_is_solved(game_of(&driver)));
    check_study(&driver, FALSE);
}

static void test_klotski(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    choose_puzzle(&driver, "klotski");
    sc_document_show_level(driver.document, 0);
    press("alt+2");
    const ScSpace *space = sc_document_get_space(driver.document);
    g_autoptr(GArray) path = sc_space_solve(space, SC_START_NODE);
    drag_to_state(child(play_page(&driver), "board"), space->level,
                  sc_space_state(space, g_array_index(path, ScNode, 1)));
    g_assert_cmpuint(sc_space_find(space, game_of(&driver)->state.words), ==, g_array_index(path, ScNode, 1));
    check_study(&driver, FALSE);
}

static void test_observed_log(void) {
    g_autofree char *log = scratch_file("log.csv", "player,state\nann,a\nann,b\nann,c\nbob,a\nbob,d\n");
    g_autofree char *imported = scratch_file("imported.statescape", NULL);
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    choose_puzzle(&driver, "graph");
    activate(&driver, "open-levels");
    choose_file(log);
    g_assert_true(sc_document_get_space(driver.document)->level->partial);
    g_assert_cmpuint(sc_space_n_nodes(sc_document_get_space(driver.document)), ==, 4);
    g_assert_cmpuint(sc_document_get_routes(driver.document)->n_routes, ==, 2);
    screenshot("observed");
    g_free(CLI("import", imported, log, "--puzzle", "graph"));
    assert_stored(imported, "SELECT count(*) FROM moves", "3");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/puzzles/all-views", test_all_views);
    g_test_add_func("/puzzles/sudoku", test_sudoku);
    g_test_add_func("/puzzles/mastermind", test_mastermind);
    g_test_add_func("/puzzles/own-puzzle", test_own_puzzle);
    g_test_add_func("/puzzles/klotski", test_klotski);
    g_test_add_func("/puzzles/observed-log", test_observed_log);
    return g_test_run();
}
