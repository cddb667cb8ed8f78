/* The parking lot: what the files of this folder share. */
#pragma once

#include "base/error.h"
#include "puzzle/design.h"
#include "puzzles/sliding.h"

enum {
    RH_MIN_SIZE = 4,
    RH_MAX_SIZE = 12,
    RH_MAX_EXHAUSTIVE_SIZE = 6,
    RH_CAR_LENGTH = 2,
    RH_TRUCK_LENGTH = 3,
    RH_MAX_CELLS = RH_MAX_SIZE * RH_MAX_SIZE,
    RH_MAX_CARS = RH_MAX_CELLS / 2,
    RH_POSITION_BITS = 4,
    RH_CARS_PER_WORD = 64 / RH_POSITION_BITS,
    RH_RED = 0, /* The red car is the first car. */
};

/* The taken cells of each row and then of each column, one bit a cell. A car looks along one lane only,
 * so one table serves every board size. */
typedef struct {
    guint16 lanes[2 * RH_MAX_SIZE];
} RhOccupancy;

typedef struct {
    char *name;
    gboolean vertical;
    guint line; /* Its row, or its column if it is vertical. */
    guint length;
    RhOccupancy at[RH_MAX_SIZE - 1]; /* What it takes at each position. */
} RhCar;

typedef struct RhSmallLot RhSmallLot;

/* A state holds each car's position: its leftmost column or its top row. */
typedef struct {
    ScLevel level;
    guint size;
    gboolean counts_steps;    /* Rather than slides. */
    gboolean must_reach_exit; /* A clear way is not enough. */
    gboolean spaced;          /* Some name is longer than one character. */
    RhOccupancy walls;        /* With one more bit at the end of each lane, for the border. */
    guint n_cars;
    RhCar *cars;
    RhSmallLot *small; /* NULL for a large lot. */
} RhLot;

static inline const RhLot *rh_lot(const ScLevel *level) {
    return (const RhLot *)level;
}

static inline guint rh_position(const ScWord *state, guint car) {
    return (state[car / RH_CARS_PER_WORD] >> (car % RH_CARS_PER_WORD * RH_POSITION_BITS)) & 0xf;
}

/* The first column ahead of the red car. */
static inline guint rh_red_nose(const RhLot *lot, const ScWord *state) {
    return rh_position(state, RH_RED) + lot->cars[RH_RED].length;
}

static inline void rh_shift(ScWord *state, guint car, int cells) {
    state[car / RH_CARS_PER_WORD] += (ScWord)(gint64)cells << (car % RH_CARS_PER_WORD * RH_POSITION_BITS);
}

/* The car stands above the low byte. That holds the cells, to the right or down, raised so that none is negative. */
static inline ScMove rh_move(guint car, int cells) {
    return car << 8 | (guint)(cells + RH_MAX_SIZE);
}

static inline guint rh_move_car(ScMove move) {
    return move >> 8;
}

static inline int rh_move_cells(ScMove move) {
    return (int)(move & 0xff) - RH_MAX_SIZE;
}

/* The index of a car's lane in an RhOccupancy. */
static inline guint rh_lane(const RhCar *car) {
    return car->line + (car->vertical ? RH_MAX_SIZE : 0);
}

/* The cell, counted row by row, at `position` along a car's lane. */
static inline guint rh_cell(const RhLot *lot, const RhCar *car, guint position) {
    return car->vertical ? position * lot->size + car->line : car->line * lot->size + position;
}

static inline gboolean rh_is_wall(const RhLot *lot, guint cell) {
    return lot->walls.lanes[cell / lot->size] >> (cell % lot->size) & 1;
}

/* On a board that is made here. */
static inline guint rh_red_row(guint size) {
    return (size - 1) / 2;
}

/* rush-hour.c: the settings. */

gboolean rh_must_reach_exit(const ScConventions *conventions);
/* The number that the user gives to the first row and column of a list of vehicles, or -1. */
int rh_chosen_origin(const ScLevelReading *reading);

/* built-in.c: the levels that come with the program. */

extern const char rh_built_in_levels[];

/* grid.c: from named cells to a lot. */

/* `cells` holds size² names, row by row: NULL for empty and "x" for a wall. The level has no name yet. */
ScLevel *rh_lot_new(const char *const *cells, guint size, const char *red, const ScConventions *conventions,
                    GError **error);
void rh_lot_clear(ScLevel *level);

/* moves.c: the rules. */

