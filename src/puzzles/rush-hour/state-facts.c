/* A fact is a car's position along its lane. */
#include "puzzles/rush-hour/lot.h"

void rh_read_positions(const ScLevel *level, const ScWord *state, guint8 *values) {
    const RhLot *lot = rh_lot(level);
    for (guint car = 0; car < lot->n_cars; car++)
        values[car] = rh_position(state, car);
}

/* The exact words name the cells that the car stays within, counted from 1. */
void rh_say_position(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out) {
    const RhCar *car = &rh_lot(level)->cars[range.fact];
    if (wording != SC_WORDING_EXACT) {
        const guint last_place = rh_lot(level)->size - car->length;
        g_string_append_printf(out, sc_sliding_side_format(range, wording, last_place, car->vertical), car->name);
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

static const char *direction_format(const RhCar *car, int cells) {
    if (cells < 0)
        return car->vertical ? _("%s up") : _("%s left");

    return car->vertical ? _("%s down") : _("%s right");
}

void rh_say_move(const ScLevel *level, const ScWord *state, ScMove move, GString *out) {
    const RhCar *car = &rh_lot(level)->cars[rh_move_car(move)];
    const int cells = rh_move_cells(move);

    g_string_append_printf(out, direction_format(car, cells), car->name);
    g_string_append_printf(out, " %d", ABS(cells));
}
