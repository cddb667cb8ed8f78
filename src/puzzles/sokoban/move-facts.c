/* Sokoban's terms in the model of choice: what a player can see of a move without a search. */
#include "puzzles/sokoban/warehouse.h"

enum { PUSHES, ONTO_GOAL, OFF_GOAL, BOX_NEARER, STRANDS, TOWARDS_PUSH };

const ScTerm sk_terms[] = {
    [PUSHES] = {"pushes", N_("Pushes a box"), TRUE},
    [ONTO_GOAL] = {"onto_goal", N_("Pushes a box onto a goal"), TRUE},
    [OFF_GOAL] = {"off_goal", N_("Pushes a box off a goal"), TRUE},
    [BOX_NEARER] = {"box_nearer", N_("Pushes a box nearer to its nearest goal"), TRUE},
    [STRANDS] = {"strands", N_("Leaves a box plainly stuck, where none was"), TRUE},
    [TOWARDS_PUSH] = {"towards_push", N_("Walks towards the nearest push that brings a box nearer to a goal"), TRUE},
    {NULL},
};

/* A box goes by its cell, and the man by the number after the last cell's. */
ScShift sk_shift_of(const ScLevel *level, const ScWord *state, ScMove move) {
    const SkLevel *floor = sk_level(level);
    const SkMove made = sk_unpack(move);
    const guint ahead = sk_next(floor, made.from, made.direction);
    if (made.action == SK_WALK)
        return (ScShift){.piece = floor->wall, .piece_after = floor->wall, .from = made.from, .to = ahead};

    const guint beyond = sk_next(floor, ahead, made.direction);
    return (ScShift){.piece = ahead, .piece_after = beyond, .from = ahead, .to = beyond};
}

static gboolean brings_nearer(const SkLevel *level, SkMove move) {
    const guint box = sk_next(level, move.from, move.direction);
    return move.action == SK_PUSH &&
           level->cells[sk_next(level, box, move.direction)].pushes_to_goal < level->cells[box].pushes_to_goal;
}

static guint steps_to_promising_push(const SkLevel *level, const ScWord *state, guint from) {
    guint16 steps[SK_MOST_CELLS + 1];
    sk_find_walks(level, state, from, steps);

    guint least = SK_FAR;
    for (guint cell = 0; cell < level->n_cells; cell++) {
        for (SkDirection direction = 0; steps[cell] < least && direction < SK_DIRECTIONS; direction++) {
            SkMove move;
            if (sk_step(level, state, cell, direction, &move) && brings_nearer(level, move))
                least = steps[cell];
        }
    }
    return least;
}

static void rate_push(const ScLevel *level, const ScWord *state, ScMove move, double *row) {
    const SkLevel *floor = sk_level(level);
    const ScShift shift = sk_shift_of(level, state, move);

    ScWord next[SC_MAX_STATE_WORDS];
    memcpy(next, state, sc_level_state_size(level));
    sk_apply(level, move, next);

    row[PUSHES] = 1;
    row[ONTO_GOAL] = sk_is_goal(floor, shift.to) && !sk_is_goal(floor, shift.from);
    row[OFF_GOAL] = sk_is_goal(floor, shift.from) && !sk_is_goal(floor, shift.to);
    row[BOX_NEARER] = brings_nearer(floor, sk_unpack(move));
    row[STRANDS] = sk_is_lost(level, next) && !sk_is_lost(level, state);
}

void sk_rate(const ScLevel *level, const ScWord *state, const ScMove *moves, guint n_moves,
             double (*rows)[SC_MAX_OWN_TERMS]) {
    const SkLevel *floor = sk_level(level);
    const guint steps_now = steps_to_promising_push(floor, state, sk_man(state));

    for (guint i = 0; i < n_moves; i++) {
        const SkMove move = sk_unpack(moves[i]);
        if (move.action == SK_PUSH)
            rate_push(level, state, moves[i], rows[i]);
        else
            rows[i][TOWARDS_PUSH] =
                steps_to_promising_push(floor, state, sk_next(floor, move.from, move.direction)) < steps_now;
    }
}