typedef struct {
    int back;  /* Free cells to the left, or above. */
    int forth; /* To the right, or below. */
} RhRoom;

RhOccupancy rh_occupancy(const RhLot *lot, const ScWord *state);
RhRoom rh_room(const RhLot *lot, const RhOccupancy *occupancy, const ScWord *state, guint car);
/* Appends a slide as the level's metric counts it. */
void rh_append_slide(const RhLot *lot, guint car, int cells, GArray *moves);
gboolean rh_is_final(const ScLevel *level, const ScWord *state);
guint rh_successors(const ScLevel *level, const ScWord *state, ScMove *moves, ScWord *next_states);
void rh_apply(const ScLevel *level, ScMove move, ScWord *state);

/* small-lot.c: the same rules, faster, for up to 16 cars on up to 8×8 cells. */

/* NULL if the lot is larger. Free it with g_free. */
RhSmallLot *rh_small_lot_new(const RhLot *lot);
gboolean rh_small_is_clear(const RhLot *lot, ScWord state);
guint rh_small_successors(const RhLot *lot, ScWord state, ScMove *moves, ScWord *next_states);

/* notation.c: boards as text. */

/* The cells of a board or of one of its rows, as rh_lot_new takes them. With `spaced`, each word is a cell. */
GPtrArray *rh_split_cells(const char *text, gboolean spaced);
/* Makes a level of cells that must form a square. Unless --red or the file (`marked`, may be NULL) names the red car,
 * it is the first horizontal piece among the customary names, which begin with X if `x_first` and with A otherwise. */
ScLevel *rh_level_from_cells(GPtrArray *cells, const char *marked, gboolean x_first, const ScLevelReading *reading,
                             GError **error);
ScLevel *rh_parse_level(const char *text, const ScLevelReading *reading, GError **error);
gboolean rh_parse_state(const ScLevel *level, const char *text, ScWord *state, GError **error);
void rh_format_state(const ScLevel *level, const ScWord *state, GString *out);
void rh_label_state(const ScLevel *level, const ScWord *state, GString *out);

/* move-notation.c: moves as text. */

gboolean rh_parse_move(const ScLevel *level, const ScWord *state, const char *text, GArray *moves, GError **error);
gboolean rh_find_move(const ScLevel *level, const ScWord *from, const ScWord *to, GArray *moves, GError **error);
void rh_format_move(const ScLevel *level, ScMove move, GString *out);

/* formats/formats.c: files of levels. */

gboolean rh_read_levels(ScLevelReading *reading, GError **error);
gboolean rh_has_own_format(const char *text);

/* board.c: shapes and gestures. */

ScBoard rh_describe(const ScLevel *level, const ScWord *state);
ScReach rh_reach(const ScLevel *level, const ScWord *state, guint piece);
void rh_drag(const ScLevel *level, guint piece, int dx, int dy, GArray *moves);

/* traits.c: what the measures ask of a level, a state or a move. */

guint rh_count_pieces(const ScLevel *level);
guint rh_count_occupied_cells(const ScLevel *level);
guint rh_count_movable_pieces(const ScLevel *level, const ScWord *state);
gboolean rh_is_counterintuitive(const ScLevel *level, const ScWord *from, const ScWord *to);
const char *rh_why_unsolvable(const ScLevel *level);

/* state-facts.c: what regions are described by. */

void rh_read_positions(const ScLevel *level, const ScWord *state, guint8 *values);
void rh_say_position(const ScLevel *level, ScFactRange range, ScFactWording wording, GString *out);
void rh_stress_car(const ScLevel *level, ScFactRange range, ScBoard *board);
void rh_say_move(const ScLevel *level, const ScWord *state, ScMove move, GString *out);

/* move-facts.c: the terms of the model of choice. */

extern const ScTerm rh_terms[];
ScShift rh_shift_of(const ScLevel *level, const ScWord *state, ScMove move);
void rh_rate_moves(const ScLevel *level, const ScWord *state, const ScMove *moves, guint n_moves,
                   double (*rows)[SC_MAX_OWN_TERMS]);

/* estimate.c: a guide for the solver. */

guint rh_estimate(const ScLevel *level, const ScWord *state);

/* design.c, count.c and fleets.c: making, counting and listing boards. */

extern const ScDesign rh_design;
char *rh_count_boards(guint size, gboolean only_valid, const ScJob *job, GError **error);
guint rh_count_batches(guint size);
void rh_search_batch(guint size, guint batch, const ScConventions *conventions, ScCensus *census);
