/* Labels, titles of pins, regions and a user's values in a study. */
#include "report/redraw.h"
#include "session/session.h"
#include "study/lab.h"
#include "study/layouts.h"

#define START "..B.AAB......CC."
#define C_LEFT "..B.AAB.....CC.."
#define PLAN "f 1:0-0\tWhere ann stuck\nf 1:1-255\t\n"
#define BARE_PLAN "f 1:0-0\t\nf 1:1-255\t\n"

static ScSpace *small_space(const Lab *lab) {
    return sc_space_explore(sc_level_set_get(lab->levels, 0), &(ScExploreOptions){100}, NULL, NULL);
}

static ScLook worded_look(const ScSpace *space) {
    ScLook look = {.region_plan = g_intern_string(PLAN), .n_pins = 1};
    sc_captions_set(&look.labels,
                    (ScCaption){.node = sc_space_find_text(space, C_LEFT, NULL), .text = g_intern_string("Bob’s way")});
    sc_captions_set(&look.pin_titles,
                    (ScCaption){.text = g_intern_string("First"), .is_moved = TRUE, .dx = 2.5, .dy = -1});
    return look;
}

static char *worded_study(const char *name) {
    char *path = import_study(name, PLAYS);
    g_auto(Lab) lab = open_lab(path);
    g_autoptr(ScSpace) space = small_space(&lab);
    const ScLook look = worded_look(space);

    sc_study_change_pins(lab.study, space, &(ScLook){0}, &look);
    g_assert_true(sc_study_flush(lab.study, NULL));
    return path;
}

static void test_of_level(void) {
    g_autofree char *path = worded_study("a.statescape");
    assert_stored(path, "SELECT * FROM captions",
                  "small|label|" C_LEFT "|Bob’s way||\nsmall|title|" START "|First|2.5|-1.0");

    g_auto(Lab) lab = open_lab(path);
    g_autoptr(ScSpace) space = small_space(&lab);
    const ScLook look = worded_look(space);
    ScLook recalled = {0};
    g_assert_true(sc_study_pins(lab.study, space, &recalled, NULL) && sc_look_equal(&recalled, &look));

    /* What another program has added meanwhile stays. */
    g_free(ask_sqlite(path, "INSERT INTO captions VALUES ('small', 'label', '" START "', 'Theirs', NULL, NULL)"));
    sc_study_change_pins(lab.study, space, &look, &(ScLook){0});
    g_assert_true(sc_study_flush(lab.study, NULL));
    assert_stored(path, "SELECT text FROM captions UNION SELECT plan FROM region_plans", "Theirs");
}

static void test_commands_follow_plan(void) {
    g_autofree char *path = worded_study("a.statescape");
    g_autofree char *planned = CLI("regions", path, "--level", "small");
    g_autofree char *counted = CLI("regions", path, "--level", "small", "--regions", "2");
    g_autofree char *hidden = CLI("regions", path, "--level", "small", "--pseudonyms");

    assert_contains(planned, "Where ann stuck");
    g_assert_true(!strstr(counted, "stuck") && !strstr(hidden, "stuck"));
}

static void test_merging(void) {
    g_autofree char *theirs = worded_study("theirs.statescape");
    g_autofree char *ours = import_study("ours.statescape", NULL);
    g_free(ask_sqlite(ours, "INSERT INTO captions VALUES ('small', 'title', '" START "', 'Ours', NULL, NULL)"));

    g_free(CLI("import", ours, theirs));
    assert_stored(ours, "SELECT text FROM captions ORDER BY text", "Bob’s way\nOurs");
    assert_stored(ours, "SELECT plan = '" PLAN "' FROM region_plans", "1");
}

static void test_pseudonyms(void) {
    g_autofree char *path = worded_study("a.statescape");
    g_autofree char *copy = scratch_file("hidden.statescape", NULL);
    g_free(CLI("import", copy, path, "--pseudonyms"));
    assert_stored(copy, "SELECT kind, text, dx FROM captions", "title||2.5");
    assert_stored(copy, "SELECT plan = '" BARE_PLAN "' FROM region_plans", "1");

    g_auto(Lab) lab = open_lab(path);
    g_autoptr(ScSpace) space = small_space(&lab);
    const ScSession session = {.inputs.playing.pseudonyms = TRUE, .study = lab.study};
    ScView shown = sc_view_default(1);
    ScView edited = shown;
    g_assert_true(sc_session_recall_view(&session, space, &shown, NULL));
    g_assert_true(sc_session_recall_view_to_edit(&session, space, &edited, NULL));

    g_assert_true(shown.look.labels.count == 0 && !shown.look.pin_titles.items[0].text &&
                  edited.look.labels.count == 1);
    g_assert_cmpstr(shown.look.region_plan, ==, BARE_PLAN);
    g_assert_cmpstr(edited.look.region_plan, ==, PLAN);
}

