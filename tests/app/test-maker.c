#include "app/document/document-study.h"
#include "app/driver.h"
#include "app/maker/boards-dialog.h"
#include "app/maker/edit-board.h"
#include "app/maker/editor.h"
#include "app/maker/generator-dialog.h"
#include "render/board.h"
#include "support/support.h"
#include "table/query.h"

#define SMALL "..B.AAB......CC."

static ScDocument *edited(GtkWindow *editor) {
    return sc_cursor_get_document(sc_editor_cursor(SC_EDITOR(editor)));
}

static void assert_start(ScDocument *document, const char *board, int lsp) {
    const ScLevel *level = sc_document_get_scene(document)->space->level;
    g_autofree char *text = sc_level_state_text(level, level->start);
    g_assert_cmpstr(text, ==, board);
    g_assert_cmpint(sc_table_value(sc_document_get_measures(document), 0, "lsp").integer, ==, lsp);
}

/* The middle of a cell. */
static ScSpot cell(GtkWindow *editor, int x, int y) {
    GtkWidget *view = find_widget(editor, SC_TYPE_EDIT_BOARD, NULL);
    const ScLevel *level = sc_document_get_space(edited(editor))->level;
    g_auto(ScBoard) board = level->puzzle->board.describe(level, level->start);
    const ScBoardFrame frame =
        sc_board_frame(&board, (ScBox){0, 0, gtk_widget_get_width(view), gtk_widget_get_height(view)});
    return (ScSpot){frame.x + (x + 0.5) * frame.cell, frame.y + (y + 0.5) * frame.cell};
}

static void click_button(GtkWindow *window, const char *id) {
    click(find_widget(window, GTK_TYPE_BUTTON, id));
}

static GtkWindow *open_editor(const Driver *driver, const char *action) {
    activate(driver, action);
    return g_object_ref(wait_for_dialog(SC_TYPE_EDITOR));
}

static void test_editing_with_the_mouse(void) {
    g_auto(Driver) driver = open_window(SMALL, NULL, NULL);
    g_autoptr(GtkWindow) editor = open_editor(&driver, "edit-level");
    GtkWidget *board = find_widget(editor, SC_TYPE_EDIT_BOARD, NULL);
    assert_start(edited(editor), SMALL, 2);
    click_at(board, cell(editor, 0, 0));
    assert_start(edited(editor), "DDB.AAB......CC.", 2);
    drag(board, cell(editor, 3, 3), cell(editor, 3, 2));
    assert_start(edited(editor), "DDB.AAB....E.CCE", 2);
    drag(board, cell(editor, 1, 3), cell(editor, 0, 2));
    assert_start(edited(editor), "DDB.AAB.CC.E...E", 1);
    /* There is no room, so nothing changes. */
    drag(board, cell(editor, 0, 2), cell(editor, 0, 1));
    click_button(editor, "turn");
    assert_start(edited(editor), "DDB.AAB.C..EC..E", 1);
    click_button(editor, "idle");
    assert_start(edited(editor), "..B.AAB.........", 1);
    for (guint i = 0; i < 3; i++)
        click_button(editor, "undo");
    click_button(editor, "redo");
    assert_start(edited(editor), "DDB.AAB.CC.E...E", 1);

    gtk_editable_set_text(GTK_EDITABLE(find_widget(editor, GTK_TYPE_ENTRY, "name")), SMALL);
    click_button(editor, "add");
    g_assert_cmpuint(sc_document_get_levels(driver.document)->levels->len, ==, 1);
    gtk_editable_set_text(GTK_EDITABLE(find_widget(editor, GTK_TYPE_ENTRY, "name")), "<b>mine");
    click_button(editor, "add");
    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(editor)));
    g_assert_nonnull(sc_document_get_study(driver.document));
    g_assert_cmpstr(sc_document_get_space(driver.document)->level->name, ==, "<b>mine");
    assert_start(driver.document, "DDB.AAB.CC.E...E", 1);
}

