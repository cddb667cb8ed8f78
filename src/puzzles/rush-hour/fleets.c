/* Every wall-free fleet that has a final board. A batch fixes the rows. Lane by lane we keep all the final arrangements
 * so far, and give a choice up when none is left. */
#include "puzzles/rush-hour/fleet.h"
#include "puzzles/sliding.h"

/* The lengths that a lane may hold, by their sum. In the red car's row, the red car is the last. */
static const char *const lane_lengths[] = {"", "2", "3", "22", "23", "32", "222", "33"};

enum { N_LOADS = G_N_ELEMENTS(lane_lengths) };

typedef struct {
    guint64 cells; /* A bit for each that is covered, or that the red car needs free. */
    RhFleetBoard board;
} Arrangement;

typedef struct {
    RhFleet fleet;
    ScCensus *census;
    RhLoad loads[N_LOADS];
    GArray *arrangements[RH_MOST_LANES + 1]; /* Of the lanes before that one. Only so many as `counts` says are used. */
    guint counts[RH_MOST_LANES + 1];
    GArray *queue; /* RhFleetBoard */
} Walk;

static guint span(guint first, guint end) {
    return (1U << end) - (1U << first);
}

static guint length_of(const char *lengths, guint piece) {
    return lengths[piece] - '0';
}

/* Writes the numbers of the loads that fit a lane, and returns how many they are. */
static guint list_loads(guint size, gboolean is_red_row, guint numbers[N_LOADS]) {
    guint count = 0;

    for (guint load = 0; load < N_LOADS; load++) {
        guint cells = 0;
        for (guint piece = 0; lane_lengths[load][piece]; piece++)
            cells += length_of(lane_lengths[load], piece);

        if (cells <= size && (!is_red_row || g_str_has_suffix(lane_lengths[load], "2")))
            numbers[count++] = load;
    }
    return count;
}

/* Adds each way to stand the pieces from this one on, from position `first` on. */
static void find_ways(RhLoad *load, guint size, guint piece, guint first, guint8 positions[RH_MOST_PER_LANE]) {
    if (piece < MIN(load->n_pieces, RH_MOST_PER_LANE)) {
        const guint length = length_of(load->lengths, piece);
        for (positions[piece] = first; positions[piece] + length <= size; positions[piece]++)
            find_ways(load, size, piece + 1, positions[piece] + length, positions);
        return;
    }

    for (guint i = 0; i < load->n_pieces; i++) {
        load->positions[load->n_ways][i] = positions[i];
        load->cells[load->n_ways] |= span(positions[i], positions[i] + length_of(load->lengths, i));
    }
    load->n_ways++;
}

/* The cells that one move sweeps from one way to another, or 0 if no move leads there. */
static guint swept_cells(const RhLoad *load, guint from, guint to, gboolean counts_steps) {
    guint swept = 0;

    for (guint piece = 0; piece < load->n_pieces; piece++) {
        const guint low = MIN(load->positions[from][piece], load->positions[to][piece]);
        const guint high = MAX(load->positions[from][piece], load->positions[to][piece]);
        if (low == high)
            continue;
        if (swept != 0 || (counts_steps && high - low > 1))
            return 0;

        swept = span(low, high + length_of(load->lengths, piece));
    }
    return swept;
}

static void make_load(RhLoad *load, const char *lengths, guint size, gboolean counts_steps) {
    *load = (RhLoad){.lengths = lengths, .n_pieces = strlen(lengths)};
    find_ways(load, size, 0, 0, (guint8[RH_MOST_PER_LANE]){0});

    for (guint from = 0; from < load->n_ways; from++) {
        for (guint to = 0; to < load->n_ways; to++) {
            const guint swept = swept_cells(load, from, to, counts_steps);
            for (guint covered = 0; swept != 0 && covered < 1U << size; covered++)
                load->reach[from][covered] |= ((covered & swept) == 0) << (to - (to > from));
        }
    }
}

/* The board's cells that a lane needs in one of its ways. FALSE if the red car must be at the exit and is not. */
static gboolean find_cells(const RhFleet *fleet, guint lane, guint way, guint64 *cells) {
    const guint size = fleet->size;
    const RhLoad *load = fleet->loads[lane];
    guint needed = load->cells[way];

    if (lane == rh_red_row(size)) {
        const guint red = load->positions[way][load->n_pieces - 1];
        needed |= span(red, size);
        if (red + RH_CAR_LENGTH < size && rh_must_reach_exit(fleet->conventions))
            return FALSE;
    }

    *cells = 0;
    for (guint at = 0; at < size; at++)
        *cells |= (guint64)(needed >> at & 1) << (lane < size ? lane * size + at : at * size + lane - size);
    return TRUE;
}

