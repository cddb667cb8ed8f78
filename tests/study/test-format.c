/* Every release must open the samples of all earlier formats, whole. Never write a sample again.
 * Their attempts are made up. */
#include <glib/gstdio.h>

#include "puzzles/registry.h"
#include "study/figures.h"
#include "study/lab.h"
#include "study/layouts.h"
#include "study/notes.h"

static char *copy_of_sample(const char *name) {
    g_autoptr(GBytes) bytes = read_bytes(g_test_get_filename(G_TEST_DIST, "study", name, NULL));
    char *path = scratch_file(name, NULL);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
    return path;
}

static void test_1_data(void) {
    g_autofree char *path = copy_of_sample("format-1.statescape"), *levels = scratch_file("levels.csv", NULL);
    g_autofree char *log = CLI("export", path), *attempts = CLI("routes", path, "--format", "csv");
    g_free(CLI("export", path, "--levels", levels));
    g_autoptr(GBytes) boards = read_bytes(levels);
    g_assert_cmpstr(g_bytes_get_data(boards, NULL), ==,
                    "level,board,hero_piece,class,weight\nsmall,..B.AAB......CC.,A,easy,0.5\n"
                    "wall,..B.RRB....x..CC,R,hard,2\nfirst,..B.AAB.........,A,,\n");
    assert_contains(log, "sample-1,small,1,2,undo,B-1,0.4,,,4,31,");
    assert_contains(log, "sample-2,small,1,,move,illegal,");
    assert_contains(log, "VVFCQNRB,small,1,,restart,,,,5000.0,");
    assert_contains(log, "VVFCQNRB,small,2,,hint,,,,5500.0,");
    assert_contains(log, "VVFCQNRB,small,2,2,move,B+2,1.0,7000.0,7250.0,2,25,no undo,never,1,1,1,0,1,0,1,1");
    assert_contains(attempts, "sample-1,small,1,1,1,0,4,0,4.8,");
    g_assert_true(g_str_has_suffix(attempts, ",slides,clear,1,2\n"));
}

/* The sample is emptied and given a graph, as 1.0.0 stored one: with its moves as the states that they lead to. */
static void test_1_named_moves(void) {
    g_autofree char *path = copy_of_sample("format-1.statescape");
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    const int status = sqlite3_exec(
        database,
        "PRAGMA foreign_keys = ON; DELETE FROM figures; DELETE FROM players; DELETE FROM levels; DELETE FROM notes;"
        "DELETE FROM settings; INSERT INTO settings VALUES ('study', 'puzzle', 'graph');"
        "INSERT INTO levels (name, board) VALUES "
        "  ('it', '[0,false,[[\"s\",\"\",false],[\"a\",\"\",false],[\"g\",\"\",true]],[[0,1,\"u\"],[1,2,\"r\"]]]');"
        "INSERT INTO players VALUES ('ann'); INSERT INTO attempts (id, player, level, name) VALUES (1, 'ann', 'it', "
        "'1');"
        "INSERT INTO moves (attempt, step, move, undo) VALUES (1, 1, 'a', 0), (1, 2, 'g', 0)",
        NULL, NULL, NULL);
    sqlite3_close(database);
    g_assert_cmpint(status, ==, SQLITE_OK);

    g_autofree char *before = CLI("routes", path, "--per", "move", "--format", "csv");
    assert_contains(before, ",u,");

    g_autofree char *log = scratch_file("log.csv", "player,level,attempt,move\nann,it,1,u\nann,it,1,r\n");
    g_free(CLI("import", path, "--plays", log, "--no-layouts"));
    assert_stored(path, "SELECT group_concat(move) FROM moves", "u,r");
}

static void test_1_views(void) {
    g_autofree char *path = copy_of_sample("format-1.statescape"), *picture = scratch_file("figure.pdf", NULL);
    g_autofree char *nodes = CLI("graph", path, "--level", "small", "--format", "csv");
    assert_contains(nodes, "..B.AAB......CC.,-1.219227076,-0.7968803048,");
    assert_contains(nodes, "......AA..B.CCB.,1.641703367,-0.4374799728,");
    g_free(CLI("figure", path, "--name", "network", "-o", picture));
    g_free(CLI("figure", path, "--name", "plot", "-o", picture));

    g_auto(Lab) lab = open_lab(path);
    ScFigurePage page;
    g_autoptr(GArray) recipes = sc_study_figure(lab.study, "network", &page, NULL);
    const ScStoredPanel *recipe = &g_array_index(recipes, ScStoredPanel, 0);
    g_assert_cmpstr(page.page.preset->name, ==, "ieee");
    g_assert_true(g_str_equal(recipe->look.color_by, "distance") && recipe->laid_out_as.kind == SC_LAYOUT_LAYERS);
    g_assert_true(has_setting(&recipe->inputs.reading.conventions, "metric", "steps") && recipe->highlights[0] == 1);
    g_assert_cmpstr(recipe->pins[0], ==, "..B.AAB......CC.");
    g_autoptr(ScSpace) space = sc_space_explore(sc_level_set_get(lab.levels, 0), &(ScExploreOptions){100}, NULL, NULL);
    g_autofree char *note = sc_study_note(lab.study, "wall", NULL);
    ScLook look = {0};
    g_assert_true(sc_study_pins(lab.study, space, &look, NULL));
    g_assert_true(look.n_pins == 1 && look.pins[0] == sc_space_find_text(space, "..B.AAB.....CC..", NULL));
    g_assert_cmpstr(note, ==, "Has a wall.");
}

