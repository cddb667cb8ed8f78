/* A window whose study other programs change too. */
#include "app/document/document-study.h"
#include "app/driver.h"
#include "app/play/play-page.h"
#include "app/study/study-dialog.h"
#include "app/widgets/widgets.h"
#include "study/fixtures.h"

static guint n_attempts(const Driver *driver) {
    return sc_document_get_plays(driver->document)->attempts->len;
}

static void test_following(void) {
    g_autofree char *path = import_study("a.statescape", PLAYS);
    g_autofree char *log = scratch_file("more.csv", "player,level,move\ndee,small,B+1\neve,small,C-1\n");
    g_auto(Driver) driver = open_window(path, "small", NULL);
    g_assert_cmpuint(n_attempts(&driver), ==, 3);

    g_free(CLI("forget", path, "ann"));
    wait_until(n_attempts(&driver) == 2);

    g_free(CLI("import", path, "--plays", log, "--goal", "exit"));
    wait_until(n_attempts(&driver) == 4 &&
               has_setting(&sc_document_get_inputs(driver.document)->reading.conventions, "goal", "exit"));
    settle();
    assert_stored(path, "SELECT value FROM settings WHERE name = 'goal'", "exit");
}

static void test_removing_who_plays(void) {
    g_autofree char *path = import_study("a.statescape", PLAYS);
    g_auto(Driver) driver = open_window(path, "small", NULL);
    GtkWidget *page = find_widget(driver.window, SC_TYPE_PLAY_PAGE, NULL);
    press("alt+2 c Right Return");
    g_assert_cmpstr(text_of(page, "counter"), ==, "1 move");
    g_assert_true(sc_study_flush(sc_document_get_study(driver.document), NULL));

    g_free(CLI("forget", path, "me"));

    wait_until(g_str_equal(text_of(page, "counter"), "0 moves"));
}

static gboolean shows(GtkTextView *view, const char *expected) {
    g_autofree char *text = sc_text_view_text(view);
    return g_str_equal(text, expected);
}

static void test_notes(void) {
    g_autofree char *path = import_study("a.statescape", PLAYS);
    g_auto(Driver) driver = open_window(path, "small", NULL);
    activate(&driver, "study");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_STUDY_DIALOG);
    GtkTextView *note = GTK_TEXT_VIEW(child(dialog, "study_note"));
    click(note);

    /* The main loop does not run between these two, so the window has not seen the first. */
    g_free(ask_sqlite(path, "INSERT INTO notes VALUES ('', 'theirs')"));
    gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(note), "our", -1);
    wait_until(shows(note, "theirs\nour"));
    press("s Escape");

    g_assert_true(sc_study_flush(sc_document_get_study(driver.document), NULL));
    assert_stored(path, "SELECT text FROM notes", "theirs\nours");
}

static gboolean fail_task(ScStudyTask *task, const ScJob *job, GError **error) {
    return sc_fail(error, SC_ERROR_FAILED, "the disk is full");
}

static gboolean do_nothing(ScStudyTask *task, const ScJob *job, GError **error) {
    return TRUE;
}

static void test_second_task_hides_no_failure(void) {
    g_autofree char *path = import_study("a.statescape", PLAYS);
    g_auto(Driver) driver = open_window(path, "small", NULL);

    sc_document_change_study(driver.document, (ScStudyTask){.run = fail_task, .failure = "First"});
    sc_document_change_study(driver.document, (ScStudyTask){.run = do_nothing, .failure = "Second"});

    GtkWindow *alert = wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
    g_assert_cmpstr(sc_message_dialog_get_heading(SC_MESSAGE_DIALOG(alert)), ==, "First");
    answer("close");
}

/* As another program does in the middle of a change. Closing the connection ends it. */
static sqlite3 *lock_study(const char *path) {
    sqlite3 *db = NULL;

    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    sqlite3_busy_timeout(db, 10000);
    g_assert_cmpint(sqlite3_exec(db, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
    return db;
}

static void test_closing_while_locked(void) {
    g_autofree char *path = import_study("a.statescape", PLAYS);
    g_auto(Driver) driver = open_window(path, "small", NULL);
    GtkWidget *trouble_bar = child(driver.window, "trouble_bar");
    g_assert_false(gtk_widget_get_visible(trouble_bar));

    sqlite3 *lock = lock_study(path);
    activate(&driver, "pin");
    wait_until(gtk_widget_get_visible(trouble_bar));
    assert_contains(text_of(trouble_bar, "trouble"), "locked");

    /* The window asks only after another try, for which it does not wait. */
    gtk_window_close(GTK_WINDOW(driver.window));
    g_assert_cmpuint(sc_work_n_pending(), >, 0);
    answer("close");

    sqlite3_close(lock);
    g_object_add_weak_pointer(G_OBJECT(driver.window), (gpointer *)&driver.window);
    gtk_window_close(GTK_WINDOW(driver.window));
    wait_until(!driver.window);
    assert_stored(path, "SELECT count(*) FROM pins", "1");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/sharing/following", test_following);
    g_test_add_func("/sharing/removing-who-plays", test_removing_who_plays);
    g_test_add_func("/sharing/notes", test_notes);
    g_test_add_func("/sharing/second-task", test_second_task_hides_no_failure);
    g_test_add_func("/sharing/closing-while-locked", test_closing_while_locked);
    return g_test_run();
}
