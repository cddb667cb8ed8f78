/* A whole experiment through the real windows. */
#include "app/driver.h"
#include "app/play/game-view.h"
#include "app/play/participant-window.h"
#include "app/study/experiment-dialog.h"
#include "app/widgets/board-view.h"
#include "study/lab.h"
#include "table/query.h"
#include "table/read.h"
#include "table/write.h"

static gboolean shows(GtkWindow *window, const char *page) {
    return g_str_equal(gtk_stack_get_visible_child_name(GTK_STACK(child(window, "pages"))), page);
}

static ScGame *game_in(GtkWindow *window) {
    return sc_game_view_game(SC_GAME_VIEW(child(window, "game_view")));
}

/* Along a shortest solution. */
static void make_moves(GtkWindow *window, guint count) {
    const ScGame *game = game_in(window);
    g_autoptr(ScSpace) space = sc_space_explore(game->level, &(ScExploreOptions){100000}, NULL, NULL);
    g_autoptr(GArray) path = sc_space_solve(space, sc_space_find(space, game->state.words));
    for (guint i = 1; i < path->len && i <= count; i++)
        drag_to_state(child(window, "board"), game->level, sc_space_state(space, g_array_index(path, ScNode, i)));
}

static void solve(GtkWindow *window) {
    make_moves(window, G_MAXUINT);
    wait_until(shows(window, "between"));
    settle();
}

static void solve_and_rate(GtkWindow *window, const char *rating) {
    solve(window);
    g_assert_false(gtk_widget_is_sensitive(child(window, "next")));
    press(rating);
    screenshot("experiment-rating");
}

static void set_up_and_run(const Driver *driver, const char *path) {
    activate(driver, "experiment");
    answer("yes");
    choose_file(path);
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPERIMENT_DIALOG);
    g_object_set(child(dialog, "practice"), "selected", 7, NULL);
    g_object_set(child(dialog, "assistant"), "selected", SC_CONDITION_ON, NULL);
    g_object_set(child(dialog, "restart"), "selected", SC_CONDITION_ON, NULL);
    for (const char *const *page = (const char *const[]){"levels", "conditions", "texts", "questions", NULL}; *page;
         page++) {
        g_autofree char *name = g_strconcat("design-", *page, NULL);
        adw_view_stack_set_visible_child_name(ADW_VIEW_STACK(child(dialog, "pages")), *page);
        screenshot(name);
    }
    click(child(dialog, "run"));
}

static void consent_and_answer(GtkWindow *window) {
    screenshot("experiment-consent");
    click(child(window, "agree"));
    click(find_widget(child(window, "questionnaire"), GTK_TYPE_ENTRY, NULL));
    press("o l d");
    click(child(window, "answered"));
    g_assert_true(shows(window, "questions"));
    press("2 7");
    click(find_widget(child(window, "questionnaire"), GTK_TYPE_CHECK_BUTTON, NULL));
    screenshot("experiment-questions");
    click(child(window, "answered"));
    screenshot("experiment-instructions");
    click(child(window, "begin"));
}

static void play_the_levels(GtkWindow *window) {
    g_assert_cmpstr(text_of(window, "progress"), ==, "Practice");
    g_assert_false(gtk_widget_get_visible(child(window, "undo")) || gtk_widget_get_visible(child(window, "hint")));
    solve(window);
    screenshot("experiment-practised");
    click(child(window, "next"));

    g_assert_cmpstr(text_of(window, "progress"), ==, "Puzzle 1 of 6");
    screenshot("experiment-board");
    make_moves(window, 1);
    press("ctrl+z ctrl+h");
    g_assert_cmpstr(text_of(window, "counter"), ==, "1 move");
    g_assert_cmpstr(text_of(window, "advice"), ==, "");
    drag_to_state(child(window, "board"), game_in(window)->level, game_in(window)->level->start);
    assert_contains(text_of(window, "advice"), "1 time before.\nAlready tried from here: ");
    screenshot("experiment-warning");
    solve_and_rate(window, "1");
    click(child(window, "next"));

    make_moves(window, 1);
    click(child(window, "restart"));
    solve_and_rate(window, "2");
    g_assert_false(gtk_widget_get_visible(child(window, "finish")));
    click(child(window, "next"));

    make_moves(window, 2);
    click(child(window, "skip"));
    screenshot("experiment-skipping");
    answer("yes");
    screenshot("experiment-skipped");
    for (const char *const *rating = (const char *const[]){"3", "4", "5", NULL}; *rating; rating++) {
        click(child(window, "next"));
        solve_and_rate(window, *rating);
    }
    click(child(window, "finish"));
    screenshot("experiment-end");
}

