/* A fact is the peg that a disc is on. */
#include "puzzles/towers/pegs.h"

guint tw_count_discs(const ScLevel *level) {
    return tw_towers(level)->n_discs;
}

void tw_read_pegs(const ScLevel *level, const ScWord *state, guint8 *values) {
    for (guint disc = 0; disc < tw_towers(level)->n_discs; disc++)
        values[disc] = tw_peg_of(state, disc);
}

/* The pegs' letters are short enough for any wording. */
void tw_say_peg(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    const char *name = tw_towers(level)->names[range.fact];

    if (range.low == range.high)
        g_string_append_printf(out, _("%s on %c"), name, 'A' + range.low);
    else if (range.low + 1 == range.high)
        g_string_append_printf(out, _("%s on %c or %c"), name, 'A' + range.low, 'A' + range.high);
    else
        g_string_append_printf(out, _("%s on %c–%c"), name, 'A' + range.low, 'A' + range.high);
}

void tw_stress_disc(const ScLevel *level, ScFactRange range, ScBoard *board) {
    const TwTowers *towers = tw_towers(level);

    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->stressed |= sc_shape_is_piece(shape) && shape->label == towers->names[range.fact];
    }
}
