/* The import assistant, and the files that need none. */
#include "app/driver.h"
#include "app/import/assistant.h"
#include "route/columns.h"
#include "route/omissions.h"
#include "support/support.h"

#define SMALL "..B.AAB......CC."
#define ODD_LOG "wer,was,teil\nann,C-1,main\nann,B+2,main\n<b>ob,C+1,extra\n"

/* As times since the start they end at 10 s; as durations they add up to 55 s. */
#define RISING_LOG                                                                                                     \
    "player,move,rt\nann,C+1,1000\nann,C-1,2000\nann,C+1,3000\nann,C-1,4000\nann,C+1,5000\nann,C-1,6000\n"             \
    "ann,C+1,7000\nann,C-1,8000\nann,C-1,9000\nann,B+2,10000\n"

static GtkWindow *wait_for_assistant(void) {
    return wait_for_dialog(SC_TYPE_IMPORT_ASSISTANT);
}

static void assert_no_dialog(const Driver *driver) {
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        g_assert_true(window == GTK_WIDGET(driver->window) || !gtk_widget_get_mapped(window));
    }
}

static void drop(const Driver *driver, const char *path) {
    sc_document_open_files(driver->document, (char *[]){(char *)path, NULL});
    settle();
}

static ScPlayCounts count_plays(const Driver *driver) {
    return sc_plays_count(sc_document_get_plays(driver->document));
}

/* The controls that are made for a column or an option bear its name. */
static GtkWidget *find_named(GtkWidget *root, const char *name) {
    if (g_str_equal(gtk_widget_get_name(root), name))
        return root;

    for (GtkWidget *part = gtk_widget_get_first_child(root); part; part = gtk_widget_get_next_sibling(part)) {
        GtkWidget *found = find_named(part, name);
        if (found)
            return found;
    }
    return NULL;
}

static void give_role(GtkWindow *assistant, const char *column, ScRole role) {
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_named(GTK_WIDGET(assistant), column)), role + 1);
    settle();
}

static void type_into(GtkWidget *entry, const char *text) {
    gtk_editable_set_text(GTK_EDITABLE(entry), text);
    settle();
}

static gboolean can_accept(GtkWindow *assistant) {
    return gtk_widget_get_sensitive(child(assistant, "accept"));
}

static void test_roles_and_filter(void) {
    g_autofree char *log = scratch_file("odd.csv", ODD_LOG);
    g_autofree char *recipe = scratch_file("odd.recipe", NULL);
    g_auto(Driver) driver = open_window(SMALL, NULL, log);
    GtkWindow *assistant = wait_for_assistant();
    screenshot("import-columns");
    g_assert_false(can_accept(assistant));

    click(child(assistant, "no_player"));
    g_assert_cmpstr(text_of(assistant, "n_players"), ==, "1");
    give_role(assistant, "wer", SC_ROLE_PLAYER);
    g_assert_cmpstr(text_of(assistant, "n_players"), ==, "2");
    g_assert_cmpstr(text_of(assistant, "n_solved"), ==, "1");

    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(child(assistant, "playing")), TRUE);
    wait_until(strstr(text_of(assistant, "caption"), "Move 1 of 2"));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(child(assistant, "playing")), FALSE);

    type_into(child(assistant, "where"), "teil");
    g_assert_false(can_accept(assistant));
    type_into(child(assistant, "where"), "nothing=main");
    screenshot("import-bad-filter");
    g_assert_false(can_accept(assistant));
    type_into(child(assistant, "where"), "teil=main");
    g_assert_cmpstr(text_of(assistant, "n_players"), ==, "1");
    g_assert_cmpstr(text_of(assistant, "n_set_aside"), ==, "1");

    gtk_widget_activate_action(GTK_WIDGET(assistant), "assistant.save-recipe", NULL);
    choose_file(recipe);
    click(child(wait_for_assistant(), "accept"));
    g_assert_cmpuint(count_plays(&driver).players, ==, 1);

    /* The choices hold for this log, and for no other. */
    activate(&driver, "metric::steps");
    g_assert_cmpuint(count_plays(&driver).moves, ==, 3);
    g_autofree char *plain = scratch_file("plain.csv", "player,move\nann,C-1\nbob,C+1\ncy,C+1\n");
    drop(&driver, plain);
    assert_no_dialog(&driver);
    g_assert_cmpuint(count_plays(&driver).players, ==, 3);

    drop(&driver, log);
    gtk_widget_activate_action(GTK_WIDGET(wait_for_assistant()), "assistant.load-recipe", NULL);
    choose_file(recipe);
    g_assert_cmpstr(text_of(wait_for_assistant(), "n_players"), ==, "1");
}