static void check_report(const Driver *driver) {
    g_autofree char *folder = scratch_file("report", NULL);
    g_autofree char *attempts = g_build_filename(folder, "tables", "attempts.csv", NULL);
    g_autofree char *players = g_build_filename(folder, "tables", "players.csv", NULL);
    g_autoptr(GPtrArray) notes = sc_notes_new();
    g_autoptr(GString) seen = g_string_new(NULL);
    g_free(CLI("report", sc_study_path(sc_document_get_study(driver->document)), "-o", folder));
    g_autoptr(ScTable) table = sc_table_load(attempts, &(ScTextOptions){0}, notes, NULL);
    g_autoptr(ScTable) people = sc_table_load(players, &(ScTextOptions){0}, notes, NULL);
    for (guint row = 0; row < sc_table_n_rows(table); row++) {
        g_assert_cmpfloat(sc_value_number(sc_table_value(table, row, "time_s")), >, 0);
        for (const char *const *name = (const char *const[]){"level", "ending", "moves", "warnings", "rating", NULL};
             *name; name++)
            sc_value_display(sc_table_value(table, row, *name), g_string_append_c(seen, ' '));
        g_string_append_c(seen, ';');
    }
    g_assert_cmpstr(seen->str, ==,
                    " in-2 solved 4 2 1; in-3 restart 1 0 ; in-3 solved 3 2 2; in-4 skip 2 0 ;"
                    " in-5 solved 5 0 3; in-6 solved 6 0 4; in-7 solved 7 0 5;");
    g_assert_cmpfloat(sc_value_number(sc_table_value(people, 0, "age")), ==, 27);
    g_assert_cmpstr(sc_table_value(people, 0, "gender").text, ==, "female");
    g_assert_false(sc_table_value(people, 0, "experience").known);
}

/* The second half of the rows must be like the first, but for who played and how long it took. */
static void assert_halves_agree(const char *path, const char *per) {
    g_autofree char *text = CLI("routes", path, "--per", per, "--format", "csv");
    g_autofree char *file = scratch_file("rows.csv", text);
    g_autoptr(GPtrArray) notes = sc_notes_new();
    g_autoptr(ScTable) table = sc_table_load(file, &(ScTextOptions){0}, notes, NULL);
    const guint half = sc_table_n_rows(table) / 2;
    g_assert_cmpuint(2 * half, ==, sc_table_n_rows(table));

    for (guint column = 0; column < sc_table_n_columns(table); column++) {
        const char *name = sc_table_column(table, column).name;
        for (guint row = 0; row < half && sc_key_position(name, "player time_s") < 0; row++)
            if (sc_value_compare(sc_table_get(table, row, column), sc_table_get(table, half + row, column)) != 0)
                g_error("%s differs in row %u of the table per %s", name, row, per);
    }
}

