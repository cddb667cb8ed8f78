/* Example players mix moves that lead closer on purpose with moves that merely appeal to them. The numbers below are
 * chosen only so that the pictures look like those of real play. */
#include "route/simulate.h"

#include "base/random.h"

enum {
    N_PLAYERS = 12,
    LEAST_ATTEMPTS = 2,
    MOST_ATTEMPTS = 4,
    SIGHT = 3,             /* Everyone sees the goal from so many moves away. */
    LONGEST_DELUSION = 12, /* Everyone sees within so many moves that the game is lost. */
};

#define APPEAL_OF_GOING_BACK 0.1
#define APPEAL_OF_LOOKING_WRONG 0.3
#define APPEAL_OF_LOSING 0.4
#define LEAST_APPEAL 0.02
#define SKILL_GAINED_PER_ATTEMPT 0.08

typedef struct {
    const ScSpace *space;
    ScRandom random;
    double skill; /* The chance of making a move that leads closer on purpose. */
} Player;

static double appeal(const ScSpace *space, ScNode previous, ScNode node, ScNode next, gboolean purposeful) {
    const ScLevel *level = space->level;
    if (space->to_goal[next] == SC_DISTANCE_UNKNOWN)
        return 0;
    if (purposeful && space->to_goal[next] >= space->to_goal[node])
        return 0;

    const ScPuzzleFacts *facts = &level->puzzle->facts;
    double weight = 1;
    if (next == previous)
        weight *= APPEAL_OF_GOING_BACK;
    if (sc_space_is_fatal(space, node, next))
        weight *= APPEAL_OF_LOSING;
    if (facts->is_counterintuitive &&
        facts->is_counterintuitive(level, sc_space_state(space, node), sc_space_state(space, next)))
        weight *= APPEAL_OF_LOOKING_WRONG;

    /* People share habits, so each state has the same charm for every player. */
    const double charm = sc_random_unit(&(ScRandom){next});
    return weight * (LEAST_APPEAL + charm * charm * charm);
}

/* Each move in turn replaces the one chosen so far with its share of the weight so far. */
static ScNode choose(Player *player, ScNode previous, ScNode node) {
    const ScAdjacency *arcs = &player->space->graph->arcs;
    const gboolean purposeful =
        !sc_space_is_dead(player->space, node) &&
        (player->space->to_goal[node] <= SIGHT || sc_random_unit(&player->random) < player->skill);

    ScNode chosen = SC_NO_NODE;
    double total = 0;
    for (guint32 arc = arcs->first[node]; arc < arcs->first[node + 1]; arc++) {
        const double weight = appeal(player->space, previous, node, arcs->to[arc], purposeful);
        total += weight;
        if (sc_random_unit(&player->random) * total < weight)
            chosen = arcs->to[arc];
    }
    return chosen;
}

/* Seconds, to a tenth: mostly few, now and then many, and more before the first move. */
static double think(Player *player, const ScAttempt *attempt) {
    const double pause = sc_random_unit(&player->random);
    const double first_look = attempt->n_moves == 0 ? 5 : 0;
    return round(10 * (0.8 + 7 * pause * pause * pause + first_look)) / 10;
}

static void play(Player *player, ScAttempt *attempt) {
    const ScSpace *space = player->space;
    guint patience = space->lsp + (guint)(sc_random_unit(&player->random) * (2.5 * space->lsp + 4));
    attempt->moves = g_new(ScMove, patience);
    attempt->seconds = g_new(double, patience);

    ScNode previous = SC_NO_NODE;
    ScNode node = SC_START_NODE;
    while (!space->final[node] && attempt->n_moves < patience) {
        const ScNode next = choose(player, previous, node);
        if (next == SC_NO_NODE)
            break;

        attempt->seconds[attempt->n_moves] = think(player, attempt);
        attempt->moves[attempt->n_moves++] = sc_space_move(space, node, next);
        if (sc_space_is_fatal(space, node, next)) {
            const guint delusion = sc_random_below(&player->random, LONGEST_DELUSION);
            patience = MIN(patience, attempt->n_moves + delusion);
        }

        previous = node;
        node = next;
    }

    attempt->ending = space->final[node] ? SC_ENDING_SOLVED : SC_ENDING_RESTART;
}

