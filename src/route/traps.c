/* Each state with enough decisions gets a one-sided binomial test of its wrong ones against those expected. In it a
 * player counts once, with the share of their attempts that went wrong there. */
#include "route/traps.h"

#include <gsl/gsl_cdf.h>

#include "route/decisions.h"

/* Traps being added up, each under a node's or a region's number. */
typedef struct {
    GArray *traps;
    GHashTable *places;   /* To the trap's index, plus one. */
    GHashTable *visitors; /* Pairs of place and player. */
} Tally;

static Tally new_tally(void) {
    return (Tally){
        .traps = g_array_new(FALSE, FALSE, sizeof(ScTrap)),
        .places = g_hash_table_new(NULL, NULL),
        .visitors = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
    };
}

static void clear_tally(Tally *tally) {
    g_array_unref(tally->traps);
    g_hash_table_unref(tally->places);
    g_hash_table_unref(tally->visitors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tally, clear_tally)

/* Of a place that was visited. */
static ScTrap *trap_at(const Tally *tally, guint place) {
    const guint number = GPOINTER_TO_UINT(g_hash_table_lookup(tally->places, GUINT_TO_POINTER(place)));
    return &g_array_index(tally->traps, ScTrap, number - 1);
}

static ScTrap *visit(Tally *tally, guint place, ScNode node, guint player) {
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(tally->places, GUINT_TO_POINTER(place)));
    if (number == 0) {
        const ScTrap trap = {
            .node = node, .region = place, .seconds = NAN, .p = NAN, .popular_to = SC_NO_NODE, .right_to = SC_NO_NODE};
        g_array_append_val(tally->traps, trap);
        number = tally->traps->len;
        g_hash_table_insert(tally->places, GUINT_TO_POINTER(place), GUINT_TO_POINTER(number));
    }

    ScTrap *trap = &g_array_index(tally->traps, ScTrap, number - 1);
    trap->visits++;

    /* GLib hashes a 64-bit key by its halves, which an odd factor mixes without making two pairs alike. */
    const guint64 visitor = ((guint64)place << 32 | player) * 0x9e3779b97f4a7c15U;
    if (!g_hash_table_contains(tally->visitors, &visitor)) {
        g_hash_table_add(tally->visitors, g_memdup2(&visitor, sizeof visitor));
        trap->players++;
    }
    return trap;
}

static void add_route(Tally *tally, const ScSpace *space, const ScRoute *route, const guint32 *regions) {
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    const ScAttempt *attempt = route->attempt;
    for (guint step = 0; step <= attempt->n_moves; step++) {
        const ScNode node = route->nodes[step];
        if (node == SC_NO_NODE)
            continue;

        ScTrap *trap = visit(tally, regions ? regions[node] : node, node, route->player);
        const gboolean is_first_visit = g_hash_table_add(visited, GUINT_TO_POINTER(node));
        trap->loops += !is_first_visit && !sc_space_is_folded(space, node);

        if (step == attempt->n_moves) {
            trap->given_up += sc_attempt_given_up(attempt);
        } else {
            trap->away += sc_space_trend(space, node, route->nodes[step + 1]) == SC_TREND_AWAY;
            trap->seconds = sc_seconds_add(trap->seconds, attempt->seconds[step]);
        }
    }
}

static Tally tally_routes(const ScRoutes *routes, const guint8 *included, const guint32 *regions) {
    Tally tally = new_tally();
    for (guint i = 0; i < routes->n_routes; i++)
        if (routes->routes[i].attempt->valid && (!included || included[i]))
            add_route(&tally, routes->space, &routes->routes[i], regions);
    return tally;
}

static void add_decision(ScTrap *trap, const ScSpace *space, const ScDecision *decision) {
    trap->decisions++;
    trap->expected += decision->expected;
    if (!decision->is_wrong)
        return;

    trap->wrong++;
    trap->fatal += sc_space_is_fatal(space, decision->from, decision->to);
    trap->cost += (decision->lost - trap->cost) / trap->wrong;
}

/* Of moves that were chosen equally often, the first in the puzzle's order is named. */
static void name_moves(ScTrap *trap, const ScSpace *space, const ScDecision *decisions, guint count) {
    const ScAdjacency *arcs = &space->graph->arcs;

    for (guint32 arc = arcs->first[trap->node]; arc < arcs->first[trap->node + 1]; arc++) {
        const ScNode to = arcs->to[arc];
        guint chosen = 0;
        for (guint i = 0; i < count; i++)
            chosen += decisions[i].to == to;

        const gboolean is_right = sc_space_trend(space, trap->node, to) == SC_TREND_CLOSER;
        const gboolean can_be_named = trap->fatal > 0 ? sc_space_is_dead(space, to) : !is_right;
        if (is_right && (trap->right_to == SC_NO_NODE || chosen > trap->right_count)) {
            trap->right_to = to;
            trap->right_count = chosen;
        } else if (can_be_named && chosen > trap->popular_count) {
            trap->popular_to = to;
            trap->popular_count = chosen;
        }
    }
}

