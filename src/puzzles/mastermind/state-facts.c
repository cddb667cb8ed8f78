/* A fact for each clue says whether all the codes that are left meet it. The last fact counts those clues. */
#include "puzzles/mastermind/item.h"

guint mm_count_facts(const ScLevel *level) {
    return mm_level(level)->item.n_clues + 1;
}

void mm_read_facts(const ScLevel *level, const ScWord *state, guint8 *values) {
    const guint n_clues = mm_level(level)->item.n_clues;
    for (guint clue = 0; clue < n_clues; clue++)
        values[clue] = mm_has_clue(mm_applied(state), clue);

    values[n_clues] = __builtin_popcount(mm_applied(state));
}

void mm_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    if (range.fact < mm_level(level)->item.n_clues)
        g_string_append_printf(out, range.low > 0 ? _("L%u applied") : _("L%u open"), range.fact + 1U);
    else if (range.low == range.high)
        g_string_append_printf(out, SC_PLURAL("%u clue applied", "%u clues applied", range.low), range.low);
    else
        g_string_append_printf(out, _("%u–%u clues applied"), range.low, range.high);
}

/* Each clue has the row of its number. The count of clues stresses none. */
void mm_stress_fact(const ScLevel *level, ScFactRange range, ScBoard *board) {
    if (range.fact == mm_level(level)->item.n_clues)
        return;

    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->stressed |= shape->kind != SC_SHAPE_ABSENT && (guint)shape->y == range.fact;
    }

    ScShape outline = mm_locate_move(level, range.fact);
    outline.kind = SC_SHAPE_RANGE;
    sc_board_add(board, outline);
}
