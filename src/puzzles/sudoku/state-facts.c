/* Most facts count the empty squares of a part of the grid. Of equally good ones the earliest names a region, so they
 * go from the whole to the single square. */
#include "puzzles/sudoku/grid.h"

enum {
    WRONG_ENTRIES,
    WHOLE_GRID,
    FIRST_UNIT,
    FIRST_SQUARE = FIRST_UNIT + SU_UNITS,
    N_FACTS = FIRST_SQUARE + SU_SQUARES
};

guint su_count_facts(const ScLevel *level) {
    return N_FACTS;
}

/* As on the board, entries are only judged if the solution is unique. */
void su_read_facts(const ScLevel *level, const ScWord *state, guint8 *values) {
    const SuLevel *sudoku = su_level(level);
    const SuGrid grid = su_unpack(state);
    memset(values, 0, N_FACTS);

    for (guint square = 0; square < SU_SQUARES; square++) {
        if (grid.digits[square] != 0) {
            values[WRONG_ENTRIES] += sudoku->n_solutions == 1 && grid.digits[square] != sudoku->solution.digits[square];
            continue;
        }

        values[WHOLE_GRID]++;
        values[FIRST_SQUARE + square] = 1;
        for (SuUnitKind kind = 0; kind < SU_UNIT_KINDS; kind++)
            values[FIRST_UNIT + su_unit_of(square, kind)]++;
    }
}

static void say_square(ScFactRange range, GString *out) {
    const guint square = range.fact - FIRST_SQUARE;
    g_string_append_printf(out, range.low > 0 ? _("r%uc%u empty") : _("r%uc%u filled"), square / SU_SIDE + 1,
                           square % SU_SIDE + 1);
}

static void say_unit(ScFactRange range, const char *number, GString *out) {
    const char *const names[SU_UNIT_KINDS] = {_("row %u"), _("column %u"), _("box %u")};
    const guint unit = range.fact - FIRST_UNIT;
    g_autofree char *name = g_strdup_printf(names[unit / SU_SIDE], unit % SU_SIDE + 1);

    if (range.high == 0)
        g_string_append_printf(out, _("%s full"), name);
    else
        g_string_append_printf(out, _("%s empty in %s"), number, name);
}

void su_say_fact(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    g_autoptr(GString) number = g_string_new(NULL);
    g_string_printf(number, "%u", range.low);
    if (range.high > range.low)
        g_string_append_printf(number, "–%u", range.high);

    if (range.fact == WRONG_ENTRIES)
        g_string_append_printf(out, _("%s wrong"), number->str);
    else if (range.fact == WHOLE_GRID)
        g_string_append_printf(out, _("%s empty"), number->str);
    else if (range.fact < FIRST_SQUARE)
        say_unit(range, number->str, out);
    else
        say_square(range, out);
}

static ScShape outline_of(guint fact) {
    if (fact >= FIRST_SQUARE) {
        const guint row = (fact - FIRST_SQUARE) / SU_SIDE;
        return (ScShape){.x = (fact - FIRST_SQUARE) % SU_SIDE, .y = row, .width = 1, .height = 1};
    }

    const SuUnitKind kind = (fact - FIRST_UNIT) / SU_SIDE;
    const guint number = (fact - FIRST_UNIT) % SU_SIDE;
    if (kind == SU_ROW)
        return (ScShape){.y = number, .width = SU_SIDE, .height = 1};
    if (kind == SU_COLUMN)
        return (ScShape){.x = number, .width = 1, .height = SU_SIDE};

    return (ScShape){.x = number % SU_BOX * SU_BOX, .y = number - number % SU_BOX, .width = SU_BOX, .height = SU_BOX};
}

static gboolean lies_within(const ScShape *shape, const ScShape *outline) {
    return shape->x >= outline->x && shape->x < outline->x + outline->width && shape->y >= outline->y &&
           shape->y < outline->y + outline->height;
}

void su_stress_fact(const ScLevel *level, ScFactRange range, ScBoard *board) {
    ScShape outline = {0};
    if (range.fact >= FIRST_UNIT)
        outline = outline_of(range.fact);

    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        const gboolean is_square = shape->kind == SC_SHAPE_FIELD || shape->kind == SC_SHAPE_TEXT;
        shape->stressed |= is_square && lies_within(shape, &outline);
        shape->stressed |= shape->kind == SC_SHAPE_FAULT && range.fact == WRONG_ENTRIES;
    }

    outline.kind = SC_SHAPE_RANGE;
    if (range.fact >= FIRST_UNIT)
        sc_board_add(board, outline);
}
