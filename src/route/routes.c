#include "route/routes.h"

#include "space/sample.h"

static ScNode *trace(const ScSpace *space, const ScAttempt *attempt) {
    ScNode *nodes = g_new(ScNode, attempt->n_moves + 1);
    ScWord state[SC_MAX_STATE_WORDS];
    sc_attempt_state(attempt, 0, state);

    nodes[0] = SC_START_NODE;
    for (guint i = 0; i < attempt->n_moves; i++) {
        space->level->puzzle->rules.apply(space->level, attempt->moves[i], state);
        nodes[i + 1] = sc_space_find(space, state);

        const gboolean is_still_lost = nodes[i + 1] == SC_NO_NODE || sc_space_is_dead(space, nodes[i + 1]);
        if (is_still_lost && sc_space_is_folded(space, nodes[i]))
            nodes[i + 1] = nodes[i];
    }
    return nodes;
}

/* The same file may have been read twice. A level's text can be long, so `twin` keeps the last one found equal. */
static gboolean same_level(const ScLevel *a, const ScLevel *b, const ScLevel **twin) {
    if (a == b || a == *twin)
        return TRUE;
    if (a->puzzle != b->puzzle || !g_str_equal(a->name, b->name))
        return FALSE;
    if (!sc_conventions_equal(a->puzzle, &a->conventions, &b->conventions))
        return FALSE;

    g_autofree char *a_start = sc_level_text(a);
    g_autofree char *b_start = sc_level_text(b);
    if (!g_str_equal(a_start, b_start))
        return FALSE;

    *twin = a;
    return TRUE;
}

ScSpace *sc_space_with_plays(ScSpace *space, const ScPlays *plays, const ScJob *job, GError **error) {
    g_return_val_if_fail(space != NULL, NULL);

    if (!plays || !sc_space_is_sample(space))
        return sc_space_ref(space);

    g_autoptr(GPtrArray) trails = sc_trails_new();
    const ScLevel *twin = NULL;
    for (guint i = 0; i < plays->attempts->len; i++) {
        const ScAttempt *attempt = g_ptr_array_index(plays->attempts, i);
        if (!same_level(attempt->level, space->level, &twin))
            continue;

        GArray *trail = g_array_new(FALSE, FALSE, sizeof(ScMove));
        g_array_append_vals(trail, attempt->moves, attempt->n_moves);
        g_ptr_array_add(trails, trail);
    }

    if (trails->len == 0)
        return sc_space_ref(space);
    return sc_space_widen(space, trails, job, error);
}

/* Players are numbered as they first appear. */
static guint number_of(GHashTable *numbers, const char *player) {
    if (!g_hash_table_contains(numbers, player))
        g_hash_table_insert(numbers, (gpointer)player, GUINT_TO_POINTER(g_hash_table_size(numbers)));
    return GPOINTER_TO_UINT(g_hash_table_lookup(numbers, player));
}

/* Takes the ScRoutes that were `found`. */
static ScRoutes *gather(ScSpace *space, ScPlays *plays, GArray *found, guint n_players) {
    ScRoutes *routes = g_atomic_rc_box_new(ScRoutes);
    *routes = (ScRoutes){
        .space = sc_space_ref(space),
        .plays = sc_plays_ref(plays),
        .n_routes = found->len,
        .n_players = n_players,
    };
    routes->routes = (ScRoute *)g_array_free(found, FALSE);
    return routes;
}

ScRoutes *sc_routes_new(ScSpace *space, ScPlays *plays) {
    g_return_val_if_fail(space != NULL && plays != NULL, NULL);

    g_autoptr(GHashTable) players = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(ScRoute));
    const ScLevel *twin = NULL;
    for (guint i = 0; i < plays->attempts->len; i++) {
        const ScAttempt *attempt = g_ptr_array_index(plays->attempts, i);
        if (!same_level(attempt->level, space->level, &twin))
            continue;

        const ScRoute route = {
            .attempt = attempt,
            .player = number_of(players, attempt->player),
            .nodes = trace(space, attempt),
        };
        g_array_append_val(found, route);
    }

    return gather(space, plays, found, g_hash_table_size(players));
}

ScRoutes *sc_routes_pick(const ScRoutes *routes, const guint8 *included) {
    g_return_val_if_fail(routes != NULL && included != NULL, NULL);

    g_autoptr(GHashTable) players = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(ScRoute));
    for (guint i = 0; i < routes->n_routes; i++) {
        if (!included[i])
            continue;

        ScRoute route = routes->routes[i];
        route.player = number_of(players, route.attempt->player);
        route.nodes = g_memdup2(route.nodes, (route.attempt->n_moves + 1) * sizeof(ScNode));
        g_array_append_val(found, route);
    }

    return gather(routes->space, routes->plays, found, g_hash_table_size(players));
}

guint8 *sc_routes_find_first_attempts(const ScRoutes *routes) {
    g_return_val_if_fail(routes != NULL, NULL);

    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
    const ScLevel *twin = NULL;
    for (guint i = 0; i < routes->plays->attempts->len; i++) {
        ScAttempt *attempt = g_ptr_array_index(routes->plays->attempts, i);
        if (same_level(attempt->level, routes->space->level, &twin) && !g_hash_table_contains(firsts, attempt->player))
            g_hash_table_insert(firsts, (gpointer)attempt->player, attempt);
    }

    guint8 *is_first = g_new0(guint8, routes->n_routes + 1);
    for (guint i = 0; i < routes->n_routes; i++) {
        const ScAttempt *attempt = routes->routes[i].attempt;
        is_first[i] = g_hash_table_lookup(firsts, attempt->player) == attempt;
    }
    return is_first;
}

ScRoutes *sc_routes_ref(ScRoutes *routes) {
    return g_atomic_rc_box_acquire(routes);
}

static void clear(ScRoutes *routes) {
    for (guint i = 0; i < routes->n_routes; i++)
        g_free(routes->routes[i].nodes);
    g_free(routes->routes);
    sc_space_unref(routes->space);
    sc_plays_unref(routes->plays);
}

void sc_routes_unref(ScRoutes *routes) {
    g_atomic_rc_box_release_full(routes, (GDestroyNotify)clear);
}
