/* Playing, and keeping a study, through the real window. */
#include "app/driver.h"
#include "app/files/export-dialog.h"
#include "app/play/game-view.h"
#include "app/play/play-page.h"
#include "app/study/study-dialog.h"
#include "app/widgets/board-view.h"
#include "app/widgets/painting.h"
#include "app/widgets/widgets.h"
#include "puzzles/registry.h"
#include "render/board.h"
#include "study/fixtures.h"

static void test_own_play(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS),
                    *plays = scratch_file("plays.csv", SAMPLE_PLAYS);
    g_autofree char *path = scratch_file("mine", NULL), *saved = scratch_file("mine.statescape", NULL);
    g_auto(Driver) driver = open_window(levels, "small", plays);
    GtkWidget *page = find_widget(driver.window, SC_TYPE_PLAY_PAGE, NULL);
    press("alt+2");
    g_assert_null(sc_document_get_study(driver.document));
    press("c Right Return ctrl+z");
    g_assert_cmpstr(text_of(page, "counter"), ==, "2 moves");
    assert_contains(text_of(page, "advice"), "from here: C+1");
    press("Right Return Left Left Return ctrl+h");
    g_assert_cmpstr(text_of(page, "counter"), ==, "4 moves");
    g_assert_cmpstr(text_of(page, "advice"), ==, "Hint: B+2");
    press("b Down Down");
    g_assert_cmpstr(text_of(page, "counter"), ==, "Solved in 5 moves");
    press("alt+1");
    g_assert_cmpuint(sc_document_get_routes(driver.document)->n_routes, ==, 3);
    g_assert_cmpstr(sc_document_get_routes(driver.document)->routes[2].attempt->player, ==, "me");

    activate(&driver, "open-built-in");
    answer("close");
    g_assert_cmpuint(sc_document_get_routes(driver.document)->n_routes, ==, 3);
    activate(&driver, "open-built-in");
    answer("save");
    choose_file(path);
    g_assert_true(sc_document_get_levels(driver.document)->built_in);
    assert_stored(saved, "SELECT player, ending FROM attempts", "ann|solved\nbob|skip\nme|solved");
}

static void test_network_while_playing(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_auto(Driver) driver = open_window(levels, "corridor", NULL);
    GtkWidget *page = find_widget(driver.window, SC_TYPE_PLAY_PAGE, NULL);
    const ScSpace *space = sc_document_get_space(driver.document);
    g_autoptr(GArray) path = sc_space_solve(space, SC_START_NODE);
    press("alt+2");
    g_assert_false(gtk_widget_get_mapped(child(page, "trail")));
    for (guint i = 1; i < 8; i++)
        drag_to_state(child(page, "board"), space->level, sc_space_state(space, g_array_index(path, ScNode, i)));
    press("ctrl+z");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(child(page, "reveal")), 1);
    screenshot("play-uncovered");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(child(page, "reveal")), 2);
    press("ctrl+h");
    screenshot("play-shown");
    g_assert_true(gtk_widget_get_mapped(child(page, "trail")));
    gtk_window_close(GTK_WINDOW(driver.window));
    answer("close");
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(driver.window)));
}

static void test_play_without_space(void) {
    g_auto(Driver) driver = open_window("..B.AAB......CC.", NULL, NULL);
    GtkWidget *page = find_widget(driver.window, SC_TYPE_PLAY_PAGE, NULL);
    ScInputs inputs = *sc_document_get_inputs(driver.document);
    inputs.explore.max_states = 1;
    sc_document_reopen(driver.document, &inputs);
    press("alt+2");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(child(page, "reveal")), 1);
    press("c Right Return ctrl+h");
    assert_contains(text_of(page, "advice"), "No way to the goal is known");
    press("ctrl+r");
    assert_contains(text_of(page, "advice"), "from here: C+1");
}