/* Format 1 kept a metric and a goal with every layout. Read as it is or upgraded, it must find the same one. */
static void test_1_layout_conventions(void) {
    g_autofree char *path = copy_of_sample("format-1.statescape");
    g_free(ask_sqlite(path, "UPDATE layouts SET metric = 'steps', goal = 'exit', through_finals = 1, spacing = 2.5"));
    g_autofree char *log = scratch_file("more.csv", "player,level,move\nnew,small,B+1\n");
    const ScConventions conventions = {settings_of("metric=steps goal=exit"), TRUE};
    g_autoptr(ScLevel) level = sc_level_parse(sc_puzzles[0], "small", "..B.AAB......CC.", &conventions, NULL);
    g_autoptr(ScLevel) usual = sc_level_parse(sc_puzzles[0], "small", "..B.AAB......CC.", &(ScConventions){0}, NULL);

    for (int format = 1; format <= 2; format++) {
        assert_stored(path, "PRAGMA user_version", format == 1 ? "1" : "2");
        g_autoptr(ScStudy) study = sc_study_open(path, NULL);
        ScLayoutOptions found = {.spacing = 1}, not_found = {.spacing = 1};
        g_assert_true(sc_study_layout_options(study, level, &found, NULL));
        g_assert_true(sc_study_layout_options(study, usual, &not_found, NULL));
        g_assert_cmpfloat(found.spacing, ==, 2.5);
        g_assert_cmpfloat(not_found.spacing, ==, 1);
        g_free(CLI("import", path, "--plays", log, "--no-layouts"));
    }
}

static void test_1_experiment(void) {
    g_autofree char *path = copy_of_sample("format-1.statescape"), *merged = scratch_file("merged.statescape", NULL);
    g_free(CLI("import", merged, path));
    g_auto(Lab) lab = open_lab(merged);
    g_autoptr(ScParticipant) participant = sc_study_resume(lab.study, "VVFCQNRB", NULL);
    g_assert_cmpstr(lab.design.practice, ==, "first");
    g_assert_true(lab.design.questions->len == 3 && lab.design.conditions[SC_AID_UNDO] == SC_CONDITION_BALANCED);
    g_assert_true(participant->time_limit == 90 && participant->aids[SC_AID_HINTS] && !participant->aids[SC_AID_UNDO]);
    g_assert_cmpstr(g_array_index(participant->trials, ScTrial, 0).level, ==, "wall");
    assert_same_tables(merged, path, NULL);
}

static void test_1_reading_changes_nothing(void) {
    g_autofree char *path = copy_of_sample("format-1.statescape"), *merged = scratch_file("other.statescape", NULL);
    g_autoptr(GBytes) before = read_bytes(path);
    g_autofree char *writable = CLI("routes", path);
    g_free(CLI("export", path));
    g_free(CLI("import", merged, path));
    g_assert_true(same_file(path, before));

    g_assert_cmpint(g_chmod(path, 0444), ==, 0);
    g_autofree char *read_only = CLI("routes", path);
    g_assert_cmpstr(read_only, ==, writable);
    g_assert_cmpint(g_remove(path), ==, 0);
}

static void test_1_upgrade(void) {
    static const char schema[] = "PRAGMA user_version; SELECT sql FROM sqlite_schema ORDER BY name";
    g_autofree char *path = copy_of_sample("format-1.statescape"), *fresh = import_study("fresh.statescape", NULL);
    g_autofree char *before = CLI("export", path);
    g_autoptr(ScStudy) reader = sc_study_open(path, NULL);
    g_autoptr(ScStudy) writer = sc_study_open(path, NULL);

    sc_study_edit_note(writer, NULL, "", "upgraded");
    g_assert_true(sc_study_flush(writer, NULL));

    g_autofree char *after = CLI("export", path), *note = sc_study_note(reader, NULL, NULL);
    g_autofree char *expected = ask_sqlite(fresh, schema);
    g_assert_cmpstr(after, ==, before);
    assert_contains(note, "upgraded");
    assert_stored(path, schema, expected);
}

