/* What makes a slide attractive. People reason backwards from the exit: these cars block the red one, those block the
 * blockers, and so on. Several terms ask what a slide does for that chain. */
#include <math.h>

#include "puzzles/rush-hour/lot.h"

enum {
    FULL_SLIDE,
    COUNTERINTUITIVE,
    RED_FORWARD,
    IN_CHAIN,
    CLEARS,
    CLEARS_BY_DEPTH,
    CLEARS_RED_ROW,
    BLOCKS_BY_DEPTH,
    TO_EDGE,
    LOG_LENGTH,
    RED_BACK,
    FREES_BLOCKER,
    FORTH,
    ONE_WAY,
    N_TERMS,
};

const ScTerm rh_terms[] = {
    [FULL_SLIDE] = {"full_slide", N_("Slides as far as it can"), TRUE},
    [COUNTERINTUITIVE] = {"counterintuitive", N_("Is counterintuitive"), TRUE},
    [RED_FORWARD] = {"red_forward", N_("Takes the red car forward"), TRUE},
    [IN_CHAIN] = {"in_chain", N_("The car is in the chain of blockers"), TRUE},
    [CLEARS] = {"clears", N_("Clears the cells that the car blocks in that chain"), TRUE},
    [CLEARS_BY_DEPTH] = {"clears_by_depth", N_("The same, divided by its depth in the chain"), FALSE},
    [CLEARS_RED_ROW] = {"clears_red_row", N_("Takes a car out of the red car’s way"), TRUE},
    [BLOCKS_BY_DEPTH] = {"blocks_by_depth", N_("Enters cells that the chain needs, divided by their depth"), FALSE},
    [TO_EDGE] = {"to_edge", N_("Ends at the board’s edge"), TRUE},
    [LOG_LENGTH] = {"log_length", N_("Log of the cells that it slides"), FALSE},
    [RED_BACK] = {"red_back", N_("Takes the red car back"), TRUE},
    [FREES_BLOCKER] = {"frees_blocker",
                       N_("Lets another car of the chain clear its cells, divided by that car’s depth"), FALSE},
    [FORTH] = {"forth", N_("Goes right or down"), TRUE},
    [ONE_WAY] = {"one_way", N_("The car can go only this way"), TRUE},
    [N_TERMS] = {NULL},
};

enum { MOST_LINKS = 4 * RH_MAX_CARS, NO_CAR = G_MAXUINT8 };

/* A car that is in the way of the red one, or of another link. */
typedef struct {
    guint8 car, depth;
    guint16 cells; /* Of its lane, which it must leave. */
} Link;

/* A way for a link's car to get clear, which just one other car hinders. */
typedef struct {
    guint8 hinderer, depth;
    guint16 cells; /* Of the hinderer's lane. */
} Escape;

typedef struct {
    const RhLot *lot;
    const ScWord *state;
    guint8 car_at[RH_MAX_CELLS];
    guint8 needed_at[RH_MAX_CELLS]; /* The least depth at which a car would block there, or 0. */
    guint8 needed_by[RH_MAX_CELLS];
    guint n_links, n_escapes;
    Link links[MOST_LINKS];
    Escape escapes[2 * MOST_LINKS];
} Chain;

static guint cells_at(const RhCar *car, guint position) {
    return ((1U << car->length) - 1) << position;
}

static guint position_in_lane(const RhLot *lot, const RhCar *car, guint cell) {
    return car->vertical ? cell / lot->size : cell % lot->size;
}

static void add_link(Chain *chain, Link link) {
    for (guint i = 0; i < chain->n_links; i++)
        if (chain->links[i].car == link.car && chain->links[i].cells == link.cells)
            return;

    if (chain->n_links < MOST_LINKS)
        chain->links[chain->n_links++] = link;
}

/* The car needs these cells of its lane. Every other car that stands on them becomes a link. */
static void need_cells(Chain *chain, guint car, guint cells, guint depth) {
    const RhLot *lot = chain->lot;
    Link last = {.car = NO_CAR};
    guint n_blockers = 0;

    for (guint position = 0; position < lot->size; position++) {
        const guint cell = rh_cell(lot, &lot->cars[car], position);
        const guint blocker = chain->car_at[cell];
        if (!(cells >> position & 1) || blocker == car)
            continue;

        if (chain->needed_at[cell] == 0) {
            chain->needed_at[cell] = depth;
            chain->needed_by[cell] = car;
        }
        if (blocker == NO_CAR || blocker == last.car)
            continue;

        const gboolean shares_lane = lot->cars[blocker].vertical == lot->cars[car].vertical;
        const guint crossing = 1U << position_in_lane(lot, &lot->cars[blocker], cell);
        last = (Link){.car = blocker, .depth = depth, .cells = shares_lane ? cells : crossing};
        add_link(chain, last);
        n_blockers++;
    }

    if (n_blockers == 1 && depth > 1)
        chain->escapes[chain->n_escapes++] = (Escape){.hinderer = last.car, .depth = depth - 1, .cells = last.cells};
}

