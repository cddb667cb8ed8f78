/* Many breadth-first searches in one. Each node has the set of sources that have reached it, and in each step it takes
 * on those of its neighbours. While few nodes change, they tell their neighbours. Once many do, it is cheaper for every
 * node to ask its own, which reads memory in order and suits many threads. */
#include "layout/hops.h"

#include "base/error.h"
#include "base/memory.h"

/* Telling a neighbour takes about this many times as long as asking one. */
enum { COST_OF_TELLING = 12 };

enum { LONGEST_DISTANCE = (1 << SC_MAX_HOP_DIGITS) - 1 };

typedef struct {
    const ScAdjacency *links;
    const ScBundles *bundles;
    ScHops *hops;
    ScSources all;
    guint distance; /* That the step in progress reaches. */

    ScSources *reached;
    ScSources *next;   /* What a step writes. For telling, it starts as a copy of `reached`. */
    guint8 *n_changed; /* After asking, for each bundle. */
    GArray *front;     /* For telling, the nodes that the last step changed. */
    GArray *next_front;
} Search;

static void clear_search(Search *search) {
    g_free(search->reached);
    g_free(search->next);
    g_free(search->n_changed);
    g_array_unref(search->front);
    g_array_unref(search->next_front);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, clear_search)

static ScSources *new_sets(const ScBundles *bundles) {
    return sc_memory_new_large((gsize)bundles->count * SC_LANES, sizeof(ScSources));
}

/* Notes the step's distance for the sources that have newly come to `count` nodes from `first` on. */
SC_KERNEL void record(const Search *search, gsize first, const ScSources *fresh, guint count) {
    for (guint ones = search->distance; ones != 0; ones &= ones - 1) {
        ScSources *sets = search->hops->digits[__builtin_ctz(ones)] + first;
        for (guint i = 0; i < count; i++)
            sets[i] |= fresh[i];
    }
}

SC_KERNEL void ask_bundle(const Search *search, guint32 bundle) {
    const ScBundles *bundles = search->bundles;
    const gsize first = (gsize)bundle * SC_LANES;
    const ScSources *reached = search->reached;

    ScSources heard[SC_LANES];
    ScSources common = search->all;
    for (guint lane = 0; lane < SC_LANES; lane++) {
        heard[lane] = reached[first + lane];
        common &= heard[lane];
    }

    const guint32 end = common == search->all ? 0 : bundles->first[bundle + 1];
    for (guint32 row = bundles->first[bundle]; row < end; row++) {
        const ScNode *neighbours = sc_bundles_row(bundles, row);
        for (guint lane = 0; lane < SC_LANES; lane++)
            heard[lane] |= reached[neighbours[lane]];
    }

    ScSources fresh[SC_LANES];
    guint n_changed = 0;
    for (guint lane = 0; lane < SC_LANES; lane++) {
        fresh[lane] = heard[lane] ^ reached[first + lane];
        n_changed += fresh[lane] != 0;
    }

    memcpy(search->next + first, heard, sizeof heard);
    search->n_changed[bundle] = (guint8)n_changed;
    if (n_changed > 0)
        record(search, first, fresh, SC_LANES);
}

SC_DEFINE_SWEEP(ask_bundles, ask_bundle, Search)

static gboolean are_few(const Search *search, guint32 n_changed) {
    return n_changed <= search->links->n_nodes / COST_OF_TELLING;
}

/* A step. Returns how many nodes it changed. */
static guint32 ask(Search *search) {
    ask_bundles(search, search->bundles->count);

    ScSources *before = search->reached;
    search->reached = search->next;
    search->next = before;

    guint32 n_changed = 0;
    for (guint32 bundle = 0; bundle < search->bundles->count; bundle++)
        n_changed += search->n_changed[bundle];
    if (!are_few(search, n_changed))
        return n_changed;

    g_array_set_size(search->front, 0);
    for (ScNode node = 0; node < search->links->n_nodes; node++) {
        if (search->next[node] != search->reached[node]) {
            search->next[node] = search->reached[node];
            g_array_append_val(search->front, node);
        }
    }

    return n_changed;
}

static void tell_neighbours(const Search *search, ScNode node) {
    const ScAdjacency *links = search->links;
    const ScSources news = search->reached[node];

    for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
        const ScNode neighbour = links->to[arc];
        const ScSources known = search->next[neighbour];
        if ((news & ~known) == 0)
            continue;

        if (known == search->reached[neighbour])
            g_array_append_val(search->next_front, neighbour);
        search->next[neighbour] = known | news;
    }
}

/* A step. Returns how many nodes it changed. */
static guint32 tell(Search *search) {
    g_array_set_size(search->next_front, 0);
    for (guint i = 0; i < search->front->len; i++)
        tell_neighbours(search, g_array_index(search->front, ScNode, i));

    GArray *changed = search->next_front;
    search->next_front = search->front;
    search->front = changed;

    for (guint i = 0; i < changed->len; i++) {
        const ScNode node = g_array_index(changed, ScNode, i);
        const ScSources fresh = search->next[node] ^ search->reached[node];
        record(search, node, &fresh, 1);
        search->reached[node] = search->next[node];
    }

    return changed->len;
}

gboolean sc_hops_find(ScHops *hops, const ScAdjacency *links, const ScBundles *bundles, const ScNode *sources,
                      guint n_sources, const ScJob *job, GError **error) {
    g_return_val_if_fail(hops != NULL && links != NULL && bundles != NULL && sources != NULL, FALSE);
    g_return_val_if_fail(n_sources > 0 && n_sources <= SC_MAX_SOURCES, FALSE);

    g_auto(Search) search = {
        .links = links,
        .bundles = bundles,
        .hops = hops,
        .all = G_MAXUINT64 >> (SC_MAX_SOURCES - n_sources),
        .reached = new_sets(bundles),
        .next = new_sets(bundles),
        .n_changed = g_new0(guint8, bundles->count),
        .front = g_array_new(FALSE, FALSE, sizeof(ScNode)),
        .next_front = g_array_new(FALSE, FALSE, sizeof(ScNode)),
    };

    g_array_append_vals(search.front, sources, n_sources);
    for (guint source = 0; source < n_sources; source++) {
        search.reached[sources[source]] = (ScSources)1 << source;
        search.next[sources[source]] = (ScSources)1 << source;
    }

    for (guint32 n_changed = n_sources; n_changed > 0;) {
        if (!sc_job_continue(job, _("Laying out"), 0, error))
            return FALSE;

        search.distance = MIN(search.distance + 1, LONGEST_DISTANCE);
        if (g_bit_storage(search.distance) > hops->n_digits)
            hops->digits[hops->n_digits++] = new_sets(bundles);

        n_changed = are_few(&search, n_changed) ? tell(&search) : ask(&search);
    }

    return TRUE;
}

void sc_hops_clear(ScHops *hops) {
    while (hops->n_digits > 0)
        g_free(hops->digits[--hops->n_digits]);
}

guint sc_hops_between(const ScHops *hops, guint source, ScNode node) {
    guint distance = 0;
    for (guint digit = 0; digit < hops->n_digits; digit++)
        distance |= (guint)(hops->digits[digit][node] >> source & 1) << digit;

    return distance;
}
