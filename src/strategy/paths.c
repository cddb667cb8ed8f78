/* Takes the loops out of routes, and joins those that are then the same. */
#include "route/loss.h"
#include "strategy/parts.h"

static void free_path(ScPath *path) {
    g_array_unref(path->nodes);
    g_array_unref(path->routes);
    g_free(path);
}

/* The route's ScNodes along the arcs of the space. What was taken back is left out. It ends with its point of no
 * return, or before an answer, which jumps out of the network. */
static GArray *follow_arcs(const ScSpace *space, const ScRoute *route) {
    const guint no_return = sc_route_loss(space, route).no_return;
    const guint last = no_return > 0 ? no_return : route->attempt->n_moves;
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(ScNode));

    for (guint step = 0; step <= last && route->nodes[step] != SC_NO_NODE; step++) {
        const ScNode node = route->nodes[step];
        while (nodes->len > 0 && !sc_space_has_move(space, g_array_index(nodes, ScNode, nodes->len - 1), node) &&
               g_array_index(nodes, ScNode, nodes->len - 1) != node)
            g_array_set_size(nodes, nodes->len - 1);

        g_array_append_val(nodes, node);
    }

    return nodes;
}

/* From each state it takes the move to the state that the route was in last. That erases loops, and also detours that
 * one move would have saved, such as a slide in two parts. `last_step` is all zero before and after. */
static GArray *erase_loops(const ScAdjacency *arcs, const GArray *walk, guint *last_step) {
    const ScNode *passed = (const ScNode *)walk->data;
    const guint count = walk->len;
    for (guint step = 0; step < count; step++)
        last_step[passed[step]] = step;

    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(ScNode));
    for (guint step = 0; step < count;) {
        const ScNode node = passed[step];
        g_array_append_val(nodes, node);

        step = last_step[node] + 1;
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++)
            step = MAX(step, last_step[arcs->to[arc]]);
    }

    for (guint step = 0; step < count; step++)
        last_step[passed[step]] = 0;
    return nodes;
}

static guint hash_path(gconstpointer data) {
    const ScPath *path = data;

    guint hash = 0;
    for (guint i = 0; i < path->nodes->len; i++)
        hash = 31 * hash + g_array_index(path->nodes, ScNode, i);
    return hash;
}

static gboolean is_same_path(gconstpointer a, gconstpointer b) {
    const ScPath *first = a;
    const ScPath *second = b;

    return first->is_solved == second->is_solved && first->nodes->len == second->nodes->len &&
           memcmp(first->nodes->data, second->nodes->data, first->nodes->len * sizeof(ScNode)) == 0;
}

GPtrArray *sc_paths_find(const ScRoutes *routes) {
    GPtrArray *paths = g_ptr_array_new_with_free_func((GDestroyNotify)free_path);
    g_autoptr(GHashTable) known = g_hash_table_new(hash_path, is_same_path);
    g_autofree guint *last_step = g_new0(guint, sc_space_n_nodes(routes->space));

    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        if (!route->attempt->valid)
            continue;

        g_autoptr(GArray) walk = follow_arcs(routes->space, route);
        g_autoptr(GArray) nodes = erase_loops(&routes->space->graph->arcs, walk, last_step);
        const ScPath wanted = {.nodes = nodes, .is_solved = route->attempt->ending == SC_ENDING_SOLVED};
        ScPath *path = g_hash_table_lookup(known, &wanted);
        if (!path) {
            path = g_new(ScPath, 1);
            *path = (ScPath){
                .nodes = g_array_ref(nodes),
                .routes = g_array_new(FALSE, FALSE, sizeof(guint)),
                .is_solved = wanted.is_solved,
            };
            g_ptr_array_add(paths, path);
            g_hash_table_add(known, path);
        }

        g_array_append_val(path->routes, i);
    }

    return paths;
}
