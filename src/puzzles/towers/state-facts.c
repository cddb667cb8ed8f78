/* The first facts are the pegs that the discs are on. London's balls lie in any order, so for each peg and each ball
 * one more fact tells whether it is the lowest there, which is the hardest thing to change. */
#include "puzzles/towers/pegs.h"

guint tw_count_facts(const ScLevel *level) {
    const TwTowers *towers = tw_towers(level);
    return towers->hanoi ? towers->n_discs : towers->n_discs * (1 + towers->n_pegs);
}

void tw_read_facts(const ScLevel *level, const ScWord *state, guint8 *values) {
    const guint n_discs = tw_towers(level)->n_discs;

    for (guint disc = 0; disc < n_discs; disc++)
        values[disc] = tw_peg_of(state, disc);

    for (guint fact = n_discs; fact < tw_count_facts(level); fact++)
        values[fact] =
            tw_peg_of(state, fact % n_discs) == fact / n_discs - 1 && tw_height_of(state, fact % n_discs) == 0;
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

static void say_lowest(const TwTowers *towers, ScFactRange range, GString *out) {
    const char *const lowest[] = {_("%s bottom left"), _("%s bottom middle"), _("%s bottom right")};
    const char *const not_lowest[] = {_("%s not bottom left"), _("%s not bottom middle"), _("%s not bottom right")};
    const char *name = towers->names[range.fact % towers->n_discs];
    const guint peg = range.fact / towers->n_discs - 1;

    if (range.low != range.high)
        g_string_append_printf(out, _("%s anywhere"), name);
    else if (towers->n_pegs == 3)
        g_string_append_printf(out, range.low ? lowest[peg] : not_lowest[peg], name);
    else
        g_string_append_printf(out, range.low ? _("%s lowest on peg %u") : _("%s not lowest on peg %u"), name, peg + 1);
}

/* These words are exact, and short enough for any wording. */
void tw_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    const TwTowers *towers = tw_towers(level);
    const char *name = towers->names[range.fact % towers->n_discs];

    if (range.fact >= towers->n_discs)
        say_lowest(towers, range, out);
    else if (towers->n_pegs == 3)
        g_string_append_printf(out, format_for_three_pegs(range), name);
    else if (range.low == range.high)
        g_string_append_printf(out, _("%s on peg %u"), name, range.low + 1U);
    else
        g_string_append_printf(out, _("%s on pegs %u–%u"), name, range.low + 1U, range.high + 1U);
}

void tw_say_move(const ScLevel *level, const ScWord *state, ScMove move, GString *out) {
    const char *const formats[] = {_("%s → left"), _("%s → middle"), _("%s → right")};
    const TwTowers *towers = tw_towers(level);
    const TwStacks stacks = tw_stacks(towers, state);
    const guint from = tw_move_from(move);
    const char *name = towers->names[stacks.discs[from][stacks.heights[from] - 1]];

    if (towers->n_pegs == 3)
        g_string_append_printf(out, formats[tw_move_to(move)], name);
    else
        g_string_append_printf(out, _("%s → peg %u"), name, tw_move_to(move) + 1);
}

void tw_stress_disc(const ScLevel *level, ScFactRange range, ScBoard *board) {
    const TwTowers *towers = tw_towers(level);

    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->stressed |= sc_shape_is_piece(shape) && shape->label == towers->names[range.fact % towers->n_discs];
    }
}