static double seconds_of_first_attempt(const Driver *driver) {
    const ScAttempt *attempt = g_ptr_array_index(sc_document_get_plays(driver->document)->attempts, 0);
    double seconds = 0;

    for (guint i = 0; i < attempt->n_moves; i++)
        seconds += attempt->seconds[i];
    return seconds;
}

static void test_question(void) {
    g_autofree char *log = scratch_file("rising.csv", RISING_LOG);
    g_auto(Driver) driver = open_window(SMALL, NULL, log);
    GtkWindow *assistant = wait_for_assistant();
    screenshot("import-question");
    g_assert_false(can_accept(assistant));

    GtkWidget *since_start = find_widget(child(assistant, "question"), GTK_TYPE_CHECK_BUTTON, NULL);
    click(since_start);
    click(child(assistant, "accept"));
    g_assert_cmpfloat_with_epsilon(seconds_of_first_attempt(&driver), 10, 1e-9);

    /* One may change one's mind. */
    drop(&driver, log);
    assistant = wait_for_assistant();
    since_start = find_widget(child(assistant, "question"), GTK_TYPE_CHECK_BUTTON, NULL);
    click(since_start);
    click(gtk_widget_get_next_sibling(since_start));
    click(child(assistant, "accept"));
    g_assert_cmpfloat_with_epsilon(seconds_of_first_attempt(&driver), 55, 1e-9);
}

static void test_question_about_ids(void) {
    g_autofree char *log =
        scratch_file("groups.csv", "player,group,step,move\n1,a,1,C-1\n1,a,2,B+2\n1,b,1,C-1\n1,b,2,B+2\n");
    g_auto(Driver) driver = open_window(SMALL, NULL, log);
    GtkWindow *assistant = wait_for_assistant();

    GtkWidget *two_people = find_widget(child(assistant, "question"), GTK_TYPE_CHECK_BUTTON, NULL);
    click(two_people);
    g_assert_cmpstr(text_of(assistant, "n_players"), ==, "2");
    click(gtk_widget_get_next_sibling(two_people));
    g_assert_cmpstr(text_of(assistant, "n_players"), ==, "1");
}

static void test_many_rejected_rows(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_autofree char *log = scratch_file("plays.csv", "player,move\nann,C-1\nann,B+2\nbob,A+1\nbob,C-1\n");
    g_auto(Driver) driver = open_window(levels, "small", log);
    GtkWindow *assistant = wait_for_assistant();
    screenshot("import-rejected");
    g_assert_cmpstr(text_of(assistant, "n_rejected"), ==, "2");
    g_assert_null(sc_document_get_plays(driver.document));

    click(child(assistant, "accept"));
    g_assert_cmpuint(sc_document_get_routes(driver.document)->n_routes, ==, 2);
    g_assert_cmpuint(sc_document_get_scene(driver.document)->sides[0].flow->n_routes, ==, 1);
    screenshot("invalid-attempt");

    /* The answer holds for these logs, and for no others. */
    activate(&driver, "metric::steps");
    assert_no_dialog(&driver);
    sc_document_open_logs(driver.document, (char *[]){log, NULL});
    wait_for_assistant();
}

static void test_options_mend_a_failed_start(void) {
    g_autofree char *levels = scratch_file("levels.csv", "level,board\nmine,..B.QQB......CC.\n");
    g_auto(Driver) driver = open_window(levels, NULL, NULL);
    answer("options");
    g_assert_true(sc_document_get_levels(driver.document)->built_in);

    GtkWindow *assistant = wait_for_assistant();
    screenshot("import-levels");
    gtk_widget_grab_focus(find_named(GTK_WIDGET(assistant), "--red"));
    press("Q Return");
    g_assert_cmpstr(sc_document_get_scene(driver.document)->space->level->name, ==, "mine");

    /* The built-in levels have no such piece. */
    activate(&driver, "open-built-in");
    g_assert_true(sc_document_get_levels(driver.document)->built_in);
}

