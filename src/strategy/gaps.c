/* How far paths lie from each other.
 *
 * Two independent moves span a square in the graph: either order leads to the same state. So a path is first widened
 * by the fourth corner of every such square, again and again, which gives the states of all its reorderings. One
 * breadth-first search then starts from 64 widened paths at once, each of which is a bit of a word. */
#include "base/error.h"
#include "strategy/parts.h"

enum { BATCH = 64 };

typedef struct {
    const ScAdjacency *arcs, *links;

    /* For widening a path. All zero between two paths. */
    guint32 *place;   /* For each node: one more than the step at which the widened path is there. */
    guint64 *borders; /* For each node: a bit for the place of each neighbour, modulo 64. */
    GArray *widened;

    /* For the search. */
    guint64 *reached, *arriving; /* For each node: the paths that have come, and those that come in this round. */
    GArray *front;               /* ScNode: those with any arriving. */
    guint32 *row_of;             /* For each node: one more than its row of `distances`, or 0 if none is needed. */
    guint n_rows;
    guint32 *distances; /* BATCH in a row. */
} Search;

static void clear_search(Search *search) {
    g_free(search->place);
    g_free(search->borders);
    g_array_unref(search->widened);
    g_free(search->reached);
    g_free(search->arriving);
    g_array_unref(search->front);
    g_free(search->row_of);
    g_free(search->distances);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, clear_search)

static Search new_search(const ScGraph *graph, const GPtrArray *from) {
    const guint32 n_nodes = sc_graph_n_nodes(graph);
    Search search = {
        .arcs = &graph->arcs,
        .links = &graph->links,
        .place = g_new0(guint32, n_nodes),
        .borders = g_new0(guint64, n_nodes),
        .widened = g_array_new(FALSE, FALSE, sizeof(ScNode)),
        .reached = g_new0(guint64, n_nodes),
        .arriving = g_new0(guint64, n_nodes),
        .front = g_array_new(FALSE, FALSE, sizeof(ScNode)),
        .row_of = g_new0(guint32, n_nodes),
    };

    for (guint i = 0; i < from->len; i++) {
        const GArray *nodes = sc_path_at(from, i)->nodes;
        for (guint step = 0; step < nodes->len; step++) {
            guint32 *row = &search.row_of[g_array_index(nodes, ScNode, step)];
            if (*row == 0)
                *row = ++search.n_rows;
        }
    }

    search.distances = g_new0(guint32, ((gsize)search.n_rows + 1) * BATCH);
    return search;
}

static guint64 bit(guint number) {
    return G_GUINT64_CONSTANT(1) << number % BATCH;
}

/* Whether a move leads to the node from the place before this one, and another from it to the place after. */
static gboolean fits_at(const Search *search, ScNode node, guint32 place) {
    const guint64 both = bit(place - 1) | bit(place + 1);
    if (place < 2 || (search->borders[node] & both) != both)
        return FALSE;

    gboolean is_entered = FALSE;
    gboolean is_left = FALSE;
    for (guint32 arc = search->links->first[node]; arc < search->links->first[node + 1]; arc++) {
        const ScNode other = search->links->to[arc];
        is_entered |= search->place[other] == place - 1 && sc_adjacency_has(search->arcs, other, node);
        is_left |= search->place[other] == place + 1 && sc_adjacency_has(search->arcs, node, other);
    }

    return is_entered && is_left;
}

static void add_to_widened(Search *search, ScNode node, guint32 place) {
    search->place[node] = place;
    g_array_append_val(search->widened, node);
}

static void widen(Search *search, const GArray *nodes) {
    for (guint step = 0; step < nodes->len; step++)
        add_to_widened(search, g_array_index(nodes, ScNode, step), step + 1);

    for (guint i = 0; i < search->widened->len; i++) {
        const ScNode node = g_array_index(search->widened, ScNode, i);
        const guint32 place = search->place[node];

        for (guint32 arc = search->links->first[node]; arc < search->links->first[node + 1]; arc++) {
            const ScNode corner = search->links->to[arc];
            if (search->place[corner] != 0)
                continue;

            search->borders[corner] |= bit(place);
            if (fits_at(search, corner, place + 1))
                add_to_widened(search, corner, place + 1);
            else if (fits_at(search, corner, place - 1))
                add_to_widened(search, corner, place - 1);
        }
    }
}

