#include "graph/adjacency.h"

#include "base/memory.h"

/* How many places ahead in its queue a search asks for memory. */
enum { LOOK_AHEAD = 8 };

void sc_adjacency_clear(ScAdjacency *adjacency) {
    g_clear_pointer(&adjacency->first, g_free);
    g_clear_pointer(&adjacency->to, g_free);
}

gboolean sc_adjacency_has(const ScAdjacency *adjacency, ScNode from, ScNode to) {
    for (guint32 arc = adjacency->first[from]; arc < adjacency->first[from + 1]; arc++)
        if (adjacency->to[arc] == to)
            return TRUE;

    return FALSE;
}

/* A counting sort of the arcs by their heads. Node v is counted in first[v + 2], so that the running sums leave the
 * start of its arcs in first[v + 1]. That entry then serves as its cursor, and ends at the start of node v + 1. */
ScAdjacency sc_adjacency_reverse(const ScAdjacency *arcs) {
    g_return_val_if_fail(arcs != NULL, (ScAdjacency){0});

    const guint32 n_nodes = arcs->n_nodes;
    const guint32 n_arcs = arcs->first[n_nodes];
    const ScAdjacency reverse = {
        .n_nodes = n_nodes,
        .first = sc_memory_new_large((gsize)n_nodes + 2, sizeof(guint32)),
        .to = sc_memory_new_large(n_arcs, sizeof(ScNode)),
    };

    for (guint32 arc = 0; arc < n_arcs; arc++)
        reverse.first[arcs->to[arc] + 2]++;
    for (ScNode node = 0; node < n_nodes; node++)
        reverse.first[node + 2] += reverse.first[node + 1];

    guint32 *cursors = reverse.first + 1;
    for (ScNode node = 0; node < n_nodes; node++) {
        const guint32 end = arcs->first[node + 1];
        for (guint32 arc = arcs->first[node]; arc < end; arc++)
            reverse.to[cursors[arcs->to[arc]]++] = node;
    }

    return reverse;
}

/* Appends to `to` the neighbours that `node` has not yet seen, and returns the new count. `seen_from` holds for each
 * node the last one that saw it, so it never needs clearing. */
static guint32 append_unseen(const ScAdjacency *arcs, ScNode node, ScNode *seen_from, ScNode *to, guint32 count) {
    const guint32 end = arcs->first[node + 1];

    for (guint32 arc = arcs->first[node]; arc < end; arc++) {
        const ScNode neighbour = arcs->to[arc];
        if (seen_from[neighbour] != node) {
            seen_from[neighbour] = node;
            to[count++] = neighbour;
        }
    }

    return count;
}

ScAdjacency sc_adjacency_symmetric(const ScAdjacency *arcs, const ScAdjacency *reverse) {
    g_return_val_if_fail(arcs != NULL && reverse != NULL && arcs->n_nodes == reverse->n_nodes, (ScAdjacency){0});

    const guint32 n_nodes = arcs->n_nodes;
    ScAdjacency links = {
        .n_nodes = n_nodes,
        .first = g_new0(guint32, (gsize)n_nodes + 1),
        .to = g_new(ScNode, 2 * (gsize)arcs->first[n_nodes]),
    };

    g_autofree ScNode *seen_from = g_new(ScNode, n_nodes);
    for (ScNode node = 0; node < n_nodes; node++)
        seen_from[node] = SC_NO_NODE;

    for (ScNode node = 0; node < n_nodes; node++) {
        /* A node that has seen itself gets no loop. */
        seen_from[node] = node;
        const guint32 count = append_unseen(arcs, node, seen_from, links.to, links.first[node]);
        links.first[node + 1] = append_unseen(reverse, node, seen_from, links.to, count);
    }

    links.to = g_renew(ScNode, links.to, links.first[n_nodes]);
    return links;
}

void sc_adjacency_distances(const ScAdjacency *adjacency, const ScNode *sources, guint32 n_sources,
                            ScDistance *distances) {
    g_return_if_fail(adjacency != NULL);
    g_return_if_fail(sources != NULL || n_sources == 0);

    for (ScNode node = 0; node < adjacency->n_nodes; node++)
        distances[node] = SC_UNREACHABLE;

    g_autofree ScNode *queue = g_new(ScNode, adjacency->n_nodes);
    guint32 tail = 0;
    for (guint32 i = 0; i < n_sources; i++) {
        distances[sources[i]] = 0;
        queue[tail++] = sources[i];
    }

    for (guint32 head = 0; head < tail; head++) {
        /* In a large graph each node's arcs come from main memory, unless they are asked for early. */
        if (head + 2 * LOOK_AHEAD < tail) {
            __builtin_prefetch(adjacency->first + queue[head + 2 * LOOK_AHEAD]);
            __builtin_prefetch(adjacency->to + adjacency->first[queue[head + LOOK_AHEAD]]);
            __builtin_prefetch(adjacency->to + adjacency->first[queue[head + LOOK_AHEAD] + 1]);
        }

        const ScNode node = queue[head];
        const guint32 end = adjacency->first[node + 1];
        for (guint32 arc = adjacency->first[node]; arc < end; arc++) {
            const ScNode neighbour = adjacency->to[arc];
            if (distances[neighbour] == SC_UNREACHABLE) {
                distances[neighbour] = distances[node] + 1;
                queue[tail++] = neighbour;
            }
        }
    }
}