/* The skilled take the first move that is proposed, and where there is none, all take one of the solution. */
static ScMove choose_proposed(Player *player, const ScWord *state, const GArray *solution) {
    const ScLevel *level = player->space->level;
    g_auto(ScSuccessors) proposed = sc_successors_new(level);
    sc_successors_of(&proposed, state);
    if (proposed.count) {
        const gboolean orderly = sc_random_unit(&player->random) < 0.5 + player->skill / 2;
        return proposed.moves[orderly ? 0 : sc_random_below(&player->random, proposed.count)];
    }

    /* The first move of the solution that has not been made. */
    for (guint i = 0;; i++) {
        ScWord next[SC_MAX_STATE_WORDS];
        memcpy(next, state, sizeof next);
        level->puzzle->rules.apply(level, g_array_index(solution, ScMove, i), next);
        if (memcmp(next, state, sizeof next) != 0)
            return g_array_index(solution, ScMove, i);
    }
}

/* A sample does not yet hold the states that this passes. */
static void play_proposed(Player *player, ScAttempt *attempt) {
    const ScLevel *level = player->space->level;
    g_autoptr(GArray) solution = g_array_new(FALSE, FALSE, sizeof(ScMove));
    ScWord state[SC_MAX_STATE_WORDS];
    memcpy(state, level->start, sizeof state);
    level->puzzle->rules.solve(level, solution);

    attempt->moves = g_new(ScMove, solution->len);
    attempt->seconds = g_new(double, solution->len);
    for (; attempt->n_moves < solution->len && !level->puzzle->rules.is_final(level, state); attempt->n_moves++) {
        attempt->seconds[attempt->n_moves] = think(player, attempt);
        attempt->moves[attempt->n_moves] = choose_proposed(player, state, solution);
        level->puzzle->rules.apply(level, attempt->moves[attempt->n_moves], state);
    }

    attempt->ending = level->puzzle->rules.is_final(level, state) ? SC_ENDING_SOLVED : SC_ENDING_SKIP;
}

static void add_player(ScPlays *plays, Player *player, const char *name) {
    for (guint number = 1; number <= MOST_ATTEMPTS; number++) {
        g_autofree char *attempt_name = g_strdup_printf("%u", number);
        ScAttempt *attempt = sc_plays_add(plays, player->space->level, name, attempt_name);
        play(player, attempt);

        if (attempt->ending == SC_ENDING_SOLVED && number >= LEAST_ATTEMPTS)
            return;
        if (attempt->ending == SC_ENDING_RESTART && number == MOST_ATTEMPTS)
            attempt->ending = SC_ENDING_SKIP;
        player->skill += SKILL_GAINED_PER_ATTEMPT;
    }
}

/* The last player is perfect. Stepping by five mixes the weak with the strong in a list by name. */
static double skill_of(guint player) {
    if (player == N_PLAYERS - 1)
        return 1;
    return 0.1 + 0.8 * ((player * 5 + 4) % N_PLAYERS) / N_PLAYERS;
}

ScPlays *sc_plays_simulate_examples(ScSpace *space, guint64 seed) {
    g_return_val_if_fail(space != NULL, NULL);

    ScPlays *plays = sc_plays_new();
    plays->simulated = TRUE;
    if (!sc_distance_is_finite(space->lsp))
        return plays;

    Player player = {.space = space, .random = {seed}};
    for (guint i = 0; i < N_PLAYERS; i++) {
        g_autofree char *name = g_strdup_printf("sim-%02u", i + 1);
        player.skill = skill_of(i);
        if (sc_space_is_sample(space))
            play_proposed(&player, sc_plays_add(plays, space->level, name, "1"));
        else
            add_player(plays, &player, name);
    }
    return plays;
}