static void test_forgetting(void) {
    g_autofree char *path = worded_study("a.statescape");
    g_auto(Run) unnamed = RUN_CLI("forget", path, "=cy");
    g_auto(Run) in_plan = RUN_CLI("forget", path, "ann");
    g_auto(Run) in_label = RUN_CLI("forget", path, "bob");

    g_assert_null(strstr(unnamed.err, "still mentions"));
    assert_contains(in_plan.err, "still mentions");
    assert_contains(in_label.err, "still mentions");
}

static void keep_figure(const Lab *lab) {
    g_autoptr(ScValues) values = sc_values_from_text("state,gaze,pupil\n" START ",1.5,3\n" C_LEFT ",4,5\n", NULL);
    g_autoptr(ScPlays) plays = sc_study_plays(lab->study, lab->levels, &(ScPlayOptions){0}, NULL, NULL);
    const ScSession session = {.inputs = sc_inputs_default(), .plays = plays, .values = values};
    g_auto(ScExplored) explored = {0};
    g_assert_true(sc_session_explore(&session, sc_level_set_get(lab->levels, 0), &explored, NULL, NULL));

    ScView view = sc_view_default(1);
    view.look = worded_look(explored.space);
    view.look.color_by = g_intern_string("gaze");
    view.look.filter.player = g_intern_string("bob");
    g_autoptr(ScScene) scene = sc_session_build_scene(&session, &explored, &view, NULL, NULL);
    g_assert_nonnull(scene);

    const ScLayoutOptions layout = sc_session_layout_options(&session, &view);
    g_autoptr(GPtrArray) panels = sc_prepared_panels_new();
    g_ptr_array_add(panels, sc_prepared_panel_of_network(&(ScNetworkPanel){.scene = scene}, &layout, &session.inputs));
    g_assert_true(sc_study_store_figure(lab->study, "gaze", &(ScFigurePage){.extension = "pdf"}, panels, NULL));
}

static ScScene *redrawn_scene(const Lab *lab, gboolean pseudonyms) {
    g_auto(ScRedrawing) redrawing = {.study = lab->study, .pseudonyms = pseudonyms};
    ScFigurePage page;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) panels = sc_redraw(&redrawing, "gaze", &page, NULL, &error);
    g_assert_no_error(error);
    return sc_scene_ref(((ScPreparedPanel *)panels->pdata[0])->network.scene);
}

static void test_named_figure(void) {
    g_autofree char *path = import_study("a.statescape", PLAYS);
    g_auto(Lab) lab = open_lab(path);
    keep_figure(&lab);
    assert_stored(path, "SELECT value FROM figure_settings WHERE name = 'values'",
                  "state,gaze\n" START ",1.5\n" C_LEFT ",4");

    g_autoptr(ScScene) scene = redrawn_scene(&lab, FALSE);
    const ScLook look = worded_look(scene->space);
    g_assert_true(sc_caption_equal(scene->look.labels.items, look.labels.items));
    g_assert_true(sc_caption_equal(scene->look.pin_titles.items, look.pin_titles.items));
    g_assert_cmpstr(scene->look.region_plan, ==, PLAN);
    g_assert_nonnull(scene->values);

    g_autoptr(ScScene) hidden = redrawn_scene(&lab, TRUE);
    g_assert_true(hidden->look.labels.count == 0 && !hidden->look.pin_titles.items[0].text);
    g_assert_cmpstr(hidden->look.region_plan, ==, BARE_PLAN);
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/captions/of-level", test_of_level);
    g_test_add_func("/captions/commands-follow-plan", test_commands_follow_plan);
    g_test_add_func("/captions/merging", test_merging);
    g_test_add_func("/captions/pseudonyms", test_pseudonyms);
    g_test_add_func("/captions/forgetting", test_forgetting);
    g_test_add_func("/captions/named-figure", test_named_figure);
    return g_test_run();
}