static void test_study_without_the_built_in_levels(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    g_autoptr(GtkWindow) editor = open_editor(&driver, "edit-level");
    click_button(editor, "add");
    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(editor)));
    g_assert_true(sc_document_is_unsaved(driver.document));
    g_assert_cmpuint(sc_document_get_levels(driver.document)->levels->len, ==, 1);
    g_assert_cmpstr(sc_document_get_space(driver.document)->level->name, ==, "lot-25-2");
}

static void test_editing_with_the_keyboard(void) {
    g_autofree char *path = scratch_file("made.csv", NULL);
    g_auto(Driver) driver = open_window(SMALL, NULL, NULL);
    g_autoptr(GtkWindow) editor = open_editor(&driver, "new-level");
    press("alt+z Down Down");
    assert_start(edited(editor), "........AA......", 0);
    gtk_widget_grab_focus(find_widget(editor, SC_TYPE_EDIT_BOARD, NULL));
    press("Down Down shift+Up Up 3 Right Right 1 t Down Down Down Left space");
    assert_start(edited(editor), "x.B.AAB......CC.", 2);
    press("Delete");
    assert_start(edited(editor), "x.B.AAB.........", 1);
    press("ctrl+z Escape");
    wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
    press("Escape");
    wait_for_dialog(SC_TYPE_EDITOR);
    press("ctrl+shift+s");
    choose_file(path);
    g_auto(Run) run = RUN_CLI("solve", path, "--format", "csv");
    assert_contains(run.out, "new-level,1,2,C-1 B+2,");
    /* The first dismisses the toast. */
    press("Escape Escape");
    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(editor)));
}

static void test_other_starts(void) {
    g_auto(Driver) driver = open_window(SMALL, NULL, NULL);
    sc_cursor_go_to_node(driver.cursor,
                         sc_space_find_text(sc_document_get_space(driver.document), "..B.AAB.....CC..", NULL));
    g_autoptr(GtkWindow) editor = open_editor(&driver, "start-here");
    assert_start(edited(editor), "..B.AAB.....CC..", 1);
    g_assert_false(gtk_widget_is_sensitive(find_widget(editor, GTK_TYPE_BUTTON, "here")));
    ScNetworkView *network = SC_NETWORK_VIEW(find_widget(editor, SC_TYPE_NETWORK_VIEW, NULL));
    const ScCamera camera = sc_network_view_camera(network, 0);
    press("ctrl+equal");
    g_assert_cmpfloat(sc_network_view_camera(network, 0).scale, >, camera.scale);
    press("ctrl+0");
    click_at(network,
             sc_scene_spot(sc_document_get_scene(edited(editor)), &camera,
                           sc_space_find_text(sc_document_get_space(edited(editor)), "....AA....B.CCB.", NULL)));
    click_button(editor, "here");
    assert_start(edited(editor), "....AA....B.CCB.", 0);
    click_button(editor, "hardest");
    g_assert_cmpuint(sc_document_get_space(edited(editor))->lsp, ==, 2);
}

static void set_number(GtkWindow *dialog, const char *id, double value) {
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find_widget(dialog, GTK_TYPE_SPIN_BUTTON, id)), value);
}

static gboolean has_card(GtkWindow *dialog, int index) {
    return gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(find_widget(dialog, GTK_TYPE_FLOW_BOX, NULL)), index) != NULL;
}

static void test_generating_as_the_command_does(void) {
    g_autofree char *path = scratch_file("made.csv", NULL);
    g_auto(Driver) driver = open_window(SMALL, NULL, NULL);
    press("ctrl+g");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_GENERATOR_DIALOG);
    GtkEditable *ranges = GTK_EDITABLE(find_widget(dialog, ADW_TYPE_ENTRY_ROW, NULL));
    gtk_editable_set_text(ranges, "cm=1-2");
    g_assert_false(gtk_widget_is_sensitive(find_widget(dialog, GTK_TYPE_BUTTON, "start")));
    gtk_editable_set_text(ranges, "cm=1:2");
    set_number(dialog, "size", 5);
    set_number(dialog, "walls", 1);
    set_number(dialog, "min_moves", 8);
    set_number(dialog, "count", 2);
    set_number(dialog, "seconds", 0);
    set_number(dialog, "seed", 7);
    click_button(dialog, "start");
    g_assert_true(has_card(dialog, 1) && !has_card(dialog, 2));
    press("alt+r");
    click_button(dialog, "save");
    choose_file(path);
    g_auto(Run) run = RUN_CLI("generate", "--size=5", "--walls=1", "--min-moves=8", "--range=cm=1:2", "--count=4",
                              "--seconds=0", "--seed=7", "--format=csv");
    g_autofree char *printed = scratch_file("printed.csv", run.out);
    g_auto(Run) from_window = RUN_CLI("edit", path), from_command = RUN_CLI("edit", printed);
    assert_contains(from_window.out, "gen-7-");
    g_assert_cmpstr(from_window.out, ==, from_command.out);

    click(find_widget(dialog, GTK_TYPE_CHECK_BUTTON, NULL));
    click_button(dialog, "add");
    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(dialog)));
    g_assert_cmpuint(sc_document_get_levels(driver.document)->levels->len, ==, 4);
    g_assert_cmpuint(sc_document_get_space(driver.document)->lsp, >=, 8);
}