/* The link's car slides one way, just far enough, unless a wall or the rim stops it. */
static void follow_link(Chain *chain, Link link, int direction) {
    const RhCar *car = &chain->lot->cars[link.car];
    const guint walls = chain->lot->walls.lanes[rh_lane(car)];
    guint swept = 0;

    for (int position = (int)rh_position(chain->state, link.car) + direction; position >= 0; position += direction) {
        swept |= cells_at(car, position);
        if (swept & walls)
            return;

        if (!(cells_at(car, position) & link.cells)) {
            need_cells(chain, link.car, swept, link.depth + 1);
            return;
        }
    }
}

/* Breadth first, so that each link has its least depth. */
static void find_chain(Chain *chain) {
    const RhLot *lot = chain->lot;
    memset(chain->car_at, NO_CAR, sizeof chain->car_at);
    for (guint car = 0; car < lot->n_cars; car++)
        for (guint part = 0; part < lot->cars[car].length; part++)
            chain->car_at[rh_cell(lot, &lot->cars[car], rh_position(chain->state, car) + part)] = car;

    const guint nose = rh_red_nose(lot, chain->state);
    need_cells(chain, RH_RED, (1U << lot->size) - (1U << nose), 1);

    for (guint i = 0; i < chain->n_links && chain->links[i].depth < G_MAXUINT8; i++) {
        follow_link(chain, chain->links[i], -1);
        follow_link(chain, chain->links[i], 1);
    }
}

static void rate_in_chain(const Chain *chain, guint index, guint after, double *row) {
    const RhCar *car = &chain->lot->cars[index];
    const guint covered = cells_at(car, after);

    for (const Link *link = chain->links; link < chain->links + chain->n_links; link++) {
        if (link->car != index)
            continue;

        row[IN_CHAIN] = 1;
        if (!(covered & link->cells))
            row[CLEARS_BY_DEPTH] = MAX(row[CLEARS_BY_DEPTH], 1.0 / link->depth);
    }
    row[CLEARS] = row[CLEARS_BY_DEPTH] > 0 ? 1 : 0;
    row[CLEARS_RED_ROW] = row[CLEARS_BY_DEPTH] == 1 ? 1 : 0;

    for (const Escape *escape = chain->escapes; escape < chain->escapes + chain->n_escapes; escape++)
        if (escape->hinderer == index && !(covered & escape->cells))
            row[FREES_BLOCKER] = MAX(row[FREES_BLOCKER], 1.0 / escape->depth);

    for (guint part = 0; part < car->length; part++) {
        const guint cell = rh_cell(chain->lot, car, after + part);
        if (chain->needed_at[cell] > 0 && chain->needed_by[cell] != index && chain->car_at[cell] != index)
            row[BLOCKS_BY_DEPTH] = MAX(row[BLOCKS_BY_DEPTH], 1.0 / chain->needed_at[cell]);
    }
}

void rh_rate_moves(const ScLevel *level, const ScWord *state, const ScMove *moves, guint n_moves,
                   double (*rows)[SC_MAX_OWN_TERMS]) {
    const RhLot *lot = rh_lot(level);
    const RhOccupancy occupancy = rh_occupancy(lot, state);
    Chain chain = {.lot = lot, .state = state};
    find_chain(&chain);

    for (guint i = 0; i < n_moves; i++) {
        const guint car = rh_move_car(moves[i]);
        const int cells = rh_move_cells(moves[i]);
        const guint after = rh_position(state, car) + cells;
        const RhRoom room = rh_room(lot, &occupancy, state, car);

        ScWord next[SC_MAX_STATE_WORDS];
        memcpy(next, state, sc_level_state_size(level));
        rh_apply(level, moves[i], next);

        rows[i][FULL_SLIDE] = cells == room.forth || cells == -room.back;
        rows[i][COUNTERINTUITIVE] = rh_is_counterintuitive(level, state, next);
        rows[i][RED_FORWARD] = car == RH_RED && cells > 0;
        rows[i][RED_BACK] = car == RH_RED && cells < 0;
        rows[i][TO_EDGE] = after == 0 || after + lot->cars[car].length == lot->size;
        rows[i][LOG_LENGTH] = log(ABS(cells));
        rows[i][FORTH] = cells > 0;
        rows[i][ONE_WAY] = room.back == 0 || room.forth == 0;
        rate_in_chain(&chain, car, after, rows[i]);
    }
}

ScShift rh_shift_of(const ScLevel *level, const ScWord *state, ScMove move) {
    const guint car = rh_move_car(move);
    const guint from = rh_position(state, car);

    return (ScShift){.piece = car, .piece_after = car, .from = from, .to = from + rh_move_cells(move)};
}
