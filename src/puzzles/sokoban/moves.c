#include "puzzles/sokoban/warehouse.h"

gboolean sk_is_final(const ScLevel *level, const ScWord *state) {
    const ScWord *goals = sk_level(level)->goals;

    ScWord difference = (state[0] & ~SK_MAN_MASK) ^ goals[0];
    for (guint word = 1; word < level->state_words; word++)
        difference |= state[word] ^ goals[word];
    return difference == 0;
}

void sk_find_walks(const SkLevel *level, const ScWord *state, guint from, guint16 *steps) {
    guint16 queue[SK_MOST_CELLS];
    guint n_queued = 0;
    memset(steps, 0xff, (level->n_cells + 1) * sizeof *steps);
    steps[from] = 0;
    queue[n_queued++] = from;

    for (guint i = 0; i < n_queued; i++) {
        for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
            const guint next = sk_next(level, queue[i], direction);
            if (steps[next] == SK_FAR && sk_is_free(level, state, next)) {
                steps[next] = steps[queue[i]] + 1;
                queue[n_queued++] = next;
            }
        }
    }
}

gboolean sk_append_walk(const SkLevel *level, const ScWord *state, guint to, GArray *moves) {
    guint16 steps[SK_MOST_CELLS + 1];
    if (!sk_is_free(level, state, to))
        return FALSE;

    sk_find_walks(level, state, to, steps);
    if (steps[sk_man(state)] == SK_FAR)
        return FALSE;

    for (guint cell = sk_man(state); cell != to;) {
        SkDirection direction = 0;
        while (steps[sk_next(level, cell, direction)] != steps[cell] - 1)
            direction++;

        sk_append(moves, (SkMove){.action = SK_WALK, .direction = direction, .from = cell});
        cell = sk_next(level, cell, direction);
    }
    return TRUE;
}

void sk_settle(const ScLevel *level, ScWord *state) {
    guint16 steps[SK_MOST_CELLS + 1];
    sk_find_walks(sk_level(level), state, sk_man(state), steps);

    guint cell = sk_man(level->start);
    for (guint first = 0; steps[cell] == SK_FAR; first++)
        cell = first;
    sk_put_man(state, cell);
}

/* As the man makes it, whatever the metric. */
static inline void make(const SkLevel *level, SkMove move, ScWord *state) {
    const guint to = sk_next(level, move.from, move.direction);
    sk_put_man(state, to);

    if (move.action == SK_PUSH) {
        sk_toggle_box(state, to);
        sk_toggle_box(state, sk_next(level, to, move.direction));
    } else if (move.action == SK_PULL) {
        sk_toggle_box(state, sk_next(level, move.from, sk_opposite(move.direction)));
        sk_toggle_box(state, move.from);
    }
}

void sk_apply(const ScLevel *level, ScMove move, ScWord *state) {
    make(sk_level(level), sk_unpack(move), state);
    if (sk_counts_pushes(level))
        sk_settle(level, state);
}

gboolean sk_step(const SkLevel *level, const ScWord *state, guint from, SkDirection direction, SkMove *move) {
    const guint to = sk_next(level, from, direction);
    const gboolean pushes = sk_has_box(state, to);

    *move = (SkMove){.action = pushes ? SK_PUSH : SK_WALK, .direction = direction, .from = from};
    return sk_is_free(level, state, pushes ? sk_next(level, to, direction) : to);
}

static guint list_pushes(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    const SkLevel *floor = sk_level(level);
    guint16 steps[SK_MOST_CELLS + 1];
    sk_find_walks(floor, state, sk_man(state), steps);

    guint count = 0;
    for (guint box = 0; box < floor->n_cells; box++) {
        for (SkDirection direction = 0; sk_has_box(state, box) && direction < SK_DIRECTIONS; direction++) {
            const guint from = sk_next(floor, box, sk_opposite(direction));
            SkMove move;
            if (steps[from] == SK_FAR || !sk_step(floor, state, from, direction, &move))
                continue;

            ScWord *next = memcpy(next_states + (gsize)count * level->state_words, state, sc_level_state_size(level));
            moves[count++] = sk_pack(move);
            sk_apply(level, sk_pack(move), next);
        }
    }
    return count;
}

