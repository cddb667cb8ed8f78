#include "puzzles/rush-hour/lot.h"

guint rh_count_pieces(const ScLevel *level) {
    return rh_lot(level)->n_cars;
}

guint rh_count_occupied_cells(const ScLevel *level) {
    guint cells = 0;
    for (guint car = 0; car < rh_lot(level)->n_cars; car++)
        cells += rh_lot(level)->cars[car].length;
    return cells;
}

guint rh_count_movable_pieces(const ScLevel *level, const ScWord *state) {
    const RhLot *lot = rh_lot(level);
    const RhOccupancy occupancy = rh_occupancy(lot, state);
    guint movable = 0;
    for (guint car = 0; car < lot->n_cars; car++) {
        const RhRoom room = rh_room(lot, &occupancy, state, car);
        movable += room.back + room.forth > 0;
    }
    return movable;
}

/* Whether anything taken lies between the red car and the exit. The border bit does not count. */
static gboolean blocks(const RhLot *lot, const ScWord *state, const RhOccupancy *taken) {
    const RhCar *red = &lot->cars[RH_RED];
    return (taken->lanes[red->line] & ~(1U << lot->size)) >> (rh_position(state, RH_RED) + red->length) != 0;
}

static gboolean is_blocker(const RhLot *lot, const ScWord *state, guint car) {
    return blocks(lot, state, &lot->cars[car].at[rh_position(state, car)]);
}

static guint count_blockers(const RhLot *lot, const ScWord *state) {
    guint blockers = 0;
    for (guint car = 0; car < lot->n_cars; car++)
        blockers += is_blocker(lot, state, car);
    return blockers;
}

gboolean rh_is_counterintuitive(const ScLevel *level, const ScWord *from, const ScWord *to) {
    return rh_position(to, RH_RED) < rh_position(from, RH_RED) ||
           count_blockers(rh_lot(level), to) > count_blockers(rh_lot(level), from);
}

const char *rh_why_unsolvable(const ScLevel *level) {
    const RhLot *lot = rh_lot(level);
    if (blocks(lot, level->start, &lot->walls))
        return _("a wall stands between the red car and the exit");
    for (guint car = 0; car < lot->n_cars; car++) {
        const RhCar *other = &lot->cars[car];
        const guint row = lot->cars[RH_RED].line;
        if (!is_blocker(lot, level->start, car))
            continue;
        if (!other->vertical)
            return _("a horizontal piece stands between the red car and the exit");
        if (other->length > MAX(row, lot->size - 1 - row))
            return _("a piece before the exit is too long to leave the red car’s row");
    }
    return NULL;
}
