/* The first facts are the pegs that the discs are on. London's balls lie in any order, so for each peg one more fact
 * tells the ball at its bottom, which is the hardest thing to change: 0 for none, or the ball counted from 1. */
#include "puzzles/towers/pegs.h"

guint tw_count_facts(const ScLevel *level) {
    const TwTowers *towers = tw_towers(level);
    return towers->hanoi ? towers->n_discs : towers->n_discs + towers->n_pegs;
}

void tw_read_facts(const ScLevel *level, const ScWord *state, guint8 *values) {
    const TwTowers *towers = tw_towers(level);
    memset(values, 0, tw_count_facts(level));

    for (guint disc = 0; disc < towers->n_discs; disc++) {
        values[disc] = tw_peg_of(state, disc);
        if (!towers->hanoi && tw_height_of(state, disc) == 0)
            values[towers->n_discs + tw_peg_of(state, disc)] = disc + 1;
    }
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

static void say_bottom(const TwTowers *towers, ScFactRange range, GString *out) {
    const char *const places[] = {_("bottom left"), _("bottom middle"), _("bottom right")};
    const guint peg = range.fact - towers->n_discs;

    if (towers->n_pegs == 3)
        g_string_append(out, places[peg]);
    else
        g_string_append_printf(out, _("bottom of peg %u"), peg + 1);

    if (range.low == 0 && range.high + 1U == towers->n_discs && range.high > 1) {
        g_string_append_printf(out, _(" not %s"), towers->names[range.high]);
        return;
    }

    for (guint value = range.low; value <= range.high; value++) {
        g_string_append_c(out, value == range.low ? ' ' : '/');
        g_string_append(out, value == 0 ? _("empty") : towers->names[value - 1]);
    }
}

/* These words are exact, and short enough for any wording. */
void tw_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    const TwTowers *towers = tw_towers(level);
    if (range.fact >= towers->n_discs) {
        say_bottom(towers, range, out);
        return;
    }

    const char *name = towers->names[range.fact];
    if (towers->n_pegs == 3)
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

/* A board's first shapes are its pegs. */
static void stress_bottom(guint peg, ScBoard *board) {
    const ScShape post = g_array_index(board->shapes, ScShape, peg);
    const double x = post.x + post.width / 2;
    const double y = post.y + post.height - 0.5;

    const ScShape *ball = sc_board_piece_at(board, x, y);
    if (ball)
        g_array_index(board->shapes, ScShape, ball - (const ScShape *)board->shapes->data).stressed = TRUE;
    else
        sc_board_add(board, (ScShape){.kind = SC_SHAPE_RANGE, .x = x - 0.5, .y = y - 0.5, .width = 1, .height = 1});
}

void tw_stress_disc(const ScLevel *level, ScFactRange range, ScBoard *board) {
    const TwTowers *towers = tw_towers(level);
    if (range.fact >= towers->n_discs) {
        stress_bottom(range.fact - towers->n_discs, board);
        return;
    }

    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->stressed |= sc_shape_is_piece(shape) && shape->label == towers->names[range.fact];
    }
}