static void repeat_in_browser(const Driver *driver, const char *path) {
    g_autofree char *prepare = g_test_build_filename(G_TEST_DIST, "web", "prepare", NULL);
    g_autofree char *script = g_test_build_filename(G_TEST_DIST, "web", "repeat-attempts.js", NULL);
    g_autofree char *cli = g_test_build_filename(G_TEST_BUILT, "src", "cli", "statescape-cli", NULL);
    g_autofree char *results = scratch_file("results.jsonl", NULL);
    const char *const command[] = {"sh",    "-c",    "\"$0\" && STATESCAPE_CLI=$1 node \"$2\" \"$3\" in-1 \"$4\"",
                                   prepare, cli,     script,
                                   path,    results, NULL};

    int status = 0;
    g_assert_true(
        g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
    g_assert_true(g_spawn_check_wait_status(status, NULL));

    for (guint drop = 0; drop < 2; drop++) {
        sc_document_open_files(driver->document, (char *[]){results, NULL});
        settle();
        g_assert_cmpuint(sc_document_get_plays(driver->document)->attempts->len, ==, 14);
    }

    screenshot("online-imported");
    assert_halves_agree(path, "attempt");
    assert_halves_agree(path, "move");
    assert_stored(path, "SELECT count(*) FROM player_facts WHERE value LIKE '%5f00ba%'", "0");
}

static void publish_in_window(const Driver *driver) {
    g_autofree char *folder = scratch_file("pages", NULL);
    g_autofree char *page = g_build_filename(folder, "index.html", NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);

    activate(driver, "experiment");
    click(child(wait_for_dialog(SC_TYPE_EXPERIMENT_DIALOG), "publish"));
    wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
    screenshot("online-publishing");
    answer("yes");
    choose_file(folder);
    wait_until(g_file_test(page, G_FILE_TEST_EXISTS));
}

static void test_six_levels(void) {
    g_autofree char *levels = graded_levels(7), *path = scratch_file("lab.statescape", NULL);
    g_auto(Driver) driver = open_window(levels, NULL, NULL);
    set_up_and_run(&driver, path);
    GtkWindow *window = wait_for_dialog(SC_TYPE_PARTICIPANT_WINDOW);
    g_assert_false(gtk_widget_get_visible(GTK_WIDGET(driver.window)));
    consent_and_answer(window);
    play_the_levels(window);
    g_autofree char *code = g_strdup(text_of(window, "code"));
    press("ctrl+shift+n");
    click(child(window, "decline"));
    screenshot("experiment-declined");
    press("ctrl+shift+q");

    g_assert_true(gtk_widget_get_visible(GTK_WIDGET(driver.window)));
    g_assert_cmpuint(sc_document_get_plays(driver.document)->attempts->len, ==, 7);
    g_assert_cmpstr(sc_document_get_routes(driver.document)->routes[0].attempt->player, ==, code);
    assert_stored(path, "SELECT count(*), count(finished_at) FROM participants", "1|1");
    assert_stored(path,
                  "SELECT count(*) FROM moves m JOIN attempts ON attempt = id "
                  "WHERE NOT (shown_ms < began_ms AND began_ms < m.ended_ms)",
                  "0");
    check_report(&driver);
    assert_export_reads_back(path);

    repeat_in_browser(&driver, path);
    publish_in_window(&driver);
}

static void test_own_puzzle(void) {
    g_autofree char *graph = scratch_file("own.csv", "source,target,move,key,directed\nstart,a,r,right,1\n"
                                                     "start,start,u,up,1\na,goal,jump,j,1\n");
    g_autofree char *path = scratch_file("own.statescape", NULL);
    g_free(CLI("import", path, graph, "--puzzle", "graph"));
    g_auto(Driver) driver = open_window(path, NULL, NULL);
    activate(&driver, "experiment");
    click(child(wait_for_dialog(SC_TYPE_EXPERIMENT_DIALOG), "run"));

    GtkWindow *window = wait_for_dialog(SC_TYPE_PARTICIPANT_WINDOW);
    consent_and_answer(window);
    press("Up Right j");
    wait_until(shows(window, "between"));
    press("3");
    click(child(window, "finish"));
    press("ctrl+shift+q");

    assert_stored(path, "SELECT group_concat(move) FROM moves", "r,jump");
    assert_stored(path, "SELECT step, times FROM put_backs", "0|1");
}

static char *interrupted_study(void) {
    char *path = graded_study("timed.statescape", 3);
    g_auto(Lab) lab = open_lab(path);
    lab.design.order = SC_ORDER_FIXED;
    lab.design.time_limit = 1;
    lab.design.least_levels = 2;
    g_assert_true(store_design(&lab, NULL));
    g_autoptr(ScParticipant) participant = sc_study_enrol(lab.study, &lab.design, NULL);
    sc_game_unref(begin_trial(&lab, participant, 0));
    return path;
}

static void test_going_on(void) {
    g_autofree char *path = interrupted_study(), *player = ask_sqlite(path, "SELECT name FROM players");
    g_autofree char *resume = g_strconcat("resume::", player, NULL);
    g_auto(Driver) driver = open_window(path, NULL, NULL);
    sqlite3 *db = NULL;
    screenshot("interrupted");
    activate(&driver, resume);
    GtkWindow *window = wait_for_dialog(SC_TYPE_PARTICIPANT_WINDOW);
    sqlite3_open(path, &db);
    g_assert_cmpint(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);
    click(child(window, "begin"));
    g_assert_cmpstr(text_of(window, "progress"), ==, "Puzzle 2");
    wait_until(shows(window, "trouble") && game_in(window)->is_over);
    assert_contains(text_of(window, "trouble"), "locked");
    screenshot("experiment-trouble");
    sqlite3_close(db);
    g_signal_emit_by_name(child(window, "retry"), "clicked");
    settle();
    g_assert_cmpstr(text_of(window, "outcome"), ==, "Time Is Up");
    g_assert_true(gtk_widget_get_mapped(child(window, "finish")) && gtk_widget_get_mapped(child(window, "next")));
    screenshot("experiment-timeout");
    gtk_window_close(window);
    answer("yes");
    g_assert_true(shows(window, "end"));
    press("ctrl+shift+q");
    assert_stored(path, "SELECT level, ending FROM attempts", "in-3|unfinished\nin-2|timeout");
}

static void test_consent_while_locked(void) {
    g_autofree char *path = graded_study("locked.statescape", 3);
    g_auto(Driver) driver = open_window(path, NULL, NULL);
    sc_participant_window_run(GTK_WINDOW(driver.window), driver.document, NULL);
    GtkWindow *window = wait_for_dialog(SC_TYPE_PARTICIPANT_WINDOW);

    sqlite3 *db = NULL;
    sqlite3_open(path, &db);
    sqlite3_busy_timeout(db, 10000);
    g_assert_cmpint(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);

    /* The click returns before the study has refused. */
    g_signal_emit_by_name(child(window, "agree"), "clicked");
    g_assert_true(shows(window, "consent"));
    wait_until(shows(window, "trouble"));
    assert_contains(text_of(window, "trouble"), "locked");

    sqlite3_close(db);
    g_signal_emit_by_name(child(window, "retry"), "clicked");
    wait_until(shows(window, "consent"));
    g_signal_emit_by_name(child(window, "agree"), "clicked");
    g_signal_emit_by_name(child(window, "agree"), "clicked");
    wait_until(shows(window, "questions"));

    press("ctrl+shift+q");
    assert_stored(path, "SELECT count(*) FROM participants", "1");
}

static void test_reasons(void) {
    g_autofree char *path = graded_study("reasons.statescape", 2);
    g_auto(Driver) driver = open_window(path, "in-2", NULL);
    activate(&driver, "experiment");
    GtkWindow *dialog = wait_for_dialog(SC_TYPE_EXPERIMENT_DIALOG);
    g_object_set(child(dialog, "order"), "selected", SC_ORDER_FIXED, NULL);
    g_object_set(child(dialog, "reasons"), "active", TRUE, NULL);
    click(child(dialog, "run"));

    GtkWindow *window = wait_for_dialog(SC_TYPE_PARTICIPANT_WINDOW);
    consent_and_answer(window);
    make_moves(window, 1);
    press("less b greater space r o o m");
    screenshot("experiment-reason");
    press("Return");
    make_moves(window, 1);
    press("o u t Return");
    wait_until(shows(window, "between"));
    press("ctrl+shift+q");
    assert_stored(path, "SELECT step, detail FROM aids WHERE kind = 'reason'", "1|<b> room\n2|out");

    g_auto(Driver) again = open_window(path, "in-2", NULL);
    sc_cursor_follow(again.cursor, 0, 0);
    screenshot("following-reasons");
    g_assert_cmpstr(text_of(again.window, "next_reason"), ==, "Reason for the next move: <b> room");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/experiment/six-levels", test_six_levels);
    g_test_add_func("/experiment/going-on", test_going_on);
    g_test_add_func("/experiment/consent-while-locked", test_consent_while_locked);
    g_test_add_func("/experiment/reasons", test_reasons);
    g_test_add_func("/experiment/own-puzzle", test_own_puzzle);
    return g_test_run();
}
