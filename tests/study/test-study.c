#include <glib/gstdio.h>

#include "study/figures.h"
#include "study/fixtures.h"
#include "study/notes.h"

static void test_same_tables(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS);
    g_autofree char *levels = scratch_file("levels.csv", NULL), *plays = scratch_file("plays.csv", NULL);
    assert_same_tables(study, levels, plays);
    assert_export_reads_back(study);
}

static void test_real_plays(void) {
    g_autofree char *levels = reference_path("plays/levels.csv");
    g_autofree char *plays = levels ? reference_path("plays/plays.csv") : NULL,
                    *study = scratch_file("real.statescape", NULL);
    if (!plays)
        return;
    g_free(CLI("import", study, levels, plays, "--no-layouts"));
    g_autofree char *stored = CLI("routes", study, "--format", "csv"),
                    *read = CLI("routes", levels, plays, "--format", "csv");
    g_assert_true(g_str_equal(stored, read));
}

static void test_other_red_car(void) {
    g_autofree char *study = scratch_file("red.statescape", NULL);
    g_autofree char *levels = scratch_file("red.csv", "level,board\nl,..B.RRB.AA......\n"),
                    *plays = scratch_file("log.csv", "move\nA+2\n");
    g_free(CLI("import", study, levels, plays, "--red", "R"));
    g_autofree char *solution = CLI("solve", study, "--format", "csv");
    assert_contains(solution, "B+2");
    assert_export_reads_back(study);
}

static void test_conventions(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS), *levels = scratch_file("levels.csv", NULL);
    g_free(CLI("import", study, levels, "--goal", "exit", "--through-finals"));
    g_autofree char *stored = CLI("measure", study, "--format", "csv");
    g_autofree char *overruled = CLI("measure", study, "--format", "csv", "--metric", "steps", "--stop-at-finals");
    g_assert_true(g_str_has_suffix(stored, ",slides,exit,1\n"));
    g_assert_true(g_str_has_suffix(overruled, ",steps,exit,0\n"));
}

static void test_every_command(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS), *picture = scratch_file("p.svg", NULL);
    g_autoptr(GBytes) before = read_bytes(study);
    const char *const commands[][9] = {
        {"measure", study},
        {"solve", study},
        {"graph", study, "--level", "small"},
        {"traps", study},
        {"subgoals", study},
        {"learning", study},
        {"skill", study},
        {"hesitation", study},
        {"baselines", study},
        {"simulate", study},
        {"figure", study, "--level", "small", "-o", picture},
        {"correlate", study, "--table", "moves", "--with", "step"},
        {"regress", study, "--table", "moves", "--response", "to_goal", "--terms", "step"},
        {"plot", study, "-x", "lsp", "-o", picture},
    };
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_free(cli_output(commands[i]));
    g_assert_true(same_file(study, before));
}

static void test_merging(void) {
    g_autofree char *first = import_study("a.statescape", PLAYS);
    g_autofree char *second =
        import_study("b.statescape", "player,level,attempt,move,rt_ms\n"
                                     "ann,small,1,B+1,900\ndee,small,1,B+1,900\nbob,small,1,C-1,50\n");
    g_autoptr(GBytes) before = read_bytes(second);
    g_auto(Run) merged = RUN_CLI("import", first, second);
    assert_contains(merged.err, "new attempts: 2, attempts that were there already: 1");
    assert_contains(merged.err, "no two people share an id");
    g_auto(Run) again = RUN_CLI("import", first, second, first);
    assert_contains(again.err, "new attempts: 0");
    g_assert_true(same_file(second, before));
    assert_stored(first, "SELECT player, count(*) FROM attempts GROUP BY 1", "=cy|1\nann|1\nbob|2\ndee|1");
    /* The copy that was made in the middle of Ann's attempt gets its end. */
    g_free(CLI("import", second, first));
    assert_stored(second, "SELECT count(*), ending FROM moves JOIN attempts ON attempt = id WHERE player = 'ann'",
                  "4|solved");
}

static void test_failed_import(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS), *fresh = scratch_file("fresh.statescape", NULL);
    g_autofree char *clashing =
        scratch_file("other.csv", "level,board\nnew,..B.AAB.........\nsmall,..B.AAB.........\n");
    g_autoptr(GBytes) before = read_bytes(study);
    ASSERT_REFUSED(1, "“small” with another board", "import", study, clashing);
    ASSERT_REFUSED(1, "absent.csv", "import", fresh, clashing, "absent.csv");
    g_assert_true(same_file(study, before));
    g_assert_false(g_file_test(fresh, G_FILE_TEST_EXISTS));
}