/* The search has no end, so the driver could never settle: the buttons are worked from inside. */
static void test_stopping_and_resuming(void) {
    g_auto(Driver) driver = open_window(SMALL, NULL, NULL);
    activate(&driver, "generate");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_GENERATOR_DIALOG);
    GtkButton *start = GTK_BUTTON(find_widget(dialog, GTK_TYPE_BUTTON, "start"));
    set_number(dialog, "count", 500);
    set_number(dialog, "seconds", 0);
    g_signal_emit_by_name(start, "clicked");
    wait_until(has_card(dialog, 0));
    g_assert_cmpstr(gtk_button_get_label(start), ==, "_Stop");
    gtk_window_close(dialog);
    settle();
    activate(&driver, "generate");
    g_assert_cmpstr(gtk_button_get_label(start), ==, "_Resume");
    int n_cards = 1;
    while (has_card(dialog, n_cards))
        n_cards++;
    g_signal_emit_by_name(start, "clicked");
    wait_until(has_card(dialog, n_cards));
    g_signal_emit_by_name(start, "clicked");
    settle();
    set_number(dialog, "seed", 2);
    g_assert_cmpstr(gtk_button_get_label(start), ==, "_Start");
    /* The window then closes in the middle of a search. */
    g_signal_emit_by_name(start, "clicked");
}

static void test_every_board(void) {
    g_auto(Driver) driver = open_window(SMALL, NULL, NULL);
    g_autofree char *path = scratch_file("lengths.csv", NULL);
    activate(&driver, "every-board");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_BOARDS_DIALOG);
    assert_contains(text_of(dialog, "status"), "13146 are valid");
    click_button(dialog, "start");
    screenshot("every-board");
    click_button(dialog, "save");
    choose_file(path);
    g_autofree char *saved = NULL;
    g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
    g_auto(Run) run = RUN_CLI("exhaust", "--size=4", "--format=csv");
    g_assert_cmpstr(saved, ==, run.out);

    g_signal_emit_by_name(child(dialog, "lengths"), "row-activated", 0);
    g_assert_nonnull(wait_for_dialog(SC_TYPE_EDITOR));
}

static void test_saving_the_link_matrix(void) {
    g_auto(Driver) driver = open_window("...BAA.B........", NULL, NULL);
    g_autofree char *path = scratch_file("matrix.txt", NULL);
    activate(&driver, "save-matrix");
    choose_file(path);
    g_auto(Run) run = RUN_CLI("edit", path);
    assert_contains(run.out, "...BAA.B........");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/maker/editing-with-the-mouse", test_editing_with_the_mouse);
    g_test_add_func("/maker/editing-with-the-keyboard", test_editing_with_the_keyboard);
    g_test_add_func("/maker/other-starts", test_other_starts);
    g_test_add_func("/maker/generating-as-the-command-does", test_generating_as_the_command_does);
    g_test_add_func("/maker/stopping-and-resuming", test_stopping_and_resuming);
    g_test_add_func("/maker/study-without-the-built-in-levels", test_study_without_the_built_in_levels);
    g_test_add_func("/maker/every-board", test_every_board);
    g_test_add_func("/maker/saving-the-link-matrix", test_saving_the_link_matrix);
    return g_test_run();
}
