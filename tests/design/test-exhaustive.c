/* The counts and the exhaustive search against brute force, which writes out every board and explores each alone. */
#include "design/boards.h"
#include "generate/exhaustive.h"

typedef struct {
    guint size;
    char cells[26];
    const ScConventions *conventions; /* NULL to count only. */
    gint64 n_boards, by_length[20];
} Brute;

static void fill(Brute *brute, guint cell, char name);

static void try_piece(Brute *brute, guint cell, guint length, guint stride, char label, char next_name) {
    const guint along = stride == 1 ? cell % brute->size : cell / brute->size;
    for (guint i = 0; i < length; i++)
        if (along + i >= brute->size || brute->cells[cell + i * stride] != '.')
            return;
    for (guint i = 0; i < length; i++)
        brute->cells[cell + i * stride] = label;
    fill(brute, label == 'A' ? 0 : cell + 1, next_name);
    for (guint i = 0; i < length; i++)
        brute->cells[cell + i * stride] = '.';
}

static void fill(Brute *brute, guint cell, char name) {
    if (cell == brute->size * brute->size) {
        g_autoptr(ScLevel) level = brute->conventions ? level_of(brute->cells, brute->conventions) : NULL;
        g_autoptr(ScSpace) space = level ? sc_space_explore(level, &(ScExploreOptions){1000}, NULL, NULL) : NULL;
        brute->n_boards++;
        if (space && space->lsp != SC_UNREACHABLE)
            brute->by_length[space->lsp]++;
        return;
    }
    fill(brute, cell + 1, name);
    for (guint length = 2; length <= 3 && brute->cells[cell] == '.'; length++) {
        try_piece(brute, cell, length, 1, name, name + 1);
        try_piece(brute, cell, length, brute->size, name, name + 1);
    }
}

static Brute brute_force(guint size, const ScConventions *conventions) {
    Brute brute = {size, .conventions = conventions};
    memset(brute.cells, '.', size * size);
    for (guint column = 0; column < size; column++)
        try_piece(&brute, (size - 1) / 2 * size + column, 2, 1, 'A', 'B');
    return brute;
}

static void test_counts(void) {
    for (guint size = 4; size <= 5; size++) {
        g_autofree char *digits = sc_puzzles[0]->design->count_boards(size, FALSE, NULL, NULL);
        g_assert_cmpint(g_ascii_strtoll(digits, NULL, 10), ==, brute_force(size, NULL).n_boards);
    }
    g_auto(Run) six = RUN_CLI("count");
    assert_contains(six.out, "49425302142");
}

static void test_valid_boards(void) {
    const char *const expected[][2] = {{"4", "13146"}, {"5", "10492784"}, {"6", "40148868698"}};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autoptr(ScTable) table = CLI_TABLE("count", "--size", expected[i][0]);
        g_assert_cmpfloat(number_at(table, 0, "valid_boards"), ==, g_ascii_strtod(expected[i][1], NULL));
    }
}

static void check_examples(const ScTable *table, const ScConventions *conventions) {
    for (guint row = 0; row < sc_table_n_rows(table); row++) {
        g_autoptr(ScSpace) space = explore_board(sc_table_value(table, row, "board").text, conventions);
        g_assert_cmpint(space->lsp, ==, integer_at(table, row, "lsp"));
    }
}

static void test_four_by_four(void) {
    const ScConventions cases[] = {{0}, {settings_of("metric=steps goal=exit")}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Brute brute = brute_force(4, &cases[i]);
        g_autoptr(ScTable) table = sc_exhaust(sc_puzzles[0], 4, &cases[i], SC_WHOLE, NULL, NULL);
        gint64 found[G_N_ELEMENTS(brute.by_length)] = {0};
        for (guint row = 0; row < sc_table_n_rows(table); row++)
            found[integer_at(table, row, "lsp")] = integer_at(table, row, "boards");
        g_assert_cmpmem(found, sizeof found, brute.by_length, sizeof found);
        check_examples(table, &cases[i]);
    }
}

static void test_five_by_five(void) {
    g_autoptr(ScTable) table = CLI_TABLE("exhaust", "--size", "5");
    g_assert_cmpint(integer_at(table, 0, "lsp"), ==, 19);
    g_assert_cmpint(integer_at(table, 0, "boards"), ==, 2);
    check_examples(table, NULL);
}

/* Three cars in every row are the most there can be. */
static void test_the_fullest_six_by_six(void) {
    const guint three_cars = 6, three_with_red = 3;
    const guint batch = three_cars * (1 + 8) + 8 * 8 * (three_with_red + 4 * three_cars * (1 + 8 + 8 * 8));
    g_auto(ScCensus) census = sc_census_new();
    sc_puzzles[0]->design->search_batch(6, batch, &(ScConventions){0}, &census);
    /* A full row holds the red car at the exit, and nothing can move. */
    g_assert_cmpuint(census.tallies->len, ==, 1);
    g_assert_cmpint(sc_census_tally(&census, 0)->n_boards, ==, 1);
    g_assert_cmpint(sc_census_tally(&census, 0)->n_pieces, ==, 18);
}

static void test_refused_sizes(void) {
    ASSERT_REFUSED(1, "up to size 6", "exhaust", "--size", "7");
    ASSERT_REFUSED(2, "from 4 to 12", "count", "--size", "13");
}

int main(int argc, char **argv) {
    start_tests(&argc, &argv);
    g_test_add_func("/exhaustive/counts", test_counts);
    g_test_add_func("/exhaustive/valid-boards", test_valid_boards);
    g_test_add_func("/exhaustive/four-by-four", test_four_by_four);
    g_test_add_func("/exhaustive/five-by-five", test_five_by_five);
    g_test_add_func("/exhaustive/the-fullest-six-by-six", test_the_fullest_six_by_six);
    g_test_add_func("/exhaustive/refused-sizes", test_refused_sizes);
    return g_test_run();
}
