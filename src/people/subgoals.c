/* Each fact offers at most two candidates: the furthest that most solvers take it above its value at the start, and
 * below. Those that say nothing new are then dropped. */
#include "people/subgoals.h"

#include "region/rule.h"
#include "stats/summary.h"

/* What the solvers saw of the facts. */
typedef struct {
    const ScSpace *space;
    const GPtrArray *solvers;
    guint n_facts;
    GPtrArray *histories; /* For each solver a GByteArray, with the facts' values in one state after another. */
} Search;

/* Four in five. */
static gboolean is_most(guint count, guint of) {
    return 5 * (guint64)count >= 4 * (guint64)of;
}

static guint step_of(const ScSubgoal *subgoal, guint solver) {
    return g_array_index(subgoal->steps, guint, solver);
}

static void clear_subgoal(ScSubgoal *subgoal) {
    g_clear_pointer(&subgoal->steps, g_array_unref);
}

gboolean sc_fact_holds(const ScSpace *space, ScNode node, ScFactRange range) {
    guint8 values[SC_MAX_STATE_FACTS];
    space->level->puzzle->state_facts.read(space->level, sc_space_state(space, node), values);

    return values[range.fact] >= range.low && values[range.fact] <= range.high;
}

static GPtrArray *find_solvers(const ScRoutes *routes) {
    GPtrArray *solvers = g_ptr_array_new();
    g_autofree guint8 *has_solved = g_new0(guint8, routes->n_players + 1);

    for (guint i = 0; i < routes->n_routes; i++) {
        ScRoute *route = &routes->routes[i];
        if (!route->attempt->valid || route->attempt->ending != SC_ENDING_SOLVED || has_solved[route->player])
            continue;

        has_solved[route->player] = TRUE;
        g_ptr_array_add(solvers, route);
    }

    return solvers;
}

/* The last state is left out, since what only the winning move brings about is the goal itself. */
static GByteArray *read_history(const Search *search, const ScRoute *route) {
    const ScLevel *level = search->space->level;
    GByteArray *history = g_byte_array_new();

    for (guint step = 0; step < route->attempt->n_moves && route->nodes[step] != SC_NO_NODE; step++) {
        guint8 values[SC_MAX_STATE_FACTS];
        level->puzzle->state_facts.read(level, sc_space_state(search->space, route->nodes[step]), values);
        g_byte_array_append(history, values, search->n_facts);
    }

    return history;
}

static guint first_step(const Search *search, guint solver, ScFactRange range) {
    const GByteArray *history = search->histories->pdata[solver];
    for (guint at = range.fact; at < history->len; at += search->n_facts)
        if (history->data[at] >= range.low && history->data[at] <= range.high)
            return at / search->n_facts;

    return SC_NEVER;
}

static gboolean most_bring_about(const Search *search, ScFactRange range) {
    guint count = 0;
    for (guint solver = 0; solver < search->solvers->len; solver++)
        count += first_step(search, solver, range) != SC_NEVER;

    return is_most(count, search->solvers->len);
}

static ScFactRange seen_values(const Search *search, guint8 fact, guint8 start) {
    ScFactRange seen = {.fact = fact, .low = start, .high = start};

    for (guint solver = 0; solver < search->solvers->len; solver++) {
        const GByteArray *history = search->histories->pdata[solver];
        for (guint at = fact; at < history->len; at += search->n_facts) {
            seen.low = MIN(seen.low, history->data[at]);
            seen.high = MAX(seen.high, history->data[at]);
        }
    }

    return seen;
}

/* Such a fact might as well have held at the start. */
static gboolean is_one_move_away(const ScSpace *space, ScFactRange range) {
    const ScAdjacency *arcs = &space->graph->arcs;
    for (guint32 arc = arcs->first[SC_START_NODE]; arc < arcs->first[SC_START_NODE + 1]; arc++)
        if (sc_fact_holds(space, arcs->to[arc], range))
            return TRUE;

    return FALSE;
}

static ScSubgoal time_subgoal(const Search *search, ScFactRange range, gboolean is_above_start) {
    const guint n_solvers = search->solvers->len;
    ScSubgoal subgoal = {.range = range, .is_above_start = is_above_start};
    g_autofree double *steps = g_new0(double, n_solvers + 1);

    subgoal.steps = g_array_sized_new(FALSE, FALSE, sizeof(guint), n_solvers);
    for (guint solver = 0; solver < n_solvers; solver++) {
        const guint step = first_step(search, solver, range);
        g_array_append_val(subgoal.steps, step);
        steps[solver] = step == SC_NEVER ? NAN : (double)step;
    }

    const ScSummary summary = sc_summarise(steps, n_solvers);
    subgoal.median_step = summary.median;
    subgoal.mean_step = summary.sum / summary.n;
    return subgoal;
}

