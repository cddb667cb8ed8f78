/* What makes a move attractive: what it does for the piece's place in the goal. */
#include "puzzles/towers/pegs.h"

enum { COUNTERINTUITIVE, TO_GOAL_PEG, SETTLES, UNSETTLES, COVERS_UNSETTLED, TAKES_GOAL_PLACE, N_TERMS };

const ScTerm tw_terms[] = {
    [COUNTERINTUITIVE] = {"counterintuitive", N_("Is counterintuitive"), TRUE},
    [TO_GOAL_PEG] = {"to_goal_peg", N_("Takes the piece to its peg in the goal"), TRUE},
    [SETTLES] = {"settles", N_("Puts the piece in its place, on pieces that are all in theirs"), TRUE},
    [UNSETTLES] = {"unsettles", N_("Takes a piece from such a place"), TRUE},
    [COVERS_UNSETTLED] = {"covers_unsettled", N_("Covers a piece that must still move"), TRUE},
    [TAKES_GOAL_PLACE] = {"takes_goal_place", N_("Takes the place that another piece has in the goal"), TRUE},
    [N_TERMS] = {NULL},
};

/* How many pieces of the peg, from the bottom, are as in the goal. */
static guint count_settled(const TwStacks *stacks, const TwStacks *goal, guint peg) {
    guint count = 0;
    while (count < MIN(stacks->heights[peg], goal->heights[peg]) &&
           stacks->discs[peg][count] == goal->discs[peg][count])
        count++;

    return count;
}

ScShift tw_shift_of(const ScLevel *level, const ScWord *state, ScMove move) {
    const TwStacks stacks = tw_stacks(tw_towers(level), state);
    const guint from = tw_move_from(move);
    const guint disc = stacks.discs[from][stacks.heights[from] - 1];

    return (ScShift){.piece = disc, .piece_after = disc, .from = from, .to = tw_move_to(move)};
}

void tw_rate_moves(const ScLevel *level, const ScWord *state, const ScMove *moves, guint n_moves,
                   double (*rows)[SC_MAX_OWN_TERMS]) {
    const TwTowers *towers = tw_towers(level);
    const TwStacks stacks = tw_stacks(towers, state);
    const TwStacks goal = tw_stacks(towers, towers->goal);

    for (guint i = 0; i < n_moves; i++) {
        const ScShift shift = tw_shift_of(level, state, moves[i]);
        const guint height = stacks.heights[shift.to];
        const gboolean is_on_settled = count_settled(&stacks, &goal, shift.to) == height;
        const gboolean is_in_goal = height < goal.heights[shift.to];
        const gboolean is_own_place = is_in_goal && goal.discs[shift.to][height] == shift.piece;

        ScWord next[SC_MAX_STATE_WORDS];
        memcpy(next, state, sc_level_state_size(level));
        level->puzzle->rules.apply(level, moves[i], next);

        rows[i][COUNTERINTUITIVE] = level->puzzle->facts.is_counterintuitive(level, state, next);
        rows[i][TO_GOAL_PEG] = tw_peg_of(towers->goal, shift.piece) == shift.to;
        rows[i][SETTLES] = is_own_place && is_on_settled;
        rows[i][UNSETTLES] = count_settled(&stacks, &goal, shift.from) == stacks.heights[shift.from];
        rows[i][COVERS_UNSETTLED] = !is_on_settled;
        rows[i][TAKES_GOAL_PLACE] = is_in_goal && !is_own_place;
    }
}
