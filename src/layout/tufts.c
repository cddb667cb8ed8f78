#include "layout/tufts.h"

#include <math.h>

#include "graph/part.h"

/* In typical edges. */
#define SHORTEST_STALK 0.75

/* In stalks. */
#define WIDEST_RADIUS 0.5
#define WIDEST_GAP 0.15

typedef struct {
    double x, y;
} Vector;

/* As complex numbers. Turning is done by products, since the last bit of a sine depends on the processor. */
static const Vector GOLDEN_TURN = {-0.7373688780783197, 0.6754902942615238};

typedef struct {
    ScNode root; /* The dead state that the fatal move leads to. */
    Vector heading, turn;
    guint32 size, n_placed;
} Tuft;

typedef struct {
    const ScGraph *graph;
    const ScDistance *to_goal;
    ScPoint *points;
    double stalk; /* The length of a fatal move. */
    GArray *tufts;
    guint32 *tuft_of; /* For each node, counted from 1; 0 while it has none. */
    GArray *queue;    /* ScNode: the dead states, breadth first from the roots. */
} Garden;

static Vector turned(Vector vector, Vector turn) {
    return (Vector){vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

static gboolean is_dead(const Garden *garden, ScNode node) {
    return garden->to_goal[node] == SC_UNREACHABLE;
}

/* Of sixteen directions, the one that keeps farthest from the node's living neighbours and its earlier tufts. */
static Vector freest_heading(const Garden *garden, ScNode node) {
    static const Vector sixteenth = {0.9238795325112867, 0.3826834323650898};
    const ScAdjacency *links = &garden->graph->links;

    Vector best = {0, 1};
    Vector heading = best;
    double least = INFINITY;
    for (guint i = 0; i < 16; i++, heading = turned(heading, sixteenth)) {
        double crowding = 0;
        for (guint32 arc = links->first[node]; arc < links->first[node + 1]; arc++) {
            const ScNode other = links->to[arc];
            if (is_dead(garden, other) && garden->tuft_of[other] == 0)
                continue;

            const double dx = garden->points[node].x + garden->stalk * heading.x - garden->points[other].x;
            const double dy = garden->points[node].y + garden->stalk * heading.y - garden->points[other].y;
            crowding += 1 / (dx * dx + dy * dy + WIDEST_GAP);
        }

        if (crowding < least) {
            least = crowding;
            best = heading;
        }
    }

    return best;
}

static void join(const Garden *garden, ScNode node, guint32 tuft) {
    garden->tuft_of[node] = tuft;
    g_array_index(garden->tufts, Tuft, tuft - 1).size++;
    g_array_append_val(garden->queue, node);
}

static void plant_roots(const Garden *garden, ScNode living) {
    const ScAdjacency *arcs = &garden->graph->arcs;
    const ScPoint here = garden->points[living];

    for (guint32 arc = arcs->first[living]; arc < arcs->first[living + 1]; arc++) {
        const ScNode root = arcs->to[arc];
        if (!is_dead(garden, root) || garden->tuft_of[root] != 0)
            continue;

        const Vector heading = freest_heading(garden, living);
        const Tuft tuft = {.root = root, .heading = heading, .turn = heading};
        garden->points[root] =
            (ScPoint){(float)(here.x + garden->stalk * heading.x), (float)(here.y + garden->stalk * heading.y)};
        g_array_append_val(garden->tufts, tuft);
        join(garden, root, garden->tufts->len);
    }
}

static void grow_tufts(const Garden *garden) {
    const ScAdjacency *arcs = &garden->graph->arcs;

    for (guint i = 0; i < garden->queue->len; i++) {
        const ScNode node = g_array_index(garden->queue, ScNode, i);
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            if (is_dead(garden, arcs->to[arc]) && garden->tuft_of[arcs->to[arc]] == 0)
                join(garden, arcs->to[arc], garden->tuft_of[node]);
    }
}

/* Like the seeds of a sunflower, in a disc beyond the root. The areas of the discs go with their states. */
static void place_seeds(const Garden *garden) {
    guint32 largest = 1;
    for (guint i = 0; i < garden->tufts->len; i++)
        largest = MAX(largest, g_array_index(garden->tufts, Tuft, i).size);
    const double gap = garden->stalk * fmin(WIDEST_GAP, WIDEST_RADIUS / sqrt(largest));

    for (guint i = garden->tufts->len; i < garden->queue->len; i++) {
        const ScNode node = g_array_index(garden->queue, ScNode, i);
        Tuft *tuft = &g_array_index(garden->tufts, Tuft, garden->tuft_of[node] - 1);
        const ScPoint root = garden->points[tuft->root];
        const double to_middle = gap * sqrt(tuft->size);
        const double radius = gap * sqrt(tuft->n_placed++);

        tuft->turn = turned(tuft->turn, GOLDEN_TURN);
        garden->points[node].x = (float)(root.x + to_middle * tuft->heading.x + radius * tuft->turn.x);
        garden->points[node].y = (float)(root.y + to_middle * tuft->heading.y + radius * tuft->turn.y);
    }
}

/* Fatal moves are what a reader looks for, so where they are few on a large drawing they are longer. */
static double choose_stalk(const ScGraph *graph, const ScDistance *to_goal, const ScBounds *bounds) {
    enum { FEW_STALKS = 6, STALKS_ACROSS = 7 };

    const ScAdjacency *arcs = &graph->arcs;
    guint32 n_fatal = 0;
    for (ScNode node = 0; node < arcs->n_nodes; node++)
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            n_fatal += to_goal[node] != SC_UNREACHABLE && to_goal[arcs->to[arc]] == SC_UNREACHABLE;

    return fmax(SHORTEST_STALK, (bounds->right - bounds->left) / (STALKS_ACROSS * sqrt(MAX(n_fatal, FEW_STALKS))));
}

gboolean sc_layout_needs_tufts(const ScGraph *graph, const ScLayoutOptions *options) {
    g_return_val_if_fail(graph != NULL && options != NULL, FALSE);

    guint32 n_dead = 0;
    for (ScNode node = 0; options->has_dead_ends && node < sc_graph_n_nodes(graph); node++)
        n_dead += options->to_goal[node] == SC_UNREACHABLE;

    return n_dead > SC_MOST_DEAD_WITHOUT_TUFTS;
}

static ScLayout *lay_out_living(const ScGraph *graph, const ScLayoutOptions *options, ScNode *places, const ScJob *job,
                                GError **error) {
    g_autoptr(ScGraph) living = sc_graph_of_living(graph, options->to_goal, places);
    g_autofree ScDistance *to_goal = g_new(ScDistance, sc_graph_n_nodes(living));
    for (ScNode node = 0; node < sc_graph_n_nodes(graph); node++)
        if (places[node] != SC_NO_NODE)
            to_goal[places[node]] = options->to_goal[node];

    const ScLayoutOptions alone = {
        .kind = options->kind, .spacing = options->spacing, .seed = options->seed, .to_goal = to_goal};
    return sc_layout_new(living, &alone, job, error);
}

ScLayout *sc_layout_with_tufts(const ScGraph *graph, const ScLayoutOptions *options, const ScJob *job, GError **error) {
    g_return_val_if_fail(graph != NULL && options != NULL && options->to_goal != NULL, NULL);

    const guint32 n_nodes = sc_graph_n_nodes(graph);
    g_autofree ScNode *places = g_new(ScNode, n_nodes);
    g_autoptr(ScLayout) living = lay_out_living(graph, options, places, job, error);
    if (!living)
        return NULL;

    g_autofree ScPoint *points = g_new0(ScPoint, n_nodes);
    for (ScNode node = 0; node < n_nodes; node++)
        if (places[node] != SC_NO_NODE)
            points[node] = living->points[places[node]];

    g_autofree guint32 *tuft_of = g_new0(guint32, n_nodes);
    g_autoptr(GArray) tufts = g_array_new(FALSE, FALSE, sizeof(Tuft));
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(ScNode));
    const Garden garden = {.graph = graph,
                           .to_goal = options->to_goal,
                           .points = points,
                           .stalk = choose_stalk(graph, options->to_goal, &living->bounds),
                           .tufts = tufts,
                           .tuft_of = tuft_of,
                           .queue = queue};

    for (ScNode node = 0; node < n_nodes; node++)
        if (places[node] != SC_NO_NODE)
            plant_roots(&garden, node);
    grow_tufts(&garden);
    place_seeds(&garden);

    return sc_layout_from_points(points, n_nodes);
}
