/* The state facts of Klotski, Sudoku and Mastermind. */
#include "graph/structure.h"
#include "puzzles/fixtures.h"
#include "region/regions.h"

static ScLevel *built_in(const char *puzzle_name, const char *name) {
    const ScPuzzle *puzzle = sc_puzzle_find(puzzle_name, NULL);
    g_autoptr(ScLevelSet) levels = sc_levels_from_text(puzzle, puzzle->built_in_levels, &(ScLevelOptions){0}, NULL);
    guint index = 0;
    g_assert_true(sc_level_set_find(levels, name, &index, NULL));
    return sc_level_ref(sc_level_set_get(levels, index));
}

/* Each fact of the state, between bars. */
static char *say_all(const ScLevel *level, const ScWord *state) {
    const ScPuzzleStateFacts *facts = &level->puzzle->state_facts;
    guint8 values[SC_MAX_STATE_FACTS];
    facts->read(level, state, values);

    GString *words = g_string_new("|");
    for (guint fact = 0; fact < facts->count(level); fact++) {
        const ScFactRange range = {.fact = fact, .low = values[fact], .high = values[fact]};
        facts->say(level, range, SC_WORDING_EXACT, words);
        g_string_append_c(words, '|');

        g_auto(ScBoard) board = level->puzzle->board.describe(level, state);
        facts->stress(level, range, &board);
        const ScShape *last = &g_array_index(board.shapes, ScShape, board.shapes->len - 1);
        g_assert_true(last->x + last->width <= board.columns && last->y + last->height <= board.rows);
    }

    g_assert_null(strchr(words->str, ','));
    return g_string_free(words, FALSE);
}

/* BAAC
 * BAAC
 * DEEF
 * DGHF
 * I..J */
static void test_klotski(void) {
    g_autoptr(ScLevel) level = built_in("klotski", "classic");
    g_autofree char *words = say_all(level, level->start);

    assert_contains(words, "|A in rows 1–2|A in columns 2–3|E in row 3|E in columns 2–3|");
    assert_contains(words, "|2 tall in rows 1–2|2 tall in rows 1–3|4 tall in rows 1–4|2 tall in column 1|");
    assert_contains(words, "|0 small in rows 1–3|2 small in rows 1–4|1 small in column 1|2 small in columns 1–2|");
}

/* Its first row is 3.9...51. and the second 865791.42. */
static void test_sudoku(void) {
    g_autoptr(ScLevel) level = built_in("sudoku", "grid-1");
    g_autofree char *words = say_all(level, level->start);
    assert_contains(words, "|0 wrong|");
    assert_contains(words, "|5 empty in row 1|1 empty in row 2|");
    assert_contains(words, "|r1c1 filled|r1c2 empty|");

    ScWord state[SC_MAX_STATE_WORDS] = {0};
    g_autofree char *text = sc_level_state_text(level, level->start);
    text[15] = '8';
    g_assert_true(level->puzzle->notation.parse_state(level, text, state, NULL));
    g_autofree char *later = say_all(level, state);
    assert_contains(later, "|1 wrong|");
    assert_contains(later, "|row 2 full|");
}

static void test_mastermind(void) {
    g_autoptr(ScLevel) level = built_in("mastermind", "item-2");
    ScWord state[SC_MAX_STATE_WORDS] = {level->start[0]};
    level->puzzle->rules.apply(level, 1, state);

    g_autofree char *words = say_all(level, state);
    g_assert_cmpstr(words, ==, "|L1 open|L2 applied|1 clue applied|");
}

static double modularity(const ScGraph *graph, const guint32 *region_of, guint count) {
    const ScAdjacency *links = &graph->links;
    const double n_ends = links->first[links->n_nodes];
    g_autofree double *shares = g_new0(double, count);
    double sum = 0;

    for (ScNode node = 0; node < links->n_nodes; node++) {
        shares[region_of[node]] += sc_adjacency_degree(links, node) / n_ends;
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++)
            sum += (region_of[links->to[arc]] == region_of[node]) / n_ends;
    }

    for (guint region = 0; region < count; region++)
        sum -= shares[region] * shares[region];
    return sum;
}