static void test_put_backs(void) {
    g_autofree char *path = import_study("a.statescape", NULL);
    g_auto(Driver) driver = open_window(path, "small", NULL);
    GtkWidget *board = child(find_widget(driver.window, SC_TYPE_PLAY_PAGE, NULL), "board");
    press("alt+2");
    const ScBoardFrame frame = sc_board_frame(sc_board_view_board(SC_BOARD_VIEW(board)), sc_widget_box(board));
    const ScSpot on_b = {frame.x + 2.5 * frame.cell, frame.y + 0.5 * frame.cell};

    /* Pushed and pushed back; pushed and dropped; and after a move, only clicked and then dragged a little. */
    press("c Right Left Return Right Escape Right Return");
    click_at(board, on_b);
    drag(board, on_b, (ScSpot){on_b.x, on_b.y + 0.35 * frame.cell});

    g_assert_true(sc_study_flush(sc_document_get_study(driver.document), NULL));
    assert_stored(path, "SELECT step, times FROM put_backs ORDER BY step", "0|2\n1|1");
    assert_stored(path, "SELECT move FROM moves", "C+1");
}

static void test_sudoku_outlasts_exploring(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    ScInputs inputs = sc_inputs_default();
    inputs.puzzle = sc_puzzle_find("sudoku", NULL);
    sc_document_open(driver.document, &(ScSource){0}, &inputs);
    settle();
    GtkWidget *page = find_widget(driver.window, SC_TYPE_PLAY_PAGE, NULL);
    g_autofree char *start = sc_level_text(sc_document_get_space(driver.document)->level);
    press("alt+2");
    click_field(child(page, "board"), strcspn(start, ".0"));
    press("5");

    press("alt+1");
    press("alt+2");

    g_assert_cmpstr(text_of(page, "counter"), ==, "1 move");
}

static GBytes *arrange_study(const char *path, const char *exported) {
    g_auto(Driver) driver = open_window(path, "small", NULL);
    activate(&driver, "goal::exit");
    activate(&driver, "layout::layers");
    activate(&driver, "pin");
    sc_cursor_follow(driver.cursor, 1, 0);
    settle();
    for (int keep = 0; keep < 2; keep++) {
        activate(&driver, "export");
        GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPORT_DIALOG);
        gtk_editable_set_text(GTK_EDITABLE(child(dialog, "name")), "Figure & 1");
        screenshot("export-named");
        click(child(dialog, keep ? "store" : "save"));
        if (!keep)
            choose_file(exported);
    }
    activate(&driver, "study");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_STUDY_DIALOG);
    click(child(dialog, "level_note"));
    press("o k Escape");
    return g_bytes_new(sc_document_get_layout(driver.document)->points,
                       sc_document_get_layout(driver.document)->n_nodes * sizeof(ScPoint));
}

static void test_reopening(void) {
    g_autofree char *path = import_study("a.statescape", PLAYS), *first = scratch_file("first.pdf", NULL);
    g_autofree char *second = scratch_file("second.pdf", NULL), *third = scratch_file("third.pdf", NULL);
    g_autoptr(GBytes) points = arrange_study(path, first), figure = read_bytes(first), before = read_bytes(path);
    g_auto(Driver) driver = open_window(path, "small", NULL);
    ScDocument *document = driver.document;
    g_assert_true(has_setting(&sc_document_get_inputs(document)->reading.conventions, "goal", "exit"));
    g_assert_cmpint(sc_document_get_view(document)->layout, ==, SC_LAYOUT_LAYERS);
    g_assert_cmpuint(sc_document_get_scene(document)->look.n_pins, ==, 1);
    g_assert_cmpmem(sc_document_get_layout(document)->points,
                    sc_document_get_layout(document)->n_nodes * sizeof(ScPoint), g_bytes_get_data(points, NULL),
                    g_bytes_get_size(points));
    activate(&driver, "study");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_STUDY_DIALOG);
    screenshot("study-notes");
    adw_view_stack_set_visible_child_name(ADW_VIEW_STACK(child(dialog, "pages")), "figures");
    settle();
    screenshot("study-figures");
    click(find_widget(child(dialog, "figures"), GTK_TYPE_BUTTON, NULL));
    click(child(wait_for_dialog(SC_TYPE_EXPORT_DIALOG), "save"));
    choose_file(second);
    g_free(CLI("figure", path, "--name", "Figure & 1", "-o", third));
    g_assert_true(same_file(second, figure) && same_file(third, figure) && same_file(path, before));
    assert_stored(path, "SELECT * FROM notes", "small|ok");
}

