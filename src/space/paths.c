#include "space/paths.h"

typedef struct {
    mpz_t before, onward;
} Ways;

struct ScPathCounts {
    guint32 *index; /* Into `ways`. All other nodes share entry 0, which stays zero. */
    Ways *ways;
    guint32 n_ways;
};

static Ways *ways_of(const ScPathCounts *counts, ScNode node) {
    return &counts->ways[counts->index[node]];
}

/* Node numbers rise along optimal moves, so they order both passes. */
static void count_before(ScPathCounts *counts, const ScSpace *space) {
    const ScAdjacency *arcs = &space->graph->arcs;
    mpz_set_ui(ways_of(counts, SC_START_NODE)->before, space->optimal[SC_START_NODE]);
    for (ScNode node = 0; node < arcs->n_nodes; node++)
        for (guint32 arc = arcs->first[node]; space->optimal[node] && arc < arcs->first[node + 1]; arc++)
            if (sc_space_is_optimal_move(space, node, arcs->to[arc])) {
                Ways *next = ways_of(counts, arcs->to[arc]);
                mpz_add(next->before, next->before, ways_of(counts, node)->before);
            }
}

static void count_onward(ScPathCounts *counts, const ScSpace *space) {
    const ScAdjacency *arcs = &space->graph->arcs;
    for (ScNode node = arcs->n_nodes; node-- > 0;) {
        if (!space->optimal[node])
            continue;
        Ways *here = ways_of(counts, node);
        mpz_set_ui(here->onward, space->final[node]);
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            if (sc_space_is_optimal_move(space, node, arcs->to[arc]))
                mpz_add(here->onward, here->onward, ways_of(counts, arcs->to[arc])->onward);
    }
}

ScPathCounts *sc_path_counts_new(const ScSpace *space) {
    ScPathCounts *counts = g_new(ScPathCounts, 1);
    counts->index = g_new0(guint32, sc_space_n_nodes(space));
    counts->n_ways = 1;
    for (ScNode node = 0; node < sc_space_n_nodes(space); node++)
        counts->index[node] = space->optimal[node] ? counts->n_ways++ : 0;
    counts->ways = g_new(Ways, counts->n_ways);
    for (guint32 i = 0; i < counts->n_ways; i++)
        mpz_inits(counts->ways[i].before, counts->ways[i].onward, NULL);
    count_before(counts, space);
    count_onward(counts, space);
    return counts;
}

void sc_path_counts_free(ScPathCounts *counts) {
    for (guint32 i = 0; i < counts->n_ways; i++)
        mpz_clears(counts->ways[i].before, counts->ways[i].onward, NULL);
    g_free(counts->ways);
    g_free(counts->index);
    g_free(counts);
}

mpz_srcptr sc_path_counts_before(const ScPathCounts *counts, ScNode node) {
    return ways_of(counts, node)->before;
}

mpz_srcptr sc_path_counts_onward(const ScPathCounts *counts, ScNode node) {
    return ways_of(counts, node)->onward;
}
