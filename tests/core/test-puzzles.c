/* What every puzzle must hold to, on seeded walks through its built-in levels; then Rush Hour's own boards. */
#include "base/error.h"
#include "base/random.h"
#include "puzzles/registry.h"
#include "support/support.h"

static void check_state(const ScLevel *level, const ScWord *state) {
    const ScPuzzle *puzzle = level->puzzle;
    g_autofree char *text = sc_level_state_text(level, state);
    ScWord parsed[SC_MAX_STATE_WORDS] = {0};
    g_assert_true(puzzle->parse_state(level, text, parsed, NULL));
    g_assert_cmpmem(parsed, sc_level_state_size(level), state, sc_level_state_size(level));
    g_auto(ScBoard) board = puzzle->describe(level, state);
    g_auto(ScBoard) first = puzzle->describe(level, level->start);
    g_assert_cmpuint(board.shapes->len, ==, first.shapes->len);
    for (guint i = 0; i < board.shapes->len; i++) {
        const ScShape *shape = &g_array_index(board.shapes, ScShape, i);
        g_assert_true(shape->x >= 0 && shape->x + shape->width <= board.columns);
        g_assert_true(shape->y >= 0 && shape->y + shape->height <= board.rows);
    }
}

static void check_move(const ScLevel *level, const ScWord *state, ScMove move, const ScWord *next) {
    g_autofree char *text = sc_level_move_text(level, move);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
    ScWord applied[SC_MAX_STATE_WORDS] = {0};
    g_assert_true(level->puzzle->parse_move(level, state, text, moves, NULL));
    g_assert_cmpuint(moves->len, ==, 1);
    g_assert_cmpuint(g_array_index(moves, ScMove, 0), ==, move);
    memcpy(applied, state, sc_level_state_size(level));
    level->puzzle->apply(level, move, applied);
    g_assert_cmpmem(applied, sc_level_state_size(level), next, sc_level_state_size(level));
}

/* Dragging each piece by every amount within its reach gives exactly the successors. */
static void check_drags(const ScLevel *level, const ScWord *state, const ScSuccessors *successors) {
    g_auto(ScBoard) board = level->puzzle->describe(level, state);
    guint matched = 0;
    for (guint i = 0; i < board.shapes->len; i++) {
        const ScShape *shape = &g_array_index(board.shapes, ScShape, i);
        const ScReach reach =
            sc_shape_is_piece(shape) ? level->puzzle->reach(level, state, shape->piece) : (ScReach){0};
        for (int dx = -reach.left; dx <= reach.right; dx++)
            for (int dy = -reach.up; dy <= reach.down; dy++) {
                g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(ScMove));
                if (dx != 0 || dy != 0)
                    level->puzzle->drag(level, shape->piece, dx, dy, moves);
                for (guint k = 0; moves->len == 1 && k < successors->count; k++)
                    matched += successors->moves[k] == g_array_index(moves, ScMove, 0);
            }
    }
    g_assert_cmpuint(matched, ==, successors->count);
}

static void walk(const ScLevel *level, ScRandom *random) {
    g_auto(ScSuccessors) successors = sc_successors_new(level);
    ScWord state[SC_MAX_STATE_WORDS];
    memcpy(state, level->start, sizeof state);
    for (guint step = 0; step < 60 && !level->puzzle->is_final(level, state); step++) {
        sc_successors_of(&successors, state);
        g_assert_cmpuint(successors.count, <=, level->max_successors);
        check_state(level, state);
        check_drags(level, state, &successors);
        for (guint i = 0; i < successors.count; i++)
            check_move(level, state, successors.moves[i], sc_successors_state(&successors, i));
        level->puzzle->apply(level, successors.moves[sc_random_below(random, successors.count)], state);
    }
}

static void test_conformance(gconstpointer puzzle) {
    ScRandom random = {7};
    for (ScMetric metric = SC_METRIC_SLIDES; metric <= SC_METRIC_STEPS; metric++) {
        g_autoptr(ScLevelSet) levels =
            sc_levels_open(puzzle, NULL, &(ScLevelOptions){.conventions.metric = metric}, NULL);
        g_assert_cmpuint(levels->levels->len, >, 0);
        for (guint i = 0; i < levels->levels->len; i++)
            walk(sc_level_set_get(levels, i), &random);
    }
}

static void test_built_in_levels(gconstpointer puzzle) {
    g_autoptr(ScLevelSet) levels = sc_levels_open(puzzle, NULL, &(ScLevelOptions){0}, NULL);
    ScDistance easier = 0;
    for (guint i = 0; i < levels->levels->len; i++) {
        ScLevel *level = sc_level_set_get(levels, i);
        g_autoptr(ScSpace) space = sc_space_explore(level, &(ScExploreOptions){SC_DEFAULT_MAX_STATES}, NULL, NULL);
        g_autoptr(GArray) path = sc_space_solve(space, SC_START_NODE);
        ScWord state[SC_MAX_STATE_WORDS];
        memcpy(state, level->start, sizeof state);
        for (guint step = 1; step < path->len; step++)
            level->puzzle->apply(
                level, sc_space_move(space, g_array_index(path, ScNode, step - 1), g_array_index(path, ScNode, step)),
                state);
        g_assert_true(level->puzzle->is_final(level, state));
        g_assert_cmpuint(path->len, ==, space->lsp + 1);
        g_assert_cmpuint(space->lsp, >, easier);
        easier = space->lsp;
    }
}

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
    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++) {
        g_autofree char *conformance = g_strdup_printf("/puzzles/%s/conformance", (*puzzle)->name);
        g_autofree char *built_in = g_strdup_printf("/puzzles/%s/built-in-levels", (*puzzle)->name);
        g_test_add_data_func(conformance, *puzzle, test_conformance);
        g_test_add_data_func(built_in, *puzzle, test_built_in_levels);
    }
    g_test_add_func("/puzzles/rush-hour/refused-boards", test_refused_boards);
    g_test_add_func("/puzzles/rush-hour/piece-names-are-kept", test_piece_names_are_kept);
    return g_test_run();
}
