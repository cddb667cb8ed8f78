/* What there is to say about a level's subgoals. */
#include "people/subgoals.h"
#include "stats/summary.h"

static const ScColumn columns[] = {
    {"level", SC_TYPE_TEXT},
    {"order", SC_TYPE_INT},
    {"subgoal", SC_TYPE_TEXT},
    {"definition", SC_TYPE_TEXT},
    {"solvers", SC_TYPE_INT},
    {"share", SC_TYPE_REAL},
    {"median_moves", SC_TYPE_REAL},
    {"median_time_s", SC_TYPE_REAL},
    {"fewest_moves", SC_TYPE_INT},
    {"needed", SC_TYPE_BOOL},
    {"after_previous_share", SC_TYPE_REAL},
    {"in_order_share", SC_TYPE_REAL},
    {"unsolved_share", SC_TYPE_REAL},
    {"state", SC_TYPE_TEXT},
    {"note", SC_TYPE_TEXT},
};

enum { COLUMNS_BEFORE_SOLVERS = 4 };

static const ScSubgoal *subgoal_at(const ScSubgoals *found, guint index) {
    return &g_array_index(found->subgoals, ScSubgoal, index);
}

static guint step_of(const ScSubgoals *found, guint index, guint solver) {
    return g_array_index(subgoal_at(found, index)->steps, guint, solver);
}

static void put_words(ScTable *table, const ScLevel *level, ScFactRange range, ScFactWording wording) {
    g_autoptr(GString) words = g_string_new(NULL);

    level->puzzle->state_facts.say(level, range, wording, words);
    sc_table_put(table, sc_text(words->str));
}

/* NAN if one of the moves has no time. The further steps of a long move took none of their own. */
static double seconds_until(const ScAttempt *attempt, guint n_moves) {
    double seconds = 0;
    for (guint step = 0; step < n_moves; step++) {
        const gboolean is_further = attempt->recorded && g_array_index(attempt->recorded, ScRecordedMove, step).kind ==
                                                             SC_RECORDED_FURTHER_STEP;
        if (!is_further)
            seconds += attempt->seconds[step];
    }

    return seconds;
}

static void put_arrivals(ScTable *table, const ScSubgoals *found, guint index) {
    const guint n_solvers = found->solvers->len;
    g_autofree double *seconds = g_new0(double, n_solvers + 1);
    guint count = 0;

    for (guint solver = 0; solver < n_solvers; solver++) {
        const ScRoute *route = found->solvers->pdata[solver];
        if (step_of(found, index, solver) != SC_NEVER)
            seconds[count++] = seconds_until(route->attempt, step_of(found, index, solver));
    }

    SC_TABLE_PUT(table, sc_int(n_solvers), sc_real((double)count / n_solvers));
    SC_TABLE_PUT(table, sc_real(subgoal_at(found, index)->median_step), sc_real(sc_summarise(seconds, count).median));
}

/* Searches breadth first without going past the subgoal. It is needed if the goal is then out of reach. */
static void put_necessity(ScTable *table, const ScSpace *space, ScFactRange range) {
    const ScAdjacency *arcs = &space->graph->arcs;
    g_autofree guint8 *seen = g_new0(guint8, sc_space_n_nodes(space));
    g_autofree ScNode *queue = g_new0(ScNode, sc_space_n_nodes(space));
    guint32 n_queued = 1;
    ScDistance fewest = SC_UNREACHABLE;
    gboolean is_needed = TRUE;

    queue[0] = SC_START_NODE;
    seen[SC_START_NODE] = TRUE;
    for (guint32 i = 0; i < n_queued; i++) {
        const ScNode node = queue[i];
        if (sc_fact_holds(space, node, range)) {
            fewest = MIN(fewest, space->from_start[node]);
            continue;
        }

        is_needed &= !space->final[node];
        for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++) {
            if (!seen[arcs->to[arc]])
                queue[n_queued++] = arcs->to[arc];
            seen[arcs->to[arc]] = TRUE;
        }
    }

    SC_TABLE_PUT(table, sc_distance_value(fewest), sc_bool(is_needed));
}