static inline void arrive(Search *search, ScNode node, guint64 paths) {
    const guint64 fresh = paths & ~search->reached[node];
    if (fresh == 0)
        return;

    if (search->arriving[node] == 0)
        g_array_append_val(search->front, node);
    search->arriving[node] |= fresh;
    search->reached[node] |= fresh;
}

static void start_from(Search *search, const ScPath *path, guint column) {
    widen(search, path->nodes);

    for (guint i = 0; i < search->widened->len; i++) {
        const ScNode node = g_array_index(search->widened, ScNode, i);
        arrive(search, node, bit(column));

        search->place[node] = 0;
        for (guint32 arc = search->links->first[node]; arc < search->links->first[node + 1]; arc++)
            search->borders[search->links->to[arc]] = 0;
    }

    g_array_set_size(search->widened, 0);
}

/* Returns how many distances it has set. */
static guint note_arrival(Search *search, ScNode node, guint64 paths, guint32 distance) {
    const gsize row = search->row_of[node];
    if (row == 0)
        return 0;

    guint count = 0;
    for (; paths != 0; paths &= paths - 1, count++)
        search->distances[row * BATCH + __builtin_ctzll(paths)] = distance;
    return count;
}

/* It ends as soon as every state of a path is reached, which is seldom far into a large space. */
static void spread(Search *search, guint n_columns) {
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(ScNode));
    g_autoptr(GArray) arrivals = g_array_new(FALSE, FALSE, sizeof(guint64));
    gsize missing = (gsize)search->n_rows * n_columns;

    for (guint32 distance = 0; search->front->len > 0; distance++) {
        g_array_append_vals(g_array_set_size(nodes, 0), search->front->data, search->front->len);
        g_array_set_size(search->front, 0);
        g_array_set_size(arrivals, nodes->len);

        for (guint i = 0; i < nodes->len; i++) {
            const ScNode node = g_array_index(nodes, ScNode, i);
            g_array_index(arrivals, guint64, i) = search->arriving[node];
            missing -= note_arrival(search, node, search->arriving[node], distance);
            search->arriving[node] = 0;
        }

        for (guint i = 0; missing > 0 && i < nodes->len; i++) {
            const ScNode node = g_array_index(nodes, ScNode, i);
            for (guint32 arc = search->links->first[node]; arc < search->links->first[node + 1]; arc++)
                arrive(search, search->links->to[arc], g_array_index(arrivals, guint64, i));
        }
    }

    memset(search->reached, 0, search->links->n_nodes * sizeof *search->reached);
}

static void average_along(const Search *search, const GArray *nodes, guint n_columns, float *gaps) {
    guint64 sums[BATCH] = {0};
    for (guint step = 0; step < nodes->len; step++) {
        const gsize row = search->row_of[g_array_index(nodes, ScNode, step)];
        for (guint column = 0; column < n_columns; column++)
            sums[column] += search->distances[row * BATCH + column];
    }

    for (guint column = 0; column < n_columns; column++)
        gaps[column] = (float)((double)sums[column] / nodes->len);
}

float *sc_gaps_measure(const ScSpace *space, const GPtrArray *from, const GPtrArray *to, const ScJob *job,
                       GError **error) {
    g_autofree float *gaps = g_new0(float, (gsize)from->len * to->len + 1);
    g_auto(Search) search = new_search(space->graph, from);

    for (guint first = 0; first < to->len; first += BATCH) {
        if (!sc_job_continue(job, _("Finding strategies"), (double)first / to->len, error))
            return NULL;

        const guint n_columns = MIN(to->len - first, BATCH);
        for (guint column = 0; column < n_columns; column++)
            start_from(&search, sc_path_at(to, first + column), column);
        spread(&search, n_columns);

        for (guint i = 0; i < from->len; i++)
            average_along(&search, sc_path_at(from, i)->nodes, n_columns, gaps + (gsize)i * to->len + first);
    }

    return g_steal_pointer(&gaps);
}
