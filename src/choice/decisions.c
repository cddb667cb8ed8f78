#include "choice/decisions.h"

#include "base/error.h"
#include "base/memory.h"

/* About what a recorded move takes, with its alternatives. */
enum { BYTES_PER_DECISION = 2000, BYTES_PER_TABLE_CELL = 24, USUAL_ALTERNATIVES = 10 };

/* Walks along the valid attempts, and stops at each move that is one of the network. */
typedef struct {
    const ScRoutes *routes;
    ScChooser *chooser;
    guint route, step;
    const ScOption *options; /* NULL before the first stop of an attempt. */
    guint n_options, chosen;
} Replay;

static gboolean is_among_options(Replay *replay, ScMove move, ScNode to) {
    replay->options = sc_chooser_look(replay->chooser, &replay->n_options);
    replay->chosen = replay->n_options;

    /* Two moves may lead to one state, and a log may spell a move in another way than the network does. */
    for (guint i = 0; i < replay->n_options; i++)
        if (replay->options[i].to == to && (replay->chosen == replay->n_options || replay->options[i].move == move))
            replay->chosen = i;
    return replay->chosen < replay->n_options;
}

/* Passes over take-backs, and over the moves within a folded dead end. */
static gboolean find_chosen(Replay *replay) {
    const ScRoute *route = &replay->routes->routes[replay->route];

    for (; route->attempt->valid && replay->step < route->attempt->n_moves; replay->step++) {
        const ScNode to = route->nodes[replay->step + 1];
        if (to == SC_NO_NODE || is_among_options(replay, route->attempt->moves[replay->step], to))
            return to != SC_NO_NODE;

        sc_chooser_jump(replay->chooser, to);
    }

    return FALSE;
}

/* An attempt counts up to a move that leaves the network, such as an answer. */
static gboolean go_on(Replay *replay) {
    if (!replay->chooser)
        return FALSE;

    if (replay->options) {
        sc_chooser_take(replay->chooser, replay->chosen);
        replay->step++;
    }

    while (replay->route < replay->routes->n_routes && !find_chosen(replay)) {
        sc_chooser_restart(replay->chooser);
        replay->route++;
        replay->step = 0;
    }

    return replay->route < replay->routes->n_routes;
}

static gboolean begin(Replay *replay, const ScRoutes *routes, const ScTerms *terms, guint64 bytes_per_move,
                      GError **error) {
    *replay = (Replay){.routes = routes};
    if (!sc_space_is_whole(routes->space) || routes->n_routes == 0)
        return TRUE;

    guint64 n_moves = 0;
    for (guint i = 0; i < routes->n_routes; i++)
        n_moves += routes->routes[i].attempt->n_moves;
    if (!sc_memory_require(n_moves * bytes_per_move, sc_space_n_nodes(routes->space), error))
        return FALSE;

    replay->chooser = sc_chooser_new(routes->space, terms, error);
    return replay->chooser != NULL;
}

