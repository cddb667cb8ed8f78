#include "analysis/fixtures.h"
#include "base/random.h"

#define SMALL_GRID "......\n..B...\nAAB.C.\n....C.\n..DD..\n......\n"

static const char *const spellings[] = {
    SMALL_BOARD,
    "My levels\n\n7 ooooooooBoooAABoCoooooCoooDDoooooooo 120\n",
    "Name;Board;Class\nsmall;" SMALL_BOARD ";easy\n",
    "....../..B.../AAB.C./....C./..DD../......",
    "Level1\n" SMALL_GRID,
    "0,0,0,0,0,0\n0,0,B,0,0,0\nA,A,B,0,C,0\n0,0,0,0,C,0\n0,0,D,D,0,0\n0,0,0,0,0,0\n",
    "6 6\n3\n......\n..B...\nAAB.C.K\n....C.\n..DD..\n......\n",
    "small\n6\n0 2 h 2\n2 1 v 2\n4 2 v 2\n2 4 h 2\n.\n",
    "id,x,y,orientation,length\nA,0,2,H,2\nB,2,1,V,2\nC,4,2,V,2\nD,2,4,H,2\n",
    "// small\n{\"cars\": [{\"id\": \"A\", \"position\": 12, \"length\": 2, \"orientation\": \"horizontal\", "
    "\"player\": true},"
    "{\"id\": \"B\", \"position\": 8, \"length\": 2, \"orientation\": \"vertical\"},"
    "{\"id\": \"C\", \"position\": 16, \"length\": \"2\", \"orientation\": \"V\"},"
    "{\"id\": \"D\", \"position\": 26, \"length\": 2.0, \"orientation\": \"h\"}]}",
};

static void assert_board(const ScLevelSet *levels, guint index, const char *board) {
    const ScLevel *level = sc_level_set_get(levels, index);
    g_autofree char *text = sc_level_state_text(level, level->start);
    g_assert_cmpstr(text, ==, board);
}

static void test_spellings(void) {
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(ScLevelSet) levels = levels_of(spellings[i], NULL);
        g_assert_cmpuint(levels->levels->len, ==, 1);
        assert_board(levels, 0, SMALL_BOARD);
    }
}

static void test_link_matrix(void) {
    const char *const entries[][2] = {{"0", "1"}, {"0,", "1,"}, {"0.0e+00 ", "1.0e+00 "}};
    const char *board = "..........C.BBAAC...................";
    for (guint style = 0; style < G_N_ELEMENTS(entries); style++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint i = 0; i < 36 * 36; i++)
            g_string_append_printf(text, "%s%s", entries[style][board[i / 36] != '.' && board[i / 36] == board[i % 36]],
                                   i % 36 == 35 ? "\n" : "");
        g_autoptr(ScLevelSet) levels = levels_of(text->str, NULL);
        assert_board(levels, 0, "..........B.CCAAB...................");
        assert_said(levels->notes, "rightmost horizontal car of row 3");
    }
}

