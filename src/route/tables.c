#include "route/tables.h"

#include "route/columns.h"
#include "route/loss.h"
#include "table/query.h"

/* Follows an attempt by its states, since a route may leave a truncated space. */
typedef struct {
    const ScAttempt *attempt;
    ScWord state[SC_MAX_STATE_WORDS];
    ScStateSet seen;
    guint *visits;            /* For each state seen. */
    guint visit;              /* How often the attempt has been in this state. */
    ScValue counterintuitive; /* Of the last move. */
} Walk;

static void arrive(Walk *walk) {
    ScNode *slot = sc_state_set_slot(&walk->seen, walk->state);
    if (*slot == SC_NO_NODE)
        sc_state_set_fill(&walk->seen, slot, walk->state);
    walk->visit = ++walk->visits[*slot];
}

static Walk walk_begin(const ScAttempt *attempt) {
    Walk walk = {
        .attempt = attempt, .seen = {attempt->level->state_words}, .visits = g_new0(guint, attempt->n_moves + 1)};
    if (!sc_state_set_reserve(&walk.seen, attempt->n_moves + 1))
        g_error("out of memory");

    sc_attempt_state(attempt, 0, walk.state);
    arrive(&walk);
    return walk;
}

static void walk_on(Walk *walk, guint step) {
    const ScLevel *level = walk->attempt->level;
    ScWord before[SC_MAX_STATE_WORDS];
    memcpy(before, walk->state, sizeof before);
    level->puzzle->rules.apply(level, walk->attempt->moves[step], walk->state);
    if (level->puzzle->facts.is_counterintuitive)
        walk->counterintuitive = sc_bool(level->puzzle->facts.is_counterintuitive(level, before, walk->state));
    arrive(walk);
}

