#include "puzzles/rush-hour/lot.h"

static ScShape car_shape(const RhLot *lot, const ScWord *state, guint index) {
    const RhCar *car = &lot->cars[index];
    const ScShapeKind kind = index == RH_RED ? SC_SHAPE_HERO : SC_SHAPE_PIECE;
    const guint position = rh_position(state, index);
    return car->vertical ? (ScShape){kind, car->line, position, 1, car->length, index, car->name}
                         : (ScShape){kind, position, car->line, car->length, 1, index, car->name};
}

ScBoard rh_describe(const ScLevel *level, const ScWord *state) {
    const RhLot *lot = rh_lot(level);
    const ScBoard board = {lot->size, lot->size, g_array_new(FALSE, FALSE, sizeof(ScShape))};
    const ScShape exit = {SC_SHAPE_EXIT, lot->size, lot->cars[RH_RED].line, 0, 1};
    g_array_append_val(board.shapes, exit);
    for (guint row = 0; row < lot->size; row++)
        for (guint column = 0; column < lot->size; column++) {
            const ScShape wall = {SC_SHAPE_WALL, column, row, 1, 1};
            if (rh_is_wall(lot, row * lot->size + column))
                g_array_append_val(board.shapes, wall);
        }
    for (guint car = 0; car < lot->n_cars; car++) {
        const ScShape shape = car_shape(lot, state, car);
        g_array_append_val(board.shapes, shape);
    }
    return board;
}

ScReach rh_reach(const ScLevel *level, const ScWord *state, guint piece) {
    const RhLot *lot = rh_lot(level);
    const RhOccupancy occupancy = rh_occupancy(lot, state);
    const RhRoom room = rh_room(lot, &occupancy, state, piece);
    return lot->cars[piece].vertical ? (ScReach){.up = room.back, .down = room.forth}
                                     : (ScReach){.left = room.back, .right = room.forth};
}

void rh_drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves) {
    rh_append_slide(rh_lot(level), piece, rh_lot(level)->cars[piece].vertical ? dy : dx, moves);
}