static guint list_steps(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    guint count = 0;

    for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
        SkMove move;
        if (!sk_step(sk_level(level), state, sk_man(state), direction, &move))
            continue;

        ScWord *next = memcpy(next_states + (gsize)count * level->state_words, state, sc_level_state_size(level));
        make(sk_level(level), move, next);
        moves[count++] = sk_pack(move);
    }
    return count;
}

static ScWord bit_of(guint cell) {
    return (ScWord)1 << (cell + SK_MAN_BITS);
}

/* The same for the usual state of one word. The processor cannot guess where the walls are, so nothing branches on
 * them: every step is written to the list, and only a possible one lengthens it. */
static guint list_small_steps(const SkLevel *level, ScWord state, ScMove *moves, ScWord *next_states) {
    const guint from = sk_man(&state);
    const ScWord boxes = state & ~SK_MAN_MASK;
    const ScWord wall = bit_of(level->wall);
    guint count = 0;

    for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
        const guint to = sk_next(level, from, direction);
        const ScWord entered = bit_of(to);
        const gboolean pushes = (boxes & entered) != 0;
        const ScWord others = boxes & ~entered;
        const ScWord put_down = pushes * bit_of(sk_next(level, to, direction));

        next_states[count] = others | put_down | to;
        moves[count] = sk_pack((SkMove){.action = pushes ? SK_PUSH : SK_WALK, .direction = direction, .from = from});
        count += ((others | wall) & (entered | put_down)) == 0;
    }
    return count;
}

guint sk_successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states) {
    if (sk_counts_pushes(level))
        return list_pushes(level, state, moves, next_states);
    if (level->state_words == 1)
        return list_small_steps(sk_level(level), *state, moves, next_states);

    return list_steps(level, state, moves, next_states);
}

/* The pull that puts the boxes as they were, if one does. The man stands where the push has left him. */
static gboolean find_pull(const ScLevel *level, const ScWord *state, const ScWord *before, SkMove *pull) {
    const SkLevel *floor = sk_level(level);

    for (guint from = 0; from < floor->n_cells; from++) {
        if (!sk_has_box(before, from) || sk_has_box(state, from))
            continue;

        for (SkDirection direction = 0; direction < SK_DIRECTIONS; direction++) {
            const guint box = sk_next(floor, from, sk_opposite(direction));
            *pull = (SkMove){.action = SK_PULL, .direction = direction, .from = from};
            if (sk_has_box(state, box) && !sk_has_box(before, box))
                return sk_is_free(floor, state, sk_next(floor, from, direction));
        }
    }
    return FALSE;
}

/* A push that was written with its box stood for the walk to it as well, so that is undone too. */
gboolean sk_take_back(const ScLevel *level, const ScWord *state, const ScWord *before, GArray *moves) {
    SkMove pull;
    if (!find_pull(level, state, before, &pull) || (!sk_counts_pushes(level) && pull.from != sk_man(state)))
        return FALSE;

    ScWord pulled[SC_MAX_STATE_WORDS];
    memcpy(pulled, state, sc_level_state_size(level));
    sk_apply(level, sk_pack(pull), pulled);

    g_autoptr(GArray) walk = g_array_new(FALSE, FALSE, sizeof(ScMove));
    if (!sk_append_walk(sk_level(level), pulled, sk_man(before), walk))
        return FALSE;

    sk_put_man(pulled, sk_man(before));
    if (memcmp(pulled, before, sc_level_state_size(level)) != 0)
        return FALSE;

    sk_append(moves, pull);
    g_array_append_vals(moves, walk->data, walk->len);
    return TRUE;
}
