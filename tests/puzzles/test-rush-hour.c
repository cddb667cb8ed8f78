#include "base/error.h"
#include "puzzles/registry.h"
#include "support/support.h"

static void test_refused_boards(void) {
    static const char *const cases[][2] = {
        {"AA.............", "square"},      {"AA.......", "4×4"},
        {"BB..............", "no red car"}, {"A...A...........", "vertical"},
        {"AA..B...........", "one cell"},   {"AA..BB..B.......", "straight"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(sc_level_parse(sc_puzzles[0], NULL, cases[i][0], &(ScConventions){0}, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void test_piece_names_are_kept(void) {
    const char *board = ". . van . A A van . . . . . . é é .";
    g_autoptr(ScSpace) space = explore_board(board, NULL);
    g_autoptr(GArray) path = sc_space_solve(space, SC_START_NODE);
    g_autofree char *text = sc_level_state_text(space->level, space->level->start);
    g_autofree char *last = sc_level_move_text(
        space->level, sc_space_move(space, g_array_index(path, ScNode, 1), g_array_index(path, ScNode, 2)));
    g_assert_cmpstr(text, ==, board);
    g_assert_cmpstr(last, ==, "van+2");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/rush-hour/refused-boards", test_refused_boards);
    g_test_add_func("/rush-hour/piece-names-are-kept", test_piece_names_are_kept);
    return g_test_run();
}