/* Combines the arrangements so far with the ways of one more lane. FALSE if all of them collide. */
static gboolean extend(Walk *walk, guint lane) {
    RhFleet *fleet = &walk->fleet;
    const guint n_ways = fleet->loads[lane]->n_ways;
    const guint n_before = walk->counts[lane];
    fleet->strides[lane + 1] = fleet->strides[lane] * n_ways;

    GArray *room = walk->arrangements[lane + 1];
    g_array_set_size(room, MAX(room->len, n_before * n_ways + 1));
    const Arrangement *before = (const Arrangement *)walk->arrangements[lane]->data;
    Arrangement *after = (Arrangement *)room->data;

    guint count = 0;
    for (guint64 way = 0; way < n_ways; way++) {
        guint64 cells = 0;
        if (!find_cells(fleet, lane, way, &cells))
            continue;

        /* Each is written, and only one that fits is kept. That saves a branch which cannot be foreseen. */
        const RhFleetBoard added = {.ways = way << rh_place_of_lane(fleet, lane) * RH_WAY_BITS,
                                    .number = way * fleet->strides[lane]};
        for (const Arrangement *old = before; old < before + n_before; old++) {
            after[count].cells = old->cells | cells;
            after[count].board = (RhFleetBoard){old->board.ways + added.ways, old->board.number + added.number};
            count += (old->cells & cells) == 0;
        }
    }

    walk->counts[lane + 1] = count;
    return count > 0;
}

static void search_fleet(const Walk *walk) {
    const guint n_lanes = 2 * walk->fleet.size;
    const guint n_finals = walk->counts[n_lanes];

    g_array_set_size(walk->queue, MAX(walk->queue->len, n_finals));
    for (guint i = 0; i < n_finals; i++)
        g_array_index(walk->queue, RhFleetBoard, i) = g_array_index(walk->arrangements[n_lanes], Arrangement, i).board;

    rh_fleet_search(&walk->fleet, walk->queue, n_finals, walk->census);
}

/* Searches every fleet that the columns from this lane on can complete. */
static void fill_from(Walk *walk, guint lane) {
    if (lane == 2 * walk->fleet.size) {
        search_fleet(walk);
        return;
    }

    for (guint load = 0; load < N_LOADS && walk->loads[load].n_ways > 0; load++) {
        walk->fleet.loads[lane] = &walk->loads[load];
        if (extend(walk, lane))
            fill_from(walk, lane + 1);
    }
}

guint rh_count_batches(guint size) {
    guint unused[N_LOADS];
    guint batches = 1;

    for (guint row = 0; row < size; row++)
        batches *= list_loads(size, row == rh_red_row(size), unused);
    return batches;
}

void rh_search_batch(guint size, guint batch, const ScConventions *conventions, ScCensus *census) {
    g_return_if_fail(size <= RH_MAX_EXHAUSTIVE_SIZE && conventions != NULL && census != NULL);

    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(RhFleetBoard));
    Walk walk = {.fleet = {.size = size, .conventions = conventions, .strides = {1}}, .census = census, .queue = queue};
    for (guint load = 0; load < N_LOADS; load++)
        make_load(&walk.loads[load], lane_lengths[load], size, sc_sliding_counts_steps(conventions));

    /* Before any lane there is one arrangement, the empty one. */
    for (guint lane = 0; lane <= 2 * size; lane++)
        walk.arrangements[lane] = g_array_new(FALSE, lane == 0, sizeof(Arrangement));
    g_array_set_size(walk.arrangements[0], 1);
    walk.counts[0] = 1;

    /* The number of a batch has a digit for each row's load. Rows never collide. */
    for (guint row = 0; row < size; row++) {
        guint numbers[N_LOADS];
        const guint n_loads = list_loads(size, row == rh_red_row(size), numbers);

        walk.fleet.loads[row] = &walk.loads[numbers[batch % n_loads]];
        batch /= n_loads;
        extend(&walk, row);
    }

    fill_from(&walk, size);
    for (guint lane = 0; lane <= 2 * size; lane++)
        g_array_unref(walk.arrangements[lane]);
}
