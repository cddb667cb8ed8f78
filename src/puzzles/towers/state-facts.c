/* A fact is the peg that a disc is on. */
#include "puzzles/towers/pegs.h"

guint tw_count_discs(const ScLevel *level) {
    return tw_towers(level)->n_discs;
}

void tw_read_pegs(const ScLevel *level, const ScWord *state, guint8 *values) {
    for (guint disc = 0; disc < tw_towers(level)->n_discs; disc++)
        values[disc] = tw_peg_of(state, disc);
}

/* Three pegs have names that need no letters on the board. */
static const char *format_for_three_pegs(ScFactRange range) {
    const char *const on_one[] = {_("%s left"), _("%s in the middle"), _("%s right")};
    if (range.low == range.high)
        return on_one[range.low];
    if (range.high - range.low == 2)
        return _("%s anywhere");

    return range.low == 0 ? _("%s not right") : _("%s not left");
}

/* These words are exact, and short enough for any wording. */
void tw_say_peg(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    const char *name = tw_towers(level)->names[range.fact];

    if (tw_towers(level)->n_pegs == 3)
        g_string_append_printf(out, format_for_three_pegs(range), name);
    else if (range.low == range.high)
        g_string_append_printf(out, _("%s on peg %u"), name, range.low + 1U);
    else
        g_string_append_printf(out, _("%s on pegs %u–%u"), name, range.low + 1U, range.high + 1U);
}

void tw_say_move(const ScLevel *level, const ScWord *state, ScMove move, GString *out) {
    const TwStacks stacks = tw_stacks(tw_towers(level), state);
    const guint from = tw_move_from(move);
    const ScFactRange place = {
        .fact = stacks.discs[from][stacks.heights[from] - 1],
        .low = tw_move_to(move),
        .high = tw_move_to(move),
    };

    tw_say_peg(level, place, SC_WORDING_EXACT, out);
}

void tw_stress_disc(const ScLevel *level, ScFactRange range, ScBoard *board) {
    const TwTowers *towers = tw_towers(level);

    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->stressed |= sc_shape_is_piece(shape) && shape->label == towers->names[range.fact];
    }
}
