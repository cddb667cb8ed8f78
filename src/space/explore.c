#include <omp.h>

#include "base/error.h"
#include "space/distances.h"
#include "space/fold.h"
#include "space/sample.h"
#include "space/search.h"

enum { FEWEST_STATES_FOR_THREADS = 200000 };

static int useful_threads(guint32 n_states) {
    return n_states >= FEWEST_STATES_FOR_THREADS ? MIN(2, omp_get_max_threads()) : 1;
}

ScSpace *sc_space_explore(ScLevel *level, const ScExploreOptions *options, const ScJob *job, GError **error) {
    g_return_val_if_fail(level != NULL && options != NULL, NULL);

    const gboolean is_too_large_to_explore = level->puzzle->rules.moves_to_goal != NULL;
    if (is_too_large_to_explore) {
        g_autoptr(GPtrArray) no_trails = sc_trails_new();
        return sc_space_sample(level, options, no_trails, job, error);
    }

    ScSearch search = {0};
    if (!sc_search_run(&search, level, options->max_states, job, error) ||
        (level->conventions.folds_dead && !sc_search_fold_dead(&search, level, error)) ||
        !sc_job_continue(job, _("Finding distances"), -1, error)) {
        sc_search_clear(&search);
        return NULL;
    }

    /* The space takes over the search's arrays. */
    g_auto(ScAdjacency) reverse = sc_adjacency_reverse(&search.arcs);
    g_autoptr(ScSpace) space = g_atomic_rc_box_new0(ScSpace);
    space->level = sc_level_ref(level);
    space->states = search.states;
    space->truncated = search.truncated;
    space->n_expanded = search.n_expanded;

    /* Neither of the two needs the other. */
#pragma omp parallel sections num_threads(useful_threads(reverse.n_nodes))
    {
#pragma omp section
        space->graph = sc_graph_new(search.arcs, &reverse);
#pragma omp section
        sc_space_find_distances(space, &reverse);
    }

    return g_steal_pointer(&space);
}