static void test_copy_with_pseudonyms(void) {
    g_autofree char *path = import_study("ids.statescape", SAMPLE_PLAYS);
    g_autofree char *copy = scratch_file("copy.statescape", NULL);
    g_auto(Driver) driver = open_window(path, NULL, NULL);
    activate(&driver, "pseudonyms");
    activate(&driver, "save-as");
    answer("yes");
    choose_file(copy);

    assert_stored(copy, "SELECT substr(name, 1, 7) FROM players", "player-\nplayer-");
    assert_stored(path, "SELECT name FROM players ORDER BY name", "ann\nbob");
    g_assert_cmpstr(sc_study_path(sc_document_get_study(driver.document)), ==, path);
}

static void assert_shown(const Driver *driver, const char *level) {
    g_assert_cmpstr(sc_document_get_level(driver->document)->name, ==, level);
}

static void test_played_level_is_shown(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_autofree char *log = scratch_file("log.csv", SAMPLE_PLAYS);
    g_autofree char *path = scratch_file("new.statescape", NULL);
    g_auto(Driver) driver = open_window(levels, "corridor", log);
    assert_shown(&driver, "corridor");

    activate(&driver, "open-plays");
    choose_file(log);
    assert_shown(&driver, "small");

    activate(&driver, "new-study");
    choose_file(path);
    sc_document_show_level(driver.document, 1);
    settle();
    activate(&driver, "open-plays");
    choose_file(log);
    assert_shown(&driver, "corridor");
    answer("yes");
    assert_shown(&driver, "small");
}

static void test_adding_and_removing(void) {
    g_autofree char *other = import_study("b.statescape", PLAYS), *path = scratch_file("new.statescape", NULL);
    g_autofree char *levels = scratch_file("levels.csv", NULL),
                    *log = scratch_file("more.csv", "player,level,move\ndee,small,B+1\n");
    g_autofree char *more = scratch_file("more-levels.csv", "level,board\nnew,..B.AAB.........\n"),
                    *out = scratch_file("out.csv", NULL);
    g_auto(Driver) driver = open_window(levels, NULL, NULL);
    activate(&driver, "new-study");
    choose_file(path);
    activate(&driver, "merge");
    choose_file(other);
    activate(&driver, "open-plays");
    choose_file(log);
    screenshot("adding-a-log");
    answer("yes");
    g_assert_cmpuint(sc_document_get_plays(driver.document)->attempts->len, ==, 4);
    activate(&driver, "add-levels");
    choose_file(more);
    answer("yes");
    g_assert_cmpstr(sc_document_get_space(driver.document)->level->name, ==, "new");
    activate(&driver, "remove-level");
    answer("yes");
    g_assert_cmpuint(sc_document_get_levels(driver.document)->levels->len, ==, 2);

    activate(&driver, "study");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_STUDY_DIALOG);
    adw_view_stack_set_visible_child_name(ADW_VIEW_STACK(child(dialog, "pages")), "players");
    settle();
    screenshot("study-players");
    click(find_widget(child(dialog, "players"), GTK_TYPE_BUTTON, NULL));
    answer("yes");
    press("Escape");
    assert_stored(path, "SELECT group_concat(name) FROM players", "ann,bob,dee");
    activate(&driver, "merge");
    choose_file(other);
    assert_contains(sc_message_dialog_get_body(SC_MESSAGE_DIALOG(wait_for_dialog(SC_TYPE_MESSAGE_DIALOG))),
                    "removed earlier, and stay out: 1");
    answer("close");
    assert_stored(path, "SELECT group_concat(name) FROM players", "ann,bob,dee");
    activate(&driver, "export-log");
    choose_file(out);
    assert_same_tables(path, levels, out);
}