/* A study that the last release wrote, and the attempts that it printed. */
static void test_1_released(void) {
    enum { N_COLUMNS_UP_TO_TIME = 9 };
    g_autofree char *path = reference_path("released/format-1.statescape");
    if (!path)
        return;

    g_autoptr(GPtrArray) expected = reference_rows("released/format-1-attempts.csv", ",", TRUE);
    g_autofree char *upgraded = scratch_file("released.statescape", NULL), *picture = scratch_file("named.pdf", NULL);
    g_free(CLI("import", upgraded, path, "--no-layouts"));
    assert_same_tables(upgraded, path, NULL);

    g_autofree char *table = g_strchomp(CLI("routes", path, "--format", "csv"));
    g_auto(GStrv) lines = g_strsplit(table, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, expected->len + 1);
    for (guint row = 0; row < expected->len; row++) {
        g_auto(GStrv) cells = g_strsplit(lines[row + 1], ",", -1);
        for (guint column = 0; column < N_COLUMNS_UP_TO_TIME; column++)
            g_assert_cmpstr(cells[column], ==, ((char **)expected->pdata[row])[column]);
    }

    g_autoptr(GPtrArray) points = reference_rows("released/format-1-prb29027.csv", ",", TRUE);
    g_autofree char *nodes = CLI("graph", path, "--level", "prb29027", "--format", "csv");
    for (guint row = 0; row < points->len; row++) {
        g_autofree char *point = g_strjoinv(",", points->pdata[row]);
        assert_contains(nodes, point);
    }

    g_autofree char *names = ask_sqlite(upgraded, "SELECT name FROM figures");
    g_auto(GStrv) figures = g_strsplit(names, "\n", -1);
    g_assert_cmpuint(g_strv_length(figures), ==, 2);
    for (char **figure = figures; *figure; figure++)
        g_free(CLI("figure", path, "--name", *figure, "-o", picture));
}

/* The first sample with two more players, of whom sample-4 was removed. After a put-back of 0.3 s, sample-3 made moves
 * of 0.45 s and 0.6 s. */
static void test_2_sample(void) {
    g_autofree char *path = copy_of_sample("format-2.statescape"), *merged = scratch_file("second.statescape", NULL);
    g_autofree char *log = scratch_file("old.csv", "player,level,move\nSAMPLE-4,small,B+1\n");
    g_autofree char *attempts = CLI("routes", path, "--format", "csv");
    g_autofree char *anonymous = CLI("routes", path, "--format", "csv", "--pseudonyms");
    assert_contains(attempts, "sample-1,small,1,1,1,0,4,0,4.8,");
    assert_contains(attempts, "sample-3,small,1,1,1,1,2,0,1.35,");
    assert_contains(anonymous, "player-449634843,small,1,1,1,1,2,0,1.35,");

    g_free(CLI("import", merged, path));
    g_auto(Run) run = RUN_CLI("import", merged, "--plays", log);
    assert_contains(run.err, "removed earlier, and stay out: 1");
    assert_stored(merged, "SELECT player, step, times FROM put_backs JOIN attempts ON attempt = id", "sample-3|0|1");
    assert_stored(merged, "SELECT kind, text, dx FROM captions", "label|Almost there|2.5\ntitle|C has moved|");

    g_autofree char *regions = CLI("regions", merged, "--level", "small");
    assert_contains(regions, "Blocked");
}

static void test_2_merging(void) {
    g_autofree char *ours = import_study("ours.statescape", PLAYS), *theirs = import_study("theirs.statescape", PLAYS);
    g_free(ask_sqlite(ours, "UPDATE players SET pseudonym = iif(name = 'ann', 'first', NULL)"));
    g_free(ask_sqlite(theirs, "UPDATE players SET pseudonym = 'for ' || name; INSERT INTO put_backs VALUES (2, 1, 3)"));

    g_free(CLI("import", ours, theirs));

    assert_stored(ours, "SELECT pseudonym FROM players ORDER BY name", "for =cy\nfirst\nfor bob");
    assert_stored(ours, "SELECT player, step, times FROM put_backs JOIN attempts ON attempt = id", "bob|1|3");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/format-1/data", test_1_data);
    g_test_add_func("/format-1/views", test_1_views);
    g_test_add_func("/format-1/experiment", test_1_experiment);
    g_test_add_func("/format-1/reading-changes-nothing", test_1_reading_changes_nothing);
    g_test_add_func("/format-1/upgrade", test_1_upgrade);
    g_test_add_func("/format-1/released", test_1_released);
    g_test_add_func("/format-1/layout-conventions", test_1_layout_conventions);
    g_test_add_func("/format-1/named-moves", test_1_named_moves);
    g_test_add_func("/format-2/sample", test_2_sample);
    g_test_add_func("/format-2/merging", test_2_merging);
    return g_test_run();
}
