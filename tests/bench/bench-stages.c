/* Times the stages from a board to its layout, each by its fastest run, and prints them as JSON.
 * usage: bench-stages PUZZLE BOARD RUNS [search] */
#include <stdio.h>

#include "layout/layout.h"
#include "puzzles/registry.h"
#include "space/search.h"
#include "space/space.h"

typedef struct {
    gint64 search, space, layout;
} Microseconds;

static void keep_fastest(gint64 *fastest, gint64 began) {
    const gint64 took = g_get_monotonic_time() - began;
    *fastest = *fastest ? MIN(*fastest, took) : took;
}

static gboolean time_search(const ScLevel *level, Microseconds *times, GError **error) {
    const gint64 began = g_get_monotonic_time();
    g_auto(ScSearch) search = {0};
    const gboolean done = sc_search_run(&search, level, SC_DEFAULT_MAX_STATES, NULL, error);
    keep_fastest(&times->search, began);
    return done;
}

static ScSpace *time_space(ScLevel *level, Microseconds *times, GError **error) {
    const gint64 began = g_get_monotonic_time();
    ScSpace *space = sc_space_explore(level, &(ScExploreOptions){SC_DEFAULT_MAX_STATES}, NULL, error);
    keep_fastest(&times->space, began);
    return space;
}

static gboolean time_layout(ScSpace *space, Microseconds *times, GError **error) {
    const gint64 began = g_get_monotonic_time();
    g_autoptr(ScLayout) layout = sc_layout_new(space->graph, &(ScLayoutOptions){SC_LAYOUT_FORCE, 1, 1}, NULL, error);
    keep_fastest(&times->layout, began);
    return layout != NULL;
}

static gboolean run(const ScPuzzle *puzzle, const char *board, guint64 runs, gboolean lay_out, GError **error) {
    g_autoptr(ScLevel) level = sc_level_parse(puzzle, NULL, board, &(ScConventions){0}, error);
    g_autoptr(ScSpace) space = NULL;
    Microseconds times = {0};
    do {
        g_clear_pointer(&space, sc_space_unref);
        space = level && time_search(level, &times, error) ? time_space(level, &times, error) : NULL;
        if (!space || (lay_out && !time_layout(space, &times, error)))
            return FALSE;
    } while (runs-- > 1);
    printf("{\"nodes\": %u, \"edges\": %u, \"search\": %f, \"space\": %f, \"layout\": %f}\n", sc_space_n_nodes(space),
           sc_graph_n_edges(space->graph), times.search / 1e6, times.space / 1e6, times.layout / 1e6);
    return TRUE;
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    const ScPuzzle *puzzle = argc >= 4 ? sc_puzzle_find(argv[1], &error) : NULL;
    if (puzzle && run(puzzle, argv[2], g_ascii_strtoull(argv[3], NULL, 10), argc == 4, &error))
        return 0;
    fprintf(stderr, "%s\n", error ? error->message : "usage: bench-stages PUZZLE BOARD RUNS [search]");
    return 1;
}