/* Coordinates that no layout code would give stand for those of an earlier one. */
static void test_stored_coordinates(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS);
    g_autofree char *fresh = CLI("graph", "..B.AAB......CC.", "--format", "csv");
    g_autofree char *stored = CLI("graph", study, "--level", "small", "--format", "csv");
    g_assert_cmpstr(stored, ==, fresh);
    g_free(ask_sqlite(study, "UPDATE layouts SET points = CAST(x'0000f64200007a43' || substr(points, 9) AS BLOB)"));
    g_autofree char *changed = CLI("graph", study, "--level", "small", "--format", "csv");
    g_autofree char *anew = CLI("graph", study, "--level", "small", "--format", "csv", "--spacing", "2");
    assert_contains(changed, ",123,250,");
    g_assert_null(strstr(anew, ",123,250,"));
}

static void test_named_figures(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS), *folder = scratch_file("report", NULL);
    g_autofree char *network = scratch_file("network.png", NULL), *plot = scratch_file("plot.png", NULL);
    g_autofree char *again = scratch_file("again.png", NULL), *levels = scratch_file("levels.csv", NULL);
    g_free(CLI("figure", study, "--level", "small", "--keep", "Fig <1>", "-o", network, "--highlight", "ann", "--pin",
               "final", "--color-by", "distance", "--metric", "steps", "--layout", "layers", "--preset", "ieee",
               "--grey"));
    g_free(CLI("plot", study, "--table", "moves", "-x", "step,to_goal", "--keep", "steps", "-o", plot));
    g_free(CLI("import", study, levels, "--goal", "exit", "--spacing", "3"));
    g_free(CLI("figure", study, "--name", "Fig <1>", "-o", again));
    g_free(CLI("report", study, "-o", folder));
    g_autoptr(GBytes) first = read_bytes(network), second = read_bytes(plot);
    g_autofree char *redrawn = g_build_filename(folder, "named", "figure-001-Fig__1_.png", NULL);
    g_autofree char *replotted = g_build_filename(folder, "named", "figure-002-steps.png", NULL);
    g_autofree char *index_path = g_build_filename(folder, "index.html", NULL);
    g_autoptr(GBytes) index = read_bytes(index_path);
    g_assert_true(same_file(again, first));
    g_assert_true(same_file(redrawn, first));
    g_assert_true(same_file(replotted, second));
    assert_contains((const char *)g_bytes_get_data(index, NULL), "Fig &lt;1&gt;");
    ASSERT_REFUSED(1, "are: Fig <1>, steps", "figure", study, "--name", "other", "-o", again);
}

static void test_forgetting(void) {
    g_autoptr(GString) log = g_string_new("player,level,move,town\n");
    for (int i = 0; i < 2000; i++)
        g_string_append_printf(log, "%s,small,C%c1,%s\n", i < 1000 ? "WITHDRAWN" : "staying", "+-"[i % 2],
                               i < 1000 ? "Hometown" : "x");
    g_autofree char *study = import_study("a.statescape", log->str);
    g_free(CLI("figure", study, "--level", "small", "--keep", "f", "--highlight", "WITHDRAWN"));
    g_free(CLI("forget", study, "WITHDRAWN"));
    g_autoptr(GBytes) bytes = read_bytes(study);
    for (const char *const *trace = (const char *const[]){"WITHDRAWN", "Hometown", NULL}; *trace; trace++)
        g_assert_false(bytes_hold(bytes, *trace));
    assert_stored(study, "SELECT count(*) FROM moves; SELECT count(*) FROM highlights; PRAGMA freelist_count",
                  "1000\n0\n0");
    ASSERT_REFUSED(1, "no player “WITHDRAWN”", "forget", study, "WITHDRAWN");
}

static void assert_left_alone(const char *study, const char *cause) {
    g_autofree char *levels = scratch_file("more.csv", "level,board\nnew,..B.AAB.........\n");
    g_autoptr(GBytes) before = read_bytes(study);
    ASSERT_REFUSED(1, cause, "import", study, levels);
    g_assert_true(same_file(study, before));
}

