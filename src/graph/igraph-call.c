#include "graph/igraph-call.h"

#include "base/i18n.h"

enum { LOCK_POLL_US = 10000 };

struct ScIgraphCall {
    const char *stage;
    const ScJob *job;
    GError **error;
    char *reason;      /* Of the first failure; igraph reports again from each function on the way out. */
    ScEnglish english; /* For its decimal point. It ends early for a failure, which is told in the user's language. */
};

static GMutex lock;
static ScIgraphCall current; /* igraph's handlers take no data of ours. */

static void on_error(const char *reason, const char *file, int line, igraph_error_t status) {
    if (!current.reason)
        current.reason = g_strdup(reason);
    IGRAPH_FINALLY_FREE();
}

/* An interrupted function returns at once, and leaves it to this handler to free what it held. */
static gboolean interrupt_if_cancelled(void) {
    if (!sc_job_cancelled(current.job))
        return FALSE;

    IGRAPH_FINALLY_FREE();
    return TRUE;
}

#if IGRAPH_VERSION_MAJOR >= 1
static igraph_bool_t on_interruption_check(void) {
    return interrupt_if_cancelled();
}
#else
static igraph_error_t on_interruption_check(void *unused) {
    return interrupt_if_cancelled() ? IGRAPH_INTERRUPTED : IGRAPH_SUCCESS;
}
#endif

static igraph_error_t on_progress(const char *message, igraph_real_t percent, void *unused) {
    sc_job_continue(current.job, current.stage, percent / 100, NULL);
    return IGRAPH_SUCCESS;
}

/* Polls, because a job that waits behind a long one must still notice that it is cancelled. */
static gboolean take_lock(const char *stage, const ScJob *job, GError **error) {
    while (sc_job_continue(job, stage, -1, error)) {
        if (g_mutex_trylock(&lock))
            return TRUE;
        g_usleep(LOCK_POLL_US);
    }
    return FALSE;
}

ScIgraphCall *sc_igraph_enter(const char *stage, guint64 seed, const ScJob *job, GError **error) {
    g_return_val_if_fail(stage != NULL, NULL);

    if (!take_lock(stage, job, error))
        return NULL;
    current = (ScIgraphCall){.stage = stage, .job = job, .error = error, .english = sc_english()};

    igraph_set_error_handler(on_error);
    igraph_set_warning_handler(igraph_warning_handler_ignore);
    igraph_set_interruption_handler(on_interruption_check);
    igraph_set_progress_handler(on_progress);

    /* Without the flag, igraph seeds it again from the clock. */
    igraph_rng_seed(igraph_rng_default(), seed);
    igraph_rng_default()->is_seeded = TRUE;

    return &current;
}

void sc_igraph_leave(ScIgraphCall *call) {
    g_return_if_fail(call == &current);

    igraph_set_attribute_table(NULL);
    g_clear_pointer(&call->english, sc_english_end);
    g_free(call->reason);
    *call = (ScIgraphCall){0};
    g_mutex_unlock(&lock);
}

static const char *reason_for(const ScIgraphCall *call, igraph_error_t status) {
    return call->reason ? call->reason : igraph_strerror(status);
}

gboolean sc_igraph_ok(ScIgraphCall *call, igraph_error_t status) {
    g_return_val_if_fail(call == &current, FALSE);

    if (status == IGRAPH_SUCCESS)
        return TRUE;

    g_clear_pointer(&call->english, sc_english_end);
    if (call->job && g_cancellable_set_error_if_cancelled(call->job->cancellable, call->error))
        return FALSE;
    if (status == IGRAPH_ENOMEM)
        return sc_fail(call->error, SC_ERROR_LIMIT, N_("the memory is too small for this graph; lower --max-states"));

    return sc_fail(call->error, SC_ERROR_FAILED, N_("igraph failed: %s"), reason_for(call, status));
}

igraph_t *sc_igraph_new(ScIgraphCall *call, const igraph_vector_int_t *ends, guint32 n_nodes, gboolean directed) {
    g_return_val_if_fail(call == &current && ends != NULL, NULL);

    g_autofree igraph_t *graph = g_new(igraph_t, 1);
    if (!sc_igraph_ok(call, igraph_create(graph, ends, n_nodes, directed)))
        return NULL;

    return g_steal_pointer(&graph);
}

void sc_igraph_free(igraph_t *graph) {
    igraph_destroy(graph);
    g_free(graph);
}

const igraph_t *sc_igraph_of(ScIgraphCall *call, ScGraph *graph) {
    g_return_val_if_fail(call == &current && graph != NULL, NULL);

    if (graph->igraph)
        return graph->igraph;

    const ScAdjacency *links = &graph->links;
    g_auto(igraph_vector_int_t) ends = {0};
    if (!sc_igraph_ok(call, igraph_vector_int_init(&ends, links->first[links->n_nodes])))
        return NULL;

    /* Each edge is listed from its lower end. */
    igraph_integer_t *end = VECTOR(ends);
    for (ScNode node = 0; node < links->n_nodes; node++) {
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            if (node < links->to[arc]) {
                *end++ = node;
                *end++ = links->to[arc];
            }
        }
    }

    graph->igraph = sc_igraph_new(call, &ends, links->n_nodes, FALSE);
    return graph->igraph;
}