static void test_question_in_a_smaller_file(void) {
    g_autofree char *rising = scratch_file("rising.csv", RISING_LOG);
    g_autofree char *remark = g_strnfill(strlen(RISING_LOG), 'x');
    g_autofree char *text = g_strconcat("player,move,remark\nbob,C+1,", remark, "\n", NULL);
    g_autofree char *larger = scratch_file("larger.csv", text);
    g_auto(Driver) driver = open_window(SMALL, NULL, NULL);

    sc_document_open_logs(driver.document, (char *[]){larger, rising, NULL});
    GtkWindow *assistant = wait_for_assistant();
    assert_contains(text_of(assistant, "file"), "rising.csv");
    g_assert_true(gtk_widget_get_mapped(find_widget(child(assistant, "question"), GTK_TYPE_CHECK_BUTTON, NULL)));
}

static void test_log_that_looks_like_edges(void) {
    g_autofree char *log = scratch_file("cases.csv", "case,activity\n1,open\n1,check\n1,goal\n");
    g_auto(Driver) driver = open_window(SMALL, NULL, NULL);
    activate(&driver, "puzzle::graph");
    drop(&driver, log);

    activate(&driver, "import-assistant");
    GtkWindow *assistant = wait_for_assistant();
    click(child(assistant, "as_log"));
    give_role(assistant, "case", SC_ROLE_PLAYER);
    give_role(assistant, "activity", SC_ROLE_MOVE);
    click(child(assistant, "accept"));

    g_assert_cmpuint(sc_document_get_scene(driver.document)->n_shown, ==, 3);
    g_assert_cmpuint(count_plays(&driver).players, ==, 1);
}

static void test_study_keeps_recipes_and_takes_levels(void) {
    g_autofree char *levels = scratch_file("levels.csv", "level,board\nsmall," SMALL "\n");
    g_autofree char *study = scratch_file("a.statescape", NULL);
    g_autofree char *first = scratch_file("week1.csv", ODD_LOG);
    g_autofree char *second = scratch_file("week2.csv", "wer,was,teil\ncy,C-1,main\n");
    g_autofree char *with_levels = scratch_file("own.csv", "player,level,start,move\ndee,open,..B.AAB.........,B+2\n");
    g_free(CLI("import", study, levels, "--no-layouts"));
    g_auto(Driver) driver = open_window(study, NULL, NULL);

    drop(&driver, first);
    GtkWindow *assistant = wait_for_assistant();
    give_role(assistant, "was", SC_ROLE_MOVE);
    give_role(assistant, "wer", SC_ROLE_PLAYER);
    click(child(assistant, "accept"));
    wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
    screenshot("import-into-study");
    answer("yes");

    drop(&driver, second);
    answer("yes");
    g_assert_cmpuint(count_plays(&driver).players, ==, 3);

    drop(&driver, with_levels);
    answer("yes");
    g_assert_cmpstr(sc_study_path(sc_document_get_study(driver.document)), ==, study);
    g_assert_cmpuint(sc_document_get_levels(driver.document)->levels->len, ==, 2);
    g_assert_cmpuint(count_plays(&driver).solved, ==, 2);
}

static void test_real_towers(void) {
    g_autofree char *folder = reference_path("raw/tower-of-london-jspsych");
    if (!folder)
        return;

    g_auto(Driver) driver = open_window("lot-03", NULL, NULL);
    drop(&driver, folder);
    assert_no_dialog(&driver);
    g_assert_cmpuint(count_plays(&driver).attempts, ==, 75);
    screenshot("import-towers-dropped");

    activate(&driver, "import-assistant");
    GtkWindow *assistant = wait_for_assistant();
    screenshot("import-towers");
    g_assert_cmpstr(text_of(assistant, "n_levels"), ==, "25");
    g_assert_cmpstr(text_of(assistant, "n_players"), ==, "3");

    /* One role less must not undo the rest of a shipped recipe. */
    gtk_drop_down_set_selected(GTK_DROP_DOWN(find_named(GTK_WIDGET(assistant), "rt")), 0);
    settle();
    g_assert_cmpstr(text_of(assistant, "n_solved"), ==, "75");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/import/roles-and-filter", test_roles_and_filter);
    g_test_add_func("/import/question", test_question);
    g_test_add_func("/import/question-in-a-smaller-file", test_question_in_a_smaller_file);
    g_test_add_func("/import/log-that-looks-like-edges", test_log_that_looks_like_edges);
    g_test_add_func("/import/question-about-ids", test_question_about_ids);
    g_test_add_func("/import/many-rejected-rows", test_many_rejected_rows);
    g_test_add_func("/import/options-mend-a-failed-start", test_options_mend_a_failed_start);
    g_test_add_func("/import/study-keeps-recipes-and-takes-levels", test_study_keeps_recipes_and_takes_levels);
    g_test_add_func("/import/real-towers", test_real_towers);
    return g_test_run();
}