static void clear_walk(Walk *walk) {
    sc_state_set_clear(&walk->seen);
    g_free(walk->visits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, clear_walk)

static void put_names(ScTable *table, const ScAttempt *attempt) {
    sc_table_put(table, sc_text(attempt->player));
    sc_table_put(table, sc_text(attempt->level->name));
    sc_table_put(table, sc_text(attempt->name));
}

typedef struct {
    guint states; /* Different ones. */
    guint most_visits;
    guint counterintuitive;
    guint away;
    guint untimed;
    gboolean trends_known;
    double seconds;
} Totals;

static Totals add_up(const ScSpace *space, const ScRoute *route) {
    g_auto(Walk) walk = walk_begin(route->attempt);
    Totals totals = {.most_visits = 1, .trends_known = TRUE};
    for (guint step = 0; step < route->attempt->n_moves; step++) {
        const ScTrend trend = sc_space_trend(space, route->nodes[step], route->nodes[step + 1]);
        const double seconds = route->attempt->seconds[step];
        walk_on(&walk, step);

        totals.most_visits = MAX(totals.most_visits, walk.visit);
        totals.counterintuitive += walk.counterintuitive.integer;
        totals.away += trend == SC_TREND_AWAY;
        totals.trends_known &= trend != SC_TREND_UNKNOWN;
        if (isnan(seconds))
            totals.untimed++;
        else
            totals.seconds += seconds;
    }

    totals.states = walk.seen.count;
    return totals;
}

/* A number that the log or the study has for the attempt. */
static ScValue logged_number(const ScPlays *plays, const ScAttempt *attempt, const char *name) {
    const ScValue value = plays->facts ? sc_table_value(plays->facts, attempt->index, name) : SC_UNKNOWN;
    return value.type == SC_TYPE_TEXT ? SC_UNKNOWN : value;
}

static ScValue time_of(const ScPlays *plays, const ScAttempt *attempt, const Totals *totals) {
    const ScValue of_route = logged_number(plays, attempt, SC_ROUTE_TIME);
    if (of_route.known)
        return sc_real(sc_value_number(of_route) + totals->seconds);
    return sc_known_if(totals->untimed < attempt->n_moves, sc_real(totals->seconds));
}

/* An experiment records the level's place in the participant's order, which a restart does not change. */
static ScValue position_of(const ScPlays *plays, const ScAttempt *attempt) {
    const ScValue recorded = logged_number(plays, attempt, "position");
    if (recorded.known && recorded.type == SC_TYPE_INT)
        return recorded;
    return sc_known_if(attempt->position > 0, sc_int(attempt->position));
}

static void put_attempt(ScTable *table, const ScRoutes *routes, const ScRoute *route) {
    static const char *const endings[] = {"unfinished", "solved", "restart", "skip"};
    const ScSpace *space = routes->space;
    const ScAttempt *attempt = route->attempt;
    const Totals totals = add_up(space, route);
    const guint moves = attempt->n_moves;
    const gboolean solved = attempt->ending == SC_ENDING_SOLVED;

    /* An answer jumps out of the network, so its length says nothing. */
    const gboolean answered = sc_space_is_whole(space) && route->nodes[moves] == SC_NO_NODE;
    const gboolean can_compare = sc_distance_is_finite(space->lsp) && !answered;
    const ScValue optimal = sc_known_if(can_compare || !solved, sc_bool(solved && moves == space->lsp));
    const ScValue relative_length = sc_known_if(solved && can_compare, sc_real((double)moves / space->lsp));

    put_names(table, attempt);
    SC_TABLE_PUT(table, sc_bool(attempt->valid), sc_bool(solved), optimal);
    SC_TABLE_PUT(table, sc_int(moves), sc_int(attempt->moves_after_final));
    SC_TABLE_PUT(table, time_of(routes->plays, attempt, &totals), relative_length);
    SC_TABLE_PUT(table, sc_real((moves + 1.0) / totals.states), sc_int(totals.most_visits));

    const gboolean has_intuition = space->level->puzzle->facts.is_counterintuitive != NULL;
    sc_table_put(table, sc_known_if(has_intuition, sc_int(totals.counterintuitive)));
    sc_table_put(table, sc_known_if(has_intuition, sc_real((double)totals.counterintuitive / moves)));

    SC_TABLE_PUT(table, sc_known_if(totals.trends_known, sc_int(totals.away)), sc_int(totals.untimed));
    SC_TABLE_PUT(table, sc_text(endings[attempt->ending]), sc_distance_value(space->lsp));
    SC_TABLE_PUT(table, sc_int(attempt->put_backs), sc_int(attempt->capped_moves), position_of(routes->plays, attempt));
    sc_loss_put(table, space, route);
}

ScTable *sc_attempt_table(const ScRoutes *routes) {
    static const ScColumn columns[] = {
        {"player", SC_TYPE_TEXT},
        {"level", SC_TYPE_TEXT},
        {"attempt", SC_TYPE_TEXT},
        {"valid", SC_TYPE_BOOL},
        {"solved", SC_TYPE_BOOL},
        {"optimal", SC_TYPE_BOOL},
        {"moves", SC_TYPE_INT},
        {"moves_after_final", SC_TYPE_INT},
        {"time_s", SC_TYPE_REAL},
        {"relative_length", SC_TYPE_REAL},
        {"avg_visitation", SC_TYPE_REAL},
        {"max_visitation", SC_TYPE_INT},
        {"counterintuitive", SC_TYPE_INT},
        {"counterintuitive_share", SC_TYPE_REAL},
        {"moves_away", SC_TYPE_INT},
        {"untimed_moves", SC_TYPE_INT},
        {"ending", SC_TYPE_TEXT},
        {"lsp", SC_TYPE_INT},
        {"put_backs", SC_TYPE_INT},
        {"capped_moves", SC_TYPE_INT},
        {"position", SC_TYPE_INT},
    };

    g_return_val_if_fail(routes != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    sc_loss_add_columns(table, routes->space);
    for (guint i = 0; i < routes->n_routes; i++)
        put_attempt(table, routes, &routes->routes[i]);
    return table;
}

static void put_hesitation(ScTable *table, const ScAttempt *attempt, guint step) {
    const ScRecordedMove simulated = {.seconds = NAN};
    const ScRecordedMove *made =
        attempt->recorded ? &g_array_index(attempt->recorded, ScRecordedMove, step) : &simulated;
    SC_TABLE_PUT(table, sc_int(made->put_backs), sc_bool(made->seconds > attempt->seconds[step]));
}

static void put_moves(ScTable *table, const ScSpace *space, const ScRoute *route, gboolean has_reasons) {
    static const char *const trends[] = {NULL, "closer", "level", "away"};
    const ScLevel *level = space->level;
    const ScAttempt *attempt = route->attempt;
    g_auto(Walk) walk = walk_begin(attempt);
    g_autoptr(GString) move = g_string_new(NULL);
    g_autoptr(GString) state = g_string_new(NULL);
    g_autoptr(GString) from_state = g_string_new(NULL);
    level->puzzle->notation.format_state(level, walk.state, state);

    for (guint step = 0; step < attempt->n_moves; step++) {
        const ScNode node = route->nodes[step + 1];
        const ScTrend trend = sc_space_trend(space, route->nodes[step], node);
        g_string_assign(from_state, state->str);
        walk_on(&walk, step);
        level->puzzle->notation.format_move(level, attempt->moves[step], g_string_truncate(move, 0));
        level->puzzle->notation.format_state(level, walk.state, g_string_truncate(state, 0));

        put_names(table, attempt);
        SC_TABLE_PUT(table, sc_int(step + 1), sc_text(move->str), sc_text(state->str),
                     node == SC_NO_NODE ? SC_UNKNOWN : sc_distance_value(space->to_goal[node]), sc_text(trends[trend]),
                     walk.counterintuitive, sc_bool(walk.visit > 1), sc_real(attempt->seconds[step]),
                     sc_text(from_state->str));
        put_hesitation(table, attempt, step);
        sc_table_put(table, sc_bool(attempt->valid));

        const gboolean is_fatal = sc_space_is_fatal(space, route->nodes[step], node);
        if (level->puzzle->rules.can_lose)
            sc_table_put(table, sc_known_if(trend != SC_TREND_UNKNOWN, sc_bool(is_fatal)));
        if (has_reasons)
            sc_table_put(table, sc_text(sc_attempt_reason(attempt, step)));
    }
}

ScTable *sc_move_table(const ScRoutes *routes) {
    static const ScColumn columns[] = {
        {"player", SC_TYPE_TEXT},   {"level", SC_TYPE_TEXT},  {"attempt", SC_TYPE_TEXT},
        {"step", SC_TYPE_INT},      {"move", SC_TYPE_TEXT},   {"state", SC_TYPE_TEXT},
        {"to_goal", SC_TYPE_INT},   {"trend", SC_TYPE_TEXT},  {"counterintuitive", SC_TYPE_BOOL},
        {"revisit", SC_TYPE_BOOL},  {"time_s", SC_TYPE_REAL}, {"from_state", SC_TYPE_TEXT},
        {"put_backs", SC_TYPE_INT}, {"capped", SC_TYPE_BOOL}, {"valid", SC_TYPE_BOOL},
    };

    g_return_val_if_fail(routes != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    if (routes->space->level->puzzle->rules.can_lose)
        sc_table_add_column(table, "fatal", SC_TYPE_BOOL);

    const gboolean has_reasons = routes->plays && sc_plays_have_reasons(routes->plays);
    if (has_reasons)
        sc_table_add_column(table, SC_REASON_COLUMN, SC_TYPE_TEXT);

    for (guint i = 0; i < routes->n_routes; i++)
        put_moves(table, routes->space, &routes->routes[i], has_reasons);
    return table;
}

static void put_place(ScTable *table, const ScSpace *space, guint number, ScNode node) {
    g_autofree char *state = sc_level_state_text(space->level, sc_space_state(space, node));
    SC_TABLE_PUT(table, sc_text(space->level->name), sc_int(number), sc_text(state),
                 sc_distance_value(space->to_goal[node]));
}

static void put_trap_move(ScTable *table, const ScSpace *space, ScNode from, ScNode to, guint count) {
    g_autofree char *move = sc_level_move_text(space->level, sc_space_move(space, from, to));
    SC_TABLE_PUT(table, sc_text(move), sc_int(count));
}

static ScTable *new_trap_table(gboolean by_region, gboolean can_lose) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT}, {"rank", SC_TYPE_INT},    {"state", SC_TYPE_TEXT},  {"to_goal", SC_TYPE_INT},
        {"score", SC_TYPE_REAL}, {"away", SC_TYPE_INT},    {"loops", SC_TYPE_INT},   {"given_up", SC_TYPE_INT},
        {"visits", SC_TYPE_INT}, {"players", SC_TYPE_INT}, {"time_s", SC_TYPE_REAL},
    };
    static const ScColumn of_decisions[] = {
        {"decisions", SC_TYPE_INT},
        {"wrong", SC_TYPE_INT},
        {"expected", SC_TYPE_REAL},
        {"cost", SC_TYPE_REAL},
    };
    static const ScColumn of_states[] = {
        {"p", SC_TYPE_REAL},          {"popular_move", SC_TYPE_TEXT}, {"popular_count", SC_TYPE_INT},
        {"right_move", SC_TYPE_TEXT}, {"right_count", SC_TYPE_INT},
    };

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    if (by_region)
        sc_table_add_column(table, "region", SC_TYPE_INT);
    for (guint i = 0; i < G_N_ELEMENTS(of_decisions); i++)
        sc_table_add_column(table, of_decisions[i].name, of_decisions[i].type);
    if (can_lose)
        sc_table_add_column(table, "fatal", SC_TYPE_INT);
    for (guint i = 0; !by_region && i < G_N_ELEMENTS(of_states); i++)
        sc_table_add_column(table, of_states[i].name, of_states[i].type);
    return table;
}

