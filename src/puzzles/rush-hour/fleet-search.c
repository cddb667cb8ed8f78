/* One search back from all of a fleet's final boards at once meets each solvable board once, at its distance. */
#include "puzzles/rush-hour/fleet.h"

/* Here the columns always begin at lane RH_MAX_EXHAUSTIVE_SIZE. Lanes that a small board lacks never move. */
enum { SIDE = RH_MAX_EXHAUSTIVE_SIZE, OTHER_WAYS = RH_MOST_WAYS - 1, MOST_MOVES = RH_MOST_LANES * OTHER_WAYS };

typedef struct {
    const RhLoad *loads[RH_MOST_LANES];
    guint64 strides[RH_MOST_LANES];
    guint64 across[RH_MOST_LANES][RH_MOST_WAYS]; /* A byte for each crossing lane, with the cell that is covered. */
} Lanes;

static guint way_of(guint64 ways, guint lane) {
    return ways >> lane * RH_WAY_BITS & ((1U << RH_WAY_BITS) - 1);
}

static void find_lanes(const RhFleet *fleet, Lanes *lanes) {
    static const RhLoad no_load = {.n_ways = 1};

    *lanes = (Lanes){0};
    for (guint place = 0; place < RH_MOST_LANES; place++)
        lanes->loads[place] = &no_load;

    for (guint lane = 0; lane < 2 * fleet->size; lane++) {
        const guint place = rh_place_of_lane(fleet, lane);
        const RhLoad *load = fleet->loads[lane];
        lanes->loads[place] = load;
        lanes->strides[place] = fleet->strides[lane];

        /* The product has a copy of the cells every seven bits, so the n-th cell begins the n-th byte. */
        for (guint way = 0; way < load->n_ways; way++)
            lanes->across[place][way] = (load->cells[way] * 0x810204081U & 0x10101010101U) << place % SIDE;
    }
}

/* Marks a board and says whether it is new, without a branch. */
static inline guint mark(guint64 *marks, guint64 number) {
    const guint64 word = marks[number / 64];
    marks[number / 64] = word | (guint64)1 << number % 64;
    return (~word >> number % 64) & 1;
}

/* OTHER_WAYS bits for each lane: those of its other ways that one move leads to. */
static inline guint64 find_moves(const Lanes *lanes, guint64 ways) {
    guint64 covered[2] = {0};
#pragma GCC unroll 12
    for (guint lane = 0; lane < RH_MOST_LANES; lane++)
        covered[lane < SIDE] |= lanes->across[lane][way_of(ways, lane)];

    guint64 moves = 0;
#pragma GCC unroll 12
    for (guint lane = 0; lane < RH_MOST_LANES; lane++) {
        const guint8 crossing = covered[lane / SIDE] >> lane % SIDE * 8;
        moves |= (guint64)lanes->loads[lane]->reach[way_of(ways, lane)][crossing] << lane * OTHER_WAYS;
    }
    return moves;
}

/* Writes the new boards that a move leads to, and returns the end of them. */
static inline RhFleetBoard *add_moves(const Lanes *lanes, RhFleetBoard board, guint64 *marks, RhFleetBoard *end) {
    for (guint64 moves = find_moves(lanes, board.ways); moves != 0; moves &= moves - 1) {
        const guint lane = (guint)__builtin_ctzll(moves) / OTHER_WAYS;
        const guint other = (guint)__builtin_ctzll(moves) % OTHER_WAYS;
        const guint way = way_of(board.ways, lane);
        const guint64 change = (guint64)other + (other >= way) - way;
        const guint64 number = board.number + change * lanes->strides[lane];

        *end = (RhFleetBoard){.ways = board.ways + (change << lane * RH_WAY_BITS), .number = number};
        end += mark(marks, number);
    }
    return end;
}

/* The red car is the last in its row, and is called A. The caller frees the text. */
static char *board_text(const RhFleet *fleet, guint64 ways) {
    static const char names[][2] = {"B", "C", "D", "E", "F", "G", "H", "I", "J",
                                    "K", "L", "M", "N", "O", "P", "Q", "R"};

    const guint size = fleet->size;
    const char *cells[RH_MAX_CELLS] = {NULL};
    guint n_named = 0;

    for (guint lane = 0; lane < 2 * size; lane++) {
        const RhLoad *load = fleet->loads[lane];
        for (guint piece = 0; piece < load->n_pieces; piece++) {
            const gboolean is_red = lane == rh_red_row(size) && piece + 1 == load->n_pieces;
            const char *name = is_red ? "A" : names[n_named++];
            const guint first = load->positions[way_of(ways, rh_place_of_lane(fleet, lane))][piece];

            for (guint at = first; at < first + load->lengths[piece] - '0'; at++)
                cells[lane < size ? lane * size + at : at * size + lane - size] = name;
        }
    }

    g_autoptr(ScLevel) level = rh_lot_new(cells, size, "A", fleet->conventions, NULL);
    return sc_level_text(level);
}

static void count_layer(const RhFleet *fleet, ScTally *tally, guint n_pieces, guint n_boards, RhFleetBoard first) {
    tally->n_boards += n_boards;
    if (tally->board && n_pieces > tally->n_pieces)
        return;

    g_autofree char *board = board_text(fleet, first.ways);
    sc_tally_offer(tally, n_pieces, board);
}

/* Adds the new neighbours of the boards from `first` up to `end`, which is also where the queue ends. */
static guint expand_layer(const Lanes *lanes, GArray *queue, guint first, guint end, guint64 *marks) {
    guint count = end;

    for (guint i = first; i < end; i++) {
        if (queue->len < count + MOST_MOVES)
            g_array_set_size(queue, 2 * (count + MOST_MOVES));

        RhFleetBoard *boards = (RhFleetBoard *)queue->data;
        count = add_moves(lanes, boards[i], marks, boards + count) - boards;
    }
    return count;
}

void rh_fleet_search(const RhFleet *fleet, GArray *queue, guint n_finals, ScCensus *census) {
    Lanes lanes;
    find_lanes(fleet, &lanes);

    guint n_pieces = 0;
    for (guint lane = 0; lane < 2 * fleet->size; lane++)
        n_pieces += fleet->loads[lane]->n_pieces;

    g_array_set_size(census->marks, MAX(census->marks->len, fleet->strides[2 * fleet->size] / 64 + 1));
    guint64 *marks = (guint64 *)census->marks->data;
    for (guint i = 0; i < n_finals; i++)
        mark(marks, g_array_index(queue, RhFleetBoard, i).number);

    guint first = 0;
    guint end = n_finals;
    for (guint moves = 0; first < end; moves++) {
        count_layer(fleet, sc_census_tally(census, moves), n_pieces, end - first,
                    g_array_index(queue, RhFleetBoard, first));

        const guint next_end = expand_layer(&lanes, queue, first, end, marks);
        first = end;
        end = next_end;
    }

    for (guint i = 0; i < end; i++)
        marks[g_array_index(queue, RhFleetBoard, i).number / 64] = 0;
}
