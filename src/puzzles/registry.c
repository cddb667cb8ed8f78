#include "puzzles/registry.h"

#include "base/error.h"
#include "puzzle/reading.h"
#include "puzzles/graph/graph.h"
#include "puzzles/klotski/klotski.h"
#include "puzzles/mastermind/mastermind.h"
#include "puzzles/rush-hour/rush-hour.h"
#include "puzzles/sokoban/sokoban.h"
#include "puzzles/sudoku/sudoku.h"
#include "puzzles/towers/towers.h"

enum { SHORTEST_BOARD = 16 };

const ScPuzzle *const sc_puzzles[] = {&sc_rush_hour, &sc_sudoku,  &sc_mastermind,   &sc_klotski,
                                      &sc_towers,    &sc_sokoban, &sc_listed_graph, NULL};

const ScPuzzle *sc_puzzle_find(const char *name, GError **error) {
    if (!name)
        return sc_puzzles[0];

    const char *names[G_N_ELEMENTS(sc_puzzles)] = {NULL};
    for (guint i = 0; sc_puzzles[i]; i++)
        names[i] = sc_puzzles[i]->name;

    guint index = 0;
    if (!sc_choose("--puzzle", name, names, &index, error))
        return NULL;

    return sc_puzzles[index];
}

const ScPuzzle *sc_puzzle_of_file(const char *path) {
    g_return_val_if_fail(path != NULL, NULL);

    if (g_regex_match_simple("\\.(xsb|sok)(\\.gz)?$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return &sc_sokoban;

    return NULL;
}

const ScTrait *sc_trait_find(const char *name) {
    g_return_val_if_fail(name != NULL, NULL);

    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++)
        for (const ScTrait *trait = (*puzzle)->facts.traits; trait && trait->name; trait++)
            if (g_str_equal(trait->name, name))
                return trait;
    return NULL;
}

static ScLevelSet *open_built_in(const ScPuzzle *puzzle, const ScConventions *conventions, GError **error) {
    const ScLevelOptions options = {.conventions = *conventions};
    ScLevelSet *set = sc_levels_read(puzzle, puzzle->built_in_levels, puzzle->name, NULL, &options, error);
    if (!set)
        return NULL;

    set->built_in = TRUE;
    set->used_options = 0;
    return set;
}

/* Whether a text that is no level was rather meant as a name or a path. */
static gboolean looks_like_name(const char *source) {
    if (!g_utf8_validate(source, -1, NULL))
        return TRUE;
    if (g_regex_match_simple("\\.(csv|tsv|txt|json|gml|graphml|xsb|sok|gz|statescape)$", source, G_REGEX_CASELESS, 0))
        return TRUE;

    const gboolean has_notation_marks = strpbrk(source, ":=>|") != NULL;
    return !has_notation_marks && (strlen(source) < SHORTEST_BOARD || strchr(source, G_DIR_SEPARATOR));
}

static ScLevelSet *open_board(const ScPuzzle *puzzle, const char *board, const ScLevelOptions *options,
                              GError **error) {
    if (!sc_conventions_check(puzzle, options->conventions.settings, error))
        return NULL;

    g_autoptr(ScLevelSet) set = sc_level_set_new();
    const ScLevelReading reading = {.puzzle = puzzle, .options = options, .path = "board", .text = board, .set = set};
    ScLevel *level = puzzle->notation.parse_level(board, &reading, error);
    if (!level)
        return NULL;

    level->name = sc_level_text(level);
    g_ptr_array_add(set->levels, level);
    sc_levels_note_warnings(set);
    return g_steal_pointer(&set);
}

static const ScPuzzle *puzzle_with_built_in(const char *name) {
    for (const ScPuzzle *const *puzzle = sc_puzzles; *puzzle; puzzle++) {
        g_autoptr(ScLevelSet) built_in = open_built_in(*puzzle, &(ScConventions){0}, NULL);
        guint index = 0;
        if (built_in && sc_level_set_find(built_in, name, &index, NULL))
            return *puzzle;
    }

    return NULL;
}

ScLevelSet *sc_levels_open(const ScPuzzle *puzzle, const char *source, const ScLevelOptions *options, GError **error) {
    g_return_val_if_fail(puzzle != NULL && options != NULL, NULL);

    if (source && g_file_test(source, G_FILE_TEST_EXISTS))
        return sc_levels_open_files(puzzle, (const char *const[]){source, NULL}, options, error);

    g_autoptr(ScLevelSet) built_in = open_built_in(puzzle, &options->conventions, error);
    if (!built_in || !source)
        return g_steal_pointer(&built_in);

    guint index = 0;
    if (sc_level_set_find(built_in, source, &index, NULL))
        return sc_level_set_only(built_in, index);
    if (!looks_like_name(source))
        return open_board(puzzle, source, options, error);

    /* It may be a board after all. If it is not, its faults as a board would only mislead. */
    ScLevelSet *as_board = g_utf8_validate(source, -1, NULL) ? open_board(puzzle, source, options, NULL) : NULL;
    if (as_board)
        return as_board;

    g_autofree char *name = g_filename_display_name(source);
    const ScPuzzle *owner = puzzle_with_built_in(name);
    if (owner) {
        sc_fail(error, SC_ERROR_INPUT, N_("“%s” is a built-in level of another puzzle; give --puzzle %s"), name,
                owner->name);
        return NULL;
    }

    sc_fail(error, SC_ERROR_INPUT, N_("“%s” is not a file, a board or one of the built-in levels %s to %s"), name,
            sc_level_set_get(built_in, 0)->name, sc_level_set_get(built_in, built_in->levels->len - 1)->name);
    return NULL;
}

ScLevelSet *sc_levels_from_text(const ScPuzzle *puzzle, const char *text, const ScLevelOptions *options,
                                GError **error) {
    g_return_val_if_fail(puzzle != NULL && text != NULL && options != NULL, NULL);

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *tidy = sc_text_tidy(valid);
    return sc_levels_read(puzzle, tidy, "pasted text", NULL, options, error);
}
