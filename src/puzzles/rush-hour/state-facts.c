/* A fact is a car's position along its lane. */
#include "puzzles/rush-hour/lot.h"

void rh_read_positions(const ScLevel *level, const ScWord *state, guint8 *values) {
    const RhLot *lot = rh_lot(level);
    for (guint car = 0; car < lot->n_cars; car++)
        values[car] = rh_position(state, car);
}

static const char *side_format(const RhCar *car, ScFactWording wording) {
    if (wording == SC_WORDING_LOW_SIDE)
        return car->vertical ? _("%s up") : _("%s left");

    return car->vertical ? _("%s down") : _("%s right");
}

/* A car that may stand nearly anywhere but at one edge would not look "right" to a reader. */
static const char *range_format(const RhLot *lot, ScFactRange range, ScFactWording wording) {
    const RhCar *car = &lot->cars[range.fact];
    const gboolean is_wide = range.high - range.low >= 2;

    if (is_wide && wording == SC_WORDING_HIGH_SIDE && range.low == 1)
        return car->vertical ? _("%s not up") : _("%s not left");
    if (is_wide && wording == SC_WORDING_LOW_SIDE && range.high + car->length + 1 == lot->size)
        return car->vertical ? _("%s not down") : _("%s not right");

    return side_format(car, wording);
}

/* The exact words name the cells that the car stays within, counted from 1. */
void rh_say_position(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    const RhCar *car = &rh_lot(level)->cars[range.fact];
    if (wording != SC_WORDING_EXACT) {
        g_string_append_printf(out, range_format(rh_lot(level), range, wording), car->name);
        return;
    }

    g_string_append_printf(out, car->vertical ? _("%s rows %u–%u") : _("%s cols %u–%u"), car->name, range.low + 1U,
                           range.high + car->length);
}

void rh_stress_car(const ScLevel *level, ScFactRange range, ScBoard *board) {
    const RhCar *car = &rh_lot(level)->cars[range.fact];
    for (guint i = 0; i < board->shapes->len; i++) {
        ScShape *shape = &g_array_index(board->shapes, ScShape, i);
        shape->stressed |= sc_shape_is_piece(shape) && shape->piece == range.fact;
    }

    if (range.low == range.high)
        return;

    const guint length = range.high - range.low + car->length;
    if (car->vertical)
        sc_board_add(board,
                     (ScShape){.kind = SC_SHAPE_RANGE, .x = car->line, .y = range.low, .width = 1, .height = length});
    else
        sc_board_add(board,
                     (ScShape){.kind = SC_SHAPE_RANGE, .x = range.low, .y = car->line, .width = length, .height = 1});
}

void rh_say_move(const ScLevel *level, const ScWord *state, ScMove move, GString *out) {
    const RhCar *car = &rh_lot(level)->cars[rh_move_car(move)];
    const int cells = rh_move_cells(move);

    g_string_append_printf(out, side_format(car, cells < 0 ? SC_WORDING_LOW_SIDE : SC_WORDING_HIGH_SIDE), car->name);
    g_string_append_printf(out, " %d", ABS(cells));
}
