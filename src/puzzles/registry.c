#include "puzzles/registry.h"

#include "base/error.h"
#include "puzzles/rush-hour/rush-hour.h"

const ScPuzzle *const sc_puzzles[] = {&sc_rush_hour, NULL};

const ScPuzzle *sc_puzzle_find(const char *name, GError **error) {
    const char *names[G_N_ELEMENTS(sc_puzzles)] = {NULL};
    guint index = 0;
    for (guint i = 0; sc_puzzles[i]; i++)
        names[i] = sc_puzzles[i]->name;
    return !name || sc_choose("--puzzle", name, names, &index, error) ? sc_puzzles[index] : NULL;
}

ScLevelSet *sc_levels_open(const ScPuzzle *puzzle, const char *source, const ScLevelOptions *options, GError **error) {
    ScLevel *level = sc_level_parse(puzzle, NULL, source, &options->conventions, error);
    if (!level)
        return NULL;
    ScLevelSet *set = sc_level_set_new();
    g_ptr_array_add(set->levels, level);
    return set;
}