static void test_conflicts(void) {
    static const char *const cases[][2] = {{"close", "31"}, {"keep", "31"}, {"replace", "13"}};
    g_autofree char *path = import_study("a.statescape", "player,level,move,age\nann,small,B+1,31\n");
    g_autofree char *log = scratch_file("corrected.csv", "player,level,move,age\nann,small,B+1,13\nbob,small,B+1,20\n");
    g_auto(Driver) driver = open_window(path, NULL, NULL);

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        sc_document_open_logs(driver.document, (char *[]){log, NULL});
        answer("yes");
        wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
        screenshot("conflicts");
        answer(cases[i][0]);

        assert_stored(path, "SELECT value FROM attempt_facts WHERE attempt = 1", cases[i][1]);
        g_assert_cmpuint(sc_document_get_plays(driver.document)->attempts->len, ==, i == 0 ? 1 : 2);
    }
}

static void test_export_replaces_no_input(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS), *plays = scratch_file("raw.csv", SAMPLE_PLAYS);
    g_autoptr(GBytes) before = read_bytes(plays);
    g_auto(Driver) driver = open_window(levels, "small", plays);

    activate(&driver, "export-log");
    GtkWindow *chooser = wait_for_dialog(GTK_TYPE_FILE_CHOOSER_DIALOG);
    press("ctrl+a");
    gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(chooser)), plays);
    settle();
    press("Return");

    /* GTK asks whether to replace it. */
    wait_for_dialog(GTK_TYPE_MESSAGE_DIALOG);
    press("alt+r");

    GtkWindow *alert = wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
    assert_contains(sc_message_dialog_get_body(SC_MESSAGE_DIALOG(alert)), "would replace an input");
    answer("close");
    g_assert_true(same_file(plays, before));
}

static void test_recent(void) {
    g_autofree char *path = import_study("recent_one.statescape", PLAYS), *uri = NULL;
    g_object_set(gtk_settings_get_default(), "gtk-recent-files-enabled", TRUE, NULL);
    g_auto(Driver) first = open_window(path, NULL, NULL), second = open_window(NULL, NULL, NULL);
    g_assert_nonnull(sc_document_get_study(first.document));
    GMenuModel *menu = gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(child(second.window, "open")));
    g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, 0, G_MENU_LINK_SECTION);
    g_autoptr(GMenuModel) recent = g_menu_model_get_item_link(section, 1, G_MENU_LINK_SUBMENU);
    wait_until(g_menu_model_get_n_items(recent) > 0);
    g_menu_model_get_item_attribute(recent, 0, G_MENU_ATTRIBUTE_TARGET, "s", &uri);
    gtk_widget_activate_action(GTK_WIDGET(second.window), "win.open-recent", "s", uri);
    settle();
    assert_contains(gtk_window_get_title(GTK_WINDOW(second.window)), "recent_one.statescape");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/study/played-level-is-shown", test_played_level_is_shown);
    g_test_add_func("/study/own-play", test_own_play);
    g_test_add_func("/study/network-while-playing", test_network_while_playing);
    g_test_add_func("/study/play-without-space", test_play_without_space);
    g_test_add_func("/study/put-backs", test_put_backs);
    g_test_add_func("/study/sudoku-outlasts-exploring", test_sudoku_outlasts_exploring);
    g_test_add_func("/study/reopening", test_reopening);
    g_test_add_func("/study/adding-and-removing", test_adding_and_removing);
    g_test_add_func("/study/conflicts", test_conflicts);
    g_test_add_func("/study/export-replaces-no-input", test_export_replaces_no_input);
    g_test_add_func("/study/recent", test_recent);
    g_test_add_func("/study/copy-with-pseudonyms", test_copy_with_pseudonyms);
    return g_test_run();
}
