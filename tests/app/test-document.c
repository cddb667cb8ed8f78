/* Work in the background, its failures, and the choices that start it. */
#include "app/driver.h"
#include "support/support.h"

/* Far more states than a test has time for. */
#define HUGE_BOARD "BB......CC......DD......AA.....xEE......FF......GG......HH......"

static void check_scene_is_current(ScDocument *document, GParamSpec *property, guint *n_scenes) {
    if (sc_document_get_scene(document)) {
        g_assert_true(sc_document_get_scene(document)->space->level == sc_document_get_level(document));
        ++*n_scenes;
    }
}

static void test_no_stale_results(void) {
    g_auto(Driver) driver = open_window(NULL, NULL, NULL);
    guint n_scenes = 0;
    g_signal_connect(driver.document, "notify::scene", G_CALLBACK(check_scene_is_current), &n_scenes);
    /* Each switch comes after one more turn of the main loop, so that it meets every stage of the work. */
    for (guint turns = 0; turns < 24; turns++) {
        sc_document_show_level(driver.document, turns % 12);
        for (guint turn = 0; turn < turns && sc_work_n_pending() > 0; turn++)
            g_main_context_iteration(NULL, TRUE);
    }
    settle();
    g_assert_cmpuint(n_scenes, >, 0);
    g_assert_cmpstr(sc_document_get_scene(driver.document)->space->level->name, ==, "lot-12");
    g_signal_handlers_disconnect_by_data(driver.document, &n_scenes);
}

static void test_cancel(void) {
    g_autofree char *levels = scratch_file("levels.csv", "level,board\nsmall,..B.AAB......CC.\nhuge," HUGE_BOARD "\n");
    g_auto(Driver) driver = open_window(levels, NULL, NULL);
    sc_document_show_level(driver.document, 1);
    activate(&driver, "cancel");
    g_assert_null(sc_document_get_space(driver.document));
    g_assert_true(gtk_widget_get_visible(find_widget(driver.window, ADW_TYPE_STATUS_PAGE, "stopped")));
    press("ctrl+Page_Up");
    g_assert_cmpuint(sc_document_get_scene(driver.document)->n_shown, ==, 7);
    /* The window closes during work. */
    sc_document_show_level(driver.document, 1);
}

static void test_every_choice(void) {
    static const char *const actions[] = {
        "color-by::distance", "color-by::visits", "color-by::betweenness",
        "color-by::region",   "show::visited",    "show::optimal",
        "show::regions",      "bottlenecks",      "traps",
        "no-optimal",         "flow::traversals", "compare::outcome",
        "difference",         "layout::layers",   "layout::kamada-kawai",
        "metric::steps",      "goal::exit",       "through-finals",
    };
    g_auto(Driver) driver = open_window("lot-03", NULL, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(ScScene) before = sc_scene_ref(sc_document_get_scene(driver.document));
        activate(&driver, actions[i]);
        g_assert_true(sc_document_get_scene(driver.document) != before);
        g_assert_true(
            sc_look_equal(&sc_document_get_scene(driver.document)->look, &sc_document_get_view(driver.document)->look));
    }
    const ScConventions *conventions = &sc_document_get_scene(driver.document)->space->level->conventions;
    g_assert_true(has_setting(conventions, "metric", "steps") && has_setting(conventions, "goal", "exit") &&
                  conventions->through_finals);
}

static void test_bad_file_keeps_what_is_open(void) {
    g_autofree char *levels = scratch_file("bad.csv", "level,board\nbad,A...A...........\n");
    g_auto(Driver) driver = open_window("lot-03", NULL, NULL);
    sc_document_open(driver.document, &(ScSource){levels}, sc_document_get_inputs(driver.document));
    GtkWindow *alert = wait_for_dialog(SC_TYPE_MESSAGE_DIALOG);
    assert_contains(sc_message_dialog_get_body(SC_MESSAGE_DIALOG(alert)), "bad.csv:2:");
    gtk_window_destroy(alert);
    g_assert_cmpstr(sc_document_get_scene(driver.document)->space->level->name, ==, "lot-03");
}

static void test_log_without_a_level_keeps_its_level(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_autofree char *plays = scratch_file("plays.csv", "player,move\nann,C-1\nann,B+2\n");
    g_auto(Driver) driver = open_window(levels, NULL, plays);
    g_assert_cmpuint(sc_document_get_routes(driver.document)->n_routes, ==, 1);
    activate(&driver, "level(1)");
    activate(&driver, "metric::steps");
    const ScAttempt *attempt = sc_document_get_plays(driver.document)->attempts->pdata[0];
    g_assert_cmpstr(sc_document_get_space(driver.document)->level->name, ==, "corridor");
    g_assert_cmpstr(attempt->level->name, ==, "small");
    g_assert_cmpuint(attempt->n_moves, ==, 3);
}

static void test_simulated_routes_are_asked_for(void) {
    g_autofree char *levels = scratch_file("levels.csv", SAMPLE_LEVELS);
    g_auto(Driver) driver = open_window(levels, NULL, NULL);
    activate(&driver, "open-built-in");
    g_assert_null(sc_document_get_scene(driver.document)->routes);
    screenshot("no-routes");

    click(child(driver.window, "simulate"));
    g_assert_true(sc_document_get_scene(driver.document)->routes->plays->simulated);
}

static void test_undo(void) {
    g_auto(Driver) driver = open_window("lot-03", NULL, NULL);
    activate(&driver, "color-by::distance");
    activate(&driver, "layout::layers");
    activate(&driver, "pin");

    press("ctrl+z");
    g_assert_cmpuint(sc_document_get_scene(driver.document)->look.n_pins, ==, 0);
    press("ctrl+z ctrl+z");
    g_assert_cmpint(sc_document_get_layout_options(driver.document)->kind, ==, SC_LAYOUT_FORCE);
    g_assert_cmpint(sc_quantity_named(sc_document_get_scene(driver.document)->look.color_by), ==, SC_QUANTITY_NONE);
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(driver.window), "undo"));

    press("ctrl+shift+z ctrl+shift+z");
    g_assert_cmpint(sc_document_get_layout_options(driver.document)->kind, ==, SC_LAYOUT_LAYERS);
    g_assert_cmpstr(sc_document_get_scene(driver.document)->look.color_by, ==, "distance");

    /* The pin was of a space that is gone. */
    activate(&driver, "metric::steps");
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(driver.window), "redo"));
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    start_application();
    g_test_add_func("/document/no-stale-results", test_no_stale_results);
    g_test_add_func("/document/cancel", test_cancel);
    g_test_add_func("/document/every-choice", test_every_choice);
    g_test_add_func("/document/bad-file-keeps-what-is-open", test_bad_file_keeps_what_is_open);
    g_test_add_func("/document/log-without-a-level-keeps-its-level", test_log_without_a_level_keeps_its_level);
    g_test_add_func("/document/simulated-routes-are-asked-for", test_simulated_routes_are_asked_for);
    g_test_add_func("/document/undo", test_undo);
    return g_test_run();
}