ScTable *sc_trap_table(const ScSpace *space, const GArray *traps, guint most, gboolean by_region) {
    g_return_val_if_fail(space != NULL && traps != NULL, NULL);

    const gboolean can_lose = space->level->puzzle->rules.can_lose;
    ScTable *table = new_trap_table(by_region, can_lose);
    for (guint i = 0; i < MIN(traps->len, most); i++) {
        const ScTrap *trap = &g_array_index(traps, ScTrap, i);
        put_place(table, space, i + 1, trap->node);
        SC_TABLE_PUT(table, sc_real(trap->score), sc_int(trap->away), sc_int(trap->loops), sc_int(trap->given_up),
                     sc_int(trap->visits), sc_int(trap->players), sc_real(trap->seconds));
        if (by_region)
            sc_table_put(table, sc_int(trap->region));

        SC_TABLE_PUT(table, sc_int(trap->decisions), sc_int(trap->wrong), sc_real(trap->expected),
                     sc_known_if(trap->wrong > 0, sc_real(trap->cost)));
        if (can_lose)
            sc_table_put(table, sc_int(trap->fatal));
        if (by_region)
            continue;

        sc_table_put(table, sc_real(trap->p));
        put_trap_move(table, space, trap->node, trap->popular_to, trap->popular_count);
        put_trap_move(table, space, trap->node, trap->right_to, trap->right_count);
    }
    return table;
}

ScTable *sc_stretch_table(const ScSpace *space, const GArray *stretches) {
    static const ScColumn columns[] = {
        {"level", SC_TYPE_TEXT},
        {"bottleneck", SC_TYPE_INT},
        {"state", SC_TYPE_TEXT},
        {"to_goal", SC_TYPE_INT},
        {"reached", SC_TYPE_INT},
        {"given_up_before", SC_TYPE_INT},
        {"mean_moves_before", SC_TYPE_REAL},
        {"mean_time_before_s", SC_TYPE_REAL},
    };

    g_return_val_if_fail(space != NULL && stretches != NULL, NULL);

    ScTable *table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < stretches->len; i++) {
        const ScStretch *stretch = &g_array_index(stretches, ScStretch, i);
        put_place(table, space, i + 1, stretch->node);
        SC_TABLE_PUT(table, sc_int(stretch->reached), sc_int(stretch->given_up), sc_real(stretch->mean_moves),
                     sc_real(stretch->mean_seconds));
    }
    return table;
}