/* Widens a range from the furthest value towards the start, until most solvers come into it. */
static void add_candidate(GArray *subgoals, const Search *search, guint8 fact, int furthest, int start) {
    const int inward = furthest > start ? -1 : 1;

    for (int value = furthest; value != start; value += inward) {
        ScFactRange range = {.fact = fact, .low = MIN(value, furthest), .high = MAX(value, furthest)};
        if (!most_bring_about(search, range))
            continue;

        /* One value is easier to read than several. */
        const ScFactRange single = {.fact = fact, .low = value, .high = value};
        if (most_bring_about(search, single))
            range = single;

        if (!is_one_move_away(search->space, range)) {
            const ScSubgoal subgoal = time_subgoal(search, range, furthest > start);
            g_array_append_val(subgoals, subgoal);
        }
        return;
    }
}

static int compare_subgoals(gconstpointer first, gconstpointer second) {
    const ScSubgoal *a = first;
    const ScSubgoal *b = second;

    if (a->median_step != b->median_step)
        return a->median_step < b->median_step ? -1 : 1;
    return (a->mean_step > b->mean_step) - (a->mean_step < b->mean_step);
}

static gboolean come_together(const ScSubgoal *a, const ScSubgoal *b) {
    guint both = 0;
    guint together = 0;
    for (guint solver = 0; solver < a->steps->len; solver++) {
        if (step_of(a, solver) == SC_NEVER || step_of(b, solver) == SC_NEVER)
            continue;

        both++;
        together += step_of(a, solver) == step_of(b, solver);
    }

    return is_most(together, both);
}

static ScSubgoal *subgoal_at(const GArray *subgoals, guint index) {
    return &g_array_index(subgoals, ScSubgoal, index);
}

static void drop_duplicates(GArray *subgoals) {
    for (guint kept = 0; kept < subgoals->len; kept++)
        for (guint other = subgoals->len - 1; other > kept; other--)
            if (come_together(subgoal_at(subgoals, kept), subgoal_at(subgoals, other)))
                g_array_remove_index(subgoals, other);
}

/* What follows right after another subgoal is its consequence. What takes long is the breakthrough. */
static void drop_quickest(GArray *subgoals) {
    guint quickest = 0;
    double least_gap = INFINITY;
    double before = 0;

    for (guint i = 0; i < subgoals->len; i++) {
        const double step = subgoal_at(subgoals, i)->median_step;
        if (step - before <= least_gap) {
            least_gap = step - before;
            quickest = i;
        }
        before = step;
    }

    g_array_remove_index(subgoals, quickest);
}

static void search_facts(ScSubgoals *found, const ScSpace *space) {
    const ScLevel *level = space->level;
    g_autoptr(GPtrArray) histories = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    const Search search = {
        .space = space,
        .solvers = found->solvers,
        .n_facts = level->puzzle->state_facts.count(level),
        .histories = histories,
    };
    for (guint solver = 0; solver < found->solvers->len; solver++)
        g_ptr_array_add(histories, read_history(&search, found->solvers->pdata[solver]));

    guint8 start[SC_MAX_STATE_FACTS];
    level->puzzle->state_facts.read(level, sc_space_state(space, SC_START_NODE), start);
    for (guint fact = 0; fact < search.n_facts; fact++) {
        const ScFactRange seen = seen_values(&search, fact, start[fact]);
        add_candidate(found->subgoals, &search, fact, seen.low, start[fact]);
        add_candidate(found->subgoals, &search, fact, seen.high, start[fact]);
    }

    g_array_sort(found->subgoals, compare_subgoals);
    drop_duplicates(found->subgoals);
    while (found->subgoals->len > SC_MAX_SUBGOALS)
        drop_quickest(found->subgoals);
}

ScSubgoals sc_subgoals_find(const ScRoutes *routes) {
    g_return_val_if_fail(routes != NULL, (ScSubgoals){0});

    ScSubgoals found = {.solvers = find_solvers(routes), .subgoals = g_array_new(FALSE, FALSE, sizeof(ScSubgoal))};
    g_array_set_clear_func(found.subgoals, (GDestroyNotify)clear_subgoal);

    if (!sc_level_has_state_facts(routes->space->level))
        found.why_none = "the puzzle tells no facts about its states";
    else if (!sc_space_is_whole(routes->space))
        found.why_none = "the space is not whole";
    else if (found.solvers->len < SC_FEWEST_SOLVERS)
        found.why_none = "fewer than five players solved it";
    else
        search_facts(&found, routes->space);

    if (!found.why_none && found.subgoals->len == 0)
        found.why_none = "most solvers share no fact between the first move and the last";
    return found;
}

void sc_subgoals_clear(ScSubgoals *found) {
    g_clear_pointer(&found->solvers, g_ptr_array_unref);
    g_clear_pointer(&found->subgoals, g_array_unref);
}