static void test_bad_files(void) {
    static const char *const faults[][2] = {
        {"PRAGMA user_version = 3", "has format 3"},
        {"PRAGMA application_id = 7", "not a study"},
        {"DROP TABLE aids", "lacks the table “aids”"},
        {"DELETE FROM players", "belongs to nothing"},
        {"UPDATE settings SET value = 'far' WHERE name = 'metric'", "“metric” cannot be “far”"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *study = import_study("a.statescape", PLAYS);
        g_free(ask_sqlite(study, faults[i][0]));
        assert_left_alone(study, faults[i][1]);
    }
    g_autofree char *text = scratch_file("text.statescape", LEVELS), *empty = scratch_file("empty.statescape", "");
    g_autofree char *cut = import_study("cut.statescape", PLAYS), *edited = import_study("edited.statescape", PLAYS);
    g_assert_cmpint(truncate(cut, 30000), ==, 0);
    assert_left_alone(text, "not a study");
    assert_left_alone(empty, "not a study");
    assert_left_alone(cut, "damaged");
    g_free(ask_sqlite(edited, "UPDATE moves SET move = 'A+3' WHERE attempt = 2"));
    ASSERT_REFUSED(1, "damaged: attempt 2, step 1", "routes", edited);
}

static void test_read_only(void) {
    g_autofree char *path = import_study("kept.statescape", PLAYS), *copy = scratch_file("copy.statescape", NULL);
    g_assert_cmpint(g_chmod(path, 0444), ==, 0);
    g_free(CLI("routes", path));
    assert_left_alone(path, "read-only");
    g_autoptr(ScStudy) study = sc_study_open(path, NULL);
    sc_study_edit_note(study, NULL, "", "'); DROP TABLE levels; --");
    g_assert_false(sc_study_flush(study, NULL));
    g_assert_false(sc_study_save_as(study, path, NULL));
    g_assert_true(sc_study_save_as(study, copy, NULL));
    assert_stored(copy, "SELECT text FROM notes; SELECT count(*) FROM levels", "'); DROP TABLE levels; --\n2");
}

static void test_locked(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS);
    g_autoptr(GBytes) before = read_bytes(study);
    sqlite3 *db = NULL;
    sqlite3_open(study, &db);
    g_assert_cmpint(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);
    ASSERT_REFUSED(1, "another program has locked", "forget", study, "ann");
    sqlite3_close(db);
    g_assert_true(same_file(study, before));
}

static void test_figures_that_cannot_be_drawn(void) {
    g_autofree char *study = import_study("a.statescape", PLAYS), *folder = scratch_file("report", NULL);
    g_autofree char *index = g_build_filename(folder, "index.html", NULL);
    g_free(CLI("figure", study, "--level", "small", "--keep", "groups", "--compare", "player=bob"));
    g_free(CLI("figure", study, "--level", "small", "--keep", "low", "--width", "45"));
    g_free(ask_sqlite(study, "UPDATE figure_settings SET value = 40 WHERE figure = 'low' AND name = 'height_mm'"));
    g_free(CLI("report", study, "-o", folder, "--no-networks"));
    g_autoptr(GBytes) named = read_bytes(index);
    assert_contains((const char *)g_bytes_get_data(named, NULL), "needs a height");
    g_free(CLI("report", study, "-o", folder, "--no-networks", "--pseudonyms"));
    g_autoptr(GBytes) anonymous = read_bytes(index);
    g_assert_null(strstr(g_bytes_get_data(anonymous, NULL), "bob"));
    g_auto(Run) run = RUN_CLI("forget", study, "bob");
    assert_contains(run.err, "removed too: groups");
}

static void test_named_drawing(void) {
    g_autofree char *path = scratch_file("a.statescape", NULL);
    g_autofree char *items = scratch_file("items.csv", "level,board\nfirst,2:aa=rr\nsecond,\"4:bb=gr,bd=oo\"\n");
    g_autofree char *direct = scratch_file("direct.pdf", NULL), *again = scratch_file("again.pdf", NULL);
    g_free(CLI("import", path, items, "--puzzle", "mastermind"));
    g_autoptr(ScStudy) study = sc_study_open(path, NULL);
    ScInputs inputs = sc_inputs_default();
    g_assert_true(sc_study_apply_settings(study, &inputs, NULL));
    g_autoptr(ScLevelSet) levels = sc_study_levels(study, &inputs, NULL);
    g_autoptr(GPtrArray) prepared_panels = sc_prepared_panels_new();
    g_ptr_array_add(prepared_panels,
                    sc_prepared_panel_of_drawing(levels, &(ScDrawing){"tableau", "least", "second"}, &inputs, NULL));
    g_assert_true(sc_study_store_figure(study, "tree", &(ScFigurePage){.extension = "pdf"}, prepared_panels, NULL));
    g_assert_false(sc_study_remove_level(study, "second", NULL));
    g_free(CLI("tableau", items, "--level", "second", "--tree", "least", "-o", direct));
    g_free(CLI("figure", path, "--name", "tree", "-o", again));
    g_autoptr(GBytes) expected = read_bytes(direct);
    g_assert_true(same_file(again, expected));
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/study/same-tables", test_same_tables);
    g_test_add_func("/study/real-plays", test_real_plays);
    g_test_add_func("/study/other-red-car", test_other_red_car);
    g_test_add_func("/study/conventions", test_conventions);
    g_test_add_func("/study/every-command", test_every_command);
    g_test_add_func("/study/merging", test_merging);
    g_test_add_func("/study/failed-import", test_failed_import);
    g_test_add_func("/study/stored-coordinates", test_stored_coordinates);
    g_test_add_func("/study/named-figures", test_named_figures);
    g_test_add_func("/study/forgetting", test_forgetting);
    g_test_add_func("/study/bad-files", test_bad_files);
    g_test_add_func("/study/read-only", test_read_only);
    g_test_add_func("/study/locked", test_locked);
    g_test_add_func("/study/figures-that-cannot-be-drawn", test_figures_that_cannot_be_drawn);
    g_test_add_func("/study/named-drawing", test_named_drawing);
    return g_test_run();
}
