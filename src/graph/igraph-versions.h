/* The calls that differ between igraph 0.10 and 1.0, under one name for both. For this folder only. */
#pragma once

#include <igraph.h>

/* The cancelling of a job, as igraph's functions ask for it. */
static inline igraph_error_t sc_igraph_check_interruption(void) {
#if IGRAPH_VERSION_MAJOR >= 1
    return igraph_allow_interruption() ? IGRAPH_INTERRUPTED : IGRAPH_SUCCESS;
#else
    return igraph_allow_interruption(NULL);
#endif
}

/* Of every node of an undirected graph, in numbers of paths. */
static inline igraph_error_t sc_igraph_betweenness(const igraph_t *graph, igraph_vector_t *values) {
#if IGRAPH_VERSION_MAJOR >= 1
    return igraph_betweenness(graph, NULL, values, igraph_vss_all(), IGRAPH_UNDIRECTED, false);
#else
    return igraph_betweenness(graph, values, igraph_vss_all(), IGRAPH_UNDIRECTED, NULL);
#endif
}

/* For an undirected graph whose nodes have weights, starting with each node alone. */
static inline igraph_error_t sc_igraph_leiden(const igraph_t *graph, const igraph_vector_t *weights, double resolution,
                                              double randomness, int passes, igraph_vector_int_t *communities) {
    igraph_integer_t count = 0;
#if IGRAPH_VERSION_MAJOR >= 1
    return igraph_community_leiden(graph, NULL, weights, NULL, resolution, randomness, false, passes, communities,
                                   &count, NULL);
#else
    return igraph_community_leiden(graph, NULL, weights, resolution, randomness, false, passes, communities, &count,
                                   NULL);
#endif
}