/* Twelve regions are too many for the smallest of these spaces, and cannot match the hundreds of communities in the
 * largest. */
static void test_modularity(void) {
    static const char *const levels[][2] = {
        {"klotski", "little"}, {"klotski", "five"},  {"klotski", "classic"},   {"sudoku", "grid-1"},
        {"sudoku", "grid-2"},  {"sudoku", "grid-3"}, {"mastermind", "item-5"}, {"mastermind", "item-6"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(ScLevel) level = built_in(levels[i][0], levels[i][1]);
        g_autoptr(ScSpace) space = sc_space_explore(level, &(ScExploreOptions){100000}, NULL, NULL);
        g_autoptr(ScRegions) regions = sc_regions_new(space, NULL, &(ScRegionOptions){.count = 12}, NULL, NULL);
        g_autoptr(ScRegions) usual = sc_regions_new(space, NULL, &(ScRegionOptions){0}, NULL, NULL);
        guint32 n_communities = 0;
        g_autofree guint32 *communities = sc_graph_regions(space->graph, 1, &n_communities, NULL, NULL);

        const double ours = modularity(space->graph, regions->region_of, regions->count);
        const double theirs = modularity(space->graph, communities, n_communities);
        const double by_default = modularity(space->graph, usual->region_of, usual->count);
        g_test_message("%s: %.3f at 12 and %.3f by default, against %.3f in %u communities", level->name, ours,
                       by_default, theirs, n_communities);
        g_assert_cmpfloat(MAX(ours, by_default), >=, 0.8 * theirs);
    }
}

static void assert_range_said(const ScLevel *level, ScFactRange range, ScFactWording wording, const char *expected) {
    g_autoptr(GString) words = g_string_new(NULL);
    level->puzzle->state_facts.say(level, range, wording, words);
    g_assert_cmpstr(words->str, ==, expected);
}

/* Klotski's A has three places across, of which 1 is the middle, and four down. The car has five, with the middle at 2.
 */
static void test_middle_is_no_side(void) {
    g_autoptr(ScLevel) tray = built_in("klotski", "classic");
    assert_range_said(tray, (ScFactRange){.fact = 1, .high = 0}, SC_WORDING_LOW_SIDE, "A left");
    assert_range_said(tray, (ScFactRange){.fact = 1, .high = 1}, SC_WORDING_LOW_SIDE, "A not right");
    assert_range_said(tray, (ScFactRange){.fact = 1, .low = 1, .high = 2}, SC_WORDING_HIGH_SIDE, "A not left");
    assert_range_said(tray, (ScFactRange){.fact = 0, .low = 2, .high = 3}, SC_WORDING_HIGH_SIDE, "A down");
    assert_range_said(tray, (ScFactRange){.fact = 4, .low = 1, .high = 2}, SC_WORDING_EXACT, "1 to 2 small in row 1");

    g_autoptr(ScLevel) lot = built_in("rush-hour", "lot-03");
    assert_range_said(lot, (ScFactRange){.high = 1}, SC_WORDING_LOW_SIDE, "A left");
    assert_range_said(lot, (ScFactRange){.high = 2}, SC_WORDING_LOW_SIDE, "A not right");
    assert_range_said(lot, (ScFactRange){.low = 3, .high = 4}, SC_WORDING_HIGH_SIDE, "A right");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/state-facts/klotski", test_klotski);
    g_test_add_func("/state-facts/sudoku", test_sudoku);
    g_test_add_func("/state-facts/mastermind", test_mastermind);
    g_test_add_func("/state-facts/modularity", test_modularity);
    g_test_add_func("/state-facts/middle-is-no-side", test_middle_is_no_side);
    return g_test_run();
}