/* Of the decisions in one state. 1 without an excess, or if too few players went wrong. */
static double test_excess(const ScDecision *decisions, guint count) {
    guint n_players = 0;
    guint n_erring = 0;
    double wrong = 0;

    guint end = 0;
    for (guint first = 0; first < count; first = end) {
        guint n_wrong = 0;
        for (end = first; end < count && decisions[end].player == decisions[first].player; end++)
            n_wrong += decisions[end].is_wrong;

        n_players++;
        n_erring += n_wrong > 0;
        wrong += (double)n_wrong / (end - first);
    }

    if (n_erring < SC_TRAP_FEWEST_PLAYERS || wrong <= decisions->expected * n_players)
        return 1;

    /* For a whole number of wrong players this is the binomial's upper tail. */
    return gsl_cdf_beta_P(decisions->expected, wrong, n_players - wrong + 1);
}

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

static guint count_slips(const ScTrap *trap) {
    return trap->away + trap->loops + trap->given_up;
}

static int compare_traps(gconstpointer first, gconstpointer second) {
    const ScTrap *a = first;
    const ScTrap *b = second;

    if (a->fatal != b->fatal)
        return compare(b->fatal, a->fatal);
    if (a->score != b->score)
        return compare(b->score, a->score);
    if (count_slips(a) != count_slips(b))
        return compare(count_slips(b), count_slips(a));
    return compare(a->region, b->region);
}

/* `states` is the tally of the same routes. */
static GArray *find_traps(const ScSpace *space, const Tally *states, const GArray *decisions) {
    const ScDecision *all = (const ScDecision *)decisions->data;
    GArray *traps = g_array_new(FALSE, FALSE, sizeof(ScTrap));

    guint end = 0;
    for (guint first = 0; first < decisions->len; first = end) {
        ScTrap trap = *trap_at(states, all[first].from);
        for (end = first; end < decisions->len && all[end].from == trap.node; end++)
            add_decision(&trap, space, &all[end]);

        trap.p = test_excess(all + first, end - first);
        if (trap.fatal == 0 && !(trap.p <= SC_TRAP_LEVEL))
            continue;

        name_moves(&trap, space, all + first, end - first);
        trap.score = fmax(trap.wrong - trap.expected, 0) * trap.cost;
        if ((trap.score > 0 || trap.fatal > 0) && trap.popular_to != SC_NO_NODE)
            g_array_append_val(traps, trap);
    }

    g_array_sort(traps, compare_traps);
    return traps;
}

GArray *sc_traps_find(const ScRoutes *routes, const guint8 *included) {
    g_return_val_if_fail(routes != NULL, NULL);

    g_auto(Tally) states = tally_routes(routes, included, NULL);
    g_autoptr(GArray) decisions = sc_decisions_find(routes, included);
    return find_traps(routes->space, &states, decisions);
}

/* From the mildest state up, so that the worst of each region is entered last. */
static void enter_states(Tally *tally, const GArray *ranked, const guint32 *regions) {
    for (guint i = ranked->len; i-- > 0;) {
        const ScTrap *state = &g_array_index(ranked, ScTrap, i);
        ScTrap *region = trap_at(tally, regions[state->node]);
        region->node = state->node;
        region->score += state->score;
    }
}

GArray *sc_traps_by_region(const ScRoutes *routes, const guint32 *regions) {
    g_return_val_if_fail(routes != NULL && regions != NULL, NULL);

    g_auto(Tally) states = tally_routes(routes, NULL, NULL);
    g_autoptr(GArray) decisions = sc_decisions_find(routes, NULL);
    g_autoptr(GArray) traps = find_traps(routes->space, &states, decisions);

    g_auto(Tally) tally = tally_routes(routes, NULL, regions);
    for (guint i = 0; i < decisions->len; i++) {
        const ScDecision *decision = &g_array_index(decisions, ScDecision, i);
        add_decision(trap_at(&tally, regions[decision->from]), routes->space, decision);
    }

    g_array_sort(states.traps, compare_traps);
    enter_states(&tally, states.traps, regions);
    enter_states(&tally, traps, regions);

    GArray *ranked = g_array_ref(tally.traps);
    g_array_sort(ranked, compare_traps);
    for (guint i = ranked->len; i-- > 0;) {
        const ScTrap *region = &g_array_index(ranked, ScTrap, i);
        if (region->score == 0 && count_slips(region) == 0)
            g_array_remove_index(ranked, i);
    }
    return ranked;
}
