#include "analysis/fixtures.h"
#include "route/values.h"

#define B_UP "..B.....B...AA..C.....C...DD........"

static ScSpace *small_space(guint32 max_states) {
    g_autoptr(ScLevelSet) levels = levels_of("small " SMALL_BOARD, NULL);
    return sc_space_explore(sc_level_set_get(levels, 0), &(ScExploreOptions){max_states}, NULL, NULL);
}

static GArray *try_placing(const char *text, const ScSpace *space, const char *column, GError **error) {
    g_autofree char *path = scratch_file("values.csv", text);
    g_autoptr(ScValues) values = sc_values_read(path, error);
    if (!values)
        return NULL;

    GArray *placed = sc_values_place(values, space, column, error);
    if (!placed)
        return NULL;

    /* Whatever can be placed must come back from a study's text. */
    g_autofree char *stored = sc_values_to_text(values, space, (const char *const[]){"absent", column, column, NULL});
    g_autoptr(ScValues) again = sc_values_from_text(stored, NULL);
    g_autoptr(GArray) placed_again = sc_values_place(again, space, column, NULL);
    g_assert_cmpmem(placed_again->data, placed_again->len * sizeof(ScPlacedValue), placed->data,
                    placed->len * sizeof(ScPlacedValue));
    return placed;
}

static void test_spellings(void) {
    static const char *const texts[] = {
        "state,gaze\n" B_UP ",1\n" B_UP ",2\n" SMALL_BOARD ",NA\n",
        "Eye tracking\n\nLevel;STATE;Gaze\nsmall;" B_UP ";1,5\nother;no board;7\n",
        "level,state,gaze\nsmall," B_UP ",1\nSmall.," B_UP ",2\n",
        "note\tGaze\tState\nfine\t1.5\t" B_UP "\n",
    };
    g_autoptr(ScSpace) space = small_space(1000);

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GArray) placed = try_placing(texts[i], space, "gaze", NULL);
        const ScPlacedValue *value = &g_array_index(placed, ScPlacedValue, 0);
        g_assert_true(placed->len == 1 && value->value == 1.5);
        g_assert_true(value->from == sc_space_find_text(space, B_UP, NULL) && value->to == value->from);
    }
}

static void test_moves(void) {
    static const char *const texts[] = {
        "from_state,move,gaze\n" SMALL_BOARD ",B-1,4\n",
        "from_state,state,gaze\n" SMALL_BOARD "," B_UP ",4\n",
        "From state,Move,State,gaze\n" SMALL_BOARD ",B-1," B_UP ",4\n",
    };
    g_autoptr(ScSpace) space = small_space(1000);

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GArray) placed = try_placing(texts[i], space, "gaze", NULL);
        const ScPlacedValue *value = &g_array_index(placed, ScPlacedValue, 0);
        g_assert_true(placed->len == 1 && value->value == 4);
        g_assert_true(value->from == SC_START_NODE && value->to == sc_space_find_text(space, B_UP, NULL));
    }
}

static void test_faults(void) {
    static const char *const cases[][2] = {
        {"place,gaze\nhere,1\n", "needs the column “state”"},
        {"state,State,gaze\n" B_UP "," B_UP ",1\n", "mean the same"},
        {"state,gaze\n" B_UP ",1\nnonsense,2\n", "values.csv:3:"},
        {"state,gaze\n" B_UP ",1\n" B_UP ",lost\n" B_UP ",2\n", "values.csv:3: “lost” in column “gaze”"},
        {"state,pupil\n" B_UP ",1\n", "choose from pupil"},
        {"state;gaze\n" B_UP ";1,234\n", "two ways"},
        {"level,state,gaze\nsmall," B_UP ",1\n," B_UP ",2\n", "values.csv:3: the row names no level"},
        {"from_state,move,gaze\n" SMALL_BOARD ",A+1,1\n", "values.csv:2:"},
        {"from_state,move,state,gaze\n" SMALL_BOARD ",C+1," B_UP ",1\n", "does not lead"},
    };
    g_autoptr(ScSpace) space = small_space(1000);

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_placing(cases[i][0], space, "gaze", &error));
        assert_failed(error, cases[i][1]);
    }
}

static void test_truncated(void) {
    g_autoptr(ScSpace) space = small_space(1);
    g_autoptr(GArray) placed = try_placing("state,gaze\n" B_UP ",1\n" SMALL_BOARD ",2\n", space, "gaze", NULL);
    g_assert_true(placed->len == 1 && g_array_index(placed, ScPlacedValue, 0).value == 2);
}

/* Each value of `to_goal` in our own tables must land on a state, or at the end of a move, that has this distance. */
static void test_own_tables(void) {
    static const char *const cases[][3] = {
        {"rush-hour", "lot-02", NULL},
        {"klotski", "five", NULL},
        {"mastermind", "item-4", "player,move\nann,L1\nann,L2\nann,aa\n"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *name = cases[i][1];
        const ScPuzzle *puzzle = sc_puzzle_find(cases[i][0], NULL);
        g_autoptr(ScLevelSet) levels = sc_levels_from_text(puzzle, puzzle->built_in_levels, &(ScLevelOptions){0}, NULL);
        guint index = 0;
        g_assert_true(sc_level_set_find(levels, name, &index, NULL));
        g_autoptr(ScSpace) space =
            sc_space_explore(sc_level_set_get(levels, index), &(ScExploreOptions){100000}, NULL, NULL);

        g_autofree char *simulated =
            CLI("simulate", name, "--puzzle", puzzle->name, "--attempts", "3", "--format", "csv");
        g_autofree char *log = scratch_file("walkers.csv", cases[i][2] ? cases[i][2] : simulated);
        char *tables[] = {
            CLI("graph", name, "--puzzle", puzzle->name, "--format", "csv"),
            CLI("states", name, log, "--puzzle", puzzle->name, "--format", "csv"),
            CLI("routes", name, log, "--puzzle", puzzle->name, "--per", "move", "--format", "csv"),
        };

        for (guint table = 0; table < G_N_ELEMENTS(tables); table++) {
            g_autoptr(GError) error = NULL;
            g_autoptr(GArray) placed = try_placing(tables[table], space, "to_goal", &error);
            g_assert_no_error(error);
            g_assert_cmpuint(placed->len, >, 0);

            for (guint k = 0; k < placed->len; k++) {
                const ScPlacedValue *value = &g_array_index(placed, ScPlacedValue, k);
                g_assert_cmpfloat(value->value, ==, space->to_goal[value->to]);
            }
            g_free(tables[table]);
        }
    }
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/values/spellings", test_spellings);
    g_test_add_func("/values/moves", test_moves);
    g_test_add_func("/values/faults", test_faults);
    g_test_add_func("/values/truncated", test_truncated);
    g_test_add_func("/values/own-tables", test_own_tables);
    return g_test_run();
}