/* Of the solvers who bring about all subgoals from `first` to `last`, the share who do it in that order. */
static double share_in_order(const ScSubgoals *found, guint first, guint last) {
    guint n_complete = 0;
    guint n_in_order = 0;

    for (guint solver = 0; solver < found->solvers->len; solver++) {
        gboolean is_complete = TRUE;
        gboolean is_in_order = TRUE;
        for (guint i = first; i <= last; i++) {
            is_complete &= step_of(found, i, solver) != SC_NEVER;
            is_in_order &= i == first || step_of(found, i - 1, solver) <= step_of(found, i, solver);
        }

        n_complete += is_complete;
        n_in_order += is_complete && is_in_order;
    }

    if (first == last || n_complete == 0)
        return NAN;
    return (double)n_in_order / n_complete;
}

static gboolean route_brings_about(const ScSpace *space, const ScRoute *route, ScFactRange range) {
    for (guint step = 0; step <= route->attempt->n_moves; step++)
        if (route->nodes[step] != SC_NO_NODE && sc_fact_holds(space, route->nodes[step], range))
            return TRUE;

    return FALSE;
}

static ScValue share_of_unsolved(const ScRoutes *routes, ScFactRange range) {
    guint n_unsolved = 0;
    guint count = 0;
    for (guint i = 0; i < routes->n_routes; i++) {
        const ScRoute *route = &routes->routes[i];
        if (!route->attempt->valid || route->attempt->ending == SC_ENDING_SOLVED)
            continue;

        n_unsolved++;
        count += route_brings_about(routes->space, route, range);
    }

    return sc_real((double)count / n_unsolved);
}

/* The state in which most solvers first have it. */
static void put_usual_state(ScTable *table, const ScSpace *space, const ScSubgoals *found, guint index) {
    g_autofree guint *counts = g_new0(guint, sc_space_n_nodes(space));
    ScNode usual = SC_START_NODE;

    for (guint solver = 0; solver < found->solvers->len; solver++) {
        const ScRoute *route = found->solvers->pdata[solver];
        const guint step = step_of(found, index, solver);
        if (step != SC_NEVER && ++counts[route->nodes[step]] > counts[usual])
            usual = route->nodes[step];
    }

    g_autoptr(GString) text = g_string_new(NULL);
    space->level->puzzle->notation.format_state(space->level, sc_space_state(space, usual), text);
    sc_table_put(table, sc_text(text->str));
}

static void put_subgoal(ScTable *table, const ScRoutes *routes, const ScSubgoals *found, guint index) {
    const ScSubgoal *subgoal = subgoal_at(found, index);
    const ScLevel *level = routes->space->level;

    SC_TABLE_PUT(table, sc_text(level->name), sc_int(index + 1));
    put_words(table, level, subgoal->range, subgoal->is_above_start ? SC_WORDING_HIGH_SIDE : SC_WORDING_LOW_SIDE);
    put_words(table, level, subgoal->range, SC_WORDING_EXACT);
    put_arrivals(table, found, index);
    put_necessity(table, routes->space, subgoal->range);

    SC_TABLE_PUT(table, sc_real(share_in_order(found, MAX(index, 1) - 1, index)));
    SC_TABLE_PUT(table, sc_real(share_in_order(found, 0, found->subgoals->len - 1)));
    SC_TABLE_PUT(table, share_of_unsolved(routes, subgoal->range));
    put_usual_state(table, routes->space, found, index);
    sc_table_put(table, SC_UNKNOWN);
}

static void put_why_none(ScTable *table, const ScLevel *level, const ScSubgoals *found) {
    sc_table_put(table, sc_text(level->name));
    for (guint column = 1; column + 1 < G_N_ELEMENTS(columns); column++)
        sc_table_put(table, sc_known_if(column == COLUMNS_BEFORE_SOLVERS, sc_int(found->solvers->len)));

    sc_table_put(table, sc_text(found->why_none));
}

ScTable *sc_subgoal_table(const ScRoutes *routes) {
    g_return_val_if_fail(routes != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    if (routes->n_routes == 0)
        return table;

    g_auto(ScSubgoals) found = sc_subgoals_find(routes);
    if (found.why_none)
        put_why_none(table, routes->space->level, &found);
    for (guint i = 0; i < found.subgoals->len; i++)
        put_subgoal(table, routes, &found, i);

    return table;
}