static void test_written_link_matrix(void) {
    g_auto(Run) written = RUN_CLI("edit", "B...B.AA........", "--matrix");
    g_auto(Run) run = RUN_CLI("edit", "...BAA.B........", "--matrix");
    g_auto(GStrv) rows = g_strsplit(run.out, "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), ==, 16 + 1);
    g_assert_cmpstr(rows[0], ==, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
    g_assert_cmpstr(rows[3], ==, "0 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0");
    g_assert_cmpstr(rows[5], ==, "0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0");
    g_autoptr(ScLevelSet) levels = levels_of(written.out, NULL);
    assert_board(levels, 0, "B...B.AA........");

    ASSERT_REFUSED(1, "has a wall", "edit", "x..BAA.B........", "--matrix");
    ASSERT_REFUSED(1, "rightmost horizontal car of row 2", "edit", "....AABB........", "--matrix");
    ASSERT_REFUSED(1, "rightmost horizontal car of row 2", "edit", "AA..............", "--matrix");
}

static const char *red_of(const ScLevelSet *levels) {
    const ScLevel *level = sc_level_set_get(levels, 0);
    g_auto(ScBoard) board = level->puzzle->board.describe(level, level->start);
    guint shape = 0;
    while (g_array_index(board.shapes, ScShape, shape).kind != SC_SHAPE_HERO)
        shape++;
    return g_array_index(board.shapes, ScShape, shape).label;
}

static void test_red_car(void) {
    const char *grid = "AA....\n..B...\nXXB...\n......\n......\n......\n";
    g_autoptr(ScLevelSet) guessed = levels_of(grid, NULL),
                          told = levels_of(grid, &(ScLevelOptions){.settings = settings_of("red=A")});
    g_autoptr(ScLevelSet) line = levels_of("XX......B...AAB.....................", NULL);
    g_assert_cmpstr(red_of(guessed), ==, "X");
    assert_said(guessed->notes, "--red");
    g_assert_cmpstr(red_of(told), ==, "A");
    g_assert_cmpstr(red_of(line), ==, "A");
}

static void test_size_and_origin(void) {
    const char *table = "car,orientation,col,row,length\nX,H,1,3,2\nB,V,3,2,2\n";
    g_autoptr(GError) error = NULL;
    g_assert_null(sc_levels_from_text(sc_puzzles[0], table, &(ScLevelOptions){0}, &error));
    assert_failed(error, "--origin");
    g_autoptr(ScLevelSet) told = levels_of(table, &(ScLevelOptions){.size = 4, .settings = settings_of("origin=1")});
    assert_board(told, 0, "......B.XXB.....");
    g_autoptr(ScLevelSet) large = levels_of("car,orientation,col,row,length\nX,H,1,1,2\nB,V,7,1,2\n", NULL);
    assert_board(large, 0, "XX....B......B...................................");
}

static void test_names(void) {
    g_autoptr(ScLevelSet) unique = levels_of("07 " SMALL_BOARD "\n09 " SMALL_BOARD, NULL);
    g_autoptr(ScLevelSet) repeated = levels_of("60 " SMALL_BOARD "\n60 " SMALL_BOARD, NULL);
    g_autoptr(ScLevelSet) grids = levels_of("first\n" SMALL_GRID "\nsecond\n" SMALL_GRID, NULL);
    g_autoptr(ScLevelSet) graded = levels_of("level,id,board\neasy,a," SMALL_BOARD "\neasy,b," SMALL_BOARD, NULL);
    g_assert_cmpstr(sc_level_set_get(unique, 1)->name, ==, "09");
    g_assert_cmpstr(sc_level_set_get(repeated, 1)->name, ==, "2");
    g_assert_cmpstr(sc_level_set_get(grids, 1)->name, ==, "second");
    g_assert_cmpstr(sc_level_set_get(graded, 1)->name, ==, "b");
    g_assert_cmpstr(text_at(graded->facts, 1, "level"), ==, "easy");
}

static void test_json_values_in_a_row(void) {
    static const char *const gaps[] = {"\n", "", ",\n", " // [\n"};
    for (guint i = 0; i < G_N_ELEMENTS(gaps); i++) {
        g_autofree char *text = g_strconcat("{\"id\": \"a]\", \"board\": \"" SMALL_BOARD "\"}", gaps[i],
                                            "{\"id\": \"b\", \"board\": \"" SMALL_BOARD "\"}\n", NULL);
        g_autoptr(ScLevelSet) levels = levels_of(text, NULL);
        g_assert_cmpuint(levels->levels->len, ==, 2);
        g_assert_cmpstr(sc_level_set_get(levels, 1)->name, ==, "b");
    }
}

static void test_faults(void) {
    const char *const cases[][2] = {
        {"level,board\na," SMALL_BOARD "\n\na," SMALL_BOARD, ":4: the level on line 2 is also called “a”"},
        {"level,board\na," SMALL_BOARD "\nb,AA...", ":3: the board has 5 cells"},
        {SMALL_BOARD "\nAA..B\n", ":2: there is no board on this line"},
        {"......\n..B...\nAAB.C.\n....C\n..DD..\n......\n", ":4: the row has 5 cells"},
        {SMALL_GRID "......\n", ":7: this line is not part of a square grid"},
        {"id,x,y,orientation,length\nA,0,2,H,2\nB,1,1,V,2\n", ":3: pieces “A” and “B” overlap"},
        {"a\n6\n0 2 h 2\n2 1 q 2\n4 2 v 2\n", ":4: expected a vehicle"},
        {"{\"cars\": [{\"position\": 12, \"orientation\": \"h\"}]}", "car 1: “length” is missing"},
        {"{\"a\":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "32 levels of nesting"},
        {"{\"board\": \"" SMALL_BOARD "\"}\n\n}", ":3: this is not valid JSON"},
        {"{\"board\": \"" SMALL_BOARD "\"}\n\nand more", ":3: this is not valid JSON"},
        {"Dear colleague,\nplease find the levels attached.", ":1: this is not a board"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(sc_levels_from_text(sc_puzzles[0], cases[i][0], &(ScLevelOptions){0}, &error));
        assert_failed(error, cases[i][1]);
    }
}

/* Whatever is mistyped, the result is levels or an error, and never both or a crash. */
static void test_damaged_files(void) {
    static const char typed[] = "\n\n,;\" .x019AK-{}[";
    ScRandom random = {3};
    for (guint trial = 0; trial < 1500; trial++) {
        g_autoptr(GString) text = g_string_new(spellings[trial % G_N_ELEMENTS(spellings)]);
        for (guint edit = 0; edit <= trial % 3; edit++) {
            const guint at = sc_random_below(&random, text->len);
            const guint length = sc_random_below(&random, 4);
            g_string_erase(text, at, MIN(length, text->len - at));
            g_string_insert_c(text, at, typed[sc_random_below(&random, sizeof typed - 1)]);
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(ScLevelSet) levels = sc_levels_from_text(sc_puzzles[0], text->str, &(ScLevelOptions){0}, &error);
        g_assert_true(levels ? !error && levels->levels->len > 0 : g_str_has_prefix(error->message, "pasted text"));
    }
}

static void test_built_in(void) {
    g_autoptr(ScLevelSet) all = sc_levels_open(sc_puzzles[0], NULL, &(ScLevelOptions){0}, NULL);
    g_autoptr(ScLevelSet) one =
        sc_levels_open(sc_puzzles[0], sc_level_set_get(all, 2)->name, &(ScLevelOptions){0}, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_true(all->built_in && one->built_in && one->levels->len == 1);
    g_assert_null(sc_levels_open(sc_puzzles[0], "my/missing-levels.csv", &(ScLevelOptions){0}, &error));
    assert_failed(error, "is not a file");
}

static void test_reference_formats(void) {
    const struct {
        const char *name;
        guint nodes;
    } files[] = {
        {"same-level/cars.json", 1327},
        {"same-level/grid-red-x.txt", 1327},
        {"same-level/grid-spaced.txt", 1327},
        {"same-level/grid-with-exit.txt", 1327},
        {"same-level/jams.txt", 1327},
        {"same-level/line-o.txt", 1327},
        {"same-level/line.txt", 1327},
        {"same-level/vehicles-0-based.csv", 1327},
        {"same-level/vehicles-1-based.csv", 1327},
        {"vehicles-6x6.csv", 774},
        {"cars.json", 5378},
        {"vehicles-9x9.csv", 6000},
        {"vehicles-12x12.csv", 6000},
    };
    g_autofree char *folder = reference_path("formats");
    for (guint i = 0; folder && i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i].name, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(ScLevelSet) levels = sc_levels_open(sc_puzzles[0], path, &(ScLevelOptions){0}, &error);
        g_assert_no_error(error);
        g_autoptr(ScSpace) space = sc_space_explore(sc_level_set_get(levels, 0), &(ScExploreOptions){6000}, NULL, NULL);
        g_assert_cmpuint(sc_space_n_nodes(space), ==, files[i].nodes);
    }
}

static void test_reference_lists(void) {
    g_autofree char *numbered = reference_path("formats/numbered-lines.txt");
    g_autofree char *hardest = numbered ? reference_path("levels/hardest-1000.txt") : NULL;
    if (!hardest)
        return;
    g_autoptr(ScLevelSet) few = sc_levels_open(sc_puzzles[0], numbered, &(ScLevelOptions){0}, NULL);
    g_autoptr(ScLevelSet) many = sc_levels_open(sc_puzzles[0], hardest, &(ScLevelOptions){0}, NULL);
    g_assert_cmpuint(few->levels->len, ==, 57);
    g_assert_cmpstr(sc_level_set_get(few, 0)->name, ==, "01");
    g_assert_cmpstr(sc_level_set_get(many, 999)->name, ==, "1000");
}

static void write_scratch(const char *name, const char *text) {
    g_free(scratch_file(name, text));
}

static void test_folder(void) {
    static const char *const names[] = {"set2", "set10-1", "set10-2", "x", "y"};

    write_scratch("levels/set10.txt", SMALL_BOARD "\n" SMALL_BOARD "\n");
    write_scratch("levels/set2.txt", SMALL_GRID);
    write_scratch("levels/t.csv", "level,board,score,class\nx," SMALL_BOARD ",2,7\n");
    write_scratch("levels/u.csv", "class,score,level,board\nhard,0.5,y," SMALL_BOARD "\n");
    write_scratch("levels/README.md", "About these");
    write_scratch("levels/x.png", "");
    g_autofree char *folder = scratch_file("levels", NULL);
    g_autoptr(ScLevelSet) levels = sc_levels_open(sc_puzzles[0], folder, &(ScLevelOptions){0}, NULL);

    g_assert_cmpuint(levels->levels->len, ==, G_N_ELEMENTS(names));
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_cmpstr(sc_level_set_get(levels, i)->name, ==, names[i]);
    assert_said(levels->notes, "“README.md”: 2");

    g_assert_true(isnan(number_at(levels->facts, 0, "score")));
    g_assert_true(number_at(levels->facts, 3, "score") == 2 && number_at(levels->facts, 4, "score") == 0.5);
    g_assert_cmpstr(text_at(levels->facts, 3, "class"), ==, "7");
    g_assert_cmpstr(text_at(levels->facts, 4, "class"), ==, "hard");

    write_scratch("levels/z.txt", "no board here");
    g_autoptr(GError) error = NULL;
    g_assert_null(sc_levels_open(sc_puzzles[0], folder, &(ScLevelOptions){0}, &error));
    assert_failed(error, "z.txt");
}

static void test_one_name_in_two_files(void) {
    g_autofree char *first = scratch_file("same.txt", SMALL_GRID);
    g_autofree char *second = scratch_file("other.txt", "same " SMALL_BOARD);
    g_autoptr(GError) error = NULL;

    g_assert_null(
        sc_levels_open_files(sc_puzzles[0], (const char *const[]){first, second, NULL}, &(ScLevelOptions){0}, &error));
    assert_failed(error, "same.txt and ");
    assert_failed(error, "other.txt both have a level called “same”");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/level-files/spellings", test_spellings);
    g_test_add_func("/level-files/link-matrix", test_link_matrix);
    g_test_add_func("/level-files/written-link-matrix", test_written_link_matrix);
    g_test_add_func("/level-files/red-car", test_red_car);
    g_test_add_func("/level-files/size-and-origin", test_size_and_origin);
    g_test_add_func("/level-files/names", test_names);
    g_test_add_func("/level-files/json-values-in-a-row", test_json_values_in_a_row);
    g_test_add_func("/level-files/faults", test_faults);
    g_test_add_func("/level-files/damaged-files", test_damaged_files);
    g_test_add_func("/level-files/built-in", test_built_in);
    g_test_add_func("/level-files/reference-formats", test_reference_formats);
    g_test_add_func("/level-files/reference-lists", test_reference_lists);
    g_test_add_func("/level-files/folder", test_folder);
    g_test_add_func("/level-files/one-name-in-two-files", test_one_name_in_two_files);
    return g_test_run();
}