static void clear_replay(Replay *replay) {
    g_clear_pointer(&replay->chooser, sc_chooser_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replay, clear_replay)

static void add_decision(ScLevelDecisions *level, const Replay *replay, const ScTerms *terms) {
    const ScSpace *space = replay->routes->space;
    const ScRoute *route = &replay->routes->routes[replay->route];
    const ScNode node = route->nodes[replay->step];
    const ScDecision decision = {
        .player = route->attempt->player,
        .distance = space->to_goal[node],
        .first_alternative = level->alternatives->len,
        .n_alternatives = replay->n_options,
        .chosen = replay->chosen,
    };
    g_array_append_val(level->decisions, decision);
    level->n_chosen_without_value += replay->options[replay->chosen].lacks_value;

    for (const ScOption *option = replay->options; option < replay->options + replay->n_options; option++) {
        ScEntry entries[SC_MAX_CHOICE_TERMS];
        ScAlternative alternative = {.first_entry = level->entries->len,
                                     .trend = sc_space_trend(space, node, option->to)};
        for (guint term = 0; term < terms->count; term++) {
            /* Only differences between the open moves count, and a user's numbers may be far from 0. */
            const double origin = terms->items[term].source == SC_SOURCE_USER ? replay->options[0].terms[term] : 0;
            if (option->terms[term] != origin)
                entries[alternative.n_entries++] =
                    (ScEntry){.term = term, .value = (float)(option->terms[term] - origin)};
        }

        g_array_append_vals(level->entries, entries, alternative.n_entries);
        g_array_append_val(level->alternatives, alternative);
        level->n_without_value += option->lacks_value;
    }
}

ScLevelDecisions *sc_level_decisions_new(const ScRoutes *routes, const ScTerms *terms, GError **error) {
    g_return_val_if_fail(routes != NULL && terms != NULL, NULL);

    g_auto(Replay) replay = {0};
    if (!begin(&replay, routes, terms, BYTES_PER_DECISION, error))
        return NULL;

    ScLevelDecisions *level = g_new(ScLevelDecisions, 1);
    *level = (ScLevelDecisions){
        .level = sc_level_ref(routes->space->level),
        .lsp = routes->space->lsp,
        .decisions = g_array_new(FALSE, FALSE, sizeof(ScDecision)),
        .alternatives = g_array_new(FALSE, FALSE, sizeof(ScAlternative)),
        .entries = g_array_new(FALSE, FALSE, sizeof(ScEntry)),
    };

    while (go_on(&replay))
        add_decision(level, &replay, terms);

    for (guint i = 0; i < routes->n_routes; i++) {
        const ScAttempt *attempt = routes->routes[i].attempt;
        level->n_invalid += !attempt->valid;
        if (!attempt->valid)
            continue;

        level->n_attempts++;
        level->n_solved += attempt->ending == SC_ENDING_SOLVED;
        level->n_moves += attempt->n_moves;
    }

    level->n_left_out = level->n_moves - level->decisions->len;
    return level;
}

void sc_level_decisions_free(ScLevelDecisions *level) {
    sc_level_unref(level->level);
    g_array_unref(level->decisions);
    g_array_unref(level->alternatives);
    g_array_unref(level->entries);
    g_free(level);
}

static void put_options(ScTable *table, const Replay *replay, const ScTerms *terms) {
    const ScSpace *space = replay->routes->space;
    const ScRoute *route = &replay->routes->routes[replay->route];
    const ScNode node = route->nodes[replay->step];
    g_autofree char *state = sc_level_state_text(space->level, sc_space_state(space, node));

    for (guint i = 0; i < replay->n_options; i++) {
        const ScOption *option = &replay->options[i];
        g_autofree char *move = sc_level_move_text(space->level, option->move);

        SC_TABLE_PUT(table, sc_text(route->attempt->player), sc_text(space->level->name),
                     sc_text(route->attempt->name));
        SC_TABLE_PUT(table, sc_int(replay->step + 1), sc_text(state), sc_distance_value(space->to_goal[node]));
        SC_TABLE_PUT(table, sc_text(move), sc_bool(i == replay->chosen));
        for (guint term = 0; term < terms->count; term++)
            sc_table_put(table, terms->items[term].term.is_flag ? sc_bool(option->terms[term] != 0)
                                                                : sc_real(option->terms[term]));
    }
}

ScTable *sc_choice_table(const ScRoutes *routes, const ScTerms *terms, guint *n_left_out, GError **error) {
    static const ScColumn columns[] = {
        {"player", SC_TYPE_TEXT}, {"level", SC_TYPE_TEXT},      {"attempt", SC_TYPE_TEXT},
        {"step", SC_TYPE_INT},    {"from_state", SC_TYPE_TEXT}, {"from_to_goal", SC_TYPE_INT},
        {"move", SC_TYPE_TEXT},   {"chosen", SC_TYPE_BOOL},
    };

    g_return_val_if_fail(routes != NULL && terms != NULL, NULL);

    g_auto(Replay) replay = {0};
    if (!begin(&replay, routes, terms, (guint64)USUAL_ALTERNATIVES * BYTES_PER_TABLE_CELL * terms->count, error))
        return NULL;

    g_autoptr(ScTable) table = sc_table_new(columns, G_N_ELEMENTS(columns));
    for (const ScChosenTerm *chosen = terms->items; chosen < terms->items + terms->count; chosen++) {
        if (sc_table_find(table, chosen->term.name) >= 0) {
            sc_fail(error, SC_ERROR_USAGE, N_("the table of choices has a column “%s” of its own; rename yours"),
                    chosen->term.name);
            return NULL;
        }
        sc_table_add_column(table, chosen->term.name, chosen->term.is_flag ? SC_TYPE_BOOL : SC_TYPE_REAL);
    }

    for (guint i = 0; i < routes->n_routes; i++)
        *n_left_out += routes->routes[i].attempt->n_moves;

    while (go_on(&replay)) {
        put_options(table, &replay, terms);
        *n_left_out -= 1;
    }

    return g_steal_pointer(&table);
}
